"""What `canvas` can paint. Lengths are in pixels."""

from typing import NamedTuple


class Box(NamedTuple):
    """It is turned clockwise about its centre, by `turn` degrees."""

    x: float
    y: float
    width: float
    height: float
    turn: float = 0

    def part(self, left: float, top: float, width: float, height: float) -> "Box":
        """A box within this one, given in fractions of it."""
        x, y = self.x + left * self.width, self.y + top * self.height
        return Box(x, y, width * self.width, height * self.height)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        step = (self.width + gap) / max(1, count)
        return [self._replace(x=self.x + n * step, width=step - gap) for n in range(count)]

    def rows(self, count: int) -> list["Box"]:
        return [self.part(0, n / count, 1, 1 / count) for n in range(count)]

    def centred(self, width: float, height: float) -> "Box":
        x, y = self.x + (self.width - width) / 2, self.y + (self.height - height) / 2
        return Box(x, y, width, height, self.turn)


class Panel(NamedTuple):
    box: Box
    colour: str


class Photo(NamedTuple):
    """Framed, whole, and as large as the box allows."""

    box: Box
    address: str


class Drawing(NamedTuple):
    box: Box
    name: str


class Text(NamedTuple):
    """It wraps, and shrinks from `size` until it fits."""

    box: Box
    words: str
    size: int
    colour: str
    is_title: bool = False
    is_centred: bool = True


class Token(NamedTuple):
    """A seat's colour and shape, or a computer player's `face` in a ring of that colour."""

    box: Box
    seat: int
    face: str | None


Shape = Panel | Photo | Drawing | Text | Token
