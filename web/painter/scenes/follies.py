"""Vanity, pomp, boredom and other jokes."""

from math import dist

from web.painter import poses
from web.painter.brush import speckle, strokes
from web.painter.buildings import LAMPLIGHT, house, masonry, skyline, town
from web.painter.canvas import Canvas
from web.painter.deck import scene
from web.painter.figures import BROWN, DARK, PALE, SKINS, TAN, Person, figure, head
from web.painter.geometry import (
    along,
    arch,
    blob,
    oval,
    points,
    polar,
    polyline,
    rect,
    ribbon,
    star,
)
from web.painter.interiors import Furniture, floor
from web.painter.land import hill, mountains
from web.painter.palettes import (
    DAY,
    DUSK,
    GOLD,
    MINT,
    MOSS,
    NIGHT,
    RED,
    ROSE,
    SEPIA,
    SNOW,
    STORM,
    TEAL,
    VIOLET,
)
from web.painter.plants import flower, leaf, meadow, tree
from web.painter.props import bird, birds, cat
from web.painter.skies import cloud, sky, sparkle, stars


@scene(
    "puffed-up",
    TEAL,
    en="Courtiers pump up their emperor like a balloon, while a girl on a tower holds out a pin.",
    de="Höflinge pumpen ihren Kaiser auf wie einen Ballon, während ein Mädchen auf dem Turm eine "
    "Nadel zückt.",
    tags="emperor balloon pump pin medals courtiers girl patch vanity flattery power hollow truth",
)
def puffed_up(c: Canvas) -> None:
    sky(c, 0.12, 0.45, 0.85, bottom=520)
    cloud(c, 60, 440, 190, 1, 0.7)
    town(c, 12, (0, 505, 330, 25), 40, 0.6, 0.3)
    floor(c, 525, GOLD(0.45), GOLD(0.6))
    masonry(c, rect(348, 360, 62, 185), (348, 360, 62, 185), SNOW(0.6), 11)
    c.fill(arch(366, 400, 18, 34) + arch(364, 500, 26, 45), 0.1)
    c.line("M172 385C190 470 60 450 100 520S150 575 172 572", 0.03, 5)
    with c.at(158, 250, 1, -10):
        with c.form(6):
            c.line("M-40 115l-10 50M48 112l18 48", 1, 30)
            c.line("M-50 172l-18 6M68 168l20 2", 0.03, 20)
            c.line("M-110-50l-32-26M110-56l30-34", RED(0.5), 36)
            c.fill(oval(-156, -88, 14) + oval(152, -106, 14), "#ffffff")
        belly = oval(0, 0, 138, 132)
        with c.form(22), c.clip(belly):
            c.fill(belly, (RED(0.62), RED(0.45)))
            c.fill("M-140 60Q0 125 140 60V140H-140z", 1)
            c.line("M-140 58Q0 123 140 58", 0.03, 15)
            c.line("M-90-110Q-30 20 120 66", NIGHT(0.42), 26)
        c.line("M-112-20q4-36 26-60", 1, 7, 0.6)
        for button in (-90, -56, -22, 46):
            c.solid(oval(22, button, 7), GOLD(0.75), 2)
        for x, y in points("62,-62 92,-44 66,-14 102,4"):
            c.fill(rect(x - 5, y - 22, 10, 16), 1)
            c.solid(star(x, y, 14, 7, 0.6), GOLD(0.75), 2)
        c.fill("M-88 8l38 6l-5 36l-38-6z", GOLD(0.65))
        c.line("M-88 8l38 6l-5 36l-38-6z", 0, 2, 1, "2 5")
        c.solid(oval(0, -130, 44, 12), "#ffffff", 3)
        with c.at(0, -160, 3.1, -14):
            head(
                c,
                Person(
                    1,
                    hair="curls",
                    hat="crown",
                    age="old",
                    mood="happy",
                    skin=PALE,
                    hat_colour=GOLD(0.7),
                ),
            )
    c.solid(rect(322, 352, 90, 10) + "M330 362h24v24z", SNOW(0.6), 2)
    (x, y), _ = figure(
        c,
        Person(GOLD(0.75), "dress", "curls", age="child", mood="happy", skin=DARK),
        356,
        352,
        84,
        poses.POINT,
        flip=True,
    )
    c.fill(f"M{x + 6} {y - 2}l-38-12l36 17z", "#ffffff")
    c.dot(x + 7, y + 2, 4.5, c.accent)
    sparkle(c, x - 31, y - 14, 7)
    c.shadow(180, 582, 90)
    c.line("M180 540v-24m-22 0h44", 0.03, 4)
    c.solid(rect(171, 535, 18, 44, 3) + rect(160, 576, 40, 6), SNOW(0.7), 3)
    for x, flip, skin in ((122, False, BROWN), (238, True, PALE)):
        courtier = Person(VIOLET(0.5), hair="curls", age="old", skin=skin, trousers=1)
        figure(c, courtier, x, 584, 96, poses.PUSH, flip=flip)
    figure(c, Person(NIGHT(0.3), "robe", "bun", mood="sad"), 40, 590, 84, poses.MOURN)


@scene(
    "pigeon-monument",
    MINT,
    en="A giant pigeon poses on a pedestal, and tiny generals perch all over it and peck at "
    "crumbs.",
    de="Eine riesige Taube posiert auf dem Sockel, und winzige Generäle hocken auf ihr und picken "
    "Krümel.",
    tags="pigeon monument generals medal park crumbs bench pride reversal fame peace vanity joke",
)
def pigeon_monument(c: Canvas) -> None:
    sky(c, GOLD(0.62), GOLD(0.85), 1, bottom=520)
    skyline(c, 510, 140, GOLD(0.72), 0)
    tree(c, 20, 520, 190, GOLD(0.5))
    floor(c, 510, SEPIA(0.6), SEPIA(0.68))
    c.shadow(170, 548, 150)
    c.solid(rect(85, 430, 160, 100), SNOW(0.7), 10)
    c.solid(rect(68, 414, 194, 20, 4) + rect(62, 524, 206, 24, 4), SNOW(0.8), 4)
    for angle in range(-50, 240, 22):
        leaf(c, *polar(165, 478, 25, angle), 17, angle + 70, MOSS(0.5))
    c.line("M150 360v52m-18 0h40M190 360l6 52m-14 0h40", RED(0.6), 7)
    body = "M5 350L80 285Q150 235 178 180Q180 105 232 108Q275 112 268 170"
    body += "Q320 260 268 330Q215 390 110 358L20 378z"
    with c.using(NIGHT):
        c.solid(body, (0.5, 0.6, 0.42), 16)
        with c.clip(body):
            c.fill(
                "M160 185Q220 210 290 180L310 245Q220 275 130 225z",
                (TEAL(0.55), VIOLET(0.55)),
                0.85,
            )
        strokes(c, body, 0.55, (0, 110, 320, 260), angle=120, length=12, count=260, opacity=0.4)
        c.solid("M215 265Q205 350 40 335Q120 250 180 245z", 0.68, 7)
        c.line("M118 284q14 20 4 46M94 300q10 14 2 32", 0.2, 9)
    c.fill("M264 138l36 14l-32 10z", ROSE(0.4))
    c.fill(oval(268, 141, 8, 5), 1)
    c.dot(240, 140, 11, GOLD(0.6))
    c.dot(242, 141, 5, 0)
    c.line("M227 133h25", NIGHT(0.25), 5)
    c.fill("M244 256h24l-12 32z", c.accent)
    c.solid(star(256, 300, 20, 8, 0.6), GOLD(0.72), 3)
    for i, (x, y, size, stance, flip) in enumerate(
        (
            (226, 110, 74, poses.POINT, False),
            (118, 259, 62, poses.GAZE, True),
            (52, 311, 58, poses.POINT, True),
            (248, 414, 62, poses.SIT, False),
            (228, 586, 74, poses.KNEEL, False),
            (150, 584, 68, poses.STOOP, False),
        )
    ):
        general = Person(
            RED(0.5),
            hat="cap",
            age="old",
            beard=i % 2 == 0,
            skin=SKINS[i % 4],
            trousers=1,
            girth=1.6,
        )
        figure(c, general, x, y, size, stance, flip=flip)
        with c.at(x, y, size / 100, flip=flip), c.at(*stance.neck):
            c.fill("M-20-13Q0-42 22-13z", 0.02)
            c.line("M0-27l4-9M-6 4h7M5 12v1M8 14v1", GOLD(0.72), 4)
    Furniture(c, 0.2).chair(352, 585, 76, True)
    figure(
        c,
        Person(VIOLET(0.55), "dress", "bun", age="old", mood="happy", skin=BROWN),
        355,
        551,
        120,
        poses.SIT,
        flip=True,
    )
    speckle(c, 30, (250, 560, 70, 32), 1, 2.4, 1)


@scene(
    "bubble-cannon",
    STORM,
    en="A great cannon fires soap bubbles, and the soldiers float away in them.",
    de="Eine große Kanone schießt Seifenblasen, und die Soldaten schweben darin davon.",
    tags="cannon bubbles soldiers general poppies child peace fragile play war disobedience "
    "lightness surprise",
)
def bubble_cannon(c: Canvas) -> None:
    sky(c, NIGHT(0.12), NIGHT(0.35), ROSE(0.5), GOLD(0.8), bottom=520)
    mountains(c, "40,440 180,460 340,420", ROSE(0.35), GOLD(0.7), 540)
    hill(c, "-10,500 200,520 410,500", 0.25, 0.05)
    c.shadow(300, 570, 130)
    c.line("M300 500L410 575", GOLD(0.25), 24)
    with c.at(300, 470, 1, 38):
        c.solid("M-150-28L50-46a46 46 0 0 1 0 92L-150 28z" + oval(102, 0, 13), (0.22, 0.02), 9)
        c.solid(rect(-160, -37, 20, 74, 8) + rect(-70, -40, 11, 80, 4), GOLD(0.65), 3)
    with c.form(3):
        c.line(oval(292, 518, 50), GOLD(0.45), 12)
        for angle in range(0, 180, 30):
            c.line(polyline([polar(292, 518, r, angle) for r in (-48, 48)]), GOLD(0.5), 5)
    c.dot(292, 518, 11, GOLD(0.7))
    bubbles = [(125.0, 305.0, 62.0), (275, 175, 102), (80, 105, 60)]
    for (x, y, radius), stance, skin in zip(
        bubbles, (poses.HUDDLE, poses.DANCE, poses.CHEER), (PALE, BROWN, TAN), strict=True
    ):
        c.glow(x, y, radius * 1.5, DAY(0.7), 0.55)
        with c.at(x, y, radius / 70, x % 50 - 40):
            seated = stance is poses.HUDDLE
            figure(
                c,
                Person(RED(0.55), "shirt", hat="top", mood="happy", skin=skin, trousers=1, scarf=1),
                0,
                34 if seated else 54,
                112 if seated else 96,
                stance,
            )
    bubbles += [
        (x, y, dice.uniform(5, 17))
        for x, y, dice in c.scatter(30, (10, 20, 380, 390))
        if all(dist((x, y), big[:2]) > big[2] + 8 for big in bubbles)
    ]
    bubbles.append((168, 368, 24))
    for x, y, radius in bubbles:
        with c.at(x, y, radius / 50):
            c.dot(0, 0, 50, (DAY(0.7), c.clear(ROSE(0.6), 0.1), "#ff8ad0"), 0.4)
            c.line(oval(0, 0, 50), 1, 0.7 + 40 / radius, 0.85)
            c.line("M-40-16A43 43 0 0 1-12-41", "#ffffff", 4, 0.9)
            c.line("M44 8A45 45 0 0 1 8 44", "#7af0dc", 3, 0.8)
            c.line("M0 45A45 45 0 0 1-34 29", LAMPLIGHT, 2.5, 0.8)
    (x, y), _ = figure(
        c,
        Person(
            DAY(0.45),
            hat="brim",
            mood="angry",
            age="old",
            beard=True,
            skin=PALE,
            girth=1.9,
            trousers=1,
        ),
        72,
        572,
        125,
        poses.REACH,
    )
    c.line(f"M{x} {y}l10-52m-17 44l16 4", 1, 3)
    (x, y), _ = figure(
        c,
        Person(c.accent, "dress", "braid", age="child", mood="happy", skin=DARK),
        358,
        478,
        70,
        poses.CARRY,
        flip=True,
    )
    c.solid(rect(x - 12, y - 8, 17, 22, 4), ROSE(0.6), 2)
    meadow(c, 30, (0, 565, 400, 45), ("#e8402c", 1), 30, MOSS(0.4))


@scene(
    "worth-its-weight",
    DUSK,
    en="On giant scales, a dozing child with a teddy bear outweighs a banker's mountain of gold.",
    de="Auf einer riesigen Waage wiegt ein schlummerndes Kind mit Teddy mehr als der Goldberg "
    "eines Bankiers.",
    tags="scales gold coins banker child teddy money value justice balance greed precious poor",
)
def worth_its_weight(c: Canvas) -> None:
    sky(c, NIGHT(0.15), 0.3, 0.6, 0.85)
    stars(c, 40, (0, 0, 400, 150))
    skyline(c, 570, 110, 0.45)
    hill(c, "-10,565 200,555 410,565", 0.22, 0.08)
    with c.form(5):
        c.fill("M192 150h16l6 380q40 14 46 44H140q6-30 46-44z", c.accent)
        c.line("M92 250Q190 190 305 62", c.accent, 13)
    c.solid(oval(200, 166, 19), GOLD(0.7), 4)
    c.line("M92 250L18 505M92 250L166 505M305 62L228 290M305 62L384 290", 1, 2, 1, "4 3")
    c.glow(305, 250, 120, LAMPLIGHT, 0.6)
    c.fill("M232 292Q270 220 305 200Q340 220 380 292z", GOLD(0.55))
    for x, y, dice in c.scatter(230, (232, 198, 148, 92)):
        if abs(x - 305) < (y - 186) * 0.68:
            c.fill(oval(x, y + 2, 8, 4), GOLD(0.4))
            c.fill(oval(x, y, 8, 4), GOLD(dice.uniform(0.68, 0.9)))
    figure(
        c,
        Person(0.05, hat="top", mood="angry", skin=PALE, girth=2, scarf=1),
        308,
        205,
        92,
        poses.CHEER,
        flip=True,
    )
    for x in (92, 305):
        level = 505 if x < 200 else 290
        if x < 200:
            c.glow(92, 470, 130, 1, 0.8)
            c.solid(oval(48, 492, 24, 16), 1, 3)
            figure(
                c,
                Person(DAY(0.35), "shirt", "curls", age="child", skin=BROWN, trousers=DAY(0.35)),
                72,
                506,
                165,
                poses.HUDDLE,
            )
            c.solid(
                oval(132, 488, 15, 18)
                + oval(132, 462, 13)
                + oval(121, 451, 6)
                + oval(143, 451, 6)
                + oval(114, 480, 9, 5)
                + oval(148, 501, 10, 6),
                GOLD(0.45),
                3,
            )
            c.dot(131, 466, 5, GOLD(0.8))
            c.line("M126 460v.5M137 460v.5M131 464v.5", 0, 2.5)
        c.solid(f"M{x - 82} {level}h164q-14 36-82 36t-82-36z", c.accent, 6)
    c.line("M305 326v62", 1, 1.5)
    figure(c, Person(0.15, hair="bun", mood="sad", skin=TAN), 290, 464, 78, poses.REACH)
    for x, y in points("372,335 360,385 376,430 364,478"):
        c.solid(oval(x, y, 6, 7), GOLD(0.78), 2)
    (x, y), _ = figure(
        c,
        Person(0.75, hat="wool", age="old", mood="happy", beard=True, skin=DARK),
        338,
        588,
        84,
        poses.CARRY,
    )
    c.fill(f"M{x - 8} {y - 14}h32v3h-6v14h-20v-14h-6z", 0.02)


@scene(
    "borrowed-stairs",
    ROSE,
    en="A builder climbs into the sky by taking the steps from behind her and laying them in "
    "front.",
    de="Eine Baumeisterin steigt in den Himmel, indem sie die Stufen hinter sich abbaut und vorne "
    "wieder anlegt.",
    tags="stairs bricks builder sky cake bucket cat progress ambition risk improvise career "
    "leaving",
)
def borrowed_stairs(c: Canvas) -> None:
    c.light = -55
    sky(c, DAY(0.3), DAY(0.6), 0.8, 0.6)
    c.glow(335, 85, 170, 1, 0.8)
    cloud(c, 335, 135, 150, 1, 0.7)
    c.solid(rect(305, 72, 60, 42, 4), GOLD(0.6), 4)
    c.fill(
        "M303 80q0-14 32-14t32 14v8q-8 10-13 0q-6 12-13 0q-6 12-12 0q-7 12-13 0q-7 10-13 0z",
        "#ffffff",
    )
    c.solid(oval(335, 58, 9), RED(0.55), 2)
    cloud(c, 50, 190, 170, 1, DAY(0.65))
    mountains(c, "150,520 260,480 370,510", 0.45, 0.7)
    cloud(c, 330, 600, 280, 1, 0.6)
    c.solid("M-10 540H92L76 570L84 610H-10z", 0.2, 6)
    masonry(c, "M20 542v-18h24v-18h28v36z", (20, 506, 60, 40), RED(0.55), 9)
    for x, y in points("58,478 76,446 94,414"):
        c.line(rect(x, y, 44, 24, 3), 1, 1.5, 0.9, "3 5")
    for i in range(4):
        x, y = 112 + i * 44, 392 - i * 34
        with c.form(5):
            masonry(c, rect(x, y, 84, 34, 2), (x, y, 84, 34), RED(0.55), 11.4)
    speckle(c, 26, (112, 428, 60, 70), RED(0.45), 2)
    stride = poses.pose(
        "0,-48 10,-78", "22,-80 32,-96 0,-90 2,-104", "20,-42 22,-19 -4,-24 -8,0", -12
    )
    figure(
        c,
        Person(
            GOLD(0.72),
            "shirt",
            "braid",
            "cap",
            mood="happy",
            skin=BROWN,
            trousers=NIGHT(0.28),
            hat_colour=1,
            girth=1.2,
        ),
        184,
        358,
        178,
        stride,
    )
    with c.at(218, 168, 1, 14), c.form(5):
        masonry(c, rect(-44, -20, 88, 34, 2), (-44, -20, 88, 34), RED(0.55), 11.4)
    bird(c, 222, 150, 34, c.accent, turn=14)
    c.line("M310 324v36", 0.1, 1.3)
    c.line("M297 376q13-32 26 0", 0.1, 1.5)
    c.solid("M296 375h28l-4 26h-20z", c.accent, 3)
    flower(c, 314, 376, 26, 1)
    figure(
        c, Person(c.accent, hat="brim", mood="sad", age="old", skin=PALE), 56, 507, 66, poses.WAVE
    )
    cat(c, 12, 541, 28)
    birds(c, 5, (240, 420, 140, 50), 0.2)


@scene(
    "great-yawn",
    SEPIA,
    en="The chairman's enormous yawn sucks in the papers, the clock and the whole meeting; inside "
    "him it is night.",
    de="Das gewaltige Gähnen des Vorsitzenden saugt Akten, Uhr und die ganze Sitzung ein; in ihm "
    "ist es Nacht.",
    tags="yawn mouth meeting office papers clock coffee stars boredom tired swallow boss "
    "contagious",
)
def great_yawn(c: Canvas) -> None:
    sky(c, MINT(0.2), MINT(0.45), MINT(0.3))
    for x in range(10, 400, 40):
        c.line(f"M{x} 0V500", MINT(0.6), 8, 0.15)
    c.solid("M60 540Q70 400 200 385H330Q420 400 430 540z", NIGHT(0.2), 14)
    c.fill("M205 400h120l-60 100z", 1)
    c.fill("M254 430h22l8 70h-38z", c.accent)
    with c.using(ROSE):
        c.solid(oval(132, 190, 20, 30) + oval(396, 190, 20, 30), TAN, 5)
        c.solid(
            blob("264,40 360,85 392,220 362,370 264,436 166,370 136,220 168,85"), (PALE, TAN), 18
        )
    c.solid(oval(148, 130, 22, 36) + oval(380, 130, 22, 36), 0.9, 5)
    c.line("M190 138q24 18 48 4M290 142q24 14 48-4M225 72q40-12 80 0M232 86q32-10 66 0", 0.3, 3)
    c.line("M188 116l44-14M296 102l44 14", 0.95, 10)
    c.line(oval(214, 146, 31, 26) + oval(314, 146, 31, 26) + "M245 144q19-12 38 0", GOLD(0.4), 3)
    mouth = oval(260, 305, 80, 100)
    c.line(mouth, ROSE(0.4), 14)
    c.fill(mouth, (NIGHT(0), NIGHT(0.35)))
    with c.clip(mouth):
        stars(c, 60, (180, 210, 160, 160))
        hill(c, "180,385 260,362 340,385", ROSE(0.5), ROSE(0.3))
        house(c, 285, 368, 26, 1, 0.9, NIGHT(0.4))
        for x in range(216, 300, 22):
            c.fill(rect(x, 200, 20, 30, 5), 1)
    c.solid(oval(263, 178, 25, 21), ROSE(0.6), 5)
    for start in ("-10,170 100,260", "-10,330 110,330", "20,480 130,390"):
        c.fill(ribbon(f"{start} 250,305", 1, 12, 1), 1, 0.35)
    c.fill("M-10 500H410V610H-10z", (GOLD(0.42), GOLD(0.15)))
    strokes(c, rect(-10, 500, 420, 110), GOLD(0.35), (-20, 500, 420, 100), length=70, count=70)
    for i, (x1, y1, turn) in enumerate(along("130,540 70,460 140,390 250,320", 10)):
        with c.at(x1, y1, 1.25 - i * 0.09, turn + i * 37):
            c.fill(rect(-13, -17, 26, 34), 1)
            c.line("M-8-9h16M-8-2h16M-8 5h10", 0.5, 1)
    figure(c, Person(c.accent, "shirt", "bun", mood="amazed", skin=DARK), 92, 318, 135, poses.FLY)
    with c.at(205, 290, 1, 25):
        figure(c, Person(GOLD(0.7), "shirt", skin=PALE, trousers=0.7), 0, 0, 62, poses.FLY)
    with c.at(62, 170, 1, 32):
        c.solid(blob("-36,0 -12,-32 30,-20 74,4 26,22 -12,32"), 1, 4)
        c.line(blob("-36,0 -12,-32 30,-20 74,4 26,22 -12,32"), GOLD(0.35), 5)
        c.line("M-6-20L0 0H36", 0, 3)
    c.shadow(300, 570, 50)
    c.line("M322 536c24-4 20 22-2 22", 1, 5)
    c.solid("M272 525h54v30q0 16-27 16t-27-16z", 1, 5)
    c.fill(oval(299, 526, 25, 6), 0.1)
    c.fill(ribbon("296,526 270,485 236,455 240,392", 22, 8, 2), GOLD(0.25))
