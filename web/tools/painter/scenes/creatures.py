"""Small and strange lives, in the jungle and under water."""

from dataclasses import replace
from math import hypot, sin

from web.tools.painter import poses
from web.tools.painter.brush import speckle, strokes
from web.tools.painter.buildings import LAMPLIGHT, town
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, Person, figure, head, stranger
from web.tools.painter.geometry import (
    CARD,
    Box,
    along,
    between,
    blob,
    curve,
    oval,
    points,
    polar,
    polyline,
    rect,
    ribbon,
    star,
)
from web.tools.painter.land import hill, mountains
from web.tools.painter.motifs import motif
from web.tools.painter.palettes import (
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
    TEAL,
    VIOLET,
    WINE,
)
from web.tools.painter.plants import (
    branches,
    flower,
    foliage,
    frond,
    grass,
    leaf,
    meadow,
    tree,
    trunks,
)
from web.tools.painter.props import bird, boat, butterfly, fish
from web.tools.painter.scene import scene
from web.tools.painter.skies import rays, sky, sparkle, sun


def _bubbles(c: Canvas, count: int, box: Box) -> None:
    for x, y, dice in c.scatter(count, box):
        radius = dice.uniform(1.5, 5)
        c.line(oval(x, y, radius), 0.9, 0.8, 0.6)
        c.dot(x - radius / 3, y - radius / 3, radius / 4, 1)


def _weed(c: Canvas, count: int, box: Box, height: float, colour: Colour) -> None:
    for x, y, dice in c.scatter(count, box):
        rise = height * dice.uniform(0.5, 1)
        stem = [(x + dice.uniform(-11, 11), y - rise * i / 4) for i in range(5)]
        c.fill(ribbon(stem, 5, 12, 8, 0), c.tint(colour, dice.uniform(0, 0.12)))


@scene(
    "deep-reading",
    NIGHT,
    tags="anglerfish diver book lamp teeth treasure deep story danger friendship curiosity dark "
    "suspense",
)
def deep_reading(c: Canvas) -> None:
    c.light = 150
    sky(c, 0.28, 0.1, 0.03)
    _weed(c, 14, (0, 560, 400, 10), 280, 0.14)
    speckle(c, 120, CARD, 0.7, 1.2, 0.5)
    c.glow(96, 350, 240, TEAL(0.65), 0.7)
    body = blob("168,250 226,160 330,130 430,190 450,340 370,452 250,462 176,410 196,330")
    for i in range(6):
        c.fill(
            ribbon(
                [(280 + i * 24, 170), (290 + i * 28, 115 + i * 3), (312 + i * 30, 80 + i * 10)],
                30,
                12,
                0,
            ),
            WINE(0.35),
        )
    with c.form(22, 0.7):
        c.fill(ribbon("250,160 210,84 130,86 92,190 92,290", 13, 6, 3), WINE(0.55))
        c.fill(body, (WINE(0.62), WINE(0.3)), angle=0)
    with c.clip(body):
        for x, y, dice in c.scatter(90, (230, 130, 180, 330)):
            c.dot(x, y, dice.uniform(1, 5), WINE(0.75), 0.3)
    c.fill("M168 272Q250 310 338 290Q310 400 172 392Q192 330 168 272z", WINE(0.02))
    for i, (x, y, _) in enumerate(along("178,278 250,297 322,295", 7)):
        c.fill(
            f"M{x - 7} {y}q0 20 5 {42 - i * 3 - i % 2 * 12}q4-20 10 {i * 3 + i % 2 * 12 - 42}z",
            0.95,
        )
    for i, (x, y, _) in enumerate(along("176,392 246,382 304,348", 6)):
        c.fill(f"M{x - 7} {y}l1 {i * 5 - 54}l14 {52 - i * 5}z", 1)
    c.line("M166 270Q250 310 340 288Q310 400 168 394", WINE(0.72), 8)
    c.solid(oval(254, 228, 32), 1, 5)
    c.dot(244, 238, 17, 0)
    c.dot(237, 242, 5, LAMPLIGHT)
    c.line("M222 190q24-16 52 0", WINE(0.15), 5)
    c.fill("M268 256q-11 20 0 22q11-2 0-22", DAY(0.7))
    for i in range(5):
        leaf(c, 345, 370, 70, 5 + i * 16, (WINE(0.65), WINE(0.35)))
    hill(c, "-10,530 100,520 260,560 410,545", TEAL(0.35), 0.02)
    c.fill("M92 305L10 540H190z", (c.clear(LAMPLIGHT, 0.6), c.clear(LAMPLIGHT)))
    c.glow(92, 302, 100, LAMPLIGHT)
    sun(c, 92, 302, 15)
    c.solid(rect(26, 490, 76, 48, 8), GOLD(0.3), 5)
    c.line("M40 492v44M88 492v44M28 508h72", GOLD(0.75), 3)
    speckle(c, 30, (20, 536, 110, 14), GOLD(0.8), 3.4, 1)
    c.line("M58 424Q10 380 26 260T20-10", 0.6, 2)
    figure(c, Person(GOLD(0.68), "shirt", trousers=GOLD(0.5), age="child"), 70, 490, 120, poses.SIT)
    c.solid(oval(72, 428, 23), GOLD(0.55), 4)
    c.dot(77, 428, 15, TEAL(0.75))
    with c.at(76, 429, 1.1, 12):
        head(c, Person(0, skin=BROWN, mood="happy"))
    c.fill("M84 458l22 10l26-16l-2 24l-24 10l-20-8z", c.accent)
    c.fill("M86 453q14 0 20 11q8-15 24-17l-3 22l-21 11l-19-8z", 1)
    for x, y in points("160,478 186,500 152,512"):
        fish(c, x, y, 30, TEAL(0.7), flip=True)
    _bubbles(c, 14, (35, 250, 30, 150))
    branches(c, 350, 610, 130, ROSE(0.4), forks=4)


@scene(
    "wreck-mender",
    TEAL,
    tags="octopus ship wreck needle thread spectacles sea fish repair guilt care busy healing",
)
def wreck_mender(c: Canvas) -> None:
    sky(c, 0.75, 0.45, 0.2)
    rays(c, 60, -60, 70, 24)
    for x, y, _ in c.scatter(22, (10, 40, 130, 90)):
        fish(c, x, y, 14, 0.4, turn=-15)
    _weed(c, 18, (0, 540, 400, 10), 200, 0.28)
    hill(c, "-10,530 160,545 410,520", SEPIA(0.6), 0.2)
    skin = "#e8593c"
    arms = (
        "230,215 150,240 90,220 84,170",
        "240,230 170,290 90,320 46,380 66,420",
        "300,225 366,250 380,190 356,160",
        "290,235 350,310 368,390 346,430",
        "270,240 284,320 268,370 290,392",
    )
    for arm in arms:
        c.solid(ribbon(arm, 40, 26, 16, 5), c.shade(skin, 0.12), 5)
        for i, (x, y, heading) in enumerate(along(arm, 15)[3:]):
            c.dot(*polar(x, y, 8 - i * 0.6, heading + 90), 4 - i * 0.22, ROSE(0.85))
    c.shadow(200, 545, 170)
    for turn, hull, mast in (
        (7, "M-165-70H-110V-48H-8l8 16l-12 14l12 16l-10 16l8 28H-110Q-160 10-165-70z", -78),
        (-7, "M8-48H120L170-70Q150 30 90 42H12L4 14l10-16L4-18l10-14z", 62),
    ):
        with c.at(200, 496, 1, turn):
            c.line(f"M{mast} -48v-104m-34 16h68", SEPIA(0.2), 5)
            c.solid(f"M{mast - 32} -134h64q12 32 0 66l-14-8l-10 9l-14-9l-26 8q10-32 0-66", 0.97, 5)
            c.fill(rect(mast - 6, -116, 20, 20), DAY(0.4))
            c.line(rect(mast - 6, -116, 20, 20), 0, 1, 1, "2 3")
            c.solid(hull, (GOLD(0.4), GOLD(0.12)), 8)
            with c.clip(hull):
                c.line("".join(f"M-170 {y}h340" for y in range(-44, 44, 13)), GOLD(0.05), 1, 0.6)
            for dx in (-26, 2, 30):
                c.dot(mast + dx, -20, 7, GOLD(0.7))
                c.dot(mast + dx, -20, 4.5, LAMPLIGHT if dx == 2 else 0.05)
    c.line("".join(f"M182 {y}l36 11m0-11l-36 11" for y in range(456, 530, 17)), 1, 2.6)
    c.line("M200 456C230 380 120 380 110 300S20 250 52 202", 1, 2)
    with c.form(16):
        c.fill(ribbon("250,220 224,290 186,330 196,372", 44, 24, 5), skin)
        c.fill(blob("214,226 208,170 206,100 262,46 332,62 350,130 316,186 312,232 264,250"), skin)
    for x, y, dice in c.scatter(26, (232, 70, 92, 80)):
        c.dot(x, y, dice.uniform(2, 6), ROSE(0.75), 0.45)
    for x in (234, 284):
        c.dot(x, 196, 18, 1)
        c.dot(x - 4, 203, 7, 0)
        c.fill(f"M{x - 18} 194a18 18 0 0 1 36 0z", c.shade(skin, 0.2))
        c.line(oval(x, 202, 21), GOLD(0.8), 2.5)
    c.line("M255 200h8M250 234q8-5 16 0", 0.05, 2)
    c.fill(ribbon("50,206 134,128", 8, 6, 0), 1)
    c.line("M55 201l7-6", 0.2, 2)
    sparkle(c, 128, 134, 9)
    c.fill(rect(340, 126, 28, 34), 1)
    c.line("M336 126h36M336 160h36", GOLD(0.35), 5)
    figure(
        c,
        Person(NIGHT(0.3), hat="cap", hat_colour=1, beard=True, age="old", skin=PALE),
        352,
        578,
        64,
        poses.POINT,
        flip=True,
    )
    c.fill(star(70, 570, 16), skin)
    _bubbles(c, 22, (150, 20, 50, 190))
    _weed(c, 5, (0, 610, 40, 4), 150, 0.04)


@scene(
    "snail-river",
    GOLD,
    tags="snail river desert boats village shell hare slow patience legacy life journey gift",
)
def snail_river(c: Canvas) -> None:
    sky(c, ROSE(0.5), 0.8, 0.95, bottom=150)
    sun(c, 325, 70, 22)
    mountains(c, "50,85 130,100 380,105", ROSE(0.5), 0.8, 150)
    hill(c, "-10,140 200,130 410,146", 0.8, 0.6)
    hill(c, "-10,300 200,230 410,190", 0.72, 0.5)
    hill(c, "-10,440 200,400 410,350", 0.76, 0.42)
    course = "170,134 110,152 200,186 170,225 62,280 44,380 70,480 170,530"
    c.fill(ribbon(course, 14, 60, 120, 130, 60), MOSS(0.58))
    c.fill(ribbon(course, 4, 24, 56, 70, 44), (DAY(0.7), DAY(0.35)))
    strokes(
        c,
        ribbon(course, 4, 24, 56, 70, 44),
        DAY(0.9),
        (0, 140, 220, 400),
        count=320,
        length=12,
        width=1.2,
        opacity=0.6,
    )
    town(c, 7, (222, 178, 70, 36), 17, 0.95, RED(0.5))
    for x, y in points("86,150 140,196 86,238 30,262 130,292 108,330 4,330"):
        tree(c, x, y, y / 6, MOSS(0.45))
    boat(c, 160, 230, 26, RED(0.5), 1)
    boat(c, 48, 385, 56, RED(0.5), 1)
    fish(c, 58, 450, 24, 0.6, turn=-40)
    meadow(c, 18, (0, 500, 90, 70), (1, RED(0.55)), 22, MOSS(0.3))
    c.shadow(250, 552, 150)
    flesh = MINT(0.72)
    with c.form(10):
        c.line("M340 410Q328 370 322 346M358 410Q370 376 376 356", flesh, 7)
        c.fill(
            "M96 540Q200 490 300 488Q314 460 318 420Q340 382 374 410Q392 500 340 546"
            "Q220 562 96 540z",
            flesh,
        )
    speckle(c, 60, (200, 515, 150, 26), MINT(0.4), 2.2, 0.5)
    for x, y in points("321,342 377,352"):
        c.dot(x, y, 9, 1)
        c.dot(x + 2, y + 1, 4, 0)
    c.line("M346 440q14 12 28-2", 0.1, 2)
    c.glow(340, 436, 14, RED(0.6))
    with c.using(VIOLET):
        c.solid(oval(222, 420, 104, 102), (0.66, 0.36), 20)
        coil = [polar(222, 422, 102 * 0.988**i, 60 + i * 5) for i in range(230)]
        for outer, inner in zip(coil[:158:3], coil[72::3], strict=False):
            c.line(
                polyline([between(outer, inner, 0.14), between(outer, inner, 0.86)]),
                DUSK(0.75),
                3,
                0.55,
            )
        c.line(polyline(coil), 0.15, 3.5)
    hand, _ = figure(
        c, Person(1, "robe", hat="hood", hat_colour=c.accent, skin=DARK), 250, 322, 76, poses.SIT
    )
    c.line(f"M{hand[0]} {hand[1]}L372 266V300", 0.1, 1.4)
    foliage(c, 372, 306, 13, MOSS(0.6), 24)
    motif(c, "rabbit", 200, 568, 40, pull=0.4, flip=True)
    c.line("M365 245v-40m0 26q-12 0-12-16m12 8q11 0 11-13", MOSS(0.35), 6)


def _jungle(c: Canvas, leaves: tuple[Colour, ...], blooms: tuple[Colour, ...]) -> None:
    trunks(c, 620, 6, 15, 0.2)
    for x, y, dice in c.scatter(34, (-20, 40, 440, 600)):
        frond(c, x, y, dice.uniform(80, 150), dice.uniform(-170, -10), dice.choice(leaves))
    meadow(c, 12, (0, 560, 400, 60), blooms, 80)


@scene(
    "colour-thief",
    INK,
    tags="chameleon jungle colours butterfly tongue bird grey greed theft envy last vanity hunger",
)
def colour_thief(c: Canvas) -> None:
    sky(c, 0.42, 0.22, 0.08)
    _jungle(c, (0.22, 0.3, 0.42), (0.9, 0.7))
    c.glow(200, 300, 260, 0.7, 0.45)
    c.solid(ribbon("-10,440 130,408 280,372 410,376", 30, 22, 12), 0.62, 5)
    bands = ("#7a3fa8", "#2f63c8", "#16a0a8", "#4db848", "#f5d02c", "#f58a2a", "#e8456a")
    tail = [(96.0, 322.0), (62.0, 390.0)] + [
        polar(104, 490, 62 - i * 4.2, 195 - i * 45) for i in range(13)
    ]
    body = "M70 370Q56 240 160 222Q216 216 250 250L254 318Q190 376 104 366z"
    for x, y, heading in along("70,320 96,252 160,222 220,230", 16):
        leaf(c, x, y, 19, heading - 90, bands[5])
    with c.form(14, 0.45):
        c.fill(ribbon(tail, 44, 28, 17, 6), bands[::-1])
        c.fill(body, bands, angle=0)
        with c.clip(body):
            for i in range(9):
                c.fill(
                    ribbon([(70 + i * 20, 210), (84 + i * 20, 290), (74 + i * 20, 380)], 12, 8, 0),
                    bands[(i + 3) % 7],
                    0.8,
                )
            speckle(c, 240, (60, 220, 200, 160), 1, 2, 0.5)
    with c.form(4):
        c.line("M122 340L150 372L130 402m-10 10l10-10l12 6", bands[2], 14)
        c.line("M216 316L204 356L232 378m-10 10l10-10l14 2", bands[3], 14)
    c.solid(
        "M222 290Q206 230 222 186Q290 200 322 250Q318 300 250 322z",
        (bands[4], bands[3], bands[2]),
        9,
    )
    c.line("M320 256Q290 290 254 288", 0.05, 2.5)
    c.solid(oval(266, 244, 22), bands[5], 4)
    c.line(oval(267, 242, 15), bands[4], 2)
    c.dot(270, 238, 9, 1)
    c.dot(272, 235, 5, 0)
    c.fill(ribbon("318,258 364,240 368,190 330,170 318,134", 7, 4, 4, 9), bands[6])
    c.glow(300, 92, 80, 1, 1)
    butterfly(c, 300, 92, 74, c.accent, -18)
    bird(c, 340, 371, 64, 0.95, flip=True)
    c.fill("M320 342q-5 9 0 10q5-1 0-10", DAY(0.5))
    for i, (x, y) in enumerate(points("176,372 190,420 182,462 196,505")):
        c.fill(f"M{x} {y}q-8 15 0 16q8-1 0-16", bands[i + 2])
    flower(c, 200, 612, 66, bands[5], MOSS(0.45))
    frond(c, 410, 610, 190, -120, 0.08)
    frond(c, -10, 120, 170, -30, 0.12)


def _seahorse(c: Canvas, x: float, y: float, size: float, colour: Colour) -> None:
    with c.at(x, y, size / 100):
        c.fill("M-8 0L-26-8Q-30 6-22 16z", c.tint(colour))
        with c.form(4):
            c.fill(ribbon("4,-38 -2,-22 6,2 0,26 -6,44 4,54 12,46 6,41", 13, 30, 16, 7, 3), colour)
            c.fill("M-6-36l-5-10l7 1l1-9l6 6l5-6l3 10L34-34v7L6-28z", colour)
        c.dot(9, -38, 2, 0)
        c.line("M8-10h9M10-2h9M9 6h9M6 14h8", c.shade(colour), 1)


@scene(
    "jellyfish-fair",
    VIOLET,
    tags="jellyfish carousel seahorses children lights coral sea fair joy circle escape childhood "
    "dream",
)
def jellyfish_fair(c: Canvas) -> None:
    sky(c, NIGHT(0.35), 0.25, 0.05)
    rays(c, 300, -80, 100, 25, opacity=0.12)
    c.glow(170, 220, 280, ROSE(0.55), 0.7)
    _weed(c, 16, (0, 600, 400, 10), 190, 0.2)
    with c.at(175, 190, 1, -9):
        for x in range(-136, 140, 16):
            c.line(
                curve([(x + sin(k + x) * 9, k * 34) for k in range(7)]), DAY(0.7), 1.6, 0.5, "0.1 6"
            )
        for i in range(7):
            sway = [(i * 9 - 27 + sin(k * 1.4 + i) * (6 + k * 3), k * 52.0) for k in range(8)]
            c.fill(ribbon(sway, 15, 10, 0), (ROSE(0.85), ROSE(0.45)), 0.5)
        for x, y, colour in ((-122, 130, GOLD(0.7)), (-56, 215, TEAL(0.65)), (58, 170, RED(0.68))):
            c.line(f"M{x} 0V{y}q14 70-6 130", LAMPLIGHT, 2, 0.85)
            _seahorse(c, x + 8, y, 112, colour)
            rider = replace(
                stranger(c, c.random(x)),
                age="child",
                mood="happy",
                hat=None,
                hair_colour=GOLD(0.45),
            )
            figure(c, replace(rider, colour=1, trousers=DAY(0.5)), x - 17, y + 6, 76, poses.SIT)
        c.line("M124 0q10 80-4 130t22 50", LAMPLIGHT, 2, 0.85)
        bell = "M-146 0C-146-160 146-160 146 0Q0 22-146 0z"
        with c.form(16, 0.3):
            c.fill(bell, (1, ROSE(0.75)))
            for i in range(-3, 4, 2):
                x = i * 42
                c.fill(
                    f"M0-120Q{x - 21} -100 {x - 21} {11 - abs(i) * 3}h42Q{x + 21} -104 0-120",
                    DUSK(0.52),
                    0.85,
                )
        for i in range(11):
            x = i * 27 - 135
            y = 13 - x * x // 1700
            c.dot(x, y, 14, TEAL(0.65) if i % 2 else ROSE(0.8))
            sparkle(c, x, y + 2, 6, 1)
        c.glow(0, -40, 130, 1, 0.75)
        c.line("M-52-42q14 14 28 0M24-42q14 14 28 0M-12-20q12 10 24 0", 0.15, 3)
        c.line("M0-120v-32", LAMPLIGHT, 2)
        c.fill("M0-152l28 7l-28 9z", c.accent)
    c.glow(330, 465, 80, TEAL(0.7), 0.5)
    with c.at(332, 465, 1, 18):
        _seahorse(c, 0, 0, 118, 1)
        figure(
            c,
            Person(
                RED(0.55),
                "dress",
                "braid",
                age="child",
                mood="happy",
                skin=BROWN,
                trousers=GOLD(0.7),
            ),
            -26,
            6,
            80,
            poses.SIT,
        )
    c.line("M322 432q-24-16-12-46", LAMPLIGHT, 2)
    hill(c, "-10,570 150,585 410,565", 0.12)
    for x, hue in ((30, DUSK(0.5)), (385, TEAL(0.4)), (120, 0.5)):
        branches(c, x, 600, 105, hue, forks=4)
    motif(c, "crab", 220, 574, 44, pull=0.3)
    _bubbles(c, 44, CARD)


@scene(
    "watchful-peacock",
    WINE,
    tags="peacock eyes feathers sparrow song mirror garden envy vanity attention shy fame watching",
)
def watchful_peacock(c: Canvas) -> None:
    sky(c, 0.15, 0.45, 0.75, bottom=520)
    hill(c, "-10,505 200,500 410,505", 0.3, 0.08)
    for ring, (radius, count) in enumerate(((365, 13), (290, 11), (215, 9), (140, 7))):
        for i in range(count):
            angle = -140 + i * 116 / (count - 1)
            x, y = polar(105, 455, radius, angle)
            with c.at(x, y, 1.15 - ring * 0.1, angle):
                c.fill(
                    "M-130 0Q-10-52 34-12L44 0L34 12Q-10 52-130 0",
                    (TEAL(0.1), TEAL(0.36 + ring * 0.06)),
                    angle=0,
                )
                c.line(
                    "".join(f"M{k} 0l34-27M{k} 0l34 27" for k in range(-60, 10, 7)),
                    MOSS(0.7),
                    0.7,
                    0.5,
                )
                c.line("M-130 0H0", GOLD(0.7), 1)
            with c.at(x, y, 1.1 - ring * 0.1, (angle + 90) / 4):
                c.fill(oval(0, 0, 23, 19), (GOLD(0.7), GOLD(0.45)))
                if (ring, i) == (1, 4):
                    c.line("M-16 0q16 14 32 0M-8 6l-2 5M0 7v6M8 6l2 5", 0, 2)
                    continue
                lids = "M-19 0Q0-22 19 0Q0 20-19 0z"
                c.fill(lids, 1)
                gaze = between((0, 0), (325 - x, 500 - y), 6 / hypot(325 - x, 500 - y))
                with c.clip(lids):
                    c.dot(*gaze, 9, NIGHT(0.45))
                    c.dot(*gaze, 4.8, 0)
                    c.dot(gaze[0] - 3, gaze[1] - 3, 1.6, 1)
                c.line("M-19 0Q0-22 19 0", 0, 2.2)
    c.shadow(110, 568, 70)
    c.line("M96 515v52l-10 4m10-4l12 3M120 515l4 50l12 4", GOLD(0.6), 3)
    blue = "#2a6fe0"
    with c.form(10):
        c.fill(
            "M56 470Q56 420 92 404Q104 380 98 350Q100 318 124 322Q142 328 138 350"
            "Q122 372 138 406Q168 440 156 486Q140 530 104 528Q62 520 56 470z",
            (DAY(0.5), blue, NIGHT(0.3)),
        )
    for x, y, _ in c.scatter(40, (74, 430, 66, 70)):
        c.line(f"M{x} {y}q4 6 8 0", TEAL(0.75), 1, 0.6)
    for x, y in points("94,296 108,288 124,291"):
        c.line(f"M116 323L{x} {y}", 1, 1)
        c.dot(x, y, 4, DAY(0.6))
    c.fill("M136 334l20 10l-20 6z", GOLD(0.75))
    c.fill(oval(123, 338, 9, 5), 1)
    c.dot(126, 339, 3, 0)
    c.line("M114 330l18 5", 0, 2)
    c.glow(325, 470, 130, LAMPLIGHT, 1)
    c.solid("M294 510h64v10h-12v46h14v12h-68v-12h14v-46h-12z", 0.85, 5)
    bird(c, 328, 511, 84, SEPIA(0.3), flip=True, turn=12)
    for x, y in points("266,462 244,480 220,466"):
        c.fill(oval(x, y, 4.5, 3.4), 1)
        c.line(f"M{x + 4} {y}v-16l6 4", 1, 1.5)
    c.fill(oval(200, 574, 24, 9), SNOW(0.7))
    c.line(oval(200, 574, 24, 9) + "M224 577l24 6", GOLD(0.6), 3.5)
    c.line("M190 567l8 7l-4 7m4-7l14-3", 0.1, 0.8)
    grass(c, (0, 602, 400, 10), 0.04)
