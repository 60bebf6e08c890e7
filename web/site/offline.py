"""What makes the site an app that works offline: its manifest and its service worker."""

import base64
import hashlib
import json
import re

from web.paths import NODE_MODULES, STATIC
from web.site.files import Files, digest

WORKER = "service-worker.js"
# In the order in which they need each other
WORKBOX = ("core", "routing", "strategies", "precaching")
# What a chat shows beside a link. Only the chat fetches it.
PREVIEW = "preview.jpg"
# The phones' page is for guests, who are online and may meet another release.
# A large card is kept once it has been seen.
UNCACHED = ("slate/", "large-cards/", ".nojekyll", PREVIEW)
HASHED = re.compile(r"[\w-]+-[0-9a-f]{12}/")
# The release is a digest of all files, the page among them, so it is filled in last.
RELEASE_BLANK = b'data-release=""'
NIGHT = "#0d1030"


def installable(files: Files, icons: str) -> Files:
    """The finished site `files` with manifest and worker. `icons` is the icons' folder."""
    files = files | {"manifest.webmanifest": _manifest(icons)}
    release = digest(_cached(files))
    stamp = f'data-release="{release}"'.encode()
    files["index.html"] = files["index.html"].replace(RELEASE_BLANK, stamp)
    return files | {WORKER: _worker(release, _cached(files))}


def _cached(files: Files) -> Files:
    return {name: content for name, content in files.items() if not name.startswith(UNCACHED)}


def _manifest(icons: str) -> bytes:
    # No `id`: it would be read against the origin, and make two copies of the site one app.
    manifest = {
        "name": "Lantern & Ankh",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": [
            {"src": f"{icons}/{name}-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
            for name, size, purpose in (
                ("icon", 192, "any"),
                ("icon", 512, "any"),
                ("maskable", 512, "maskable"),
            )
        ],
    }
    return json.dumps(manifest, indent=2).encode()


def _worker(release: str, files: Files) -> bytes:
    # The page comes first: if a cache still has the last one, the attempt ends before it costs.
    names = sorted(files, key=lambda name: (name != "index.html", name))
    parts = [
        *map(_workbox, WORKBOX),
        f"const RELEASE = {json.dumps(release)};",
        f"const FILES = {json.dumps([_entry(name, files[name]) for name in names])};",
        (STATIC / WORKER).read_text("utf-8"),
    ]
    return "\n".join(parts).encode()


def _workbox(module: str) -> str:
    path = NODE_MODULES / f"workbox-{module}" / "build" / f"workbox-{module}.prod.js"
    return path.read_text("utf-8").partition("//# sourceMappingURL")[0]


def _entry(name: str, content: bytes) -> dict[str, str | None]:
    """Workbox fetches a file with a revision past the browser's cache, and others through it."""
    checksum = base64.b64encode(hashlib.sha256(content).digest()).decode()
    revision = None if HASHED.match(name) else digest({name: content})
    return {"url": name, "revision": revision, "integrity": f"sha256-{checksum}"}
