"""Robots, clocks, factories and inventions."""

from web.tools.painter import poses
from web.tools.painter.brush import strokes
from web.tools.painter.buildings import LAMPLIGHT, masonry, skyline, town
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, SKINS, Person, figure
from web.tools.painter.geometry import (
    CARD,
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
from web.tools.painter.interiors import floor
from web.tools.painter.land import hill
from web.tools.painter.motifs import cutout
from web.tools.painter.palettes import (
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
    SEPIA,
    SNOW,
    STORM,
    TEAL,
    VIOLET,
    WINE,
)
from web.tools.painter.plants import grass, leaf, meadow
from web.tools.painter.portraits import limb
from web.tools.painter.props import bird, cat, ladder
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, lightning, rays, sky, sparkle, stars


def gear(c: Canvas, x: float, y: float, radius: float, colour: Colour) -> None:
    teeth = [polar(x, y, radius * (1 if i % 4 < 2 else 0.8), i * 7.5) for i in range(48)]
    c.fill(polygon(teeth), (c.tint(colour, 0.15), c.shade(colour, 0.15)))
    c.line(oval(x, y, radius * 0.55), c.shade(colour), radius * 0.08)
    c.dot(x, y, radius * 0.2, c.shade(colour, 0.6))


def rivets(c: Canvas, through: str, count: int, colour: Colour) -> None:
    for x, y, _ in along(through, count):
        c.dot(x + 0.7, y + 0.9, 2.4, 0, 0.5)
        c.dot(x, y, 2, colour)


@scene(
    "tin-heart",
    ROSE,
    tags="robot heart cage wings rust key child freedom love farewell courage empty machine",
)
def tin_heart(c: Canvas) -> None:
    c.light = -50
    sky(c, 0.45, 0.7, 0.95)
    c.glow(315, 105, 220, 1, 0.8)
    cloud(c, 350, 430, 200, 1, 0.7)
    skyline(c, 560, 90, 0.55)
    c.fill(rect(-10, 555, 420, 55), 0.2)
    for x, y, dice in c.scatter(16, (240, 545, 170, 60)):
        gear(c, x, y, dice.uniform(16, 34), dice.uniform(0.15, 0.4))
    with c.using(TEAL):
        c.line("M105 280v50", 0.15, 44)
        c.line("M85 298h40M85 308h40", 0.55, 3)
        for arm in ("M20 360Q-20 450 5 600", "M215 365Q300 450 322 330"):
            c.line(arm, 0.15, 32)
            c.line(arm, 0.5, 22)
            c.line(arm, 0.75, 5, 0.8, "2 11")
        with c.form(4):
            c.dot(323, 318, 22, 0.45)
            c.line(
                "M308 308l-14-16l3-15M321 300l-3-22l5-16M334 304l9-20l1-16M342 318l19-10l7-13",
                0.45,
                9,
            )
        trunk = rect(15, 318, 215, 310, 36)
        c.solid(trunk, (0.58, 0.25), 16)
        strokes(c, trunk, GOLD(0.4), (15, 310, 215, 290), count=90, angle=90, opacity=0.45)
        rivets(c, "40,590 38,350 70,336 190,336 210,360 212,590", 30, 0.8)
        c.fill(arch(68, 362, 116, 150), (0, 0.12))
        c.glow(126, 450, 60, LAMPLIGHT, 0.45)
        c.line(arch(68, 362, 116, 150) + "M106 368v88h40v-88", GOLD(0.7), 3)
        leaf(c, 112, 502, 30, -20, 1)
        c.line(
            "M184 420Q215 372 252 440v96l-68-24M201 404v114M218 404v120M235 416v114M184 470l68 20",
            GOLD(0.6),
            3.5,
        )
        for x in (85, 126, 167):
            c.dot(x, 552, 14, 0.1)
            c.dot(x, 552, 11, 0.95)
            c.line(f"M{x} 552l{(x - 126) / 6} -7", RED(0.5), 2)
        with c.at(112, 215, 1, -14):
            c.line("M-10-70q-5-25 10-38", 0.2, 4)
            bird(c, 0, -108, 34, GOLD(0.7))
            c.solid(rect(-96, -22, 30, 50, 8), GOLD(0.5), 5)
            c.solid(rect(-78, -72, 160, 145, 34), (0.68, 0.4), 14)
            strokes(
                c,
                rect(-78, -72, 160, 145, 34),
                GOLD(0.4),
                (-78, -80, 60, 140),
                count=30,
                angle=90,
                opacity=0.5,
            )
            rivets(c, "-55,-55 60,-55", 8, 0.9)
            for x in (-8, 52):
                c.dot(x, -10, 24, 0.1)
                c.dot(x, -10, 19, (1, LAMPLIGHT))
                c.dot(x + 7, -17, 8, 0.05)
                c.dot(x + 10, -20, 2.5, 1)
            c.line("M0 42q26 14 50-2", 0.05, 5)
            c.fill("M-22 14q-12 20 0 22q12-2 0-22", 0.95)
    c.line("M190 400Q290 360 262 250T305 165", 1, 2, 0.9, "1 8")
    with c.at(292, 118, 1, 12):
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.solid("M24-14Q40-62 92-62Q88-44 74-40Q84-30 62-22Q68-8 30 0z", "#ffffff", 4)
        c.solid("M0 46C-75-5-28-56 0-20C28-56 75-5 0 46z", ("#f4513f", RED(0.45)), 8)
    hand, _ = figure(
        c,
        Person(GOLD(0.7), "dress", "curls", age="child", mood="happy", skin=DARK),
        212,
        320,
        62,
        poses.SIT,
    )
    cutout(c, "key", hand[0] + 8, hand[1] - 6, 22, 0.1)


@scene(
    "sundae-works",
    STORM,
    tags="factory chimney icecream smoke ladder spoon workers sweet temptation work surprise "
    "greed different",
)
def sundae_works(c: Canvas) -> None:
    sky(c, 0.12, 0.35, 0.7)
    c.glow(230, 170, 250, ROSE(0.75), 0.55)
    skyline(c, 500, 110, 0.42)
    for x, top in ((30, 290), (82, 350), (305, 370), (362, 310)):
        for i in range(12):
            c.dot(x + i * i * 0.4 + i % 2 * 8, top - 8 - i * 12, 9 + i * 2, 0.1, 0.4 - i * 0.028)
        c.solid(f"M{x - 11} {top}h22l7 220h-36z" + rect(x - 14, top, 28, 9), 0.18, 6)
    stack = "M138 300H212L200 520H150z"
    with c.form(10):
        masonry(c, stack, (130, 300, 90, 220), GOLD(0.62), 8)
    for x, y, r, hue in (
        (300, 78, 56, "#b99be0"),
        (212, 105, 52, "#fbe08a"),
        (276, 160, 50, "#8a5236"),
        (165, 180, 52, "#9be0b8"),
        (228, 228, 44, "#fff5e0"),
        (168, 262, 52, "#f78fa7"),
    ):
        frill = "".join(oval(*polar(x, y, r * 0.9, a), r * 0.22) for a in range(20, 170, 20))
        c.solid(oval(x, y, r, r * 0.92) + frill, (c.tint(hue, 0.3), hue), 8)
        for sx, sy, dice in c.scatter(12, (x - r * 0.6, y - r * 0.6, r * 1.2, r)):
            c.line(f"M{sx} {sy}l{dice.uniform(-4, 4)} 3", dice.choice((RED(0.55), DAY(0.3), 1)), 2)
    c.line("M143 305v38M162 310v20M192 305v56", "#f78fa7", 8)
    c.line("M190 48q0-22 16-30", MOSS(0.6), 2.5)
    c.solid(oval(190, 50, 14), "#e0302c", 4)
    bird(c, 128, 148, 38, 1, turn=-15)
    roofs = "M-10 610V490" + "l70-40v40" * 6 + "V610z"
    masonry(c, roofs, (-10, 445, 420, 160), WINE(0.22), 9)
    c.line("M-10 490" + "l70-40v40" * 6, 0.02, 5)
    for x in range(12, 400, 48):
        c.glow(x + 13, 525, 34, LAMPLIGHT, 0.4)
        c.fill(arch(x, 502, 26, 42), LAMPLIGHT)
        c.line(f"M{x + 13} 502v42m-13-24h26", 0.05, 2)
    ladder(c, (296, 476), (258, 262), 0.95, 20)
    (x1, y1), _ = figure(
        c,
        Person(
            DAY(0.4),
            "shirt",
            "braid",
            "cap",
            mood="happy",
            skin=BROWN,
            trousers=DAY(0.3),
            scarf=c.accent,
        ),
        280,
        345,
        88,
        poses.CLIMB,
        flip=True,
    )
    c.line(f"M{x1 + 8} {y1 + 10}l-28-34", SNOW(0.45), 4)
    c.solid(oval(x1 - 24, y1 - 30, 9, 12), SNOW(0.55), 2)
    c.fill(rect(-10, 565, 420, 45), (0.55, 0.3))
    for x in (30, 72, 114, 270, 312, 354):
        figure(c, Person(0.6, hat="cap", mood="sad", skin=SKINS[x % 4]), x, 592, 62, poses.STOOP)
    c.fill(oval(195, 588, 38, 7), "#f78fa7")
    c.fill("M192 395q-8 16 0 17q8-1 0-17M192 455q-8 16 0 17q8-1 0-17", "#ffb6c6")
    cat(c, 190, 588, 38, 1)


@scene(
    "five-more-minutes",
    NIGHT,
    tags="clock tower people birds night hammock time deadline teamwork resist delay hurry sleep",
)
def five_more_minutes(c: Canvas) -> None:
    sky(c, 0.1, 0.3, DUSK(0.55))
    stars(c, 50, (0, 0, 200, 400))
    town(c, 18, (-10, 565, 190, 50), 30, 0.35, 0.15)
    masonry(c, rect(150, -10, 270, 620), (150, -10, 270, 620), 0.25, 20)
    c.glow(245, 215, 300, LAMPLIGHT, 0.6)
    c.solid(oval(245, 215, 180), GOLD(0.5), 8)
    c.dot(245, 215, 163, (1, GOLD(0.8)))
    for x, y, radius in ((300, 250, 60), (225, 290, 44), (270, 160, 40)):
        with c.faded(0.2):
            gear(c, x, y, radius, GOLD(0.7))
    for minute in range(60):
        c.line(polyline([polar(245, 215, r, minute * 6) for r in (151, 158)]), 0.1, 1.5)
    for hour in range(8):
        c.line(polyline([polar(245, 215, r, hour * 30 - 90) for r in (116, 140)]), 0.05, 9)
    for x, y, size, hue in (
        (135, 165, 40, 0.05),
        (170, 112, 46, 0.05),
        (100, 100, 52, GOLD(0.7)),
        (48, 66, 48, 1),
        (112, 42, 34, 1),
    ):
        bird(c, x, y, size, hue, flying=True, flip=True, turn=15)
    with c.form(3):
        c.fill(
            ribbon("262,222 190,196 120,208 70,262", 18, 15, 12, 7) + "M52 292l4-48l32 22z", 0.02
        )
        c.fill("M236 220V140l-12 2l21-40l21 40l-12-2v80z", 0.02)
    c.solid(oval(245, 215, 17), c.accent, 4)
    hang = poses.pose("0,-46 0,-79", "-9,-90 -2,-108 11,-90 3,-108", "3,-23 -2,0 8,-25 5,0", -20)
    for x, y, size, person in (
        (62, 384, 96, Person(c.accent, girth=1.5, hair="bald", beard=True, trousers=0.8)),
        (62, 474, 86, Person(GOLD(0.75), "dress", "bun", skin=DARK, trousers=0.8)),
        (
            62,
            538,
            62,
            Person(
                MINT(0.6),
                "shirt",
                age="child",
                hat="wool",
                skin=PALE,
                hat_colour=c.accent,
                trousers=0.9,
            ),
        ),
    ):
        figure(c, person, x, y, size, hang)
    c.line("M215 378V440M375 338V440", 0.9, 1.5)
    with c.at(338, 462, 1, -84):
        figure(c, Person(1, "robe", hat="pointed", hat_colour=c.accent, age="old"), 0, 0, 108)
    c.solid("M215 436Q295 480 375 436Q300 520 215 436", c.accent, 5)
    c.glow(290, 570, 60, LAMPLIGHT, 0.5)
    c.fill(arch(262, 525, 56, 85), LAMPLIGHT)
    figure(c, Person(WINE(0.3), hat="top", mood="angry"), 294, 635, 90, poses.POINT, flip=True)


@scene(
    "unplugged",
    VIOLET,
    tags="plug socket cable city stars child candle darkness silence mischief energy pause wonder",
)
def unplugged(c: Canvas) -> None:
    c.light = -60
    sky(c, 0.05, 0.35, DUSK(0.55), DUSK(0.85), bottom=380)
    stars(c, 50)
    skyline(c, 380, 150, 0.28, 0)
    skyline(c, 390, 95, 0.08, 0.01)
    hill(c, "-10,385 130,380 270,318 410,290", TEAL(0.45), TEAL(0.08))
    c.glow(320, 400, 210, c.accent, 0.7)
    with c.at(326, 402, 1, -10):
        c.fill(rect(-54, -60, 120, 130, 20), TEAL(0.08))
        c.solid(rect(-58, -64, 116, 128, 18), 1, 7)
        c.dot(0, 0, 45, (0.5, 0.9))
        c.fill(oval(-18, 0, 10) + oval(18, 0, 10), 0.05)
        c.line("M-3-55h6M-3 55h6", 0.4, 4)
        grass(c, (-64, 66, 128, 8), TEAL(0.3), 40, 20)
    stream = "342,394 356,290 280,196 130,190 76,110 160,56 290,70 420,20"
    with c.blurred(9):
        c.fill(ribbon(stream, 10, 60, 84, 70, 90), (DAY(0.5), DUSK(0.6), c.accent), 0.85)
        c.fill(ribbon(stream, 8, 26, 26, 14), 1, 0.85)
    for i, (x, y, _) in enumerate(along(stream, 420)):
        dice, spread = c.random("stream", i), min(3 + i * 0.22, 22)
        place = x + dice.gauss(0, spread), y + dice.gauss(0, spread)
        if i % 11:
            c.dot(*place, dice.uniform(0.6, 1.8), 1)
        else:
            with c.at(*place, 1, i):
                c.glow(0, 0, 22, LAMPLIGHT)
                c.fill(star(0, 0, dice.uniform(6, 14)), (1, LAMPLIGHT))
    sleeper = Person(0.8, "robe", hat="pointed", age="old", hat_colour=0.9)
    (x, y), _ = figure(c, sleeper, 140, 398, 58, poses.CARRY)
    c.line(f"M{x} {y}v-9", 1, 3)
    sparkle(c, x, y - 13, 5, LAMPLIGHT)
    c.shadow(170, 572, 150)
    cable = "70,384 26,408 70,436 10,490 20,566 84,548 150,504"
    c.fill(ribbon(cable, 3, 10, 17), RED(0.5))
    c.line(curve(cable), RED(0.75), 2, 0.7)
    with c.at(212, 478, 0.92, -24):
        with c.form(3):
            c.line("M40-20h56M40 20h56", GOLD(0.8), 13)
        c.solid("M-84-12h18Q-50-46 10-46H44V46H10Q-50 46-66 12h-18z", ("#f0603f", RED(0.45)), 9)
        c.solid(rect(34, -54, 16, 108, 6), RED(0.65), 3)
        c.line("M-20-22h40M-26 0h46M-20 22h40M-78-10v20M-70-10v20", RED(0.25), 3)
        cat(c, 0, -45, 44, 0.03)
    lightning(c, (298, 420), (286, 462), 1.6, LAMPLIGHT)
    tug = poses.pose("0,-38 -17,-67", "-1,-56 16,-55 4,-63 24,-61", "16,-22 30,0 4,-18 -6,0", -18)
    child = Person(GOLD(0.8), "shirt", "curls", age="child", mood="amazed", skin=BROWN, trousers=1)
    figure(c, child, 106, 586, 148, tug)
    grass(c, (0, 596, 400, 20), 0.02)
    meadow(c, 9, (260, 540, 130, 50), (1, c.accent), 26, TEAL(0.5))


@scene(
    "ring-record",
    TEAL,
    tags="planet record gramophone astronauts rocket space music dance orbit repeat nostalgia "
    "couple party",
)
def ring_record(c: Canvas) -> None:
    sky(c, 0.02, 0.25, 0.5)
    stars(c, 170, CARD)
    c.glow(170, 390, 280, 0.75, 0.6)
    with c.at(170, 385, 1, -14):
        globe = oval(0, 0, 92)
        c.solid(globe, RED(0.65), 16)
        c.fill(oval(0, 10, 235, 100), (INK(0.2), INK(0.02)))
        c.fill("M0 10L-150 87L-90 102zM0 10L160-63L110-78z", 0.8, 0.22)
        for radius in range(120, 235, 9):
            c.line(oval(0, 10, radius, radius * 0.425), 0.7, 0.8, 0.45)
        c.line(oval(0, 10, 235, 100), 0.85, 2)
        c.fill(oval(0, 10, 112, 47), GOLD(0.8))
        dome = "M-92 5A92 102 0 0 1 92 5A92 38 0 0 1-92 5z"
        with c.form(14), c.clip(dome):
            c.fill(dome, (GOLD(0.75), RED(0.6)))
            for y in range(-95, 30, 24):
                c.line(f"M-100 {y}q100 50 200 0", RED(0.5), 5 + y % 7, 0.55)
    c.solid(oval(372, 268, 30), 0.7, 8)
    with c.form(4):
        c.line("M372 250L345 330L312 352", SNOW(0.8), 8)
        c.fill("M298 342l26 10l-20 22z", c.accent)
    horn = "M380 255Q392 140 290 50L205 175Q350 160 362 255z"
    c.solid(horn, (GOLD(0.8), GOLD(0.45)), 10)
    with c.at(245, 112, 1, 34):
        c.solid(oval(0, 0, 46, 84), GOLD(0.78), 5)
        c.fill(oval(3, 0, 36, 72), (GOLD(0.6), GOLD(0.05)), angle=0)
    for x, y, turn in ((190, 85, -10), (135, 125, 15), (95, 62, -20), (50, 150, 10)):
        with c.at(x, y, 1.2, turn):
            c.line("M5 0v-26l10 6", 1, 2)
            sparkle(c, 0, 0, 5)
            c.fill(star(0, 0, 10), LAMPLIGHT)
    for x, y, suit, flip in ((165, 474, "#ffffff", False), (232, 464, DAY(0.65), True)):
        twirl = poses.pose(
            "0,-46 -3,-79", "-16,-76 -28,-88 16,-72 33,-68", "2,-23 0,0 -12,-28 -28,-24", -10
        )
        figure(
            c,
            Person(
                suit,
                "shirt",
                "curls" if flip else "short",
                mood="happy",
                skin=DARK if flip else PALE,
                trousers=suit,
                girth=1.4,
            ),
            x,
            y,
            104,
            twirl,
            flip=flip,
        )
        helmet = oval(x + (4 if flip else -4), y - 93, 16)
        c.fill(helmet, 0.9, 0.25)
        c.line(helmet, 1, 2)
    with c.at(325, 545, 1, -50):
        c.fill("M-30-6L-70 0L-30 6z", (c.clear(c.accent), LAMPLIGHT), angle=0)
        c.fill("M-14 0L-38-22L-30 0L-38 22z", RED(0.55))
        c.solid("M-30-8Q10-22 40 0Q10 22-30 8z", 1, 4)
        c.dot(10, 0, 6, 0.25)
    c.solid(oval(52, 570, 28), VIOLET(0.65), 7)
    figure(
        c,
        Person(GOLD(0.8), "robe", hat="pointed", mood="angry", skin="#9fd06a"),
        52,
        544,
        50,
        poses.REACH,
    )
    c.line("M62 504l12-28", GOLD(0.8), 2)


@scene(
    "tough-nut",
    LEMON,
    tags="hammer machine acorn anvil crack engineer squirrel steam stubborn strength failure "
    "effort small resist",
)
def tough_nut(c: Canvas) -> None:
    sky(c, MINT(0.35), 0.78, 0.95, bottom=520)
    skyline(c, 502, 60, MINT(0.6), 0)
    floor(c, 500, SEPIA(0.3))
    gear(c, 44, 130, 78, GOLD(0.4))
    gear(c, 366, 96, 56, GOLD(0.5))
    for flip in (False, True):
        with c.at(200, 0, flip=flip):
            c.solid("M50-10V40Q160 60 164 240V500l-20 30h70V200Q200 30 120-10z", RED(0.42), 10)
            rivets(c, "84,20 160,90 184,240 184,500", 16, GOLD(0.7))
    c.solid(rect(170, 40, 60, 122), (SNOW(0.5), SNOW(0.95), SNOW(0.3)), 3, 0)
    c.solid(rect(136, -10, 128, 84, 10), GOLD(0.55), 9)
    c.dot(200, 36, 25, GOLD(0.2))
    c.dot(200, 36, 21, 1)
    c.line("M208 22a16 16 0 0 1 6 22M200 36l15 9", RED(0.55), 4)
    cloud(c, 84, 84, 130, 1, SNOW(0.7))
    cloud(c, 326, 150, 120, 1, SNOW(0.7))
    c.glow(200, 380, 230, 0.85, 1)
    rays(c, 200, 400, -90, 100, length=300, opacity=0.7)
    crack = "M0 0L-12-40L12-76L-14-118L10-160L-6-190L0-226"
    with c.using(SNOW):
        for side in (-1, 1):
            half = f"{crack}H{side * 84}l{side * 20} 22V-22L{side * 84} 0z"
            with c.at(200 + side * 5, 378, 1, side * 3.5):
                c.solid(half, (0.4, 0.08), 14)
                with c.clip(half):
                    c.line("M-110-186H110M-110-38H110", 0.02, 17)
                    c.line("M-110-186H110M-110-38H110", GOLD(0.7), 6, dash="0.1 17")
                    c.line(f"M0-76l{side * 34}-16l{side * 12}-26l{side * 26}-8", 1, 2)
        c.shadow(200, 566, 150)
        c.solid("M58 466H304V494Q246 498 250 532L284 566H122L156 532Q158 502 58 466z", 0.12, 7)
    for x, y, size in ((66, 400, 15), (92, 432, 9), (328, 420, 13), (306, 446, 8)):
        gear(c, x, y, size, GOLD(0.35))
    with c.at(200, 466, 1.5):
        c.solid("M-23-38Q-30-4 0 1Q30-4 23-38z", (GOLD(0.6), GOLD(0.42)), 5)
        c.solid("M-29-32Q-28-58 0-58T29-32Q0-42-29-32z" + rect(-3, -66, 6, 12), GOLD(0.22), 3)
        c.line("M-21-43q21-10 42 0M-13-51q13-4 26 0", GOLD(0.55), 2, 1, "2 5")
        c.line("M-14-25q4 4 8 0M6-25q4 4 8 0M-6-14q6 5 12 0", GOLD(0.05), 1.6)
        c.line("M23-18q14 2 18-10", MOSS(0.3), 2.5)
        leaf(c, 40, -26, 38, -35, (MOSS(0.6), MOSS(0.3)))
    engineer = Person(1, hair="curls", age="old", mood="sad", skin=BROWN)
    figure(c, engineer, 330, 590, 118, poses.MOURN, flip=True)
    with c.at(66, 588), c.form(4):
        limb(c, "-10,-8 -36,-26 -26,-58 -44,-72", GOLD(0.42), 10, 28, 26, 8)
        c.fill(oval(0, -20, 16, 21) + oval(9, -48, 14, 11) + "M-2-52l1-19l11 14z", GOLD(0.55))
        c.line("M0-2h18M6-28l20-2", GOLD(0.55), 5)
        c.fill("M4-38h16l-5 22z", 1)
        c.dot(14, -50, 2, 0)
        c.line("M27-22V-56M22-56v10h10v-10", 1, 2)
