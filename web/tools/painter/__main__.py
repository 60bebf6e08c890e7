"""`python build.py paint [NAME ...] [--sheet FILE.png] [--faces]`"""

from argparse import ArgumentParser
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from time import process_time

from web.tools.painter import faces
from web.tools.painter.render import LARGE, SMALL, card_file, contact_sheet, render
from web.tools.painter.scene import Scene, module_names, scenes, scenes_in


def named(name: str) -> list[Scene]:
    """A module's scenes, found without importing the other modules, or the scene of that id."""
    if name in module_names():
        return scenes_in(name)
    return [scene for scene in scenes() if scene.id == name]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="build.py paint", description="Paint the picture cards.")
    parser.add_argument("names", nargs="*", help="scene ids or scene modules (default: all)")
    parser.add_argument("--sheet", type=Path, help="also write a contact sheet to this PNG file")
    parser.add_argument("--faces", action="store_true", help="paint the players’ faces instead")
    options = parser.parse_args(arguments)
    if options.faces:
        for file in map(faces.paint, faces.sitters()):
            print(f"{file.stem}: {file.stat().st_size / 1000:.0f} KB")
        return 0
    chosen = [] if options.names else scenes()
    for name in options.names:
        chosen += named(name) or parser.error(f"there is no scene or scene module {name!r}")
    for scene, size in product(chosen, (SMALL, LARGE)):
        start = process_time()
        written = card_file(scene, size).write_bytes(render(scene, size))
        print(f"{scene.id} ×{size.scale}: {written / 1000:.0f} KB, {process_time() - start:.1f} s")
    if options.sheet:
        options.sheet.parent.mkdir(parents=True, exist_ok=True)
        contact_sheet(chosen).save(options.sheet)
    return 0


if __name__ == "__main__":
    main()
