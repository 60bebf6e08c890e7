"""Pots, plates and things to eat."""

from math import sin

from web.tools.painter import poses
from web.tools.painter.brush import speckle, strokes
from web.tools.painter.buildings import LAMPLIGHT, smoke
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, Person, figure, head
from web.tools.painter.geometry import (
    CARD,
    along,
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
from web.tools.painter.interiors import Furniture, floor, wallpaper
from web.tools.painter.land import hill, mountains
from web.tools.painter.motifs import cutout
from web.tools.painter.palettes import (
    DAY,
    DUSK,
    GOLD,
    MINT,
    MOSS,
    NIGHT,
    RED,
    ROSE,
    SNOW,
    TEAL,
    WINE,
)
from web.tools.painter.plants import leaf, pine
from web.tools.painter.props import cat, fish, ladder, lantern
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, sky, sparkle, stars


def tiles(c: Canvas, colour: Colour, size: int = 44) -> None:
    """A glazed kitchen wall."""
    c.fill(rect(*CARD), c.tint(colour, 0.25))
    for x in range(-10, 410, size):
        for y in range(-10, 610, size):
            hue = c.shade(colour, c.random("tile", x, y).uniform(0, 0.2))
            c.fill(rect(x, y, size - 2, size - 2, 3), (hue, c.shade(hue, 0.12)), angle=50)
            c.fill(star(x + size / 2 - 1, y + size / 2 - 1, size / 5, 4), c.tint(hue), 0.4)


def gingham(c: Canvas, y: int, colour: Colour) -> None:
    """A checked tablecloth from `y` down."""
    c.fill(rect(-10, y, 420, 620 - y), 0.95)
    for x in range(-10, 410, 56):
        c.fill(rect(x, y, 28, 620 - y), colour, 0.5)
    for top in range(y, 610, 56):
        c.fill(rect(-10, top, 420, 28), colour, 0.5)


@scene(
    "rising-dough",
    NIGHT,
    tags="dough baker kitchen bowl clock child spoon sleep growth excess soft surprise lazy",
)
def rising_dough(c: Canvas) -> None:
    x: float
    y: float
    tiles(c, 0.36)
    floor(c, 510, RED(0.35), 0.8)
    c.glow(200, 300, 280, LAMPLIGHT, 0.4)
    c.solid(oval(56, 84, 32), RED(0.55), 4)
    c.dot(56, 84, 25, 1)
    c.line("M56 66V84l12 8M34 54l10-6M78 54l-10-6", 0.05, 3)
    with c.using(GOLD):
        Furniture(c, 0.35).table(225, 585, 250, 85, 0.1)
        dough = blob(
            "165,445 85,425 50,370 68,310 70,240 125,190 190,150 275,150 335,200 368,270 392,350 "
            "366,420 366,470 344,478 335,440 280,445"
        )
        c.solid("M150 430H300Q296 494 250 496H200Q154 494 150 430z", RED(0.52), 10)
        c.line("M176 470H276", 1, 7, dash="0.1 20")
        with c.form(24, 0.35):
            c.fill(dough, (1, 0.88, 0.78))
        c.line("M128 280q22 22 46 0M238 274q22 22 46 0M196 306q12 12 24 0", 0.2, 4)
        c.line(
            "M84 340Q110 400 170 392q16-8 0-20M356 330Q330 398 268 390q-16-8 0-20M190 176"
            "q40 22 84 0",
            0.62,
            3,
        )
        c.fill(oval(212, 346, 12, 15), 0.25)
        for x in (130, 290):
            c.glow(x, 322, 42, RED(0.6), 0.55)
        speckle(c, 90, (100, 190, 230, 220), 0.6, 1.5, 0.5)
    flail = poses.pose("0,-4 -6,-36", "-20,-40 -32,-50 10,-44 22,-56", "18,-14 36,-6 20,-6 34,8", 8)
    _, (x, y) = figure(
        c,
        Person(
            c.accent,
            "dress",
            "curls",
            "top",
            mood="amazed",
            skin=BROWN,
            hat_colour=1,
            girth=1.5,
            trousers=1,
        ),
        232,
        160,
        170,
        flail,
    )
    c.line(f"M{x - 4} {y + 8}l26-40", GOLD(0.65), 4)
    c.fill(oval(x + 25, y - 37, 8, 10), GOLD(0.65))
    c.shadow(50, 578, 40)
    figure(
        c,
        Person(TEAL(0.65), "shirt", age="child", mood="happy", skin=PALE),
        42,
        578,
        150,
        poses.REACH,
    )
    speckle(c, 130, (130, 50, 230, 110), 1, 1.5)
    cutout(c, "seated-mouse", 128, 480, 34, 0.85)


@scene(
    "noodle-maze",
    RED,
    tags="plate spaghetti maze fork tomato knight peas tablecloth hunger quest puzzle lost goal",
)
def noodle_maze(c: Canvas) -> None:
    x: float
    y: float
    with c.at(200, 300, 1.45, 16), c.at(-200, -300):
        gingham(c, -10, 0.45)
    c.fill(rect(*CARD), (c.clear(0, 0.1), c.clear(0, 0.5)), angle=60)
    c.dot(194, 374, 204, 0, 0.4)
    c.solid(oval(184, 358, 202), 1, 7)
    c.line(oval(184, 358, 189), NIGHT(0.4), 5, dash="0.1 13")
    c.dot(184, 358, 176, (NIGHT(0.1), NIGHT(0.4)))
    walls = ""
    for ring, radius in enumerate((42, 71, 100, 129, 158)):
        gap = (200, 20, 250, 330, 105)[ring]
        half = 900 // radius
        for start, end in (
            (gap + half, gap + 150),
            (gap + 150 + 2 * half * (ring % 2), gap + 360 - half),
        ):
            walls += curve(
                [polar(184, 358, radius + 2 * sin(a / 14), a) for a in range(start, end, 3)]
            )
        for spoke in (gap + 50, gap + 215) if ring < 4 else ():
            walls += polyline(
                [polar(184, 358, radius, spoke), polar(184, 358, radius + 29, spoke + 3)]
            )
    walls += "M262 220C300 170 240 130 296 96"
    with c.at(3, 5):
        c.line(walls, 0, 11, 0.6)
    c.line(walls, GOLD(0.6), 10)
    with c.at(-1, -1.5):
        c.line(walls, GOLD(0.85), 5.5)
    c.glow(184, 358, 66, c.accent)
    c.solid(oval(184, 358, 25, 23), "#e5382a", 6)
    c.fill(star(184, 343, 13, 5, 0.3), MOSS(0.5))
    with c.at(300, 92, turn=52):
        c.solid(
            "M-8-190H8L6-60Q26-50 24-10L21 56h-5L14-6H9L8 58H3L2-6H-3L-4 58h-5L-10-6h-5"
            "L-17 56h-5L-25-10Q-26-50-6-60z",
            (SNOW(0.95), SNOW(0.55)),
            4,
            0,
        )
        for y in (6, 17, 28):
            c.line(f"M-27 {y}q26 12 54-4", GOLD(0.55), 10)
            c.line(f"M-27 {y - 1}q26 12 54-4", GOLD(0.85), 6)
    c.shadow(128, 552, 34)
    (x, y), _ = figure(
        c,
        Person(TEAL(0.5), "shirt", hat="hood", hat_colour=SNOW(0.55), scarf=0.55, skin=BROWN),
        122,
        552,
        104,
        poses.CARRY,
    )
    c.line(f"M{x - 14} {y + 24}l44-80", 1, 3)
    c.solid(oval(x + 22, y - 41, 9), MOSS(0.6), 3)
    for x, y in ((290, 402), (98, 280), (60, 70), (84, 92), (104, 62)):
        c.solid(oval(x, y, 11), MOSS(0.62), 3)
        c.line(f"M{x - 4} {y - 2}v1m7-1v1m-6 5q3 2 6 0", 0, 1.5)
    for angle in (10, 70, 130):
        leaf(c, 356, 530, 46, angle, (MOSS(0.65), MOSS(0.35)))


@scene(
    "cake-tenants",
    DUSK,
    tags="cake candles rooms dancers bed cherry ladder birthday celebration home sweet privacy "
    "surprise",
)
def cake_tenants(c: Canvas) -> None:
    sky(c, TEAL(0.02), TEAL(0.22), TEAL(0.35))
    c.fill(rect(-10, 490, 420, 120), (0.3, 0.12))
    c.glow(180, 110, 230, LAMPLIGHT, 0.5)
    c.shadow(185, 545, 210)
    c.solid(oval(178, 516, 182, 34), SNOW(0.8), 5)
    c.solid("M24 200V496Q175 548 326 496V200z", (0.72, 0.6, 0.45), 14, 0)
    c.line(
        "M28 305Q175 345 322 305M28 400Q175 440 322 400M30 496Q175 542 320 496",
        1,
        14,
        dash="0.1 13",
    )
    c.solid(
        "M22 200C22 150 328 150 328 200V240q-10 22-18-4q-8 50-22 4H66q-10 50-22 0q-14 22-22-4z",
        1,
        6,
    )
    c.fill("M80 222L175 192L270 222V524H80z", GOLD(0.2))
    for y, hue in ((228, NIGHT(0.45)), (326, GOLD(0.8)), (424, MINT(0.6))):
        wallpaper(c, hue, (88, y, 174, 82))
        c.glow(175, y + 30, 75, LAMPLIGHT, 0.55)
        c.line(f"M84 {y + 90}H266", RED(0.5), 5)
        c.fill(rect(88, y + 78, 174, 6), GOLD(0.45))
    Furniture(c, GOLD(0.25)).bed(148, 308, 96, 0.5)
    with c.at(116, 268, 1.1, -30):
        head(c, Person(0, hat="pointed", hat_colour=1, age="old", mood="angry", beard=True))
    lantern(c, 226, 228, 22)
    figure(c, Person(RED(0.5), "dress", "bun", mood="happy", skin=DARK), 140, 405, 70, poses.DANCE)
    figure(c, Person(TEAL(0.35), "shirt", mood="happy"), 180, 405, 70, poses.CHEER, flip=True)
    figure(c, Person(0.3, age="child"), 228, 405, 48, poses.CHEER, flip=True)
    figure(c, Person(PALE, "shirt", "curls", mood="amazed", skin=PALE), 186, 502, 68, poses.CHEER)
    c.solid("M136 472H232Q230 502 206 502H162Q138 502 136 472z", "#ffffff", 4)
    c.line("M142 470H226", DAY(0.8), 13, dash="0.1 10")
    for x, y in ((70, 196), (122, 180), (178, 176), (236, 182), (286, 198)):
        c.line(f"M{x} {y}v-62", c.accent, 10)
        c.line(f"M{x} {y - 6}v-54", 1, 5, dash="0.1 13")
        if x == 286:
            smoke(c, x, y - 68, 90)
        else:
            c.glow(x, y - 84, 44, LAMPLIGHT)
            c.fill(f"M{x} {y - 68}q-15-10 0-36q15 26 0 36", (GOLD(0.7), 1))
    ladder(c, (366, 540), (326, 228), GOLD(0.75), 18)
    c.shadow(325, 584, 65)
    c.solid(oval(292, 558, 27), RED(0.5), 7)
    c.line("M290 534q-4-30-28-38", MOSS(0.6), 3)
    figure(
        c, Person(GOLD(0.75), "shirt", hat="cap", skin=BROWN), 350, 586, 78, poses.PUSH, flip=True
    )


@scene(
    "midnight-fridge",
    NIGHT,
    tags="fridge kitchen child penguins aurora ice milk night cold discovery secret hunger guests",
)
def midnight_fridge(c: Canvas) -> None:
    tiles(c, WINE(0.2), 30)
    floor(c, 460, WINE(0.1), WINE(0.35))
    c.glow(215, 300, 290, TEAL(0.75), 0.55)
    c.solid(rect(112, 72, 206, 420, 26), SNOW(0.8), 8)
    inside = rect(126, 90, 178, 386, 14)
    with c.clip(inside):
        c.fill(inside, (0.05, 0.3, TEAL(0.7), 1))
        stars(c, 60, (120, 90, 190, 180))
        for x, y, _ in along("120,250 170,200 220,225 260,170 310,150", 70):
            c.fill(
                rect(x, y - 95, 4, 95),
                (c.clear(DUSK(0.5)), c.clear(TEAL(0.6), 0.6), "#b8ffc8"),
                0.8,
            )
        mountains(c, "160,290 275,270", 1, 0.65, 390)
        c.solid("M206 380V312l9-18v-16h18v16l9 18v68z", 1, 5)
        c.fill(rect(213, 273, 22, 8, 2) + rect(206, 325, 36, 20), c.accent)
        hill(c, "110,385 200,372 320,390", 0.97, 0.8)
    c.solid("M312 80L394 40V548L312 488z", (SNOW(0.85), SNOW(0.5)), 6, 0)
    for y in (170, 290, 410):
        for x in (334, 356, 378):
            c.solid(
                rect(x - 8, y - 42, 16, 46, 7),
                (RED(0.55), GOLD(0.75), MOSS(0.55))[(x + y // 120) % 3],
                3,
            )
        c.fill(f"M318 {y - 8}H390v22H318z", SNOW(0.7))
    for x in range(134, 300, 15):
        c.fill(f"M{x} 89h10l-5 {14 + x * 7 % 23}z", 0.95)
    c.solid(blob("128,466 215,455 302,466 310,520 350,575 230,592 140,560 110,510"), (1, 0.75), 4)
    for x, y, size in ((262, 400, 0.35), (236, 440, 0.55), (266, 505, 0.85), (206, 566, 1.2)):
        with c.at(x, y, size):
            c.shadow(0, 0, 32)
            c.fill(oval(-10, -1, 11, 4) + oval(8, 0, 11, 4) + "M-12-70l-17 5l17 4z", GOLD(0.6))
            c.fill(oval(0, -31, 21, 30) + oval(-2, -65, 13), 0.02)
            c.fill(oval(-6, -29, 13, 25) + oval(-7, -68, 2.2), 1)
            c.fill("M10-52Q34-36 30-18Q14-28 10-52", 0.1)
    fish(c, 172, 492, 36, c.accent, turn=-80)
    c.shadow(72, 570, 50)
    figure(
        c,
        Person(
            c.accent, "shirt", "curls", age="child", mood="amazed", skin=BROWN, trousers=c.accent
        ),
        70,
        570,
        200,
        poses.WAVE,
    )
    cat(c, 170, 73, 52, GOLD(0.6))


@scene(
    "orange-lamp",
    TEAL,
    tags="orange peel lamp spiral people table snow walnut warmth winter pilgrimage sharing light",
)
def orange_lamp(c: Canvas) -> None:
    sky(c, NIGHT(0.05), NIGHT(0.3), NIGHT(0.55), bottom=440)
    hill(c, "-10,400 150,380 410,410", NIGHT(0.65), NIGHT(0.4))
    for x, y in points("30,400 66,392 352,412 384,420"):
        pine(c, x, y, 90 + x % 40, NIGHT(0.15))
    speckle(c, 190, (0, 0, 400, 440), 1, 2)
    c.line("M4 0V450M396 0V450M0 250H400", GOLD(0.08), 14)
    c.fill(rect(-10, 446, 420, 170), (GOLD(0.3), GOLD(0.1)))
    strokes(c, rect(-10, 446, 420, 170), GOLD(0.25), (-20, 446, 420, 160), length=80)
    c.line("M-10 444H410", SNOW(0.8), 8)
    c.glow(205, 180, 310, GOLD(0.65), 0.95)
    c.glow(200, 530, 190, GOLD(0.6), 0.6)
    c.line("M205-10V60", MOSS(0.4), 4)
    for back in (
        "M320 190C396 290 220 318 100 368L72 352L78 328C200 284 350 270 294 206z",
        "M336 384C384 450 200 470 84 516L50 500L56 476C170 440 320 436 306 396z",
    ):
        c.fill(back, (GOLD(0.95), GOLD(0.7)))
    c.dot(205, 156, 108, (GOLD(0.5), GOLD(0.72), GOLD(0.85)))
    for width in (106, 78, 30):
        c.line(oval(205, 156, width, 107), "#fffbe6", 3)
    strokes(c, oval(205, 156, 106), GOLD(0.75), (100, 130, 210, 130), angle=90, length=12)
    c.glow(205, 205, 100, "#ffffff", 0.95)
    with c.using(GOLD):
        rind = "M93 150C93 12 317 12 317 156L322 196L296 212Q250 120 93 150z"
        c.solid(rind, ("#ffa030", "#ea6a14"), 10)
        speckle(c, 90, (140, 70, 135, 62), 0.35, 1.1, 0.5)
        c.shadow(250, 578, 140)
        for front in (
            "M78 332Q60 372 180 380T336 388Q346 424 190 414T78 332z",
            "M56 480Q36 524 180 536T376 556Q330 588 180 574T56 480z",
        ):
            with c.at(0, -6):
                c.fill(front, 0.92)
            c.solid(front, ("#ffa030", "#ea6a14"), 5)
            with c.clip(front):
                speckle(c, 600, (30, 330, 350, 260), 0.35, 1.1, 0.6)
    for angle in (-14, -158):
        leaf(c, 205, 50, 84, angle, (MOSS(0.65), MOSS(0.3)))
    child = Person(RED(0.45), hat="wool", age="child", mood="happy")
    figure(c, child, 250, 304, 58, poses.CHEER)
    for x, y, height, walker in (
        (146, 374, 76, Person(0.3, "dress", "bun", age="old", scarf=RED(0.5))),
        (270, 384, 80, Person(NIGHT(0.25), hat="brim", skin=DARK)),
        (130, 528, 100, Person(WINE(0.5), hair="long", skin=BROWN, scarf=0.7)),
        (184, 535, 68, Person(0.6, hat="wool", hat_colour=RED(0.5), age="child")),
    ):
        figure(c, walker, x, y, height, poses.WALK, flip=True)
    last = Person(SNOW(0.7), hat="top", beard=True, girth=1.5)
    hand, _ = figure(c, last, 312, 548, 108, poses.CARRY, flip=True)
    lantern(c, *hand, 18)
    with c.at(40, 566, turn=-40):
        head(c, Person(0, hat="pointed", hat_colour=RED(0.5), age="child"))
    with c.at(-12, 20):
        c.solid("M28 550H104Q98 576 66 576T28 550z", GOLD(0.5), 4)
        c.line("M40 556q8 14 14 2t14 8t14-6t12-2", GOLD(0.2), 1.5)


@scene(
    "steam-quarrel",
    GOLD,
    tags="teapot kettle steam dragons cup sugar kitchen quarrel anger heat rivalry escape family",
)
def steam_quarrel(c: Canvas) -> None:
    tiles(c, RED(0.26), 52)
    c.glow(200, 170, 240, RED(0.65), 0.7)
    gingham(c, 480, TEAL(0.35))
    c.fill(rect(-10, 480, 420, 130), (c.clear(0, 0.6), c.clear(0, 0.1)))
    for x, y, flip, hue in ((166, 385, False, GOLD(1)), (238, 350, True, SNOW(0.7))):
        with c.at(x, y, flip=flip), c.form(9, 0.3):
            neck = "0,0 -22,-50 -92,-85 -118,-150 -96,-205 -56,-215"
            for px, py, heading in along(neck, 15)[5:]:
                c.dot(*polar(px, py, 21, heading - 90), 14, c.shade(hue, 0.1))
            c.fill(ribbon(neck, 5, 34, 52, 54), hue)
            c.fill(
                "M-84-238Q-50-262-24-238L12-242q18 4 8 20l-10 1l-5 10l-6-9l-9 2l-4 9l-6-7"
                "L-44-204L-12-186l6-8l4 12l10 4q0 16-24 10L-84-192z",
                hue,
            )
            c.fill("M-76-238L-104-288L-58-244zM-58-244L-66-290L-42-244z", hue)
            c.fill("M-56-234l20 9q-16 8-20-9", 0.05)
            c.line("M-42-203q24-8 34 2t26-2", RED(0.58), 4)
            c.line("M-110-170q22-8 16 14q-12 8-12-4M-96-110q22-4 14 14", 0.6, 2)
    for x, y in ((128, 326), (66, 296), (276, 292), (346, 262)):
        cloud(c, x, y, 92, 1, SNOW(0.7))
    sparkle(c, 202, 160, 20, LAMPLIGHT)
    c.shadow(85, 512, 90)
    c.line("M34 410C-14 390-10 480 36 474", TEAL(0.45), 10)
    c.solid(ribbon("125,470 156,440 166,386", 34, 12), TEAL(0.5), 5)
    c.solid(oval(84, 448, 64, 60) + oval(84, 380, 10), TEAL(0.55), 13)
    c.line("M48 402q36 14 72 0M36 480q48 26 96 0", 0.85, 3)
    c.line("M70 426l22 12M128 426l-16 12M88 474q14-14 28 0", 0, 4)
    c.fill(oval(84, 445, 4, 6) + oval(118, 445, 4, 6), 0)
    c.shadow(325, 510, 80)
    c.line("M358 372C410 360 404 450 368 460", 0.55, 9)
    c.solid(ribbon("284,460 252,420 238,352", 28, 10), 0.65, 5)
    c.solid("M292 356Q322 310 354 356L378 506H268z" + oval(323, 326, 9), (0.85, 0.55), 12, 0)
    c.line("M292 358h62M272 490H374", 0.3, 3)
    c.line("M292 388l16 10M342 386l-20 12", 0, 4)
    c.fill(oval(302, 406, 4, 6) + oval(328, 406, 4, 6) + "M298 448q14-38 34 0z", 0)
    c.shadow(200, 584, 46)
    c.line("M190 562l-14 18h-9M208 562l10 12l-4 9M226 530q22 4-4 22", 0.05, 3.5)
    c.solid("M170 520h60q0 46-30 46t-30-46z", ROSE(0.6), 5)
    c.line("M182 536v2m16-2v2m-14 13q6-5 12 0", 0, 2.5)
    c.line("M180 548L138 500", 0.2, 2.5)
    c.solid("M138 502q-22 18-10 28q22 8 20-14z", RED(0.55), 3)
    for x, y in ((262, 566), (300, 576), (344, 560)):
        Furniture(c, "#ffffff").block((x, y, 16, 15), 0.03)
