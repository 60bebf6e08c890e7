"""The faces that people can choose. Each has an outline and a colour that no other has."""

from collections.abc import Iterator

from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.characters import BOX, BRASS, WHITE, hair, sitter
from web.tools.painter.geometry import oval, polar, ribbon
from web.tools.painter.palettes import DAY, GOLD, NIGHT, RED, ROSE, TEAL
from web.tools.painter.portraits import BLUSH, LASHES
from web.tools.painter.scene import scene
from web.tools.painter.skies import stars

PINK = "#f2a0a8"


def both_sides(c: Canvas) -> Iterator[None]:
    """What is drawn in the loop is drawn again as its mirror image."""
    for flip in (False, True):
        with c.at(0, 0, flip=flip):
            yield


def eyes(c: Canvas, x: float, y: float, radius: float) -> None:
    for side in (-x, x):
        c.dot(side, y, radius, LASHES)
        c.dot(side - radius * 0.3, y - radius * 0.35, radius * 0.33, WHITE)


def shoulders(c: Canvas, colour: Colour) -> None:
    hair(c, "M-62 110Q-60 44 0 44Q60 44 62 110z", colour)


def muzzle(c: Canvas, y: float, nose: Colour) -> None:
    c.line(f"M0 {y}v13M-15 {y + 13}q8 9 15 0q7 9 15 0", LASHES, 2.6)
    c.solid(f"M-10 {y - 4}q10-6 20 0q-3 11-10 12q-7-1-10-12z", nose, 3)


@scene("fox", TEAL, tags="")
def fox(c: Canvas) -> None:
    fur = "#f07424"
    with sitter(c, 0.25, 0.5, turn=-5):
        shoulders(c, fur)
        hair(c, oval(0, 84, 26, 36), WHITE)
        for _side in both_sides(c):
            hair(c, "M12-40Q30-72 56-78Q68-46 54-12z", fur)
            c.fill("M28-38Q38-58 51-64Q56-46 50-28z", "#4a2018")
        hair(c, "M0-48Q56-48 62 0L76 18Q40 54 0 62Q-40 54-76 18L-62 0Q-56-48 0-48z", fur)
        for _side in both_sides(c):
            c.solid("M76 18Q40 54 0 62V40Q14 2 76 18z", WHITE, 4)
            c.glow(42, 26, 15, BLUSH, 0.4)
        eyes(c, 26, -2, 8)
        muzzle(c, 33, LASHES)


@scene("frog", ROSE, tags="")
def frog(c: Canvas) -> None:
    skin = ("#8ad84a", "#3f9e3a")
    with sitter(c, 0.55, 0.85, turn=4):
        c.solid("M-58 110Q-58 40 0 40Q58 40 58 110z", skin, 12)
        c.solid(oval(0, 92, 34, 36), "#f0f0b0", 6)
        c.solid(oval(0, 10, 74, 50), skin, 14)
        for _side in both_sides(c):
            c.solid(oval(35, -38, 26), skin[0], 6)
            c.dot(35, -38, 18, WHITE)
            c.glow(52, 16, 17, BLUSH, 0.7)
            c.dot(8, -4, 2.4, LASHES)
        eyes(c, 33, -37, 10.5)
        c.fill("M-44 14Q0 28 44 14Q30 46 0 46Q-30 46-44 14z", "#6a1c28")
        c.fill("M-18 42Q0 26 18 42Q0 50-18 42z", PINK)


@scene("owl", NIGHT, tags="")
def owl(c: Canvas) -> None:
    feathers = "#9a62d0"
    with sitter(c, 0.1, 0.3):
        stars(c, 40, BOX)
        hair(c, "M-60-72Q0-34 60-72L66-20Q82 50 60 110H-60Q-82 50-66-20z", feathers)
        c.solid(oval(0, 84, 44, 48), "#e2ccf4", 8)
        c.line("M-24 52" + "q8 12 16 0" * 3 + "M-32 68" + "q8 12 16 0" * 4, feathers, 3)
        for _side in both_sides(c):
            c.solid(oval(29, -8, 32), WHITE, 5)
            c.dot(28, -8, 20, BRASS)
        eyes(c, 28, -8, 13)
        c.solid("M0 6Q16 12 0 38Q-16 12 0 6z", "#f08a24", 3)


@scene("rabbit", RED, tags="")
def rabbit(c: Canvas) -> None:
    with sitter(c, 0.35, 0.55, turn=5):
        shoulders(c, WHITE)
        for _side in both_sides(c):
            hair(c, "M6-10C-2-60 16-92 32-88C52-82 46-40 32-6z", WHITE)
            c.fill("M17-20C12-50 20-76 30-75C40-70 34-42 26-18z", PINK)
        hair(
            c,
            "M0-24C40-24 56 10 56 34C56 60 26 70 0 70C-26 70-56 60-56 34C-56 10-40-24 0-24z",
            WHITE,
        )
        for _side in both_sides(c):
            c.glow(36, 38, 17, BLUSH, 0.55)
            c.line("M30 36l38-6M30 42l38 6", LASHES, 1.2, 0.5)
        eyes(c, 23, 16, 7.5)
        c.line("M-6 49v11h12v-11M0 46v14", LASHES, 1.5, 0.7)
        muzzle(c, 32, "#e8687c")


@scene("lion", DAY, tags="")
def lion(c: Canvas) -> None:
    fur, mane = "#ffcf4a", "#8a4418"
    with sitter(c, 0.45, 0.7):
        shoulders(c, fur)
        for angle in range(0, 360, 30):
            c.solid(oval(*polar(0, -2, 58, angle), 21), mane, 6)
        hair(c, oval(0, -2, 64), mane)
        c.solid(oval(-37, -38, 14) + oval(37, -38, 14), fur, 4)
        c.fill(oval(-38, -39, 7) + oval(38, -39, 7), "#d98a3a")
        hair(c, oval(0, 3, 50, 49), fur)
        c.solid(oval(0, 27, 26, 20), WHITE, 4)
        eyes(c, 21, -6, 7)
        muzzle(c, 17, "#5a2a18")


@scene("elephant", GOLD, tags="")
def elephant(c: Canvas) -> None:
    hide = "#6f9cdc"
    with sitter(c, 0.65, 0.9, turn=-3):
        shoulders(c, c.shade(hide, 0.2))
        for _side in both_sides(c):
            c.solid("M28-34C60-70 92-44 86-4C82 34 56 50 32 22z", hide, 10)
            c.fill("M40-24C60-48 80-32 76-4C72 22 58 32 42 14z", PINK)
        c.solid(oval(0, -8, 46, 50), hide, 12)
        for _side in both_sides(c):
            c.solid(ribbon("19,24 26,40 38,46", 10, 8, 2), WHITE, 3)
            c.glow(30, 8, 13, BLUSH, 0.5)
        c.solid(ribbon("0,4 -1,36 4,62 22,72 36,62", 28, 24, 19, 15, 13), c.tint(hide, 0.2), 5)
        c.glow(0, 3, 22, hide, 1)
        c.line("M-8 24q8 4 15 0M-8 35q7 4 14 0M-7 46q7 3 13-1", LASHES, 1.5, 0.4)
        eyes(c, 21, -14, 7)
