"""Runs on the trimmed Pyodide, whose bytecode no other Python can read. Reports what is missing."""

import dis
import json
import marshal
import sys
from encodings import normalize_encoding
from encodings.aliases import aliases
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType
from zipfile import ZipFile

OURS = ("/given/app.zip", "/given/core.zip", "/given/extra.zip", "/given/characters.zip")
# Importing these would start a page, a worker or the command line.
SCRIPTS = (
    "web.app.main",
    "web.app.nefertiti.computers.worker_main",
    "game_core.__main__",
    "game_core.cli",
)
# What no import statement names: the interpreter's own needs, and the codecs of zip and JSON files
UNSEEN = (
    *("_pylong", "_strptime", "annotationlib", "copyreg", "importlib.readers", "warnings"),
    *("encodings.cp437", "encodings.cp1252", "encodings.utf_8_sig"),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)


def module_of(path):
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def compiled(archive):
    with ZipFile(archive) as files:
        paths = [path for path in files.namelist() if path.endswith(".pyc")]
        return {path: marshal.loads(files.read(path)[16:]) for path in paths}


def blocks(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from blocks(constant)


def imports(path, code):
    """Every module that an import statement may mean, however deep in a function it stands."""
    package = path.rpartition("/")[0].replace("/", ".")
    for block in blocks(code):
        if dis.opmap["IMPORT_NAME"] not in block.co_code[::2]:
            continue
        steps = [step for step in dis.get_instructions(block) if step.opname != "EXTENDED_ARG"]
        for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                module = resolve_name("." * level.argval + step.argval, package)
                yield module
                yield from (f"{module}.{name}" for name in names.argval or ())


def codecs(code):
    """A codec is imported when it is first named."""
    for text in (each for block in blocks(code) for each in block.co_consts if type(each) is str):
        name = normalize_encoding(text.lower())
        yield f"encodings.{aliases.get(name, name)}"


def missing(wanted):
    return sorted(f"{module_of(path)} -> {name}" for path, name in set(wanted) if name in absent)


def failure(module):
    try:
        import_module(module)
    except Exception as error:
        return f"{module}: {error!r}"


library = compiled("/given/trimmed.zip")
whole = set(map(module_of, ZipFile("/given/whole.zip").namelist()))
absent = whole - set(map(module_of, library)) - set(sys.modules)
absent = {module for module in absent if not FrozenImporter.find_spec(module)}
users = {path: code for archive in OURS for path, code in compiled(archive).items()}
absent -= set(map(module_of, users))
users |= {str(path): compile(path.read_text(), path, "exec") for path in Path("pyscript").iterdir()}

sys.path += OURS
sys.modules["encodings"].__path__.append("/given/extra.zip/encodings")
import_module("game_core.stella").__path__.append("/given/characters.zip/game_core/stella")
sys.modules["pyscript"] = type(sys)("pyscript")
sys.modules["pyscript"].js_import = None
loadable = [module_of(path) for path in (*library, *users) if not path.startswith("pyscript/")]
loadable += UNSEEN

report = json.dumps(
    {
        "users": missing(
            (path, each) for path, code in users.items() for each in imports(path, code)
        ),
        "codecs": missing((path, each) for path, code in users.items() for each in codecs(code)),
        "library": missing(
            (path, each) for path, code in library.items() for each in imports(path, code)
        ),
        "failures": [text for each in loadable if each not in SCRIPTS and (text := failure(each))],
    }
)
print(report)
