"""Hands, faces and small things, seen from very near."""

from dataclasses import replace

from web.painter import poses
from web.painter.brush import speckle, strokes
from web.painter.buildings import LAMPLIGHT, house, smoke, tower
from web.painter.canvas import Canvas, Colour
from web.painter.deck import scene
from web.painter.figures import BROWN, DARK, PALE, TAN, Person, figure, head
from web.painter.geometry import (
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
from web.painter.interiors import wallpaper
from web.painter.land import glitter, hill, sea, waves
from web.painter.palettes import DAWN, DAY, DUSK, GOLD, MOSS, NIGHT, RED, ROSE, SNOW, STORM, TEAL
from web.painter.plants import leaf, meadow, pine, tree
from web.painter.props import bird, birds, boat, butterfly, fish, lantern, rope, umbrella
from web.painter.skies import cloud, rain, rays, sky, sparkle, stars, sun


@scene(
    "keyhole-river",
    TEAL,
    en="A river of summer pours from the keyhole of a locked door, and a girl rides out on the "
    "key.",
    de="Aus dem Schlüsselloch einer verschlossenen Tür strömt ein Sommerbach, und ein Mädchen "
    "reitet auf dem Schlüssel hinaus.",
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
    en="The lines of an open hand are rivers, with a village beside them and a lighthouse on one "
    "fingertip.",
    de="Die Linien einer offenen Hand sind Flüsse, an denen ein Dorf liegt, und auf einer "
    "Fingerkuppe steht ein Leuchtturm.",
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
    en="While grandfather dozes, children sledge and ski down his snow-white beard.",
    de="Während Großvater döst, fahren Kinder auf seinem schneeweißen Bart Schlitten und Ski.",
    tags="grandfather beard snow ski sledge pipe hut face age winter patience sleep play",
)
def beard_slope(c: Canvas) -> None:
    x: float
    y: float
    wallpaper(c, RED(0.36))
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
    en="A whispered secret enters one ear as a tiny fish and leaves the other as a whale.",
    de="Ein geflüstertes Geheimnis schwimmt als Fischlein ins eine Ohr und kommt als Wal aus dem "
    "anderen heraus.",
    tags="whisper ear face children fish whale bubbles secret rumour exaggeration friendship "
    "surprise story",
)
def whispered_fish(c: Canvas) -> None:
    x: float
    y: float
    wallpaper(c, GOLD(0.8))
    c.glow(200, 340, 260, 1, 0.7)
    with c.form(14):
        whale = (
            "M298 426C366 370 350 280 300 256C220 240 60 280 40 170"
            "C30 70 150 46 240 70C420 120 440 390 300 436z"
        )
        c.fill(whale, (NIGHT(0.48), NIGHT(0.28)))
        with c.clip(whale):
            c.fill("M30 186Q130 214 190 188Q350 190 362 330L300 440L20 280z", 0.8)
            for drop in (14, 30, 46):
                c.line(
                    f"M40 {190 + drop}Q130 {214 + drop} 190 {188 + drop}T350 {290 + drop}", 0.5, 1.5
                )
        c.fill("M222 190Q226 262 186 284Q270 276 278 200z", NIGHT(0.3))
    c.line("M42 186Q130 214 186 186q8-4 8-12", 0, 3)
    c.dot(176, 150, 10, 1)
    c.dot(173, 152, 5.5, 0)
    boat(c, 250, 74, 54, RED(0.52), 1, 16)
    speckle(c, 40, (180, 100, 130, 70), 0.8, 2.5, 0.5)
    c.line("M128 64Q126 18 96 30M130 64Q136 12 166 26M129 64V18", 0.55, 4, dash="14 8 1 8")
    c.solid("M150 612Q150 520 236 516Q326 520 330 612z", RED(0.52), 10)
    c.line("M162 562H318M154 588H326", 1, 9)
    c.fill(rect(220, 480, 34, 50, 14), c.shade(BROWN, 0.2))
    with c.form(8):
        for angle in range(185, 360, 21):
            c.dot(*polar(236, 408, 56, angle), 22, "#2e1a18")
        c.fill(oval(176, 430, 12, 17) + oval(296, 430, 12, 17) + oval(236, 430, 57, 64), BROWN)
        for x in range(200, 280, 18):
            c.dot(x, 370, 15, "#2e1a18")
    for x in (214, 258):
        c.dot(x, 422, 12, "#ffffff")
        c.dot(x + 1, 417, 6, 0)
        c.line(f"M{x - 10} 402q10-9 20 0", 0, 2.5)
        c.glow(x + (x - 236) * 0.6, 452, 20, RED(0.55), 0.6)
    c.line("M230 446q6 5 12 0", 0.1, 2)
    c.fill(oval(236, 469, 9, 12), RED(0.2))
    c.solid("M-20 612Q-20 500 44 496Q110 510 112 612z", 0.45, 10)
    with c.using(ROSE), c.form(7, 0.3), c.at(48, 436, 5.6, -6):
        head(c, Person(0, hair="braid", mood="happy", skin=PALE, hair_colour=GOLD(0.42)))
    with c.form(4, 0.2):
        c.line("M60 590L112 530", 0.55, 28)
        c.line("M114 522L122 494M116 494l2-24M124 494l5-26M130 498l8-20M114 504l-12-14", PALE, 10)
    for x, y, size in ((118, 452, 20), (148, 436, 30)):
        fish(c, x, y, size, RED(0.58), turn=-20)
    for x, y, dice in c.scatter(12, (90, 300, 70, 110)):
        c.line(oval(x, y, dice.uniform(2, 7)), 0.5, 1.3)


@scene(
    "eye-washer",
    ROSE,
    en="A window cleaner wipes the rain from a huge eye, and the sun comes out in it.",
    de="Ein Fensterputzer wischt den Regen aus einem riesigen Auge, und darin geht die Sonne auf.",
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
    en="The string game between an old hand and a young one has become a bridge that people cross.",
    de="Aus dem Fadenspiel zwischen einer alten und einer jungen Hand ist eine Brücke geworden, "
    "über die Menschen gehen.",
    tags="hands string bridge people lantern boat sunset generations trust connection play "
    "fragile meeting",
)
def string_bridge(c: Canvas) -> None:
    sky(c, TEAL(0.15), TEAL(0.55), 0.95, 0.7, bottom=480)
    stars(c, 30, (0, 0, 400, 120))
    sun(c, 205, 440, 36)
    sea(c, 470, 0.65, 0.2)
    glitter(c, 205, 472, 120)

    def hand(skin: str, sleeve: Colour) -> None:
        with c.form(9):
            c.line("M-8 300L0 60", skin, 54)
            c.fill(oval(0, 20, 44, 58), skin)
            for finger in (
                "M22 0L36-56L42-104",
                "M0-10L6-72L8-122",
                "M-18-4L-20-60L-20-106",
                "M-32 10L-42-34L-46-70",
                "M20 50L58 26L76 0",
            ):
                c.line(finger, skin, 20)
        c.line("M30-56h12M0-70h12M-26-58h12M-24 4q24 10 50-4M16 16Q0 44 12 70", c.shade(skin), 1.4)
        c.solid("M-36 104H36L52 420H-70z", sleeve, 10)
        c.line("M-32 108H32", 1, 13, dash="0.1 11")
        c.line(
            "".join(f"M{-36 - i} {140 + i * 28}h{72 + i * 2}" for i in range(9)),
            c.tint(sleeve),
            4,
            0.7,
            "1 9",
        )

    with c.at(30, 270, 1.5):
        hand("#e2b79a", 0.25)
        c.line("M-28-40h17", GOLD(0.7), 6)
        c.line("M-26 30q12 6 24 2M-26 40q12 6 22 2M-20 78q20 6 40 0M-20 86q20 6 40 0", 0.4, 1, 0.6)
    with c.at(378, 300, 1.15, flip=True):
        hand(BROWN, GOLD(0.7))
    red = "#d42a2a"
    cable = rope(c, (92, 136), (331, 198), 56, 1, 3.5)
    deck = rope(c, (122, 294), (306, 318), 12, red, 8)
    for i in range(0, 21, 2):
        c.line(polyline([cable[i], deck[i]]), 1, 1.3)
    c.line("M78 134h28M78 141h28M320 197h22M92 136L42 122M331 198l38-8", 1, 3.5)
    c.line("M110 280l18 26M310 310l-10 16", red, 6)
    c.line("M306 320C300 400 262 370 272 416", red, 2)
    lantern(c, 272, 416, 24)
    figure(c, Person(0.12, "dress", "bun", age="old", mood="happy"), *deck[5], 108, poses.CARRY)
    figure(
        c, Person(red, age="child", skin=BROWN, mood="happy"), *deck[14], 80, poses.RUN, flip=True
    )
    for i in (3, 17):
        bird(c, *cable[i], 30, 0.8, flip=i > 10)
    cloud(c, 270, 100, 170, 0.95, TEAL(0.6))
    boat(c, 180, 540, 70, 0.1, 1)
