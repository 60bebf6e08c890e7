"""The list of pictures. Importing it needs only the standard library and paints nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pkgutil import walk_packages

from web.tools.painter.canvas import Canvas
from web.tools.painter.palettes import Palette

PACKAGE = "web.tools.painter.scenes"
Painting = Callable[[Canvas], None]


@dataclass(frozen=True)
class Scene:
    id: str
    """Permanent: saved games refer to it, and so does the deck's `cards.toml`."""
    tags: tuple[str, ...]
    """Objects, moods and themes, for the computer players."""
    palette: Palette
    paint: Painting

    def svg(self) -> str:
        canvas = Canvas(self.id, self.palette)
        self.paint(canvas)
        return canvas.svg()


def scene(id: str, palette: Palette, *, tags: str) -> Callable[[Painting], Scene]:
    """Turns a paint function into a scene. `tags` are separated by spaces."""
    return lambda paint: Scene(id, tuple(tags.split()), palette, paint)


def module_names() -> list[str]:
    found = walk_packages(import_module(PACKAGE).__path__, f"{PACKAGE}.")
    return [module.name.removeprefix(f"{PACKAGE}.") for module in found]


def scenes_in(module_name: str) -> list[Scene]:
    """The scenes of one module, in the order written."""
    members = vars(import_module(f"{PACKAGE}.{module_name}")).values()
    return [member for member in members if isinstance(member, Scene)]


def scenes() -> list[Scene]:
    """Every scene, retired ones included, sorted by id."""
    return sorted((s for name in module_names() for s in scenes_in(name)), key=lambda s: s.id)
