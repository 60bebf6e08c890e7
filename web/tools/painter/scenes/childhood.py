"""Toys, school and being small."""

from dataclasses import replace
from math import sin

from web.tools.painter import poses
from web.tools.painter.brush import strokes
from web.tools.painter.buildings import LAMPLIGHT, masonry
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.figures import BROWN, DARK, PALE, SKINS, Person, figure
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
    star,
)
from web.tools.painter.interiors import Furniture, floor, window
from web.tools.painter.land import hill
from web.tools.painter.motifs import cutout
from web.tools.painter.palettes import (
    DAWN,
    DAY,
    DUSK,
    GOLD,
    LEMON,
    MINT,
    MOSS,
    NIGHT,
    RED,
    ROSE,
    SNOW,
    STORM,
    TEAL,
    VIOLET,
    WINE,
)
from web.tools.painter.plants import branches, foliage, leaf, meadow, tree
from web.tools.painter.portraits import limb
from web.tools.painter.props import birds, fish
from web.tools.painter.scene import scene
from web.tools.painter.skies import cloud, motes, rays, sky, sparkle, sun


@scene(
    "crayon-giraffe",
    MINT,
    tags="giraffe crayon drawing wall child plant house imagination mischief alive hunger art "
    "caught",
)
def crayon_giraffe(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 0.25, 0.6, 0.9, 0.95, bottom=480)
    floor(c, 490, WINE(0.42))
    c.line("M-10 488H410", 0.4, 10)
    yellow, brown = GOLD(0.7), GOLD(0.35)
    c.line(polyline([(40 + i * 4.5, 335 + i % 2 * 52 + 5 * sin(i)) for i in range(27)]), yellow, 4)
    c.line(
        blob("36,350 70,326 150,326 166,366 140,394 56,396")
        + "M52 394L44 478M76 398l2 80M126 396l-4 82M150 388l12 90",
        brown,
        4,
    )
    c.line("M36 350Q14 356 18 400l-6 8m6-8l6 10", brown, 4)
    for x, y in ((70, 356), (104, 372), (130, 348)):
        c.line(f"M{x} {y}q10-8 8 4t-14 0t14-10", brown, 3.5)
    c.line(
        oval(50, 210, 20)
        + "".join(
            polyline([polar(50, 210, 27, a), polar(50, 210, 40, a)]) for a in range(0, 360, 40)
        ),
        c.accent,
        3.5,
    )
    c.line(polyline([(x, 480 - x % 3 * 9) for x in range(0, 200, 7)]), MOSS(0.55), 2.5)
    neck = "140,340 146,250 176,160 226,108"
    with c.blurred(6):
        c.fill(ribbon("144,330 170,260 220,200 290,176", 20, 40, 44), 0, 0.25)
    c.line(curve([(x - 19, y - 10) for x, y in points(neck)[1:]]), brown, 12)
    with c.using(GOLD), c.form(9):
        c.fill(ribbon(neck, 36, 46, 44), yellow)
        c.fill("M204 100Q222 66 262 86L322 126Q336 156 304 162L232 142z", yellow)
        c.fill(oval(310, 144, 20, 18), 0.9)
        c.line("M228 84l-8-34M246 82l2-36", yellow, 8)
        c.fill(oval(219, 47, 8) + oval(248, 43, 8), brown)
        leaf(c, 218, 96, 52, 205, yellow)
        for i, (x, y, _) in enumerate(along(neck, 10)[1:]):
            c.fill(star(x + (8 if i % 2 else -7), y, 11, 3, 0.85), brown)
    c.line("M120 346l6-44l5 46l5-54l5 56l5-48l5 48l6-40", yellow, 4)
    c.line("M248 108q10 9 20 2M252 113l-4 6m11-4l-1 7M286 148q16 10 34 4M314 135h2", 0, 2.5)
    c.line("M360-10L334 190M360-10L388 190", 0.9, 1.5)
    c.solid("M330 190h62q-2 44-31 44t-31-44z", c.accent, 6)
    for vine in (
        "352,190 340,166 312,154",
        "340,192 322,240 330,310",
        "376,192 388,260 374,350",
        "366,190 372,160 392,140",
    ):
        c.line(curve(vine), MOSS(0.3), 2)
        for i, (x, y, heading) in enumerate(along(vine, 7)):
            leaf(c, x, y, 23, heading + (50 if i % 2 else -50), (MOSS(0.6), MOSS(0.3)))
    c.shadow(240, 566, 60)
    (x, y), _ = figure(
        c,
        Person(
            NIGHT(0.42), "dress", "curls", age="child", mood="amazed", skin=DARK, trousers=c.accent
        ),
        240,
        566,
        190,
        replace(poses.POINT, nod=-30),
        flip=True,
    )
    c.line(f"M{x + 3} {y + 3}l-18-14", GOLD(0.6), 7)
    c.line("M310 400l30-30l30 30zv56h60v-56M332 456v-26h16v26", VIOLET(0.5), 3.5)
    for i, (x, y, dice) in enumerate(c.scatter(5, (30, 520, 130, 60))):
        with c.at(x, y, turn=dice.uniform(-40, 40)):
            c.solid("M-16-4H12l9 4l-9 4H-16z", (yellow, DAY(0.5), MOSS(0.6), 1, c.accent)[i], 2)


@scene(
    "table-palace",
    NIGHT,
    tags="table tablecloth palace child crown legs dog dinner hiding imagination power secret "
    "boredom",
)
def table_palace(c: Canvas) -> None:
    x: float
    y: float
    sky(c, WINE(0.1), WINE(0.35))
    for x in range(8, 400, 98):
        c.solid(rect(x, 16, 88, 150, 4), WINE(0.3), 5)
        c.line(rect(x + 9, 25, 70, 132, 12), GOLD(0.5), 1.5)
    floor(c, 480, 0.2)
    c.fill(rect(50, 170, 300, 380), GOLD(0.4))
    with c.using(GOLD):
        for depth in range(6):
            width = 250 * 0.74**depth
            hall = arch(200 - width / 2, 385 - width * 0.7, width, width * 1.2)
            c.fill(hall, (0.3 + depth * 0.13, 0.55 + depth * 0.09))
            c.line(hall, 0.9, 6 - depth)
        with c.clip("M50 550V500L170 420H230L350 500V550L410 612H-10z"):
            floor(c, 420, 0.5, 0.95, (200, 380))
        c.fill("M192 420h16L270 612H130z", RED(0.48))
        c.glow(200, 290, 110)
        c.line("M200 190V256L164 296M200 256l36 40" + oval(200, 298, 38, 7), 0.2, 2.5)
        for x in range(164, 240, 18):
            c.line(f"M{x} 300v-14m0 20v6", 1, 3.5)
            sparkle(c, x, 278, 7)
    for flip in (False, True):
        with c.at(200, 0, flip=flip):
            c.solid(
                "M0 150H172L182 520Q150 540 122 522Q136 420 112 330Q50 280 0 184z", SNOW(0.85), 12
            )
            c.line("M0 184Q50 280 112 330Q136 420 122 522", RED(0.5), 6)
            c.line("M40 180Q70 260 130 318M96 180Q104 260 142 314M146 400l4 116", SNOW(0.5), 2, 0.7)
    c.solid("M24 172L60 120H340L376 172z", SNOW(0.97), 3)
    c.line("M28 174H372", RED(0.5), 8, dash="0.1 12")
    c.solid("M106 146V76q0-12 10-18V26h12V58q10 6 10 18v70z", MOSS(0.6), 4)
    c.solid("M182 140a42 40 0 0 1 84 0z" + oval(224, 96, 6) + oval(224, 143, 50, 6), SNOW(0.6), 6)
    for x in (158, 290):
        c.fill(f"M{x - 13} 92h26q0 28-13 28t-13-28", WINE(0.55))
        c.line(f"M{x} 120v28m-10 0h20", 0.7, 2.5)
    diner = replace(poses.SIT, near_arm=points("10,-24 15,-42"), nod=-8)
    for x, guest in (
        (
            -14,
            Person(
                0.35, "shirt", "bald", skin=PALE, beard=True, hair_colour=GOLD(0.35), trousers=0.2
            ),
        ),
        (414, Person(DUSK(0.45), "shirt", "bun", mood="happy", skin=BROWN, trousers=DUSK(0.3))),
    ):
        c.line(f"M{x} 400V590", GOLD(0.25), 60)
        tall = replace(
            diner,
            far_arm=points("4,-20 10,-11"),
            near_leg=points("14,0 13,34"),
            far_leg=points("16,-2 18,31"),
        )
        figure(c, guest, x, 392, 560, tall, flip=x > 0)
    c.shadow(186, 548, 50)
    c.fill("M184 420L132 544H192z", 0.25)
    (x, y), _ = figure(
        c,
        Person(TEAL(0.4), "shirt", "long", "crown", "child", "happy", BROWN, hat_colour=RED(0.55)),
        186,
        548,
        170,
        poses.POINT,
    )
    c.line(f"M{x} {y + 16}v-44", 0.2, 3.5)
    c.fill(oval(x, y - 35, 7, 10), 0.3)
    cutout(c, "sitting-dog", 258, 524, 72, GOLD(0.12), flip=True)


@scene(
    "runaway-rocker",
    DAWN,
    tags="horse toy window nursery blocks curtain morning leap freedom farewell courage longing "
    "growing",
)
def runaway_rocker(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 0.05, 0.22, 0.3)
    floor(c, 460, WINE(0.3))
    c.glow(270, 220, 300, 0.8, 0.6)
    with window(c, (150, 40, 226, 330), 0.9, arched=True, bars=False):
        c.fill(rect(140, 30, 250, 300), (DAY(0.35), DAY(0.6), 0.8, 1))
        sun(c, 330, 280, 24)
        cloud(c, 330, 130, 120, 1, 0.7)
        hill(c, "140,300 260,312 400,290", MOSS(0.75), MOSS(0.5))
        tree(c, 346, 326, 70, MOSS(0.5))
        birds(c, 4, (290, 170, 70, 40), 0.3)
        meadow(c, 20, (150, 346, 226, 24), (c.accent, 1), 14, MOSS(0.3))
    c.fill("M150 380H376L300 600H-10V560z", (c.clear(0.9, 0.45), c.clear(0.9, 0.15)))
    for fold in range(4):
        drape = [(186 - fold * 18, 24), (160 - fold * 22, 90), (96 - fold * 18, 150 - fold * 12)]
        c.solid(ribbon([*drape, (30 - fold * 8, 190 - fold * 26)], 20, 30, 34, 8), TEAL(0.5), 4)
    c.line("M110 24H410", GOLD(0.6), 6)
    c.fill(oval(150, 548, 150, 36), TEAL(0.35))
    c.line(oval(150, 548, 134, 28), 0.8, 3, dash="8 7")
    for x, y, hue in ((14, -14, RED(0.35)), (0, 0, RED(0.55))):
        with c.at(x, y), c.form(3):
            c.line("M44 504Q140 590 246 510", hue, 12)
            c.line("M88 528l6-22M200 530l-6-22", 0.9, 9)
    with c.at(168, 300, 1.08, -22):
        for lock in range(6):
            tail = f"-72,-20 -102,{lock * 5 - 42} -122,{lock * 8 - 34} -150,{lock * 15 - 46}"
            c.fill(ribbon(tail, 6, 13, 0), RED(0.45 + lock * 0.05))
        with c.form(5):
            limb(c, "52,10 94,24 84,56", 0.72, 28, 15, 10)
            limb(c, "-50,8 -56,52 -82,66 -104,98", 0.72, 42, 18, 11, 10)
        for x, y, _ in along("26,-36 48,-76 84,-108", 11):
            lock_of_mane = [(x + 8, y), (x - 16, y - 13), (x - 44, y - 6)]
            c.fill(ribbon(lock_of_mane, 16, 12, 0), RED(0.48 + y % 3 * 0.07))
        with c.form(9, 0.45):
            c.fill(
                "M-80-6Q-78-42-36-38Q0-28 24-38Q44-92 84-106L88-128L101-106Q116-100 124-82"
                "L144-58Q146-40 128-44"
                "Q116-54 98-60Q82-40 80 0Q70 38 20 34Q-20 24-44 32Q-80 34-80-6z",
                "#ffffff",
            )
            limb(c, "58,6 104,-10 122,0 128,24", "#ffffff", 34, 16, 12, 10)
            limb(c, "-54,2 -76,42 -104,42 -140,60", "#ffffff", 52, 22, 13, 10)
        c.line("M128 24l1 5M-140 60l-5 3M84 56l-3 5M-104 98l-3 4", 0.05, 13)
        c.solid("M-32-42Q0-28 26-44L24 4Q0 20-28 4z", TEAL(0.45), 4)
        c.line("M-20 0Q0 12 18 0M0 14V30", GOLD(0.7), 3)
        c.line("M132-72L118-50M124-58Q70-26 24-40", c.accent, 3)
        c.dot(106, -86, 3.5, 0)
        for x, y in points("-56,-18 -44,4 -64,2 46,-8 58,-28"):
            c.dot(x, y, 5, 0.45)
    motes(c, 14, (40, 400, 180, 100))
    for x, y, hue in ((296, 540, TEAL(0.5)), (340, 544, c.accent), (316, 502, GOLD(0.7))):
        Furniture(c, hue).block((x, y, 40, 40), 0.05)
        c.fill(star(x + 20, y + 21, 12), 1)
    soldier = Person(c.accent, "shirt", hat="top", mood="sad", trousers=1)
    figure(c, soldier, 336, 498, 92, poses.WAVE, flip=True)


@scene(
    "teddy-carries",
    GOLD,
    tags="teddy bear man stairs briefcase papers patch sleep comfort tired loyalty childhood care",
)
def teddy_carries(c: Canvas) -> None:
    x: float
    y: float
    sky(c, NIGHT(0.05), TEAL(0.25), TEAL(0.15))
    for x in range(-10, 340, 26):
        c.line(f"M{x} {390 - x * 0.62}v260", TEAL(0.38), 6)
    c.line("M-20 396L336 176", GOLD(0.3), 11)
    c.glow(370, 190, 300, LAMPLIGHT, 0.6)
    c.fill(arch(336, 110, 90, 250), (1, LAMPLIGHT))
    for step in range(8):
        x, y = 330 - step * 52, 360 + step * 34
        c.fill(rect(x, y, 420 - x, 36), (WINE(0.42 - step * 0.025), WINE(0.15)))
        c.line(f"M{x} {y}H410", WINE(0.7 - step * 0.04), 4)
    fur = 0.56
    c.shadow(150, 562, 90)
    with c.form(14):
        c.line("M130 430L122 530h22M210 410L256 440L252 468h18", 0.48, 62)
        c.dot(144, 530, 31, 0.48)
    body = oval(165, 340, 104, 126)
    c.solid(body, fur, 20)
    strokes(c, body, fur, (60, 210, 210, 260), angle=80, length=12, count=300)
    with c.at(170, 156, turn=10):
        c.solid(oval(-64, -60, 30) + oval(64, -60, 30), fur, 7)
        c.fill(oval(-66, -62, 16), 0.8)
        c.fill(oval(66, -62, 16), TEAL(0.5))
        c.solid(oval(0, 0, 86, 76), fur, 13)
        strokes(c, oval(0, 0, 86, 76), fur, (-90, -80, 180, 160), angle=70, length=10)
        c.solid(oval(8, 28, 38, 30), 0.88, 5)
        c.fill(oval(10, 16, 13, 9) + oval(-28, -8, 7), 0)
        c.line("M10 20v16M-8 38q18 12 34-2", 0, 2.5)
        c.dot(42, -8, 12, NIGHT(0.4))
        c.line("M38-12l8 8m0-8l-8 8", 1, 1.6)
        c.line("M4-74V-4", 0.2, 2, dash="5 6")
    with c.form(9):
        c.fill(
            ribbon("244,272 274,320 268,366", 44) + oval(244, 272, 22) + oval(268, 366, 22), 0.62
        )
    slumber = poses.pose(
        "0,0 -24,-23", "-20,2 -22,20 -8,-20 2,-14", "22,-12 30,12 24,-16 38,5", -20
    )
    with c.form(9):
        c.line("M88 272Q50 380 196 386", 0.66, 48)
        c.dot(88, 272, 24, 0.66)
    with c.at(196, 352):
        (x, y), _ = figure(
            c,
            Person(
                NIGHT(0.42),
                "shirt",
                "bald",
                skin=PALE,
                hair_colour=0.2,
                trousers=NIGHT(0.36),
                girth=1.3,
            ),
            0,
            0,
            300,
            slumber,
        )
        c.line("M-62-68L-26-32", 1, 9)
        c.fill("M-64-70l32 22l8 20l-20-8z", RED(0.52))
    with c.at(196 + x, 366 + y, turn=-8):
        c.line("M-10 2v-12h20v12", 0.05, 3)
        c.solid(rect(-34, 0, 68, 46, 5), 0.12, 4)
        c.line("M-32 16H32M0 14v8", 0.7, 2)
    c.fill("M60 318l26-2l6 28l-26 6z", RED(0.5))
    c.line("M60 318l26-2l6 28l-26 6z", 1, 1.5, dash="3 4")
    for x, y, angle in ((66, 452, 20), (44, 506, -30), (30, 560, 50)):
        with c.at(x, y, turn=angle):
            c.fill(rect(-13, -17, 26, 34), 1)
            c.line("M-8-9H8M-8-2H8M-8 5H3", 0.3, 1)
    c.solid(rect(14, 40, 46, 58), 0.3, 2)
    c.fill(rect(19, 45, 36, 48), 0.85)
    figure(c, Person(NIGHT(0.4), age="child"), 34, 91, 40, poses.CARRY)
    c.fill(oval(45, 68, 5, 6) + oval(45, 59, 4), 0.5)


@scene(
    "daydream-desk",
    STORM,
    tags="school desk tree girl teacher blackboard sky paper daydream different growth boredom "
    "rules",
)
def daydream_desk(c: Canvas) -> None:
    x: float
    y: float
    sky(c, 0.2, 0.5, 0.55)
    floor(c, 440, 0.55)
    c.line(rect(14, 270, 150, 96), GOLD(0.35), 7)
    c.fill(rect(14, 270, 150, 96), 0.08)
    c.line("M30 346l24-56l26 56z" + oval(112, 306, 18) + "M96 346h52", 0.9, 1.5)
    opening = polygon(
        "60,-10 84,44 66,80 118,118 112,168 170,186 196,250 290,270 350,236 410,250 410,-10"
    )
    masonry(
        c, "M30-10L40 100L84 130V190L150 216L180 276H410V-10z", (20, -10, 400, 290), RED(0.4), 12
    )
    c.line(opening, 0.85, 4)
    with c.clip(opening):
        c.fill(opening, (DAY(0.3), DAY(0.5), DAY(0.85)))
        sun(c, 366, 44, 22)
        cloud(c, 150, 110, 110, 1, DAY(0.7))
    c.glow(270, 230, 220, LAMPLIGHT, 0.4)
    c.shadow(280, 500, 70)
    with c.form(5):
        for leg in (
            "226,504 258,470 262,360 256,280 226,200",
            "326,504 292,470 284,360 290,280 322,200",
            "274,512 276,400 272,300 276,200",
        ):
            c.fill(ribbon(leg, 8, 24, 18, 12), GOLD(0.33))
            c.line(curve(leg), GOLD(0.15), 1.5, 0.7, "40 14 16 10")
        c.line("M270 320Q230 300 206 262M282 300Q330 290 350 256", GOLD(0.33), 6)
    for x, y, radius in (
        (200, 256, 32),
        (354, 250, 38),
        (212, 212, 44),
        (340, 208, 46),
        (276, 218, 46),
    ):
        foliage(c, x, y, radius, MOSS(0.62), 60)
        c.dot(x + 8, y + 10, 6, RED(0.55))
        c.dot(x - 14, y - 4, 5, RED(0.6))

    def pupil(person: Person, x: float, y: float, size: float, wood: Colour, nod: float) -> None:
        with c.at(x, y, size, flip=True):
            c.line("M-12-58V0M-12-22H12V0M26-40V0M54-40V0", wood, 4)
            figure(
                c,
                person,
                0,
                -22,
                100,
                replace(poses.SIT, near_arm=points("14,-22 13,-39"), nod=nod),
            )
            c.line("M18-42H60", c.tint(wood, 0.2), 6)
            c.fill("M28-46l2-6l11 3l11-3l2 6z", 1)

    pupil(
        Person(RED(0.55), "dress", "long", age="child", mood="happy", skin=BROWN),
        310,
        196,
        2.1,
        GOLD(0.4),
        -22,
    )
    c.shadow(84, 470, 40)
    (x, y), _ = figure(
        c,
        Person(0.12, "robe", "bun", age="old", mood="amazed", skin=PALE),
        84,
        470,
        160,
        replace(poses.POINT, nod=-32),
    )
    c.line(f"M{x} {y}l44-44", 0.95, 2.5)
    for x, y, size in (
        (208, 510, 0.95),
        (386, 510, 0.95),
        (96, 596, 1.2),
        (222, 596, 1.2),
        (350, 596, 1.2),
    ):
        curious = x == 222
        pupil(
            Person(
                c.accent if curious else 0.6,
                "shirt",
                "curls" if x % 4 else "short",
                age="child",
                skin=SKINS[int(x) // 7 % 4],
            ),
            x,
            y,
            size,
            GOLD(0.25),
            -40 if curious else 25,
        )
    c.line("M210 84Q190 20 150 60T60 190", 1, 1.2, dash="3 6")
    c.fill("M22 236L46 184L56 202L76 204z", 1)


@scene(
    "bottomless-bath",
    TEAL,
    tags="bathtub boy diving octopus plug duck foam ocean depth adventure curiosity hidden "
    "treasure",
)
def bottomless_bath(c: Canvas) -> None:
    x: float
    y: float
    c.fill(rect(*CARD), ROSE(0.8))
    for x in range(-10, 410, 35):
        for y in range(-10, 210, 35):
            c.fill(rect(x, y, 33, 33, 3), (ROSE(0.68), ROSE(0.56)))
    c.fill(rect(-10, 222, 420, 400), (0.55, 0.25, 0.05))
    rays(c, 200, 150, 90, 26, length=480)
    masonry(c, "M-10 222H150V250H-10zM250 222H410V250H250z", (-10, 222, 420, 30), ROSE(0.35))
    c.line("M346 130V56q0-26-26-26t-26 26", GOLD(0.6), 8)
    c.line("M294 66V116", 0.7, 4, dash="8 7")
    c.line("M100 196q-2 18-14 22M300 196q2 18 14 22", GOLD(0.55), 11)
    c.solid("M46 124H354Q350 212 280 212H120Q50 212 46 124z", "#ffffff", 12)
    shaft = "M84 130H316Q310 186 262 196Q246 206 250 252H150Q154 206 138 196Q90 186 84 130z"
    c.fill(shaft, (0.8, 0.56))
    c.line("M42 124H358", "#ffffff", 11)
    for x, y, dice in c.scatter(46, (56, 104, 230, 18)):
        c.dot(x, y, dice.uniform(6, 15), ("#ffffff", 0.85))
    c.solid("M92 78q10 8 28 4a15 15 0 1 1 22-2q10 26-22 26q-26 0-28-28z", LEMON(0.75), 4)
    c.fill("M144 64l13 5l-13 5z", RED(0.6))
    c.dot(136, 66, 2, 0)
    with c.at(190, 258, turn=108):
        figure(
            c,
            Person(1, "shirt", "curls", age="child", mood="happy", skin=BROWN, trousers=RED(0.55)),
            0,
            0,
            165,
            poses.FLY,
        )
    hill(c, "-10,570 150,580 410,556", 0.2)
    with c.using(VIOLET), c.form(9):
        for arm in (
            "250,490 190,510 140,480 128,430 146,408",
            "260,500 210,556 140,560 100,530",
            "280,500 270,570 220,596",
            "300,500 330,570 380,580",
            "310,490 370,500 392,450 372,420",
        ):
            c.fill(ribbon(arm, 34, 22, 5), 0.62)
            for x, y, _ in along(arm, 10)[2:-1]:
                c.dot(x, y + 2, 2.6, 0.95)
        c.dot(282, 496, 32, 0.62)
        c.fill("M240 500Q200 390 290 376Q376 390 326 500z", (0.75, 0.62))
    for x in (256, 296):
        c.dot(x, 452, 13, 1)
        c.dot(x - 4, 447, 6, 0)
    c.line("M262 480q14 10 28 0", 0, 2.5)
    c.line("M146 408Q104 380 92 424", GOLD(0.8), 3.5, dash="0.1 6")
    c.glow(90, 440, 50)
    c.solid("M68 432h44l-6 20H74z", 0.03, 3)
    c.line(oval(90, 426, 5), GOLD(0.8), 2)
    for x, y, _ in c.scatter(7, (290, 275, 90, 70)):
        fish(c, x, y, 26, GOLD(0.75), flip=True)
    for x, y, dice in c.scatter(16, (110, 260, 50, 100)):
        c.line(oval(x, y, dice.uniform(2, 6)), 1, 1, 0.7)
    branches(c, 30, 596, 170, ROSE(0.45), forks=4)
    c.solid("M36 286h20v28l16 10q2 14-12 12l-24-14z", RED(0.6), 3)
    c.line("M38 294h16M38 304h16", 1, 4)
