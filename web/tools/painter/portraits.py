"""Heads, hands and limbs for people who are too near for `figure`.

Heads are drawn round the origin with a radius of 50; place them with `Canvas.at`.
"""

from typing import Literal

from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.geometry import Point, Points, oval, points, polar, ribbon

BLUSH, LIPS, LASHES = "#e0584a", "#8c2a30", "#2a1618"


def limb(c: Canvas, through: Points, colour: Colour, *widths: float) -> None:
    """A tapering band with round ends."""
    joints = points(through)
    c.fill(ribbon(joints, *widths), colour)
    c.dot(*joints[0], widths[0] / 2, colour)
    c.dot(*joints[-1], widths[-1] / 2, colour)


def open_hand(
    c: Canvas, x: float, y: float, length: float, angle: float, skin: Colour, flip: bool = False
) -> None:
    """Reaches from the wrist at x, y towards `angle`, the thumb anticlockwise unless flipped."""
    with c.at(x, y, length / 100, angle + 90, flip):
        c.fill("M-15 6Q-27-24-21-52Q0-62 22-48Q25-20 15 6z", skin)
        limb(c, "-12,-14 -32,-30 -42,-50", skin, 20, 14, 11)
        for root, reach in ((-15, 44), (-4, 50), (7, 46), (17, 36)):
            bend, tip = (polar(root, -48, reach * k, root * 0.8 * k - 90) for k in (0.55, 1))
            limb(c, [(root, -46), bend, tip], skin, 12.5, 11, 9)


def profile(c: Canvas, skin: Colour, hair: Colour, *, bun: bool = False) -> None:
    """Faces right, with closed eyes and a slight smile."""
    c.fill("M-22 25Q-18 56-28 80H18Q10 60 14 40z", c.mix(skin, LIPS, 0.2))
    c.fill(
        "M-44 0C-48-62 36-66 40-16Q39-8 42-2L52 15Q52 20 43 21Q46 27 42 30Q44 35 39 38"
        "Q40 54 24 54Q4 52-10 40Q-42 34-44 0z",
        skin,
    )
    c.glow(16, 19, 22, BLUSH, 0.6)
    c.line("M14-1q9 8 18 0M15 0l-4 3M20 3l-2 4M13-14q10-6 20-2", LASHES, 2)
    c.line("M42 30q-8 2-14-4", LIPS, 2.8)
    if bun:
        c.dot(-46, -42, 22, (c.tint(hair, 0.15), hair))
    c.fill("M39-28C22-76-62-62-54 4Q-50 30-28 38Q-16 20-18 0Q14-6 24-30Q32-32 39-28z", hair)
    c.line("M18-42Q0-18-34-12M6-48Q-14-30-42-26M-26 2Q-32 12-42 14", c.tint(hair), 1.3, 0.6)
    c.fill(oval(-12, 9, 7, 10), skin)
    c.line("M-11 4q-5 4 0 10", LIPS, 1.2, 0.5)


def face(
    c: Canvas,
    skin: Colour,
    gaze: Point | None = None,
    mouth: Literal["smile", "frown", "open"] | None = "smile",
) -> None:
    """Seen from the front, without hair. The eyes are shut unless `gaze` shifts the pupils."""
    c.fill(oval(-46, 4, 8, 12) + oval(46, 4, 8, 12), c.mix(skin, LIPS, 0.15))
    c.fill("M-45-4C-48-68 48-68 45-4C46 70-46 70-45-4z", skin)
    for side in (-1, 1):
        x = side * 19
        c.glow(side * 27, 19, 19, BLUSH, 0.55)
        slant = "0 14-7" if mouth == "frown" else "-7 14-4"
        with c.at(0, 0, flip=side > 0):
            c.line(f"M-28-16q7 {slant}", LASHES, 2.4)
        if gaze is None:
            c.line(f"M{x - 10} -3q10 9 20 0", LASHES, 2.4)
        else:
            c.fill(f"M{x - 11} -2q11-16 22 0q-11 12-22 0", "#fffaf0")
            c.dot(x + gaze[0], gaze[1] - 3, 5, LASHES)
            c.line(f"M{x - 11} -2q11-16 22 0", LASHES, 1.8)
    c.line("M-2 4q-9 14 1 14q5 0 7-2", c.mix(skin, LASHES, 0.45), 2)
    if mouth == "open":
        c.fill(oval(0, 33, 7, 9), (LASHES, LIPS))
    elif mouth:
        c.line("M-13 28q13 12 26 0" if mouth == "smile" else "M-11 35q11-8 22 0", LIPS, 3)
