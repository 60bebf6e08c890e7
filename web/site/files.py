"""Sets of files held in memory, and their reproducible archives and hashed names."""

import hashlib
import io
import zipfile
from collections.abc import Iterable
from pathlib import Path

Files = dict[str, bytes]

# The earliest time that a zip can state; a real one would change the archive's hash.
EPOCH = (1980, 1, 1, 0, 0, 0)


def read(paths: Iterable[Path], base: Path) -> Files:
    """The files among `paths`, named relative to `base`."""
    return {
        path.relative_to(base).as_posix(): path.read_bytes()
        for path in sorted(paths)
        if path.is_file()
    }


def digest(files: Files) -> str:
    summary = hashlib.sha256()
    for name, content in sorted(files.items()):
        summary.update(name.encode() + hashlib.sha256(content).digest())
    return summary.hexdigest()[:12]


def zipped(files: Files) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as target:
        for name, content in sorted(files.items()):
            target.writestr(zip_entry(name), content)
    return archive.getvalue()


def zip_entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, EPOCH)
    entry.compress_type = zipfile.ZIP_DEFLATED
    entry.create_system = 3  # Unix, wherever we build
    entry.external_attr = 0o644 << 16
    return entry


def unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as source:
        return {name: source.read(name) for name in source.namelist() if not name.endswith("/")}


class Site:
    """The files of the site, by address."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add_hashed(self, name: str, files: Files) -> str:
        """Put `files` in a folder named after their content, and return its address.

        Pages caches for ten minutes, so fixed names would mix two releases.
        """
        folder = f"{name}-{digest(files)}"
        self.files |= {f"{folder}/{path}": content for path, content in files.items()}
        return folder
