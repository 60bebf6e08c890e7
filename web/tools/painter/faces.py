"""`python build.py paint --faces`: the portraits of computer players and of people."""

from pathlib import Path

from web.tools.painter import animals, characters, courtiers
from web.tools.painter.render import CARDS, SIZE, painted
from web.tools.painter.scene import Scene

FACES = CARDS.with_name("faces")
WIDTH, QUALITY = 224, 72


def sitters() -> list[Scene]:
    members = (
        each for module in (characters, courtiers, animals) for each in vars(module).values()
    )
    return [member for member in members if isinstance(member, Scene)]


def paint(sitter: Scene) -> Path:
    width, height = SIZE
    square = painted(sitter).crop((0, (height - width) // 2, width, (height + width) // 2))
    FACES.mkdir(exist_ok=True)
    file = FACES / f"{sitter.id}.webp"
    square.resize((WIDTH, WIDTH)).save(file, quality=QUALITY)
    return file
