"""Hands, faces and small things, seen from very near."""

from dataclasses import replace

from web.tools.painter import poses
from web.tools.painter.brush import speckle, strokes
from web.tools.painter.buildings import LAMPLIGHT, house, smoke, tower
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, TAN, Person, figure
from web.tools.painter.geometry import (
    CARD,
    along,
    blob,
    curve,
    oval,
    points,
    polar,
    polyline,
    rect,
    ribbon,
)
from web.tools.painter.land import glitter, hill, sea, waves
from web.tools.painter.palettes import (
    DAWN,
    DAY,
    DUSK,
    GOLD,
    MOSS,
    NIGHT,
    RED,
    ROSE,
    SNOW,
    STORM,
    TEAL,
    VIOLET,
)
from web.tools.painter.plants import leaf, meadow, pine, tree
from web.tools.painter.portraits import face, limb, open_hand, profile
from web.tools.painter.props import bird, birds, boat, butterfly, fish, lantern, rope, umbrella
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, rain, rays, sky, sparkle, stars, sun


@scene(
    "keyhole-river",
    TEAL,
    tags="keyhole door key river garden girl ivy butterfly secret escape freedom forbidden summer",
)
def keyhole_river(c: Canvas) -> None:
    x: float
    y: float
    c.fill(rect(*CARD), (RED(0.42), RED(0.2)))
    strokes(c, rect(*CARD), RED(0.3), count=400, angle=90, length=110, width=4, opacity=0.12)
    c.line("M28-10V610M335-10V610", RED(0.05), 4, 0.7)
    with c.using(GOLD):
        plate = (
            "M170 14Q200 56 250 50Q296 60 284 130V390Q300 450 240 456Q200 460 170 500"
            "Q140 460 100 456Q40 450 56 390V130Q44 60 90 50Q140 56 170 14z"
        )
        c.solid(plate, (NIGHT(0.25), NIGHT(0.05)), 8, 60)
        with c.at(170, 257, 0.9), c.at(-170, -257):
            c.line(plate, 0.8, 3, 0.8, "0.1 8")
        for x, y in ((92, 88), (248, 88), (86, 420), (254, 420)):
            c.solid(oval(x, y, 9), 0.7, 3)
            c.line(f"M{x - 5} {y - 4}l10 8", 0.1, 2)
    hole = "M138 250A76 76 0 1 1 202 250L232 400H108z"
    c.glow(170, 220, 190, LAMPLIGHT, 0.6)
    c.line(hole, GOLD(0.7), 9)
    with c.clip(hole):
        c.fill(rect(80, 90, 180, 200), (DAY(0.5), 1))
        sun(c, 142, 160, 18)
        hill(c, "80,235 170,218 260,228", MOSS(0.78), MOSS(0.45))
        tree(c, 200, 228, 92, ROSE(0.6))
        meadow(c, 36, (100, 270, 140, 130), (RED(0.55), 1), 20)
        birds(c, 3, (130, 120, 70, 20))
    river = "168,222 156,262 178,320 170,400 172,470 180,540"
    c.fill(ribbon(river, 3, 20, 44, 100, 110, 130), (1, 0.75, 0.55))
    for x in range(130, 220, 16):
        c.line(f"M{x} {396 + x % 5 * 6}l{(x - 170) / 4} 120", 1, 2, 0.7, "46 14 22 10")
    waves(c, 506, 4, 0.6, 0.3)
    cloud(c, 160, 526, 170, 1, 0.75)
    with c.at(286, 520, 1.25, -10), c.form(4):
        c.line("M-44 0H76M52 0v22M72 0v26" + oval(-68, 0, 23), GOLD(0.68), 12)
    figure(
        c,
        Person(GOLD(0.85), "dress", "braid", age="child", mood="happy", skin=BROWN, scarf=0.6),
        280,
        516,
        185,
        replace(poses.SIT, near_arm=points("14,-38 30,-46"), nod=-12),
    )
    fish(c, 66, 496, 52, c.accent, turn=-30, flip=True)
    vine = "215,135 280,120 330,160 350,230 385,290"
    c.line(curve(vine), MOSS(0.5), 3)
    for i, (x, y, heading) in enumerate(along(vine, 13)):
        leaf(c, x, y, 30, heading + (60 if i % 2 else -60), (MOSS(0.75), MOSS(0.45)))
    butterfly(c, 350, 80, 44, 0.8, 20)
    speckle(c, 60, (130, 430, 260, 160), 1, 2)


@scene(
    "palm-valley",
    DAWN,
    tags="hand river village boat lighthouse ring trees fate journey home protection future map",
)
def palm_valley(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 0.15, 0.45, 0.8, 0.9)
    stars(c, 40, (0, 0, 400, 160))
    for x, y, width in ((40, 520, 200), (380, 470, 170), (20, 200, 120)):
        cloud(c, x, y, width, 0.95, 0.6)
    skin = "#b8764a"
    fingers = (
        "160,310 138,200 128,122",
        "212,300 210,170 212,86",
        "262,310 280,195 288,118",
        "300,345 338,262 356,204",
        "160,450 84,380 44,306",
    )
    with c.using(GOLD), c.form(13):
        for finger in fingers:
            c.fill(ribbon(finger, 66 if finger == fingers[-1] else 56, 48, 42), skin)
            c.dot(*points(finger)[-1], 21, skin)
        c.fill(
            "M130 280Q220 250 326 320Q340 440 290 520L296 610H160L158 520Q110 480 96 400"
            "Q136 380 130 280z",
            skin,
        )
    for finger in fingers:
        for x, y, heading in along(finger, 6)[2:5:2]:
            with c.at(x, y, turn=heading):
                c.line("M0-15q3 15 0 30M5-10q2 10 0 20", c.shade(skin), 1.2, 0.7)
    with c.blurred(12):
        c.fill(blob("150,320 230,296 312,340 304,440 260,500 170,480 128,410"), MOSS(0.62))
    for x, y, dice in c.scatter(16, (150, 320, 140, 150)):
        with c.at(x, y, turn=dice.uniform(-20, 20)):
            c.fill(rect(-14, -7, 28, 14, 2), dice.choice((GOLD(0.75), MOSS(0.5), MOSS(0.75))), 0.8)
    for river, mouth in (
        ("176,292 230,336 326,348", 13),
        ("134,330 210,366 296,420", 11),
        ("134,336 194,400 212,470 228,560", 34),
    ):
        c.fill(ribbon(river, 3, mouth * 0.7, mouth), (DAY(0.8), DAY(0.45)))
        for x, y, _ in along(river, 9)[3:-1]:
            c.line(f"M{x - 4} {y}q2 3 4 0q2 3 4 0", 1, 1)
    c.fill(ribbon("322,346 340,368 344,450 344,540", 11, 14, 20), (DAY(0.7), 1, c.clear(1)))
    for x, y in ((252, 322), (274, 328), (294, 330), (150, 420), (166, 446)):
        tree(c, x, y, 40, MOSS(0.4))
    for x, y, width in ((250, 440, 30), (280, 456, 28), (252, 480, 34)):
        house(c, x, y, width, 1, 1)
    boat(c, 208, 462, 44, c.accent, 1)
    c.solid("M254 232q22 12 48 6l-2 15q-26 6-48-6z", GOLD(0.75), 3)
    sparkle(c, 278, 243, 12)
    rays(c, 128, 66, 190, 12, length=170, opacity=0.4)
    c.glow(128, 66, 50, LAMPLIGHT)
    tower(c, 128, 106, 18, 48, 1)
    figure(c, Person(c.accent, hat="brim"), 42, 287, 50, poses.POINT)
    c.solid("M146 545Q226 566 306 540L314 612H140z", NIGHT(0.3), 6)
    c.line(
        "M150 572q38-16 52 0q26-16 52 0q26-16 54-2M148 590q38-16 52 0q26-16 52 0q26-16 56-2",
        0.95,
        2.5,
    )


@scene(
    "beard-slope",
    SNOW,
    tags="grandfather beard snow ski sledge pipe hut face age winter patience sleep play",
)
def beard_slope(c: Canvas) -> None:
    x: float
    y: float
    for y in range(-20, 600, 44):
        log = rect(-20, y, 440, 45)
        c.fill(log, (RED(0.42), RED(0.33), RED(0.1)))
        strokes(c, log, RED(0.35), (-40, y, 440, 44), count=24, length=80)
    c.glow(60, 120, 260, LAMPLIGHT, 0.45)
    c.solid("M-20 610V340Q30 250 150 250Q330 250 380 380L420 610z", TEAL(0.25), 16)
    c.line("".join(f"M-10 {y}H60" for y in range(380, 600, 30)), TEAL(0.55), 5, 0.7, "1 12")
    with c.at(160, 170, turn=-9):
        c.solid(oval(-92, 10, 16, 26) + oval(92, 10, 16, 26), TAN, 4)
        c.solid(oval(0, 0, 90, 112), "#e8b48c", 14)
        c.line(
            "M-44-72q44-14 88 0M-52-56q52-14 104 0M-62-2q20 16 40 0M22-2q20 16 40 0",
            GOLD(0.25),
            2.5,
        )
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.solid("M12-28Q44-52 82-16Q46-26 12-18z", 1, 3)
                c.line(oval(42, 4, 27, 23) + "M0 0q8-6 15 0", GOLD(0.55), 2.5)
                c.glow(56, 36, 32, c.accent, 0.5)
    beard = (
        "M70 186Q110 250 172 232Q230 226 250 160Q290 260 296 340"
        "Q320 440 420 480V612H60Q110 520 66 420Q30 300 70 186z"
    )
    with c.form(16, 0.35):
        c.fill(beard, (1, 0.97, 0.85))
    for x in range(84, 270, 18):
        c.line(
            f"M{x} {270 + x * 7 % 40}C{x - 10} 400 {x + 30} 470 {x * 1.7} 610",
            0.6,
            1.3,
            0.5,
            "90 24 50 30",
        )
    c.line("M180 262Q250 310 316 268", GOLD(0.15), 7)
    c.solid("M166 222Q110 214 76 278Q140 286 170 250Q214 274 266 244Q220 200 166 222z", 1, 5)
    c.solid(oval(166, 206, 24, 26), "#e59478", 6)
    house(c, 326, 278, 56, 1, GOLD(0.5), 1, lit=1)
    smoke(c, 337, 214, 150)
    c.line("M130 300C230 330 250 350 170 380S120 430 200 452", 0.5, 2)
    for x, y, height in (
        (84, 400, 58),
        (104, 430, 74),
        (272, 400, 52),
        (365, 520, 84),
        (92, 590, 90),
    ):
        pine(c, x, y, height, TEAL(0.3))
    with c.at(214, 456, turn=18):
        (x, y), _ = figure(
            c,
            Person(
                c.accent,
                "shirt",
                hat="wool",
                age="child",
                mood="happy",
                skin=BROWN,
                scarf=GOLD(0.7),
            ),
            0,
            0,
            92,
            poses.STOOP,
        )
        c.line(f"M-30 1H36q8 0 10-7M{x} {y}l-46 34", 0.05, 2.5)
    with c.at(250, 562, turn=14):
        c.line("M-40 8H38q14-2 8-16M-36-4H34M-24-4V8M22-4V8", GOLD(0.35), 4)
        figure(
            c,
            Person(GOLD(0.65), hair="braid", age="child", mood="happy"),
            -22,
            -5,
            88,
            replace(poses.HUDDLE, near_arm=points("-8,-48 -12,-64"), nod=-10),
        )
        figure(
            c,
            Person(NIGHT(0.45), hat="wool", hat_colour=c.accent, age="child", mood="amazed"),
            10,
            -5,
            68,
            replace(poses.HUDDLE, nod=0),
        )
    bird(c, 138, 62, 46, GOLD(0.7))


@scene(
    "whispered-fish",
    TEAL,
    tags="whisper ear face children fish whale bubbles secret rumour exaggeration friendship "
    "surprise story",
)
def whispered_fish(c: Canvas) -> None:
    sky(c, GOLD(0.62), GOLD(0.85), 0.95, bottom=520)
    cloud(c, 50, 340, 190, 1, GOLD(0.8))
    birds(c, 5, (20, 250, 110, 50), 0.3)
    sea(c, 470, 0.7, 0.4)
    whale = (
        "M300 452C370 400 350 300 296 268C220 246 56 290 30 180"
        "C18 76 150 46 244 72C424 124 440 410 302 462z"
    )
    with c.form(16):
        c.fill(whale, (NIGHT(0.5), NIGHT(0.25)))
        with c.clip(whale):
            c.fill("M20 190Q130 222 190 196Q360 200 366 350L300 466L20 290z", 0.85)
            for drop in (14, 28, 42, 56):
                pleat = f"M30 {194 + drop}Q130 {222 + drop} 190 {196 + drop}T356 {300 + drop}"
                c.line(pleat, 0.5, 1.5)
    c.solid("M222 196Q226 268 180 296Q274 284 280 206z", NIGHT(0.36), 6)
    c.line(
        "M34 193Q130 222 186 194q8-4 8-12M166 152q12 12 24 0M168 157l-4 5M178 159v6M188 157l4 5",
        0,
        3,
    )
    c.glow(206, 176, 26, ROSE(0.55), 0.7)
    boat(c, 262, 80, 60, RED(0.52), 1, 20)
    speckle(c, 50, (200, 104, 130, 70), 0.8, 2.5, 0.5)
    for spout in (
        "126,66 118,26 92,20 80,40",
        "128,66 130,30 132,8",
        "130,66 142,28 168,20 182,38",
    ):
        c.fill(ribbon(spout, 2, 10, 1), 0.55)
    jumper = "M140 612Q146 528 236 522Q330 528 338 612z"
    with c.form(10), c.clip(jumper):
        c.fill(jumper, RED(0.52))
        c.line("M140 556q100 20 200 0M140 586q100 20 200 0", 1, 10)
    c.fill(rect(218, 490, 38, 48, 18), c.shade(BROWN, 0.2))
    with c.at(238, 446, 1.3, 7), c.form(8, 0.35):
        for angle in range(190, 360, 20):
            c.dot(*polar(0, -14, 42, angle), 17, "#2e1a18")
        face(c, BROWN, (3, -2), "open")
        c.line("M-28-40Q0-54 32-38", "#2e1a18", 22, dash="0.1 15")
    c.solid("M-20 612Q-24 510 30 500Q96 500 110 612z", VIOLET(0.45), 10)
    with c.using(ROSE), c.form(7, 0.3), c.at(56, 428, 1.05, 6):
        profile(c, PALE, GOLD(0.42))
        limb(c, "-34,24 -38,70 -24,110 -30,150", GOLD(0.42), 24, 22, 6)
        c.line("M-38 124l20 4", RED(0.55), 6)
    with c.form(4, 0.25):
        limb(c, "60,560 104,590 108,528", VIOLET(0.55), 36, 30, 24)
        open_hand(c, 108, 520, 50, -78, PALE)
    fish(c, 150, 448, 46, RED(0.55), turn=-8)
    for x, y, dice in c.scatter(12, (112, 320, 60, 100)):
        c.line(oval(x, y, dice.uniform(2, 8)), 0.5, 1.4)


@scene(
    "eye-washer",
    ROSE,
    tags="eye face tear cleaner bucket rope rain sun umbrella comfort clarity work awakening",
)
def eye_washer(c: Canvas) -> None:
    sky(c, 0.58, 0.78, 0.68)
    c.fill("M420 60Q350 250 400 430Q340 500 380 560L420 570z", (c.clear(0.4), 0.4), angle=0)
    c.glow(110, 480, 190, RED(0.58), 0.5)
    c.glow(190, 215, 210, 0.25, 0.55)
    brow = "10,130 110,74 250,66 380,112"
    c.fill(ribbon(brow, 4, 40, 46, 34, 4), 0.08)
    for x, y, heading in along(brow, 50)[8:-6]:
        c.line(polyline([(x, y + 12), polar(x, y, 28, heading - 140)]), 0.15, 2)
    eye = "M20 280C90 140 280 130 372 300C280 380 100 390 20 280z"
    with c.clip(eye):
        c.fill(eye, (SNOW(0.6), 1, 1))
        c.dot(196, 264, 98, TEAL(0.1))
        with c.clip(oval(196, 264, 90)):
            c.fill(rect(100, 170, 200, 190), (DAY(0.45), GOLD(0.9)))
            sun(c, 244, 250, 18)
            hill(c, "100,320 200,302 300,312", MOSS(0.6))
            with c.clip("M90 160H216L176 370H90z"):
                c.fill(rect(90, 160, 130, 210), (STORM(0.2), NIGHT(0.5)))
                rain(c, 90, (100, 170, 130, 180), 1)
        c.dot(196, 264, 33, 0)
        c.dot(184, 250, 8, 1)
    lid = "20,280 90,200 190,168 290,202 372,300"
    c.fill(ribbon(lid, 4, 16, 12, 3), 0)
    for x, y, heading in along(lid, 15)[1:-2]:
        with c.at(x, y, turn=heading):
            c.fill("M-5 0Q-2-26-22-42Q8-30 5 0z", 0)
    c.line("M20 280C100 390 280 380 372 300", 0.35, 5)
    c.line("M70 362Q190 416 320 366", 0.5, 2)
    c.line("M240 84V428M350 104V428", 0.95, 2.5)
    c.fill(rect(236, 440, 130, 12), 0, 0.15)
    c.solid(rect(226, 424, 136, 11, 2), GOLD(0.35), 3)
    (x, y), _ = figure(
        c,
        Person(
            NIGHT(0.42),
            "shirt",
            hat="cap",
            hat_colour=RED(0.55),
            mood="happy",
            skin=DARK,
            trousers=NIGHT(0.35),
            girth=1.3,
        ),
        290,
        425,
        138,
        poses.POINT,
        flip=True,
    )
    c.line(f"M{x + 8} {y + 3}L190 298", GOLD(0.3), 4)
    c.line("M196 268L184 330", GOLD(0.7), 8)
    c.solid("M316 396h30l-4 28h-22z", RED(0.55), 3)
    c.line("M316 396q15-24 30 0", 0.1, 1.5)
    c.line("M76 336Q66 380 80 410", DAY(0.7), 6)
    c.solid("M80 396Q112 450 100 466Q80 486 60 466Q50 450 80 396z", (1, DAY(0.45)), 4)
    c.line("M-10 596Q120 570 260 612", 0.3, 24)
    (x, y), _ = figure(c, Person(GOLD(0.7), "dress", "bun", age="old"), 70, 578, 72, poses.CARRY)
    umbrella(c, x - 4, y, 54, c.accent, -12)
    meadow(c, 6, (110, 578, 80, 10), (1,), 42, TEAL(0.35))
    speckle(c, 40, (150, 470, 170, 80), GOLD(0.35), 2.6, 0.6)


@scene(
    "string-bridge",
    DUSK,
    tags="hands string bridge people lantern boat sunset generations trust connection play "
    "fragile meeting",
)
def string_bridge(c: Canvas) -> None:
    sky(c, TEAL(0.12), TEAL(0.5), 0.95, 0.7, bottom=470)
    stars(c, 40, (0, 0, 400, 120))
    cloud(c, 290, 90, 170, 0.95, TEAL(0.6))
    sun(c, 200, 440, 40)
    sea(c, 460, 0.65, 0.2)
    glitter(c, 200, 462, 130)
    boat(c, 190, 540, 64, 0.1, 1)

    def arm(skin: str, sleeve: Colour) -> None:
        with c.form(10, 0.45):
            limb(c, "0,0 2,60 -6,110", skin, 50, 54)
            open_hand(c, 0, 0, 170, -90, skin, flip=True)
        c.line("M-30-66q26 4 50-14M22-64Q-2-44 6-14M-16 10q16 5 32 0", c.shade(skin), 1.3, 0.7)
        cuff = "M-36 60H36Q56 160 40 320H-80Q-64 160-36 60z"
        c.solid(cuff, sleeve, 12)
        with c.clip(cuff):
            for y in range(96, 320, 30):
                c.line(f"M-80 {y}" + "l8 8l8-8" * 9, c.tint(sleeve), 2.5, 0.7)
        c.line("M-32 62H34", 1, 14, dash="0.1 11")

    with c.at(66, 336, 1.12, -4):
        arm("#e2b79a", 0.25)
        c.line("M-24-100l19-3", GOLD(0.7), 6)
        c.line("M-24-40q10 5 20 2M-22-30q10 5 20 2M-18 22q18 6 36 0M-18 32q18 6 36 0", 0.4, 1, 0.6)
    with c.at(348, 346, 0.95, 4, flip=True):
        arm(BROWN, GOLD(0.7))
    red = "#d42a2a"
    cable = rope(c, (102, 186), (316, 218), 44, red, 3.5)
    deck = rope(c, (128, 290), (296, 306), 22, red, 7)
    for i in range(0, 20, 2):
        c.line(polyline([cable[i], deck[i + 1], cable[i + 2]]), red, 1.3)
    c.line("M83 181l19 5M82 188l19 5M316 218l16-4M317 224l16-4", red, 3.5)
    c.line("M116 284l16 13M306 300l-12 12", red, 6)
    c.line("M296 310C296 370 262 350 268 392", red, 2)
    lantern(c, 268, 392, 26)
    grandmother = Person(0.12, "dress", "bun", age="old", mood="happy")
    figure(c, grandmother, *deck[6], 104, poses.CARRY)
    child = Person(c.accent, age="child", skin=BROWN, mood="happy")
    figure(c, child, *deck[14], 80, poses.RUN, flip=True)
    bird(c, 68, 148, 34, 0.8)
    bird(c, *cable[17], 28, 1, flip=True)
