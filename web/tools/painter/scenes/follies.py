"""Vanity, pomp, boredom and other jokes."""

from math import dist

from web.tools.painter import poses
from web.tools.painter.brush import speckle, strokes
from web.tools.painter.buildings import LAMPLIGHT, house, masonry, skyline, town
from web.tools.painter.canvas import Canvas
from web.tools.painter.figures import BROWN, DARK, PALE, SKINS, TAN, Person, figure, head
from web.tools.painter.geometry import (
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
from web.tools.painter.interiors import Furniture, floor, window
from web.tools.painter.land import hill, mountains
from web.tools.painter.palettes import (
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
from web.tools.painter.plants import flower, leaf, meadow, tree
from web.tools.painter.portraits import face, limb, open_hand, profile
from web.tools.painter.props import bird, birds, cat
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, crescent, rays, sky, sparkle, stars


@scene(
    "puffed-up",
    TEAL,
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
    tags="scales gold coins banker child teddy money value justice balance greed precious poor",
)
def worth_its_weight(c: Canvas) -> None:
    sky(c, 0.02, 0.15, 0.25)
    for left in (14, 146, 278):
        with c.clip(arch(left, 60, 108, 460)):
            c.fill(rect(left, 60, 108, 460), (NIGHT(0.2), 0.35, 0.6, 0.8))
            stars(c, 16, (left, 60, 108, 160))
            skyline(c, 520, 100, 0.35)
        c.line(arch(left, 60, 108, 460), 0.28, 5)
    floor(c, 520, 0.12, 0.3)
    c.shadow(222, 566, 90)
    with c.form(5):
        c.fill("M215 120h14l5 400q40 14 46 44H164q6-30 46-44z", c.accent)
        c.fill(oval(222, 200, 15, 8) + oval(222, 518, 20, 9), c.accent)
        limb(c, "112,186 168,140 222,118 270,74 316,36", c.accent, 7, 18, 7)
    c.solid(oval(222, 118, 19), GOLD(0.7), 4)
    c.line(
        "M112 186L16 496M112 186L216 496M316 36L240 270M316 36L392 270", GOLD(0.8), 2.5, 1, "5 4"
    )
    c.glow(316, 230, 110, LAMPLIGHT, 0.6)
    c.fill("M244 272Q280 200 316 180Q350 200 388 272z", GOLD(0.55))
    for x, y, dice in c.scatter(230, (242, 178, 148, 92)):
        if abs(x - 316) < (y - 166) * 0.66:
            c.fill(oval(x, y + 2, 8, 4), GOLD(0.4))
            c.fill(oval(x, y, 8, 4), GOLD(dice.uniform(0.68, 0.9)))
    banker = Person(RED(0.55), hat="top", mood="angry", skin=PALE, girth=2.2, scarf=1)
    figure(c, banker, 318, 185, 100, poses.CHEER, flip=True)
    c.solid("M236 270h160q-14 34-80 34t-80-34z", c.accent, 6)
    c.glow(112, 440, 190, LAMPLIGHT, 1)
    with c.at(58, 474, 1, 30):
        c.solid(rect(-48, -24, 92, 52, 20), 1, 5)
    quilt = blob("70,500 86,452 132,442 170,428 198,462 210,500")
    with c.form(8):
        c.fill(quilt, NIGHT(0.42))
        with c.clip(quilt):
            for x, y in points("150,476 176,450 190,484 104,490 166,496"):
                c.fill(star(x, y, 7), 1)
    with c.at(74, 426, 0.74, -20), c.form(5, 0.3):
        for angle in range(165, 380, 24):
            c.dot(*polar(0, -8, 46, angle), 20, 0.02)
        face(c, BROWN)
        c.line("M-28-40Q0-54 32-38", 0.02, 22, dash="0.1 16")
    with c.at(132, 442, 1.5, 14):
        bear = oval(0, 22, 15, 18) + oval(0, -4, 14) + oval(-11, -15, 6) + oval(11, -15, 6)
        c.solid(bear, GOLD(0.52), 4)
        c.dot(0, 1, 5.5, GOLD(0.85))
        c.line("M-6-6v.5M6-6v.5M0-1v.5", 0, 2.6)
    with c.form(3):
        limb(c, "84,474 108,488 132,474", 1, 20, 14)
        open_hand(c, 132, 474, 24, -30, BROWN)
    c.solid("M10 496h212q-18 50-106 50T10 496z", c.accent, 8)
    c.line("M10 496h212", GOLD(0.75), 4)
    c.line("M316 304v30", 1, 1.5)
    figure(c, Person(1, hair="bun", mood="sad", skin=TAN), 294, 422, 90, poses.REACH)
    for x, y in points("382,318 370,368 380,420 368,470"):
        c.solid(oval(x, y, 6, 7), GOLD(0.78), 2)
    beggar = Person(0.75, hat="wool", age="old", mood="happy", beard=True, skin=DARK)
    (x, y), _ = figure(c, beggar, 334, 588, 100, poses.CARRY)
    c.fill(f"M{x - 8} {y - 14}h32v3h-6v14h-20v-14h-6z", 0.02)


@scene(
    "borrowed-stairs",
    ROSE,
    tags="stairs bricks builder sky cake bucket cat progress ambition risk improvise career "
    "leaving",
)
def borrowed_stairs(c: Canvas) -> None:
    c.light = -55
    sky(c, NIGHT(0.25), DAY(0.35), DAY(0.7), GOLD(0.8), 0.6)
    c.glow(335, 85, 190, 1, 0.9)
    rays(c, 335, 85, 135, 60, opacity=0.3)
    cloud(c, 335, 140, 160, 1, 0.7)
    for left, top, width in ((300, 88, 72), (314, 60, 44)):
        c.solid(rect(left, top, width, 30, 4), 0.48, 4)
        c.line(f"M{left + 3} {top + 3}h{width}", "#ffffff", 12, dash="0.1 9.4")
    c.solid(oval(336, 48, 9), RED(0.55), 2)
    cloud(c, 30, 130, 170, 1, DAY(0.55))
    mountains(c, "170,490 270,440 380,470", 0.42, 0.7)
    hill(c, "-10,560 200,570 410,540", TEAL(0.5), TEAL(0.25))
    town(c, 14, (170, 570, 230, 26), 20, 0.95, RED(0.5))
    birds(c, 5, (330, 290, 60, 90), 0.15)

    def step(x: float, y: float) -> None:
        Furniture(c, RED(0.55), (420, 60)).block((x, y, 92, 36), 0.06)
        masonry(c, rect(x, y, 92, 36), (x, y, 92, 36), RED(0.52), 12)

    c.solid("M-10 560H100L84 584L92 610H-10z", 0.15, 6)
    masonry(c, "M0 562v-22h24v-22h50v44z", (0, 518, 80, 44), RED(0.52), 11)
    c.line(rect(52, 480, 80, 32, 3) + rect(70, 444, 80, 32, 3), 0.25, 1.5, 0.9, "3 6")
    for i in range(3):
        step(96 + i * 62, 404 - i * 40)
    speckle(c, 30, (100, 444, 70, 60), RED(0.45), 2.4)
    overalls, shirt = NIGHT(0.27), GOLD(0.72)
    with c.form(7, 0.4):
        limb(c, "176,208 214,204 236,172", c.shade(shirt, 0.2), 22, 14)
        limb(c, "160,278 148,336 124,390", c.shade(overalls), 38, 25, 17)
        limb(c, "164,278 204,296 192,350", overalls, 38, 27, 17)
        c.fill("M113 386h22l14 10v7h-38zM181 346h22l15 10v7h-38z", GOLD(0.2))
        limb(c, "162,260 168,236 178,204", shirt, 42, 42, 38)
        c.fill("M140 290Q134 262 146 250L166 246L172 222L196 228Q192 262 180 292z", overalls)
        c.line("M176 224L170 188", overalls, 5)
    with c.at(178, 158, 0.56, -18), c.form(4, 0.3):
        limb(c, "-44,14 -80,44 -112,40 -140,60", 0.03, 24, 20, 6)
        profile(c, BROWN, 0.03)
        c.fill("M-58-14Q-56-76 0-72Q40-70 44-36L70-28Q0-30-58-14z", 1)
    with c.at(226, 168, 1, 14):
        c.fill("M0 0l12-10h92l-12 10zM92 0l12-10v36l-12 10z", RED(0.66))
        masonry(c, rect(0, 0, 92, 36), (0, 0, 92, 36), RED(0.52), 12)
        bird(c, 66, -4, 36, c.accent)
    with c.form(4, 0.3):
        limb(c, "176,210 206,238 238,220", shirt, 24, 19, 14)
        open_hand(c, 240, 219, 28, -20, BROWN)
    c.line("M296 360v26m-14 18q14-36 28 0", 0.1, 1.5)
    c.solid("M281 403h30l-4 26h-22z", c.accent, 3)
    flower(c, 300, 404, 28, 1)
    father = Person(c.accent, hat="brim", mood="sad", age="old", skin=PALE)
    figure(c, father, 42, 519, 76, poses.WAVE)
    cat(c, 86, 561, 30, 1)


@scene(
    "great-yawn",
    SEPIA,
    tags="yawn mouth meeting office papers clock coffee stars boredom tired swallow boss "
    "contagious",
)
def great_yawn(c: Canvas) -> None:
    sky(c, MINT(0.15), MINT(0.45), MINT(0.3))
    with window(c, (14, 24, 104, 220), 0.2):
        c.fill(rect(10, 20, 110, 230), (DAY(0.5), GOLD(0.9)))
        skyline(c, 250, 90, MINT(0.55), 0)
        c.line("".join(f"M14 {y}q60 0 110 {y / 4}" for y in range(30, 90, 11)), 0.9, 6)
    c.solid(rect(150, 190, 260, 330, 50), RED(0.25), 12)
    c.solid("M96 540Q104 410 200 390H330Q420 400 430 540z", NIGHT(0.22), 14)
    c.fill("M205 400h120l-60 104z", 1)
    c.fill("M254 440h22l-4 16l12 44h-38l12-44z", c.accent)
    with c.using(ROSE):
        c.solid(oval(146, 170, 18, 28) + oval(384, 170, 18, 28), TAN, 5)
        skull = blob("264,36 348,72 378,190 384,330 340,414 264,442 188,414 144,330 152,190 180,72")
        c.solid(skull, (PALE, TAN), 18)
    for flip in (False, True):
        with c.at(264, 0, flip=flip):
            for tuft in range(4):
                leaf(c, 92, 112 + tuft * 10, 48, tuft * 20 - 50, (1, 0.7))
            c.glow(80, 204, 46, RED(0.55), 0.5)
            c.line("M24 138q22 20 50 4M34 146l-3 7M48 150v8M63 148l3 7", 0.15, 3)
            c.fill(ribbon("20,110 48,102 78,118", 11, 13, 2), 0.55)
            c.line("M36 192Q100 220 100 320", 0.5, 2, 0.6)
    c.line("M226 70q38-12 76 0M234 84q30-9 60 0", 0.5, 2.5)
    c.fill("M344 160q12 18 0 21q-10-3 0-21", DAY(0.55))
    mouth = blob("264,204 322,224 346,310 322,390 264,412 206,390 182,310 206,224")
    c.line(mouth, ROSE(0.42), 14)
    c.fill(mouth, (NIGHT(0), NIGHT(0.42)))
    with c.clip(mouth):
        stars(c, 70, (180, 210, 170, 160))
        crescent(c, 304, 272, 19)
        hill(c, "180,396 270,372 350,390", ROSE(0.5), ROSE(0.3))
        house(c, 292, 380, 34, 1, 0.9, NIGHT(0.4))
        for x in range(221, 300, 22):
            c.fill(rect(x, 196, 20, 30, 5), 1)
    c.solid(oval(264, 172, 23, 21) + oval(264, 182, 33, 12), ROSE(0.6), 5)
    c.fill("M60 496H410V610H-40z", (GOLD(0.45), GOLD(0.15)))
    strokes(c, "M60 496H410V610H-40z", GOLD(0.35), (-20, 496, 420, 100), length=70, count=70)
    for start in ("-10,250 110,250", "-10,380 110,350", "40,560 110,430"):
        c.fill(ribbon(f"{start} 262,306", 1, 22, 1), 1, 0.35)
    for i, (x1, y1, turn) in enumerate(along("210,560 130,520 150,420 256,322", 9)):
        with c.at(x1, y1, 1.4 - i * 0.12, turn + i * 37):
            c.fill("M-13-17q13 5 26 0q-4 17 0 34q-13 5-26 0q4-17 0-34z", (1, 0.85))
            c.line("M-7-8h14M-7-1h14M-7 6h9", 0.5, 1)
    for x, y, height, turn, colleague in (
        (222, 276, 56, 35, Person(GOLD(0.7), "shirt", skin=PALE, trousers=0.7)),
        (110, 334, 150, 2, Person(c.accent, "shirt", "bun", mood="amazed", skin=DARK)),
        (56, 448, 140, -28, Person(GOLD(0.7), "shirt", "curls", trousers=NIGHT(0.2))),
    ):
        with c.at(x, y, 1, turn):
            figure(c, colleague, 0, 0, height, poses.FLY)
    with c.at(92, 214, 1.1, 26):
        dial = blob("-36,0 -12,-32 30,-22 84,4 26,22 -12,32")
        c.solid(dial, 1, 4)
        c.line(dial, c.accent, 6)
        c.line(blob("-27,0 -9,-23 26,-15 56,2 22,14 -9,23"), 0, 3, dash="0.1 16")
        c.line("M-6-16L0 0H36", 0, 3)
    c.shadow(320, 572, 50)
    c.line("M342 536c24-4 20 22-2 22", 1, 5)
    c.solid("M292 525h54v30q0 16-27 16t-27-16z", 1, 5)
    c.fill(oval(319, 526, 25, 6), 0.1)
    c.fill(ribbon("318,526 330,480 300,430 264,360", 24, 10, 2), GOLD(0.25))
