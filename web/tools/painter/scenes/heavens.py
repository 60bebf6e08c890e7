"""Those who look after the sky and the weather."""

from web.tools.painter import poses
from web.tools.painter.brush import speckle, strokes
from web.tools.painter.buildings import LAMPLIGHT, house, town
from web.tools.painter.canvas import Canvas
from web.tools.painter.figures import BROWN, DARK, PALE, Person, figure
from web.tools.painter.geometry import (
    Point,
    along,
    blob,
    oval,
    points,
    polar,
    polygon,
    rect,
    ribbon,
    spline,
    star,
)
from web.tools.painter.land import hill, mountains, sea
from web.tools.painter.motifs import motif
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
    SEPIA,
    SNOW,
    STORM,
    TEAL,
    VIOLET,
    WINE,
)
from web.tools.painter.plants import branches, foliage, grass, leaf, meadow, pine, tree
from web.tools.painter.portraits import limb
from web.tools.painter.props import bird, birds, cat, ladder, rope
from web.tools.painter.scene import scene
from web.tools.painter.skies import (
    cloud,
    crescent,
    lightning,
    motes,
    rain,
    rays,
    sky,
    sparkle,
    stars,
    sun,
)


@scene(
    "cloud-shearing",
    SNOW,
    tags="sheep cloud wool shepherd ladder scissors snow village winter work soft gift sleep",
)
def cloud_shearing(c: Canvas) -> None:
    sky(c, NIGHT(0.2), NIGHT(0.45), DAWN(0.55), DAWN(0.8), bottom=520)
    stars(c, 50, (0, 0, 400, 160))

    def sheep(x: float, y: float, scale: float, shorn: bool) -> None:
        with c.at(x, y, scale):
            for leg in ("-56,50 -62,100 -76,130", "-24,50 -20,104 -26,138", "66,40 78,96 72,132"):
                limb(c, leg, 0.08, 28, 13, 12)
            c.solid(oval(10, 0, 108, 68) + oval(120, -22, 14, 10), ROSE(0.62), 12 * scale)
            c.line("M62-44l5 6M88-26l5 6M70-8l5 6M96 8l5 6M72 28l5 6", ROSE(0.3), 2)
            for left, top, dice in [] if shorn else c.scatter(110, (-110, -74, 156, 144))[::-1]:
                if (left / 118) ** 2 + (top / 78) ** 2 < 1:
                    size = dice.uniform(17, 27)
                    c.dot(left, top, size, (1, c.mix(1, DAWN(0.5), 0.5 + top / 200)))
                    c.line(f"M{left - 6} {top}a7 7 0 1 1 7 7", DAWN(0.5), 1.3, 0.5)
            leaf(c, -134, -44, 40, -165, 0.05)
            c.solid(blob("-108,-58 -138,-46 -158,10 -140,32 -108,12 -88,-28"), 0.12, 5 * scale)
            leaf(c, -100, -40, 48, 30, 0.05)
            c.fill(oval(-126, -58, 16, 13) + oval(-108, -64, 16) + oval(-92, -54, 13), 1)
            c.line("M-134-16q8 8 16 1M-150 18q9 7 19-2", 0.95, 2.2)

    mountains(c, "40,430 200,440 380,400", 0.7, DAWN(0.6), 560)
    sheep(58, 384, 0.27, shorn=True)
    c.glow(170, 170, 240, 1, 0.4)
    sheep(184, 172, 1.08, shorn=False)
    hill(c, "-10,520 120,505 280,535 410,520", 0.92, 0.7)
    town(c, 15, (40, 524, 230, 50), 36, GOLD(0.75))
    ladder(c, (372, 586), (306, 170), GOLD(0.3), 24)
    shepherd = Person(c.accent, hat="brim", beard=True, age="old", girth=1.3, scarf=GOLD(0.7))
    (x, y), _ = figure(c, shepherd, 326, 244, 140, poses.CLIMB, flip=True)
    with c.at(x - 14, y - 4, 1, 8):
        for turn in (-20, 20):
            with c.at(0, 0, 1, turn):
                c.fill("M8-2Q-24-12-58 0L8 3z", 0.1)
                c.line(oval(16, 0, 8, 6), GOLD(0.7), 3.5)
    for across, y, dice in c.scatter(170, (-1, 240, 2, 320)):
        x, size = 250 - (y - 240) * 0.33 + across * (y - 200) * 0.42, 7.5 - (y - 240) / 56
        size *= dice.uniform(0.4, 1)
        c.fill(oval(x, y, size) + oval(x + size, y + size / 2, size * 0.7), 1, 0.92)
    child = Person(TEAL(0.5), hat="wool", age="child", mood="happy")
    figure(c, child, 308, 588, 56, poses.CHEER)
    c.shadow(372, 587, 26)
    pine(c, 12, 615, 120, 0.1)


@scene(
    "night-shift",
    DAY,
    tags="painter roller night day stars paint bucket cat work change evening bedtime rescue",
)
def night_shift(c: Canvas) -> None:
    sky(c, 0.5, 0.75, GOLD(0.88), bottom=480)
    sun(c, 335, 385, 34, GOLD(0.72))
    cloud(c, 350, 150, 170, 1, 0.7)
    birds(c, 7, (290, 190, 100, 70), 0.15)

    def country() -> None:
        hill(c, "-10,440 90,415 240,455 410,425", 0.6, 0.4)
        town(c, 5, (10, 432, 75, 22), 26, 0.7)
        tree(c, 365, 450, 70, 0.5)

    with c.using(MOSS):
        country()
    # Stripes of wet night.
    night = "".join(
        rect(x, -20, 62, bottom + 20, 6)
        for x, bottom in ((-10, 520), (45, 520), (100, 385), (155, 310), (212, 170))
    )
    night += "".join(
        rect(x, y, 5, drip, 2.5)
        for x, y, drip in ((118, 375, 30), (146, 375, 24), (170, 300, 55), (200, 300, 28))
    )
    with c.clip(night), c.using(NIGHT):
        sky(c, 0, 0.15, 0.4)
        strokes(c, night, 0.25, angle=90, length=90, width=3, opacity=0.14)
        for x, y, _ in along("0,300 110,160 250,20", 9):
            c.glow(x, y, 70, VIOLET(0.7), 0.3)
            speckle(c, 30, (x - 30, y - 30, 60, 60), 1, 0.9)
        stars(c, 150, (0, 0, 280, 400))
        country()
        c.fill(rect(0, 400, 200, 130), (c.clear(0.1), 0.1), 0.6)
    with c.using(MOSS):
        hill(c, "-10,505 150,490 410,515", 0.5, 0.2)
    c.shadow(195, 572, 75)
    decorator = Person(
        1, "shirt", "bun", "cap", skin=BROWN, trousers=0.85, hat_colour=c.accent, scarf=c.accent
    )
    (x, y), _ = figure(c, decorator, 180, 570, 215, poses.REACH)
    c.line(f"M{x - 4} {y + 45}L244 215", GOLD(0.4), 4.5)
    c.line("M244 215v-14l38-8v-22h-8", 0.1, 3)
    c.solid(rect(209, 158, 68, 26, 9), NIGHT(0.3), 5)
    speckle(c, 12, (214, 162, 58, 18))
    speckle(c, 14, (168, 420, 26, 120), NIGHT(0.2), 2.4)
    # The bucket, and a cat that has stepped in it.
    c.fill(blob("50,575 100,562 135,578 95,592"), NIGHT(0.15))
    c.solid("M62 522h52l-6 54H68z", 0.65, 7)
    c.fill(oval(88, 522, 26, 7), NIGHT(0.1))
    sparkle(c, 84, 521, 6)
    cat(c, 32, 570, 56, NIGHT(0.1))
    speckle(c, 10, (24, 545, 16, 22))
    c.shadow(305, 572, 30)
    (x, y), _ = figure(
        c, Person(c.accent, "dress", "braid", age="child", skin=PALE), 305, 570, 88, poses.CARRY
    )
    c.glow(x + 20, y - 12, 60)
    with c.at(x + 20, y - 12, turn=14):
        c.fill(rect(-21, -21, 42, 42), (0.4, 0.75))
        c.fill(star(3, -3, 14, 10, 0.6), LAMPLIGHT)
    grass(c, (0, 600, 400, 14), MOSS(0.15))


@scene(
    "sun-hatching",
    WINE,
    tags="egg nest sun birds branch dawn ladder birth beginning surprise parents pride morning",
)
def sun_hatching(c: Canvas) -> None:
    sky(c, 0.08, 0.3, 0.55, 0.75)
    stars(c, 50, (0, 0, 400, 170))
    c.glow(225, 235, 380, GOLD(0.62), 0.9)
    with c.blurred(3):
        for angle in (-150, -30, -90):
            rays(c, 225, 235 + angle / 90, angle, 38, length=310, colour=LAMPLIGHT, opacity=0.4)
    mountains(c, "60,500 210,530 350,490", 0.42, 0.65)
    town(c, 12, (200, 585, 200, 25), 20, 0.3, 0.15)
    c.fill(
        ribbon("-20,560 70,470 200,425 330,425 420,380", 62, 34, 10)
        + ribbon("70,475 48,380 10,300", 24, 4),
        0.05,
    )
    c.glow(225, 235, 230, LAMPLIGHT, 0.9)
    for angle in range(-200, 30, 15):
        flame = [
            polar(225, 245, reach, angle + sway)
            for reach, sway in ((70, 0), (98, 4), (116, -2), (138, 3))
        ]
        c.fill(ribbon(flame, 24, 12, 0), GOLD(0.85 if angle % 2 else 0.72))
    c.dot(225, 245, 84, ("#fffdf0", "#fffdf0", LAMPLIGHT))
    c.fill("M105 360Q225 310 345 360V380H105z", GOLD(0.12))
    # The shell, in two.
    with c.using(MINT):
        lower = (
            "M122 262l24 20l20-24l26 30l24-26l26 28l24-30l24 22l38-26C345 350 290 405 225 "
            "405S105 350 122 262z"
        )
        c.solid(lower, (0.62, 0.35), 18)
        with c.clip(lower):
            speckle(c, 70, (115, 260, 220, 140), 0.2, 3, 0.5)
        c.line("M192 288l-6 24l12 14l-4 18M266 260l8 36l-10 14", LAMPLIGHT, 2)
        with c.at(172, 160, 1, -32):
            cap = (
                "M-90 10C-75-70-35-105 0-105S75-70 90 10l-26-18l-20 22l-24-24l-22 26l-24-26l-22"
                " 22l-20-20z"
            )
            c.solid(cap, (0.35, 0.7), 12)
            with c.clip(cap):
                speckle(c, 45, (-90, -105, 180, 120), 0.2, 3, 0.5)
    c.fill("M95 355Q225 395 355 355Q340 450 225 450T95 355", GOLD(0.1))
    for across, down, dice in c.scatter(210, (-1, 0, 2, 1)):
        x, y = 225 + across * (122 - down * 55), 378 + down * 62 - across**2 * 22
        with c.at(x, y, turn=-across * 25 + dice.uniform(-22, 22)):
            c.line(
                "M-26 0Q0 7 26 0", GOLD(dice.uniform(0.2, 0.8) - down * 0.2), dice.uniform(1, 2.6)
            )
    bird(c, 92, 352, 54, c.accent, turn=-18)
    bird(c, 352, 300, 54, c.accent, flying=True, flip=True)
    c.line("M330 277q-10 4-6 12t-6 12", ROSE(0.65), 2.5)
    c.glow(225, 250, 110, 1, 0.5)
    for x, y, heading in along("10,300 48,380 70,470", 7) + along("345,420 410,385", 4):
        leaf(c, x, y, 36, heading + (70 if int(x) % 2 else -110), (0.3, 0.05))
    ladder(c, (165, 610), (178, 440), 0.03, 14)
    (x, y), _ = figure(
        c, Person(0.95, "shirt", hat="wool", hat_colour=1), 160, 545, 62, poses.CLIMB
    )
    c.line(f"M{x} {y}l20-22", 1, 2)
    c.fill(oval(x + 23, y - 26, 5, 7), 1)


@scene(
    "weather-washing",
    LEMON,
    tags="laundry sky weather night sunset rain rainbow woman wind choice moods chores fresh",
)
def weather_washing(c: Canvas) -> None:
    sky(c, 0.68, 0.88, 0.95)
    cloud(c, 90, 420, 230, 1, 0.8)
    hill(c, "-10,455 140,430 410,470", 0.58)
    house(c, 20, 455, 30, 1, 1)
    hill(c, "-10,510 220,485 410,500", 0.45, 0.22)
    upper, lower = (
        rope(c, (-10, 45), (410, 85), 22, 0.1, 1.5),
        rope(c, (-10, 285), (410, 255), 22, 0.1, 1.5),
    )

    def sheet(line: list[Point], first: int, last: int, drop: float) -> str:
        (x, y), (right, end) = line[first], line[last]
        hem = [(right, end), (right + 4, end + drop / 2), (right + 22, end + drop - 8)]
        hem += [(right - 25, end + drop + 6), (x + 70, y + drop - 4), (x + 20, y + drop + 8)]
        return polygon([*line[first:last], *spline([*hem, (x + 12, y + drop / 2), (x, y)])])

    def folds(*pegs: Point) -> None:
        for x, y in pegs:
            for sway, tone in ((14, 0), (26, 1), (-12, 0)):
                c.fill(
                    ribbon([(x, y), (x + sway / 2, y + 80), (x + sway + 14, y + 190)], 0, 9, 16),
                    tone,
                    0.13,
                )

    with c.clip(sheet(upper, 1, 9, 175)), c.using(NIGHT):
        sky(c, 0, 0.2, 0.5, bottom=260)
        stars(c, 110, (0, 50, 210, 200))
        crescent(c, 105, 140, 26)
        folds(upper[1], upper[5], upper[8])
    with c.clip(sheet(upper, 11, 18, 145)), c.using(DUSK):
        sky(c, 0.1, 0.4, 0.8, bottom=220)
        sun(c, 305, 195, 28)
        sea(c, 200, 0.5, 0)
        birds(c, 4, (240, 120, 110, 40))
        folds(upper[11], upper[17])
    with c.clip(sheet(lower, 10, 18, 150)), c.using(STORM):
        sky(c, 0.1, 0.1, 0.45, bottom=450)
        lightning(c, (300, 325), (285, 425), 3, c.accent)
        cloud(c, 295, 335, 150, 0.65, 0.2)
        rain(c, 70, (210, 340, 180, 90))
        folds(lower[10], lower[14], lower[17])
    rain(c, 70, (235, 435, 150, 100), DAY(0.25))
    c.fill(blob("235,552 300,538 385,548 350,572 270,572"), (DAY(0.4), DAY(0.7)))
    motif(c, "duck", 320, 535, 44, pull=0.3)
    for x, y in (
        upper[1],
        upper[5],
        upper[9],
        upper[11],
        upper[18],
        lower[10],
        lower[14],
        lower[18],
    ):
        c.line(f"M{x} {y - 8}l1 16", c.accent, 4)
    # The rainbow is next.
    c.shadow(115, 578, 100)
    washer = Person(c.accent, "dress", "curls", mood="happy", skin=DARK, girth=1.3, scarf=1)
    (x, y), _ = figure(c, washer, 85, 572, 215, poses.REACH)
    for i, hue in enumerate((RED(0.55), GOLD(0.7), MOSS(0.6), DAY(0.4), VIOLET(0.5))):
        c.line(
            f"M{x + i} {y + 4}C{x + 10 + i * 7} {y + 50} {135 + i * 7} 470 {158 + i * 7} 545",
            hue,
            7,
        )
    c.solid("M135 535h80l-10 46h-60z", GOLD(0.5), 7)
    c.line("M138 546h74M141 557h68M143 568h64", GOLD(0.2), 2.5, 0.6, "6 6")
    grass(c, (0, 595, 400, 20), 0.18, 130)
    meadow(c, 12, (220, 590, 180, 20), (1,), 28)


@scene(
    "star-harvest",
    VIOLET,
    tags="stars tree harvest ladder wheelbarrow family fox night wishes wealth autumn thief "
    "together",
)
def star_harvest(c: Canvas) -> None:
    x: float
    sky(c, 0.05, 0.3, 0.6, ROSE(0.6), bottom=520)
    ground = hill(c, "-10,450 150,470 300,440 410,455", 0.42)
    for x in (40, 110, 175):
        tree(c, x, ground(x) + 4, 50, 0.3, 0.2)
        motes(c, 6, (x - 20, ground(x) - 45, 40, 22), c.accent)
    hill(c, "-10,535 200,510 410,490", 0.25, 0.04)
    trunk = ribbon("345,530 325,440 335,350 285,250 190,170", 84, 44, 44, 30, 12)
    with c.form(8, 0.6, 0.5):
        for bough in (
            "330,360 250,300 150,275 70,235",
            "310,300 350,200 340,90",
            "270,235 240,140 160,70",
        ):
            c.fill(ribbon(bough, 24, 12, 4), 0.12)
        c.fill(trunk, 0.14)
        c.fill("M305 495Q295 530 262 542Q340 528 410 548Q380 520 372 480z", 0.14)
    strokes(c, trunk, 0.25, (230, 200, 170, 340), angle=80)
    for x, y in points("370,60 270,50 160,60 60,110 350,170 240,140 130,160 55,215 160,235"):
        foliage(c, x, y, 68, TEAL(0.24), 130)
    for i, (x, y) in enumerate(
        points(
            "40,150 95,90 165,45 245,85 330,50 375,130 300,160 205,165 125,185 48,262 "
            "120,290 205,300 370,235 20,60"
        )
    ):
        size = 12 + i * 7 % 11
        c.line(f"M{x} {y}v{-size - 16}", 0.7, 0.8)
        c.glow(x, y, size * 3.4, c.accent, 0.7)
        with c.at(x, y, turn=i * 23):
            c.fill(star(0, 0, size, waist=0.5), (1, c.accent))
    grass(c, (255, 538, 150, 16), 0.12, 70, 22)
    ladder(c, (262, 530), (236, 290), GOLD(0.55), 20)
    figure(c, Person(MINT(0.6), "dress", "long", skin=BROWN), 246, 402, 95, poses.CLIMB, flip=True)
    # The barrow, and a fox with a windfall.
    c.glow(95, 505, 120, c.accent)
    for x, y, dice in c.scatter(22, (-1, 0, 2, 1)):
        c.fill(star(92 + x * (12 + y * 30), 486 + y * 32, dice.uniform(8, 13)), (1, c.accent))
    (x, y), _ = figure(
        c,
        Person(RED(0.55), hat="cap", age="old", beard=True, skin=PALE),
        200,
        575,
        110,
        poses.STOOP,
        flip=True,
    )
    c.line(f"M{x} {y}L62 558M122 545l6 28", GOLD(0.3), 4)
    c.solid("M42 516H142L126 548H62z", GOLD(0.35), 5)
    c.line(oval(62, 560, 14) + "M48 560h28M62 546v28", GOLD(0.55), 3)
    with c.at(325, 580, 0.8):
        c.fill(
            "M-20-22Q-50-40-66-16Q-42-8-20-18zM-22-24Q0-32 "
            "18-27L21-44L28-35L34-42L36-31L50-23L28-17L34 0H30L17-13H-8L-28 0H-32L-21-14z",
            RED(0.68),
        )
        c.glow(52, -16, 36, c.accent)
        c.fill(star(52, -16, 11), 1)
    grass(c, (0, 600, 400, 14), 0.02)


@scene(
    "rain-harp",
    STORM,
    tags="harp rain cloud music woman flowers frog drought melancholy comfort growth concert "
    "healing",
)
def rain_harp(c: Canvas) -> None:
    sky(c, 0.15, 0.4, 0.75, bottom=480)
    c.glow(230, 340, 230, 1, 0.55)
    mountains(c, "30,420 370,405", 0.45, 0.68, 500)
    hill(c, "-10,480 200,472 410,484", SEPIA(0.6), SEPIA(0.25))
    for x, y, dice in c.scatter(46, (-10, 485, 420, 115)):
        c.line(f"M{x} {y}l14 {dice.uniform(-4, 4)}l9 7l16-3m-16 3l-6 8", SEPIA(0.12), 1, 0.6)
    branches(c, 32, 485, 85, 0.15, forks=4)
    c.fill(oval(265, 545, 135, 36), (MOSS(0.55), MOSS(0.3)))
    for i in range(15):
        x = 135 + i * 13.5
        foot = 300 + (x - 125) * 1.08
        c.line(f"M{x} 130V{foot}", DAY(0.85), 1.5, 0.9, f"{50 + i * 7} 5 9 5")
        for y in (190 + i * 37 % 110, foot - 30 - i * 23 % 50):
            c.fill(f"M{x} {y}q7 12 0 13q-7-1 0-13", (1, DAY(0.55)))
    with c.using(GOLD), c.form(6):
        c.fill(ribbon("112,140 105,230 125,305 230,420 335,535", 12, 14, 26, 36), (0.8, 0.55))
        c.fill(ribbon("345,540 348,330 345,120", 22, 13, 18), 0.7)
        c.fill(rect(305, 528, 66, 18, 6) + oval(347, 215, 14, 7) + oval(347, 470, 15, 7), 0.72)
    for x, y, _ in along("125,305 230,420 325,525", 14):
        c.dot(x, y, 2.2, GOLD(0.2))
    cloud(c, 290, 105, 290, 0.55, 0.15)
    cloud(c, 150, 150, 240, 0.8, 0.25)
    cloud(c, 320, 158, 190, 0.7, 0.25)
    cloud(c, 235, 166, 150, 0.75, 0.28)
    c.shadow(110, 568, 80)
    player = Person(WINE(0.5), "robe", "long", skin=PALE, hair_colour=GOLD(0.35))
    figure(
        c,
        player,
        100,
        565,
        245,
        poses.pose("0,-46 4,-78", "16,-66 33,-74 20,-80 37,-90", "-2,-23 -6,0 4,-23 7,0", 10),
    )
    meadow(c, 34, (165, 535, 225, 45), (1, c.accent, ROSE(0.55)), 38, MOSS(0.25))
    with c.at(42, 580):  # a frog listens
        c.solid("M-18 0Q-22-20 2-24Q4-34 12-28Q26-26 18-16L14-4L20 0z", MOSS(0.6), 4)
        c.dot(9, -26, 2, 0)
        c.fill("M-2-28l-3-11l5 4l3-7l3 6l5-4l-1 9z", c.accent)
    bird(c, 372, 330, 32, DAY(0.4), flying=True, flip=True)
