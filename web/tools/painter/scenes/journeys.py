"""Roads, and those who take them."""

from dataclasses import replace
from math import atan2, degrees, sin

from web.tools.painter import poses
from web.tools.painter.brush import speckle, strokes
from web.tools.painter.buildings import LAMPLIGHT, house, masonry, smoke, tower, town
from web.tools.painter.canvas import Canvas
from web.tools.painter.figures import BROWN, DARK, PALE, TAN, Person, figure
from web.tools.painter.geometry import (
    along,
    curve,
    oval,
    points,
    polar,
    polygon,
    rect,
    ribbon,
    spline,
)
from web.tools.painter.land import glitter, hill, mountains, rock, sea
from web.tools.painter.motifs import cutout, motif
from web.tools.painter.palettes import (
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
    STORM,
    TEAL,
    WINE,
)
from web.tools.painter.plants import branches, foliage, frond, grass, leaf, meadow, pine, tree
from web.tools.painter.props import bird, birds, boat, cat, fish, lantern, rope, umbrella
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, mist, rain, sky, sparkle, stars, sun, wisps


@scene(
    "knotted-road",
    MINT,
    tags="road knot loop traveller map signpost house cloud detour lost confusion goal life",
)
def knotted_road(c: Canvas) -> None:
    sky(c, NIGHT(0.35), DAY(0.4), 0.7, GOLD(0.88), bottom=450)
    cloud(c, 50, 370, 220, 1, 0.7)
    cloud(c, 380, 330, 150, 1, 0.7)
    mountains(c, "50,395 120,410 340,380", 0.4, 0.75, 470)
    with c.using(LEMON):
        hill(c, "-10,440 120,455 280,425 410,445", 0.6)
        town(c, 7, (290, 446, 100, 22), 18, 1, RED(0.5))
        for x, y in points("20,462 48,470 76,466"):
            pine(c, x, y, 48, 0.28)
        hill(c, "-10,500 160,480 410,510", 0.45, 0.2)
    way = spline(
        "250,660 250,560 200,480 214,410 300,350 344,260 280,190 196,232 176,316 116,354 52,310 "
        "58,220 130,196 200,268 262,290 286,236 236,140 160,80 104,96 122,146 210,138 310,96",
        steps=16,
    )
    verges = [
        (
            (x, y),
            5 + 19 * (1 - i / len(way)) + 56 * max(1 - i / 56, 0) ** 2,
            degrees(atan2(way[i + 1][1] - y, way[i + 1][0] - x)) + 90,
        )
        for i, (x, y) in enumerate(way[:-1])
    ]

    def band(start: int, stop: int, left: float, right: float) -> str:
        """A strip of the road, whose verges are at -1 and 1."""
        one, other = (
            [polar(*at, half * side, across) for at, half, across in verges[max(start, 0) : stop]]
            for side in (left, right)
        )
        return polygon(one + other[::-1])

    # The middle stretch is laid last, so that the road passes both over and under itself.
    for start, stop in ((256, 337), (160, 220), (0, 161), (219, 257)):
        with c.blurred(4):
            c.fill(band(start + 5, stop - 5, -1.2, 1.2), 0, 0.22)
        c.fill(band(start, stop, -1, 1), 1)
        c.fill(band(start - 1, stop + 1, -0.84, 0.84), RED(0.54))
        for dash in range(start - start % 5, stop, 5):
            c.fill(band(dash, dash + 4, -0.08, 0.08), GOLD(0.88))
    c.glow(328, 66, 110)
    house(c, 330, 92, 60, 1, 1, RED(0.5))
    smoke(c, 342, 26, 40)
    cloud(c, 330, 116, 150, 1, 0.6)
    with c.at(62, 196, turn=-38):
        motif(c, "bus", 0, -16, 56, pull=0.2)
    with c.at(322, 362, turn=138):
        figure(c, Person(NIGHT(0.3), hat="cap"), 0, 0, 52, poses.WALK)
    c.shadow(96, 584, 50)
    c.solid(rect(52, 458, 34, 56, 10) + oval(68, 452, 17, 10), GOLD(0.4), 5)
    walker = Person(NIGHT(0.35), hat="brim", mood="amazed", skin=BROWN, hair="braid")
    (x, y), _ = figure(c, walker, 92, 582, 160, replace(poses.CARRY, nod=-20))
    c.fill(f"M{x - 4} {y + 6}l4-34l14 5l14-6l14 6l-4 34l-14-6l-14 6z", (1, 0.8), angle=0)
    c.line(f"M{x + 5} {y - 8}h28", c.accent, 2)
    c.line("M356 590V490", GOLD(0.2), 5)
    for y, turn in ((498, -50), (520, 170), (542, 20)):
        with c.at(356, y, turn=turn):
            c.fill("M-18-7H22l10 7l-10 7H-18z", 0.95)
    grass(c, (0, 600, 170, 12), 0.1, 50)


@scene(
    "uprooted",
    SEPIA,
    tags="house roots woman burden rain child cat moving home refugee strength mother memory",
)
def uprooted(c: Canvas) -> None:
    x: float
    with c.using(STORM):
        sky(c, 0.15, 0.4, 0.7, GOLD(0.85), bottom=520)
        c.glow(400, 470, 220, LAMPLIGHT)
        cloud(c, 60, 90, 260, 0.4, 0.2)
        hill(c, "-10,470 80,465 250,505 410,490", 0.45)
        for x in (14, 92):
            house(c, x, 474, 24, 1, 0.45, 0.25, lit=0)
        c.fill(oval(54, 473, 15, 4), 0.05)
    hill(c, "-10,590 180,555 410,520", 0.25, 0.02)
    c.shadow(225, 560, 90)
    with c.at(165, 305, 1, 9):
        for x, angle, length in ((-85, 110, 130), (-55, 95, 190), (-20, 98, 150), (70, 75, 70)):
            branches(c, x, 15, length, 0.1, forks=4, angle=angle)
        c.solid("M-112-4H112Q90 45 20 52Q-80 62-112-4", 0.24, 9)
        speckle(c, 40, (-80, 5, 160, 35), 0.6, 2)
        c.glow(0, -90, 190, LAMPLIGHT, 0.45)
        tree(c, -92, 0, 95, MOSS(0.55))
        with c.form(6, 0.35):
            house(c, 8, 0, 158, 2, 0.88, lit=1)
        smoke(c, 40, -238, 60)
        c.fill(rect(-114, -7, 228, 10, 5), MOSS(0.45))
        meadow(c, 12, (-105, -5, 210, 5), (1, c.accent), 22, MOSS(0.4))
        cat(c, 100, -6, 32)
    mother = Person(TEAL(0.38), "dress", "bun", skin=TAN, girth=1.2)
    (x, y), _ = figure(
        c,
        mother,
        205,
        556,
        255,
        poses.pose("0,-45 18,-72", "24,-54 29,-66 28,-58 32,-70", "12,-25 17,-1 -4,-22 -17,2", 12),
    )
    c.line(f"M{x} {y}L232 352L205 312", 0.8, 2.5)
    hand, _ = figure(
        c,
        Person(GOLD(0.72), hat="hood", hat_colour=GOLD(0.68), age="child", mood="happy"),
        335,
        537,
        84,
        poses.POINT,
    )
    lantern(c, *hand, 20)
    rain(c, 130, (0, 0, 330, 560), 0.9)
    grass(c, (0, 600, 400, 14), 0.03)


@scene(
    "wading-viaduct",
    DUSK,
    tags="bridge train boots legs sea island sunset boat journey escape determination progress wit",
)
def wading_viaduct(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 0.2, 0.5, 0.8, 0.95, bottom=440)
    stars(c, 30, (0, 0, 400, 100))
    sun(c, 205, 410, 40)
    wisps(c, 7, (0, 260, 400, 130), 0.95)
    sea(c, 430, 0.7, 0.15)
    glitter(c, 205, 432, 130)
    rock(c, 372, 436, 40, 0.35)
    tower(c, 372, 408, 11, 32, 0.9)
    stone = TEAL(0.36)
    legs = (
        ("25,240 20,380 -5,490", -5, 490, 18),
        ("135,225 125,370 105,505", 105, 505, 0),
        ("255,215 305,320 268,425", 268, 425, -12),
    )
    body = (
        "M-10 200L335 165L340 200L318 208L322 228L290 240Q270 262 262 262L232 262C215 205 165 "
        "215 160 280L110 285C100 225 55 230 48 295L-10 300z"
    )
    with c.form(9, 0.6):
        for leg, *_ in legs:
            masonry(c, ribbon(leg, 56, 44, 36), (-40, 200, 380, 320), stone, 12)
        masonry(c, body, (-40, 152, 380, 150), stone, 12)
    c.line("M-10 200L338 165", TEAL(0.7), 7)
    for _, x, y, turn in legs:
        with c.at(x, y, 1, turn):
            c.solid("M-25-30H25L23 18Q62 22 62 48H-26z", RED(0.55), 7)
            c.line("M-25-28H25M-25 48H61", RED(0.95), 5)
    for x, y in ((10, 548), (122, 553)):
        c.fill(oval(x, y + 3, 56, 11), 0.34)
        c.line(oval(x, y + 2, 58, 9) + oval(x, y + 4, 78, 15), 0.9, 1.4, 0.7, "50 12")
    rain(c, 22, (255, 472, 80, 45), 1)
    fish(c, 312, 500, 30, GOLD(0.8), turn=60)
    with c.at(0, 195, 1, -5.8):  # the train
        for x in (10, 92):
            c.fill(rect(x, -44, 76, 36, 5), 0.03)
            for pane in range(4):
                c.fill(rect(x + 7 + pane * 17, -37, 11, 14, 2), LAMPLIGHT)
        c.fill("M174-8V-56h36v20h44v-14l-5-12h22l-5 12v14q14 4 12 22l12 14z", 0.03)
        c.fill(rect(182, -48, 18, 16, 2), LAMPLIGHT)
        for x in (25, 70, 107, 152, 192, 222, 252):
            c.dot(x, -7, 8, 0.03)
            c.dot(x, -7, 3, RED(0.6))
        c.glow(280, -28, 45, LAMPLIGHT, 1)
    for i, (x, y, _) in enumerate(along("250,100 200,72 120,66 30,80", 6)):
        cloud(c, x, y, 40 + i * 14, 0.95, 0.55)
    figure(c, Person(1, hat="brim", mood="amazed"), 325, 578, 58, poses.WAVE, flip=True)
    boat(c, 325, 580, 85, 0.05)


@scene(
    "sleeping-dune",
    NIGHT,
    tags="fox desert dune caravan camels sleep night oasis tent quiet risk dream hidden",
)
def sleeping_dune(c: Canvas) -> None:
    sky(c, 0, 0.2, 0.5, bottom=330)
    c.fill(ribbon("-10,190 180,90 410,20", 40, 80, 50), 0.6, 0.12)
    stars(c, 220, (0, 0, 400, 280))
    c.fill(ribbon("40,50 110,80", 0, 3), 1)
    sparkle(c, 110, 80, 7)
    hill(c, "-10,300 60,280 200,320 410,290", DUSK(0.42), DUSK(0.2))
    with c.using(GOLD):
        back = "-10,420 60,310 170,225 280,205 370,245 420,310"
        ground = hill(c, back, 0.68, 0.25)
        for i in range(12):
            c.line(
                curve(
                    [
                        (x, ground(x) + 14 + i * 13 + 3 * sin(x / 14 + i))
                        for x in range(130, 420, 12)
                    ]
                ),
                0.4,
                1,
                0.4,
            )
        for x in (205, 248, 292, 335):
            cutout(c, "camel", x, ground(x) - 16, 38, NIGHT(0.02), turn=(x - 260) / 4)
        hand, _ = figure(
            c,
            Person(1, "robe", hat="hood", hat_colour=1, skin=DARK),
            165,
            ground(165) + 2,
            38,
            poses.CARRY,
            flip=True,
        )
        lantern(c, *hand, 9)
        with c.at(150, 410, 1, -14):
            face = (
                "M-92-30Q-112-100-92-150Q-48-125-30-78Q0-86 32-78Q54-125 98-146Q114-95 "
                "92-28L112 8Q50 40 14 92Q0 102-14 92Q-50 40-112 6z"
            )
            with c.blurred(10):
                c.line(face, 0.1, 24, 0.5)
            with c.form(12, 0.45):
                c.fill(face, (0.72, 0.56))
                strokes(c, face, 0.6, (-110, -150, 220, 240), angle=85, length=18)
                c.fill("M-112 6Q-40-8-14 92Q-50 48-112 6M112 8Q40-8 14 92Q50 48 112 8", 0.95)
            c.fill(
                "M-84-50Q-96-95-86-128Q-58-108-48-74zM84-48Q98-92 90-124Q62-106 50-74z", (0.1, 0.35)
            )
            c.line("M-62-8q18 20 38 12M62-8q-18 20-38 12", 0.02, 4)
            c.fill(oval(0, 88, 15, 11), 0.02)
        tail = "M420 350C420 480 330 515 220 512Q110 505 30 470C50 570 160 620 420 620z"
        with c.form(14, 0.5):
            c.fill(tail, (0.66, 0.45))
            with c.clip(tail):
                c.fill("M0 440H150l-20 70l35 10l-28 16l38 18l-30 10l30 50H0z", 0.95)
            strokes(c, tail, 0.6, (30, 380, 390, 230), count=260, angle=-14, length=40)
    c.fill(oval(335, 412, 34, 8), TEAL(0.6))
    c.line("M362 410q6-22-2-44", 0.03, 3)
    for angle in (-170, -130, -60, -15):
        frond(c, 360, 367, 32, angle, TEAL(0.25))
    c.glow(298, 392, 40, LAMPLIGHT)
    c.fill("M276 404l22-30l22 30z", 1)
    c.fill("M292 404l6-20l6 20z", RED(0.5))


@scene(
    "almost-touching",
    ROSE,
    tags="cliffs faces rope couple waterfall gorge boat village love distance longing meeting "
    "trust",
)
def almost_touching(c: Canvas) -> None:
    left: float
    sky(c, 0.55, 0.8, 1, bottom=520)
    sun(c, 200, 185, 46)
    cloud(c, 210, 470, 220, 1, 0.7)
    sea(c, 500, MINT(0.7), MINT(0.25))
    glitter(c, 200, 502, 90)
    profile = (
        "-30,150 60,128 125,145 146,200 148,245 141,266 160,305 180,338 156,354 157,368 167,381"
        " 153,392 162,404 148,420 150,455 115,478 85,490 80,550 110,620"
    )
    cliff = polygon([*spline(profile), (-30, 620)])
    for x, y, flip, stone in ((0, 0, False, MINT(0.3)), (400, -14, True, WINE(0.46))):
        with c.at(x, y, flip=flip):
            with c.form(15):
                c.fill(cliff, (c.tint(stone, 0.25), c.shade(stone, 0.3)))
                strokes(
                    c,
                    cliff,
                    stone,
                    (-20, 130, 200, 480),
                    count=260,
                    angle=6,
                    length=40,
                    opacity=0.35,
                )
            c.line(
                "M82 272q22 18 44 2M92 280l-4 8M104 283l-1 9M116 281l2 8M153 392l-22-3M152 "
                "342q-8-6-12 2",
                0.02,
                2.6,
            )
            c.line("M20 330l20 26l-8 30l18 22M30 500l22 20l-6 40", 0.02, 1.2, 0.5)
            c.glow(92, 345, 42, 0.6, 0.6)
            for left in range(78, 136, 9):
                foliage(c, left, 246 - 8 * sin((left - 78) / 18), 9, MOSS(0.35), 14)
            for left, top in points("0,215 5,160 50,150 100,150 35,190"):
                foliage(c, left, top, 38, ROSE(0.72) if flip else MOSS(0.42), 70)
    town(c, 4, (15, 128, 85, 8), 28, 0.95)
    tower(c, 345, 115, 24, 58, 0.95)
    c.fill(ribbon("298,272 304,330 300,430 304,560", 3, 10, 16), (1, c.clear(MINT(0.8), 0.6)))
    cloud(c, 304, 570, 60, 1, MINT(0.7))
    line = rope(c, (146, 215), (254, 205), 10, 0.02, 1.4)
    figure(c, Person(c.accent, "shirt", skin=DARK), *line[5], 54, poses.POINT)
    figure(c, Person(RED(0.52), "dress", "long", skin=PALE), *line[15], 52, poses.POINT, flip=True)
    boat(c, 185, 565, 52, 0.1, 1)
    birds(c, 7, (140, 40, 140, 70), 0.2)


@scene(
    "pear-balloon",
    DAY,
    tags="pear balloon basket fields birds caterpillar travellers flight hunger adventure "
    "trouble harvest height",
)
def pear_balloon(c: Canvas) -> None:
    sky(c, 0.2, 0.45, 0.9, bottom=420)
    with c.using(LEMON):
        dice = c.random("fields")
        for row in range(9):
            for column in range(-9, 9):
                corners = [
                    (
                        200 + (column + a) * (26 + (row + b) ** 2 * 1.5) + (row + b) * 9,
                        415 + (row + b) ** 2 * 2.6 + (column + a) ** 2 * 0.45,
                    )
                    for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))
                ]
                c.fill(
                    polygon(corners), dice.choice((0.35, 0.45, 0.55, 0.7, GOLD(0.6), MOSS(0.55)))
                )
                c.line(polygon(corners), 0.22, 0.5 + row * 0.3, 0.8, "1 2")
    c.fill(ribbon("120,418 80,445 130,480 50,540 70,620", 2, 10, 30), 0.7)
    mist(c, 418, 45, 0.9, 0.95)
    town(c, 7, (310, 520, 70, 30), 17, 1)
    cloud(c, 350, 400, 170, 1, 0.7)
    cloud(c, 30, 220, 150, 1, 0.55)
    with c.at(205, 260, 1, 6):
        pear = (
            "M0-195C48-195 50-135 72-100C150-20 135 105 0 108C-135 "
            "105-150-20-72-100C-50-135-48-195 0-195z"
        )
        c.line("M0-190q-2-26 16-44", GOLD(0.15), 8)
        leaf(c, 6, -212, 85, -165, (MOSS(0.6), MOSS(0.3)))
        with c.form(26, 0.45):
            c.fill(pear, (LEMON(0.62), LEMON(0.76), GOLD(0.65)))
            with c.clip(pear):
                c.glow(-45, 20, 130, c.accent, 0.8)
                speckle(c, 220, (-130, -190, 260, 300), GOLD(0.3), 1.2, 0.5)
        with c.clip(pear):
            for x, y in points("105,-50 96,-20 116,5"):
                c.dot(x, y, 26, 1)
        c.line("M-122 30Q0 75 122 30", GOLD(0.15), 2)
        for x in (-120, -65, 0, 65, 120):
            c.line(f"M{x} {52 - x * x / 680}Q{x * 0.9} 95 {x * 0.27} 205", GOLD(0.15), 1.3)
        c.fill(oval(-42, -72, 13, 15), GOLD(0.15))
        for x, y, _ in along("-42,-70 -66,-82 -88,-104 -92,-130", 8):
            c.dot(x, y, 10, (MOSS(0.75), MOSS(0.4)))
        c.fill(rect(-101, -158, 16, 20) + rect(-107, -141, 28, 4) + oval(-97, -131, 1.8), 0)
        figure(
            c,
            Person(c.accent, "dress", "curls", mood="happy", skin=DARK),
            -16,
            240,
            78,
            poses.POINT,
            flip=True,
        )
        hand, _ = figure(
            c, Person(0.15, hat="top", mood="angry", skin=PALE), 16, 240, 82, poses.REACH
        )
        umbrella(c, *hand, 40, c.accent, 50)
        c.solid("M-38 205H38L31 250H-31z", GOLD(0.45), 6)
        c.line("M-35 215h70M-33 227h66M-31 239h62", GOLD(0.8), 2.4, 0.7, "5 6")
    bird(c, 345, 262, 52, 0.05, flying=True, flip=True)
    bird(c, 340, 195, 40, 0.05, flying=True, flip=True, turn=-25)
    birds(c, 8, (310, 60, 80, 90))
