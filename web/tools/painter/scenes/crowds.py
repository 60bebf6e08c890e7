"""Queues, markets, quarrels and revolts."""

from dataclasses import replace

from web.tools.painter import poses
from web.tools.painter.brush import strokes
from web.tools.painter.buildings import LAMPLIGHT, masonry, skyline, tower, town
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, SKINS, TAN, Person, figure, head, stranger
from web.tools.painter.geometry import arch, oval, points, polar, rect, star
from web.tools.painter.interiors import floor
from web.tools.painter.land import hill
from web.tools.painter.palettes import (
    DAWN,
    DAY,
    GOLD,
    INK,
    LEMON,
    MINT,
    MOSS,
    NIGHT,
    RED,
    ROSE,
    SNOW,
    TEAL,
    VIOLET,
    WINE,
)
from web.tools.painter.plants import meadow
from web.tools.painter.portraits import face, limb, open_hand
from web.tools.painter.props import cat, ladder, umbrella
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, motes, rays, sky, stars, sun


@scene(
    "round-queue",
    DAWN,
    tags="queue planet people door circle child waiting patience endless habit boredom "
    "opportunity follow",
)
def round_queue(c: Canvas) -> None:
    sky(c, 0.05, 0.3, 0.55, 0.8)
    stars(c, 80, (0, 0, 400, 260))
    c.glow(200, 335, 260, 0.9, 0.9)
    cloud(c, 60, 600, 260, 0.95, 0.55)
    cloud(c, 350, 590, 200, 0.95, 0.55)
    coats = (c.accent, NIGHT(0.25), GOLD(0.6), TEAL(0.35), WINE(0.4))
    for i in range(24):
        dice = c.random("queue", i)
        person = replace(
            stranger(c, dice), colour=coats[i % 5], mood=dice.choice(("calm", "sad", "angry"))
        )
        with c.at(200, 335, 1, i * 15):
            stance = dice.choice((poses.STAND, poses.WALK, poses.STOOP, poses.GAZE))
            hand, _ = figure(
                c, person, 0, -106, 72 if person.age == "child" else dice.uniform(92, 104), stance
            )
            if i % 6 == 2:
                umbrella(c, hand[0] + 6, hand[1] - 14, 52, coats[(i + 1) % 5])
            elif i % 3 == 1:
                c.fill(rect(hand[0] - 8, hand[1] + 2, 18, 13, 2), GOLD(0.35))
    globe = oval(200, 335, 109)
    c.solid(globe, (MOSS(0.65), TEAL(0.3)), 20)
    strokes(c, globe, MOSS(0.55), (90, 225, 220, 220), length=8, angle=-80, count=300, opacity=0.5)
    c.line(oval(200, 335, 105), GOLD(0.75), 8, 0.8)
    c.glow(200, 325, 85, LAMPLIGHT)
    c.fill("M176 362h48l26 56h-100z", (LAMPLIGHT, c.clear(LAMPLIGHT)))
    c.fill(arch(176, 282, 48, 80), (1, LAMPLIGHT))
    c.line(arch(176, 282, 48, 80), GOLD(0.25), 4)
    c.solid("M224 362V304q6-22 28-14v84z", c.accent, 3)
    c.dot(245, 335, 2.5, LAMPLIGHT)
    cat(c, 196, 368, 34)
    meadow(c, 12, (118, 330, 40, 55), (1, c.accent), 16)
    (x, y), _ = figure(
        c,
        Person(1, "dress", "braid", age="child", mood="happy", skin=DARK),
        120,
        118,
        60,
        poses.REACH,
    )
    c.line(f"M{x} {y}l8-16", 1, 1)
    c.solid(oval(x + 12, y - 30, 15, 17), c.accent, 4)


def chessman(
    c: Canvas, x: float, y: float, height: float, colour: Colour, flip: bool = False
) -> None:
    """A pawn with a determined face."""
    c.shadow(x, y, height * 0.45)
    with c.form(height / 14), c.at(x, y, height / 100, flip=flip):
        c.fill("M-32 0q0-14 12-18q12-16 10-38h20q-2 22 10 38q12 4 12 18z", colour)
        c.fill(rect(-20, -62, 40, 9, 4) + oval(0, -80, 21), colour)
        c.line("M0-88l7 3M18-88l-5 3M5-80v2M15-80v2M7-70h7", 0.05, 2)
        c.fill("M-17-62h34l-4 8l-26 2l-18 12l2-14z", c.accent)


@scene(
    "pawns-revolt",
    RED,
    tags="chess king pawns ropes crown flag board rebellion power fall unity game justice",
)
def pawns_revolt(c: Canvas) -> None:
    sky(c, 0.25, 0.55, 0.95, bottom=430)
    sun(c, 70, 385, 44)
    rays(c, 70, 385, -60, 60)
    tower(c, 375, 425, 26, 90, 0.45, 0.25)
    floor(c, 420, 0.2, 0.7)
    c.shadow(290, 462, 130)
    with c.at(262, 462, 1, -20), c.at(62, 0), c.using(NIGHT):
        body = "M-76 0q0-34 26-42q32-60 24-170h52q-8 110 24 170q26 8 26 42z"
        c.solid(
            body + rect(-52, -228, 104, 20, 10) + "M-34-226L-54-322Q0-345 54-322L34-226z",
            (0.3, 0.08),
            12,
        )
        strokes(c, body, 0.25, (-76, -230, 152, 230), angle=90, count=70)
        c.line("M-50-42H50M-70-14H70M-44-218h88", GOLD(0.7), 4)
        for x in (-22, 14):
            c.dot(x, -290, 12, 1)
            c.dot(x - 4, -285, 4.5, 0)
        c.line("M-36-306l18-8M10-314l18 8", 0.7, 3)
        c.fill(oval(-4, -248, 7, 10), 0.7)
        c.fill("M-4-272q-20 16-44-2q14 24 44 10q30 14 44-10q-24 18-44 2", 1)
        c.line("M-28-200l54 8M-27-188l53-2M-28-150l56 6", GOLD(0.85), 3.5)
    with c.at(150, 92, 1, -42):
        c.solid("M-44 22L-56-30L-26-6L0-44L26-6L56-30L44 22z", (c.accent, GOLD(0.55)), 6)
        for x in (-26, 0, 26):
            c.dot(x, 10, 5, TEAL(0.5))
    c.line("M226 266L32 440M230 276L92 497M243 310L190 512", 1, 2.2)
    with c.using(replace(RED, accent="#2fb0a0")):
        c.line("M128 440v-110", 0, 3)
        c.solid("M128 330q-22-14-42 0t-36-4l10 22l-8 20q18 12 36 0t40 2z", c.accent, 4)
        for x, y, height, hue in (
            (120, 455, 58, INK(0.3)),
            (172, 470, 62, 1),
            (28, 485, 78, 1),
            (85, 555, 100, INK(0.3)),
            (185, 575, 108, 1),
            (15, 620, 125, 1),
        ):
            chessman(c, x, y, height, hue)
        with c.at(372, 566, 1, -84):
            chessman(c, 0, 0, 76, 1)
    c.solid("M372 578q-26 4-46-2v-22q26-8 50-10z", DAY(0.5), 3)


@scene(
    "wound-up",
    SNOW,
    tags="key clockwork commuters wings butterfly woman briefcase routine change freedom tired "
    "conformity awakening",
)
def wound_up(c: Canvas) -> None:
    c.light = -55
    sky(c, 0.2, 0.45, 0.7, bottom=400)
    skyline(c, 400, 210, 0.42, 0.05)
    c.glow(260, 150, 230, LAMPLIGHT, 0.85)
    c.fill(rect(-10, 385, 420, 225), (0.6, 0.3))
    for row, (y, size) in enumerate(((410, 70), (478, 112), (610, 185))):
        for i, x in enumerate(range(20 + row * 22, 440, int(size * 0.68))):
            spent = (row, i) == (1, 3)
            suit = 0.35 - row * 0.13
            c.shadow(x, y, size * 0.3)
            hand, _ = figure(
                c,
                Person(
                    suit,
                    hat="brim",
                    mood="sad",
                    skin=c.mix(SKINS[i % 4], 0.6, 0.5),
                    hat_colour=suit,
                    trousers=suit,
                ),
                x,
                y,
                size,
                poses.HUDDLE if spent else poses.WALK,
                flip=True,
            )
            with c.at(x + size * 0.06, y - size * (0.22 if spent else 0.66), size / 100):
                c.line("M0 0h13" + oval(18, -7, 6, 7) + oval(18, 7, 6, 7), GOLD(0.68), 3.5)
            c.fill(rect(hand[0] - size * 0.1, hand[1] + 2, size * 0.2, size * 0.14, 2), 0.05)
    with c.at(255, 300, 1, 14):
        with c.at(-8, -122):
            for turn, hue in ((38, RED(0.55)), (0, "#f58a2c")):
                with c.at(0, 0, 1, turn):
                    wings = "M0 0C-20-90-110-130-140-90C-150-40-90-10-60-2"
                    wings += "C-120 10-120 80-70 78C-30 72-8 30 0 0z"
                    c.fill(wings, (LAMPLIGHT, hue, hue), angle=190)
                    c.line(wings, WINE(0.15), 6)
                    c.line(
                        "M0 0L-125-88M0 0L-70-92M0 0L-122-40M0 0L-95 44M0 0L-58 72", WINE(0.15), 1.8
                    )
                    c.line(wings, 1, 2.5, 1, "0.1 10")
        figure(
            c,
            Person(TEAL(0.45), "dress", "curls", mood="happy", skin=BROWN, trousers=WINE(0.4)),
            0,
            0,
            180,
            poses.pose(
                "0,-46 2,-79", "16,-80 31,-94 15,-68 32,-70", "-2,-23 -10,0 6,-26 -12,-14", -22
            ),
        )
    with c.at(338, 300, 1, 30):
        c.solid(rect(-20, -12, 40, 26, 3), GOLD(0.3), 3)
        c.line("M-7-12v-6h14v6", 0, 2.5)
    for x1, y1, dice in c.scatter(7, (310, 200, 75, 85)):
        with c.at(x1, y1, 1, dice.uniform(-50, 50)):
            c.fill(rect(-6, -8, 12, 16), 1)
    motes(c, 12, (120, 230, 150, 130), LAMPLIGHT)


@scene(
    "trojan-piggy",
    NIGHT,
    tags="piggybank coin gate robbers wheels rope crowd money gift trick greed trust hidden",
)
def trojan_piggy(c: Canvas) -> None:
    sky(c, 0.05, 0.25, 0.55, bottom=500)
    stars(c)
    hill(c, "-10,450 150,470 410,450", 0.3, 0.08)
    masonry(c, "M315 520V150h20v18h18v-18h20v18h18v-18h20V540z", (310, 140, 110, 400), 0.42, 12)
    c.glow(375, 450, 170, LAMPLIGHT, 0.7)
    c.fill(arch(345, 370, 80, 162), (LAMPLIGHT, 1))
    figure(
        c,
        Person(c.accent, "robe", hat="crown", hat_colour=GOLD(0.7), mood="happy"),
        362,
        152,
        66,
        poses.CHEER,
        flip=True,
    )
    c.glow(140, 150, 130, LAMPLIGHT)
    c.solid(oval(140, 155, 48), (GOLD(0.9), GOLD(0.62)), 5)
    c.line(oval(140, 155, 38), GOLD(0.5), 2)
    c.fill(star(140, 153, 24), GOLD(0.55))
    c.shadow(150, 528, 170)
    with c.using(ROSE):
        c.line("M22 290q-26-14-12-34q14 2 2 14", 0.55, 6)
        c.solid(rect(52, 390, 48, 96, 12) + rect(185, 390, 48, 96, 12), 0.45, 8)
        pig = oval(150, 315, 138, 118) + rect(262, 286, 54, 66, 16)
        c.solid(pig, (0.75, 0.5), 20)
        c.solid("M212 228Q222 172 262 178Q272 215 254 246z", 0.5, 5)
        c.fill(oval(305, 319, 11, 29), 0.42)
        c.line("M305 305v6M305 328v6M228 280q12-12 24 0M232 345q16 18 36 12", 0.05, 4)
        c.line("M100 212q40-12 80-2", 0.05, 8)
        c.dot(228, 316, 17, RED(0.6), 0.35)
        c.line("M42 280q14-40 50-52", 1, 7, 0.7)
        for x, y in points("70,300 120,260 175,262 185,310 45,345"):
            c.fill("".join(oval(*polar(x, y, 7, a), 4.5) for a in range(0, 360, 72)), DAY(0.35))
            c.dot(x, y, 3, 1)
    c.fill(rect(80, 335, 104, 62, 8), 0.03)
    for x, skin in ((100, PALE), (132, BROWN), (164, TAN)):
        with c.at(x, 376, 1.35):
            head(c, Person(0, hat="wool", hat_colour=0.35, mood="happy", skin=skin))
            c.line("M-8-1H9", 0, 5)
            c.dot(5, -1, 1.5, 1)
    c.solid("M80 392h104l8 18H72z", ROSE(0.7), 3)
    ladder(c, (128, 478), (130, 410), GOLD(0.7), 18)
    c.solid(rect(15, 478, 260, 18, 3), GOLD(0.4), 3)
    for x in (60, 220):
        c.solid(oval(x, 502, 28), GOLD(0.65), 4)
        c.line(oval(x, 502, 20), GOLD(0.35), 2)
        c.fill(star(x, 502, 13), GOLD(0.35))
    c.line("M270 488L400 540", 0.95, 2)
    for i, (x, y) in enumerate(points("300,548 340,566 382,584")):
        c.shadow(x, y, 22)
        figure(
            c,
            replace(stranger(c, c.random(i)), mood="happy", colour=(c.accent, 0.8, MOSS(0.6))[i]),
            x + 8,
            y,
            76,
            poses.PULL,
            flip=True,
        )
    figure(
        c,
        Person(1, "dress", "braid", age="child", mood="amazed", trousers=0.7),
        112,
        588,
        66,
        poses.REACH,
    )


@scene(
    "short-fuse",
    LEMON,
    tags="bomb fuse boss desk staff child marshmallow spark anger temper danger calm countdown",
)
def short_fuse(c: Canvas) -> None:
    c.light = -40
    sky(c, RED(0.35), RED(0.6), 0.75, bottom=520)
    c.fill(star(150, 205, 330, 14, 0.5), 0.8, 0.25)
    floor(c, 500, WINE(0.3))
    suit = "M0 440Q-5 315 100 298H200Q290 315 285 440z"
    c.solid(suit, TEAL(0.3), 14)
    with c.clip(suit):
        c.line("".join(f"M{x} 290v160" for x in range(0, 300, 14)), TEAL(0.6), 0.8, 0.6)
    c.fill("M108 300h86l-42 110z", 1)
    c.fill("M142 312h20l8 76l-18 22l-18-22z", c.accent)
    c.line("M200 100C230 10 340 20 320 90S250 110 300 70S392 130 338 222", GOLD(0.2), 8)
    c.line("M200 100C230 10 340 20 320 90S250 110 300 70S392 130 338 222", 0.9, 5, 1, "4 6")
    with c.using(INK), c.at(150, 205):
        with c.at(0, 0, 1, 25):
            c.solid(rect(-24, -126, 48, 34, 4), 0.4, 4)
        c.solid(oval(0, 0, 108), (NIGHT(0.52), NIGHT(0.22)), 16)
        c.line(oval(0, 0, 97), 0.75, 4, 0.8, "0.1 18")
        c.line("M48-76q30 18 40 50", 1, 7, 0.6)
        for flip in (False, True):
            with c.at(8, 0, flip=flip):
                c.fill("M12-8L62-32Q66 8 36 8Q16 8 12-8z", LAMPLIGHT)
                c.dot(33, -5, 7, 0)
                c.line("M8-16L66-46", 0.02, 9)
        c.fill("M-36 72Q-34 36 8 36T52 72z", 1)
        c.line("M-32 56H48M-14 40v32M8 36v36M30 40v32", 0.1, 2)
    c.shadow(140, 548, 190)
    c.solid(rect(-10, 440, 285, 105), GOLD(0.35), 8)
    c.solid(rect(-10, 428, 298, 18, 3), GOLD(0.52), 3)
    for x in (52, 232):
        c.solid(rect(x - 30, 392, 60, 38, 15), PALE, 5)
        c.line(f"M{x - 14} 412v16m14-16v16m14-16v16", BROWN, 1.5)
    with c.at(108, 408, 1, -20):
        c.solid("M-12-16h24v24h-24z", MINT(0.6), 3)
        c.line("M12-10q12 6 0 12", MINT(0.6), 3)
    ladder(c, (362, 560), (366, 350), TEAL(0.4), 26)
    _, (x1, y1) = figure(
        c,
        Person(DAY(0.4), "dress", "braid", age="child", mood="happy", skin=DARK),
        370,
        352,
        112,
        poses.SIT,
        flip=True,
    )
    c.line(f"M{x1} {y1}L322 258", GOLD(0.2), 2.5)
    c.glow(336, 226, 80, 1, 1)
    c.fill(star(336, 226, 28, 9, 0.35), "#ffffff")
    c.dot(336, 226, 7, LAMPLIGHT)
    c.solid(rect(311, 248, 22, 25, 6), (GOLD(0.6), "#ffffff", "#ffffff"), 2)
    for i, x in enumerate((35, 110, 185)):
        clerk = replace(
            stranger(c, c.random("clerk", i)),
            colour=(1, MINT(0.6), 0.7)[i],
            mood="sad",
            age="adult",
        )
        c.shadow(x + 8, 588, 34)
        figure(c, clerk, x, 588, 130, poses.HUDDLE)
    umbrella(c, 212, 562, 72, DAY(0.45), -18)


def smile(c: Canvas, x: float, y: float, size: float, turn: float = 0) -> None:
    with c.at(x, y, size / 40, turn):
        c.fill("M-20-6Q0 0 20-6Q16 16 0 16T-20-6z", "#d8322e")
        c.fill("M-15-2Q0 2 15-2Q11 10 0 10T-15-2z", "#ffffff")
        c.line("M-7 0v8M0 1v9M7 0v8", 0.4, 0.7)


@scene(
    "smile-market",
    GOLD,
    tags="market smile stall awning customers coin dog trade happiness pretend mask choice "
    "generous",
)
def smile_market(c: Canvas) -> None:
    sky(c, DAY(0.5), 0.9, bottom=300)
    town(c, 14, (0, 380, 400, 30), 95, 0.9, ROSE(0.5))
    c.fill(rect(-10, 90, 420, 340), (c.clear(0.9), c.clear(0.85, 0.6)))
    c.line("M14 60V430M386 60V430", 0.25, 10)
    for i in range(8):
        top, hem = 20 + i * 45, -16 + i * 54
        c.solid(f"M{top} -10h45L{hem + 54} 64a27 22 0 0 1-54 0z", 1 if i % 2 else RED(0.52), 4)
    with c.form(12):
        c.fill("M104 440Q100 290 170 268H230Q300 290 296 440z", TEAL(0.35))
        c.fill("M160 330h80l14 110H146z", 0.95)
        c.fill("M128 304Q150 262 200 258Q250 262 272 304L200 356z", VIOLET(0.45))
    with c.at(198, 212, 1.15, -9), c.form(7, 0.3):
        c.fill(oval(0, -64, 24, 20) + oval(0, -14, 54, 50), SNOW(0.8))
        face(c, BROWN, None, "frown")
        c.fill("M-47-8C-54-74 54-74 47-8Q30-40 0-44Q-30-40-47-8z", SNOW(0.85))
        c.line("M-27 8q8 5 15 0M12 8q8 5 15 0", 0.2, 1.3)
    with c.form(6):
        limb(c, "126,320 84,350 72,280", TEAL(0.42), 40, 34, 24)
        open_hand(c, 72, 274, 50, -100, BROWN, flip=True)
        limb(c, "274,320 306,384 262,398", TEAL(0.42), 40, 34, 24)
    c.glow(72, 216, 90, 1, 1)
    smile(c, 72, 204, 104, -12)
    c.solid(rect(-10, 410, 420, 200), TEAL(0.22), 8)
    c.line("".join(f"M{x} 420V600" for x in range(20, 400, 45)), TEAL(0.08), 2)
    for x, y, dice in c.scatter(26, (20, 376, 360, 28)):
        smile(c, x, y, 44, dice.uniform(-30, 30))
    c.solid(rect(-10, 410, 420, 20, 3), 0.55, 3)
    for x, y, skin, coat in ((62, 484, PALE, NIGHT(0.45)), (340, 492, TAN, ROSE(0.45))):
        with c.at(x, y, 0.92, (200 - x) / 18), c.form(7, 0.3):
            c.fill("M-80 150Q-76 56 0 50Q76 56 80 150z", coat)
            c.fill("M-22 48h44L0 84z", 1)
            c.fill(oval(0, -8, 56, 52), 0.2)
            face(c, skin, ((200 - x) / 40, -2), None)
            c.fill("M-66-30Q0-48 66-30Q56-44 40-46Q40-88 0-88T-40-46Q-56-44-66-30z", coat)
            c.line("M-38-48Q0-56 38-48", 0.8, 7)
    c.solid(oval(278, 492, 17), 0.75, 3)
    c.fill(star(278, 492, 10), 0.5)
    with c.form(4):
        limb(c, "300,600 276,574 276,546", ROSE(0.5), 30, 22)
        open_hand(c, 276, 542, 42, -88, TAN)
    with c.at(188, 548):
        c.solid(oval(0, 56, 34, 44) + oval(0, 0, 34, 31), 1, 5)
        c.fill(oval(-35, 0, 10, 25) + oval(35, 0, 10, 25) + oval(0, -3, 6, 4), 0.15)
        c.line("M-14-15v1M14-15v1", 0, 6)
        smile(c, 0, 9, 50)
