"""Circus, theatre, sport and parades."""

from math import radians, sin

from web.painter import poses
from web.painter.buildings import LAMPLIGHT, house
from web.painter.canvas import Canvas
from web.painter.deck import scene
from web.painter.figures import BROWN, DARK, PALE, SKINS, TAN, Person, crowd, figure
from web.painter.geometry import (
    Point,
    arch,
    between,
    curve,
    oval,
    points,
    polar,
    polygon,
    polyline,
    rect,
    ribbon,
    star,
)
from web.painter.interiors import Furniture, curtain, floor
from web.painter.land import hill
from web.painter.motifs import cutout
from web.painter.palettes import (
    DAY,
    DUSK,
    GOLD,
    INK,
    LEMON,
    MINT,
    MOSS,
    NIGHT,
    RED,
    ROSE,
    TEAL,
    VIOLET,
    WINE,
)
from web.painter.plants import flower, leaf
from web.painter.props import bird, cat, fish, umbrella
from web.painter.skies import cloud, sky, sparkle, stars


def spotlight(c: Canvas, source: Point, x: float, y: float, radius: float) -> None:
    beam = polygon([source, (x - radius, y), (x + radius, y)])
    c.fill(beam, (c.clear(1, 0.45), c.clear(1, 0.15)))
    c.fill(oval(x, y, radius, radius * 0.22), 1, 0.7)


@scene(
    "pulling-strings",
    TEAL,
    en="A little marionette hauls on its strings and drags the puppeteer's giant hand down onto "
    "the stage.",
    de="Eine kleine Marionette zieht an ihren Fäden und zerrt die riesige Hand des Puppenspielers "
    "auf die Bühne.",
    tags="marionette hand strings stage curtain scissors theatre control rebellion power reversal "
    "struggle courage",
)
def pulling_strings(c: Canvas) -> None:
    sky(c, 0.05, 0.25, 0.4)
    for x, y in points("70,150 130,90 110,230 340,400"):
        c.line(f"M{x} 0V{y}", 0.5, 0.8)
        c.fill(star(x, y, 13), GOLD(0.7))
    floor(c, 470, GOLD(0.35))
    spotlight(c, (20, -40), 130, 540, 110)
    with c.using(WINE):
        curtain(c, -10, -10, 75, 520, 0.45)
        curtain(c, 410, -10, 60, 520, 0.45, True)
    fingers = (
        "-44,30 -88,62 -104,112",
        "-34,70 -48,140 -42,196",
        "-6,78 -8,156 2,214",
        "22,74 30,146 40,196",
        "42,56 62,112 72,152",
    )
    with c.at(262, 135, 1, 28):
        with c.using(ROSE), c.form(9):
            c.fill(rect(-40, -70, 84, 100) + oval(2, 36, 56, 66), PALE)
            for finger in fingers:
                c.line(curve(finger), PALE, 25)
        for finger in fingers:
            _, (kx, ky), (x, y) = points(finger)
            c.line(f"M{kx - 6} {ky}h12m-11 5h10", TAN, 1.3)
            c.fill(oval(x, y, 7, 9), ROSE(0.7))
            c.line(f"M{x - 13} {y - 16}h25", RED(0.55), 4)
        c.line("M14 112h25", GOLD(0.65), 8)
        c.solid(oval(27, 112, 9), VIOLET(0.5), 2)
        c.solid(rect(-52, -75, 108, 40, 5), "#ffffff", 5)
        c.solid(rect(-62, -260, 128, 196, 6), VIOLET(0.3), 10)
        c.dot(30, -50, 6, GOLD(0.6))
    for x, y in points("125,171 140,275 171,311 213,313 262,289"):
        c.line(f"M{x} {y}L146 436", "#ff7a5c", 2)
    c.shadow(125, 548, 60)
    figure(
        c,
        Person(
            GOLD(0.7),
            "shirt",
            hat="pointed",
            age="child",
            mood="angry",
            hat_colour=RED(0.55),
            trousers=RED(0.55),
            scarf=1,
        ),
        122,
        548,
        160,
        poses.PULL,
    )
    for x, y in points("144,513 125,516 122,449"):
        c.dot(x, y, 4.5, TAN)
        c.dot(x, y, 1.5, 0)
    c.line("M104 410l22-6", TAN, 4)
    c.line("M146 440q-6 60-70 90t-20 14", "#ff7a5c", 2)
    c.shadow(305, 512, 36)
    figure(
        c,
        Person(ROSE(0.6), "dress", "bun", mood="happy", skin=DARK, trousers=0.9),
        300,
        520,
        100,
        poses.RUN,
        flip=True,
    )
    c.line("M270 448l-26-30M262 448l4-38" + oval(273, 454, 5) + oval(260, 455, 5), 1, 3)
    c.fill(rect(-10, 572, 420, 40), 0.02)
    for x in range(30, 400, 68):
        c.glow(x, 568, 40, LAMPLIGHT)
        c.fill(arch(x - 12, 562, 24, 14), GOLD(0.2))


@scene(
    "hat-trick",
    VIOLET,
    en="A huge rabbit in a tailcoat pulls a startled magician out of a top hat.",
    de="Ein riesiges Kaninchen im Frack zieht einen verdutzten Zauberer aus dem Zylinder.",
    tags="rabbit magician hat stage cards carrot audience magic reversal revenge surprise show "
    "pride",
)
def hat_trick(c: Canvas) -> None:
    sky(c, RED(0.1), RED(0.35), RED(0.2))
    for x in range(-10, 410, 35):
        c.fill(rect(x, -10, 35, 500), (RED(0.12), RED(0.42), RED(0.18)), 0.8, 0)
    floor(c, 480, 0.3)
    spotlight(c, (330, -80), 200, 525, 190)
    c.shadow(120, 535, 100)
    fur = "#fff8ee"
    c.fill(oval(130, 330, 40, 50), fur)
    c.solid(
        oval(84, 526, 42, 14) + oval(160, 526, 42, 14) + oval(28, 455, 22) + oval(116, 430, 74, 96),
        fur,
        9,
    )
    with c.form(7):
        c.fill("M84 290Q30 340 40 430L14 505Q110 470 112 380L128 296z", NIGHT(0.28))
        c.fill("M140 292Q205 330 194 440L160 380z", NIGHT(0.28))
        c.line("M160 315Q226 290 262 205", NIGHT(0.28), 32)
    with c.form(8):
        c.fill(
            ribbon("100,210 72,130 74,45", 20, 46, 6) + ribbon("134,205 146,110 196,84", 20, 44, 6),
            fur,
        )
        c.fill(oval(122, 242, 60, 54), fur)
    c.fill(
        ribbon("96,190 75,130 75,72", 4, 20, 2) + ribbon("135,186 149,116 180,93", 4, 18, 2),
        ROSE(0.58),
    )
    for x in (112, 152):
        c.dot(x, 232, 7, 0)
        c.line(f"M{x - 10} 226h19", 0.3, 3)
    c.fill("M128 249h18l-9 10z", ROSE(0.45))
    c.line(
        "M112 262q12 14 25-2q10 12 22-2M100 252l-52-8M100 259l-50 8M166 250l38-10M166 256l38 4",
        0.3,
        1.5,
    )
    c.line(rect(130, 267, 13, 13, 2), 0.4, 1.2)
    c.fill("M132 304l-26-13v28zM132 304l26-13v28z" + oval(132, 304, 6), c.accent)
    with c.form(4):
        c.line("M78 330l-18 48l48 10", NIGHT(0.35), 24)
        c.fill(ribbon("108,396 176,350", 17, 2), "#f57a20")
        c.dot(116, 388, 13, fur)
    for angle in (110, 145, 175):
        leaf(c, 106, 398, 28, angle, MOSS(0.55))
    Furniture(c, GOLD(0.45)).table(298, 545, 130, 62, 0.08)
    c.fill(oval(296, 402, 64, 15), INK(0.3))
    c.fill(oval(296, 401, 44, 9), c.accent)
    c.glow(296, 385, 100, c.accent, 0.7)
    with c.at(276, 200, 1, 174):
        figure(
            c,
            Person(
                TEAL(0.5),
                "shirt",
                "bald",
                mood="amazed",
                beard=True,
                trousers=TEAL(0.35),
                girth=1.3,
            ),
            0,
            0,
            172,
            poses.pose("0,-46 0,-79", "-16,-80 -27,-94 16,-78 30,-88", "0,-23 0,0 -16,-30 -30,-14"),
        )
    c.solid(oval(270, 198, 19), fur, 4)
    c.solid("M250 410q46 14 92 0l-6 68q-40 10-80 0z", INK(0.12), 6)
    c.line("M254 426q42 13 84 0", 0.65, 9)
    for x1, y1, dice in c.scatter(6, (330, 150, 55, 190)):
        with c.at(x1, y1, 1, dice.uniform(-60, 60)):
            c.fill(rect(-9, -13, 18, 26, 2), 1)
            c.fill(star(0, 0, 7, 2, 0.7), RED(0.5))
    bird(c, 320, 110, 54, 1, flying=True)
    for x in range(20, 420, 72):
        c.fill(oval(x, 600, 27, 24) + oval(x - 11, 562, 7, 27) + oval(x + 11, 562, 7, 27), 0.03)


@scene(
    "big-top-skirt",
    NIGHT,
    en="A towering juggler's striped skirt is a circus tent, and the audience files in under its "
    "hem.",
    de="Der gestreifte Rock einer riesigen Jongleurin ist ein Zirkuszelt, und das Publikum strömt "
    "unter den Saum.",
    tags="circus tent skirt juggler woman lights crowd tightrope shelter mother balance festival "
    "invitation",
)
def big_top_skirt(c: Canvas) -> None:
    sky(c, TEAL(0.05), TEAL(0.3), TEAL(0.6), bottom=520)
    stars(c, 60)
    c.line(oval(50, 400, 62) + "M50 400l-26 110M50 400l26 110", TEAL(0.25), 3)
    for angle in range(0, 360, 36):
        x, y = polar(50, 400, 62, angle)
        c.line(f"M50 400L{x} {y}", TEAL(0.25), 1)
        c.dot(x, y, 5, LAMPLIGHT)
    hill(c, "-10,500 200,490 410,500", 0.22, 0.05)
    c.glow(235, 150, 150, LAMPLIGHT, 0.4)
    figure(
        c,
        Person(GOLD(0.68), "shirt", "curls", mood="happy", skin=BROWN, girth=0.85),
        235,
        465,
        370,
        poses.pose("0,-46 0,-79", "-16,-66 -30,-78 16,-66 30,-79", poses.STANDING, -14),
        flip=True,
    )
    with c.form(14):
        for i in range(10):
            top, left = 207 + i * 5.6, 55 + i * 36
            hem, following = (522 + 22 * sin(radians(k * 18)) for k in (i, i + 1))
            down = f"M{top} 272Q{top} 350 {left} 410V{hem}"
            up = f"L{left + 36.5} {following}V410Q{top + 6} 350 {top + 6} 272z"
            c.fill(down + up, 1 if i % 2 else "#dc3c32")
    for x in range(55, 410, 24):
        c.fill(f"M{x} 408h24a12 15 0 0 1-24 0z", 0.35)
        c.glow(x, 410, 14, LAMPLIGHT)
        c.dot(x, 410, 3, 1)
    c.line("M208 272h54", 0.25, 12)
    c.line("M222 200v60M246 200v60", 1, 4, 1, "0.1 12")
    c.fill("M205 436Q196 505 158 542H258Q216 505 205 436z", (GOLD(0.55), LAMPLIGHT))
    c.glow(207, 530, 100, LAMPLIGHT, 0.7)
    cutout(c, "elephant", 207, 524, 44, GOLD(0.25))
    for x, y, radius, hue in (
        (122, 150, 17, ROSE(0.55)),
        (145, 78, 20, DAY(0.55)),
        (305, 62, 19, "#dc3c32"),
        (348, 145, 16, MOSS(0.7)),
    ):
        c.solid(oval(x, y, radius), hue, 4)
        c.fill(star(x, y, radius * 0.65), 1)
    house(c, 225, 56, 34, 1, 1)
    c.line("M-10 262Q100 285 208 272", 0.9, 1.3)
    hand, _ = figure(
        c, Person(ROSE(0.65), "dress", "bun", skin=PALE, trousers=1), 70, 274, 58, poses.DANCE
    )
    umbrella(c, *hand, 30, 1, -20)
    crowd(c, 12, (30, 556, 330, 40), 58, (poses.WALK, poses.POINT), 205)


@scene(
    "teacup-dive",
    DAY,
    en="A stout swimmer dives from a board above the clouds towards a teacup far below.",
    de="Ein stämmiger Schwimmer springt von einem Brett über den Wolken in eine Teetasse tief "
    "unten.",
    tags="diver teacup ladder clouds shark crowd sport leap risk confidence precision height "
    "ambition",
)
def teacup_dive(c: Canvas) -> None:
    sky(c, 0.08, 0.28, 0.5, ROSE(0.7), bottom=520)
    hill(c, "-10,520 200,495 410,520", MOSS(0.62), MOSS(0.35))
    cloud(c, 360, 400, 160)
    c.line("M10 100L112 540M66 100L126 540", 1, 4)
    for i in range(22):
        share = 1 - (1 - i / 22) ** 1.5
        c.line(
            polyline(
                [between((10, 100), (112, 540), share), between((66, 100), (126, 540), share)]
            ),
            1,
            3 - share * 2,
        )
    cloud(c, 60, 345, 200)
    c.solid("M-10 92Q100 90 185 76l2 10Q100 104-10 106z", GOLD(0.68), 3)
    figure(
        c,
        Person(GOLD(0.75), "shirt", "braid", age="child", mood="sad", skin=DARK, trousers=DARK),
        42,
        92,
        95,
        poses.HUDDLE,
    )
    c.line("M190 70Q240 30 256 70", 1, 2, 0.8, "2 8")
    swan = poses.pose("0,-46 0,-79", "-20,-84 -38,-94 20,-84 38,-94", "-3,-23 -2,0 6,-24 18,-6")
    with c.at(262, 62, 1, 176):
        diver = Person(TAN, "shirt", "bald", mood="happy", trousers=TAN, hair_colour=0.05)
        figure(c, diver, 0, 0, 250, swan)
        suit = oval(2, -142, 52, 60)
        with c.form(12), c.clip(suit):
            c.fill(suit, 1)
            c.line("".join(f"M-60 {y}q60 20 120 0" for y in range(-210, -80, 24)), c.accent, 12)
        c.fill("M-19-226q2-24 24-21q14 2 17 16z", GOLD(0.7))
        c.fill("M24-213q-10-4-18-2q-6-6-8-2q6 14 26 4", 0.03)
    c.line("M190 130v60M338 150v70M215 80v30", 1, 2, 0.6)
    bird(c, 200, 380, 44, GOLD(0.7), flying=True, flip=True)
    crowd(c, 16, (20, 522, 150, 24), 42, (poses.GAZE, poses.CHEER), 270)
    c.shadow(272, 574, 70)
    c.solid(oval(272, 568, 58, 11), "#ffffff", 3)
    c.line("M306 530c28-6 22 26-8 24", "#ffffff", 6)
    c.solid("M232 522q2 46 40 46t40-46z", "#ffffff", 6)
    c.fill(oval(272, 522, 40, 9), 0.8)
    c.fill(oval(272, 523, 35, 6), GOLD(0.4))
    c.line("M240 542q32 12 64 0", 0.3, 4, 1, "1 7")
    c.fill("M256 526q4-28 28-36q-6 20 4 36z", 0.08)
    (x, y), _ = figure(
        c,
        Person(VIOLET(0.5), "dress", "bun", "brim", "old", skin=PALE, hat_colour=c.accent),
        185,
        586,
        80,
        poses.CARRY,
    )
    umbrella(c, x, y, 64, GOLD(0.72), -14)


@scene(
    "all-eyes",
    WINE,
    en="A small triangle player stands on stage before a theatre full of giant eyes; one has "
    "fallen asleep.",
    de="Ein kleines Kind mit Triangel steht auf der Bühne vor einem Theater voller riesiger "
    "Augen; eines ist eingeschlafen.",
    tags="eyes theatre stage child triangle spotlight rose audience attention nervous fame "
    "judgement debut",
)
def all_eyes(c: Canvas) -> None:
    c.light = 90
    sky(c, 0.02, 0.2, 0.3)
    for row, (y, radius) in enumerate(((55, 18), (135, 25), (240, 34), (370, 46))):
        step = int(radius * 2.35)
        for i, x in enumerate(range(row % 2 * step // 2 + 5, 430, step)):
            dice, level = c.random(row, i), y - (x - 200) ** 2 / 1300
            gaze = max(-1, min(1, (150 - x) / 220)) * radius * 0.4
            c.fill(
                arch(x - radius * 1.1, level - radius * 1.3, radius * 2.2, radius * 2.6),
                RED(0.2 + row * 0.05),
            )
            c.solid(oval(x, level, radius), c.mix(0.6, "#fffaf0", 0.45 + row * 0.18), radius / 5)
            with c.at(x, level, radius / 30):
                if (row, i) == (3, 2):
                    c.dot(0, 0, 30, (0.55, 0.75))
                    c.line("M-24 4q24 20 48 0M-16 10l-4 7M-5 14l-1 8M6 14l1 8M17 10l4 7", 0, 2)
                    c.fill("M-28-14Q-10-56 30-40L40-14L24-26L28-14z" + oval(40, -11, 5), DAY(0.45))
                    continue
                shift = gaze * 30 / radius
                c.dot(shift, 8, 15, dice.choice((c.accent, GOLD(0.5), DAY(0.35), MOSS(0.5))))
                c.dot(shift, 9, 8, 0)
                c.dot(shift - 4, 4, 3, 1)
                if dice.random() < 0.45:
                    c.fill("M-30-3a30 28 0 0 1 60 0z", (0.4, 0.65))
                    c.line("M-30-3h60", 0, 2)
                if dice.random() < 0.25:
                    c.fill("M-24-24h48v-4h-9v-22h-30v22h-9z", 0)
                if (row, i) == (2, 1):
                    c.fill("M-18 18q-9 16 0 17q9-1 0-17", DAY(0.6))
        rail = (
            f"M-10 {y + radius * 1.2 - 34}Q200 {y + radius * 1.2 + 34} 410 {y + radius * 1.2 - 34}"
        )
        c.line(rail, 0.22, radius * 0.65)
        c.line(rail, GOLD(0.6), 3, 1, "1 7")
    with c.clip("M-10 480Q200 430 410 480V610H-10z"):
        floor(c, 440, GOLD(0.25))
    c.line("M-10 480Q200 430 410 480", GOLD(0.6), 4)
    c.glow(155, 520, 150, LAMPLIGHT, 0.7)
    c.fill(oval(155, 566, 95, 24), 1, 0.85)
    c.shadow(150, 570, 36)
    _, (x1, y1) = figure(
        c,
        Person(TEAL(0.4), "dress", "curls", age="child", mood="amazed", skin=BROWN),
        145,
        570,
        118,
        poses.pose("0,-46 0,-79", "6,-58 22,-56 16,-74 34,-82", poses.STANDING, -15),
    )
    c.line(f"M{x1} {y1}v8l15 26h-30l12-21M171 504l20-10", "#ffffff", 2.5)
    sparkle(c, x1 + 20, y1 + 16, 7)
    with c.at(320, 570, 1, -70):
        flower(c, 0, 0, 50, "#f0503f", MOSS(0.6))
    c.solid(oval(50, 545, 13, 11), "#e0402c", 3)
    c.fill(star(50, 535, 7), MOSS(0.55))


@scene(
    "tuba-gale",
    LEMON,
    en="A small bandsman's enormous tuba blows the roofs, the hats and the mayor into the sky.",
    de="Die riesige Tuba eines kleinen Musikanten bläst Dächer, Hüte und den Bürgermeister in den "
    "Himmel.",
    tags="tuba parade band wind hats roofs confetti mayor loud music chaos celebration "
    "exaggeration",
)
def tuba_gale(c: Canvas) -> None:
    sky(c, VIOLET(0.35), DUSK(0.5), DUSK(0.8), bottom=520)
    for x, lean, wall in ((250, 8, MINT(0.6)), (315, 14, ROSE(0.7)), (378, 20, DAY(0.6))):
        with c.at(x, 530, 1, lean):
            house(c, 0, 0, 72, 4, wall)
    floor(c, 515, DUSK(0.3), DUSK(0.38))
    for end in (
        "230,150 250,-10",
        "260,190 400,40",
        "290,240 420,180",
        "190,150 130,-10",
        "250,170 330,-10",
        "280,270 420,300",
    ):
        c.fill(ribbon(f"165,270 {end}", 2, 16, 3), 1, 0.35)
    c.shadow(110, 586, 80)
    figure(
        c,
        Person(TEAL(0.45), hat="cap", skin=DARK, hat_colour=c.accent, trousers=1, girth=1.6),
        62,
        588,
        128,
        poses.CARRY,
    )
    with c.using(GOLD):
        with c.form(7):
            c.line(oval(138, 480, 42, 58), 0.68, 24)
        with c.form(3):
            c.line("M76 476h26M124 450v56M140 446v62M156 450v56M118 508q22 18 44 0", 0.85, 7)
        c.solid(
            "M92 480Q60 400 70 340Q70 270 40 205L240 325Q150 320 126 370Q110 420 120 470z",
            (0.85, 0.58),
            12,
        )
        c.line("M92 420Q78 350 92 300", 1, 5, 0.7)
        with c.at(142, 262, 1, 31):
            c.solid(oval(0, 0, 122, 48), 0.82, 5)
            c.fill(oval(0, 2, 108, 37), (0.6, 0.05))
    for x1, y1, dice in c.scatter(90, (110, 10, 290, 270)):
        c.line(f"M{x1} {y1}l{dice.uniform(-4, 4)} 3", dice.choice((1, 0.7, c.accent, MINT(0.6))), 3)
    for x, y, turn in ((345, 225, 40), (160, 70, -30)):
        with c.at(x, y, 1, turn):
            c.solid("M-38 16L0-22L38 16z" + rect(12, -22, 9, 24), RED(0.58), 4)
            c.line("M-24 8h48M-14-2h28", RED(0.3), 1.5, 1, "5 3")
            cat(c, -2, -18, 30 if turn < 0 else 18)
    with c.at(225, 195, 1, 42):
        figure(
            c,
            Person(1, hair="bald", mood="amazed", skin=PALE, girth=1.9, scarf=c.accent),
            0,
            0,
            135,
            poses.CHEER,
        )
    for x, y, turn in ((345, 55, 50), (262, 42, -20), (275, 275, 70)):
        with c.at(x, y, 1, turn):
            c.fill("M-17 8h34v-4h-7v-22h-20v22h-7z", 0.02)
            c.line("M-9 0h18", c.accent, 3)
    fish(c, 178, 225, 44, MINT(0.6), turn=-55)
    for x, size in ((240, 84), (300, 76)):
        c.shadow(x, 585, 26)
        with c.at(x, 585, 1, 12):
            figure(
                c,
                Person(
                    TEAL(0.45), hat="cap", hat_colour=c.accent, trousers=1, skin=SKINS[x % 7 % 4]
                ),
                0,
                0,
                size,
                poses.MOURN,
            )
    figure(
        c,
        Person(0.8, "dress", "bun", age="old", mood="happy"),
        362,
        592,
        80,
        poses.DANCE,
        flip=True,
    )
