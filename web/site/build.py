"""Puts the site together."""

import re
import shutil
from pathlib import Path

from web.paths import NODE_MODULES, ROOT, STATIC
from web.site import bundles, editions, offline, runtime
from web.site.credits import third_parties
from web.site.extras import extras
from web.site.files import Files, Site, read
from web.site.pages import render
from web.site.phone import phone
from web.site.styles import styles

APP = ROOT / "web" / "app"
SCRIPTS = (APP / "main.py", APP / "nefertiti" / "computers" / "worker_main.py")


def build(target: Path, address: str = "") -> None:
    """Write the site to `target`, replacing what is there. It works at any address.

    Only the picture beside a link in a chat may need to be told the `address`.
    """
    files = assemble(address)
    shutil.rmtree(target, ignore_errors=True)
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)


def assemble(address: str = "") -> Files:
    site = Site()
    # Records name the pictures, so their addresses are permanent.
    site.files |= read(STATIC.glob("*cards/*.webp"), STATIC)
    site.files[".nojekyll"] = b""
    site.files[offline.PREVIEW] = (STATIC / offline.PREVIEW).read_bytes()
    scripts = _static("js") | {"idb.js": (NODE_MODULES / "idb" / "build" / "index.js").read_bytes()}
    credits = third_parties()
    folders = {
        "art": site.add_hashed("art", _static("art") | _static("icons")),
        "scripts": site.add_hashed("scripts", scripts),
        "styles": site.add_hashed("styles", styles()),
        "pyscript": site.add_hashed("pyscript", runtime.pyscript()),
        "pyodide": site.add_hashed("pyodide", runtime.pyodide()),
        "python": site.add_hashed("python", _python()),
        "extras": site.add_hashed("extras", extras()),
        "licences": site.add_hashed(
            "licences", {f"{n}.txt": credit.text.encode() for n, credit in enumerate(credits)}
        ),
    }
    site.files |= phone(folders)
    page = render(
        "index.html",
        folders=folders,
        modules=sorted(set(scripts) - {"check.js"}),
        credits=credits,
        preview=f"{address.rstrip('/') or '.'}/{offline.PREVIEW}",
        editions=editions.built_in(),
        **_start_up(site.files, folders),
    )
    return offline.installable(site.files | {"index.html": page.encode()}, folders["art"])


def _static(folder: str) -> Files:
    return read((STATIC / folder).iterdir(), STATIC / folder)


def _python() -> Files:
    return {
        bundles.WHEEL: bundles.core_wheel(),
        "app.zip": bundles.app_zip(),
    } | {path.name: path.read_bytes() for path in SCRIPTS}


def _start_up(files: Files, folders: dict[str, str]) -> dict[str, object]:
    """PyScript's configuration, the downloads that the progress bar counts, and the worker's."""
    pyodide, python, pyscript = folders["pyodide"], folders["python"], folders["pyscript"]
    ours = {f"{python}/{bundles.WHEEL}": "game_core.whl", f"{python}/app.zip": "app.zip"}
    # Left alone, the runtime would ask for each of these only when it has the one before.
    data = ("pyodide-lock.json", "pyodide.asm.wasm", "python_stdlib.zip")
    fetched = (f"{python}/main.py", *(f"{pyodide}/{name}" for name in data), *ours)
    imported = re.compile(rf"{pyscript}/(core|error)-.*|{pyodide}/.*\.mjs")
    for_worker = re.compile(rf"{pyodide}/.*|{python}/(worker_main\.py|.*\.whl)")
    return {
        "config": {
            "interpreter": f"./{pyodide}/pyodide.mjs",
            "files": {f"./{address}": name for address, name in ours.items()},
            "plugins": [f"!{name}" for name in runtime.DISABLED_PLUGINS],
        },
        "start_up": {
            "downloads": [(address, len(files[address])) for address in fetched],
            "modules": [f"{pyscript}/core.js"],
            "preloads": list(filter(imported.fullmatch, files)),
            "extras": folders["extras"],
            "worker": {
                "pyscript": f"{pyscript}/core.js",
                "interpreter": f"{pyodide}/pyodide.mjs",
                "on_ipad": f"{pyodide}/on-ipad.js",
                "wheel": f"{python}/{bundles.WHEEL}",
                "script": f"{python}/worker_main.py",
                "files": list(filter(for_worker.fullmatch, files)),
            },
        },
    }
