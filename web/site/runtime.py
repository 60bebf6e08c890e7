"""The parts of Pyodide and PyScript that the page needs, so that no request leaves the site."""

import json

from web.paths import NODE_MODULES, STATIC
from web.site import bytecode, standard_library
from web.site.files import Files, read

PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"

DISABLED_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)
# A page that does not disable the plug-ins for both kinds of Python still fetches them.
PYSCRIPT_FILES = ("core.js", *(f"{name}-????????.js" for name in ("core", *DISABLED_PLUGINS)))


def pyscript() -> Files:
    return read((path for name in PYSCRIPT_FILES for path in PYSCRIPT.glob(name)), PYSCRIPT)


def pyodide() -> Files:
    folder = bytecode.PYODIDE
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return read((folder / name for name in names), folder) | {
        "on-ipad.js": (STATIC / "pyodide-on-ipad.js").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": standard_library.trimmed(),
    }
