"""The part of Python's standard library that the site sends."""

import tomllib
from functools import cache
from pathlib import Path

from web.site import bytecode
from web.site.files import unzipped, zipped

CHOICE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
KEEP, DROP = (CHOICE[key].split() for key in ("keep", "drop"))


@cache
def trimmed() -> bytes:
    files = unzipped(bytecode.standard_library())
    return zipped({path: content for path, content in files.items() if _is_kept(_module_of(path))})


def _module_of(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _is_kept(module: str) -> bool:
    # A package is needed for whatever is kept inside it.
    wanted = any(_is_within(module, kept) or _is_within(kept, module) for kept in KEEP)
    return wanted and not any(_is_within(module, dropped) for dropped in DROP)


def _is_within(module: str, package: str) -> bool:
    return f"{module}.".startswith(f"{package}.")
