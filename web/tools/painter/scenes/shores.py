"""The sea and its edges."""

from math import sin

from web.tools.painter import poses
from web.tools.painter.brush import speckle, strokes
from web.tools.painter.buildings import LAMPLIGHT, house, smoke, town
from web.tools.painter.canvas import Canvas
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
    polygon,
    polyline,
    rect,
    ribbon,
    spline,
)
from web.tools.painter.interiors import Furniture
from web.tools.painter.land import glitter, hill, mountains, rock, sea, waves
from web.tools.painter.motifs import motif
from web.tools.painter.palettes import (
    DAWN,
    DAY,
    GOLD,
    LEMON,
    MINT,
    MOSS,
    NIGHT,
    RED,
    ROSE,
    STORM,
    TEAL,
    VIOLET,
)
from web.tools.painter.plants import frond, grass, leaf, meadow, tree
from web.tools.painter.props import bird, birds, boat, butterfly, cat, fish, lantern
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, lightning, rain, sky, stars, sun, wisps


@scene(
    "knitted-sea",
    DAWN,
    tags="grandmother knitting wool sea boat cat sun patience creation craft time calm age",
)
def knitted_sea(c: Canvas) -> None:
    size: float
    x: float
    y: float
    sky(c, 0.35, 0.6, 0.95, bottom=400)
    wisps(c, 6, (150, 120, 250, 200), 0.9)
    # The ball of wool is the sun.
    c.glow(322, 120, 170)
    c.solid(oval(322, 120, 40), (GOLD(0.9), GOLD(0.6)), 7)
    with c.clip(oval(322, 120, 40)):
        for i in range(9):
            c.line(
                oval(275, 165, 30 + i * 8) + (oval(372, 160, 30 + i * 6) if i < 5 else ""),
                GOLD(0.5),
                1.1,
                0.7,
            )
    c.line(curve("312,158 290,215 250,205 262,180 280,215 235,250 178,238"), GOLD(0.55), 1.8)
    mountains(c, "330,345 390,330", 0.5, 0.75, 420)
    for x, y, size in ((60, 420, 125), (115, 500, 85), (15, 490, 100), (70, 530, 60)):
        rock(c, x, y, size, 0.3)
    c.solid(blob("-20,325 60,312 128,320 132,350 60,362 -20,358"), 0.32, 6)
    granny = Person(
        c.accent, "dress", "bun", age="old", mood="happy", skin=PALE, girth=1.6, scarf=1
    )
    figure(
        c,
        granny,
        90,
        322,
        290,
        poses.pose("0,-6 3,-39", "9,-21 24,-25 14,-27 32,-30", "20,-4 19,21 22,-5 26,18", 14),
    )
    cat(c, 27, 321, 52)
    # The knitting widens into water.
    wool = "M152 246L198 238C215 330 260 385 410 392V610H-10V500C120 480 178 400 152 246z"
    with c.form(9, 0.4):
        c.fill(wool, (TEAL(0.55), TEAL(0.1)))
        with c.clip(wool):
            for row in range(34):
                y, size = 236 + row * 6 + row**2 * 0.16, 3 + row * 0.2
                stitches = ""
                for i in range(int(190 / size)):
                    at = i * size * 2.3, y + 5 * sin(i * size / 16 + row * 0.25)
                    stitches += polyline(
                        [polar(*at, size * 1.4, -120), at, polar(*at, size * 1.4, -60)]
                    )
                c.line(stitches, TEAL(0.95 if row % 6 == 0 else 0.78 - row * 0.012), size * 0.6)
    for x, y in points("25,490 75,470 120,440"):
        speckle(c, 24, (x - 25, y - 22, 45, 28), 1, 1.8)
    c.line("M140 254L222 214M205 250L140 205", 0.05, 2.6)
    boat(c, 335, 410, 50, 0.1, 1)
    boat(c, 250, 510, 110, c.accent, 1, -7)
    fish(c, 85, 535, 52, GOLD(0.7), turn=-30)
    birds(c, 5, (40, 50, 150, 60), 1)


@scene(
    "polite-wave",
    MINT,
    tags="wave sea tea gentleman table fish danger calm waiting patience courage holiday wit",
)
def polite_wave(c: Canvas) -> None:
    sky(c, ROSE(0.55), ROSE(0.8), GOLD(0.88), bottom=470)
    sun(c, 300, 400, 44)
    sea(c, 450, 0.6, 0.4)
    glitter(c, 300, 452, 50)
    boat(c, 372, 458, 30, 0.1, c.accent)
    hill(c, "-10,505 200,495 410,512", GOLD(0.83), GOLD(0.6))
    # The wave, with the flow drawn in.
    wave = (
        "M-10 610V230C30 70 190 20 300 85C360 125 365 200 318 232C320 180 270 160 215 190C110 "
        "250 90 450 165 530Q215 575 300 610z"
    )
    with c.using(TEAL), c.form(16, 0.4):
        c.fill(wave, (0.66, 0.4, 0.15))
        with c.clip(wave):
            for i in range(22):
                k = i * 7
                flow = f"M{290 - k * 2} 615C{40 - k} {520 + k} {85 - k * 1.1} {250 - k * 0.8} "
                flow += f"{212 - k * 0.4} {186 - k}S{325 + k * 0.3} {175 - k * 0.5} 320 232"
                c.line(flow, 0.9 if i % 3 else 0.1, 1 + i % 3, 0.35, f"{60 + k} 12 25 9")
            for left, top, turn in (
                (62, 400, -85),
                (50, 300, -70),
                (105, 245, -55),
                (165, 140, -25),
                (85, 480, -110),
            ):
                fish(c, left, top, 42, c.accent, turn=turn)
    for crest, count in (
        ("-5,222 55,118 150,62 250,62 325,112 345,180 320,230", 44),
        ("170,95 250,92 305,130 322,190", 13),
        ("150,515 200,562 290,606", 14),
    ):
        for x, y, heading in along(crest, count):
            dice = c.random(x)
            with c.at(
                x, y, dice.uniform(0.5, 1.2) * (0.6 + x / 400), heading + dice.uniform(-50, 20)
            ):
                claw = "M-12 4Q-8-14 8-11Q19-7 15 4Q12-4 5-2Q10 6 3 10Q-2 2-12 4"
                c.fill(claw, (1, 0.8))
                c.line(claw, 0.35, 0.6, 0.7)
    speckle(c, 70, (290, 170, 80, 130), 1, 2.2)
    boat(c, 205, 46, 44, GOLD(0.4), turn=-4)
    cat(c, 205, 39, 24)
    # Tea.
    wood = Furniture(c, 0.1, (260, 440))
    wood.chair(232, 552, 110)
    wood.table(318, 556, 76, 68, 0.12)
    c.fill("M276 482h84l4 26q-11 8-23 0q-11 8-23 0q-11 8-23 0q-11 8-23 0z", (1, 0.8))
    motif(c, "teapot", 322, 466, 42, pull=0.2)
    sipping = poses.pose(
        "0,-4 -1,-37", "10,-22 20,-35 10,-22 23,-15", "20,-2 19,30 22,-4 26,28", -5
    )
    (x, y), _ = figure(
        c, Person(c.accent, hat="top", age="old", skin=BROWN, beard=True), 228, 504, 160, sipping
    )
    c.fill(f"M{x - 3} {y - 11}h14q0 11-7 11t-7-11", 0.25)
    smoke(c, x + 4, y - 12, 45)
    bird(c, 365, 585, 34, 1, flip=True)


@scene(
    "beam-of-summer",
    NIGHT,
    tags="lighthouse storm night summer light boat rain butterfly hope rescue longing contrast "
    "home",
)
def beam_of_summer(c: Canvas) -> None:
    sky(c, 0.04, 0.18, 0.42)
    cloud(c, 280, 70, 300, 0.3, 0.08)
    cloud(c, 30, 300, 200, 0.3, 0.14)
    lightning(c, (20, 290), (28, 440), 2, 0.6)
    rain(c, 380, colour=0.7)
    waves(c, 440, 3, 0.36, 0.2)
    # Whatever the beam touches is in summer.
    beam = polygon("88,138 410,70 410,470 92,156")
    with c.blurred(9):
        c.fill(beam, LAMPLIGHT, 0.7)
    with c.clip(beam), c.using(DAY):
        sky(c, 0.45, 0.7, 1, bottom=330)
        cloud(c, 330, 165, 130, 1, 0.7)
        with c.using(MOSS):
            hill(c, "150,275 260,255 410,290", 0.8, 0.6)
            house(c, 285, 268, 40, 1, 1)
            tree(c, 365, 305, 95, 0.55)
            hill(c, "200,300 300,315 410,335", 0.62, 0.45)
            meadow(c, 46, (270, 330, 140, 130), (1, c.accent, LAMPLIGHT), 26, 0.35)
        c.glow(90, 147, 190, 1, 1)
    for x, y, size in ((225, 345, 22), (262, 400, 16), (215, 180, 18)):
        butterfly(c, x, y, size, GOLD(0.7), x)
    # The tower.
    shaft = "M62 180H108L126 470H40z"
    with c.form(13, 0.7):
        c.fill(shaft, 0.92)
        with c.clip(shaft):
            for y in (215, 305, 395):
                c.fill(f"M30 {y + 22}l110-30v44l-110 30z", c.accent)
    for y in (275, 365):
        c.fill(arch(79, y, 10, 17), 0.05)
    c.fill(rect(69, 130, 32, 42), 1)
    c.glow(80, 140, 110, 0.75, 0.7)
    c.solid("M60 132Q85 92 110 132zM54 172h62l-8 12H62z", c.shade(c.accent, 0.25), 3)
    c.line("M69 130v42M101 130v42M54 172v-14h62v14M85 115v-16", 0.02, 2)
    c.glow(85, 148, 70)
    rock(c, 70, 520, 95, 0.12)
    rock(c, 140, 520, 45, 0.1)
    speckle(c, 70, (100, 455, 90, 50), 1, 1.8)
    waves(c, 495, 1, 0.3, 0.3)
    hand, _ = figure(
        c, Person(GOLD(0.75), hat="hood", hat_colour=GOLD(0.7)), 262, 528, 70, poses.REACH
    )
    boat(c, 265, 532, 105, c.accent, turn=-10)
    lantern(c, *hand, 13)
    waves(c, 528, 4, 0.28, 0.05)


@scene(
    "sky-anchor",
    GOLD,
    tags="anchor chain ship clouds field harvest swing farmer fish arrival stranger weight summer",
)
def sky_anchor(c: Canvas) -> None:
    with c.using(DAY):
        sky(c, 0.25, 0.55, 0.95, bottom=450)
        cloud(c, 60, 75, 250, 0.9, 0.4)
        boat(c, 255, 108, 250, GOLD(0.25), 1, 5)
        for left in range(180, 340, 30):
            c.dot(left, 78 + left / 18, 5, LAMPLIGHT)
        cloud(c, 375, 140, 190, 1, 0.55)
        cloud(c, 130, 135, 190, 1, 0.55)
        for x, y, dice in c.scatter(9, (20, 150, 110, 100)):
            fish(c, x, y, dice.uniform(16, 28), 0.25, turn=-12)
        cloud(c, 340, 400, 190, 1, 0.8)
    hill(c, "-10,425 120,440 300,420 410,430", LEMON(0.5))
    town(c, 6, (315, 424, 70, 10), 17, 0.95, 0.35)
    hill(c, "-10,470 200,455 410,475", 0.8, 0.55)
    c.shadow(240, 532, 170)
    for i, (x, y, heading) in enumerate(along("258,92 243,145 215,192", 7)):
        with c.at(x, y, turn=heading):
            c.line(oval(0, 0, 12, 1 if i % 2 else 7), NIGHT(0.12), 4.5)
    with c.using(TEAL), c.form(8, 0.7), c.at(168, 525, 1, 8):
        c.line(oval(0, -312, 20), 0.25, 10)
        c.fill(rect(-85, -272, 170, 19, 8), GOLD(0.27))
        iron = (
            "M-10-292H10L16-42Q85-48 108-112L86-112L138-168L146-92L130-102Q105-8 0 "
            "12Q-105-8-130-102L-146-92L-138-168L-86-112L-108-112Q-85-48-16-42z"
        )
        c.fill(iron, (0.35, 0.2))
        strokes(
            c,
            iron,
            GOLD(0.45),
            (-150, -290, 300, 300),
            count=320,
            angle=90,
            length=12,
            width=4,
            opacity=0.4,
        )
    # A swing on the stock, and a farmer who minds.
    c.line("M262 283L318 345M276 285L334 335", 0.05, 1.2)
    with c.at(326, 340, 1, -32):
        c.line("M-14 0h28", 0.05, 3)
        figure(
            c,
            Person(RED(0.52), "dress", "braid", age="child", mood="happy", skin=DARK),
            -2,
            0,
            66,
            poses.SIT,
        )
    bird(c, 130, 251, 26, 1)
    grass(c, (0, 515, 400, 50), 0.68, 380, 36)
    figure(
        c,
        Person(0.95, "shirt", hat="brim", mood="angry", girth=1.5, skin=PALE, trousers=c.accent),
        345,
        590,
        118,
        poses.WAVE,
        flip=True,
    )
    grass(c, (0, 585, 400, 35), 0.45, 200, 50)
    for x, y, dice in c.scatter(34, (0, 545, 290, 50)):
        for grain in range(8):
            leaf(c, x, y - grain * 3, 8, -55 - grain % 2 * 70, dice.uniform(0.8, 0.95))


@scene(
    "unzipped-sea",
    TEAL,
    tags="zip sea boat stars space planet island fish secret discovery opening depth adventure",
)
def unzipped_sea(c: Canvas) -> None:
    sky(c, 0.72, 0.55, 0.38)
    for x, y, dice in c.scatter(230, CARD):
        c.line(f"M{x} {y}q6 5 12 0q6 5 12 0", dice.choice((0.95, 0.3)), 1.1, 0.45)
    # An island and a whale, seen from above.
    c.glow(55, 95, 115, 0.9)
    c.solid(blob("0,70 50,45 105,70 112,115 60,140 5,128"), GOLD(0.85), 4)
    for angle in range(0, 360, 52):
        frond(c, 45, 88, 42, angle - 180, MOSS(0.4))
    with c.at(350, 105, 1, 12):
        c.fill(
            "M0-70C36-66 28 10 5 52Q24 56 30 76Q10 72 0 64Q-10 72-30 76Q-24 56-5 52C-28 "
            "10-36-66 0-70M20-25l26 24l-28-6M-20-25l-26 24l28-6",
            0.15,
            0.5,
        )
    left, right = "232,235 195,305 105,375 -20,415", "232,235 250,335 315,440 420,520"
    gap = polygon([*spline(left), (-20, 620), (420, 620), *spline(right)[::-1]])
    with c.clip(gap), c.using(VIOLET):
        sky(c, 0, 0.02, 0.22)
        c.glow(170, 540, 170, ROSE(0.5), 0.6)
        for arm in range(2):
            swirl = [polar(265, 505, 4 + i * 1.2, arm * 180 + i * 7) for i in range(70)]
            for x, y in swirl:
                c.glow(x, 505 + (y - 505) * 0.65, 17, 0.85, 0.22)
                speckle(c, 3, (x - 7, 498 + (y - 505) * 0.65, 14, 14), 1, 1.1)
        stars(c, 230, (0, 290, 400, 310))
        c.solid(oval(90, 520, 33), (c.accent, ROSE(0.45)), 10)
        with c.at(90, 520, turn=-20):
            c.line("M-32-9C-90 4-40 16 0 14S90 0 32-9", 0.95, 3.5)
        c.line(curve(left) + curve(right), 0, 46, 0.45)
    for side in (left, right, "262,-10 252,110 236,215"):
        c.line(curve(side), 0.9, 15)
        c.line(curve(side), 0.3, 7, 0.5)
    for side, inward in ((left, -90), (right, 90)):
        for x, y, heading in along(side, 27):
            with c.at(x, y, 0.7 + (y - 235) / 650, heading + inward):
                c.fill(rect(-2, -4, 17, 8, 2), (GOLD(0.9), GOLD(0.55)))
    for i, (x, y, _) in enumerate(along("262,-10 252,110 236,215", 30)):
        c.fill(rect(x - 8 + i % 2 * 4, y, 12, 5.5, 2), (GOLD(0.9), GOLD(0.5)))
    # The boat is the slider.
    with c.at(238, 200, 1.15, 8):
        c.fill("M6-62C44-30 40 30 30 68H-14C-26 30-28-30 6-62", 0, 0.3)
        c.solid("M0-72C38-40 34 20 24 56H-24C-34 20-38-40 0-72", RED(0.55), 5)
        c.fill("M0-58C28-32 25 18 18 48H-18C-25 18-28-32 0-58", (GOLD(0.35), GOLD(0.6)))
        c.line("M-19-22h38M-19 30h38", GOLD(0.8), 7)
        c.line("M-10 8L-72 28M10 8L72 28", GOLD(0.2), 3)
        c.line("M-60 24l-16 5M60 24l16 5", GOLD(0.85), 8)
        c.fill(oval(0, 4, 20, 10), 1)
        c.solid(oval(0, 0, 14), GOLD(0.8), 3)
        c.line(oval(0, 0, 7), RED(0.4), 2)
    for x, y, turn in ((85, 300, 50), (135, 310, 45), (160, 400, 70), (190, 440, 60)):
        fish(c, x, y, 36, c.accent, turn=turn)


@scene(
    "corked-storm",
    ROSE,
    tags="bottle storm lightning beach ship cork child crab anger trapped secret pressure "
    "curiosity",
)
def corked_storm(c: Canvas) -> None:
    sky(c, MINT(0.45), 0.7, GOLD(0.85), bottom=380)
    sun(c, 52, 335, 22)
    wisps(c, 7, (0, 180, 400, 150), 0.95)
    sea(c, 370, MINT(0.65), MINT(0.3))
    glitter(c, 52, 372, 70)
    c.line(curve("-10,448 90,440 220,460 410,435"), 1, 9)
    hill(c, "-10,452 90,445 220,464 410,440", GOLD(0.82), 0.4)
    speckle(c, 260, (0, 460, 400, 140), 0.3, 1, 0.5)
    c.shadow(275, 535, 190)
    glass = (
        "M-26-440H26V-350C28-300 150-285 150-150C150-40 90 5 0 "
        "5S-150-40-150-150C-150-285-28-300-26-350z"
    )
    with c.at(228, 535, 1, 12):
        with c.clip(glass), c.at(-200, -560), c.using(STORM):
            sky(c, 0.55, 0.25, 0.05, 0.4, 0.5)
            for x, y, width in ((200, 225, 110), (205, 285, 170), (110, 345, 150), (290, 350, 170)):
                cloud(c, x, y, width, 0.55, 0.1)
            rain(c, 220, (50, 340, 300, 160))
            lightning(c, (205, 315), (160, 485), 5, LAMPLIGHT)
            cloud(c, 200, 328, 150, 0.7, 0.15)
            boat(c, 272, 470, 72, RED(0.5), 0.95, -34)
            with c.at(200, 480, turn=-12), c.at(-200, -480):
                waves(c, 470, 5, TEAL(0.5), TEAL(0.12))
            speckle(c, 60, (225, 435, 110, 40), 1, 1.6)
        with c.clip(glass), c.blurred(7):
            c.line(glass, MINT(0.65), 18, 0.7)
        c.line(glass, MINT(0.3), 2)
        c.solid("M-21-425L-27-482H27L21-425z", GOLD(0.5), 6)
        speckle(c, 26, (-20, -478, 40, 30), 0.1, 1.3)
        c.solid(rect(-32, -446, 64, 14, 6), MINT(0.6), 3)
        c.fill(ribbon("-128,-110 -124,-200 -70,-268", 0, 11, 0), 1, 0.6)
        c.line("M149-175l-26 6l-12 22l-22 3M123-169l-10-20l-16-6M111-147l7 24l-10 14", 1, 1.3)
        smoke(c, 27, -446, 60, 0.2)
    c.fill(ribbon("372,392 386,420 390,510", 1, 3, 5), TEAL(0.5))
    c.fill(oval(380, 514, 30, 6), TEAL(0.5))
    c.shadow(66, 562, 44)
    listening = Person(
        RED(0.55), "shirt", "long", "cap", age="child", mood="amazed", skin=PALE, trousers=c.accent
    )
    figure(c, listening, 66, 560, 125, poses.PUSH)
    motif(c, "crab", 335, 570, 46, pull=0.45, turn=10)
    c.line("M170 580q30-16 60-4t50-6", 0.3, 2, 0.6, "1 7")
    birds(c, 7, (30, 60, 130, 90), 0.2)
