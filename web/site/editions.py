"""The editions that come with the site, checked before anybody can choose one."""

import json
from pathlib import Path

from game_core import BadData
from game_core.nefertiti import Edition, house_edition, parse_edition
from web.paths import STATIC

FOLDER = STATIC / "editions"


def built_in() -> dict[str, Edition]:
    """The house edition and those in `FOLDER`, by id. A faulty one stops the build."""
    # Whatever its ending: Notepad's `box.toml.txt` must not be passed over in silence.
    paths = [path for path in sorted(FOLDER.glob("[!.]*")) if path.name != "README.md"]
    return {"house": house_edition()} | {f"site:{path.name}": _checked(path) for path in paths}


def as_json() -> bytes:
    return json.dumps({id: edition.to_data() for id, edition in built_in().items()}).encode()


def _checked(path: Path) -> Edition:
    try:
        edition = parse_edition(path.read_bytes())
    except (BadData, OSError) as fault:
        raise SystemExit(f"{path}: {fault}") from None
    return edition._replace(name=edition.name.strip() or path.stem)
