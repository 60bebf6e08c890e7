"""Our Python for the browser: the wheel of `game_core`, and an archive of the app."""

import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

import tomli_w
from wheel.wheelfile import WheelFile  # type: ignore[import-untyped]

from web.paths import ROOT
from web.site import bytecode, catalogues, editions, material
from web.site.files import Files, read, unzipped, zip_entry, zipped

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
TAG = "cp314-none-any"
WHEEL = f"game_core-{VERSION}-{TAG}.whl"


def core_wheel() -> bytes:
    """Written here rather than by the project's build backend, which would re-enter itself."""
    info = f"game_core-{VERSION}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: game_core\nVersion: {VERSION}\nLicense: MIT\n"
    # Only Stella's characters need the deck, so it comes with them.
    core = {name: data for name, data in package("game_core").items() if "/deck/" not in name}
    files = bytecode.compiled(core) | {
        f"{info}/METADATA": metadata.encode(),
        f"{info}/LICENSE": (ROOT / "LICENSE").read_bytes(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {TAG}\n".encode(),
    }
    with TemporaryDirectory() as folder:
        path = Path(folder, WHEEL)
        with WheelFile(path, "w") as wheel:
            for name, content in sorted(files.items()):
                wheel.writestr(zip_entry(name), content)
        # The library stamps RECORD with the present time; packing again drops that.
        return zipped(unzipped(path.read_bytes()))


def app_zip() -> bytes:
    code = bytecode.compiled({"web/__init__.py": b""} | package("web/app") | library(tomli_w))
    return zipped(code | {f"web/app/data/{name}": data for name, data in app_data().items()})


def app_data() -> Files:
    """What the app reads through `web.app.shell.resources`."""
    return catalogues.compiled() | {
        "material.json": material.as_json(),
        "editions.json": editions.as_json(),
    }


def library(module: ModuleType, *left_out: str) -> Files:
    [folder] = map(Path, module.__path__)
    sources = (path for path in folder.glob("*.py") if path.stem not in left_out)
    return read(sources, folder.parent)


def package(folder: str) -> Files:
    paths = (ROOT / folder).rglob("*")
    return read((path for path in paths if path.suffix in {".py", ".json", ".toml"}), ROOT)
