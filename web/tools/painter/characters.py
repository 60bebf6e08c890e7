"""The portraits of Stella's computer players, and what the portraits of both games share.

A portrait is the square in the middle of the canvas, and is shown as a disc down to 30 pixels
wide: the head fills it, and each has an outline and colours of its own.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from web.tools.painter.brush import strokes
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, TAN
from web.tools.painter.geometry import Point, oval, polar, ribbon, star
from web.tools.painter.palettes import DAY, GOLD, MOSS, NIGHT, RED, ROSE, TEAL, VIOLET
from web.tools.painter.plants import leaf
from web.tools.painter.portraits import LASHES, LIPS, face
from web.tools.painter.props import bird
from web.tools.painter.scene import scene
from web.tools.painter.skies import sky, sparkle, stars

BOX = (-100, -100, 200, 200)
BRASS, WHITE = ("#ffe9a6", "#d9962e"), "#fffaf0"


@contextmanager
def sitter(c: Canvas, *backdrop: Colour, turn: float = 0) -> Iterator[None]:
    """Paints the backdrop, then draws round the middle of the face."""
    sky(c, *backdrop, bottom=520)
    c.glow(200, 290, 230, 1, 0.4)
    with c.at(200, 312, 2.15, turn):
        yield


def bust(c: Canvas, skin: Colour, cloth: Colour) -> None:
    shoulders = "M-88 110Q-86 62-20 54H20Q86 62 88 110z"
    c.solid(shoulders, cloth, 14)
    strokes(c, shoulders, cloth, BOX, angle=80, length=14, width=1)
    c.fill("M-15 30V56Q0 72 15 56V30z", (c.mix(skin, LASHES, 0.5), c.mix(skin, LIPS, 0.15)))


def head(c: Canvas, skin: Colour, gaze: Point | None) -> None:
    with c.form(16, shade=0.3, rim=0.5):
        face(c, skin, gaze)
    if gaze:
        for x in (-19, 19):
            c.dot(x + gaze[0] - 1.6, gaze[1] - 4.8, 1.4, WHITE)


def hair(c: Canvas, path: str, colour: Colour, angle: float = 90) -> None:
    c.solid(path, colour, 10)
    strokes(c, path, colour, BOX, count=900, angle=angle, length=16, width=0.9, opacity=0.4)


@scene("tycho", TEAL, tags="")
def tycho(c: Canvas) -> None:
    with sitter(c, 0.25, 0.55):
        for radius in (66, 80):
            c.line(oval(0, -6, radius), 0.85, 0.8, 0.6)
        c.line(oval(0, -6, 73), 0.85, 5, 0.5, "0.1 9")
        bust(c, PALE, "#2a2740")
        for angle in (20, 160, 40, 140, 60, 120, 80, 100):
            x, y = polar(0, 38, 44, angle)
            c.solid(oval(x * 1.15, 38 + (y - 38) * 0.6, 12, 11), WHITE, 6)
        hair(c, oval(-45, -14, 14, 22) + oval(45, -14, 14, 22), "#c2622a")
        head(c, PALE, (0, 0))
        hair(c, "M-12 42Q0 47 12 42Q10 62 0 72Q-10 62-12 42z", "#c2622a")
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.solid(ribbon("0,22 14,25 29,29 40,20", 7, 10, 6, 1), "#c2622a", 4)
                c.dot(20, -3, 16, WHITE, 0.18)
                c.line(f"{oval(20, -3, 16)}M0-7q2 0 4 1M36-6l9-2", "#6b4312", 2.8)
        hair(c, "M-47-30Q-72-52-34-68Q14-86 56-62Q68-44 46-32Q0-48-47-30z", "#2a2740", 170)
        c.line("M-45-32Q0-49 45-33", BRASS[1], 3.5)


@scene("selene", NIGHT, tags="")
def selene(c: Canvas) -> None:
    silver = "#c9d6f2"
    with sitter(c, 0.1, 0.4, turn=-7):
        stars(c, 60, BOX)
        hair(c, "M0-68C70-68 62-6 70 30Q88 70 66 104H-66Q-88 70-70 30C-62-6-70-68 0-68z", silver)
        bust(c, BROWN, 0.32)
        head(c, BROWN, None)
        hair(c, "M6-50Q-14-22-48-10Q-60-66 6-64Q58-62 48-8Q24-22 6-50z", silver, 110)
        c.glow(0, -58, 44, "#ffe9a6", 0.7)
        c.solid("M-21-78A22 22 0 1 0 21-78A23 23 0 0 1-21-78z", BRASS, 3)
        for x in (-47, 47):
            sparkle(c, x, 26, 8)
        c.line("M-24 62Q0 84 24 62", 1, 3, 1, "0.1 6")


@scene("halley", RED, tags="")
def halley(c: Canvas) -> None:
    leather = "#6a3a22"
    with sitter(c, 0.4, 0.78, turn=7):
        c.fill("M66-62L-60-110L-90-70z", (c.clear(1), c.clear(1, 0.8)), angle=0)
        sparkle(c, 66, -60, 12)
        bust(c, TAN, leather)
        c.solid(ribbon("-20,56 -56,50 -76,28 -104,30", 18, 22, 16, 22), WHITE, 8)
        c.solid(ribbon("-32,50 0,64 32,50", 16, 22, 16), WHITE, 8)
        hair(c, "M-54 34C-76-90 76-90 54 34Q48 46 38 40H-38Q-48 46-54 34z", leather)
        head(c, TAN, (3, -1))
        c.fill("M-16 26Q0 31 18 23Q14 42 0 41Q-12 40-16 26z", LIPS)
        c.fill("M-13 28Q0 32 15 26L13 32Q0 37-11 33z", WHITE)
        for x, y in ((-30, 13), (-24, 16), (-22, 11), (30, 13), (24, 16), (22, 11)):
            c.dot(x, y, 1, leather, 0.7)
        hair(c, "M-48-4Q-56-66 0-64Q56-66 48-4Q42-30 0-31Q-42-30-48-4z", leather)
        c.line("M-51-34Q0-54 51-34", LASHES, 8)
        for x in (-20, 20):
            c.solid(oval(x, -46, 19, 16), BRASS, 4)
            c.fill(oval(x, -46, 14, 11), ("#d8f6f2", "#1f8a94"))
            c.line(f"M{x - 7} -45l7-7", WHITE, 2.4)


@scene("aurora", ROSE, tags="")
def aurora(c: Canvas) -> None:
    rainbow = ("#e2433a", "#f28a2e", "#f6cf45", "#4fae6a", "#2f8fc4", "#6a4ab0")
    with sitter(c, 0.6, 0.95, turn=-4):
        for n, colour in enumerate(rainbow):
            for angle in range(140, 405, 22):
                c.solid(oval(*polar(0, -4, 70 - n * 6, angle + n * 7 - 18), 13), colour, 6)
        bust(c, DARK, WHITE)
        for n, colour in enumerate(rainbow):
            c.dot(*polar(0, 44, 34, 35 + n * 22), 6, colour)
        head(c, c.mix(DARK, BROWN, 0.6), (-3, -1))
        for angle in range(205, 340, 16):
            c.solid(oval(*polar(0, -4, 47, angle), 11), rainbow[-1], 5)
        for y, colour in ((13, rainbow[2]), (20, "#5fd0e0")):
            c.line(f"M23 {y}l13-4", colour, 4)
        c.line(oval(-48, 24, 8) + oval(48, 24, 8), BRASS[0], 2.2)


@scene("ursa", MOSS, tags="")
def ursa(c: Canvas) -> None:
    fur = "#8a5630"
    with sitter(c, 0.4, 0.75, turn=4):
        for angle in range(0, 360, 24):
            leaf(c, *polar(0, 0, 100, angle), 26, angle - 60, (0.6, 0.3))
        bust(c, PALE, fur)
        for x in (-46, 46):
            hair(c, oval(x, -54, 21), fur)
            c.dot(x, -54, 11, "#e8b088")
        hair(c, oval(0, 0, 64, 66), fur, 70)
        c.solid(oval(0, 8, 50, 50), "#f3dcb4", 6)
        with c.at(0, 10, 0.92):
            head(c, PALE, (2, -2))
            hair(c, "M-46 0Q-52-54 0-54Q52-54 46 0L38-24L20-22L14-32L8-22L-38-24z", "#2c1c1c")
        c.solid(oval(0, -47, 17, 12), "#f3dcb4", 4)
        c.fill(oval(0, -51, 7, 5) + oval(-24, -53, 3) + oval(24, -53, 3), LASHES)
        c.line("M-8 60l-3 20M8 60l4 18", c.accent, 3.5)
        bird(c, 54, 52, 34, "#e2523a", flip=True)


@scene("vesta", GOLD, tags="")
def vesta(c: Canvas) -> None:
    grey, shawl = "#e6e2e0", "#1f6f80"
    with sitter(c, 0.45, 0.8):
        c.line("M-36-84L30-58M36-84L-30-58", 0.1, 2.4)
        c.fill(oval(-36, -84, 4) + oval(36, -84, 4), "#c8362e")
        hair(c, oval(0, -64, 24, 19), grey, 20)
        bust(c, TAN, shawl)
        c.line("M-34 56L0 88L34 56M-50 62L-10 100M50 62L10 100", 0.9, 3.5, 0.8, "0.1 7")
        hair(c, oval(0, -12, 54, 48), grey)
        head(c, c.mix(TAN, PALE, 0.5), (-3, 1))
        hair(c, "M0-46Q-18-24-48-12Q-54-60 0-59Q54-60 48-12Q18-24 0-46z", grey, 20)
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.line("M33-3l6-3M33 0l6 1M16 20q6 6 4 14", LIPS, 1, 0.45)
                c.line("M0 5H34Q33 19 19 19Q5 19 4 5M34 5l11-7", "#8a2a2a", 1.8)
        c.solid(oval(0, 72, 8), BRASS, 3)
        c.dot(0, 72, 4, "#c8362e")


@scene("oberon", VIOLET, tags="")
def oberon(c: Canvas) -> None:
    snow = "#f4eefc"
    with sitter(c, 0.2, 0.55):
        stars(c, 40, BOX)
        bust(c, PALE, "#2c7a5c")
        hair(c, "M0-58C64-58 56 10 66 56H-66C-56 10-64-58 0-58z", snow)
        head(c, PALE, (0, -2))
        c.solid("M-43-8L-74-26Q-68 14-42 19zM43-8L74-26Q68 14 42 19z", PALE, 6)
        hair(c, "M-45 8Q-34 30-14 36Q0 44 14 36Q34 30 45 8Q52 66 0 98Q-52 66-45 8z", snow)
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.solid(ribbon("0,22 14,25 30,34", 6, 11, 2), snow, 4)
                c.solid(ribbon("9,-18 22,-21 36,-15", 5, 7, 1), snow, 3)
        c.solid(
            "M-45-28L-54-68L-32-52L-24-78L-11-55L0-84L11-55L24-78L32-52L54-68L45-28Q0-42-45-28z",
            BRASS,
            6,
        )
        c.fill(star(0, -48, 9, 4), "#c8365e")
        c.fill(oval(-27, -42, 3.5) + oval(27, -42, 3.5), DAY(0.3))
