"""Letters, heirlooms and what people keep."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import cos, sin

from web.tools.painter import poses
from web.tools.painter.brush import speckle, strokes
from web.tools.painter.buildings import LAMPLIGHT, skyline, smoke, tower
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, TAN, Person, figure, head
from web.tools.painter.geometry import (
    along,
    arch,
    blob,
    curve,
    oval,
    polar,
    polygon,
    polyline,
    rect,
    ribbon,
    star,
)
from web.tools.painter.interiors import Furniture, curtain, floor, wallpaper, window
from web.tools.painter.land import hill, mountains, sea, waves
from web.tools.painter.motifs import cutout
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
    SEPIA,
    SNOW,
    TEAL,
    WINE,
)
from web.tools.painter.plants import branches, flower, leaf, meadow, pine, tree
from web.tools.painter.portraits import limb, open_hand, profile
from web.tools.painter.props import birds, boat, butterfly, fish
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, motes, rain, sky, sparkle, stars, sun


@scene(
    "letter-embrace",
    NIGHT,
    tags="letter envelope writing woman embrace ship window ink longing love distance comfort news",
)
def letter_embrace(c: Canvas) -> None:
    sky(c, 0.02, 0.12, 0.2)
    with window(c, (22, 26, 356, 440), 0.08, arched=True):
        c.fill(rect(10, 20, 380, 200), (0.1, 0.35, DAWN(0.55)))
        stars(c, 40, (20, 20, 360, 130))
        sea(c, 190, 0.4, 0.1)
        boat(c, 342, 198, 46, 0, 1)
    c.glow(250, 270, 250, GOLD(0.7), 0.7)
    c.solid("M26 500Q30 400 62 340Q84 306 122 300H154Q196 330 200 400V500z", RED(0.48), 16)
    with c.using(ROSE), c.form(7, 0.3), c.at(146, 252, 1, 10):
        profile(c, TAN, GOLD(0.28), bun=True)
    visitor = (
        "M252 500Q296 440 236 396Q190 350 214 286Q226 258 248 248L246 226Q220 234 214 214"
        "Q208 208 211 202Q206 198 208 193L198 188L208 166Q204 112 258 114Q304 120 298 178"
        "Q296 206 286 218L290 244Q352 270 344 350Q334 440 280 500z"
    )
    arm = ribbon("300,284 250,350 160,362 100,344", 50, 40, 30, 20)
    for shape in (visitor, arm):
        with c.blurred(7):
            c.line(shape, LAMPLIGHT, 9, 0.8)
        c.fill(shape, (1, GOLD(0.8)))
        with c.clip(shape):
            for y in range(236, 500, 17):
                dice = c.random("script", y)
                loops = [
                    (
                        80 + i + 4 * cos(i * 0.9),
                        y + dice.uniform(1, 6) * sin(i * 0.9) + 12 * sin(i / 50),
                    )
                    for i in range(280)
                ]
                c.line(polyline(loops), GOLD(0.3), 1, 0.8, "110 22 70 20")
    open_hand(c, 104, 346, 50, 212, 1)
    c.solid("M206 140Q200 102 250 98Q304 96 304 156Q250 132 184 150z", GOLD(0.78), 4)
    c.line("M210 135Q256 124 300 146", 0.25, 6)
    c.glow(236, 192, 20, RED(0.6), 0.5)
    c.line("M218 170q9 8 18 1M212 203q8 3 14-3M218 158q10-5 19 0M270 172q12 2 4 16", GOLD(0.2), 2.2)
    c.fill(rect(-10, 480, 420, 130), (GOLD(0.4), GOLD(0.12)))
    strokes(c, rect(-10, 480, 420, 130), GOLD(0.3), (-20, 480, 420, 130), length=70)
    c.glow(260, 500, 140, LAMPLIGHT)
    c.solid("M200 486L326 490L338 558L182 552z", 1, 3)
    c.line("M216 510l36 2M204 524l110 4M200 538l70 3", 0.3, 1.3, dash="14 4 8 4")
    c.fill(ribbon("260,514 268,494 282,470", 2, 26, 40), GOLD(0.82))
    with c.form(6):
        limb(c, "76,400 78,484 156,506", RED(0.55), 46, 38, 24)
        open_hand(c, 162, 507, 50, 8, TAN)
    with c.at(96, 562, turn=-10):
        c.solid(rect(-44, -22, 88, 46, 2), 0.9, 2)
        c.line("M-44-22L0 6L44-22", 0.5, 1.5)
        c.dot(0, 6, 9, RED(0.48))
    c.solid("M346 582v-24l10-6v-8h18v8l10 6v24z", 0.2, 4)
    c.fill(ribbon("366,540 370,494 388,444", 2, 22, 14, 0), TEAL(0.7))
    c.line("M365 550Q368 494 388 444", 1, 1.5)
    motes(c, 22, (180, 70, 200, 380), LAMPLIGHT)


@scene(
    "drawer-lands",
    SEPIA,
    tags="drawers chest mountains desert sea boat camel man travel collection memory order "
    "overflow",
)
def drawer_lands(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 0.55, 0.85, 0.7)
    for x in range(-10, 410, 42):
        c.fill(rect(x, -10, 40, 520), c.random("plank", x).uniform(0.45, 0.85), 0.4)
    c.line("M-20 170L200-50L420 170M-10 20H410", 0.2, 26)
    floor(c, 490, 0.3)
    c.shadow(225, 540, 190)
    carcass = rect(104, 110, 246, 410, 8) + rect(94, 100, 266, 16, 5)
    c.solid(carcass + oval(126, 526, 15) + oval(328, 526, 15), RED(0.25), 8)

    @contextmanager
    def drawer(x: float, y: float, *air: Colour) -> Iterator[None]:
        """Each land has its own sky, inside the chest."""
        c.fill(rect(116, y - 84, 222, 110), air)
        c.fill(polygon([(116, y - 24), (338, y - 24), (x + 260, y), (x, y)]), 0.4)
        with c.clip(rect(-10, -10, 420, y + 12)):
            yield
        c.solid(rect(x, y, 260, 40, 3), RED(0.45), 5)
        c.line(rect(x + 8, y + 7, 244, 26, 8), GOLD(0.75), 1.5)
        c.solid(oval(x + 64, y + 20, 8) + oval(x + 196, y + 20, 8), GOLD(0.7), 3)

    with drawer(108, 210, NIGHT(0.2), NIGHT(0.5)), c.using(SNOW):
        with c.clip("M108 212L124 150L100 30H380L352 150L368 212z"):
            mountains(c, "204,44 292,96", 1, 0.45, 212)
        for x, y, dice in c.scatter(26, (124, 204, 230, 14)):
            pine(c, x, y, dice.uniform(28, 50), TEAL(0.3))
    cloud(c, 312, 92, 120, "#ffffff", SNOW(0.6))
    birds(c, 4, (100, 50, 60, 40))
    with drawer(78, 346, DUSK(0.45), GOLD(0.7), GOLD(0.9)):
        sun(c, 290, 298, 19)
        c.fill("M120 334L166 268L218 334z", GOLD(0.85))
        c.fill("M182 334L166 268L218 334z", GOLD(0.4))
        c.fill("M78 348Q120 306 190 326Q280 304 338 322V348z", (GOLD(0.78), GOLD(0.55)))
        cutout(c, "camel", 262, 316, 52, 0.1)
    speckle(c, 70, (78, 348, 9, 110), GOLD(0.55), 1.4)
    with drawer(112, 480, DAY(0.3), DAY(0.8)), c.clip("M112 482L116 430H338L372 482z"):
        waves(c, 440, 4, TEAL(0.6), TEAL(0.35))
    boat(c, 200, 470, 68, GOLD(0.65), 1, -8)
    c.fill(blob("170,574 230,552 400,546 410,600 250,600"), (TEAL(0.68), TEAL(0.4)))
    c.fill("M306 472H366Q386 490 384 572H322Q324 500 306 472z", (TEAL(0.5), TEAL(0.8)))
    c.line("M330 482q10 40 8 84M354 482q12 40 10 84", 1, 2, 0.8, "30 12")
    cloud(c, 352, 578, 84, 1, TEAL(0.75))
    fish(c, 256, 556, 46, GOLD(0.6), turn=30, flip=True)
    c.shadow(46, 590, 50)
    owner = Person(NIGHT(0.3), hair="bald", age="old", mood="amazed", skin=DARK, beard=True)
    (x, y), _ = figure(c, owner, 42, 590, 170, replace(poses.CARRY, nod=-18))
    c.fill(f"M{x - 6} {y}h14v30l14 8q0 12-10 10l-18-10z", 1)
    c.line(f"M{x - 5} {y + 8}h12m-12 9h12", c.accent, 4)


@scene(
    "portrait-courtship",
    WINE,
    tags="portraits frames rose gentleman lady ancestor petals wall love forbidden family "
    "scandal daring",
)
def portrait_courtship(c: Canvas) -> None:
    wallpaper(c, MOSS(0.26))
    c.glow(210, 250, 280, LAMPLIGHT, 0.45)

    @contextmanager
    def frame(shape: str, *ground: Colour) -> Iterator[None]:
        with c.at(5, 8):
            c.line(shape, 0, 20, 0.4)
        with c.clip(shape):
            c.fill(shape, ground)
            yield
        with c.form(3):
            c.line(shape, GOLD(0.58), 17)
        c.line(shape, GOLD(0.9), 5, dash="0.1 10")

    with frame(oval(294, 160, 78, 108), ROSE(0.85), ROSE(0.55)):
        figure(
            c,
            Person(TEAL(0.45), "dress", "curls", mood="happy", skin=BROWN),
            304,
            426,
            330,
            replace(poses.STAND, nod=18),
            flip=True,
        )
    with c.form(4):
        c.line("M298 182L270 226L234 232", TEAL(0.52), 19)
        c.dot(220, 234, 9, BROWN)
    with c.at(104, 420, turn=9), frame(rect(-76, -104, 152, 208), DAY(0.5), DAY(0.85)):
        hill(c, "-90,50 0,30 90,46", MOSS(0.6))
        cloud(c, -34, -50, 70)
    with c.clip("M-10 0H410V520L160 526L20 503z"):
        (x, y), _ = figure(
            c,
            Person(
                RED(0.52), hair="short", hat="top", mood="happy", skin=PALE, trousers=1, scarf=1
            ),
            76,
            590,
            300,
            poses.pose("0,-46 14,-77", "28,-82 39,-96 4,-60 -8,-56", poses.STANDING, -26),
        )
    c.line(f"M{x} {y + 8}L{x + 8} {y - 40}", MOSS(0.7), 3)
    leaf(c, x + 3, y - 16, 22, -20, MOSS(0.7))
    c.glow(x + 8, y - 48, 46, 1, 0.7)
    c.solid(oval(x + 8, y - 48, 15), "#e5304a", 4)
    for angle in range(0, 360, 72):
        c.dot(*polar(x + 8, y - 48, 10, angle), 8, ("#f2566a", "#b81e38"))
    c.dot(x + 8, y - 48, 6, ("#8c1428", "#f2566a"))
    with frame(rect(36, 50, 108, 136), 0.4, 0.15):
        c.fill(oval(88, 196, 48, 46), 0)
        with c.at(88, 116, 3.2, 14):
            c.dot(-8, -8, 4, SNOW(0.7))
            head(c, Person(0, hair="bun", age="old", mood="angry", skin=PALE))
        c.line("M66 156q22 16 44 0", 1, 7, dash="0.1 8")
    with frame(oval(322, 376, 46), GOLD(0.9), GOLD(0.7)), c.at(322, 380, 2.6, 12, True):
        c.fill(oval(0, 22, 14, 12), NIGHT(0.4))
        head(c, Person(0, hat="cap", hat_colour=NIGHT(0.4), mood="amazed"))
    with frame(rect(240, 476, 130, 84), DAWN(0.5), DAWN(0.85)):
        sea(c, 526, TEAL(0.5), TEAL(0.2))
        boat(c, 300, 536, 46, 0.2, 1)
    for x, y, dice in c.scatter(6, (196, 330, 40, 220)):
        leaf(c, x, y, 13, dice.uniform(0, 360), "#e5304a")


@scene(
    "hourglass-castle",
    EMBER,
    tags="hourglass sand grandmother child castle chair autumn flower time inheritance "
    "generations gift patience",
)
def hourglass_castle(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 0.02, 0.22, 0.12)
    c.fill(rect(-10, 530, 420, 80), (WINE(0.35), WINE(0.1)))
    c.glow(190, 300, 300, 0.8, 0.45)
    c.shadow(200, 572, 190)
    glass = (
        "M76 56C40 230 170 250 172 296C170 340 40 360 70 546H294"
        "C324 360 194 340 192 296C194 250 324 230 288 56z"
    )
    sand = GOLD(0.76)
    with c.clip(glass):
        c.fill(glass, (DUSK(0.35), DUSK(0.7), 1, DAY(0.6), DAY(0.45)))
        sun(c, 250, 200, 20)
        c.fill("M60 208Q140 208 182 226Q230 208 310 208V298H60z", (sand, GOLD(0.55)))
        tree(c, 104, 212, 128, RED(0.62))
        Furniture(c, 0.08).chair(172, 218, 84)
        figure(
            c,
            Person(TEAL(0.35), "dress", "bun", age="old", mood="happy", skin=BROWN, scarf=1),
            172,
            180,
            135,
            replace(poses.SIT, nod=22),
        )
        c.line("M182 296V400", sand, 5)
        speckle(c, 70, (172, 300, 20, 100), GOLD(0.9))
        hill(c, "50,524 180,508 320,526", sand, GOLD(0.55))
        with c.using(GOLD):
            for x, width, height in ((182, 30, 84), (148, 24, 54), (216, 24, 60)):
                tower(c, x, 516, width, height, 0.72, 0.6)
            c.fill("M136 518V484h9v6h9v-6h9v6h38v-6h9v6h9v-6h9V518z", (0.82, 0.62))
            c.fill(arch(173, 494, 18, 24), 0.25)
        figure(
            c,
            Person(c.accent, "shirt", "curls", age="child", mood="happy", skin=BROWN),
            258,
            526,
            112,
            poses.KNEEL,
            flip=True,
        )
        c.fill("M92 500h26l-4 24H96z", c.accent)
    c.line(glass, 1, 2.5, 0.8)
    c.line("M274 76Q282 130 268 170M88 470Q90 420 116 384", "#ffffff", 5, 0.6)
    with c.form(5):
        for x in (44, 320):
            c.line(f"M{x} 50V550", GOLD(0.35), 10)
            c.fill(oval(x, 296, 11, 18) + oval(x, 80, 10) + oval(x, 520, 10), GOLD(0.5))
        c.fill(rect(22, 32, 320, 26, 9) + rect(22, 544, 320, 28, 9), GOLD(0.38))
    vine = "356,574 338,500 312,450 330,400 350,360"
    c.line(curve(vine), MOSS(0.55), 3)
    for i, (x, y, heading) in enumerate(along(vine, 8)):
        leaf(c, x, y, 24, heading + (55 if i % 2 else -55), MOSS(0.6))
    flower(c, 350, 366, 62, 1, MOSS(0.55))
    butterfly(c, 366, 200, 36, 0.8, -20)


@scene(
    "dancer-off-duty",
    ROSE,
    tags="dancer music box mirror thimble pearls key shoes rest duty tired freedom appearance",
)
def dancer_off_duty(c: Canvas) -> None:
    sky(c, 0.1, 0.3, 0.4)
    c.glow(150, 280, 330, 0.85, 0.8)
    curtain(c, -10, -10, 110, 470, 0.5)
    c.fill(rect(-10, 450, 420, 160), (GOLD(0.45), GOLD(0.2)))
    strokes(c, rect(-10, 450, 420, 160), GOLD(0.35), (-20, 450, 420, 160), length=70)
    c.shadow(260, 520, 190)
    c.solid(arch(166, 30, 220, 330), TEAL(0.2), 8)
    mirror = oval(276, 166, 86, 116)
    c.fill(mirror, (MINT(0.5), MINT(0.9)), angle=60)
    c.line(mirror, GOLD(0.65), 9)
    c.line(mirror, 1, 4, dash="0.1 12")

    def tutu(x: float, y: float, size: float) -> None:
        for hue, reach in ((RED(0.45), size), (RED(0.58), size * 0.78)):
            for angle in range(-12, 200, 14):
                leaf(c, x, y, reach * (1 - 0.5 * abs(sin(angle / 57))), angle, (hue, c.tint(hue)))

    with c.form(3):
        limb(c, "274,176 276,220 272,268", BROWN, 16, 9, 4)
        limb(c, "280,176 316,176 346,156", BROWN, 16, 9, 4)
        limb(c, "266,134 248,104 264,76", BROWN, 7, 6, 4)
        limb(c, "280,134 298,104 282,76", BROWN, 7, 6, 4)
        c.fill("M262 132h22l-3 44h-13z", RED(0.55))
        with c.at(273, 112, 0.28, 14, flip=True):
            profile(c, BROWN, 0, bun=True)
    tutu(275, 170, 54)
    sparkle(c, 224, 116, 10)
    c.fill("M166 346H386L396 392H128z", (TEAL(0.1), TEAL(0.45)))
    c.solid(oval(300, 368, 40, 12), GOLD(0.7), 3)
    c.line("M300 366l-9-5l18-5l-18-5l18-5l-9-5", 1, 2.5)
    c.solid(rect(128, 390, 268, 122, 6), TEAL(0.27), 9)
    c.line(rect(142, 404, 240, 94, 14), GOLD(0.7), 2)
    c.line("M270 456H300" + oval(258, 442, 13) + oval(258, 470, 13), GOLD(0.72), 6)
    c.dot(302, 456, 8, GOLD(0.5))
    c.line("M360 376C380 420 330 480 362 530S310 590 260 560", 1, 13, dash="0.1 14")
    c.fill(oval(82, 466, 50, 12), SNOW(0.6))
    c.fill(oval(82, 467, 43, 8), DAY(0.55))
    with c.form(5, 0.4):
        limb(c, "160,378 100,372 64,460", c.shade(BROWN, 0.15), 30, 19, 11)
        limb(c, "166,386 112,392 96,462", BROWN, 32, 20, 11)
        limb(c, "196,286 226,326 236,370", BROWN, 17, 13, 9)
        open_hand(c, 236, 370, 26, 20, BROWN)
        limb(c, "164,284 124,262 142,212", BROWN, 17, 13, 9)
        c.fill("M156 282Q180 268 204 282L196 310H158z", BROWN)
        c.fill("M154 296Q178 306 202 294Q186 340 188 376H150Q160 336 154 296z", RED(0.55))
    with c.at(192, 238, 0.6, 18, flip=True), c.form(4, 0.3):
        profile(c, BROWN, 0, bun=True)
    open_hand(c, 142, 212, 30, -12, BROWN)
    tutu(170, 368, 72)
    c.shadow(82, 566, 60)
    c.solid("M34 468Q82 488 130 468L118 546Q82 580 46 546z", (SNOW(0.9), SNOW(0.5)), 7, 0)
    for y in range(494, 548, 11):
        c.line(f"M52 {y}q32 10 64 0", SNOW(0.35), 3.5, dash="0.1 10")
    c.line("M33 468Q82 490 131 468", SNOW(0.95), 7)
    c.line("M44 462q36 12 80-2", "#ffffff", 11, dash="0.1 19")
    smoke(c, 40, 452, 130)
    for x, y, angle in ((164, 560, -14), (206, 580, 20)):
        with c.at(x, y, 1.2, angle):
            c.solid(oval(0, 0, 19, 7), 0.65, 2)
            c.fill(oval(-4, -2, 10, 3), 0.3)
            c.line("M-14-3q-10-20 6-18t12-12", 0.7, 1.5)


@scene(
    "spring-spectacles",
    INK,
    tags="spectacles children kite rings summer vase window rain memory nostalgia optimism "
    "absence colour",
)
def spring_spectacles(c: Canvas) -> None:
    sky(c, 0.2, 0.35)
    with window(c, (16, -10, 368, 226), 0.15):
        c.fill(rect(10, -10, 380, 230), (0.5, 0.8))
        skyline(c, 220, 70, 0.58, 0)
        branches(c, 310, 230, 220, 0.28)
        rain(c, 160, (10, -10, 390, 220))
    c.fill(rect(-10, 240, 420, 370), (0.5, 0.2))
    strokes(c, rect(-10, 240, 420, 370), 0.4, (-40, 240, 440, 370), length=90)
    c.shadow(62, 268, 50)
    c.line("M60 176Q52 60 92 70q14 6 14 26M58 176Q46 100 24 126", 0.1, 2.5)
    c.fill(star(106, 106, 16, 7, 0.5) + star(22, 134, 13, 7, 0.5), 0.3)
    c.solid("M48 166h26q-4 26 14 54q8 36-10 46H44q-18-10-10-46q18-28 14-54z", 0.8, 8)
    with c.blurred(14):
        c.fill(oval(116, 536, 100, 44), MOSS(0.65), 0.9)
        c.fill(oval(300, 506, 86, 44), GOLD(0.7), 0.7)
    with c.at(200, 384, turn=-12):
        with c.form(3):
            c.line("M-190-30L-70-146q20-12 30 14M190-30L100-136q-16-14-28 10", GOLD(0.4), 7)
        for x in (-102, 102):
            lens = oval(x, 0, 92, 106)
            c.glow(x, 0, 150, LAMPLIGHT, 0.6)
            with c.clip(lens):
                c.fill(lens, (DAY(0.28), DAY(0.55), GOLD(0.9)))
                sun(c, -146, -44, 18, GOLD(0.85))
                cloud(c, -56, -50, 70, "#ffffff", DAY(0.7))
                hill(c, "-200,50 -90,36 60,48 200,32", MOSS(0.68), MOSS(0.3))
                tree(c, 168, 46, 140, MOSS(0.5))
                meadow(c, 34, (x - 80, 62, 160, 44), (c.accent, 1), 20)
            with c.form(3):
                c.line(lens, GOLD(0.62), 9)
            c.line(f"M{x - 72} -30q8-34 36-52", "#ffffff", 4, 0.6)
        c.line("M-12-24q12-16 24 0", GOLD(0.62), 8)
        girl = Person(c.accent, "dress", "braid", age="child", mood="happy", skin=PALE)
        figure(c, girl, -108, 78, 132, poses.RUN)
        boy = Person(
            GOLD(0.72), "shirt", age="child", mood="happy", skin=BROWN, trousers=NIGHT(0.3)
        )
        (end_x, end_y), _ = figure(c, boy, 96, 76, 126, poses.REACH, flip=True)
        c.line(f"M{end_x} {end_y}Q40-160 58-272", 1, 1.5)
    with c.at(200, 100, 1.25, 16):
        c.solid("M0-50L30-10L0 44L-30-10z", c.accent, 4)
        c.fill("M0-50V-10H30zM0 44V-10H-30z", GOLD(0.75))
        c.line("M0 44q-30 6-20 24t-30 26", GOLD(0.75), 2.5)
    meadow(c, 14, (40, 536, 150, 44), (c.accent, GOLD(0.8)), 40, MOSS(0.3))
    c.shadow(304, 530, 40)
    c.line(oval(290, 518, 18, 10) + oval(314, 526, 15, 9), GOLD(0.85), 5)
    butterfly(c, 226, 528, 28, DAY(0.45), 20)
