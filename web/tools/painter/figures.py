"""People: describe a `Person`, then draw them in a pose with `figure`."""

from contextlib import nullcontext
from dataclasses import dataclass
from random import Random
from typing import Literal

from web.tools.painter import poses
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.geometry import Box, Point, between, curve, oval, polyline, ribbon
from web.tools.painter.poses import Pose

SKINS = PALE, TAN, BROWN, DARK = "#f3cfb0", "#dba477", "#a86c45", "#70452e"

# Heads are drawn round the origin with a radius of 10, facing right.
# The crop runs clockwise like an oval or a ribbon, or these would cut a hole in it.
CROP = "M9-5Q0-5-2 0Q-6 1-6 7L-10 4Q-14-9-3-11.5Q7-13 9-5z"
HAIR = {
    "short": CROP,
    "bun": CROP + oval(-10, -10, 5),
    "long": "M9-5Q7-13-3-11.5Q-13-10-13 3Q-13 15-20 23Q-4 25-3 10Q-4-3 9-5z",
    "braid": CROP + ribbon("-9,0 -15,9 -22,13 -28,20", 6, 5, 1),
    "curls": "".join(
        oval(x, y, 5.2) for x, y in ((5, -10), (-2, -12), (-8, -9), (-11, -2), (-8, 4), (-4, -4))
    ),
    "bald": "M-10-3Q-5-3-4 2L-6 7Q-11 4-10-3z",
}
HATS = {
    "top": "M-14-5Q0-10 14-7L8-10L9-27H-10L-8-9z",
    "brim": "M-21-2Q-12-8-9-9Q-8-19 1-18Q8-18 9-10L21-7Q0-3-21-2z",
    "cap": "M-11-2Q-13-14 0-14Q8-13 9-8L18-5z",
    "wool": "M-11-1Q-13-15-2-16Q9-15 10-5z" + oval(-4, -18, 3.5),
    "pointed": "M-13-2Q-9-20-17-34Q2-24 12-6z",
    "crown": "M-9-7L-12-21L-5-15L-1-24L3-15L10-21L8-8z",
    "hood": "M10-6Q4-16-6-13L-18-10Q-13-2-13 6Q-10 14 2 12Q-6-2 10-6z",
}
FACES = {
    "calm": "M2.5-.5q2 1.8 4 0M5.5 5.8h2",
    "happy": "M2.5 0q2-2.2 4 0M3.5 4.8q2 2.4 4.5 .6",
    "sad": "M2.5 .3q2 1.4 4-.3M2-2.2l4-1.8M4.5 6.8q1.5-1.5 3.3-.6",
    "angry": "M2-4l5 2M4.5-.2v.8M4.5 6.5q1.5-1.2 3.3-.4",
    "amazed": "M4.8-1.2v1.4M2.8-4q2-1.2 3.5 0" + oval(6, 6, 0.9, 1.2),
}
HEMS = {"shirt": (0.15, 8.0), "coat": (0.95, 12.0), "dress": (1.15, 17.0), "robe": (1.85, 17.0)}
"""How far each garment falls (1 is the knee), and half its width there."""


@dataclass(frozen=True)
class Person:
    colour: Colour
    wears: Literal["shirt", "coat", "dress", "robe"] = "coat"
    hair: Literal["short", "bun", "long", "braid", "curls", "bald"] = "short"
    hat: Literal["top", "brim", "cap", "wool", "pointed", "crown", "hood"] | None = None
    age: Literal["child", "adult", "old"] = "adult"
    mood: Literal["calm", "happy", "sad", "angry", "amazed"] = "calm"
    skin: str = TAN
    hair_colour: Colour | None = None
    hat_colour: Colour = 0.1
    trousers: Colour = 0.1
    scarf: Colour | None = None
    beard: bool = False
    girth: float = 1


def figure(
    c: Canvas,
    person: Person,
    x: float,
    y: float,
    height: float,
    pose: Pose = poses.STAND,
    *,
    flip: bool = False,
) -> tuple[Point, Point]:
    """Returns where the near and the far hand are, to put things in them."""
    scale = height / 100
    shoulder = between(pose.neck, pose.hip, 0.13)
    with (
        c.form(height / 28, 0.4, 0.6) if height >= 70 else nullcontext(),
        c.at(x, y, scale, flip=flip),
    ):
        _arm(c, person, [shoulder, *pose.far_arm], c.shade(person.colour, 0.3))
        _leg(c, [pose.hip, *pose.far_leg], c.shade(person.trousers, 0.3))
        _leg(c, [pose.hip, *pose.near_leg], person.trousers)
        _garment(c, person, pose)
        with c.at(*pose.neck, 1.08 if person.age == "child" else 0.82, pose.nod), c.at(1, -11):
            head(c, person)
        if person.scarf is not None:
            with c.at(*pose.neck):
                c.line("M-4 0Q0 3 4.5 1", person.scarf, 4)
                c.fill(ribbon("-3,1 -12,4 -20,1 -30,5", 3, 5, 3), person.scarf)
        _arm(c, person, [shoulder, *pose.near_arm], c.tint(person.colour, 0.1))
    across = -scale if flip else scale
    near, far = pose.near_arm[1], pose.far_arm[1]
    return (x + near[0] * across, y + near[1] * scale), (x + far[0] * across, y + far[1] * scale)


def head(c: Canvas, person: Person) -> None:
    """A head of radius 10 round the origin; place it with `Canvas.at`."""
    skin = c.mix(person.skin, 0.7, 0.15)
    hair = person.hair_colour
    if hair is None:
        hair = "#e9e4dc" if person.age == "old" else c.shade("#4a2a1c", 0.5)
    c.line("M-1 6v6", c.shade(skin, 0.2), 6)
    c.fill("M-10 0C-10-13 9-13 9.3-2L12 2.5L9.3 3.8Q9 11 1 10.5Q-10 9-10 0z", skin)
    c.dot(2, 3.8, 2.5, "#e0584a", 0.3)
    if person.beard:
        c.fill("M-4 1Q0 7 9.5 4.5Q13 14 6 23Q-5 16-4 1z", hair)
    c.line(FACES[person.mood], c.shade(skin, 0.85), 0.9)
    c.fill(HAIR[person.hair], hair)
    if person.hat:
        c.fill(HATS[person.hat], (c.tint(person.hat_colour, 0.15), person.hat_colour))


def _arm(c: Canvas, person: Person, joints: list[Point], sleeve: Colour) -> None:
    shoulder, elbow, hand = joints
    c.dot(*hand, 2.7, c.mix(person.skin, 0.7, 0.15))
    c.dot(*shoulder, 3.7, sleeve)
    c.fill(ribbon([shoulder, elbow, between(elbow, hand, 0.88)], 7.4, 6, 4.8), sleeve)


def _leg(c: Canvas, joints: list[Point], colour: Colour) -> None:
    hip, knee, (x, y) = joints
    c.fill(ribbon([hip, knee, (x, y - 2)], 10.5, 6.8, 4.2), colour)
    c.fill(f"M{x - 3} {y - 4}h5q6 1.5 6 4.5h-11z", c.shade(colour, 0.6))


def _garment(c: Canvas, person: Person, pose: Pose) -> None:
    fall, flare = HEMS[person.wears]
    ends = sorted(
        between(pose.hip, knee, fall) if fall <= 1 else between(knee, foot, fall - 1)
        for knee, foot in (pose.near_leg, pose.far_leg)
    )
    (hip_x, hip_y), (neck_x, neck_y), waist = pose.hip, pose.neck, 8 * person.girth
    back = min(ends[0][0] - flare * 0.75, hip_x - waist), max(ends[0][1], hip_y) + 3
    front = max(ends[1][0] + flare * 0.55, hip_x + waist), max(ends[1][1], hip_y) + 3
    mid_x, mid_y = between(pose.hip, pose.neck, 0.3)
    outline = [(neck_x - 6, neck_y + 2), (neck_x + 5, neck_y + 2), (mid_x + waist, mid_y)]
    outline = [back, (mid_x - waist, mid_y), *outline, front]
    c.line(polyline([between(pose.neck, pose.hip, 0.2), pose.hip]), person.colour, 13)
    c.fill(curve(outline), (person.colour, c.shade(person.colour, 0.2)))
    for share in (0.25, 0.5, 0.75):
        fold = [(mid_x + (share - 0.5) * waist, mid_y + 4), between(back, front, share)]
        c.line(polyline(fold), c.shade(person.colour), 0.7, 0.5)
    c.line(polyline([back, front]), c.tint(person.colour, 0.5), 1.2, 0.7)


def stranger(c: Canvas, dice: Random) -> Person:
    """A passer-by in the card's colours."""
    return Person(
        c.mix(dice.uniform(0.15, 0.85), c.accent, dice.choice((0, 0, 0.3, 0.8))),
        dice.choice(("shirt", "coat", "coat", "dress")),
        dice.choice(("short", "bun", "long", "braid", "curls", "bald")),
        dice.choice((None, None, None, "top", "brim", "cap", "wool")),
        dice.choice(("child", "adult", "adult", "adult", "old")),
        skin=dice.choice(SKINS),
        girth=dice.uniform(0.9, 1.4),
    )


def crowd(
    c: Canvas,
    count: int,
    box: Box,
    height: float,
    stances: tuple[Pose, ...] = (poses.STAND, poses.WALK, poses.GAZE),
    facing: float | None = None,
) -> None:
    """Strangers with their feet in `box`, smaller at the back, turned to the x of `facing`."""
    for x, y, dice in c.scatter(count, box):
        person = stranger(c, dice)
        size = height * (0.7 + 0.3 * (y - box[1]) / box[3]) * (0.68 if person.age == "child" else 1)
        flip = dice.random() < 0.5 if facing is None else x > facing
        c.shadow(x, y, size * 0.25, 0.35)
        figure(c, person, x, y, size, dice.choice(stances), flip=flip)
