"""Letters, heirlooms and what people keep."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import cos, sin

from web.painter import poses
from web.painter.brush import speckle, strokes
from web.painter.buildings import LAMPLIGHT, smoke, tower
from web.painter.canvas import Canvas, Colour
from web.painter.deck import scene
from web.painter.figures import (
    BROWN,
    DARK,
    PALE,
    TAN,
    Person,
    figure,
    head,
)
from web.painter.geometry import (
    along,
    arch,
    curve,
    oval,
    polar,
    polygon,
    polyline,
    rect,
    ribbon,
    star,
)
from web.painter.interiors import Furniture, floor, wallpaper, window
from web.painter.land import hill, mountains, sea, waves
from web.painter.motifs import cutout
from web.painter.palettes import (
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
from web.painter.plants import (
    branches,
    flower,
    leaf,
    meadow,
    pine,
    tree,
)
from web.painter.props import (
    boat,
    butterfly,
    fish,
)
from web.painter.skies import (
    cloud,
    motes,
    rain,
    sky,
    sparkle,
    sun,
)


@scene(
    "letter-embrace",
    NIGHT,
    en="The writing rises from a letter as a figure of light and embraces the woman who reads it.",
    de="Die Schrift steigt als leuchtende Gestalt aus einem Brief und umarmt die Frau, die ihn "
    "liest.",
    tags="letter envelope writing woman embrace ship window ink longing love distance comfort news",
)
def letter_embrace(c: Canvas) -> None:
    wallpaper(c, 0.14)
    with window(c, (20, 40, 84, 130), 0.4, arched=True):
        c.fill(rect(10, 30, 100, 150), (0.25, DAWN(0.6)))
        sea(c, 142, 0.45, 0.3)
        boat(c, 44, 146, 32, 0, 1)
    c.glow(250, 270, 260, GOLD(0.7), 0.55)
    c.solid("M20 520Q30 340 90 296Q150 276 176 330Q200 420 196 520z", RED(0.48), 16)
    with c.using(ROSE), c.form(7, 0.3), c.at(136, 252, 5, 8):
        c.dot(-8, -8, 4, GOLD(0.3))
        head(c, Person(0, hair="bun", skin=TAN, hair_colour=GOLD(0.3)))
    visitor = (
        "M256 480Q270 420 214 380Q180 310 222 254L234 232Q206 232 204 204L194 196L202 180"
        "Q196 124 250 124Q300 128 296 184Q294 214 278 232Q346 270 330 360Q320 430 284 480z"
    )
    arm = ribbon("290,280 230,338 140,350 74,326", 46, 36, 26) + oval(68, 322, 19, 16)
    for shape in (visitor, arm):
        c.fill(shape, (1, GOLD(0.85)), 0.88)
        with c.clip(shape):
            for y in range(130, 490, 15):
                dice = c.random("script", y)
                loops = [
                    (
                        40 + i * 1.1 + 4 * cos(i * 0.9),
                        y + dice.uniform(2, 6) * sin(i * 0.9) - i * 0.04,
                    )
                    for i in range(280)
                ]
                c.line(polyline(loops), 0.3, 1, 0.8, "110 22 70 20")
        c.line(shape, 1, 1.5)
    c.solid("M200 146Q190 110 240 104Q300 96 304 150Q250 134 176 158z", GOLD(0.8), 4)
    c.line("M202 142Q250 126 300 140", 0.3, 5)
    c.glow(224, 194, 44, 1, 1)
    c.line("M212 180q9 8 18 0M210 210q9 5 17-3", 0.15, 2.5)
    c.fill(rect(-10, 480, 420, 130), (GOLD(0.4), GOLD(0.12)))
    strokes(c, rect(-10, 480, 420, 130), GOLD(0.3), (-20, 480, 420, 130), length=70)
    c.glow(260, 490, 130, LAMPLIGHT)
    c.solid("M196 456L332 462L344 536L176 528z", 1, 3)
    c.line("M208 476l40 2M204 494l110 4M200 512l70 3", 0.3, 1.3, dash="14 4 8 4")
    c.fill(ribbon("268,492 270,470 272,450", 2, 26, 44), 1)
    with c.form(6):
        c.line("M70 390Q60 500 150 496", RED(0.55), 38)
        c.dot(70, 390, 19, RED(0.55))
        c.fill(oval(180, 497, 22, 13), TAN)
    with c.at(96, 558, turn=-10):
        c.solid(rect(-48, -26, 96, 52, 2), 0.9, 2)
        c.line("M-48-26L0 6L48-26", 0.5, 1.5)
        c.dot(0, 6, 9, RED(0.48))
    c.solid("M342 578v-24l10-6v-8h18v8l10 6v24z", 0.2, 4)
    c.fill(ribbon("362,536 366,490 384,440", 2, 22, 14, 0), TEAL(0.7))
    c.line("M361 546Q364 490 384 440", 1, 1.5)
    motes(c, 18, (200, 70, 180, 380), LAMPLIGHT)


@scene(
    "drawer-lands",
    SEPIA,
    en="Each drawer of an old chest holds a land: mountains, a desert, and a sea that spills over.",
    de="In jeder Schublade der alten Kommode liegt ein Land: ein Gebirge, eine Wüste und ein "
    "Meer, das überschwappt.",
    tags="drawers chest mountains desert sea boat camel man travel collection memory order "
    "overflow",
)
def drawer_lands(c: Canvas) -> None:
    x: float
    y: float
    wallpaper(c, WINE(0.28))
    floor(c, 500, 0.25)
    c.glow(220, 200, 270, LAMPLIGHT, 0.5)
    c.shadow(225, 540, 190)
    c.solid(
        rect(104, 96, 246, 424, 8)
        + rect(94, 86, 266, 16, 5)
        + oval(126, 526, 15)
        + oval(328, 526, 15),
        TEAL(0.3),
        8,
    )

    @contextmanager
    def drawer(x: float, y: float) -> Iterator[None]:
        c.fill(rect(118, y - 44, 218, 70), 0.02)
        c.fill(polygon([(118, y - 30), (336, y - 30), (x + 250, y), (x, y)]), 0.6)
        with c.clip(rect(-10, -10, 420, y + 12)):
            yield
        c.fill(rect(x + 10, y + 50, 236, 14), (c.clear(0, 0.5), c.clear(0)))
        c.solid(rect(x, y, 250, 52, 3), TEAL(0.5), 5)
        c.line(rect(x + 9, y + 8, 232, 36, 8), GOLD(0.75), 1.5)
        c.solid(oval(x + 62, y + 26, 8) + oval(x + 188, y + 26, 8), GOLD(0.7), 3)

    with drawer(118, 176), c.using(SNOW):
        mountains(c, "196,50 290,76 240,110", 1, 0.55, 136)
        c.fill("M118 178L122 134H362L368 178z", (0.6, 0.95))
        for x in range(134, 366, 24):
            pine(c, x, 182, 40 + x % 17, TEAL(0.25))
    cloud(c, 320, 76, 100, 1, 0.75)
    with drawer(76, 312):
        sun(c, 300, 256, 14)
        c.fill("M76 314Q130 250 200 288Q270 250 328 314z", (GOLD(0.82), GOLD(0.6)))
        c.fill("M110 304L150 236L196 304z", GOLD(0.8))
        c.fill("M164 304L150 236L196 304z", GOLD(0.45))
        cutout(c, "camel", 244, 282, 50, 0.1)
    with drawer(108, 450), c.clip("M108 452L118 404H340L358 452z"):
        waves(c, 404, 4, DAY(0.65), DAY(0.35))
    boat(c, 196, 440, 74, c.accent, 1, -8)
    c.fill(oval(290, 568, 110, 22), (DAY(0.65), DAY(0.35)))
    c.fill("M306 440H350Q366 470 364 566H314Q318 480 306 440z", (DAY(0.55), DAY(0.8)))
    c.line("M322 452q8 50 6 108M342 452q10 50 8 108", 1, 2, 0.8, "30 12")
    cloud(c, 338, 572, 74, 1, DAY(0.7))
    fish(c, 246, 552, 40, GOLD(0.6), turn=30, flip=True)
    c.shadow(56, 578, 50)
    (x, y), _ = figure(
        c,
        Person(GOLD(0.7), hair="bald", age="old", mood="amazed", skin=DARK, beard=True),
        50,
        578,
        185,
        replace(poses.CARRY, nod=-18),
    )
    c.fill(f"M{x - 6} {y}h14v30l14 8q0 12-10 10l-18-10z", c.accent)


@scene(
    "portrait-courtship",
    WINE,
    en="A painted gentleman leans out of his frame to hand a rose to the lady in the next, and "
    "an ancestor disapproves.",
    de="Ein gemalter Herr lehnt sich aus dem Rahmen und reicht der Dame nebenan eine Rose, was "
    "einer Ahnin missfällt.",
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
    en="In an hourglass an old woman rests on the last sand, and a child below builds a castle "
    "from what falls.",
    de="In einer Sanduhr ruht eine alte Frau auf dem letzten Sand, und unten baut ein Kind aus "
    "dem Rieselnden eine Burg.",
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
    en="The dancer of a music box has stepped down to bathe her feet in a thimble, while her "
    "reflection dances on.",
    de="Die Tänzerin der Spieldose ist herabgestiegen und badet die Füße im Fingerhut, während "
    "ihr Spiegelbild weitertanzt.",
    tags="dancer music box mirror thimble pearls key shoes rest duty tired freedom appearance",
)
def dancer_off_duty(c: Canvas) -> None:
    sky(c, 0.6, 0.88, 0.75)
    c.line("".join(f"M{x} 0V440" for x in range(10, 400, 44)), 1, 18, 0.25)
    c.fill(rect(-10, 440, 420, 170), (GOLD(0.5), GOLD(0.25)))
    c.glow(150, 280, 290, 0.8, 0.5)
    c.shadow(220, 520, 210)
    c.solid(arch(110, 40, 250, 310), TEAL(0.2), 8)
    mirror = oval(250, 180, 84, 116)
    c.fill(mirror, (MINT(0.5), MINT(0.9)), angle=60)
    c.line(mirror, GOLD(0.65), 8)
    c.line(mirror, 1, 4, dash="0.1 12")

    def tutu(x: float, y: float, size: float) -> None:
        for hue, reach in ((RED(0.45), size), (RED(0.58), size * 0.78)):
            for angle in range(-12, 200, 14):
                leaf(c, x, y, reach * (1 - 0.5 * abs(sin(angle / 57))), angle, (hue, c.tint(hue)))

    dancer = Person(RED(0.55), "shirt", "bun", mood="happy", skin=BROWN, trousers=0.9, girth=0.8)
    figure(c, dancer, 254, 282, 180, poses.DANCE)
    tutu(254, 192, 52)
    sparkle(c, 206, 110, 10)
    c.fill("M110 346H360L378 392H76z", (TEAL(0.1), TEAL(0.45)))
    c.solid(oval(258, 368, 40, 12), GOLD(0.7), 3)
    c.line("M258 366l-9-5l18-5l-18-5l18-5l-9-5", 1, 2.5)
    c.solid(rect(76, 390, 302, 122, 6), TEAL(0.27), 9)
    c.line(rect(90, 404, 274, 94, 14), GOLD(0.7), 2)
    c.line("M270 452H300" + oval(258, 438, 13) + oval(258, 466, 13), GOLD(0.72), 6)
    c.dot(302, 452, 8, GOLD(0.5))
    c.line("M330 376C350 420 320 480 352 530S300 590 250 560", 1, 13, dash="0.1 14")
    rest = poses.pose("0,-4 -5,-37", "-14,-22 -17,-4 8,-48 6,-64", "17,0 19,28 19,-3 25,26", -22)
    figure(c, replace(dancer, mood="calm"), 142, 394, 320, rest, flip=True)
    tutu(142, 372, 74)
    c.shadow(74, 548, 56)
    c.solid("M30 456H118L108 530Q74 562 40 530z", (SNOW(0.9), SNOW(0.5)), 7, 0)
    for y in range(476, 532, 11):
        c.line(f"M44 {y}H108", SNOW(0.35), 3.5, dash="0.1 10")
    c.line("M30 457H118", SNOW(0.95), 8)
    c.line("M36 450H112", "#ffffff", 12, dash="0.1 15")
    smoke(c, 36, 446, 110)
    for x, y, angle in ((150, 562, -14), (190, 578, 20)):
        with c.at(x, y, turn=angle):
            c.solid(oval(0, 0, 19, 7), 0.65, 2)
            c.fill(oval(-4, -2, 10, 3), 0.3)
            c.line("M-14-3q-10-20 6-18t12-12", 0.7, 1.5)


@scene(
    "spring-spectacles",
    INK,
    en="A pair of spectacles lies on a grey table, and in its lenses two children still play in "
    "summer.",
    de="Auf einem grauen Tisch liegt eine Brille, in deren Gläsern noch immer zwei Kinder im "
    "Sommer spielen.",
    tags="spectacles children kite rings summer vase window rain memory nostalgia optimism "
    "absence colour",
)
def spring_spectacles(c: Canvas) -> None:
    wallpaper(c, 0.36)
    with window(c, (170, 30, 190, 190), 0.15):
        c.fill(rect(160, 20, 210, 210), (0.45, 0.72))
        branches(c, 300, 230, 190, 0.3)
        rain(c, 90, (170, 20, 200, 200))
    c.fill(rect(-10, 300, 420, 310), (0.42, 0.18))
    strokes(c, rect(-10, 300, 420, 310), 0.35, (-40, 300, 440, 310), length=90)
    c.shadow(70, 322, 50)
    c.line("M68 230Q60 110 100 120q14 6 14 26M66 230Q50 150 26 176", 0.1, 2.5)
    c.fill(star(114, 156, 15, 7, 0.5) + star(24, 184, 12, 7, 0.5), 0.65)
    c.solid("M56 220h26q-4 26 14 54q8 36-10 46H52q-18-10-10-46q18-28 14-54z", 0.7, 8)
    with c.blurred(12):
        c.fill("M40 480H170L200 590H30z", MOSS(0.7), 0.7)
        c.fill("M240 450H370L400 560H240z", GOLD(0.7), 0.6)
    with c.at(200, 384, turn=-9):
        c.line("M-186-20L-60-140q20-12 30 14M186-20L110-130q-16-14-28 10", GOLD(0.4), 6)
        for x in (-102, 102):
            lens = oval(x, 0, 86, 92)
            with c.clip(lens):
                c.fill(lens, (DAY(0.42), DAY(0.75), GOLD(0.9)))
                sun(c, -140, -40, 16)
                hill(c, "-200,50 -90,40 60,48 200,36", MOSS(0.7), MOSS(0.3))
                tree(c, 158, 50, 130, MOSS(0.55))
                meadow(c, 26, (x - 80, 56, 160, 36), (c.accent, 1), 18)
            c.solid(lens + f"M{x - 79} 0a79 85 0 1 0 158 0a79 85 0 1 0-158 0z", GOLD(0.65), 3)
            c.line(f"M{x - 62} -30q8-26 32-38", "#ffffff", 4, 0.7)
        c.line("M-18-16q18-20 36 0", GOLD(0.65), 7)
        figure(
            c,
            Person(c.accent, "dress", "braid", age="child", mood="happy", skin=PALE),
            -108,
            62,
            98,
            poses.RUN,
        )
        (end_x, end_y), _ = figure(
            c,
            Person(NIGHT(0.42), "shirt", age="child", mood="happy"),
            92,
            62,
            96,
            poses.REACH,
            flip=True,
        )
        c.line(f"M{end_x} {end_y}Q20-110-48-196", 1, 1.3)
    with c.at(124, 190, turn=-24):
        c.solid("M0-50L30-10L0 44L-30-10z", c.accent, 4)
        c.fill("M0-50V-10H30zM0 44V-10H-30z", GOLD(0.75))
        c.line("M0 44q-30 16-16 32t-24 26", GOLD(0.75), 2.5)
    meadow(c, 9, (50, 530, 130, 50), (c.accent, GOLD(0.8)), 40, MOSS(0.5))
    c.shadow(300, 552, 36)
    c.line(oval(288, 542, 16, 9) + oval(310, 548, 13, 8), GOLD(0.75), 4)
