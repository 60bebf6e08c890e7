"""Things that happen while nobody is looking."""

from dataclasses import replace

from web.tools.painter import poses
from web.tools.painter.brush import speckle, strokes
from web.tools.painter.buildings import LAMPLIGHT, house, masonry, skyline, smoke, town
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, Person, figure, head, stranger
from web.tools.painter.geometry import (
    CARD,
    blob,
    curve,
    oval,
    points,
    polar,
    polygon,
    polyline,
    rect,
    ribbon,
    star,
)
from web.tools.painter.interiors import Furniture
from web.tools.painter.land import hill, sea
from web.tools.painter.motifs import cutout
from web.tools.painter.palettes import (
    DAWN,
    EMBER,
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
from web.tools.painter.plants import branches, flower, foliage, frond, grass, leaf, trunks
from web.tools.painter.props import bird, boat, cat, fish, lantern, umbrella
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, rain, rays, sky, sparkle, stars


@scene(
    "piano-falls",
    TEAL,
    tags="piano waterfall forest keys music candles fish boat forgotten nature flow ruin echo",
)
def piano_falls(c: Canvas) -> None:
    x: float
    sky(c, 0.75, 0.55, 0.3)
    trunks(c, 480, 9, 10, 0.5)
    trunks(c, 500, 4, 22, 0.3)
    rays(c, 40, -40, 65, 22)
    sea(c, 470, 0.5, 0.12)
    with c.using(WINE):
        c.solid(rect(70, 110, 280, 365, 6), (0.32, 0.08), 12)
        strokes(c, rect(70, 110, 280, 365), 0.3, (70, 100, 280, 370), angle=90, length=50)
        c.line(
            rect(92, 135, 62, 80, 8) + rect(168, 135, 84, 80, 8) + rect(266, 135, 62, 80, 8),
            GOLD(0.6),
            1.5,
            0.8,
        )
        c.solid(rect(60, 100, 300, 16, 4) + "M70 236H350L368 296H52z", 0.3, 4)
        c.solid(rect(54, 292, 22, 190, 8) + rect(344, 292, 22, 190, 8), 0.28, 5)
    c.fill("M180 160l30 4l30-4l3 58l-33 3l-33-3z", (1, SEPIA(0.75)))
    c.line("".join(f"M185 {y}h20m10 0h20" for y in range(174, 214, 9)), 0.1, 1.5, 0.7, "2 3")
    for x in (123, 297):
        c.glow(x, 160, 48, LAMPLIGHT)
        c.line(f"M{x} 172v26", 1, 6)
        c.fill(f"M{x} 168q-7-6 0-18q7 12 0 18M{x - 11} 199h22l-11 9z", LAMPLIGHT)
    for key in range(14):
        x, lean = 88 + key * 18.8, (key - 6.5) * 1.6
        fall = f"M{x - 8.5} 244h17l{lean} 40q{lean} 20 {lean} 60V515h-18V344q0-40 {1 - lean} -60z"
        c.fill(fall, (1, 1, 0.8, c.clear(0.7, 0.7)))
        c.line(f"M{x + lean * 2} {320 + key * 37 % 60}V505", 0.5, 1.4, 0.6, "40 16 12 22")
    for key in (0, 1, 3, 4, 5, 7, 8, 10, 11, 12):
        x, lean = 97.4 + key * 18.8, (key - 6) * 1.6
        c.line(f"M{x} 247l{lean * 0.7} 27", 0, 9)
        if key % 2:
            fish(c, x + lean * 2, 340 + key * 53 % 120, 40, 0.03, turn=80 + key * 2)
    for x in (95, 320, 165, 250):
        cloud(c, x, 522 + x % 9, 130, 1, 0.65)
    for x, y, radius in (
        (75, 100, 30),
        (118, 98, 20),
        (345, 105, 26),
        (58, 290, 20),
        (360, 150, 18),
        (365, 440, 28),
    ):
        foliage(c, x, y, radius, MOSS(0.55), 50)
    bird(c, 250, 101, 40, c.accent, flip=True)
    hand, _ = figure(
        c, Person(RED(0.55), hair="curls", age="old", skin=BROWN), 140, 575, 92, poses.REACH
    )
    c.line(f"M{hand[0]} {hand[1]}l14-16", 0, 1.5)
    boat(c, 140, 578, 115, GOLD(0.5))
    for x, length, angle in ((-5, 190, -80), (405, 170, -120), (400, 210, -97)):
        frond(c, x, 610, length, angle, 0.04)


@scene(
    "last-waltz",
    INK,
    tags="man shadow dance wall lamp rose street cat memory grief love lonely youth",
)
def last_waltz(c: Canvas) -> None:
    sky(c, NIGHT(0.05), NIGHT(0.3), bottom=120)
    stars(c, 30, (0, 0, 400, 70))
    skyline(c, 110, 70, NIGHT(0.1))
    masonry(c, rect(-10, 95, 420, 400), (-10, 95, 420, 400), GOLD(0.62), 17)
    c.glow(220, 290, 270, GOLD(0.95), 0.95)
    with c.silhouette(WINE(0.16), 0.85):
        figure(
            c,
            Person(0, "shirt", hat="top"),
            182,
            492,
            305,
            poses.pose("0,-46 4,-79", "14,-62 31,-60 17,-80 24,-98", "5,-23 9,0 -6,-23 -18,-2"),
        )
        figure(
            c,
            Person(0, "dress", "bun", girth=0.8),
            282,
            492,
            290,
            poses.pose(
                "0,-47 -6,-79", "-20,-72 -34,-78 6,-84 9,-103", "1,-23 2,0 -14,-30 -30,-20", -14
            ),
            flip=True,
        )
        c.fill("M270 335Q235 400 222 432Q310 462 385 395Q325 380 298 335z", 0)
    c.fill(
        rect(-10, 95, 420, 400),
        (c.clear(NIGHT(0.05), 0.75), c.clear(0), c.clear(0), c.clear(0, 0.3)),
    )
    c.fill(rect(-10, 88, 420, 12), 0.15)
    cat(c, 335, 89, 48, 0.6, flip=True)
    c.fill(rect(-10, 490, 420, 120), (0.22, 0.08))
    for row in range(8):
        for column in range(16):
            c.fill(
                oval(
                    column * (28 + row * 2) - row % 2 * 15,
                    497 + row * 11 + row**2 * 0.6,
                    12 + row,
                    4 + row * 0.5,
                ),
                c.random(row, column).uniform(0.2, 0.36),
            )
    c.glow(110, 545, 150, LAMPLIGHT, 0.4)
    c.fill(polygon("92,572 125,575 215,490 125,490"), WINE(0.1), 0.6)
    c.line("M32 600V190q0-34 34-26", 0.02, 6)
    c.line("M32 600V530", 0.02, 13)
    lantern(c, 66, 163, 52)
    widower = Person(NIGHT(0.36), hair="bald", age="old", mood="sad", skin=PALE, scarf=0.8)
    (x, y), (cane, top) = figure(c, widower, 105, 575, 185, poses.STOOP)
    c.line(f"M{cane} {top}l6 80", GOLD(0.3), 3)
    flower(c, x, y + 8, 44, c.accent, MOSS(0.3))
    for x, y, dice in c.scatter(9, (170, 535, 170, 45)):
        leaf(c, x, y, 10, dice.uniform(0, 360), c.accent)


@scene(
    "sulking-volcano",
    RED,
    tags="volcano face smoke lava cake village procession anger sulking apology birthday temper "
    "peace",
)
def sulking_volcano(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 0.12, 0.45, 0.8, 0.95, bottom=500)
    for x, y, width in ((330, 60, 260), (120, 50, 200), (250, 105, 190), (225, 145, 110)):
        cloud(c, x, y, width, INK(0.42), 0.2)
    c.glow(225, 165, 140, c.accent)
    for angle in range(-160, -10, 19):
        x, y = polar(225, 170, c.random(angle).uniform(55, 115), angle)
        c.fill(ribbon([(225, 175), ((225 + x) / 2, y + 8), (x, y)], 0, 2, 6), c.accent)
    cone = (
        "M178 168l22 8l22-8l26 8l24-8C295 290 350 400 440 470V560H-30V500C90 430 155 300 178 168z"
    )
    stone = VIOLET(0.3)
    with c.form(20):
        c.fill(cone, (c.tint(stone, 0.15), stone))
        strokes(c, cone, stone, (0, 160, 400, 380), count=320, angle=95, length=40)
    c.fill(
        "M178 168l22 8l22-8l26 8l24-8l10 46q-8 22-15-6q-7-12-10 22q-8 "
        "16-13-12q-8-20-16-4q-8 22-14-4q-8-10-14 14q-10 30-14-8q-6-8-16-4z",
        (c.accent, 0.65),
    )
    for x, flip in ((188, False), (262, True)):
        with c.at(x, 292, flip=flip):
            c.glow(0, 4, 40, 0.7)
            c.fill("M-20-6L20 6Q-6 28-20-6", c.accent)
            c.dot(-6 if flip else 6, 7, 5, 0)
            c.fill(ribbon("-28,-16 0,-7 27,5", 6, 14, 9), 0)
    c.solid("M222 300Q200 338 224 340Q248 338 230 300z", c.tint(stone, 0.15), 4)
    c.line("M196 372Q224 348 256 372", 0, 6)
    c.line("M212 374q14-6 28 0", 0.65, 3)
    for arm, (x, y) in (
        ("318,365 335,430 260,448 165,425", (160, 422)),
        ("132,370 120,440 200,446 290,408", (294, 406)),
    ):
        with c.form(8, 0.7):
            c.line(curve(arm), c.tint(stone, 0.12), 38)
            c.dot(x, y, 22, c.tint(stone, 0.12))
        c.line(f"M{x} {y - 8}l14-5M{x + 2} {y + 2}l15-5", 0, 1.6, 0.6)
    bird(c, 335, 372, 26, 1, flip=True)
    hill(c, "-10,500 100,515 260,530 410,505", 0.3, 0.05)
    town(c, 6, (315, 520, 85, 30), 27, 0.85, 0.5)
    for i, x in enumerate((28, 62, 225)):
        figure(
            c,
            replace(stranger(c, c.random(i)), colour=MINT(0.5 + i * 0.15)),
            x,
            585,
            62,
            poses.WALK if i < 2 else poses.WAVE,
        )
    for x in (112, 158):
        figure(c, Person(1, skin=BROWN if x < 150 else PALE), x, 588, 66, poses.CHEER)
    c.glow(135, 475, 70)
    for tier, half in enumerate((38, 28, 17)):
        c.fill(rect(135 - half, 503 - tier * 17, half * 2, 18, 3), (1, ROSE(0.55)))
        c.line(f"M{138 - half} {505 - tier * 17}h{half * 2 - 6}", 1, 6, dash="0.1 7")
    c.line("M88 522h94M135 468v-10", 1, 3)
    sparkle(c, 135, 452, 6, c.accent)


@scene(
    "dawn-engine",
    EMBER,
    tags="machine gears sun underground workers village rooster morning work duty hidden time "
    "routine",
)
def dawn_engine(c: Canvas) -> None:
    with c.using(DAWN):
        sky(c, 0.15, 0.5, 0.85, bottom=230)
        stars(c, 30, (0, 0, 200, 90))
    rays(c, 275, 150, -90, 85, length=220, opacity=0.4)
    c.glow(275, 150, 190, LAMPLIGHT)
    c.fill(star(275, 140, 82, 18, 0.72), GOLD(0.72))
    c.solid(oval(275, 140, 57), (1, LAMPLIGHT), 4)
    ground = hill(c, "-10,185 90,172 200,205 300,212 410,195", MOSS(0.3), 0)
    for x, width in ((28, 34), (70, 40), (116, 32), (375, 30)):
        house(c, x, ground(x) + 5, width, 1, DAWN(0.45), lit=0.15)
    cutout(c, "rooster", 165, ground(165) - 13, 30, 0.02)
    cave = blob("10,290 90,238 240,245 380,255 405,420 385,585 200,595 15,580 -5,430")
    speckle(c, 120, (0, 215, 400, 385), 0.5, 2, 0.5)
    c.fill(cave, (0.12, 0.28))
    with c.clip(cave):
        c.glow(190, 450, 270, 0.72, 0.6)
        for x in (50, 110, 350):
            branches(c, x, 235, 70, 0.02, forks=4, angle=90)
        c.fill(rect(0, 560, 400, 50), 0.04)
    c.fill(rect(268, 196, 14, 365), (GOLD(0.8), GOLD(0.3)), angle=0)
    c.line("M265 220V555", GOLD(0.55), 7, dash="1 13")

    def cog(x: float, y: float, radius: float, metal: Colour, spokes: int) -> None:
        with c.form(4):
            c.line(oval(x, y, radius - 9), metal, 13)
            for tooth in range(int(radius / 3.2)):
                with c.at(x, y, turn=tooth * 360 / int(radius / 3.2)):
                    c.fill(f"M{radius - 5} -7l13 3v8l-13 3z", metal)
            for spoke in range(spokes):
                c.line(
                    polyline([(x, y), polar(x, y, radius - 9, spoke * 360 / spokes + 20)]), metal, 7
                )
            if spokes:
                c.dot(x, y, radius / 5, metal)

    cog(205, 322, 52, c.accent, 5)
    cog(328, 350, 40, TEAL(0.55), 4)
    cog(122, 455, 98, GOLD(0.7), 0)
    cog(345, 428, 32, GOLD(0.6), 3)
    figure(c, Person(1, "shirt", "curls", skin=DARK, trousers=c.accent), 122, 540, 120, poses.RUN)
    figure(
        c,
        Person(TEAL(0.6), "shirt", hat="cap", age="old", beard=True, girth=1.5),
        338,
        562,
        88,
        poses.PUSH,
        flip=True,
    )
    c.line("M282 520l18-18", GOLD(0.8), 5)
    figure(
        c,
        Person(ROSE(0.6), hat="pointed", hat_colour=1, age="child", skin=PALE),
        235,
        562,
        70,
        poses.HUDDLE,
    )
    c.line("M68 245v45", 0, 1)
    lantern(c, 68, 288, 26)


@scene(
    "umbrella-pond",
    INK,
    tags="umbrellas crowd rain pond goldfish lily child city different optimism outsider colour "
    "conformity",
)
def umbrella_pond(c: Canvas) -> None:
    with c.using(SNOW):
        sky(c, 0.55, 0.7, 0.35, bottom=300)
        skyline(c, 150, 150, 0.5, 0.05)
        skyline(c, 170, 90, 0.38, 0.12)
        c.fill(rect(-10, 165, 420, 450), (0.3, 0.1))
        for row in range(11):
            y, size = 175 + row * 14 + row**2 * 2.6, 34 + row * 10
            for column in range(int(420 / size) + 2):
                dice = c.random(row, column)
                x = (column - row % 2 / 2) * size * 0.98 + dice.uniform(-6, 6)
                if row > 6 and abs(x - 225) < 105:
                    continue
                if row > 5:
                    figure(
                        c,
                        replace(stranger(c, dice), colour=0.15, hat=None, mood="sad"),
                        x - 8,
                        y + size * 0.95,
                        size * 0.95 * 1.2,
                        flip=True,
                    )
                umbrella(
                    c,
                    x,
                    y + size * 0.3 + dice.uniform(-6, 6),
                    size,
                    dice.uniform(0.03, 0.2) + 0.2 - row * 0.02,
                    dice.uniform(-12, 12),
                )
    c.glow(220, 350, 240, LAMPLIGHT, 0.55)
    c.fill(oval(215, 588, 85, 14), GOLD(0.7), 0.35)
    girl = Person(
        GOLD(0.75), "coat", "curls", age="child", mood="happy", skin=BROWN, trousers=c.accent
    )
    (x, y), _ = figure(c, girl, 185, 588, 150, poses.REACH)
    c.line(f"M{x} 380V{y + 8}", 0.9, 3.5)
    with c.at(x, 305):
        c.solid("M-138 0C-120 125 120 125 138 0z", (RED(0.62), RED(0.48)), 10)
        c.line("M-85 20Q-65 80 0 94Q65 80 85 20M-30 30Q-22 75 0 94Q22 75 30 30", RED(0.25), 1.4)
        c.fill(oval(0, 0, 138, 42), RED(0.4))
        c.fill(oval(0, 3, 130, 36), (TEAL(0.8), TEAL(0.5)))
        for left, top in points("-70,8 40,20 75,-8"):
            c.line(oval(left, top, 12, 3.5) + oval(left, top, 24, 7), 1, 0.9, 0.7)
        c.fill(oval(-25, -8, 24, 8) + oval(-88, -6, 16, 5), MOSS(0.5))
        for angle in (-170, -10, -140, -40, -110, -70, -90):
            leaf(c, -25, -9, 25, angle, (1, ROSE(0.55)))
        grass(c, (85, -8, 30, 12), MOSS(0.45), 14, 62)
        fish(c, 30, -68, 72, GOLD(0.62), turn=-35)
        fish(c, -62, -70, 48, RED(0.68), turn=40)
        fish(c, -10, 22, 34, RED(0.65), flip=True)
        speckle(c, 18, (-10, -48, 40, 48), TEAL(0.9), 2.2)
    rain(c, 170)


@scene(
    "last-match",
    NIGHT,
    tags="match flame tree matchbox snow bed people warmth hope last poverty together cold",
)
def last_match(c: Canvas) -> None:
    x: float
    sky(c, 0, 0.1, 0.3)
    c.glow(240, 210, 330, GOLD(0.55), 0.85)
    hill(c, "-10,470 150,455 410,480", 0.55, 0.25)
    c.glow(240, 520, 190, GOLD(0.8), 0.75)
    for x, foot, top, lean in (
        (35, 475, 300, 22),
        (88, 465, 345, -16),
        (362, 482, 335, 18),
        (130, 462, 390, 12),
    ):
        c.fill(
            ribbon([(x, foot), (x + 2, (foot + top) / 2), (x + lean, top)], 9, 7, 4),
            (0, 0.02, SEPIA(0.45)),
        )
        c.fill(oval(x + lean, top, 7, 10), 0)
        smoke(c, x + lean, top - 10, 60, 0.6)
    flame = (
        "M240 335C120 325 125 215 180 150Q215 105 222 30C270 85 280 120 310 165C360 240 335 328"
        " 240 335z"
    )
    with c.blurred(8):
        c.fill(flame, (RED(0.6), GOLD(0.65), LAMPLIGHT))
    c.glow(240, 260, 110)
    c.solid(rect(231, 320, 18, 210, 2), (GOLD(0.2), GOLD(0.8), GOLD(0.85)), 5)
    c.solid(oval(240, 322, 16, 23), RED(0.42), 4)
    for angle, height in ((-90, 215), (-122, 110), (-58, 105)):
        for x, y in branches(c, 240, 308, height, RED(0.25), forks=4, angle=angle):
            dice = c.random(x)
            for _ in range(5):
                leaf(
                    c,
                    x + dice.uniform(-12, 12),
                    y + dice.uniform(-16, 10),
                    16,
                    dice.uniform(-125, -55),
                    dice.choice((1, LAMPLIGHT, GOLD(0.7), RED(0.68))),
                )
    for x, y, dice in c.scatter(26, (195, 50, 70, 100)):
        leaf(
            c,
            x,
            y,
            dice.uniform(8, 15),
            dice.uniform(-120, -60),
            dice.choice((LAMPLIGHT, RED(0.7))),
        )
    bird(c, 335, 120, 34, LAMPLIGHT, flying=True, turn=-20)
    c.fill(oval(240, 530, 26, 6), 0.9)
    for i, (x, y, height, stance) in enumerate(
        (
            (190, 535, 72, poses.CARRY),
            (290, 538, 78, poses.REACH),
            (335, 560, 84, poses.STOOP),
            (268, 578, 54, poses.CHEER),
        )
    ):
        c.shadow(x, y, 26)
        figure(
            c,
            replace(
                stranger(c, c.random(i)),
                hat="wool",
                scarf=c.accent,
                colour=(TEAL(0.35), WINE(0.45))[i % 2],
            ),
            x,
            y,
            height,
            stance,
            flip=x > 240,
        )
    # The empty box is a bed.
    c.shadow(95, 582, 100)
    box = Furniture(c, SEPIA(0.75), (240, 400))
    box.block((20, 548, 70, 30), 0.14)
    c.fill(oval(55, 538, 20, 8), 1)
    with c.at(60, 530, 1.1, -70):
        head(c, Person(0, age="child", skin=PALE))
    box.block((66, 544, 92, 37), 0.15, RED(0.5))
    c.fill(rect(74, 553, 76, 19, 2), RED(0.15))
    speckle(c, 110, CARD, 0.9, 1.8)
