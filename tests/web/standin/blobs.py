"""Blobs, and the streams that they are made from."""

from types import SimpleNamespace as Object


class Blob:
    def __init__(self, parts):
        self.content = b"".join(getattr(part, "content", part) for part in parts)
        self.size = len(self.content)

    def slice(self, start, end):
        return Blob([self.content[start:end]])

    async def arrayBuffer(self):  # noqa: N802
        return Object(to_bytes=lambda: self.content)


class Pipe:
    """A `TransformStream`, its writer, and the `Response` that reads it."""

    def __init__(self):
        self.readable, self.writable, self._parts = self, Object(getWriter=lambda: self), []

    async def write(self, piece):
        self._parts.append(bytes(piece))

    async def close(self):
        pass

    def blob(self):
        return self

    def __await__(self):
        yield from ()
        return Blob(self._parts)


GLOBALS = {
    "Array": Object(of=lambda *items: items),
    "Blob": Object(new=lambda parts, *_: Blob(parts)),
    "Response": Object(new=lambda pipe: pipe),
    "TransformStream": Object(new=Pipe),
}
