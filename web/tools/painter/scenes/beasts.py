"""Large animals that do not keep to their part."""

from web.tools.painter import poses
from web.tools.painter.brush import strokes
from web.tools.painter.buildings import LAMPLIGHT, house
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, Person, figure, head, stranger
from web.tools.painter.geometry import arch, blob, oval, points, polar, polyline, rect, ribbon, star
from web.tools.painter.land import glitter, hill, sea
from web.tools.painter.motifs import motif
from web.tools.painter.palettes import (
    DAY,
    DUSK,
    GOLD,
    INK,
    LEMON,
    MINT,
    MOSS,
    NIGHT,
    RED,
    ROSE,
    SEPIA,
    SNOW,
    TEAL,
    VIOLET,
)
from web.tools.painter.plants import flower, foliage, frond, grass, leaf, meadow, pine, tree, trunks
from web.tools.painter.props import bird, boat, butterfly, cat, ladder, lantern, rope, umbrella
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, mist, motes, rays, sky, stars, sun


def _mouse(c: Canvas, x: float, y: float, size: float, coat: Colour, flip: bool = False) -> None:
    """Upright, in a smock, with one paw raised."""
    with c.at(x, y, size / 50, flip=flip):
        c.line("M-8-4Q-26 2-24-12T-32-24M-3-4V0h4M5-4V0h4", ROSE(0.55), 1.6)
        c.fill("M-11-3Q-9-24 0-30Q10-22 11-3z", (coat, c.shade(coat)))
        c.line("M3-22L17-29", SNOW(0.65), 3)
        c.fill("M-7-35Q-3-48 17-39Q5-24-7-35z" + oval(-7, -45, 7.5), SNOW(0.7))
        c.fill(oval(-7, -45, 4.6) + oval(17, -39, 1.8), ROSE(0.55))
        c.dot(6, -38.5, 1.3, 0)


@scene(
    "stripes-left-behind",
    TEAL,
    tags="tiger cage stripes jungle circus key mouse freedom escape identity naked change pride",
)
def stripes_left_behind(c: Canvas) -> None:
    c.light = -50
    sky(c, 0.35, 0.72, 0.9, bottom=420)
    trunks(c, 400, 8, 11, 0.6)
    rays(c, 420, -20, 115, 22)
    for x, y in points("230,-5 310,10 390,20 400,110 30,0 130,-10"):
        foliage(c, x, y, 62, 0.3)
    hill(c, "-10,385 200,370 410,390", 0.55, 0.12)
    c.shadow(100, 405, 150)
    c.fill(rect(-10, 165, 225, 195), (GOLD(0.55), GOLD(0.85)))
    grass(c, (0, 350, 205, 8), GOLD(0.5), 60, 18)
    for i in range(8):
        x = 4 + i * 27
        c.fill(ribbon([(x, 160), (x + 7, 215), (x - 5, 280), (x + 4, 358)], 3, 15, 8, 14, 1), 0)
    c.solid(
        "M-10 172V135Q40 140 60 112Q100 78 140 112Q165 140 226 135V172z"
        + rect(-10, 352, 236, 24)
        + rect(208, 170, 12, 185),
        RED(0.48),
        6,
    )
    c.line("M-10 162H222M-10 364H222", GOLD(0.75), 4, 1, "0.1 11")
    c.fill(star(100, 127, 17), GOLD(0.75))
    for x in (30, 172):
        c.line(star(x, 384, 28, 8, 0.08), GOLD(0.7), 2)
        c.line(oval(x, 384, 28), RED(0.35), 6)
    figure(
        c,
        Person(NIGHT(0.35), hat="top", mood="amazed", skin=PALE, girth=1.6),
        246,
        378,
        70,
        poses.CHEER,
    )
    fur = "#f58a2a"
    c.shadow(220, 556, 170, 0.8)
    body = (
        "M92 440Q100 402 160 410Q215 418 262 396L322 420Q312 470 284 492Q220 506 160 484"
        "Q104 492 92 440z"
    )
    with c.form(8):
        for leg in ("140,455 152,505 146,525 164,546", "262,460 252,505 240,545"):
            c.fill(ribbon(leg, 52, 26, 22), GOLD(0.38))
        c.fill(oval(170, 545, 19, 9) + oval(248, 546, 19, 9), GOLD(0.7))
    with c.form(12):
        c.fill(ribbon("104,436 62,450 32,484 22,452", 18, 14, 11), fur)
        c.fill(body, (fur, fur, GOLD(0.85)))
        for leg in ("126,432 116,484 86,516 88,552", "275,440 298,498 326,546"):
            c.fill(ribbon(leg, 58, 42, 25, 24), fur)
        c.fill(oval(96, 553, 21, 10) + oval(336, 548, 22, 10), GOLD(0.92))
        strokes(c, body, fur, (90, 400, 230, 100), angle=160, length=14)
    c.line("M23 463l8-3M24 478l10-7M42 468l9 7", 0, 4)
    for stripe in ("112,414 106,436 114,464", "134,410 130,428 135,446", "156,412 153,424 157,434"):
        c.fill(ribbon(stripe, 9, 8, 0), 0)
    with c.at(314, 422, 1.05, -6):
        with c.form(9):
            c.fill(oval(-33, -36, 14) + oval(33, -36, 14), fur)
            c.fill(oval(-33, -35, 7) + oval(33, -35, 7), GOLD(0.15))
            c.fill("M-40-14L-56 8l9 2l-7 13l12 0Q-25 46 0 46Q25 46 42 23l12 0l-7-13l9-2L40-14z", 1)
            c.fill(blob("0,-44 33,-33 43,0 24,20 0,24 -24,20 -43,0 -33,-33"), fur)
            c.fill(
                oval(-10, 24, 16, 13)
                + oval(16, 24, 16, 13)
                + oval(-17, -9, 12, 8)
                + oval(22, -9, 12, 8),
                1,
            )
        c.line("M-26-8q9 7 17 0M13-8q9 7 17 0M3 18v8q-8 9-18 2M3 26q8 9 18 2", 0, 2.2)
        c.fill("M-7 11h20l-10 10z", RED(0.3))
        c.line("M-16 22l-40-2M-16 26l-38 10M22 22l40-2M22 26l38 10", 1, 0.9)
    butterfly(c, 345, 250, 34, RED(0.6), 20)
    _mouse(c, 178, 137, 44, NIGHT(0.5))
    c.line("M193 111l20-14l4 5m-9-1l3 4" + oval(190, 114, 4), GOLD(0.85), 2.5)
    for x, length, angle in ((-10, 90, -60), (410, 110, -95), (410, 90, -160)):
        frond(c, x, 612, length, angle, 0.04)
    meadow(c, 12, (60, 580, 280, 30), (ROSE(0.6), 1), 26)


@scene(
    "giraffe-lodgers",
    DUSK,
    tags="giraffe windows flood ladder boat laundry tall shelter neighbours rescue home patience "
    "evening",
)
def giraffe_lodgers(c: Canvas) -> None:
    x: float
    sky(c, 0.08, 0.3, 0.55, 0.8, bottom=490)
    stars(c, 50, (0, 0, 400, 200))
    cloud(c, 330, 250, 190, 0.65, 0.38)
    for x, size in ((290, 36), (345, 50), (385, 30)):
        house(c, x, 503, size, 1, 0.4, 0.2, lit=0)
    sea(c, 480, 0.62, 0.1)
    hide = GOLD(0.66)
    body = (
        "M20 400Q30 362 92 342Q136 250 178 78L222 92Q196 250 204 372Q206 432 160 442"
        "L60 452Q16 446 20 400z"
    )
    c.fill(ribbon("176,82 142,215 90,344", 14, 20, 10), GOLD(0.25))
    c.line("M24 390Q2 420 10 470", hide, 4)
    leaf(c, 10, 462, 30, 95, GOLD(0.1))
    for x in (76, 150):
        c.fill(ribbon([(x, 420), (x + 5, 490), (x - 2, 552)], 34, 15, 12), GOLD(0.36))
    with c.form(12):
        for x in (44, 180):
            c.fill(ribbon([(x, 410), (x - 2, 490), (x + 4, 566)], 46, 18, 14), hide)
        c.fill(body, hide)
        c.line("M196 64l-6-32M212 62l3-32", hide, 7)
        c.fill(oval(189, 30, 7) + oval(215, 28, 7), GOLD(0.22))
        leaf(c, 186, 78, 48, -155, hide)
        c.fill(blob("176,86 196,56 230,62 262,92 290,112 282,136 250,132 206,116"), hide)
        c.fill(blob("266,100 290,112 282,136 256,132"), GOLD(0.85))
    c.line("M216 84q8 10 18 4m-15 1l-4 5m9-2l-2 6m8-6v6M280 113l2 3M280 127q-16 3-26-6", 0, 1.8)
    c.glow(224, 106, 16, RED(0.6), 0.6)
    spots = (
        "187,140 176,182 172,224 144,268 178,272 130,312 172,320 98,366 140,362 180,370 "
        "54,388 84,412 126,410 168,416"
    )
    for i, (x, y) in enumerate(points(spots)):
        with c.at(x, y, 0.8 + y / 1300, 8 - i % 3 * 7):
            c.fill(blob("-14,-11 0,-18 14,-11 15,11 0,17 -15,12"), GOLD(0.2))
            if i not in (4, 10):
                c.glow(0, 0, 24, LAMPLIGHT, 0.5)
                c.fill(arch(-8, -11, 16, 21), (1, LAMPLIGHT))
            if i % 3 == 0:
                cat(c, 0, 10, 17)
            elif i % 3 == 2:
                with c.at(0, 3, 0.52):
                    head(c, stranger(c, c.random(i)))
            else:
                c.line("M0-11V10M-8 0H8", GOLD(0.2), 1.4)
    for x, y in points("46,566 184,566 75,552 149,552"):
        c.line(oval(x, y, 15, 3) + oval(x, y + 1, 27, 6), 0.8, 1, 0.6)
    glitter(c, 115, 545, 55, LAMPLIGHT)
    for i, (x, y) in enumerate(rope(c, (200, 290), (410, 305), 28, 1)[3:19:3]):
        with c.at(x, y, 1, 6 - i * 3):
            c.fill(
                "M-7 0H7l7 6l-4 4l-3-2V24H-7V8l-3 2l-4-4z"
                if i % 2
                else "M-4 0h8v20l8 5q-2 8-16 2z",
                (1, c.accent, RED(0.55))[i % 3],
            )
    ladder(c, (262, 545), (203, 385), 0.05, 17)
    figure(
        c,
        Person(RED(0.55), age="child", hair="curls", skin=DARK),
        247,
        484,
        54,
        poses.CLIMB,
        flip=True,
    )
    hand, _ = figure(
        c, Person(1, age="old", hair="bun", skin=BROWN), 320, 554, 72, poses.CARRY, flip=True
    )
    lantern(c, *hand, 18)
    boat(c, 302, 560, 125, c.accent)
    bird(c, 216, 23, 24, 1)


@scene(
    "spider-thread",
    MINT,
    tags="elephant spider thread jungle parasol crocodile balance trust risk heavy delicate "
    "courage friendship",
)
def spider_thread(c: Canvas) -> None:
    sky(c, TEAL(0.02), TEAL(0.2), TEAL(0.45), TEAL(0.15))
    c.glow(180, 250, 260, TEAL(0.7), 0.55)
    trunks(c, 560, 8, 14, TEAL(0.25))
    mist(c, 520, 70, TEAL(0.6), 0.5)
    sea(c, 535, TEAL(0.5), TEAL(0.1))
    for i in range(9):
        c.line(polyline([(400, 0), polar(400, 0, 190, 90 + i * 12)]), 1, 0.7, 0.5)
        c.line(polyline([polar(400, 0, 24 + i * 18, 90 + k * 12) for k in range(9)]), 1, 0.7, 0.5)
    for bough in ("-10,610 14,460 50,378", "416,610 404,440 372,362 330,356"):
        c.solid(ribbon(bough, 54, 30, 12), SEPIA(0.2), 6)
    for x, y in points("0,20 70,0 -10,100 4,400 410,460 10,520"):
        foliage(c, x, y, 42, MOSS(0.4), 60)
    motes(c, 22, (20, 60, 370, 460), LAMPLIGHT)
    c.line("M50 378L190 402L314 318", 1, 6, 0.2)
    c.line("M50 378L190 402L314 318", 1, 1.6)
    grey = VIOLET(0.8)
    body = blob("72,250 104,194 180,180 238,216 246,284 200,324 112,316")
    with c.form(8):
        c.line("M215 290L256 316L250 342M118 290L84 338", c.shade(grey, 0.3), 33)
    with c.form(17):
        c.line("M78 236Q48 222 50 192", grey, 5)
        c.fill(ribbon("126,270 82,292 46,282", 60, 38, 36), grey)
        c.dot(46, 282, 18, grey)
        c.fill(body, grey)
        c.fill("M160 290H220L208 392Q190 406 172 394z", grey)
        c.fill(ribbon("272,222 312,222 332,190 318,150 296,132", 48, 27, 19, 13), grey)
        c.dot(252, 212, 49, grey)
        strokes(c, body, grey, (70, 180, 180, 140), angle=80, length=16)
    c.solid("M104 193Q140 172 186 181L182 256Q144 272 108 258z", c.accent, 5)
    c.line("M112 250Q144 264 178 249", GOLD(0.8), 5, 1, "0.1 9")
    c.fill(star(142, 220, 15), GOLD(0.8))
    c.solid(blob("238,182 208,156 174,176 176,232 210,268 236,234"), c.tint(grey, 0.15), 6)
    c.fill(blob("228,190 208,172 187,186 190,226 210,248 226,226"), ROSE(0.55), 0.8)
    c.fill(ribbon("276,240 296,256 320,252", 12, 8, 0), 1)
    c.dot(268, 204, 8, 1)
    c.dot(270, 207, 4, 0)
    c.line(
        "M258 192l16-7M308 208l10 12M316 196l16 4M314 180l14-6M178 352q12 5 26 0", 0.05, 1.4, 0.7
    )
    c.fill("".join(arch(x, 387, 8, 10) for x in (176, 187, 198)), 0.95)
    c.fill("M250 168q-7 12 0 13q7-1 0-13", 1)
    with c.using(SEPIA):
        umbrella(c, 298, 138, 105, RED(0.6), -22)
    with c.at(354, 318, 1.35):
        c.line("M-6 0l-12-10l-12 10M-6 3l-12 6l-10-9M-4 6l-10 8v14M0 6l-4 10v12", GOLD(0.8), 1.8)
        c.line("M8 6l4 10l-3 14M10 4l11 10l-2 20M14 0l14 8v20M14-4l14-8l6 10", GOLD(0.8), 1.8)
        c.solid(oval(14, -4, 15) + oval(-3, 0, 10), "#f58a2a", 4)
        c.fill(oval(-8, -3, 3.6) + oval(0, -3, 3.6), 1)
        c.fill(oval(-9, -4, 1.6) + oval(-1, -4, 1.6), 0)
    with c.at(190, 570):
        c.solid(
            "M-110 0Q-80-14-20-14Q-10-36 6-20L78-56Q92-56 86-42L20-6L96-12Q102-2 90 2z",
            MOSS(0.55),
            4,
        )
        c.fill(
            "".join(
                f"M{30 + i * 12} {-12 - i * 6.5}l9 5l0-10zM{44 + i * 11} {-8 - i}l4-8l4 8z"
                for i in range(5)
            ),
            1,
        )
        c.fill("".join(f"M{x} -8l6-14l7 12z" for x in range(-88, -28, 14)), MOSS(0.4))
        c.dot(-6, -20, 5, LAMPLIGHT)
        c.dot(-5, -22, 2.2, 0)
        c.line("M-124 2H112M-90 9H70", 0.8, 1.4, 0.7, "34 8")


@scene(
    "loves-me-not",
    DAY,
    tags="lion sunflower mouse petals ladder bee crown love doubt patience sacrifice summer "
    "friendship",
)
def loves_me_not(c: Canvas) -> None:
    sky(c, 0.2, 0.45, 0.75)
    cloud(c, 345, 90, 160)
    hill(c, "-10,480 250,490 410,460", MOSS(0.6), MOSS(0.25))
    for x, y in points("345,478 370,490 392,474"):
        flower(c, x, y, 44, GOLD(0.7), MOSS(0.3))
    body = "M-10 610V440Q60 350 170 360Q250 420 236 610z"
    c.solid(body, (GOLD(0.35), GOLD(0.62)), 20)
    strokes(c, body, GOLD(0.6), (0, 360, 240, 240), angle=95)
    for x in (76, 192):
        c.solid(
            ribbon([(x - 14, 430), (x - 6, 500), (x, 570)], 84, 66, 62),
            (c.clear(GOLD(0.6)), GOLD(0.62), GOLD(0.62)),
            8,
        )
        c.solid(
            blob([(x - 48, 596), (x - 36, 548), (x + 20, 538), (x + 58, 572), (x + 48, 606)]),
            GOLD(0.7),
            8,
        )
        c.line(f"M{x - 8} 575v25M{x + 20} 573v27", GOLD(0.25), 2)
    with c.using(GOLD):
        for row, (size, tone) in enumerate(((128, 0.45), (108, 0.68))):
            for i in range(26):
                angle = i * 360 / 26 + row * 7
                if 42 < angle < 325:
                    leaf(
                        c,
                        *polar(150, 250, 76, angle),
                        size,
                        angle,
                        (c.mix(tone, "#ffc21a", 0.5 + row * 0.3), c.colour(tone)),
                    )
                    c.line(
                        polyline([polar(150, 250, r, angle) for r in (90, size + 55)]),
                        0.35,
                        0.8,
                        0.5,
                    )
        c.dot(150, 250, 103, 0.14)
        for i in range(330):
            c.dot(*polar(150, 250, 78 + i / 14, i * 137.5), 2, 0.42)
        with c.at(152, 254, 1, 7):
            face = blob("0,-80 54,-66 74,-10 54,52 0,92 -54,52 -74,-10 -54,-66")
            with c.form(14):
                c.fill(oval(-60, -66, 22) + oval(60, -66, 22), 0.6)
                c.fill(oval(-61, -67, 12) + oval(61, -67, 12), 0.25)
                c.fill(face, 0.66)
                strokes(c, face, 0.66, (-75, -80, 150, 160), angle=90, length=12)
            c.fill("M-12-30H16L26 26H-20z", (c.clear(0.85), 0.85))
            c.solid(oval(3, 72, 22, 17), 0.92, 3)
            c.solid(oval(-18, 48, 27, 21) + oval(24, 48, 27, 21), 0.95, 4)
            c.fill("M-20 22Q3 14 26 22Q20 38 3 44Q-14 38-20 22", 0.08)
            c.line("M3 42v12q-12 18-32 10M3 54q12 18 32 10M-52-34l30-12M56-34l-30-12", 0.1, 2.4)
            for x in (-34, 38):
                c.fill(f"M{x - 17} -14q17-15 34 0q-17 17-34 0", 1)
                c.dot(x + 7, -14, 7, MOSS(0.3))
                c.dot(x + 8, -14, 3.5, 0)
                c.line(f"M{x - 18} -13q17-15 36-2", 0.05, 3)
            c.line("M-28 46l-52-6M-28 53l-48 10M34 46l52-6M34 53l48 10", 1, 1)
    ladder(c, (336, 560), (246, 296), SEPIA(0.2), 28)
    leaf(c, 280, 258, 70, -24, ("#ffd23a", GOLD(0.6)))
    _mouse(c, 254, 308, 88, c.accent)
    for x, y in points("348,330 372,384 282,548 300,570 355,574 268,582"):
        leaf(c, x, y, 48, 70 if y < 500 else x % 50 - 20, ("#ffd23a", GOLD(0.6)))
    motif(c, "honeybee", 330, 165, 36, pull=0.2)
    with c.at(372, 540, 1, 18):
        c.solid("M-18 0L-23-26L-9-14L0-30L9-14L23-26L18 0z", GOLD(0.75), 3)
    grass(c, (0, 604, 400, 10), MOSS(0.25))


@scene(
    "antler-ark",
    RED,
    tags="stag antlers fire forest river nest birds mouse rescue escape hope burden danger",
)
def antler_ark(c: Canvas) -> None:
    c.light = -160
    sky(c, 0.03, 0.2, 0.5, 0.8, bottom=420)
    c.glow(20, 390, 240, 0.9)
    for x, y, dice in c.scatter(26, (-10, 405, 190, 10)):
        rise = dice.uniform(60, 170) * (1 - x / 300)
        c.fill(
            ribbon(
                [(x, y), (x - 8, y - rise / 2), (x + 6, y - rise * 0.8), (x, y - rise)], 30, 22, 0
            ),
            (c.accent, 0.65),
            0.8,
        )
    for x, y, dice in c.scatter(22, (-10, 416, 420, 6)):
        pine(c, x, y, dice.uniform(50, 110) * (1 - x / 600), 0.03)
    sea(c, 414, NIGHT(0.25), NIGHT(0.02))
    glitter(c, 50, 418, 170, 0.75)
    motes(c, 26, (0, 60, 200, 300), 0.8)
    c.glow(235, 190, 190, TEAL(0.6), 0.6)
    for x, y in points("118,150 150,100 205,76 268,76 326,100 356,160 180,150 290,150 236,126"):
        foliage(c, x, y, 42, MOSS(0.55), 70)
    for flip in (False, True):
        with c.at(236, 326, flip=flip), c.form(3):
            for tine, width in (
                ("8,0 50,-46 104,-100 120,-186", 14),
                ("46,-42 34,-90 42,-140", 9),
                ("80,-74 72,-140 84,-216", 9),
                ("96,-90 132,-104 150,-136", 8),
                ("74,-140 48,-180 36,-226", 6),
                ("22,-16 62,-18 86,-36", 8),
            ):
                c.fill(ribbon(tine, width, width * 0.7, 1.5), SEPIA(0.85))
    for x, y, dice in c.scatter(30, (110, 60, 250, 100)):
        c.fill(star(x, y + abs(x - 236) * 0.2, dice.uniform(3, 6), 5, 0.65), ROSE(0.85))
    with c.clip(rect(0, 0, 400, 534)), c.form(13, 0.45):
        hide = "M50 545Q70 486 170 484Q204 450 208 370L266 380Q280 460 296 545z"
        c.fill(hide, (1, SNOW(0.75)))
        strokes(c, hide, SNOW(0.8), (50, 370, 250, 170), angle=100, length=16)
        leaf(c, 216, 346, 58, -168, 1)
        leaf(c, 252, 342, 56, -10, 1)
        c.fill(blob("206,350 230,320 262,332 282,366 312,392 302,412 262,406 218,388"), 1)
    leaf(c, 204, 343, 36, -168, ROSE(0.55))
    c.fill(oval(305, 396, 9, 7), 0)
    c.fill("M242 356q10-8 18 6q-12 4-18-6", 0)
    c.dot(251, 357, 1.4, 1)
    for i in range(4):
        c.line(
            f"M{40 - i * 22} {533 + i * 5}Q180 {540 + i * 20} {298 + i * 16} {533 + i * 2}",
            NIGHT(0.8),
            2.4 - i * 0.5,
            0.7,
            "50 8 20 6",
        )
    for x, y in rope(c, (199, 232), (273, 232), 14, 1)[4:18:6]:
        bird(c, x, y, 24, DAY(0.55), flip=x > 240)
    c.fill("M312 226q18 26 44-2z", GOLD(0.35))
    c.fill(oval(327, 222, 5, 7) + oval(339, 221, 5, 7), MINT(0.7))
    lantern(c, 152, 292, 24)
    _mouse(c, 128, 491, 40, TEAL(0.5), flip=True)
    bird(c, 362, 300, 36, 1, flying=True)


def _woolly(c: Canvas, x: float, y: float, size: float, flip: bool) -> None:
    """A wolf in a buttoned fleece."""
    with c.at(x, y, size / 100, flip=flip):
        c.shadow(0, 0, 60, 0.4)
        c.fill(ribbon("-36,-44 -60,-42 -76,-62", 8, 22, 0), INK(0.25))
        c.line("M-26-30l-5 16l3 13h5M-12-30V-1h5M16-30V-1h5M28-30l4 29h5", INK(0.2), 6)
        with c.form(size / 14, 0.4):
            c.fill(oval(0, -46, 38, 22), 1)
            for i in range(13):
                dx, dy = polar(0, 0, 1, i * 27.7)
                c.dot(dx * 35, dy * 19 - 46, 11, 1)
        for dx, dy, _ in c.scatter(14, (-34, -62, 60, 30)):
            c.line(f"M{dx} {dy}a3 3 0 1 1 4 3", 0.6, 0.8)
        c.line("M-22-32Q0-26 22-34", GOLD(0.4), 3, 1, "0.1 7")
        c.fill(
            "M22-66L22-98L35-82L44-99L50-76L80-66Q80-54 48-50L28-46l3-8l-10-2z",
            (INK(0.28), INK(0.08)),
        )
        c.fill("M52-57l3 5l3-5l3 5l3-6l3 5l3-6z", 1)
        c.fill(oval(79, -65, 4), 0)
        c.fill("M38-74l13 3q-8 7-13-3", LAMPLIGHT)
        c.dot(46, -71, 1.5, 0)
        c.fill(oval(29, -80, 7) + oval(37, -84, 7) + oval(45, -81, 6), 1)


@scene(
    "last-lamb",
    LEMON,
    tags="wolves sheep lamb disguise flock shepherd meadow deceit innocence suspicion outsider "
    "danger family",
)
def last_lamb(c: Canvas) -> None:
    sky(c, DUSK(0.3), DUSK(0.6), 0.85, bottom=170)
    sun(c, 70, 135, 22)
    hill(c, "-10,140 120,160 410,120", VIOLET(0.4))
    hill(c, "-10,190 180,165 310,130 410,150", MOSS(0.48), MOSS(0.58))
    tree(c, 340, 138, 105, 0.3)
    figure(
        c,
        Person(c.accent, hat="brim", beard=True, age="old"),
        324,
        138,
        58,
        poses.HUDDLE,
        flip=True,
    )
    c.line("M296 140l-8-44q-2-10-9-3", 0.05, 1.6)
    c.glow(262, 420, 200, 0.7, 0.5)
    meadow(c, 60, (0, 200, 400, 400), (1, c.accent, 0.8), 18)
    for x, y, size in (
        (40, 215, 44),
        (135, 205, 42),
        (235, 208, 44),
        (350, 232, 54),
        (95, 285, 72),
        (290, 298, 76),
        (35, 365, 88),
        (410, 368, 88),
        (152, 346, 70),
    ):
        _woolly(c, x, y, size, x > 230)
    c.shadow(262, 462, 54)
    with c.at(270, 460, 1.75):
        c.line("M-15-18V0M-6-18V0M8-18V0M16-18V0", ROSE(0.7), 4)
        with c.form(7, 0.5):
            for i in range(10):
                dx, dy = polar(0, 0, 1, i * 36)
                c.dot(dx * 16, dy * 8 - 28, 10, 1)
        c.fill(ribbon("-22,-38 0,-38 18,-50 40,-44", 9, 8, 10), RED(0.52))
        c.fill(oval(-12, -52, 11, 13) + oval(-28, -54, 8, 4) + oval(4, -56, 8, 4), ROSE(0.85))
        c.fill(oval(-17, -64, 6) + oval(-8, -65, 6), 1)
        c.line("M-17-53v1M-8-53v1M-16-46q4 4 8 0", 0, 1.8)
    _woolly(c, 40, 650, 215, False)
    _woolly(c, 396, 650, 165, True)
    butterfly(c, 200, 405, 18, DAY(0.4))
