"""Farewells, ruins and what stays behind."""

from math import cos, radians, sin

from web.tools.painter import poses
from web.tools.painter.brush import speckle, strokes
from web.tools.painter.buildings import LAMPLIGHT, house, smoke
from web.tools.painter.canvas import Canvas
from web.tools.painter.figures import BROWN, DARK, PALE, TAN, Person, figure, head
from web.tools.painter.geometry import (
    CARD,
    Point,
    along,
    arch,
    blob,
    curve,
    oval,
    points,
    polyline,
    rect,
    ribbon,
)
from web.tools.painter.land import glitter, hill, sea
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
from web.tools.painter.plants import branches, frond, grass, leaf, meadow, tree, trunks
from web.tools.painter.portraits import limb
from web.tools.painter.props import bird, birds, boat, butterfly, fish
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, mist, motes, sky, sparkle, stars, sun, wisps


@scene(
    "star-dog",
    NIGHT,
    tags="dog stars boy collar ball kennel night grief loyalty memory comfort reunion play",
)
def star_dog(c: Canvas) -> None:
    sky(c, 0, 0.08, 0.25, DUSK(0.55), bottom=540)
    stars(c, 150, (0, 0, 400, 470))
    with c.blurred(20):
        c.fill(ribbon("-20,40 140,130 420,330", 40, 110, 60), VIOLET(0.5), 0.5)

    def dog(coat: str) -> None:
        """Bowing to play, with his tail in the air."""
        limb(c, "322,170 346,112 330,66 302,44", coat, 26, 26, 18, 4)
        limb(c, "322,200 346,270 372,310 366,366", coat, 72, 40, 22, 20)
        limb(c, "304,220 304,290 326,326 316,372", coat, 54, 30, 20)
        limb(c, "316,196 274,250 236,306", coat, 84, 84, 104)
        limb(c, "252,330 258,392 196,420", coat, 50, 28, 24)
        limb(c, "220,330 208,376 164,392", coat, 40, 24, 22)
        c.fill(oval(358, 370, 19, 11) + oval(308, 376, 19, 11), coat)
        c.fill(
            blob("168,208 220,222 232,280 190,316 140,338 110,322 108,298 134,272 138,232"), coat
        )

    with c.blurred(12):
        dog(DAY(0.8))
    with c.form(12, 0.35, 1):
        dog(c.colour(0.6))
    c.solid(blob("192,216 226,214 250,262 240,304 212,292"), 0.22, 5)
    constellation = "302,44 344,112 318,190 274,240 262,316 256,390 196,420"
    c.line(polyline(constellation) + "M318 190L346 270L372 310L364 368M262 316L196 326", 1, 1.2)
    for x, y in points(f"{constellation} 346,270 372,310 364,368 196,326 226,256 312,372 166,392"):
        sparkle(c, x, y, 8 + x % 5)
    for box in ((276, 170, 70, 80), (216, 250, 76, 140), (296, 250, 80, 120), (120, 280, 80, 50)):
        stars(c, 90, box)
    c.dot(162, 262, 8, 0.02)
    sparkle(c, 160, 259, 4)
    c.fill(ribbon("150,326 152,348 140,360", 15, 19, 10), ROSE(0.55))
    c.line("M122 326q34 8 50-22M152 244q10-8 20-2", 0.08, 2.5)
    c.fill(oval(112, 304, 12, 11), 0.02)
    c.line("M292 76q14 14 12 38M362 62q14 20 12 44", 0.9, 2, 0.8, "1 6")
    hill(c, "-10,520 200,540 410,500", 0.2)
    house(c, 350, 516, 44, 1, 0.45, 0.15)
    hill(c, "-10,530 100,520 260,570 410,580", TEAL(0.3), 0.02)
    c.glow(104, 360, 110, LAMPLIGHT, 0.6)
    boy = Person(GOLD(0.68), "shirt", "curls", age="child", skin=BROWN, mood="happy", trousers=0.3)
    tiptoe = poses.pose(
        "0,-46 1,-79", "-9,-62 -14,-48 18,-86 22,-108", "2,-23 0,0 -4,-24 -14,-6", -28
    )
    hand, _ = figure(c, boy, 66, 524, 190, tiptoe)
    c.line(oval(hand[0] - 2, hand[1] + 16, 12, 16), c.accent, 5)
    c.dot(hand[0] - 2, hand[1] + 37, 4, LAMPLIGHT)
    c.solid(oval(174, 566, 13), c.accent, 3)
    c.line("M163 561q12 0 16 16", 1, 2)
    c.fill("M256 584V548l24-22l24 22v36z", 0.45)
    c.line("M252 550l28-26l28 26", RED(0.45), 5)
    c.fill(arch(269, 552, 22, 33), 0)
    grass(c, (0, 596, 400, 14), 0.03)


@scene(
    "flying-cage",
    ROSE,
    tags="bird cage wings chain door flock sea flight freedom habit burden past longing",
)
def flying_cage(c: Canvas) -> None:
    sky(c, 0.35, 0.65, 0.92, bottom=500)
    sun(c, 330, 470, 30)
    wisps(c, 8, (0, 60, 400, 380))
    sea(c, 490, 0.7, TEAL(0.25))
    glitter(c, 330, 492, 100)
    birds(c, 12, (270, 30, 120, 90), 1, 22)
    c.solid("M-10 520L70 512L100 550L130 610H-10z", 0.12, 6)
    house(c, 20, 518, 44, 1, 0.8, 0.25)
    figure(c, Person(GOLD(0.7), "dress", "bun", age="old", mood="sad"), 64, 515, 52, poses.WAVE)
    with c.at(205, 280, 1.05, 12):
        c.line("".join(f"M{x} 100V-30Q{x} -110 0-116" for x in (-52, -18, 18, 52)), GOLD(0.3), 2)
        for i in range(5):
            c.fill(
                ribbon([(-30, 40), (-90, 70 + i * 8), (-160 + i * 12, 76 + i * 24)], 10, 20, 0),
                (TEAL(0.3 + i * 0.06), NIGHT(0.3)),
            )
        for flip in (False, True):
            with c.at(0, 0, flip=flip), c.form(6):
                for i, (x, y, _) in enumerate(along("26,14 80,-28 126,-92", 12)):
                    leaf(c, x, y, 56 + i * 3, 62 - i * 10.5, (TEAL(0.5), NIGHT(0.28)))
                for i, (x, y, _) in enumerate(along("26,10 80,-30 124,-90", 14)):
                    leaf(c, x, y, 38, 62 - i * 9, TEAL(0.62))
        with c.form(10):
            c.fill(blob("-46,50 -30,-4 0,-30 8,-62 38,-68 54,-42 46,14 12,62"), TEAL(0.5))
            c.fill(blob("0,56 6,6 40,-22 44,18 20,54"), GOLD(0.75))
        c.fill("M50-56l36 8l-34 12z", RED(0.6))
        c.dot(35, -50, 6, 1)
        c.dot(37, -50, 3.4, 0)
        c.line("M-4 60v18M12 60v18M-60 78H60", GOLD(0.2), 3)
        bars = (
            "".join(f"M{x} 104V-30Q{x} -112 0-116" for x in (-76, -58, -30, 0, 62, 76))
            + "M-76-24Q0-8 76-24"
            + oval(0, -128, 11)
        )
        c.line(bars, GOLD(0.25), 4.6)
        c.line(bars, GOLD(0.8), 2.4)
        c.solid(rect(-84, 98, 168, 18, 7), GOLD(0.62), 4)
        c.line("M76 30l44 12v62l-44-10M91 34v63M106 38v63", GOLD(0.35), 3)
    for i, (x, y, heading) in enumerate(along("178,404 164,446 128,470 104,466", 11)):
        with c.at(x, y, turn=heading):
            c.line(oval(0, 0, 6, 3.5 if i % 2 else 1), 0.12, 2)
    leaf(c, 210, 490, 34, 50, TEAL(0.5))
    boat(c, 250, 540, 36, 0.15, 1)


@scene(
    "unravelled-farewell",
    MINT,
    tags="woman ship thread pier coat gulls letter farewell distance longing bond love fading",
)
def unravelled_farewell(c: Canvas) -> None:
    c.light = -40
    sky(c, 0.1, 0.35, GOLD(0.8), bottom=230)
    cloud(c, 120, 70, 260, 0.4, 0.18)
    sun(c, 320, 200, 48, GOLD(0.72))
    sea(c, 220, 0.55, 0.3)
    glitter(c, 320, 224, 200)
    with c.at(318, 236):
        smoke(c, -4, -48, 80, 0.3)
        c.fill(rect(-14, -50, 11, 24) + rect(6, -48, 11, 22), RED(0.45))
        c.fill(rect(-30, -32, 58, 16), 1)
        c.line("M-24-25h48", 0.1, 3, 1, "0.1 7")
        c.fill("M-48-18H52L38 2H-42z", 0.03)
        figure(c, Person(0.05, age="child"), -40, -18, 22, poses.WAVE, flip=True)
    c.fill("M-10 450H190L290 610H-10z", (SEPIA(0.85), SEPIA(0.6)))
    for i in range(9):
        y = 452 + i * i * 1.3 + i * 9
        c.line(f"M-10 {y}H{190 + (y - 450) * 0.62}", SEPIA(0.1), 1.5)
    c.solid(rect(184, 420, 16, 56, 4) + rect(250, 510, 22, 90, 5), SEPIA(0.3), 4)
    bird(c, 260, 511, 50, 1)
    red = RED(0.52)
    c.shadow(110, 558, 66)
    c.solid("M84 520h16v28l14 6v6H84zM116 516h16v28l15 6v6h-31z", RED(0.25), 3)
    with c.clip("M0 0H400V330L0 366z"):
        figure(
            c,
            Person(red, "coat", "long", mood="sad", skin=PALE, scarf=GOLD(0.75), girth=1.2),
            106,
            556,
            400,
            poses.pose("0,-46 0,-79", "2,-65 9,-70 15,-80 21,-97", poses.STANDING, -4),
        )
    for x in range(80, 136, 9):
        c.line("".join(f"M{x} {y}l3 4l3-4" for y in range(304, 350, 8)), RED(0.75), 0.9, 0.6)
    coil: list[Point] = []
    for i in range(131):
        turn = i / 12
        coil.append(
            (
                106 + cos(radians(i * 30)) * (37 + turn * 1.8),
                350 + turn * 4 + turn**2 * 1.25 + sin(radians(i * 30)) * 9,
            )
        )
    c.line(curve(coil[:121]), red, 4.6)
    tail = [
        coil[120],
        *points("215,500 300,460 330,400 290,384 296,420 356,390 330,320 262,290 276,212"),
    ]
    c.fill(ribbon(tail, 4.6, 4, 1.6), red)
    with c.at(44, 560, 1, -14):
        c.fill(rect(-20, -12, 40, 24), 1)
        c.line("M-20-12L0 3L20-12", 0.4, 1)
        c.dot(0, 3, 3.5, red)
    birds(c, 7, (30, 40, 260, 80), 1, 24)
    fish(c, 350, 520, 34, 0.7, turn=-50)


@scene(
    "ghost-oak",
    SEPIA,
    tags="tree ghost stump swing child axe seedling woodcutter memory loss regret hope nature",
)
def ghost_oak(c: Canvas) -> None:
    sky(c, INK(0.08), INK(0.28), 0.55, bottom=460)
    hill(c, "-10,440 200,450 410,430", 0.55, 0.25)

    def stump(x: float, y: float, size: float) -> None:
        with c.at(x, y, size / 40):
            c.shadow(0, 2, 44)
            c.fill("M-32 2Q-20-6-20-24H20Q20-6 34 2Q0 10-32 2z", (0.2, 0.02), angle=0)
            c.fill(oval(0, -24, 20, 6), 0.8)
            c.line(oval(0, -24, 13, 3.8) + oval(0, -24, 6, 1.6), 0.45, 0.7)

    for x, y, _ in c.scatter(26, (0, 450, 400, 60)):
        stump(x, y, (y - 430) / 4)
    c.glow(160, 220, 270, TEAL(0.6), 0.6)
    ghost = TEAL(0.85)
    with c.faded(0.75):
        c.fill(ribbon("120,506 126,420 118,330 130,260", 68, 48, 40), (ghost, c.clear(ghost, 0.3)))
        c.fill(ribbon("124,320 190,262 280,246 370,226", 26, 13, 3), ghost)
        tips = [
            tip
            for angle in (-135, -95, -58)
            for tip in branches(c, 126, 296, 250, ghost, forks=5, angle=angle)
        ]
    for i, (x, y) in enumerate(tips):
        for k in range(5):
            dice = c.random("leaf", i, k)
            leaf(
                c,
                x + dice.uniform(-20, 20),
                y + dice.uniform(-20, 20),
                15,
                dice.uniform(0, 360),
                c.clear(TEAL(dice.uniform(0.6, 1)), 0.65),
            )
    stump(120, 548, 70)
    motes(c, 30, (40, 120, 300, 380), ghost)
    c.line("M246 250L282 436M270 247L308 430", 0.9, 1.6)
    with c.at(294, 434, 1, -16):
        c.line("M-18 2H18", GOLD(0.5), 5)
        figure(
            c,
            Person(RED(0.56), "dress", "braid", age="child", mood="happy", skin=TAN, trousers=1),
            -2,
            0,
            112,
            poses.pose("0,-4 -5,-37", "-8,-24 -11,-34 8,-28 13,-38", "20,-2 38,8 22,-4 42,0", -14),
        )
    bird(c, 336, 232, 32, GOLD(0.7), flip=True)
    stump(310, 590, 44)
    figure(
        c,
        Person(NIGHT(0.4), "shirt", hat="cap", beard=True, mood="sad", skin=PALE, girth=1.4),
        310,
        564,
        104,
        poses.SIT,
        flip=True,
    )
    c.line("M150 520L204 484", GOLD(0.45), 4)
    c.fill("M150 510l9-6l10 18l4 8q-12 6-24 0l7-8z", SNOW(0.7))
    c.glow(222, 566, 36, MOSS(0.8))
    c.line("M222 586v-22", MOSS(0.6), 2)
    for turn in (-30, -150):
        leaf(c, 222, 566, 18, turn, MOSS(0.65))


@scene(
    "weeping-colossus",
    GOLD,
    tags="statue king ruin tears desert oasis palms camel grief time downfall comfort renewal",
)
def weeping_colossus(c: Canvas) -> None:
    c.light = -45
    sky(c, NIGHT(0.3), DUSK(0.55), 0.8, bottom=380)
    stars(c, 30, (0, 0, 400, 110))
    hill(c, "-10,370 250,360 410,335", 0.65)
    for x, top in ((306, 230), (348, 256)):
        c.solid(f"M{x} 346l4-30l-8-30V{top}l10 9l8-14l8 8L{x + 18} 329l20 9v8z", MINT(0.55), 4)
    c.solid(rect(294, 345, 104, 18), MINT(0.4), 4)
    stone = MINT(0.55)
    with c.at(146, 282, 1.08, -17):
        face = "M-104-90H104Q116 40 74 116Q0 190-74 116Q-116 40-104-90z"
        with c.form(22):
            c.fill(oval(-108, 0, 17, 36) + oval(108, 0, 17, 36), stone)
            c.fill(face, (MINT(0.68), MINT(0.45)))
            strokes(c, face, stone, (-110, -90, 220, 250), angle=70)
        c.solid(
            "M-112-70L-126-176L-76-132L-44-196L0-136L30-170l14 12l10-8L76-132L126-176L112-70"
            "Q0-92-112-70z",
            0.62,
            10,
        )
        for x in (-76, -26, 26, 76):
            c.solid(oval(x, -104, 9, 11), 0.15 if x == 26 else RED(0.45), 3)
        for side in (-1, 1):
            c.fill(oval(side * 52, -8, 32, 19), MINT(0.3), 0.45)
            c.line(f"M{side * 24} -6q{side * 28} 22 {side * 56} 2", MINT(0.05), 4)
            c.line(f"M{side * 20} -52q{side * 30} 16 {side * 66} 20", MINT(0.25), 8)
        c.solid("M-8-30H8L26 52Q0 68-26 52z", MINT(0.7), 7)
        c.solid("M-38 102Q-14 76 0 84Q14 76 38 102Q0 118-38 102z", MINT(0.4), 3)
        c.line(
            "M-38 102Q0 88 38 102M-70-76l10 20l-16 22M-100 40l28 10l6 24l20 8M104 20l-18 22l8 18",
            MINT(0.08),
            2,
        )
    hill(c, "-10,350 70,392 160,428 260,404 410,400", 0.72, 0.35)
    c.fill(blob("50,500 180,456 340,470 380,530 240,584 90,566"), MOSS(0.5))
    c.fill(blob("80,504 190,472 320,484 346,526 236,564 110,550"), (DAY(0.65), DAY(0.25)))
    for fall in ("92,304 104,380 120,440 122,504", "204,270 220,340 228,420 228,494"):
        c.fill(ribbon(fall, 9, 15, 24), (DAY(0.8), DAY(0.5)))
        c.line(curve(fall), 1, 5, 0.45)
        cloud(c, *points(fall)[-1], 52, 1, DAY(0.7))
    for x, y, height in ((350, 500, 100), (40, 540, 86)):
        c.fill(ribbon([(x, y), (x + 7, y - height / 2), (x, y - height)], 9, 5), 0.2)
        for angle in (-175, -140, -105, -70, -35, 0):
            frond(c, x, y - height, 54, angle, MOSS(0.32))
    boat(c, 180, 538, 44, RED(0.5), 1)
    figure(
        c,
        Person(RED(0.55), "shirt", age="child", skin=DARK, mood="happy", trousers=DARK),
        268,
        520,
        54,
        poses.CHEER,
        flip=True,
    )
    motif(c, "camel", 330, 560, 68, pull=0.5)
    meadow(c, 16, (70, 566, 200, 20), (1, RED(0.55)), 18, MOSS(0.3))
    bird(c, 216, 63, 30, 1)


@scene(
    "summer-beside-her",
    SNOW,
    tags="woman bench snow summer silhouette hat robin footprints absence grief love warmth memory",
)
def summer_beside_her(c: Canvas) -> None:
    y: float
    sky(c, 0.15, 0.38, 0.62, bottom=420)
    trunks(c, 420, 9, 8, 0.42)
    mist(c, 400, 70, 0.7)
    hill(c, "-10,420 200,410 410,425", 0.85, 0.6)
    branches(c, 10, 450, 460, 0.1, angle=-80)
    c.shadow(210, 530, 190, 0.4)
    c.line("M50 320V526M362 320V526", 0.05, 8)
    for y in (326, 356, 386, 432):
        c.solid(rect(30, y, 352, 19, 4), SEPIA(0.28), 3)
        c.line(f"M34 {y}H378", 1, 4)
    c.glow(260, 320, 200, LAMPLIGHT, 0.6)
    man = (
        "M240 244Q222 230 222 200L198 198Q200 188 224 184Q222 146 258 146"
        "Q292 146 292 184Q316 188 318 198L292 200Q292 230 274 244L276 256"
        "Q326 262 332 310L340 380L324 404Q344 420 334 452L316 516L334 526V536H288"
        "L284 452H252L248 536H204V526L222 516L200 452Q192 420 210 404L198 314"
        "Q150 318 124 328Q104 330 108 310Q116 292 150 288Q186 282 200 268"
        "Q216 258 238 256z"
    )
    c.line(man, 1, 5)
    with c.clip(man), c.using(DAY):
        sky(c, 0.35, 0.65, GOLD(0.85), bottom=370)
        sun(c, 260, 208, 17, "#ffe680")
        cloud(c, 296, 296, 70)
        hill(c, "100,380 230,356 350,372", MOSS(0.68), MOSS(0.4))
        tree(c, 308, 372, 62, MOSS(0.5))
        meadow(c, 70, (195, 392, 145, 150), (RED(0.55), 1, GOLD(0.7)), 22, MOSS(0.3))
        figure(c, Person(RED(0.55), "dress", "long"), 232, 384, 44, poses.DANCE)
        figure(c, Person(1, "shirt", hat="brim"), 256, 384, 48, poses.DANCE, flip=True)
    c.line("M140 450v66M170 450v66", 0.15, 13)
    c.fill(oval(136, 522, 15, 8) + oval(174, 522, 15, 8), 0.03)
    with c.form(9):
        c.fill("M116 420Q104 370 126 318Q156 292 190 310Q206 370 198 420z", WINE(0.36))
        c.fill("M110 468Q96 410 130 404H186Q210 410 200 468Q154 480 110 468z", WINE(0.5))
        c.line("M126 334Q108 396 160 410M190 334Q204 390 172 408", WINE(0.34), 20)
        c.fill(oval(166, 410, 14, 10), GOLD(0.7))
    c.fill("M110 312q14-10 24 4l8 18l-7 2l-3-8v14l-7 1l-2-12l-3 12l-7-2z", GOLD(0.85))
    with c.at(172, 276, 2.7, 20):
        head(c, Person(0, hair="bun", age="old", skin=BROWN))
    c.line("M144 306q22 16 44 4M150 312l-6 44", 0.95, 11)
    bird(c, 68, 324, 40, c.accent)
    butterfly(c, 348, 236, 24, GOLD(0.7), 20)
    for i, (x, y, _) in enumerate(along("150,544 110,570 40,596", 7)):
        c.fill(oval(x, y + i % 2 * 8, 8, 3), 0.45)
    meadow(c, 7, (200, 540, 140, 10), (RED(0.55), GOLD(0.7)), 22, MOSS(0.4))
    speckle(c, 170, CARD, 1, 1.9)
