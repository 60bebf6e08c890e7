"""A slate as 7 digits, and as the text of a QR code. docs/formats.md has the format.

Phones run this file on MicroPython, so it imports only what that has.
"""

import hashlib

DIGITS = 7
POSITIONS = 15
MOST_MARKS = 10

# Two primes whose product has 7 digits. The first exceeds every set of marks as a binary number.
# One wrong digit changes a code by d × 10ⁿ, and a swap by 9d × 10ⁿ: the second divides neither.
SLATES = 32771
CHECKS = 293


def make(key: str, seat: int, marks: set[int]) -> str:
    """The code of this seat's marks in the round that has this `key`."""
    factor, offset = _disguise(key, seat)
    slate = (sum(1 << position for position in marks) * factor + offset) % SLATES
    return f"{slate * CHECKS + _check(key, seat):07d}"


def read(key: str, seat: int, code: str) -> set[int] | None:
    """The marks, or `None` if the code is mistyped or was made for another seat or round."""
    if len(code) != DIGITS or any(digit not in "0123456789" for digit in code):
        return None
    slate, check = divmod(int(code), CHECKS)
    if slate >= SLATES or check != _check(key, seat):
        return None
    factor, offset = _disguise(key, seat)
    # Modulo a prime, this power is the factor's inverse.
    bits = (slate - offset) * pow(factor, SLATES - 2, SLATES) % SLATES
    marks = {position for position in range(POSITIONS) if bits >> position & 1}
    return marks if bits < 1 << POSITIONS and 1 <= len(marks) <= MOST_MARKS else None


def addressed(key: str, seat: int, marks: set[int]) -> str:
    """For a camera: the code, with whose it is and for which round."""
    return f"{key}.{seat}.{make(key, seat, marks)}"


def read_addressed(text: str) -> tuple[str, int, set[int]] | None:
    """The key, seat and marks, or `None` for any other QR code."""
    fields = text.split(".")
    if len(fields) != 3 or len(fields[1]) != 1 or fields[1] not in "0123456789":
        return None
    key, seat = fields[0], int(fields[1])
    marks = read(key, seat, fields[2])
    return (key, seat, marks) if marks else None


def spaced(digits: str) -> str:
    """Grouped as both devices show it."""
    return (digits[:3] + " " + digits[3:]).strip()


def _check(key: str, seat: int) -> int:
    # Added rather than hashed, so that no two seats of a round share a check.
    return (_number(key) + seat) % CHECKS


def _disguise(key: str, seat: int) -> tuple[int, int]:
    """Equal marks must not give two players codes that look alike."""
    return 1 + _number(f"{key} {seat} factor") % (SLATES - 1), _number(f"{key} {seat} offset")


def _number(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4], "big")
