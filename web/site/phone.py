"""The page for phones, on MicroPython. All that is its own lies below `slate/`."""

from web.app.stella.phones import links
from web.paths import NODE_MODULES, ROOT, STATIC
from web.site import catalogues, material, runtime
from web.site.files import Files, Site, read
from web.site.pages import render

SOURCE = ROOT / "web" / "phone"
MICROPYTHON = NODE_MODULES / "@micropython" / "micropython-webassembly-pyscript"
SHARED_SCRIPTS = ("check.js", "loader.js", "settings.js", "taps.js")


def phone(folders: dict[str, str]) -> Files:
    """`folders` are the main page's, whose styles, art and PyScript this one shares."""
    site, modules = Site(), python()
    scripts = read((STATIC / "js" / name for name in SHARED_SCRIPTS), STATIC / "js")
    scripts["qr.js"] = (NODE_MODULES / "qr" / "index.js").read_bytes()
    start = read((SOURCE / "boot.js", SOURCE / "main.py"), SOURCE)
    ours = site.add_hashed("code", scripts | start | modules)
    theirs = site.add_hashed("micropython", read(MICROPYTHON.glob("micropython.*"), MICROPYTHON))
    downloads = (f"{theirs}/micropython.wasm", *(f"{ours}/{name}" for name in modules))
    shared = {name: f"../{folder}" for name, folder in folders.items()}
    page = render(
        "phone/index.html",
        folders=shared | {"phone": ours},
        cards={language: cards(language) for language in catalogues.languages()},
        downloads=[(address, len(site.files[address])) for address in downloads],
        config={
            "interpreter": f"./{theirs}/micropython.mjs",
            "files": {f"./{ours}/{name}": f"./{name}" for name in modules},
            "plugins": [f"!{name}" for name in runtime.DISABLED_PLUGINS],
        },
    )
    files = site.files | {"index.html": page.encode()}
    return {f"slate/{name}": content for name, content in files.items()}


def python() -> Files:
    """The phone's modules, and those that it shares with the tablet."""
    shared = [
        ROOT / "web" / "app" / "stella" / "phones" / name for name in ("codes.py", "links.py")
    ]
    shared.append(ROOT / "web" / "app" / "browser" / "dom" / "keys.py")
    own = [path for path in SOURCE.glob("*.py") if path.stem not in ("__init__", "main")]
    return read(shared + own, ROOT)


def cards(language: str) -> dict[str, tuple[str, str]]:
    """Each built-in picture's address and description, by its tag in a link."""
    return {
        links.tag(f"card:{id}"): (f"../cards/{id}.webp", descriptions[language])
        for id, descriptions in material.texts("cards").items()
    }
