"""Monsters, masks and mazes, and the courage to face them."""

from dataclasses import replace

from web.tools.painter import poses
from web.tools.painter.brush import speckle
from web.tools.painter.buildings import LAMPLIGHT, house, smoke, tower
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, Person, figure
from web.tools.painter.geometry import (
    CARD,
    along,
    arch,
    blob,
    curve,
    oval,
    points,
    polar,
    polyline,
    rect,
    ribbon,
)
from web.tools.painter.land import hill, ripples
from web.tools.painter.motifs import motif
from web.tools.painter.palettes import (
    DAWN,
    DAY,
    DUSK,
    EMBER,
    GOLD,
    INK,
    MINT,
    MOSS,
    NIGHT,
    RED,
    ROSE,
    SNOW,
    STORM,
    TEAL,
    VIOLET,
    WINE,
)
from web.tools.painter.plants import foliage, grass, leaf, meadow, pine, tree
from web.tools.painter.portraits import limb
from web.tools.painter.props import bird, birds, cat, lantern, rope
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, mist, rain, sky, sparkle, stars


@scene(
    "treed-monster",
    EMBER,
    tags="monster chick tree fur horns child teddy fear shame small giant comfort funny",
)
def treed_monster(c: Canvas) -> None:
    x: float
    sky(c, 0.25, 0.68, 0.92, bottom=520)
    for x, height in ((20, 230), (350, 260), (390, 170), (220, 130), (160, 90)):
        pine(c, x, 520, height, 0.52)
    mist(c, 490, 70, 0.9)
    hill(c, "-10,520 200,505 410,525", 0.35, 0.03)
    c.solid(ribbon("70,560 72,450 120,350 220,318 330,340", 17, 12, 5), 0.06, 3)
    for x, y in points("300,334 318,338 330,340 84,410 72,450"):
        for turn in (-40, 50):
            leaf(c, x, y, 24, turn, MOSS(0.5))
    fur = VIOLET(0.48)
    c.solid(ribbon("120,270 70,290 40,250 52,214", 24, 14, 26, 0), fur, 5)
    for horn in ("166,100 134,64 146,24", "270,104 308,76 306,34"):
        c.solid(ribbon(horn, 30, 20, 0), 0.95, 5)
    with c.form(20):
        c.fill(oval(212, 196, 108, 112), fur)
        for i in range(300):
            dice = c.random("tuft", i)
            x, y = polar(212, 190, 112 * (1 - i / 300) ** 0.4, i * 137.5)
            sweep = (x - 212) / 7 + dice.uniform(-6, 6)
            hue = c.mix(fur, VIOLET(dice.choice((0.2, 0.9))), dice.uniform(0, 0.45))
            c.fill(
                ribbon([(x, y - 10), (x + sweep * 0.7, y + 4), (x + sweep, y + 24)], 6, 11, 0), hue
            )
    for x in (190, 250):
        c.solid(oval(x, 160, 25, 29), 1, 4)
        c.dot(x + 6, 176, 7, 0)
    c.line("M164 128l36-16M278 130l-36-18", VIOLET(0.08), 7)
    c.fill("M176 232Q220 190 266 232Q222 220 176 232z" + oval(221, 222, 40, 16), 0.02)
    c.fill("M190 213l7 13l7-17l8 13l8-16l8 16l8-14l7 16l8-12Q220 198 190 213z", 1)
    with c.form(5):
        c.line("M124 230Q150 290 196 250M306 230Q290 290 248 250", VIOLET(0.68), 27)
        c.fill(oval(182, 314, 27, 15) + oval(246, 312, 27, 15), VIOLET(0.58))
    for x in (190, 200, 244, 254):
        leaf(c, x, 246, 16, -85, 1)
    for x in (168, 182, 196, 232, 246, 260):
        leaf(c, x, 318, 17, 90, 1)
    c.line("M84 150q-8 22-2 44M72 156q-6 16-2 32M346 200q6 18 0 38M358 204q4 14 0 28", 1, 1.6, 0.8)
    for x, y in points("338,130 352,166 90,130"):
        c.fill(f"M{x} {y}q-8 15 0 16q8-1 0-16", DAY(0.75))
    c.glow(290, 520, 100, 1)
    c.shadow(290, 548, 34)
    with c.at(286, 546, 1.2):
        c.line("M-4-8V0h-5M5-8V0h-5", c.accent, 1.8)
        c.solid(oval(2, -20, 18, 14) + oval(-8, -38, 11), "#ffd83a", 3)
        c.fill("M-16-45l-8-6l5 11z", c.accent)
        c.dot(-11, -42, 1.7, 0)
        c.line("M0-22q8 8 14-2", GOLD(0.5), 1.4)
    c.fill("M332 540l5 5l5-7l5 7l6-6q0 16-11 16t-10-15", 1)
    hand, _ = figure(
        c, Person(c.accent, hair="braid", age="child", skin=BROWN), 130, 568, 96, poses.REACH
    )
    motif(c, "teddy-bear", hand[0] + 6, hand[1] - 10, 34, pull=0.15)
    grass(c, (0, 600, 400, 12), 0.03)


@scene(
    "minotaur-knits",
    MOSS,
    tags="maze minotaur thread knitting hero hedge scarf lost mistake cosy monster puzzle lonely",
)
def minotaur_knits(c: Canvas) -> None:
    y: float
    sky(c, NIGHT(0.08), NIGHT(0.4), DUSK(0.7), bottom=170)
    stars(c, 30, (0, 0, 400, 70))
    c.fill(rect(-10, 130, 420, 480), (NIGHT(0.3), GOLD(0.6), GOLD(0.7), NIGHT(0.3)))

    def hedge(ring: int, near: bool) -> None:
        across, down, dice = 100 + ring * 46, 40 + ring * 29, c.random("ring", ring, near)
        side, reach = (1, 1.4) if near else (-1, -0.8)
        path = f"M{230 - across} 372a{across} {down * (1.5 if near else 1)} 0 0 {int(not near)} "
        path += f"{2 * across} 0"
        path += f"M{230 + dice.uniform(-130, 130)} {372 + down * reach}v{side * 14}"
        gaps = f"{dice.randint(110, 230)} 48 {dice.randint(70, 190)} 48"
        width = 20 if near else 15 - ring
        for lift, tone in ((-5, 0.03), (0, 0.12), (5, 0.2), (11, 0.66 - ring * 0.05)):
            with c.at(0, -lift):
                c.line(path, tone, width, 1, gaps)

    for ring in range(7, 0, -1):
        hedge(ring, near=False)
    c.glow(230, 270, 250, LAMPLIGHT, 0.8)
    c.shadow(230, 428, 120)
    hide, red = GOLD(0.27), RED(0.54)
    jumper = blob("140,380 126,270 160,208 230,188 300,208 334,270 320,380 230,404")
    with c.form(14):
        c.fill(jumper, VIOLET(0.45))
        with c.clip(jumper):
            for y in (244, 262):
                c.line(f"M116 {y}" + "l11 10l11-10" * 11, 1, 3)
    with c.form(7):
        limb(c, "190,384 146,376 150,424", hide, 50, 40, 28)
        limb(c, "270,384 314,376 310,424", hide, 50, 40, 28)
        c.fill(arch(128, 412, 42, 28) + arch(290, 412, 42, 28), 0.02)
        c.line("M149 428v12M311 428v12", 0.5, 2)
    for ring in range(1, 5):
        hedge(ring, near=True)
    scarf = "230,312 228,390 252,452 320,474 372,520"
    with c.form(5):
        c.fill(ribbon(scarf, 48, 54), red)
    for x, y, heading in along(scarf, 22):
        row = [polar(x, y, side, heading + 90) for side in (-21, 22)]
        c.line(polyline(row), ROSE(0.8), 2.5, 0.8, "2 5")
    c.line("M174 330L282 284M286 330L178 284", 1, 4)
    with c.form(6):
        limb(c, "146,250 126,312 172,326", VIOLET(0.52), 46, 38, 28)
        limb(c, "314,250 334,312 288,326", VIOLET(0.52), 46, 38, 28)
        c.fill(oval(188, 322, 18, 15) + oval(272, 322, 18, 15), hide)
    with c.at(226, 160, 1.6, -8):
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.solid(ribbon("20,-24 58,-34 62,-76", 18, 13, 0), 1, 4)
                leaf(c, 26, -10, 36, 14, hide)
        c.solid(blob("0,-38 30,-26 29,14 0,46 -29,14 -30,-26"), GOLD(0.36), 9)
        c.fill(blob("-16,-36 0,-44 16,-36 8,-22 0,-28 -8,-20"), GOLD(0.1))
        c.solid(oval(0, 28, 27, 19), ROSE(0.68), 4)
        c.line("M-21-3q7 6 14 0M7-3q7 6 14 0M-10 21v3M10 21v3M-11 35q11 7 22 0", 0, 2)
        c.line(oval(-14, -1, 11) + oval(14, -1, 11), GOLD(0.85), 1.3)
    lantern(c, 136, 134, 30)
    c.line(curve("210,316 170,356 90,350 52,400 110,452 176,490 150,530 103,509"), RED(0.6), 4)
    c.glow(74, 520, 90, LAMPLIGHT, 0.9)
    hero = Person(1, "dress", "curls", mood="amazed", skin=BROWN, trousers=BROWN, scarf=DAY(0.35))
    hand, _ = figure(c, hero, 76, 586, 122, poses.CARRY)
    c.dot(*hand, 5, red)
    c.line("M66 532l-22 34m14-32l10 7", SNOW(0.8), 3)
    cat(c, 330, 478, 48, 0.02, flip=True)
    bird(c, 322, 46, 32, 1, flip=True)


@scene(
    "forest-jaws",
    SNOW,
    tags="wolf forest teeth child hood cottage snow path trap fear courage temptation winter",
)
def forest_jaws(c: Canvas) -> None:
    sky(c, 0.8, 0.55, 0.3, bottom=470)
    c.fill(
        "M40 240H400V500H40z",
        (c.clear(WINE(0.4)), c.clear(WINE(0.4), 0.8), WINE(0.36), WINE(0.3), WINE(0.1)),
        angle=0,
    )
    c.glow(262, 410, 120, LAMPLIGHT, 0.9)
    wolf = (
        "M410 20L384-4L340 76L300 8L268 104Q220 124 190 160L48 188Q22 204 42 240L72 264"
        "L250 290Q330 310 336 370Q330 440 250 452L70 474Q60 510 120 530L410 570z"
    )
    for i, (x, y, _) in enumerate(along("76,258 180,274 290,298", 8)):
        with c.at(x, y - 6, turn=180):
            pine(c, 0, 0, 92 if i == 1 else 56 - i * 2, 0.98)
    with c.form(14):
        c.fill(wolf, (NIGHT(0.18), NIGHT(0.06)))
    with c.clip(wolf):
        for x, y, dice in c.scatter(170, (40, 70, 380, 500)):
            pine(c, x, y, dice.uniform(24, 46), NIGHT(dice.uniform(0.08, 0.27)))
    c.solid(blob("26,196 58,182 72,202 46,224"), INK(0.02), 3)
    c.glow(256, 178, 60, LAMPLIGHT, 0.7)
    c.fill("M224 190Q246 156 290 164Q276 200 224 190z", (LAMPLIGHT, GOLD(0.6)))
    c.fill(oval(254, 179, 4.5, 13), 0)
    house(c, 266, 452, 62, 1, GOLD(0.7))
    smoke(c, 284, 380, 60)
    for i, (x, y, _) in enumerate(along("84,480 150,470 220,462", 5)):
        pine(c, x, y, 92 if i == 0 else 54 - i * 3, 0.98)
    hill(c, "-10,500 100,520 250,540 410,520", 1, 0.65)
    c.fill(ribbon("266,448 250,486 190,524 150,560 170,612", 14, 36, 64), (ROSE(0.45), ROSE(0.75)))
    c.shadow(146, 574, 30)
    hand, _ = figure(
        c,
        Person(c.accent, "dress", hat="hood", hat_colour=c.accent, age="child", skin=BROWN),
        146,
        574,
        92,
        poses.CARRY,
    )
    lantern(c, *hand, 20)
    motif(c, "rabbit", 330, 566, 40, pull=0.7, flip=True)
    birds(c, 8, (20, 50, 170, 90), 0.05)
    speckle(c, 150, CARD, 1, 1.8)


def _mask(
    c: Canvas, x: float, y: float, size: float, colour: Colour, mood: int, turn: float
) -> None:
    """`mood` runs through glad, sad, angry and amazed."""
    features = (
        "M-14-3q5-10 11 0q-5-3-11 0M3-3q6-10 11 0q-6-3-11 0M-11 9q11 5 22 0q-11 20-22 0",
        "M-15-1l11-7q0 9-11 7M15-1l-11-7q0 9 11 7M-9 19q9-16 18 0q-9-5-18 0",
        "M-15-10l12 8q-12 3-12-8M15-10l-12 8q12 3 12-8M-9 12h18v6h-18z",
        oval(-8, -5, 4.5) + oval(8, -5, 4.5) + oval(0, 15, 4.5, 6),
    )
    with c.at(x, y, size / 50, turn):
        c.solid("M-19-20Q0-28 19-20Q25 16 0 28Q-25 16-19-20z", colour, size / 12)
        c.fill(features[mood % 4], 0.02)
        c.fill(oval(-13, 5, 3.5) + oval(13, 5, 3.5), RED(0.55), 0.4)
        c.line("M0-2l-2 8h4", 0.1, 0.8, 0.6)


@scene(
    "mask-orchard",
    WINE,
    tags="masks tree faces woman harvest basket cat choice identity pretence feelings lie autumn",
)
def mask_orchard(c: Canvas) -> None:
    x: float
    y: float
    sky(c, TEAL(0.1), TEAL(0.35), TEAL(0.7), bottom=520)
    for x in (150, 250, 360):
        tree(c, x, 500, 100, TEAL(0.45), TEAL(0.35))
    mist(c, 490, 50, TEAL(0.8))
    hill(c, "-10,510 200,500 410,520", 0.42, 0.08)
    with c.form(8):
        c.fill(ribbon("40,570 56,450 40,320 80,180 60,40", 74, 42, 34, 16), 0.1)
        for bough in ("44,330 130,220 260,190 400,210", "76,190 180,90 380,70"):
            c.fill(ribbon(bough, 24, 12, 4), 0.1)
    for x, y in points("10,40 90,20 180,30 270,10 360,30 20,150 130,130 390,150 280,140"):
        foliage(c, x, y, 54, 0.45, 80)
    hues = (GOLD(0.75), DAY(0.6), RED(0.6), 1, ROSE(0.7))
    for i, (x, y) in enumerate(
        points("50,110 140,84 226,122 320,96 366,256 124,268 30,236 190,232")
    ):
        c.line(f"M{x} {y}v-52", 0.8, 1)
        _mask(c, x, y, 52 + i * 7 % 14, hues[i % 5], i + 1, i * 17 % 30 - 15)
    c.glow(284, 290, 110, LAMPLIGHT, 0.7)
    c.line("M280 192L286 270", 0.8, 1)
    c.shadow(226, 574, 70)
    figure(c, Person(GOLD(0.68), "robe", "bun"), 226, 574, 250, poses.REACH)
    c.solid(oval(226, 352, 24, 27), 0.05, 3)
    c.solid(oval(232, 357, 20, 24), SNOW(0.9), 5)
    _mask(c, 288, 294, 76, 1, 0, 10)
    for x, y, mood in ((106, 534, 1), (134, 530, 2)):
        _mask(c, x, y, 38, hues[mood], mood, mood * 40 - 60)
    c.solid("M84 540h74l-10 38h-54z", GOLD(0.4), 4)
    c.line("M88 550h66M91 560h60M94 570h54", GOLD(0.15), 2, 1, "6 4")
    cat(c, 342, 570, 70, GOLD(0.5), flip=True)
    _mask(c, 335, 520, 32, 1, 3, -10)
    for x, y, dice in c.scatter(30, (0, 560, 400, 40)):
        leaf(c, x, y, 14, dice.uniform(0, 360), dice.uniform(0.4, 0.7))


@scene(
    "false-truce",
    DAWN,
    tags="king queen handshake reflection swords lake dove fire betrayal peace lie truth rivalry",
)
def false_truce(c: Canvas) -> None:
    x: float
    king = Person(
        NIGHT(0.42),
        "coat",
        hat="crown",
        hat_colour=GOLD(0.7),
        mood="happy",
        beard=True,
        age="old",
        skin=PALE,
        girth=1.9,
    )
    queen = Person(
        TEAL(0.45), "robe", "long", "crown", mood="happy", hat_colour=GOLD(0.7), skin=DARK
    )
    sky(c, DAY(0.5), 0.85, 1, bottom=290)
    cloud(c, 60, 70, 150)
    hill(c, "-10,236 100,250 280,256 410,230", MINT(0.55))
    for x in (22, 46, 356, 380):
        tower(c, x, 250, 18, 40 + x % 23, 0.95)
    c.fill(rect(-10, 284, 420, 330), (RED(0.75), RED(0.5), RED(0.12)))
    with c.mirrored(290):
        for x in (22, 46, 356, 380):
            c.glow(x, 170, 60, RED(0.9))
            c.fill(
                ribbon([(x, 210), (x - 6, 170), (x + 6, 140), (x, 110)], 22, 26, 0),
                (RED(0.7), RED.accent),
            )
            tower(c, x, 290, 18, 80 + x % 23, RED(0.15), RED(0.1))
        for person, x, flip in ((king, 112, False), (queen, 288, True)):
            lunge = poses.pose(
                "0,-46 7,-78", "20,-72 32,-84 -12,-70 -20,-84", "16,-26 18,0 -10,-23 -24,0"
            )
            hand, _ = figure(
                c, replace(person, colour=RED(0.08), mood="angry"), x, 282, 190, lunge, flip=flip
            )
            with c.at(*hand, 1, -38 if flip else 38):
                c.fill("M-5-8V-104L0-118L5-104V-8z", (1, SNOW(0.6)), angle=0)
                c.line("M-14-8H14M0-8V10", GOLD(0.7), 5)
        sparkle(c, 200, 88, 16)
        bird(c, 60, 70, 48, 0, flying=True)
    ripples(c, 290, RED(0.85), 70)
    c.solid(blob("-20,276 200,270 420,276 420,294 200,298 -20,294"), MOSS(0.55), 4)
    greet = poses.pose("0,-46 3,-79", "14,-62 32,-58 -9,-62 -13,-50", poses.STANDING, 4)
    figure(c, king, 138, 282, 196, greet)
    figure(c, queen, 262, 282, 196, greet, flip=True)
    bird(c, 196, 84, 50, 1, flying=True)
    leaf(c, 222, 58, 16, 40, MOSS(0.45))
    meadow(c, 26, (0, 280, 400, 12), (1, c.accent), 20, MOSS(0.3))
    for x, y in points("330,560 366,580"):
        c.fill(oval(x, y, 26, 8), MOSS(0.4))
    motif(c, "frog", 332, 548, 26, pull=0.3)


@scene(
    "storm-bull",
    STORM,
    tags="bull storm clouds lightning grandmother cloth cottage wheat courage anger defiance "
    "protection duel",
)
def storm_bull(c: Canvas) -> None:
    c.light = 120
    sky(c, 0.4, 0.62, GOLD(0.85), bottom=500)
    rain(c, 200, (170, 250, 240, 240), 0.2)
    hill(c, "-10,490 200,495 410,480", GOLD(0.55), GOLD(0.25))
    for leg in ("270,250 262,350 300,410 286,484", "380,230 384,350 400,470"):
        c.solid(ribbon(leg, 90, 46, 20), (0.15, 0.35), 8)
    cloud(c, 300, 492, 110, 0.75, 0.5)
    with c.form(16, 0.6, 0.5):
        c.fill(oval(320, 170, 150, 130), 0.16)
        for i in range(20):
            c.dot(*polar(320, 170, 128, i * 18), 28 + i * 7 % 15, 0.16)
    for x, y in points("300,90 380,150 340,240 240,150"):
        cloud(c, x, y, 170, 0.36, 0.14)
    with c.at(186, 250, 1.1, 20):
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                leaf(c, 44, -26, 50, 14, 0.12)
                c.glow(96, -84, 76, c.accent, 0.7)
                c.fill(
                    "M36-56L84-60L78-84L104-88L92-152L128-74L102-68L108-38L42-34z", (1, c.accent)
                )
        c.solid(blob("0,-66 50,-52 54,0 36,60 0,84 -36,60 -54,0 -50,-52"), 0.08, 9)
        cloud(c, 0, -42, 100, 0.42, 0.15)
        c.solid(oval(0, 62, 39, 27), 0.32, 5)
        c.fill(oval(-17, 58, 7, 9) + oval(17, 58, 7, 9), 0)
        c.line("M-11 72a15 15 0 1 0 22 0", c.accent, 4)
        for side in (-1, 1):
            c.glow(side * 27, -4, 26, c.accent)
            c.fill(f"M{side * 42} -18L{side * 13} 2Q{side * 42} 8 {side * 42} -18", 1)
            cloud(c, side * 62, 96, 54, 1, 0.7)
    grass(c, (0, 510, 400, 90), GOLD(0.55), 320, 26)
    house(c, 26, 508, 52, 1, 0.95, 0.2)
    for x, y in rope(c, (50, 476), (112, 480), 6)[4:13:6]:
        c.fill(f"M{x} {y}h12l-3 17h-13z", 1)
    c.line("M112 478v34", 0.1, 2)
    c.shadow(128, 578, 50)
    hand, _ = figure(
        c,
        Person(NIGHT(0.3), "dress", "bun", age="old", mood="angry", skin=BROWN, girth=1.5, scarf=1),
        124,
        578,
        130,
        poses.POINT,
    )
    with c.at(*hand):
        c.solid("M0-2Q40-18 84-4Q70 30 88 60Q44 50 14 78Q16 36 0-2z", RED(0.52), 7)
        c.line("M6 4Q36 26 40 58M14 2Q52 14 68 50", RED(0.3), 1.5)
    cat(c, 74, 578, 40, 1)
