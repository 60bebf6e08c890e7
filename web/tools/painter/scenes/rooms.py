"""Rooms, stairs and the people who share them."""

from dataclasses import replace

from web.tools.painter import poses
from web.tools.painter.brush import speckle
from web.tools.painter.buildings import LAMPLIGHT, house, masonry, smoke, tower
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, TAN, Person, figure
from web.tools.painter.geometry import (
    CARD,
    Point,
    arch,
    curve,
    oval,
    points,
    polar,
    polygon,
    polyline,
    rect,
    ribbon,
)
from web.tools.painter.interiors import Furniture, floor, wallpaper, window
from web.tools.painter.land import hill
from web.tools.painter.palettes import (
    DAY,
    GOLD,
    LEMON,
    MINT,
    MOSS,
    NIGHT,
    RED,
    ROSE,
    SNOW,
    TEAL,
    VIOLET,
    WINE,
)
from web.tools.painter.plants import leaf
from web.tools.painter.portraits import limb, open_hand, profile
from web.tools.painter.props import bird, butterfly, cat, ladder, lantern, rope
from web.tools.painter.scene import scene
from web.tools.painter.skies import motes, rain, rays, sky, stars, sun


@scene(
    "sunbeam-slide",
    WINE,
    tags="attic sunbeam slide grandmother window ghost trunk dust joy secret youth freedom light",
)
def sunbeam_slide(c: Canvas) -> None:
    masonry(c, rect(*CARD), CARD, 0.22, 19)
    floor(c, 460, 0.3)
    c.fill("M-10-10H110L-10 230zM130-10H410V330z", 0.08)
    for drop in (0, 55, 110, 165):
        c.line(f"M{135 + drop} -10L420 {335 - drop * 1.2}", 0.25, 13)
    c.line("M115-10L-10 235M372 280V480", 0.3, 16)
    c.line("M352-10V96", 0.6, 1.5)
    c.line(
        arch(326, 96, 52, 70) + arch(339, 96, 26, 70) + "M352 96v70M378 134l18 6v26l-18-4",
        GOLD(0.55),
        2,
    )
    bird(c, 262, 112, 46, GOLD(0.8), flying=True, flip=True)
    with window(c, (52, 70, 84, 100), 0.42, arched=True):
        c.fill(rect(40, 60, 110, 120), (DAY(0.6), 1))
    c.glow(100, 140, 170, LAMPLIGHT, 0.6)
    for x, y, size in ((55, 490, 1.25), (128, 478, 0.8)):
        with c.at(x, y, size):
            c.shadow(0, 0, 55)
            c.solid(
                "M-38 0Q-24-50-24-90Q0-135 24-90Q26-50 42 0q-12 8-20-1q-12 9-22 0q-18 9-38 1z",
                SNOW(0.6),
                9,
            )
            c.line("M-10-60L-17-8M12-55L18-8", SNOW(0.35), 1.5)
            c.fill(oval(2, -88, 3, 5) + oval(14, -89, 3, 5), 0)
    rays(c, 80, 100, 52, 24, length=520, colour=LAMPLIGHT, opacity=0.3)
    chute = "94,165 112,265 185,365 270,450 410,500"
    with c.blurred(14):
        c.fill(ribbon(chute, 90, 120), LAMPLIGHT, 0.6)
    c.fill(ribbon(chute, 70, 56, 66, 90), ("#fffbe6", LAMPLIGHT, GOLD(0.72)))
    for shift in (-20, -4, 16):
        c.line(
            curve([(x + shift, y - shift * 0.6) for x, y in points(chute)]),
            1,
            2,
            0.8,
            "70 18 30 12",
        )
    glide = poses.pose(
        "0,-4 -8,-36", "-22,-46 -30,-62 8,-48 18,-64", "21,-8 42,-3 21,-14 41,-15", -14
    )
    with c.at(190, 378, turn=20):
        figure(
            c,
            Person(
                TEAL(0.55),
                "dress",
                "bun",
                age="old",
                mood="happy",
                skin=TAN,
                scarf=RED(0.55),
                girth=1.5,
                trousers=RED(0.45),
            ),
            0,
            0,
            310,
            glide,
        )
    motes(c, 34, (90, 150, 280, 360), LAMPLIGHT)
    c.line("M24 470L16 372q0-14-12-10", GOLD(0.55), 4)
    c.shadow(110, 580, 110)
    Furniture(c, TEAL(0.25)).block((36, 520, 130, 62), 0.1)
    c.line("M58 521v60M144 521v60M37 540H165", GOLD(0.6), 4)
    c.dot(101, 543, 7, GOLD(0.75))
    c.shadow(290, 572, 30)
    c.solid("M262 572v-8h22q10-16 26-6q12 14-8 14z", RED(0.55), 3)
    c.dot(298, 554, 6, 1)


@scene(
    "mended-room",
    ROSE,
    tags="room crack parents child needle thread heart quarrel family mending hope pride divide",
)
def mended_room(c: Canvas) -> None:
    x: float
    y: float
    wallpaper(c, GOLD(0.72))
    floor(c, 385, GOLD(0.4))
    with c.clip("M205-10H410V610H205z"), c.using(SNOW):
        wallpaper(c, 0.5)
        floor(c, 385, 0.35)
        with window(c, (315, 70, 70, 110), 0.85):
            c.fill(rect(300, 60, 100, 130), 0.2)
            rain(c, 40, (310, 60, 90, 120))
    c.solid(rect(92, 66, 200, 96, 4), GOLD(0.3), 3)
    c.fill(rect(100, 74, 184, 80), 1)
    c.fill(
        "M150 98Q120 68 110 100Q106 124 150 148zM250 98Q272 70 281 100Q284 124 250 148z", RED(0.5)
    )
    left = "130,-10 150,50 134,105 162,165 148,225 182,290 172,345 196,410 188,470 204,560"
    right = "204,560 212,470 226,410 214,345 240,290 226,225 258,165 246,105 276,50 266,-10"
    tear = polygon(f"{left} {right}")
    c.line(tear, 1, 8)
    c.fill(tear, (NIGHT(0.2), NIGHT(0)))
    with c.clip(tear):
        stars(c, 70, (130, 0, 150, 400))
    sulk = poses.pose("0,-4 -2,-37", "2,-19 13,-26 10,-21 12,-29", poses.SEATED, -14)
    Furniture(c, 0.15).chair(98, 430, 130, flip=True)
    figure(
        c,
        Person(TEAL(0.35), "dress", "curls", mood="angry", skin=BROWN),
        98,
        370,
        215,
        sulk,
        flip=True,
    )
    Furniture(c, 0.1).chair(298, 430, 130)
    figure(
        c,
        Person(GOLD(0.6), "shirt", mood="sad", skin=PALE, beard=True, girth=1.3),
        298,
        370,
        215,
        replace(sulk, nod=20),
    )
    for y, half in ((335, 38), (372, 33), (408, 30), (444, 26), (480, 22), (514, 18)):
        c.line(f"M{203 - half} {y}l{half * 2} 22m0-22l{-half * 2} 22", RED(0.55), 4.5)
    c.shadow(115, 578, 55)
    (x, y), _ = figure(
        c,
        Person(NIGHT(0.35), "dress", "braid", age="child", trousers=1),
        110,
        578,
        145,
        poses.REACH,
    )
    c.fill(ribbon([(x - 18, y + 26), (x + 44, y - 74)], 7, 5, 0), "#ffffff")
    c.line(f"M{x - 16} {y + 22}C130 520 170 545 186 536C240 600 250 540 310 565", RED(0.55), 3)
    c.shadow(318, 578, 34)
    c.solid(oval(318, 556, 23), RED(0.52), 6)
    c.line("M300 546q20 0 36 20M306 538q20 2 34 18M298 558q16 0 28 18", RED(0.75), 1.2)
    cat(c, 364, 574, 62, flip=True)


@scene(
    "snail-stairs",
    GOLD,
    tags="stairs spiral snail boy door tiles suitcase slow hurry home dizzy patience endless",
)
def snail_stairs(c: Canvas) -> None:
    x: float
    y: float
    sky(c, TEAL(0.1), TEAL(0.3))
    with c.at(200, 300, turn=32):
        for row in range(-9, 9):
            for column in range(-8 + row % 2, 8, 2):
                c.fill(rect(column * 46, row * 46, 46, 46), TEAL(0.55), 0.3)
    body = (
        "M-10 548Q90 500 150 440L270 400Q296 380 296 340Q306 296 346 306"
        "Q388 320 376 390Q366 520 250 548Q120 570-10 548z"
    )
    with c.at(0, 22):
        c.solid(body, (ROSE(0.72), VIOLET(0.5)), 14)
        speckle(c, 50, (110, 490, 190, 45), ROSE(0.9), 3, 0.6)
        c.line("M350 312Q350 250 378 262M366 320Q384 286 390 312", ROSE(0.7), 7)
        c.dot(378, 266, 7, ROSE(0.85))
        c.dot(390, 316, 7, ROSE(0.85))
        c.line("M326 350q8 9 16 0M354 352q8 9 16 0", 0.05, 3)
        c.fill(oval(346, 382, 7, 10), 0.1)
        c.dot(324, 372, 10, RED(0.6), 0.35)

    def turn(step: float, inset: float = 1) -> Point:
        return polar(182, 262, 250 * 0.9795**step * inset, 72 + step * 11)

    for step in range(105, -1, -1):
        tone = 0.92 - step * 0.006
        tread = polygon([turn(step), turn(step + 1.05), turn(step + 1.05, 0.5), turn(step, 0.5)])
        c.fill(tread, (tone - 0.25, tone), angle=162 + step * 11)
        c.fill(
            polygon(
                [turn(step, 0.85), turn(step + 1, 0.85), turn(step + 1, 0.66), turn(step, 0.66)]
            ),
            (RED(tone * 0.42), RED(tone * 0.66)),
            angle=162 + step * 11,
        )
        c.line(polyline([turn(step), turn(step, 0.5)]), 0.15, 1.4, 0.7)
    rail = [turn(step) for step in range(106)]
    c.fill(ribbon(rail, 24, 18, 9, 4), 0, 0.3)
    c.fill(ribbon(rail, 11, 7, 4, 2), 0.15)
    c.dot(*turn(0), 11, (0.9, 0.4))
    c.dot(182, 262, 22, 0.05)
    c.glow(182, 262, 65, LAMPLIGHT)
    c.fill(arch(172, 246, 20, 31), 1)
    figure(
        c,
        Person(NIGHT(0.42), "shirt", "curls", age="child", skin=DARK, scarf=1),
        128,
        452,
        105,
        poses.RUN,
        flip=True,
    )
    figure(c, Person(TEAL(0.4), hair="bald", age="old", beard=True), 205, 168, 58, poses.STOOP)
    c.solid(rect(208, 450, 40, 28, 4), c.accent, 4)
    c.line("M221 450v-7h14v7M216 451v26M240 451v26", 0.1, 2)
    for x, y, dice in c.scatter(6, (20, 10, 360, 60)):
        leaf(c, x, y, 26, dice.uniform(0, 360), (0.7, 0.45))


@scene(
    "wallflower",
    MINT,
    tags="woman wallpaper flowers party balloon butterfly boy shy hiding invitation lonely "
    "kindness disguise",
)
def wallflower(c: Canvas) -> None:
    x: float
    y: float

    def roses() -> None:
        for row in range(9):
            for column in range(7):
                x, y = column * 70 - row % 2 * 35, row * 62 + 10
                for angle in (30, 150, 260):
                    leaf(c, x, y, 30, angle, TEAL(0.55))
                for petal in range(5):
                    c.dot(*polar(x, y, 8, petal * 72 + row * 20), 8, (ROSE(0.65), c.accent))
                c.dot(x, y, 4, LAMPLIGHT)

    sky(c, TEAL(0.12), TEAL(0.3))
    roses()
    c.fill(rect(*CARD), TEAL(0.1), 0.45)
    floor(c, 500, GOLD(0.35))
    c.line("M-10 497H410", 0.75, 9)
    c.glow(140, 190, 190, LAMPLIGHT, 0.45)
    c.fill("M112 494h12v22h-12zM148 494h12v22h-12z", PALE)
    c.solid("M126 512v16H96q0-12 16-16zM146 512v16h30q0-12-16-16z", RED(0.55), 3)
    gown = (
        "M116 218Q72 222 70 280Q76 320 92 340Q40 410 10 496H262"
        "Q232 410 180 340Q200 310 200 275Q196 222 156 218z"
    )
    with c.clip(gown):
        c.fill(rect(0, 210, 280, 290), (TEAL(0.75), TEAL(0.6), TEAL(0.45), c.clear(TEAL(0.3), 0.4)))
        roses()
        c.line("M112 350L70 496M136 356V496M160 350L204 496", TEAL(0.15), 2, 0.5)
    with c.form(7):
        c.fill("M136 82Q70 86 76 170Q60 226 104 230H170Q214 222 196 170Q202 86 136 82z", GOLD(0.42))
        c.fill("M125 190h22l8 32q-19 18-38 0z", c.shade(PALE, 0.12))
        c.fill(oval(136, 155, 41, 49), PALE)
        c.fill("M92 158Q84 92 140 98Q190 98 180 156Q160 140 148 114Q130 146 92 158z", GOLD(0.48))
    for x in (119, 155):
        c.fill(oval(x, 159, 8, 5), "#ffffff")
        c.dot(x + 3, 160, 4, 0.05)
        c.line(f"M{x - 9} 158q9-8 18 0", 0.05, 1.6)
        c.glow(x + (x - 137) * 0.4, 177, 20, RED(0.55), 0.8)
    c.line("M137 166l3 9h-5M130 187q7 4 14-1", RED(0.4), 1.8)
    c.line("M84 268Q80 320 122 326M188 268Q192 320 150 326", TEAL(0.15), 2.5)
    c.solid(oval(136, 330, 21, 12), PALE, 3)
    c.line("M130 322l10 4l-10 4l10 4l-10 4", TAN, 1.5)
    c.solid("M112 214l24 16l24-16q14 30-10 30l-14-12l-14 12q-24 0-10-30z", 1, 2)
    butterfly(c, 192, 104, 58, GOLD(0.75), 25)
    c.shadow(315, 575, 55)
    (x, y), _ = figure(
        c,
        Person(
            GOLD(0.75), "shirt", "curls", "pointed", "child", "happy", DARK, hat_colour=c.accent
        ),
        315,
        575,
        185,
        poses.POINT,
        flip=True,
    )
    c.line(f"M{x} {y}Q300 330 300 262", 1, 1.2)
    c.solid(oval(302, 222, 34, 42) + "M300 260l6 9h-12z", GOLD(0.8), 9)
    for i, (x, y) in enumerate(rope(c, (150, -8), (410, 70), 45, 1)[1::3]):
        c.fill(f"M{x - 13} {y - 5}l26 9l-20 28z", (1, c.accent, GOLD(0.75))[i % 3])
    speckle(c, 60, (0, 520, 400, 80), GOLD(0.75), 2.5)


@scene(
    "book-street",
    VIOLET,
    tags="books library shelf houses door ladder traveller lantern night welcome story "
    "neighbours curiosity",
)
def book_street(c: Canvas) -> None:
    sky(c, 0.05, 0.25, 0.1)
    stars(c, 50)
    wood = Furniture(c, GOLD(0.25), (200, 200))
    wood.books(200, 62, 430, 75)
    wood.books(200, 640, 430, 135)
    wood.block((-20, 462, 440, 26), 0.16)
    for x, width, height, hue in (
        (-8, 52, 270, TEAL(0.35)),
        (46, 46, 320, WINE(0.45)),
        (94, 56, 245, NIGHT(0.42)),
        (312, 46, 290, MOSS(0.4)),
        (360, 50, 240, RED(0.42)),
    ):
        top = 448 - height
        c.fill(rect(x, top, width, height, 6), (c.tint(hue, 0.15), hue, c.shade(hue, 0.6)), angle=0)
        c.line(
            f"M{x + 2} {top + 14}h{width - 4}m0 7h{4 - width}M{x + 2} 392h{width - 4}", GOLD(0.7), 2
        )
        c.fill(arch(x + width / 2 - 10, 410, 20, 38), 0.03)
        for y in range(top + 42, 360, 54):
            lit = (x + y) % 5 != 0
            c.glow(x + width / 2, y + 14, 30, LAMPLIGHT, 0.5 * lit)
            with window(
                c, (x + width / 2 - 10, y, 20, 28), c.shade(hue, 0.5), arched=True, bars=False
            ):
                c.fill(rect(x, y, width, 30), LAMPLIGHT if lit else 0.1)
    c.fill(rect(116, 183, 13, 21), RED(0.45))
    smoke(c, 122, 183, 90)
    c.glow(225, 330, 220, c.accent, 0.7)
    c.solid(rect(156, 140, 140, 310, 5), RED(0.5), 5)
    page = rect(164, 150, 124, 296)
    c.fill(page, (GOLD(0.75), 1, GOLD(0.85)))
    with c.clip(page):
        sun(c, 205, 225, 17)
        tower(c, 228, 322, 22, 80, ROSE(0.7), TEAL(0.45))
        tower(c, 204, 326, 15, 46, ROSE(0.8), TEAL(0.45))
        hill(c, "150,335 215,316 300,335", MOSS(0.75), MOSS(0.5))
        c.fill(ribbon("218,318 196,350 226,390 198,452", 4, 18, 50), 1)
    for edge in (250, 257, 264):
        c.fill(f"M290 150L{edge} 128V464L290 446z", (1, 0.8), angle=0)
    c.solid("M298 140L268 116V474L298 450z", RED(0.48), 4)
    c.dot(275, 330, 4, c.accent)
    c.fill("M166 446H250L236 462H90z", LAMPLIGHT, 0.7)
    hand, _ = figure(
        c, Person(0.15, hat="brim", scarf=RED(0.55), skin=BROWN), 172, 458, 98, poses.CARRY
    )
    lantern(c, *hand, 20)
    ladder(c, (60, 610), (84, 452), GOLD(0.7), 24)
    figure(c, Person(1, "dress", "braid", age="child"), 56, 572, 70, poses.CLIMB)
    cat(c, 336, 158, 44, 0.8, flip=True)
    c.fill("M330 462h18v76l-9-10l-9 10z", RED(0.55))


@scene(
    "ceiling-neighbour",
    LEMON,
    tags="room ceiling tea teapot chair neighbours cat lamp opposite friendship visit distance "
    "balance",
)
def ceiling_neighbour(c: Canvas) -> None:
    sky(c, GOLD(0.7), GOLD(0.9), DAY(0.5), NIGHT(0.25), bottom=540)
    with window(c, (26, 170, 84, 124), 1, arched=True, bars=False):
        c.fill(rect(20, 160, 100, 140), (DAY(0.45), DAY(0.8)))
        with c.at(20, 235, turn=90):
            c.fill(rect(-70, -18, 140, 30), MOSS(0.6))
            house(c, 10, -16, 46)

    def sitter(top: Colour, legs: Colour, skin: str, hair: Colour, lady: bool) -> None:
        """Holds out a hand at 112, -148."""
        c.shadow(20, 0, 90)
        c.solid(rect(-52, -176, 40, 150, 20), TEAL(0.38), 7)
        c.line("M-38-30l-6 30M30-30l6 30", GOLD(0.2), 7)
        c.solid(rect(-52, -62, 100, 38, 12), TEAL(0.45), 6)
        with c.form(8, 0.4):
            limb(c, "0,-76 66,-78 80,-12", c.shade(legs), 34, 26, 16)
            limb(c, "-4,-74 54,-70 52,-10", legs, 38, 28, 16)
            c.fill("M42 0v-12h18q18 2 18 12zM70-2v-12h18q18 2 18 12z", 0.02)
            c.fill("M-26-60Q-36-130-8-164H16Q40-130 32-84L20-60z", top)
            if lady:
                c.fill("M-10-100Q50-104 76-84L84-34Q40-24 26-54L-26-58z", top)
                c.line("M82-34Q40-24 26-54", 1, 6, dash="0.1 7")
        with c.at(-8, -198, 0.62, -20), c.form(4, 0.3):
            profile(c, skin, hair, bun=lady)
            if not lady:
                c.fill("M46 20Q50 32 22 34Q28 18 46 20z", hair)
                c.line(oval(26, 0, 14) + "M12-2L-10 0", GOLD(0.3), 2.5)
        with c.form(4, 0.35):
            c.line("M-10-160Q4-150 18-160", 1, 7)
            limb(c, "2,-142 44,-120 86,-142", c.tint(top, 0.1), 24, 20, 14)
            open_hand(c, 88, -143, 30, -8, skin)

    floor(c, 536, NIGHT(0.15), NIGHT(0.4))
    with c.at(400, 600, turn=180):
        floor(c, 556, GOLD(0.45))
        with c.at(66, 584):
            sitter(c.accent, 1, BROWN, 0.02, lady=True)
        cat(c, 330, 574, 78, flip=True)
    c.fill(ribbon("142,188 140,240 178,300 196,350 186,410", 4, 11, 6), GOLD(0.55))
    with c.at(190, 166, 0.9, -36):
        c.line("M24-16C62-16 50 36 24 16", NIGHT(0.3), 7)
        c.fill(ribbon("-26,8 -44,2 -56,-14", 18, 8), NIGHT(0.35))
        c.solid(oval(0, 0, 36, 30) + oval(0, -33, 7), NIGHT(0.36), 7)
        c.line("M-26-2H26", 1, 6, dash="0.1 10")
    with c.at(72, 588):
        sitter(GOLD(0.68), RED(0.38), PALE, SNOW(0.85), lady=False)
    c.solid("M162 406h46q0 28-23 28t-23-28zM154 432h62l-10 6h-42z", "#ffffff", 3)
    c.line("M207 411q16 3-4 16", 1, 4)
    for y, turn in ((300, 20), (350, 50)):
        with c.at(y * 0.3 + 136, y, 1, turn):
            c.solid(rect(-7, -7, 14, 14, 2), "#ffffff", 2)
    Furniture(c, GOLD(0.4)).table(320, 588, 110, 80, 0.1)
    c.glow(322, 424, 130, LAMPLIGHT)
    c.solid("M304 502q-10-22 12-34v-24h8v24q22 12 12 34z", c.accent, 4)
    c.fill("M300 396h40l18 52h-76z", (1, LAMPLIGHT))
    c.line("M284 451h74", c.accent, 5, dash="0.1 8")
