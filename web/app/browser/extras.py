"""Libraries that few visits need. They are fetched when wanted, and cached like all the rest."""

import json
import sys
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import js
import pyscript
from pyodide.ffi import JsException

from game_core import Reason, Refusal, phrase


class ExtraProblem(Reason):
    NOT_LOADED = phrase("A part of the app could not be loaded. Check the connection, and reload.")


async def install(archive: str) -> None:
    """Make the Python in this archive importable. Raises a `Refusal`."""
    if (path := Path("/", archive)).exists():
        return
    try:
        if not (response := await js.fetch(_address(archive))).ok:
            raise Refusal(ExtraProblem.NOT_LOADED)
        path.write_bytes((await response.arrayBuffer()).to_bytes())
    except JsException as error:
        raise Refusal(ExtraProblem.NOT_LOADED) from error
    sys.path.append(str(path))
    # It may add modules to a package that is in use already.
    with ZipFile(path) as files:
        folders = {folder for name in files.namelist() for folder in Path(name).parents}
    for folder in folders:
        if package := sys.modules.get(".".join(folder.parts)):
            package.__path__.append(str(path / folder))


def read(archive: str, name: str) -> bytes:
    """A file in an archive that is installed."""
    with ZipFile(Path("/", archive)) as files:
        return files.read(name)


async def script(name: str) -> Any:
    """A JavaScript module. Raises a `Refusal`."""
    try:
        (module,) = await pyscript.js_import(_address(name))
    except JsException as error:
        raise Refusal(ExtraProblem.NOT_LOADED) from error
    return module


def _address(name: str) -> str:
    folder = json.loads(js.document.getElementById("start-up").textContent)["extras"]
    return str(js.URL.new(f"{folder}/{name}", js.location.href).href)
