"""Streets, traffic and tall buildings."""

from dataclasses import replace
from math import dist

from web.tools.painter import poses
from web.tools.painter.brush import strokes
from web.tools.painter.buildings import LAMPLIGHT, house, skyline, smoke, town
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, Person, figure, head, stranger
from web.tools.painter.geometry import along, oval, polar, rect, ribbon
from web.tools.painter.interiors import Furniture, floor
from web.tools.painter.land import hill
from web.tools.painter.palettes import (
    DAWN,
    DAY,
    DUSK,
    GOLD,
    INK,
    MINT,
    MOSS,
    NIGHT,
    RED,
    ROSE,
    SEPIA,
    SNOW,
    STORM,
    TEAL,
    WINE,
)
from web.tools.painter.plants import flower, leaf, meadow, tree
from web.tools.painter.props import bird, birds, butterfly, cat, fish, lantern, rope, umbrella
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, rain, sky, sparkle, stars

PAINTS = ("#e2523a", "#f4c163", "#4fb3a5", "#fff5e0", "#5a8fd6", "#ea8fa8")


def car(c: Canvas, x: float, y: float, length: float, colour: Colour, turn: float = 0) -> None:
    with c.at(x, y, length / 40, turn):
        c.fill("M-20-4v-8q1-3 6-3q3-10 12-10q10 0 13 10q9 1 9 6v5z", (c.tint(colour, 0.2), colour))
        c.fill("M-10-15q2-7 7-7v7zM-1-22q6 0 9 7h-9z", 0.15)
        for wheel in (-11, 11):
            c.dot(wheel, -4, 4.5, 0.02)
            c.dot(wheel, -4, 1.8, 0.9)
        c.dot(19, -10, 1.8, LAMPLIGHT)


@scene(
    "settled-jam",
    MINT,
    tags="cars traffic tower barrier washing tree guard stuck patience neighbours home wobble "
    "waiting",
)
def settled_jam(c: Canvas) -> None:
    sky(c, 0.15, 0.45, 0.8, GOLD(0.8), bottom=520)
    cloud(c, 340, 130, 170)
    skyline(c, 525, 150, 0.58, 0.1)
    c.fill(rect(-10, 520, 420, 90), (0.3, 0.08))
    c.line("M-10 588H410", 0.9, 4, 0.8, "30 26")
    c.shadow(130, 562, 140)
    tree(c, 105, 192, 150, MOSS(0.55))
    c.solid(rect(188, 160, 15, 42) + rect(185, 155, 21, 8), RED(0.45), 3)
    smoke(c, 196, 154, 90)
    flats = (
        (130, 560, 225, 0, 0),
        (150, 434, 190, -6, 1),
        (132, 328, 160, 7, 4),
        (142, 244, 145, 3, 5),
    )
    for i, (x, y, length, turn, paint) in enumerate(flats):
        with c.form(8):
            car(c, x, y, length, PAINTS[paint], turn)
        with c.at(x, y, length / 40, turn):
            panes = "M-10-15q2-7 7-7v7zM-1-22q6 0 9 7h-9z"
            c.fill(panes, LAMPLIGHT)
            with c.clip(panes), c.at(2.2, -17.6, 0.27):
                head(c, replace(stranger(c, c.random("tenant", i)), mood="happy" if i else "angry"))
            c.fill("M-10-15q2-7 7-7q-1 5-5 7z", c.accent)
            c.line("M-2-14v9M0-12h2", c.shade(PAINTS[paint]), 0.4)
            c.fill(rect(-11, -14, 8, 2.2), GOLD(0.3))
            for bloom in (-10, -7, -4):
                c.dot(bloom, -14.6, 1.2, 1)
    cat(c, 42, 476, 34)
    c.line("M385 560V215", 0.1, 5)
    for start, end in (((206, 288), (385, 225)), ((236, 368), (385, 335))):
        for i, (x1, y1) in enumerate(rope(c, start, end, 22, 0.05, 1.3)[3:19:4]):
            with c.at(x1, y1, 1, -8):
                washing = (
                    "M-9 0h18l8 9l-6 4l-2-3v20h-18v-20l-2 3l-6-4z"
                    if i % 2
                    else "M-9 0h18l3 32h-9l-3-20l-3 20h-9z"
                )
                c.solid(washing, PAINTS[(i * 3 + start[1]) % 6], 2)
    c.solid(rect(350, 482, 18, 80), 0.9, 3)
    c.line("M372 492H252", 1, 11)
    for stripe in range(258, 360, 28):
        c.fill(rect(stripe, 486.5, 14, 11), RED(0.5))
    c.line("M350 530L312 498M350 498l-24 12M350 498l-12 22M332 498q2 14 18 16", 1, 0.8)
    bird(c, 275, 486, 30, GOLD(0.7), flip=True)
    c.shadow(315, 578, 40)
    figure(
        c,
        Person(NIGHT(0.45), hat="cap", age="old", beard=True, skin=BROWN),
        322,
        578,
        120,
        poses.HUDDLE,
        flip=True,
    )


@scene(
    "bowing-towers",
    DAWN,
    tags="skyscrapers flower city pavement child windows curiosity respect small birth hope "
    "attention rare",
)
def bowing_towers(c: Canvas) -> None:
    sky(c, 0.35, 0.7, 1, bottom=500)
    skyline(c, 500, 130, 0.58, 0.15)
    birds(c, 6, (230, 15, 150, 50))
    floor(c, 495, 0.3, 0.36)
    for spine, width, hue in (
        ("70,500 50,250 85,85 170,80 195,175", 66, WINE(0.5)),
        ("350,505 370,300 345,165 285,165 255,255", 68, TEAL(0.38)),
        ("5,540 0,380 40,265 105,262 140,335", 72, NIGHT(0.28)),
        ("425,570 420,450 385,370 335,362 295,398", 62, GOLD(0.45)),
    ):
        c.solid(ribbon(spine, width * 1.15, width), (c.tint(hue, 0.1), c.shade(hue, 0.2)), 10)
        storeys = along(spine, 160)
        last = storeys[0][:2]
        for x, y, heading in storeys[:-22]:
            if dist(last, (x, y)) < 14:
                continue
            last = x, y
            with c.at(x, y, 1, heading):
                for side in (-19, -4, 11):
                    lit = c.random(x, side).random() < 0.6
                    c.fill(rect(-3, side, 6, 9), LAMPLIGHT if lit else c.shade(hue, 0.6))
        x, y, heading = storeys[-1]
        with c.at(x, y, 1, heading):
            c.fill(
                rect(-2, -width / 2 - 5, 8, width + 10, 2) + rect(4, -17, 11, 34), c.tint(hue, 0.3)
            )
            c.line("M14 0h20", c.shade(hue), 2.5)
            for side in (-14, 14):
                c.glow(-17, side, 26, LAMPLIGHT, 0.6)
                c.fill(rect(-28, side - 10, 22, 20, 4), LAMPLIGHT)
                c.dot(-12, side, 5.5, 0)
                c.fill(rect(-29, side - 11, 8, 22), c.shade(hue))
    c.glow(200, 490, 150, 1, 0.85)
    c.fill(oval(200, 556, 95, 22), 0.9, 0.6)
    c.line("M200 556l-24 5l-14-6l-20 8M200 556l20 9l22-3M200 556l12-9", 0.05, 2)
    c.line("M200 556q-10-40 2-78", MOSS(0.4), 5)
    leaf(c, 197, 535, 38, -35, MOSS(0.5))
    leaf(c, 196, 525, 32, -150, MOSS(0.5))
    c.solid("".join(oval(*polar(202, 468, 19, a), 14) for a in range(0, 360, 60)), c.accent, 4)
    c.dot(202, 468, 10, LAMPLIGHT)
    figure(
        c,
        Person(GOLD(0.75), age="child", hair="braid", skin=DARK, mood="happy"),
        128,
        570,
        84,
        poses.KNEEL,
    )
    figure(c, Person(0.1, hat="top", skin=PALE), 315, 590, 88, poses.RUN)
    c.fill(rect(290, 542, 22, 16, 2), GOLD(0.35))


@scene(
    "zebra-stairs",
    INK,
    tags="crossing stairs street cars girl policeman cloud zebra escape shortcut rules daydream "
    "ascent",
)
def zebra_stairs(c: Canvas) -> None:
    c.light = -50
    sky(c, DAY(0.35), 0.4, 0.5, bottom=420)
    c.glow(310, 70, 260, LAMPLIGHT, 0.95)
    skyline(c, 430, 250, 0.38, 0.1)
    skyline(c, 440, 140, 0.22, 0.2)
    c.fill(rect(-10, 430, 420, 180), (0.25, 0.05))
    rain(c, 90, (0, 170, 400, 400))
    x: float
    y: float
    for x, y, length, hue in (
        (300, 455, 70, 0.5),
        (375, 455, 70, 0.65),
        (15, 470, 80, 0.55),
        (5, 545, 120, GOLD(0.7)),
    ):
        c.shadow(x, y, length * 0.6)
        car(c, x, y, length, hue)
    cloud(c, 315, 135, 210, 1, ROSE(0.7))
    tree(c, 372, 108, 85, MOSS(0.6))
    with c.at(305, 105):
        zebra = rect(-22, -42, 50, 22, 10) + "M-22-32l-8-26l-14 6l-4-8l18-12l10 2l14 32z"
        c.line("M-16-24v24M-9-24l2 23M16-24v24M23-24l3 23M27-36l8 14M-26-70v-6", 0.1, 3.5)
        c.fill(zebra, "#ffffff")
        with c.clip(zebra):
            c.line(
                "M-34-52l18-12M-30-42l18-12M-24-30l14-14M-6-44l-3 26M3-44v26M12-44l2 26M21-44l4 26",
                0,
                3.5,
            )
    steps = along("215,590 190,480 120,370 130,265 205,190 262,140", 17)
    for i, (x, y, _) in reversed(list(enumerate(steps))):
        half, deep = 98 - i * 4.6, 17 - i * 0.75
        if i > 3:
            c.glow(x, y, half * 1.3, LAMPLIGHT, 0.25)
            c.fill(rect(x - half, y, half * 2, 5), GOLD(0.55))
        c.fill(f"M{x - half} {y}h{half * 2}l-7 {-deep}h{14 - half * 2}z", 1)
    x, y, _ = steps[7]
    hand, _ = figure(
        c,
        Person(c.accent, hair="curls", age="child", mood="happy", skin=BROWN, scarf=GOLD(0.7)),
        x - 20,
        y - 3,
        118,
        poses.WALK,
    )
    umbrella(c, hand[0], hand[1], 92, c.accent, 14)
    c.shadow(350, 580, 36)
    figure(
        c,
        Person(
            NIGHT(0.45),
            hat="cap",
            mood="angry",
            skin=PALE,
            girth=1.7,
            hat_colour=NIGHT(0.4),
            trousers=NIGHT(0.35),
        ),
        350,
        580,
        122,
        poses.REACH,
        flip=True,
    )
    c.line("M336 470l-9-3M322 460l-8-9M318 468l-11-2", 1, 2)


@scene(
    "signal-romance",
    DUSK,
    tags="trafficlight red green flower cars cat neighbours love waiting opposites forbidden stop "
    "signal",
)
def signal_romance(c: Canvas) -> None:
    sky(c, 0.1, 0.35, 0.7)
    stars(c, 40, (0, 0, 400, 200))
    skyline(c, 540, 190, 0.35)
    c.fill(rect(-10, 525, 420, 90), (0.25, 0.08))
    for row, y in enumerate((540, 566, 600)):
        for x in range(row * 13, 440, 46 + row * 14):
            car(c, x, y, 42 + row * 14, c.shade(c.random(x, y).choice(PAINTS), 0.35 - row * 0.12))
    c.solid(rect(128, 470, 34, 140), 0.08, 5)
    c.solid(rect(55, 40, 180, 450, 36), (INK(0.12), INK(0.02)), 10)
    for y, hue in ((122, "#ff4a38"), (265, "#ffb830"), (408, "#3fe08a")):
        c.glow(145, y, 150, hue, 0.5)
        c.dot(145, y, 60, (c.shade(hue, 0.35), hue))
        c.glow(145, y, 60, hue, 0.6)
        c.line(oval(145, y, 61), hue, 4)
        c.line(f"M76 {y - 18}a72 66 0 0 1 138 0", 0, 7)
    Furniture(c, RED(0.15)).chair(135, 168, 72)
    lantern(c, 145, 350, 24)
    Furniture(c, TEAL(0.1)).bed(145, 448, 76, 1)
    c.fill(rect(104, 300, 82, 6, 3), GOLD(0.2))
    cat(c, 135, 301, 66, GOLD(0.08))
    c.fill("M160 286h20q0 15-10 15t-10-15", 1)
    smoke(c, 170, 284, 36)
    c.line("M150 179H292M236 210l40-30", INK(0.55), 7)
    c.line("M160 467H300M228 484l44-16", INK(0.55), 7)
    red, green = "#ff5a45", "#5af0a0"
    c.glow(235, 125, 90, red, 0.5)
    (grip_x, grip_y), _ = figure(
        c,
        Person(
            red,
            "shirt",
            hat="brim",
            mood="happy",
            skin=red,
            hat_colour=red,
            hair_colour=red,
            trousers=red,
            girth=1.3,
        ),
        238,
        175,
        160,
        poses.KNEEL,
    )
    c.line(f"M{grip_x - 6} {grip_y + 4}l62-40", GOLD(0.8), 3)
    c.line(f"M{grip_x + 56} {grip_y - 36}Q345 180 322 255", 1, 1.2)
    with c.at(312, 300, 1, 14):
        flower(c, 0, 0, 56, 1, MOSS(0.7))
    c.glow(322, 252, 36, 1, 0.6)
    c.solid("".join(oval(*polar(322, 252, 12, a), 9) for a in range(0, 360, 60)), 1, 2)
    c.dot(322, 252, 7, GOLD(0.6))
    c.glow(262, 390, 100, green, 0.4)
    figure(
        c,
        Person(
            green, "dress", "braid", mood="happy", skin=green, hair_colour=TEAL(0.5), trousers=green
        ),
        262,
        463,
        155,
        poses.REACH,
    )
    bird(c, 110, 41, 42, 0.9, flip=True)


@scene(
    "sardine-line",
    DAY,
    tags="tin tram commuters fish rails key crowd cramped routine together outsider travel joke",
)
def sardine_line(c: Canvas) -> None:
    sky(c, 0.3, 0.6, 0.95, bottom=520)
    cloud(c, 310, 95, 200)
    c.fill(rect(-10, 440, 420, 170), 0.55)
    town(c, 14, (0, 440, 400, 70), 58, 0.75, 0.5)
    hill(c, "-10,470 200,515 410,560", 0.3, 0.1)
    c.line("M-10 478L410 570M-10 494L410 586", 0.8, 3)
    c.line("M-10 30L410 120", 0.05, 2)
    with c.at(140, 505, 1, 12):
        c.line("M0-350l-40-42l36-44m-22 0h44", 0.05, 4)
        sparkle(c, -4, -436, 12, LAMPLIGHT)
        for x in (-70, 70):
            c.dot(x, -18, 25, 0.03)
            c.dot(x, -18, 12, c.accent)
        c.solid(rect(-128, -355, 256, 330, 50), (GOLD(0.85), GOLD(0.6)), 8)
        inside = rect(-114, -341, 228, 302, 40)
        c.fill(inside, (GOLD(0.3), GOLD(0.08)))
        with c.clip(inside):
            for row in range(4):
                for seat in range(6):
                    dice = c.random("seat", row, seat)
                    person = replace(
                        stranger(c, dice),
                        colour=dice.choice(PAINTS),
                        age="adult",
                        mood=dice.choice(("calm", "sad", "angry", "calm", "amazed")),
                    )
                    x, y = -100 + seat * 38 + row % 2 * 12, -258 + row * 58
                    c.fill(
                        rect(x - 21, y + 14, 42, 90, 17),
                        (person.colour, c.shade(person.colour, 0.7)),
                    )
                    with c.at(x, y, 1.6, dice.uniform(-15, 15), dice.random() < 0.4):
                        head(c, person)
        c.solid("M-128-290v-15q0-50 50-50H78q50 0 50 50v15z", c.accent, 5)
        fish(c, 0, -333, 64, 1)
        c.solid(rect(-134, -312, 268, 32, 14), (1, SNOW(0.4)), 4)
        c.line("M134-296h24" + oval(172, -296, 14, 26), SNOW(0.2), 7)
        c.line(inside, 1, 1.5, 0.6)
    c.line("M382 590V360", 0.05, 4)
    c.solid(oval(382, 350, 19), GOLD(0.75), 3)
    c.line(oval(382, 350, 11), MOSS(0.4), 4)
    c.shadow(335, 590, 45)
    with c.form(5):
        fish(c, 335, 514, 145, TEAL(0.6), turn=-90)
    c.fill("M314 452h42v-5h-9v-26h-24v26h-9z", 0.03)
    c.fill("M324 484l-8 26l6 8l7-8z", c.accent)
    c.solid(rect(285, 528, 38, 28, 3), GOLD(0.4), 3)
    c.line("M297 528v-7h14v7M322 508l-16 13", 0.05, 3)


@scene(
    "rubber-stamp",
    SEPIA,
    tags="stamp houses meadow clerk ink flowers escape order bureaucracy copy different threat "
    "hurry",
)
def rubber_stamp(c: Canvas) -> None:
    c.light = -50
    sky(c, STORM(0.3), 0.7, 0.95, bottom=360)
    c.glow(390, 300, 220, LAMPLIGHT)
    hill(c, "-10,335 200,330 410,320", MOSS(0.7), MOSS(0.3))
    c.fill("M-10 335L250 329L130 610H-10z", (INK(0.7), INK(0.4)))
    for y, size in ((345, 16), (372, 23), (412, 31), (472, 42), (560, 56)):
        for column in range(12):
            with c.at(215 - (y - 345) * 0.52 - column * size * 1.25, y, size / 40):
                c.fill("M-20 0v-28l20-18l20 18v28z", INK(0.25))
                c.fill(rect(-13, -25, 9, 9) + rect(4, -25, 9, 9) + rect(-4, -12, 8, 12), INK(0.7))
    meadow(c, 44, (215, 400, 190, 200), (1, c.accent, GOLD(0.7)), 22, MOSS(0.25))
    c.shadow(225, 490, 110, 0.7)
    with c.at(170, 270, 1, -16):
        c.fill("M-122 0H122L104 66H-104z", INK(0.08))
        c.line("M-44 56V32L0 12L44 32V56zM-10 56V42h20v14M-30 36h10M20 36h10", INK(0.75), 4)
        handle = "M-42-52Q-12-80-22-130C-85-165-58-238 0-238S85-165 22-130Q12-80 42-52z"
        c.solid(handle, (RED(0.6), RED(0.35)), 14)
        c.line("M18-218q24 10 22 38", 1, 6, 0.7)
        c.solid(rect(-130, -54, 260, 58, 8), GOLD(0.58), 8)
        strokes(c, rect(-130, -54, 260, 58), GOLD(0.5), (-150, -54, 280, 58), count=60, length=50)
        figure(c, Person(INK(0.2), hat="top", mood="angry", skin=PALE), 92, -54, 86, poses.POINT)
    c.fill("M120 358q-8 16 0 17q8-1 0-17M262 322q-8 16 0 17q8-1 0-17", 0)
    c.shadow(295, 566, 60)
    with c.at(292, 500, 1, 14):
        c.line("M-14 0l-14 30l-26-6M14 0l26 20l-4 34", 0.02, 6)
        c.line("M-54 24l-4 14M36 56h14", c.accent, 10)
        with c.form(4):
            house(c, 0, 4, 92, 2, "#ffd95a", TEAL(0.5))
        smoke(c, 18, -132, 50)
    cat(c, 372, 590, 36, 1)
    butterfly(c, 365, 380, 24, ROSE(0.5), 20)
