"""Circus, theatre, sport and parades."""

from math import radians, sin

from web.tools.painter import poses
from web.tools.painter.buildings import LAMPLIGHT, house, masonry, town
from web.tools.painter.canvas import Canvas
from web.tools.painter.figures import BROWN, DARK, PALE, SKINS, TAN, Person, crowd, figure, head
from web.tools.painter.geometry import (
    Point,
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
    star,
)
from web.tools.painter.interiors import Furniture, curtain, floor
from web.tools.painter.land import hill, mountains
from web.tools.painter.motifs import cutout
from web.tools.painter.palettes import (
    DAY,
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
from web.tools.painter.plants import flower, leaf
from web.tools.painter.portraits import face, limb, open_hand
from web.tools.painter.props import bird, cat, umbrella
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, sky, sparkle, stars


def spotlight(c: Canvas, source: Point, x: float, y: float, radius: float) -> None:
    beam = polygon([source, (x - radius, y), (x + radius, y)])
    c.fill(beam, (c.clear(1, 0.45), c.clear(1, 0.15)))
    c.fill(oval(x, y, radius, radius * 0.22), 1, 0.7)


@scene(
    "pulling-strings",
    TEAL,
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
    tags="diver teacup ladder clouds shark crowd sport leap risk confidence precision height "
    "ambition",
)
def teacup_dive(c: Canvas) -> None:
    sky(c, 0.1, 0.32, 0.6, GOLD(0.88), bottom=470)
    mountains(c, "40,425 130,440 370,420", 0.45, 0.75, 500)
    hill(c, "-10,490 200,462 410,490", MOSS(0.72), MOSS(0.3))
    town(c, 8, (10, 486, 110, 18), 15, 0.95)
    for radius, hue in ((132, 1), (108, c.accent), (84, 1), (60, c.accent)):
        c.fill(oval(272, 552, radius, radius * 0.3), hue)
    c.line("M8 90Q30 330 108 530M58 90Q62 330 120 530", GOLD(0.25), 4)
    rails = along("8,90 44,320 108,530", 20), along("58,90 76,320 120,530", 20)
    for (x1, y1, _), (x2, y2, _) in zip(*rails, strict=True):
        c.line(polyline([(x1, y1), (x2, y2)]), GOLD(0.3), 3.4 - y1 / 250)
    cloud(c, 60, 380, 240, 1, ROSE(0.7))
    cloud(c, 385, 250, 190, 1, 0.6)
    c.solid("M-10 84Q70 82 128 62l4 11Q70 98-10 100z", GOLD(0.68), 3)
    next_up = Person(GOLD(0.75), "shirt", "braid", age="child", mood="sad", skin=DARK)
    figure(c, next_up, 30, 84, 92, poses.HUDDLE)
    for trail in ("140,56 200,40 262,110", "108,150 128,220 160,270", "230,50 280,90 306,160"):
        c.fill(ribbon(trail, 0, 4, 0), 1, 0.6)
    with c.at(216, 210, 1, -22):
        with c.form(6, 0.35):
            limb(c, "-20,-50 -22,-104 -8,-148", TAN, 44, 26, 13)
            limb(c, "22,-50 34,-100 74,-122", TAN, 44, 26, 13)
            limb(c, "-8,-148 -10,-164 -4,-180", TAN, 13, 16, 7)
            limb(c, "74,-122 90,-126 104,-140", TAN, 13, 16, 7)
        for flip in (False, True):
            with c.at(0, 0, flip=flip), c.form(5, 0.35):
                limb(c, "40,44 86,62 122,48", TAN, 34, 22, 13)
                open_hand(c, 122, 48, 36, -24, TAN, flip=True)
        suit = blob("0,-76 48,-66 74,-8 56,54 0,76 -56,54 -74,-8 -48,-66")
        with c.form(16, 0.45), c.clip(suit):
            c.fill(suit, 1)
            c.line("".join(f"M-80 {y}q80-34 160 0" for y in range(-60, 90, 26)), c.accent, 13)
        with c.at(0, 84, 0.78, 8), c.form(5, 0.3):
            face(c, TAN)
            c.fill("M-47-16C-46-76 46-76 47-16Q0-42-47-16z", GOLD(0.72))
            c.line("M0 22Q-22 30-32 14M0 22Q22 30 32 14", 0.02, 7)
    bird(c, 350, 350, 42, GOLD(0.7), flying=True, turn=-20)
    c.line("M262 336Q280 400 274 470", 1, 2.5, 0.9, "1 10")
    c.solid(oval(272, 552, 50, 11), "#ffffff", 3)
    c.line("M308 508c30-8 24 28-10 26", NIGHT(0.3), 7)
    c.solid("M230 500q2 50 42 50t42-50z", NIGHT(0.38), 6)
    c.fill(oval(272, 500, 42, 10), 1)
    c.fill(oval(272, 501, 37, 7), GOLD(0.45))
    c.line("M240 522q32 12 64 0", 1, 4, 1, "1 8")
    c.fill("M248 504q4-26 26-34q-6 20 4 34z", 0.08)
    crowd(c, 12, (14, 545, 130, 50), 56, (poses.GAZE, poses.CHEER, poses.POINT), 270)
    aunt = Person(VIOLET(0.5), "dress", "bun", age="old", skin=PALE)
    (x, y), _ = figure(c, aunt, 366, 590, 72, poses.CARRY, flip=True)
    umbrella(c, x, y, 60, GOLD(0.72), 12)


@scene(
    "all-eyes",
    WINE,
    tags="eyes theatre stage child triangle spotlight rose audience attention nervous fame "
    "judgement debut",
)
def all_eyes(c: Canvas) -> None:
    x: float
    y: float
    c.light = 80
    sky(c, 0, NIGHT(0.1), NIGHT(0.25))

    def spectator(x: float, y: float, size: float, coat: str, asleep: bool = False) -> None:
        dice = c.random("spectator", x, y)
        with c.at(x, y, size / 30, dice.uniform(-12, 12)):
            c.fill("M-42 130Q-52 30 0 28Q52 30 42 130z", (coat, c.shade(coat, 0.6), c.clear(0)))
            c.fill("M-12 28h24L0 62z", 1)
            c.fill("M-11 32v12l22-12v12z", RED(0.5))
            c.solid(oval(0, 0, 30), 0.7 if asleep else c.mix(NIGHT(0.6), 1, size / 70), size / 5)
            if asleep:
                c.line("M-24 2q24 20 48 0M-16 8l-4 7M-5 12l-1 8M6 12l1 8M17 8l4 7", 0, 2)
                c.fill("M-28-14Q-10-56 30-40L40-14L24-26L28-14z" + oval(40, -11, 5), DAY(0.45))
                return
            look = (200 - x) / 15
            c.dot(look, 9, 15, dice.choice((c.accent, GOLD(0.5), DAY(0.35), MOSS(0.5))))
            c.dot(look * 1.1, 11, 8, 0)
            c.dot(look - 4, 5, 3, 1)
            c.fill("M-29-8a30 30 0 0 1 58 0Q0-16-29-8", (0.4, 0.65))
            c.fill("M-28-21h56v-5h-12v-26h-32v26h-12z", coat)

    for y, size in ((50, 13), (112, 17)):
        for x in range(8, 410, size * 3):
            spectator(x, y - (x - 200) ** 2 / 1500, size, c.colour(0.3))
        rail = f"M-10 {y + 4}Q200 {y + 64} 410 {y + 4}"
        c.line(rail, 0.3, 18)
        c.line(rail, GOLD(0.65), 4, 1, "1 9")
    spectator(196, 222, 54, VIOLET(0.4))
    c.line(oval(198, 240, 34) + "M230 252q24 50-8 70", GOLD(0.7), 3)
    spectator(68, 290, 68, TEAL(0.35))
    spectator(330, 310, 62, GOLD(0.4), asleep=True)
    with c.clip("M-10 450Q200 380 410 450V610H-10z"):
        floor(c, 400, GOLD(0.35))
    c.line("M-10 450Q200 380 410 450", GOLD(0.65), 6)
    for x, y, _ in along("20,440 200,414 380,440", 7):
        c.glow(x, y, 34, LAMPLIGHT)
        c.fill(arch(x - 8, y - 8, 16, 11), 1)
    for flip in (False, True):
        curtain(c, 410 if flip else -10, -10, 64, 630, RED(0.55), flip)
    c.glow(195, 490, 170, LAMPLIGHT, 0.8)
    c.fill(oval(195, 560, 112, 30), GOLD(0.8), 0.9)
    c.shadow(186, 566, 44)
    knock_kneed = poses.pose(
        "0,-46 -2,-79", "6,-56 20,-54 16,-72 32,-76", "2,-23 -8,0 2,-23 9,0", -20
    )
    player = Person(1, "dress", "curls", age="child", mood="amazed", skin=BROWN)
    _, (x1, y1) = figure(c, player, 180, 566, 168, knock_kneed)
    c.line(f"M{x1} {y1}v10l20 34h-40l16-28M214 475l24-10", 0.02, 3)
    sparkle(c, x1 + 26, y1 + 18, 9)
    with c.at(330, 570, 1, -70):
        flower(c, 0, 0, 56, "#f0503f", MOSS(0.4))
    c.solid(oval(76, 560, 13, 11), "#e0402c", 3)
    c.fill(star(76, 550, 7), MOSS(0.55))


@scene(
    "tuba-gale",
    LEMON,
    tags="tuba parade band wind hats roofs confetti mayor loud music chaos celebration "
    "exaggeration",
)
def tuba_gale(c: Canvas) -> None:
    sky(c, DAY(0.25), DAY(0.5), 0.92, bottom=520)
    for x, lean, wall in ((256, 6, ROSE(0.6)), (316, 13, MINT(0.6)), (376, 20, GOLD(0.7))):
        with c.at(x, 536, 1, lean):
            masonry(c, rect(-30, -130, 60, 140), (-30, -130, 60, 140), wall, 8)
            c.line("M-30-130l30-26l30 26M0-130v-26", GOLD(0.2), 2.5)
            for left, top in points("-20,-114 6,-114 -20,-78 6,-78 -20,-42 6,-42"):
                c.fill(arch(left, top, 14, 22), NIGHT(0.2))
    floor(c, 526, ROSE(0.4), ROSE(0.5))
    for gust in (
        "170,140 130,50 70,44 62,84 96,88",
        "220,130 240,60 220,-10",
        "270,150 350,70 420,50",
        "280,220 360,170 420,190",
        "270,290 350,300 384,340 350,356 340,330",
    ):
        c.fill(ribbon(f"150,260 {gust}", 30, 18, 8, 1), 1, 0.65)
    with c.using(GOLD):
        c.shadow(130, 586, 100)
        with c.form(7):
            c.line(rect(118, 400, 92, 150, 46), 0.6, 22)
        with c.form(3):
            c.line("M146 430v84M164 426v92M182 430v84M140 418h12M158 414h12M176 418h12", 0.85, 8)
        bell = "M106 500Q84 400 78 350Q70 280 22 212L250 336Q160 330 146 390Q138 440 140 500z"
        c.solid(bell + oval(123, 500, 17), (0.8, 0.55), 14)
        c.line("M108 430Q94 360 96 310M98 462q20 8 42-2", 1, 5, 0.7)
        with c.at(138, 268, 1, 29):
            c.solid(oval(0, 0, 136, 52), 0.78, 5)
            c.fill(oval(0, 1, 122, 41), (0.05, 0.55))
    c.fill(ribbon("140,270 180,210 230,150", 10, 70, 100), (c.clear(1), c.clear(1, 0.8)))
    with c.form(5):
        limb(c, "52,540 40,562 26,584", 1, 20, 13)
        limb(c, "68,540 84,556 82,584", 1, 20, 13)
        c.line("M24 587h14M80 587h16", 0, 9)
        c.fill(oval(58, 514, 30, 36), RED(0.52))
        limb(c, "56,496 84,516 110,506", RED(0.6), 17, 12)
        c.dot(118, 503, 8, 1)
    with c.at(54, 462, 2.3, -8):
        head(c, Person(0, hat="top", hat_colour=RED(0.52), skin=BROWN))
        c.solid(oval(3, 5, 6), c.mix(BROWN, RED(0.6), 0.4), 2)
    c.line("M78 472h24", GOLD(0.8), 6)
    for x1, y1, dice in c.scatter(110, (110, 10, 290, 300)):
        hue = dice.choice((1, 0.7, c.accent, RED(0.6)))
        c.line(f"M{x1} {y1}l{dice.uniform(-5, 5)} 3", hue, 3.5)
    for x, y, turn in ((340, 256, 34), (110, 132, -28)):
        with c.at(x, y, 1, turn):
            roof = "M-48 20L-30-20H30L48 20z"
            c.fill(rect(12, -38, 13, 24), GOLD(0.25))
            masonry(c, roof, (-48, -20, 96, 40), RED(0.58), 7)
            cat(c, -10, -19, 36 if turn < 0 else 22)
    with c.at(222, 206, 1, 36):
        tumble = poses.pose(
            "0,-46 0,-79", "-16,-80 -30,-92 16,-78 32,-88", "-8,-26 -24,-12 16,-32 14,-8"
        )
        mayor = Person(
            VIOLET(0.3), hair="bald", mood="amazed", skin=PALE, girth=2.2, scarf=c.accent
        )
        figure(c, mayor, 0, 0, 175, tumble)
        c.line("M-10-134Q4-84 12-134", GOLD(0.75), 3)
        c.dot(2, -104, 7, GOLD(0.75))
    for x, y, turn in ((358, 40, 50), (190, 40, -20), (372, 150, 70)):
        with c.at(x, y, 1.2, turn):
            c.fill("M-17 8h34v-4h-7v-22h-20v22h-7z", 0.02)
            c.line("M-9 0h18", c.accent, 3)
    for x, skin in ((248, SKINS[0]), (300, SKINS[3])):
        with c.at(x, 588, 1, 14):
            bandsman = Person(RED(0.52), hat="top", hat_colour=RED(0.52), trousers=1, skin=skin)
            figure(c, bandsman, 0, 0, 78, poses.MOURN)
    dancer = Person(0.85, "dress", "bun", age="old", mood="happy")
    figure(c, dancer, 366, 592, 80, poses.DANCE, flip=True)
