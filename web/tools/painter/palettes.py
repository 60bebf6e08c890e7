"""A card's colours: a five-step ramp from dark to light, and one accent."""

from dataclasses import dataclass


def channels(colour: str) -> list[int]:
    """Red, green and blue of `#rgb` or `#rrggbb`."""
    digits = colour[1:] if len(colour) > 4 else "".join(2 * digit for digit in colour[1:])
    return list(bytes.fromhex(digits[:6]))


def mix(start: str, end: str, amount: float) -> str:
    pairs = zip(channels(start), channels(end), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def lightness(colour: str) -> float:
    red, green, blue = channels(colour)
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


@dataclass(frozen=True)
class Palette:
    ramp: tuple[str, ...]
    accent: str

    def __call__(self, tone: float) -> str:
        """The colour at `tone`, from 0 (darkest) to 1 (lightest)."""
        step, rest = divmod(min(max(tone, 0), 0.9999) * (len(self.ramp) - 1), 1)
        return mix(self.ramp[int(step)], self.ramp[int(step) + 1], rest)


def palette(colours: str) -> Palette:
    """Reads hex colours from dark to light; the last is the accent."""
    *ramp, accent = (f"#{colour}" for colour in colours.split())
    return Palette(tuple(ramp), accent)


NIGHT = palette("0b1030 1d2f6b 3f6aa6 9cc3d5 fff3cf e8633f")
DUSK = palette("24123a 5b2a63 c2557a f5a278 fff0c8 2a9d9a")
TEAL = palette("04202b 0b4a55 1f8a84 8fd3b0 f6ffd9 ff8a4c")
GOLD = palette("32160f 83381c d4792b f4c163 fff5d2 1f6f80")
SNOW = palette("1d2638 4a5f7c 93a9bd d5e0e6 fffdf5 d12f2f")
MOSS = palette("0e1c12 27452a 64853c c4cf78 fffbd0 d9452b")
DAY = palette("1c3550 3d7ba3 7fc0d4 d4ebdf fffbe8 e2523a")
ROSE = palette("3a2036 8a4a66 dc8e96 f7cdb8 fff6e6 287d82")
VIOLET = palette("0e0820 2d1857 62409c b78fd0 ffeed8 ffb040")
RED = palette("1d0a10 5c1220 b3302a f08a4b ffe9b8 ffd35a")
DAWN = palette("1b2148 4a5590 b58bab fbc49a fff8dc e0483a")
EMBER = palette("0d1c2b 1f4a56 8a7a5c f0a24a fff0bd d9402a")
STORM = palette("11161f 2c3d48 5f7b7c b4bfa4 f8f3d4 f2b01e")
SEPIA = palette("211713 57402f a07f58 dcc398 fdf5de b8322a")
LEMON = palette("23293a 4f6b5e b5b04c f3dc6b fffbdc d8486a")
MINT = palette("1f3340 3f7478 86c0ae d8ecd0 fffcee ee6a62")
WINE = palette("170b1c 47183a 93384f e0926f ffecc9 4fb3a5")
INK = palette("0c0d14 2a2d3d 666a7c b9b8bc faf6ea e23b2e")
