"""Fairy tales that took another turn."""

from web.tools.painter import poses
from web.tools.painter.brush import speckle, strokes
from web.tools.painter.buildings import LAMPLIGHT, masonry, smoke, tower, town
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, Person, figure, head, stranger
from web.tools.painter.geometry import (
    Point,
    along,
    arch,
    blob,
    curve,
    oval,
    points,
    polar,
    polygon,
    rect,
    ribbon,
    star,
)
from web.tools.painter.land import hill, mountains
from web.tools.painter.motifs import motif
from web.tools.painter.palettes import (
    DAWN,
    DAY,
    DUSK,
    GOLD,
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
    WINE,
)
from web.tools.painter.plants import branches, flower, foliage, grass, leaf, meadow, pine
from web.tools.painter.portraits import face, limb, open_hand
from web.tools.painter.props import bird, birds, boat, butterfly, cat, fish, ladder, lantern
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, motes, rays, sky, sparkle, stars, sun


def _knight(
    c: Canvas,
    x: float,
    y: float,
    height: float,
    stance: poses.Pose,
    plume: Colour,
    flip: bool = False,
) -> tuple[Point, Point]:
    hands = figure(
        c,
        Person(SNOW(0.65), "shirt", trousers=SNOW(0.3), skin=SNOW(0.5), girth=1.2),
        x,
        y,
        height,
        stance,
        flip=flip,
    )
    with c.at(x, y, height / 100, flip=flip), c.at(*stance.neck, 1, stance.nod):
        c.fill(ribbon("0,-20 -6,-30 -18,-28 -24,-16", 2, 9, 0), plume)
        c.fill("M-9 1V-12Q-8-22 2-22Q10-21 11-13L15-7L9 1z", (SNOW(0.95), SNOW(0.4)), angle=20)
        c.line("M1-12H11M5-7v4M8-7v4", SNOW(0), 1.4)
        c.fill("M-6 4H7L9 36H-9z", plume)
    return hands


@scene(
    "dragon-bouquet",
    DAWN,
    tags="dragon knight flowers shield castle breath egg surprise peace love embarrassment battle "
    "spring",
)
def dragon_bouquet(c: Canvas) -> None:
    x: float
    sky(c, 0.02, 0.14, 0.36, 0.7, bottom=490)
    mountains(c, "40,350 150,390", 0.45, 0.75, 490)
    for x, height in ((204, 40), (238, 34), (221, 62)):
        tower(c, x, 478, 15, height, 0.8)
    hill(c, "-10,490 200,470 410,500", GOLD(0.68), DUSK(0.3))
    scales = TEAL(0.52)
    c.solid("M350 330L300 150L326 20Q346 70 384 60Q386 110 420 120V330z", (RED(0.6), WINE(0.35)), 8)
    c.line("M326 22L350 300M384 62L352 300", WINE(0.2), 3)
    neck = "220,130 290,140 322,220 310,330 340,450"
    for x, y, heading in along(neck, 14):
        leaf(c, x, y, 44 + y / 9, heading - 80, GOLD(0.65))
    with c.form(16):
        c.fill(ribbon("400,530 320,575 240,570 214,540", 60, 30, 4), scales)
        c.fill(oval(365, 450, 92, 105), scales)
        c.fill(ribbon(neck, 52, 58, 84, 130), scales)
        c.fill(ribbon("284,190 286,260 274,340 292,450 322,530", 4, 22, 40, 30), GOLD(0.8))
    for x, y, _ in along("287,220 286,260 274,340 292,450 316,520", 20):
        c.line(f"M{x - 9} {y}q9 4 18 0", GOLD(0.4), 1.2)
    for x, y, _ in c.scatter(70, (322, 350, 80, 170)):
        c.line(f"M{x} {y}q5 8 10 0", TEAL(0.75), 1.2, 0.5)
    with c.form(5):
        c.line("M335 370L300 412L252 392m-10-10l10 10l-14 4m14-4l-6 13", scales, 17)
    c.glow(120, 250, 190, GOLD(0.7), 0.6)
    for tongue in (
        "178,172 100,196 40,170 10,120",
        "178,172 100,240 40,250 -6,222",
        "178,172 126,270 60,320 8,312",
        "178,172 150,290 104,370 50,400",
        "178,172 186,270 170,350 196,410",
    ):
        c.fill(ribbon(tongue, 6, 36, 44, 0), (GOLD(0.8), GOLD(0.6), RED(0.6)), 0.5)
        c.line(curve(tongue), MOSS(0.5), 1.6)
    for i in range(38):
        dice = c.random("bloom", i)
        reach = 34 + 190 * (i / 38) ** 0.7
        at, size = polar(180, 172, reach, 88 + i * 0.618 % 1 * 92), dice.uniform(3, 7) + reach / 15
        leaf(c, *at, size * 2, dice.uniform(0, 360), MOSS(0.5))
        hue = dice.choice((c.accent, 1, DUSK(0.55), GOLD(0.72)))
        for petal in range(5):
            c.dot(*polar(*at, size * 0.55, petal * 72 + i), size * 0.42, hue)
        c.dot(*at, size * 0.25, GOLD(0.4))
    with c.at(222, 132, 1.1, -34):
        c.fill(
            ribbon("20,-22 50,-44 84,-40", 16, 9, 0) + ribbon("0,-28 22,-58 50,-68", 14, 8, 0), 1
        )
        c.fill("M10 0L-78 4L-60 40z", WINE(0.2))
        c.fill("M-78 2l6 13l6-12l6 12l6-12l6 11l6-11z", 1)
        c.solid(
            "M40 0Q36-40-8-36Q-28-32-36-20L-68-20Q-80-34-90-18Q-94 4-76 5L-8 8Q-30 30-68 34"
            "Q-72 48-52 48Q30 46 40 0z",
            TEAL(0.6),
            8,
        )
        c.dot(-8, -16, 12, 1)
        c.dot(-13, -14, 4, 0)
        c.dot(-78, -14, 3, 0)
        c.glow(12, 10, 22, RED(0.6), 1)
        c.line("M-20-36q12-10 24-2", 0, 2.5)
    c.shadow(80, 575, 60)
    hand, _ = _knight(c, 58, 575, 135, poses.REACH, c.accent)
    with c.at(hand[0] + 4, hand[1] + 8, 1, -35):
        c.solid("M-20-22H20Q24 14 0 30Q-24 14-20-22z", NIGHT(0.35), 4)
        c.fill(star(0, 0, 13), GOLD(0.8))
    c.line("M160 580l8-62m-11 14l19 2", SNOW(0.85), 3.5)
    bird(c, 168, 517, 26, GOLD(0.7), flip=True)
    meadow(c, 26, (10, 540, 200, 66), (c.accent, 1, GOLD(0.7)), 22)
    c.fill(oval(352, 588, 30, 10), GOLD(0.35))
    c.solid(oval(352, 566, 17, 23), ROSE(0.85), 5)
    c.line("M337 564l8 6l6-8l7 8l8-7", 0.1, 1.3)


@scene(
    "slipper-mermaid",
    NIGHT,
    tags="slipper glass mermaid stairs prince clock pumpkin fish midnight search misfit fragile "
    "secret",
)
def slipper_mermaid(c: Canvas) -> None:
    x: float
    sky(c, 0.02, 0.2, 0.4, bottom=300)
    stars(c, 60, (0, 0, 400, 200))
    for x, height in ((20, 100), (130, 84), (75, 140)):
        tower(c, x, 236, 50, height, 0.4, 0.2)
    sun(c, 75, 128, 21, LAMPLIGHT)
    c.line("M75 111v17l-4-12", 0, 2.2)
    for step in range(9):
        y, rise = 226 + step * 16 + step**2 * 3.4, 20 + step * 7
        c.fill(rect(-10, y, 420, rise + 9), (0.36, 0.1))
        c.fill(
            polygon(
                [
                    (40 - step * 14, y),
                    (130 + step * 34, y),
                    (164 + step * 34, y + rise),
                    (26 - step * 14, y + rise),
                ]
            ),
            (WINE(0.45), WINE(0.16)),
        )
        c.line(f"M-10 {y}H410", 0.7, 1.2, 0.5)
    hand, _ = figure(
        c,
        Person(1, "shirt", hat="crown", hat_colour=GOLD(0.7), skin=DARK),
        290,
        228,
        84,
        poses.STOOP,
    )
    lantern(c, *hand, 18)
    c.glow(190, 420, 230, TEAL(0.75), 0.55)
    c.shadow(210, 536, 190, 0.8)
    shoe = (
        "M58 288Q20 360 50 412Q68 460 66 534H82Q84 460 104 438Q160 470 190 522"
        "Q204 538 250 538H366Q396 526 366 500Q330 466 280 440Q230 446 176 390"
        "Q110 330 58 288z"
    )
    c.fill(shoe, (0.9, DAY(0.6)), 0.85)
    tail, hair = RED(0.58), MINT(0.62)
    c.solid(
        ribbon("126,350 156,420 220,486 286,486 300,430", 44, 48, 28, 10), (GOLD(0.65), tail), 6
    )
    for turn in (-122, -62):
        leaf(c, 300, 434, 68, turn, (GOLD(0.75), tail))
    for x, y, _ in along("134,378 156,420 220,486 280,488", 14):
        c.line(f"M{x - 10} {y}q5 7 10 0q5 7 10 0", 1, 1, 0.7)
    c.fill(ribbon("116,256 84,262 56,246 22,262", 36, 34, 0), hair)
    c.solid("M104 302Q122 288 142 302L148 356Q126 370 104 358z", GOLD(0.72), 5)
    c.line("M140 308L172 330L194 300M106 308L88 328L72 300", BROWN, 10)
    with c.at(122, 268, 2.5, -6):
        head(c, Person(0, hair="curls", hair_colour=hair, mood="happy", skin=BROWN))
    c.line("M108 302q14 20 30 0", 1, 4, 1, "0.1 5")
    with c.clip(shoe):
        c.fill("M0 372Q60 362 110 374T400 372V600H0z", (DAY(0.7), DAY(0.35)), 0.4)
        for x, y, dice in c.scatter(40, (40, 380, 340, 160)):
            c.line(oval(x, y, dice.uniform(1, 4)), 1, 0.8, 0.7)
        grass(c, (220, 538, 140, 2), TEAL(0.3), 24, 30)
    with c.clip("M0 270H88V340H160V370H400V600H0z"):
        c.line(shoe, 1, 3, 0.9)
    c.line("M50 334Q42 368 60 396M310 470Q346 490 362 512", 1, 5, 0.8)
    fish(c, 334, 512, 30, GOLD(0.6))
    fish(c, 216, 282, 38, GOLD(0.6), turn=-30, flip=True)
    for x, y in points("58,288 376,516 74,500"):
        sparkle(c, x, y, 10)
    for dx in (-13, 13, 0):
        c.solid(oval(364 + dx, 294, 14, 19), GOLD(0.5), 4)
    c.line("M364 276q0-8 7-9", MOSS(0.5), 4)
    c.line(oval(346, 310, 8) + oval(382, 310, 8), GOLD(0.85), 2)


@scene(
    "giant-bridge",
    ROSE,
    tags="giant bridge gorge wedding procession butterfly river help strength endurance kindness "
    "risk service",
)
def giant_bridge(c: Canvas) -> None:
    sky(c, DAY(0.3), DAY(0.65), GOLD(0.85), DUSK(0.65), DUSK(0.45))
    cloud(c, 70, 70, 170, 1, 0.65)
    sun(c, 180, 452, 24)
    mountains(c, "110,440 260,430", 0.4, 0.65, 560)
    hill(c, "-10,540 200,520 410,540", TEAL(0.55), TEAL(0.25))
    c.fill(ribbon("190,520 160,540 210,566 170,620", 3, 24, 80), DAY(0.75))
    town(c, 5, (214, 530, 50, 12), 15, 0.9, RED(0.5))
    boat(c, 192, 580, 34, c.accent, 1)
    birds(c, 8, (110, 340, 150, 70), 0.25, 15)
    for cliff, ledge in (
        ("M-10 352H66L74 390L58 430L96 490L86 545L126 610H-10z", "M-10 353H66"),
        ("M410 400H290L280 440L304 480L274 540L286 570L258 610H410z", "M290 401H410"),
    ):
        c.solid(cliff, (0.35, 0.02), 12)
        strokes(c, cliff, 0.25, (0, 340, 400, 270), angle=90, count=320)
        c.line(ledge, MOSS(0.55), 11)
    for x, y in points("24,610 62,620 330,620 376,606"):
        pine(c, x, y, 90, TEAL(0.25))
    skin = "#e0a074"
    with c.form(9):
        limb(c, "150,270 104,306 62,310", NIGHT(0.18), 66, 42, 30)
        limb(c, "260,270 316,316 356,380", RED(0.33), 48, 36, 26)
        limb(c, "158,246 86,268 30,296", NIGHT(0.34), 86, 52, 34)
    for x, tone in ((56, 0.22), (20, 0.36)):
        with c.at(x, 300, 1, -14):
            c.solid("M-20-20H18V18H6Q14 54-8 54Q-24 54-20 16z", GOLD(tone), 5)
            c.line("M-21-18V44", SEPIA(0.1), 6)
    c.fill(rect(84, 250, 26, 24), GOLD(0.6))
    c.line(rect(84, 250, 26, 24), 0, 1, 1, "3 3")
    coat = "M140 206Q214 166 290 200Q320 240 296 286Q214 340 150 290Q132 250 140 206z"
    with c.form(16):
        c.fill(coat, RED(0.5))
        with c.clip(coat):
            check = "".join(f"M{x} 170q-20 70 6 160" for x in range(175, 320, 26))
            check += "".join(f"M130 {y}q90-20 190 0" for y in (230, 262, 294))
            c.line(check, GOLD(0.8), 5, 0.3)
            c.line("M150 196q-14 50 10 104", SEPIA(0.2), 14)
    with c.form(7):
        limb(c, "262,250 262,320 296,376", RED(0.46), 56, 42, 28)
        open_hand(c, 300, 384, 52, 62, skin)
        open_hand(c, 358, 384, 46, 60, skin)
    with c.at(330, 216, 1.06, 12):
        beard = "M-45 8Q-30 34-14 24Q0 18 14 24Q30 34 45 8Q54 70 0 104Q-54 70-45 8z"
        with c.form(8, 0.35):
            for angle in range(170, 380, 22):
                c.dot(*polar(0, -10, 44, angle), 16, GOLD(0.38))
            face(c, skin, (2, 2), None)
            c.fill(beard, GOLD(0.42))
            strokes(c, beard, GOLD(0.45), (-44, 10, 90, 90), angle=90, count=90, opacity=0.5)
        c.solid(oval(0, 14, 14, 12), DUSK(0.62), 4)
        c.fill(oval(0, 40, 9, 10), 0.05)
        butterfly(c, 20, 23, 30, DAY(0.4), 110)
    bride = Person(1, "robe", "long", skin=BROWN, mood="happy", scarf=1)
    figure(c, bride, 246, 191, 92, poses.WALK)
    figure(c, Person(0.08, hat="top", mood="happy"), 208, 188, 90, poses.WALK)
    for x, y in points("170,196 134,212 98,234 62,256 26,280"):
        stance = poses.DANCE if x % 3 else poses.WALK
        hand, _ = figure(c, stranger(c, c.random(x)), x, y, 52 + x % 13, stance)
        c.line(f"M{hand[0]} {hand[1]}l-5-34", 0.2, 0.6)
        c.fill(oval(hand[0] - 5, hand[1] - 42, 8, 10), RED(0.55) if x % 3 else GOLD(0.7))
    speckle(c, 40, (170, 60, 120, 60), RED(0.55), 2)


@scene(
    "broom-in-bloom",
    VIOLET,
    tags="witch broom roots blossom cat tea cauldron waiting settling age home magic contentment",
)
def broom_in_bloom(c: Canvas) -> None:
    x: float
    y: float
    sky(c, TEAL(0.15), TEAL(0.42), LEMON(0.65), LEMON(0.85), bottom=500)
    stars(c, 60)
    for x, y, size in ((50, 70, 30), (104, 44, 22), (34, 130, 20)):
        c.line(f"M{x - size / 2} {y + 3}l{size * 1.1} -6", 0, 1.5)
        leaf(c, x - size / 3, y + 2, size / 2, 168, 0)
        with c.silhouette(0.02):
            figure(c, Person(0, "dress", hat="pointed", scarf=0), x, y, size, poses.SIT)
    hill(c, "-10,470 150,480 410,440", 0.38)
    town(c, 7, (280, 462, 120, 22), 20, 0.5, 0.2)
    hill(c, "-10,500 110,488 280,520 410,540", TEAL(0.3), 0.02)
    for angle in (35, 65, 95, 125, 155):
        branches(c, 96, 490, 125, GOLD(0.55), forks=4, angle=angle)
    c.glow(290, 140, 170, ROSE(0.7), 0.6)
    tips = branches(c, 262, 240, 170, SEPIA(0.2), forks=4, angle=-68)
    c.solid(ribbon("120,410 170,338 226,284 264,238", 15, 12), SEPIA(0.22), 4)
    for x, y in tips:
        foliage(c, x, y, 36, ROSE(0.62), 56)
    straw = "M108 396L138 414Q150 460 140 502Q90 510 44 492Q66 430 108 396z"
    c.solid(straw, GOLD(0.48), 8)
    strokes(c, straw, GOLD(0.55), (50, 390, 110, 110), angle=108, length=50, opacity=0.7, width=1.2)
    c.line("M104 402l34 18M98 411l42 19", RED(0.5), 4)
    witch = Person(
        0.38, "dress", "long", age="old", mood="happy", skin=PALE, trousers=RED(0.5), girth=1.6
    )
    hand, _ = figure(
        c,
        witch,
        182,
        326,
        200,
        poses.pose("0,-4 -3,-37", "6,-22 20,-30 10,-22 23,-15", "20,-2 19,21 22,-4 30,16"),
    )
    with c.at(174, 220, 1, -12):
        c.solid("M-44 4Q-24-6-19-10Q-16-52-40-70Q6-62 19-10L46-2Q0 12-44 4z", 0.04, 4)
        c.line("M-18-12H17", c.accent, 6)
        bird(c, 30, -4, 24, DAY(0.6))
    c.fill(f"M{hand[0] - 4} {hand[1] - 16}h20q0 16-10 16t-10-16", 1)
    smoke(c, hand[0] + 6, hand[1] - 18, 36)
    c.line("M340 170V310M376 160V310M334 311h48", SEPIA(0.8), 1.6)
    cat(c, 360, 310, 46, flip=True)
    for x, y, dice in c.scatter(26, (220, 220, 180, 300)):
        leaf(c, x, y, 8, dice.uniform(0, 360), ROSE(0.8))
    c.solid(blob("256,530 300,530 312,560 278,578 244,560"), 0.12, 5)
    c.line("M254 532h48M262 574l-4 9M294 574l4 9M246 546q-12-2-4 12M310 546q12-2 4 12", 0.6, 5)
    meadow(c, 9, (256, 528, 44, 5), (c.accent, ROSE(0.6)), 36, TEAL(0.5))
    motes(c, 14, (0, 380, 400, 200), c.accent)


@scene(
    "braid-balloon",
    DAY,
    tags="princess tower hair braid balloon prince ladder rose freedom late independence farewell "
    "clever",
)
def braid_balloon(c: Canvas) -> None:
    sky(c, 0.18, 0.48, 0.85)
    cloud(c, 60, 150, 170)
    cloud(c, 330, 480, 240)
    hill(c, "-10,560 200,530 410,550", MINT(0.5))
    town(c, 8, (250, 548, 130, 26), 16, 0.9)
    wall = "M22 610L34 310H122L134 610z"
    with c.form(18):
        masonry(c, wall, (20, 310, 120, 300), ROSE(0.72), 12)
    c.solid("M16 316Q62 270 76 196Q94 270 140 316Q78 330 16 316z", WINE(0.45), 8)
    c.fill(arch(66, 346, 42, 62), 0.02)
    c.line("M60 410h54", 1, 5)
    cat(c, 86, 408, 36, GOLD(0.6))
    ladder(c, (176, 610), (122, 412), SEPIA(0.25), 24)
    _, hand = figure(
        c,
        Person(
            NIGHT(0.35),
            "shirt",
            hat="crown",
            hat_colour=GOLD(0.7),
            mood="amazed",
            skin=BROWN,
            trousers=1,
            scarf=c.accent,
        ),
        148,
        492,
        94,
        poses.CLIMB,
        flip=True,
    )
    flower(c, hand[0], hand[1] + 6, 32, RED(0.5))
    for x, y in points("20,590 60,600 110,596 26,540 30,494"):
        foliage(c, x, y, 26, MOSS(0.35), 40)
        speckle(c, 6, (x - 16, y - 16, 32, 30), c.accent, 4, 1)
    with c.at(268, 150, 1, 9), c.using(GOLD):
        with c.form(20, 0.5):
            c.fill("M0 126C-170 20-110-112 0-112S170 20 0 126z", 0.42)
            for side in (-1, 1, -0.68, 0.68, -0.34, 0.34, 0):
                plait = [(0, -110), (side * 70, -84), (side * 100, -14), (side * 66, 66), (0, 126)]
                for x, y, heading in along(plait, 24):
                    for lean in (-1, 1):
                        leaf(
                            c,
                            *polar(x, y, 11, heading - lean * 90),
                            25,
                            heading + lean * 38,
                            (0.92, 0.58),
                        )
        for x in (-12, -6, 0, 6, 12):
            c.line(f"M{x} 124Q{x * 2.4} 160 {x / 2} 190", 0.72, 5)
        c.fill("M0 128l-26-12v26zM0 128l26-12v26z", RED(0.5))
        hand, _ = figure(
            c,
            Person(RED(0.55), "dress", mood="happy", skin=PALE, hair_colour=0.7, trousers=1),
            0,
            290,
            118,
            poses.DANCE,
        )
    birds(c, 6, (320, 300, 70, 90), 1, 20)
    with c.at(290, 500, 1, 30):
        c.fill("M-10 0L-13-15L-5-8L0-18L5-8L13-15L10 0z", GOLD(0.6))
    c.line("M284 478l-4-14M294 474l-1-14", 0.3, 1, 0.6)


@scene(
    "sword-and-stone",
    LEMON,
    tags="sword stone girl knights castle goose lifting strength surprise destiny underdog "
    "victory easy",
)
def sword_and_stone(c: Canvas) -> None:
    sky(c, TEAL(0.45), 0.72, 0.95, bottom=520)
    rays(c, 150, 470, -90, 75, opacity=0.4)
    mountains(c, "50,440 330,420", MINT(0.5), 0.85, 530)
    hill(c, "-10,530 150,505 410,525", 0.5, 0.12)
    c.fill(oval(305, 556, 80, 15), SEPIA(0.1))
    c.line("M310 556q-8-18 2-22t6 8", ROSE(0.55), 5)
    c.shadow(130, 566, 50)
    c.fill("M150 412L176 280L194 284L165 416z", (1, SNOW(0.5)), angle=0)
    with c.at(214, 200, 1, 11):
        stone = "M-150-20L-120-44L110-50L152-20L134 36L84 62L50 104L-20 112L-70 76L-124 50z"
        for x, y in points("-110,50 100,44 60,88"):
            branches(c, x, y, 80, SEPIA(0.25), forks=3, angle=80)
        with c.form(18):
            c.fill(stone, (DAWN(0.45), DAWN(0.15)))
            strokes(c, stone, DAWN(0.35), (-150, -50, 300, 160), angle=30)
            c.line(
                "M-90-20l16 44l34 16l10 50M60-20l-14 40l24 30M-74 24l-30 14M46 20L6 34",
                0.03,
                2,
                0.6,
            )
        c.solid(
            blob("-152,-22 -118,-50 0,-58 112,-54 154,-22 90,-26 40,-14 -40,-26 -100,-14"),
            MOSS(0.55),
            4,
        )
        for x, height in ((-98, 54), (-46, 48), (-72, 82)):
            tower(c, x, -42, 27, height, 0.95)
        _knight(c, 8, -44, 76, poses.CHEER, NIGHT(0.45))
        _knight(c, 70, -44, 76, poses.PULL, c.accent, flip=True)
        _knight(c, 158, 56, 78, poses.CHEER, RED(0.55), flip=True)
    speckle(c, 30, (200, 320, 120, 170), SEPIA(0.3), 3)
    girl = Person(RED(0.52), "dress", "curls", age="child", mood="happy", skin=DARK)
    figure(
        c,
        girl,
        124,
        566,
        128,
        poses.pose("0,-46 0,-79", "-14,-62 -5,-52 18,-85 24,-105", "-5,-23 -9,0 6,-23 10,0", -12),
    )
    c.line("M157 416L151 444", GOLD(0.3), 6)
    c.line("M138 409L178 418", GOLD(0.55), 7)
    c.dot(154, 431, 4.5, DARK)
    sparkle(c, 176, 350, 13)
    motif(c, "goose", 52, 542, 62, pull=0.25, flip=True)
    meadow(c, 24, (0, 592, 400, 20), (1, c.accent), 22)
