"""Rooms in one-point perspective, windows and furniture."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from web.tools.painter.brush import strokes
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.geometry import (
    CARD,
    Box,
    Point,
    arch,
    between,
    oval,
    polygon,
    polyline,
    rect,
)

EYE: Point = (200, 280)


def floor(
    c: Canvas, y: float, colour: Colour = 0.35, tiles: Colour | None = None, eye: Point = EYE
) -> None:
    """Boards, or a chequer if `tiles` is given, from `y` down. The eye must be above `y`."""
    dice = c.random("floor", y)

    def corner(column: int, row: int) -> Point:
        return between(eye, (eye[0] + column * 26, y), 1 / (1 - row * 0.06))

    ground = rect(-10, y, 420, 620 - y)
    c.fill(ground, colour)
    for column in range(-16, 16):
        for row in range(1 if tiles is None else 16):
            end = 16 if tiles is None else row + 1
            slab = polygon(
                [
                    corner(column, row),
                    corner(column + 1, row),
                    corner(column + 1, end),
                    corner(column, end),
                ]
            )
            hue = tiles if tiles is not None and (row + column) % 2 else colour
            c.fill(slab, c.mix(hue, dice.choice((0, 1)), dice.uniform(0, 0.12)))
        c.line(polyline([corner(column, 0), corner(column, 16)]), 0, 0.8, 0.35)
    c.fill(ground, (c.clear(0, 0.45), c.clear(0), c.clear(0, 0.25)))


def wallpaper(c: Canvas, colour: Colour = 0.5, box: Box = CARD) -> None:
    left, top, width, height = box
    c.fill(rect(*box), (c.shade(colour, 0.3), colour, c.shade(colour, 0.1)))
    with c.clip(rect(*box)):
        for column, x in enumerate(range(int(left), int(left + width) + 28, 28)):
            c.line(f"M{x + 14} {top}v{height}", c.shade(colour), 1.5, 0.25)
            for y in range(int(top) + column % 2 * 18, int(top + height), 36):
                c.fill(f"M{x} {y}q7 7 0 14q-7-7 0-14", c.tint(colour), 0.35)
    strokes(c, rect(*box), colour, box, angle=90, length=70, width=9, opacity=0.08)


def room(
    c: Canvas,
    back: Box = (70, 70, 260, 340),
    wall: Colour = 0.55,
    ground: Colour = 0.3,
    tiles: Colour | None = None,
    eye: Point = EYE,
) -> None:
    """A papered back wall in `back`, with side walls, ceiling and floor."""
    left, top, width, height = back
    right, bottom = left + width, top + height
    wallpaper(c, wall, back)
    floor(c, bottom, ground, tiles, eye)
    corners = [(left, bottom), (left, top), (right, top), (right, bottom)]
    for start, end, gloom in zip(corners, corners[1:], (0.4, 0.55, 0.2), strict=False):
        side = polygon([start, end, between(eye, end, 6), between(eye, start, 6)])
        c.fill(side, c.shade(wall, gloom))
        strokes(c, side, c.shade(wall, gloom), angle=90, length=60, width=6, opacity=0.1)
    skirting = [between(eye, corners[0], 6), corners[0], corners[3], between(eye, corners[3], 6)]
    c.line(polyline(skirting), c.shade(ground), 6)


@contextmanager
def window(
    c: Canvas, box: Box, frame: Colour = 0.15, *, arched: bool = False, bars: bool = True
) -> Iterator[None]:
    """Paint the view inside the `with`; the frame is put over it."""
    x, y, width, height = box
    opening = arch(*box) if arched else rect(*box)
    with c.clip(opening):
        yield
    if bars:
        c.line(f"M{x + width / 2} {y}v{height}M{x} {y + height * 0.42}h{width}", frame, 3.5)
    c.line(opening, frame, 8)
    c.line(opening, c.tint(frame), 1.2, 0.7)
    c.fill(rect(x - 11, y + height, width + 22, 9, 2), (c.tint(frame), c.shade(frame)))


def curtain(
    c: Canvas, x: float, y: float, width: float, height: float, colour: Colour, flip: bool = False
) -> None:
    """Hangs from x, y, reaches `width` to the right (left if flipped) and is tied back."""
    with c.at(x, y, flip=flip):
        for fold in range(6, 0, -1):
            w, tie = width * fold / 6, height * 0.62
            drape = f"M0 0H{w}Q{w} {tie * 0.7} {w * 0.35} {tie}"
            drape += f"Q{w * 0.6} {height * 0.8} {w * 0.55} {height}H0z"
            c.fill(drape, (c.shade(colour, 0.7), c.shade(colour), c.tint(colour, 0.1)), angle=0)
        c.line(f"M0 {tie - 3}L{width * 0.36} {tie + 1}", 0.85, 3)


@dataclass(frozen=True)
class Furniture:
    """Pieces of one wood that recede to one eye. Each stands on x, y, the middle of its front."""

    c: Canvas
    wood: Colour = 0.3
    eye: Point = EYE

    def block(self, front: Box, depth: float = 0.15, colour: Colour | None = None) -> None:
        """A cuboid that reaches `depth` of the way to the eye: a chest, a step, a shelf."""
        c, (x, y, width, height) = self.c, front
        hue = self.wood if colour is None else colour
        near = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        visible = (
            self.eye[1] < y,
            self.eye[0] > x + width,
            self.eye[1] > y + height,
            self.eye[0] < x,
        )
        faces = (c.tint(hue, 0.3), c.shade(hue, 0.4), c.shade(hue, 0.5), c.shade(hue, 0.25))
        for i, start in enumerate(near):
            if visible[i]:
                end = near[(i + 1) % 4]
                far = [between(corner, self.eye, depth) for corner in (end, start)]
                c.fill(polygon([start, end, *far]), faces[i])
        c.fill(rect(*front), (hue, c.shade(hue, 0.2)))

    def table(self, x: float, y: float, width: float, height: float, depth: float = 0.2) -> None:
        self.c.shadow(x, y - 6, width * 0.75)
        for back in (depth * 0.9, 0):
            for side in (-0.43, 0.43):
                leg = [
                    between((x + side * width, level), self.eye, back)
                    for level in (y - height + 8, y)
                ]
                self.c.line(polyline(leg), self.c.shade(self.wood, 0.2 + back), width * 0.05)
        self.block((x - width / 2, y - height, width, height * 0.12), depth)

    def chair(self, x: float, y: float, height: float, flip: bool = False) -> None:
        """Seen from the side, facing right. The seat is 0.45 of the height above the floor."""
        c = self.c
        c.shadow(x, y, height * 0.4)
        with c.at(x, y, height / 100, flip=flip):
            c.line("M-8-6L-7-48L-12-102M26-6L24-48", c.shade(self.wood), 4)
            c.line("M-22 0L-19-44L-25-98M18 0L16-44M-20-20H17", self.wood, 4.5)
            c.line("M-25-95l13-4M-23-80l13-4M-21-65l13-4", self.wood, 5)
            c.fill("M-22-41v-5l13-5h37v4l-8 6z", c.tint(self.wood, 0.25))

    def bed(self, x: float, y: float, length: float, quilt: Colour) -> None:
        """Seen from the side, head to the left. The quilt is 0.3 of the length above the floor."""
        c = self.c
        c.shadow(x, y, length * 0.65)
        with c.at(x, y, length / 100):
            c.fill(rect(-49, -25, 98, 15, 3), (0.95, 0.7))
            c.fill("M-47-25q-3-14 10-12q16 1 15 12z", (1, 0.75))
            c.fill("M-26-29Q0-37 20-31T48-27V-7Q10-3-28-7z", (c.tint(quilt, 0.2), c.shade(quilt)))
            c.line("M-10-31V-7M8-32V-6M26-29V-6M-26-18H47", c.tint(quilt), 0.6, dash="1.5 1.5")
            c.line("M-50 0V-50M50 0V-36", self.wood, 4)
            c.fill(oval(-50, -53, 3.5) + oval(50, -39, 3.5), c.tint(self.wood, 0.2))

    def books(self, x: float, y: float, width: float, height: float = 34) -> None:
        """A shelf of books."""
        c, left = self.c, x - width / 2
        dice = c.random("books", x, y)
        self.block((left - 4, y, width + 8, 5), 0.06)
        while left < x + width / 2 - height * 0.2:
            thick, tall = height * dice.uniform(0.14, 0.28), height * dice.uniform(0.65, 1)
            hue = c.mix(dice.uniform(0.15, 0.8), c.accent, dice.choice((0, 0.2, 0.7)))
            c.fill(rect(left, y - tall, thick - 0.6, tall, 1), (hue, c.shade(hue)), angle=0)
            c.line(f"M{left + 1} {y - tall * 0.8}h{thick - 3}", 0.9, 1, 0.6)
            left += thick
