"""The portraits of Nefertiti's computer players."""

from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.characters import BRASS, WHITE, bust, hair, head, sitter
from web.tools.painter.figures import BROWN, TAN
from web.tools.painter.geometry import oval, polar
from web.tools.painter.palettes import DAY, GOLD, RED, TEAL
from web.tools.painter.plants import leaf
from web.tools.painter.portraits import LASHES
from web.tools.painter.scene import scene

WIG, LAPIS, TURQUOISE, CARNELIAN = "#201a2c", "#24488f", "#35b0a6", "#c8402e"


def collared(c: Canvas, skin: Colour, *beads: Colour) -> None:
    bust(c, skin, WHITE)
    for n, colour in enumerate(beads):
        row = f"M{-20 - n * 9} {54 + n}A{21 + n * 9} {17 + n * 8} 0 0 0 {20 + n * 9} {54 + n}"
        c.line(row, BRASS[1], 9)
        c.line(row, colour, 6, 1, "0.1 6.5")


def with_kohl(c: Canvas, skin: Colour, look: float) -> None:
    head(c, skin, (look, 0))
    for flip in (False, True):
        with c.at(0, 0, flip=flip):
            c.line("M8-2q11-16 22 0l9-2M8-2q11 11 22 0", LASHES, 2.2)


@scene("kiya", TEAL, tags="")
def kiya(c: Canvas) -> None:
    with sitter(c, 0.45, 0.8, turn=-4):
        collared(c, TAN, CARNELIAN, TURQUOISE, LAPIS)
        hair(c, "M0-66C66-66 62 0 68 56H30V0H-30V56H-68C-62 0-66-66 0-66z", WIG)
        c.line("M-65 56H-32M65 56H32", BRASS[0], 6, 1, "0.1 6.5")
        with_kohl(c, TAN, 3)
        hair(c, "M-48-4Q-56-62 0-62Q56-62 48-4L40-26H-40z", WIG)
        c.line("M-52-34Q0-48 52-34", BRASS[1], 8)
        c.line("M-52-34Q0-48 52-34", CARNELIAN, 4, 1, "0.1 8")
        for turn in (-152, -28, -122, -58, -90):
            leaf(c, 0, -42, 32, turn, (WHITE, "#f08aa0"))
        for x in (-48, 48):
            c.solid(oval(x, 24, 10), BRASS, 4)


@scene("bek", DAY, tags="")
def bek(c: Canvas) -> None:
    with sitter(c, 0.2, 0.5, turn=4):
        c.fill("M-130 60L-62-36L0 60zM20 60L74-14L130 60z", (GOLD(0.85), GOLD(0.55)), angle=0)
        collared(c, BROWN, TURQUOISE, WHITE)
        c.line("M38 14L64-44", "#ecd9a0", 4)
        c.line("M62-40l4-9", CARNELIAN, 4)
        c.solid(oval(0, -20, 45, 44), BROWN, 16)
        with_kohl(c, BROWN, -3)
        c.solid("M-45-20C-50-82 50-82 45-20Q0-42-45-20z", WHITE, 12)
        c.line("M-44-23Q0-44 44-23", CARNELIAN, 4)
        c.line(oval(-48, 21, 6), BRASS[0], 2.4)


@scene("tiye", RED, tags="")
def tiye(c: Canvas) -> None:
    with sitter(c, 0.4, 0.68):
        c.solid(oval(0, -8, 68, 64), WIG, 10)
        for radius in (50, 57, 64):
            for angle in range(130, 411, 8):
                c.dot(*polar(0, -8, radius, angle), 3, ("#5f8fe0", LAPIS))
        collared(c, BROWN, WHITE, LAPIS, TURQUOISE)
        with_kohl(c, BROWN, 0)
        c.solid("M-47-12Q-52-58 0-58Q52-58 47-12Q36-32 0-32Q-36-32-47-12z", BRASS, 6)
        c.line("M-40-30Q0-56 40-30", TURQUOISE, 5, 1, "0.1 8")
        c.solid(oval(0, -62, 15), BRASS, 4)
        c.dot(0, -62, 10, CARNELIAN)
        c.line("M-47 16v18M47 16v18", BRASS[0], 6, 1, "0.1 8")


@scene("ramose", GOLD, tags="")
def ramose(c: Canvas) -> None:
    cloth = "M0-66Q46-66 54-34L78 40L50 78H26V30H-26V78H-50L-78 40L-54-34Q-46-66 0-66z"
    with sitter(c, 0.6, 0.9):
        collared(c, TAN, LAPIS, CARNELIAN)
        with c.form(14):
            c.fill(cloth, WHITE)
            with c.clip(cloth):
                for y in range(-56, 90, 15):
                    c.line(f"M-90 {y + 12}Q0 {y - 22} 90 {y + 12}", "#1f7a72", 7)
        with_kohl(c, TAN, 2)
        hair(c, "M-8 44H8L10 70Q0 74-10 70z", WIG)
        c.solid("M-46-18Q-44-56 0-56Q44-56 46-18Q0-38-46-18z", WHITE, 8)
        c.line("M-38-40Q0-58 38-40", "#1f7a72", 6)
        c.line("M-45-22Q0-41 45-22", BRASS[1], 7)
