"""Serves a built site the way GitHub Pages does, with the standard library alone."""

import contextlib
import errno
import gzip
import io
import os
import socket
import sys
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any, BinaryIO

# Saves belong to the origin, so the port must be the same tomorrow.
PORT = 8642

# Windows takes its types from the registry, where these are often wrong.
COMPRESSED_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
OTHER_TYPES = {".png": "image/png", ".webp": "image/webp", ".woff2": "font/woff2"}


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = COMPRESSED_TYPES | OTHER_TYPES

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            path /= "index.html"
        try:
            if path.is_dir():
                return super().send_head()  # Redirects to the address with a slash
            content = path.read_bytes()
        except (OSError, ValueError):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        self.send_response(HTTPStatus.OK)
        if path.suffix in COMPRESSED_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _compressed(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        # Only the page itself changes under its name, and a new build should show at once.
        self.send_header("Cache-Control", "no-cache" if path.suffix == ".html" else "max-age=600")
        self.end_headers()
        return io.BytesIO(content)

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet: the terminal shows the address and nothing else."""


@lru_cache(maxsize=128)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class Server(ThreadingTCPServer):
    """Not `ThreadingHTTPServer`, which first looks up its own name, and can hang on that."""

    daemon_threads = True
    # On Windows this would let two servers share a port without an error.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, folder: Path, host: str, port: int) -> None:
        super().__init__((host, port), partial(Handler, directory=str(folder)))
        self.server_port: int = self.socket.getsockname()[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that leaves in the middle of a download is no error.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--port", metavar="N", type=_port, default=PORT, help=f"default: {PORT}")
    parser.add_argument("--lan", action="store_true", help="let this network's devices in")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"must be a whole number up to 65535, not {text!r}")
    return int(text)


def serve(folder: Path, port: int, *, lan: bool, browse: bool = False) -> None:
    """Print the address, and serve until interrupted."""
    with _listen(folder, port, lan=lan) as server, contextlib.suppress(KeyboardInterrupt):
        address = f"http://localhost:{server.server_port}/"
        print(f"Lantern & Ankh is at {address} (Ctrl+C stops it)", flush=True)
        if lan:
            print(f"On a tablet, open http://{_lan_address()}:{server.server_port}/", flush=True)
        if browse:
            # Some browsers return only when they are closed.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def _listen(folder: Path, port: int, *, lan: bool) -> Server:
    try:
        return Server(folder, "0.0.0.0" if lan else "127.0.0.1", port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SystemExit(
                f"Port {port} is already in use. Stop what is running there, or choose another "
                "with --port. The browser keeps separate saved games for each port."
            ) from None
        raise SystemExit(f"Port {port} cannot be used: {error.strerror}. Try --port.") from None


def _lan_address() -> str:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket sends nothing; it only makes the system choose a route.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostname()
        return str(probe.getsockname()[0])
