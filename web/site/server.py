"""Serves a built site the way GitHub Pages does, with the standard library alone."""

import contextlib
import gzip
import io
import os
import socket
import sys
from argparse import ArgumentParser
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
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
}


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = COMPRESSED_TYPES | {".webp": "image/webp", ".woff2": "font/woff2"}

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            path /= "index.html"
        if not path.is_file():
            return super().send_head()
        content = path.read_bytes()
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


class Server(ThreadingHTTPServer):
    # On Windows this would let two servers share a port without an error.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, folder: Path, host: str, port: int) -> None:
        super().__init__((host, port), partial(Handler, directory=str(folder)))

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that leaves in the middle of a download is no error.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=PORT, help=f"default: {PORT}")
    parser.add_argument("--lan", action="store_true", help="let this network's devices in")


def serve(folder: Path, port: int, *, lan: bool) -> None:
    """Print the address, and serve until interrupted."""
    try:
        server = Server(folder, "0.0.0.0" if lan else "127.0.0.1", port)
    except (OSError, OverflowError) as error:
        raise SystemExit(f"Port {port} cannot be used ({error}). Try another --port.") from None
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Lantern & Ankh is at http://localhost:{server.server_port}/", flush=True)
        if lan:
            print(f"On a tablet, open http://{_lan_address()}:{server.server_port}/", flush=True)
        server.serve_forever()


def _lan_address() -> str:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket sends nothing; it only makes the system choose a route.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostname()
        return str(probe.getsockname()[0])
