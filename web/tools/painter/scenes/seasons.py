"""The turning year."""

from dataclasses import replace

from web.tools.painter import poses
from web.tools.painter.brush import speckle, strokes
from web.tools.painter.buildings import LAMPLIGHT, house, smoke, tower
from web.tools.painter.canvas import Canvas
from web.tools.painter.figures import BROWN, PALE, TAN, Person, figure, stranger
from web.tools.painter.geometry import (
    CARD,
    along,
    blob,
    oval,
    points,
    polar,
    polyline,
    rect,
    ribbon,
)
from web.tools.painter.land import hill, mountains
from web.tools.painter.motifs import cutout, motif
from web.tools.painter.palettes import (
    DAWN,
    DAY,
    DUSK,
    EMBER,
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
)
from web.tools.painter.plants import branches, flower, grass, leaf, meadow, pine, tree
from web.tools.painter.portraits import limb, open_hand, profile
from web.tools.painter.props import bird, butterfly, ladder, rope
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, motes, sky, sun, wisps


@scene(
    "train-of-spring",
    SNOW,
    tags="woman cloak spring winter snow meadow flowers rabbit birds change arrival queen hope",
)
def train_of_spring(c: Canvas) -> None:
    x: float
    sky(c, 0.15, 0.4, 0.75, bottom=380)
    c.glow(285, 130, 200, LAMPLIGHT, 0.6)
    mountains(c, "50,215 170,260 390,250", 0.75, 0.6, 400)
    ground = hill(c, "-10,340 130,355 410,375", 0.95, 0.72)
    for x, height in ((15, 85), (48, 62), (75, 45), (380, 75)):
        pine(c, x, ground(x) + 8, height, 0.28)
    house(c, 122, 360, 30, 1, 0.4, 1)
    smoke(c, 128, 322, 50)
    c.shadow(300, 452, 75, 0.35)
    lady = Person(LEMON(0.85), "robe", "long", skin=BROWN, hair_colour=GOLD(0.25))
    hand, _ = figure(
        c,
        lady,
        285,
        448,
        350,
        poses.pose("0,-46 2,-78", "10,-64 22,-70 6,-62 10,-50", "5,-24 10,0 -3,-23 -9,0"),
    )
    cloak = (
        "M296 172Q262 165 255 215C235 350 130 400-10 425V610H215C300 560 300 470 285 380Q275 "
        "260 296 172z"
    )
    with c.using(MOSS):
        c.line(cloak, SNOW(0.4), 7, 0.3)
        c.solid(cloak, (0.45, 0.68, 0.45), 9)
        strokes(c, cloak, 0.6, (0, 170, 310, 440), count=420, angle=115, opacity=0.4)
        with c.clip(cloak):
            c.fill(
                ribbon("272,240 245,370 170,450 165,520 60,615", 0, 10, 24, 50),
                (DAY(0.8), DAY(0.45)),
            )
            speckle(c, 130, (170, 190, 130, 220), 1, 2)
            meadow(c, 95, (0, 400, 290, 210), (1, c.accent, LAMPLIGHT, ROSE(0.6)), 30, 0.3)
        tree(c, 62, 462, 105, ROSE(0.68))
    for x, y, _ in along("262,135 278,112 305,112", 6):
        flower(c, x + 4, y + 32, 30, ROSE(0.6) if int(x) % 2 else 1, c.clear(0))
    bird(c, hand[0], hand[1] - 7, 36, c.accent, flip=True)
    for x, y in ((185, 290), (215, 225), (140, 250)):
        butterfly(c, x, y, 20, GOLD(0.7), y)
    with c.at(335, 555, flip=True):  # a hare, still in the cold
        c.shadow(0, 0, 34, 0.4)
        c.solid(
            "M-22 0Q-30-30 2-32Q-10-62-2-64Q6-54 9-40Q8-66 16-64Q19-52 15-39Q32-30 18-21L17 0z",
            SEPIA(0.5),
            5,
        )
        c.dot(-24, -6, 6, 1)
        c.dot(17, -32, 1.5, 0)
    speckle(c, 130, (0, 0, 400, 380), 1, 2)


@scene(
    "leaves-fly-south",
    EMBER,
    tags="autumn tree leaves birds migration man bench rake farewell age freedom wind loss",
)
def leaves_fly_south(c: Canvas) -> None:
    sky(c, 0.14, 0.3, MINT(0.55), 0.9, bottom=520)
    sun(c, 330, 470, 26)
    wisps(c, 5, (200, 400, 200, 70), 0.9)
    hill(c, "-10,480 200,500 410,485", 0.42)
    tower(c, 370, 492, 10, 28, 0.35, 0.25)
    hill(c, "-10,505 110,510 410,570", 0.2, 0.02)
    tips = branches(c, 85, 530, 350, 0.02, forks=6, angle=-86)
    hues = (GOLD(0.75), GOLD(0.6), RED(0.55), RED(0.7))
    for x, y in tips:
        dice = c.random(x)
        for _ in range(9 if x > 70 else 1):
            leaf(
                c,
                x + dice.uniform(-20, 24),
                y + dice.uniform(-22, 22),
                dice.uniform(12, 19),
                dice.uniform(-80, 10),
                dice.choice(hues),
            )
    # Along the flight, leaves pair up into wings and then grow heads.
    for i, (x, y, heading) in enumerate(along("160,330 260,300 315,225 265,150 300,80", 64)):
        dice = c.random("flight", i)
        x, y, hue = x + dice.uniform(-48, 48), y + dice.uniform(-38, 38), dice.choice(hues)
        if i < 34:
            leaf(c, x, y, 18, heading - 30, hue)
            leaf(c, x, y, i * 0.6, heading - 130, hue)
        elif i % 2:
            bird(c, x, y, i * 0.62, hue, flying=True, turn=dice.uniform(-35, 0))
    bird(c, 175, 125, 92, RED(0.68), flying=True, turn=-15)
    c.line("M150 522h74M150 530h74M146 541h82M154 515v44M220 515v50", GOLD(0.35), 4)
    (x, y), _ = figure(
        c,
        Person(MINT(0.75), hat="cap", age="old", beard=True, mood="sad", scarf=c.accent),
        268,
        575,
        130,
        poses.WAVE,
    )
    c.line("M250 505L236 578m-13 0h26m-26 0v7m9-7v7m8-7v7m9-7v7", GOLD(0.6), 2.2)
    bird(c, 180, 520, 30, RED(0.6))
    for x, y, dice in c.scatter(50, (0, 540, 220, 60)):
        leaf(c, x, y, 12, dice.uniform(0, 360), c.shade(dice.choice(hues)))
    grass(c, (0, 602, 400, 12), 0.02)


@scene(
    "snowman-abroad",
    GOLD,
    tags="snowman desert cloud suitcase sun cactus camel travel holiday stranger courage "
    "homesick wit",
)
def snowman_abroad(c: Canvas) -> None:
    x: float
    y: float
    sky(c, RED(0.6), 0.7, 0.92, bottom=400)
    sun(c, 345, 215, 38)
    c.fill("M290 385l42-58l50 58z", 0.7)
    c.fill("M345 385l-13-58l50 58z", 0.52)
    hill(c, "-10,350 90,375 250,390 410,372", 0.7, 0.55)
    cutout(c, "camel", 28, 346, 36, 0.28)
    hill(c, "-10,450 120,420 280,440 410,480", 0.8, 0.45)
    c.fill(ribbon("-10,428 50,450 30,490 160,535", 6, 16, 44), (DAY(0.8), DAY(0.6)))
    meadow(c, 8, (5, 450, 60, 70), (1,), 18, MOSS(0.4))
    with c.using(SNOW):
        with c.blurred(9):
            c.fill("M85 120H275L290 535H60z", (NIGHT(0.3), NIGHT(0.55), c.clear(NIGHT(0.7), 0.6)))
        c.fill(blob("55,535 170,512 295,530 260,562 110,565"), (1, 0.7))
        cloud(c, 150, 105, 200, 0.9, 0.35)
        cloud(c, 215, 128, 190, 1, 0.4)
        cloud(c, 125, 138, 150, 0.95, 0.4)
        c.line("M245 125Q275 220 272 322", 0.05, 1.2)
        c.line("M205 365L272 322m-12 8l2-16m-2 16l17 3M135 370L92 428", GOLD(0.12), 4)
        for x, y, radius in ((168, 478, 68), (172, 382, 51), (180, 308, 37)):
            c.solid(oval(x, y, radius), 1, radius / 3.6)
        c.fill("M200 304l48 4l-47 9z", RED(0.7))
        for x, y in points("194,382 196,404 200,460 180,298 200,295"):
            c.dot(x, y, 3.6, 0)
        c.line("M176 322q10 10 23 5", 0, 3, dash="0.1 6")
        c.fill(
            ribbon("142,332 175,346 208,338", 13, 15, 12)
            + ribbon("148,338 118,345 100,335 72,346", 12, 17),
            c.accent,
        )
        with c.at(172, 280, 1, -12):
            c.solid("M-48 4Q-28-4-26-8Q-24-36 0-34T26-8L50 2Q0 14-48 4", GOLD(0.78), 5)
            c.line("M-25-9Q0-3 25-9", c.accent, 5)
        c.line("M82 440q10-20 20 0", 0.05, 3)
        c.solid(rect(58, 438, 68, 48, 5), GOLD(0.28), 5)
        c.fill(oval(78, 456, 8) + rect(98, 462, 17, 12), MINT(0.6))
        speckle(c, 130, (78, 130, 200, 390), 1, 2.4)
    with c.form(6):
        c.line("M352 600V470M352 545h-20q-8 0-8-10v-30M352 525h20q8 0 8-10v-30", TEAL(0.36), 19)
    c.line("M352 595V468M324 530v-26M380 512v-28", 0.9, 1.2, dash="2 7")
    flower(c, 352, 484, 30, ROSE(0.5), TEAL(0.36))
    hill(c, "-10,590 150,598 410,580", 0.35)


@scene(
    "dandelion-departure",
    MOSS,
    tags="dandelion seeds people wind flying ladybird grass departure wish emigration tiny "
    "freedom family",
)
def dandelion_departure(c: Canvas) -> None:
    sky(c, TEAL(0.15), TEAL(0.38), 0.68)
    c.glow(340, 90, 260, 0.9, 0.6)
    for x, y, dice in c.scatter(26, CARD):
        c.dot(x, y, dice.uniform(8, 26), 0.9, 0.09)
    grass(c, (0, 610, 400, 10), 0.45, 50, 210)

    def seed(x: float, y: float, length: float, heading: float, opacity: float = 0.9) -> None:
        top = polar(x, y, length, heading)
        c.line(polyline([(x, y), top]), 1, 0.9, opacity * 0.7)
        c.glow(*top, length * 0.36, 1, 0.35)
        tuft = [
            polyline([top, polar(*top, length * 0.33, heading + fan)]) for fan in range(-90, 91, 15)
        ]
        c.line("".join(tuft), 1, 0.8, opacity)

    stalk = ribbon("95,620 100,490 130,350", 15, 10)
    c.solid(stalk, 0.6, 4)
    c.glow(130, 345, 170, 1, 0.4)
    for length, step in ((100, 11), (72, 17), (44, 29)):
        for heading in range(-5, 285, step):
            seed(*polar(130, 345, 16, heading), length, heading)
    c.solid(oval(130, 345, 23), SEPIA(0.6), 6)
    speckle(c, 30, (115, 330, 30, 30), 0.1, 1.3)
    figure(c, Person(c.accent, "dress", "bun", age="old", skin=PALE), 140, 325, 58, poses.WAVE)
    for i, (x, y, size) in enumerate(
        (
            (232, 275, 48),
            (305, 290, 92),
            (205, 165, 66),
            (335, 125, 44),
            (270, 95, 32),
            (110, 110, 36),
            (362, 410, 50),
        )
    ):
        traveller = replace(
            stranger(c, c.random(i)), colour=(c.accent, GOLD(0.7), ROSE(0.55))[i % 3], mood="happy"
        )
        with c.at(x, y, turn=14):
            near, far = figure(
                c,
                traveller,
                0,
                size * 0.55,
                size,
                poses.pose(
                    "0,-46 2,-79", "-6,-62 -9,-48 14,-84 14,-103", "6,-25 -2,-4 -5,-24 -17,-6"
                ),
            )
            seed(*far, size * 1.15, -90, 1)
            c.fill(rect(near[0] - size * 0.1, near[1], size * 0.2, size * 0.15, 1), GOLD(0.25))
    ladder(c, (150, 605), (122, 440), 0.9, 9)
    grass(c, (0, 615, 400, 10), 0.1, 46, 120)
    c.fill(ribbon("410,600 330,530 230,520", 26, 20, 0), 0.25)
    motif(c, "lady-beetle", 305, 508, 50, turn=-70, pull=0.15)


@scene(
    "thin-ice",
    NIGHT,
    tags="ice skater fish eye lake winter crack angler danger unaware fear depth dance",
)
def thin_ice(c: Canvas) -> None:
    sky(c, DAWN(0.5), DAWN(0.85), bottom=110)
    for x, y, dice in c.scatter(40, (0, 98, 400, 12)):
        pine(c, x, y, dice.uniform(30, 70), SNOW(0.3))
    house(c, 320, 112, 38, 1, RED(0.45), 1)
    c.fill(rect(-10, 110, 420, 500), (0.8, 0.58, 0.42, 0.3))
    with c.at(190, 395, 1, 24):
        body = (
            "M215 20C190-110 20-150-130-90Q-220-50-300-70V60Q-200 40-120 90C20 165 180 130 212 "
            "45L150 32z"
        )
        with c.blurred(3):
            c.fill(body + "M-120-90L-110-190Q-20-170 40-120z", (0.22, 0.05), 0.92)
            c.fill("M-20 90Q-60 170-140 190Q-110 120-70 70z", 0.15)
        with c.clip(body):
            for column in range(10):
                for row in range(10):
                    c.line(
                        f"M{-30 - column * 24} {-130 + row * 28 + column % 2 * 14}q-20 14 0 28",
                        0.55,
                        1.6,
                        0.45,
                    )
        c.line("M20-115Q-35 0 20 122", 0.5, 3, 0.6)
        c.fill("M214 24Q150 72 72 70Q150 104 212 48z", 0)
        for x, y, _ in along("88,70 150,57 208,28", 8):
            c.fill(f"M{x - 6} {y + 2}l10 14l2-18z", 0.8, 0.85)
        c.glow(88, -12, 115, LAMPLIGHT, 0.6)
        c.solid(oval(88, -12, 48), (GOLD(0.85), GOLD(0.55)), 8)
        c.line(oval(88, -12, 35), GOLD(0.4), 16, 0.3, "0.1 20")
        c.dot(80, -22, 26, 0)
        c.dot(70, -30, 7, 1, 0.85)
    strokes(c, rect(0, 112, 400, 490), 0.9, count=130, angle=-28, length=90, width=4, opacity=0.09)
    c.line(
        "M-10 215C120 150 230 190 170 215S40 250 90 290S330 250 320 205S200 260 232 325",
        1,
        1.5,
        0.85,
    )
    c.line(
        "M232 328l-30 22l-34-4l-22 26M202 350l4 30M232 328l44 6l20-14l40 10M276 334l14 24", 1, 1.2
    )
    c.shadow(236, 330, 40, 0.4)
    skater = Person(
        RED(0.55), "dress", "braid", "wool", mood="happy", skin=PALE, hat_colour=1, scarf=1
    )
    figure(
        c,
        skater,
        232,
        325,
        135,
        poses.pose("0,-47 16,-74", "2,-76 -14,-84 30,-76 46,-82", "3,-24 0,0 -22,-46 -44,-54", -25),
    )
    c.line("M225 328h20", 1, 2)
    c.fill(oval(92, 162, 12, 4), 0.1)
    (x, y), _ = figure(c, Person(GOLD(0.5), hat="wool"), 52, 160, 56, poses.HUDDLE)
    c.line(f"M{x} {y}L92 132V162", 0, 0.9)
    hill(c, "-10,545 80,570 200,615", SNOW(0.95), SNOW(0.7))
    grass(c, (0, 580, 90, 25), SEPIA(0.45), 30, 75)
    speckle(c, 90, CARD, 1, 1.6)


@scene(
    "poppy-ball",
    DUSK,
    tags="poppy dance scarecrow dress field lanterns crow summer love celebration evening shy joy",
)
def poppy_ball(c: Canvas) -> None:
    sky(c, 0.15, 0.45, 0.72, GOLD(0.9), bottom=430)
    sun(c, 200, 400, 44)
    wisps(c, 7, (0, 220, 400, 170), 0.9)
    for line in (rope(c, (-10, 20), (410, 60), 36), rope(c, (-10, 100), (260, -10), 20)):
        for x, y in line[1::3]:
            c.glow(x, y + 9, 34, LAMPLIGHT)
            c.fill(oval(x, y + 10, 9, 11), (1, GOLD(0.7)))
    hill(c, "-10,425 180,440 410,415", GOLD(0.7), GOLD(0.4))
    speckle(c, 200, (0, 440, 400, 70), RED(0.52), 2.6)
    hill(c, "-10,520 200,505 410,525", MOSS(0.45), MOSS(0.1))
    # The scarecrow, on his pole.
    c.line("M322 560L310 340", SEPIA(0.2), 8)
    with c.at(300, 270, 1.15, -10):
        for x, y, angle in ((-66, -104, 250), (72, 0, 40), (-18, 82, 100), (22, 82, 80)):
            straw = (polyline([(x, y), polar(x, y, 24, angle + fan)]) for fan in range(-36, 37, 9))
            c.line("".join(straw), GOLD(0.8), 1.8)
        coat = "M-20-52Q-44-60-54-108L-78-100Q-68-40-30-20L-46 88L-16 76L0 92L16 76L46 88L30-14"
        c.solid(coat + "L62 10L82-12Q50-50 22-52z", NIGHT(0.32), 8)
        c.fill(rect(8, 34, 20, 20) + rect(-60, -66, 13, 13), GOLD(0.6))
        c.line("M-4-34V70", GOLD(0.8), 5, dash="0.1 20")
        c.solid(oval(-2, -78, 26, 28), SEPIA(0.8), 6)
        c.glow(6, -68, 14, RED(0.55))
        c.line("M-22-82q4-5 8 0M-6-82q4-5 8 0M-19-66q10 9 22-1", 0, 1.8)
        c.line("M-24-98l-9 16M-19-100l-6 10M22-96l10 22M25-96l13 16", GOLD(0.7), 2.5)
        c.line("M-16-52H14", SEPIA(0.4), 5)
        c.solid("M-42-92L-22-102L-12-138L24-128L24-100L46-84Q0-102-42-92", SEPIA(0.25), 4)
        bird(c, 8, -132, 34, 0.02, flip=True)
    green = MOSS(0.42)
    with c.form(5, 0.35):
        limb(c, "160,400 168,470 160,530", green, 24, 13, 6)
        limb(c, "130,400 104,462 54,486", green, 24, 13, 6)
        leaf(c, 158, 526, 26, 50, RED(0.5))
        leaf(c, 58, 484, 26, 150, RED(0.5))
        limb(c, "142,258 182,226 204,178", green, 17, 12, 8)
        limb(c, "122,260 80,268 44,244", green, 17, 12, 8)
        c.fill("M136 336Q128 296 110 262Q128 244 152 254Q166 280 156 332z", green)
        open_hand(c, 204, 178, 24, -70, TAN)
        open_hand(c, 44, 244, 24, 215, TAN)
    with c.at(120, 214, 0.58, -18), c.form(4, 0.3):
        profile(c, TAN, 0.02, bun=True)
        c.dot(-30, -44, 13, RED(0.55))
    # Her skirt is the flower.
    for turn, tone in ((66, 0.42), (-70, 0.42), (36, 0.5), (-38, 0.5), (0, 0.56)):
        with c.at(146, 326, 1.12, turn + 10):
            petal = "M0 0C-20 25-60 70-52 104Q-42 124-22 112Q-4 132 16 114"
            petal += "Q42 126 52 100C58 65 20 25 0 0"
            c.solid(petal, (RED(0.15), RED(tone), RED(tone + 0.12)), 6)
            c.line("M0 8L-30 92M0 8L-8 100M0 8L14 98M0 8L34 88", RED(0.2), 0.8, 0.4)
    for angle in range(20, 190, 16):
        c.line(polyline([(146, 326), polar(146, 326, 26, angle)]), 0, 1.4)
        c.dot(*polar(146, 326, 28, angle), 2.2, LAMPLIGHT)
    grass(c, (0, 590, 400, 30), MOSS(0.08), 130, 50)
    c.line("M246 600Q236 540 252 500", MOSS(0.7), 4)
    leaf(c, 243, 556, 34, -30, MOSS(0.7))
    for x, y, dice in c.scatter(18, (0, 545, 400, 50)):
        c.line(f"M{x} {y}q-5 30 2 70", MOSS(0.35), 1.6)
        with c.at(x, y, dice.uniform(0.8, 1.5), dice.uniform(-25, 25)):
            c.fill(oval(0, -9, 12, 6), RED(0.35))
            c.dot(0, -9, 3, 0)
            c.fill("M-14-10Q-6-3 0-7Q7-3 14-10Q12 5 0 5T-14-10", (RED(0.6), RED(0.42)))
    motes(c, 16, (0, 120, 400, 400))
