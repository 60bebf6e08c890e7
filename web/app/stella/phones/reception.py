"""Whose marks a code holds, or why the tablet cannot take it."""

from typing import NamedTuple

from game_core import Reason, Refusal, phrase
from web.app.stella.phones import codes, invitation
from web.app.stella.phones.invitation import StellaMatch


class CodeProblem(Reason):
    SHORT = phrase("A code has 7 digits, not {found}.")
    MISTYPED = phrase("These digits are no code of {name}’s in this game. Check them.")
    # A slip of the finger can make digits fit by chance, so of those we say only that they fit.
    FITS_OTHER_NAME = phrase(
        "These digits fit {other}, not {name}. Check them, and the phone’s name."
    )
    FITS_OTHER_WORD = phrase("These digits fit the other word. Check them, and the sign: {sign}.")
    FITS_OTHER_ROUND = phrase("These digits fit round {round}. Check them, and the sign: {sign}.")
    OTHER_WORD = phrase("{name} has marked for the other word. Enter the sign {sign} on the phone.")
    OTHER_ROUND = phrase(
        "This is {name}’s code of round {round}. Enter the sign {sign} on the phone."
    )
    OTHER_GAME = phrase("This code is from another game. Scan the QR code on this tablet.")
    ABSENT = phrase("{name} is sitting this round out.")
    COMPUTER = phrase("The computer is playing for {name}.")


class ReceivedSlate(NamedTuple):
    seat: int
    marks: set[int]


def typed(match: StellaMatch, seat: int, digits: str) -> ReceivedSlate:
    """Raises a `Refusal`."""
    if len(digits) < codes.DIGITS:
        raise Refusal(CodeProblem.SHORT, found=len(digits))
    keys, now, name = invitation.keys(match), invitation.clue_index(match), match.names[seat]
    if marks := codes.read(keys[now], seat, digits):
        return ReceivedSlate(seat, marks)
    for other, other_name in enumerate(match.names):
        if not match.levels[other] and codes.read(keys[now], other, digits):
            raise Refusal(CodeProblem.FITS_OTHER_NAME, other=other_name, name=name)
    for clue, key in enumerate(keys):
        if codes.read(key, seat, digits):
            is_this_round = clue // 2 == now // 2
            problem = CodeProblem.FITS_OTHER_WORD if is_this_round else CodeProblem.FITS_OTHER_ROUND
            raise Refusal(problem, round=clue // 2 + 1, sign=invitation.sign(match))
    raise Refusal(CodeProblem.MISTYPED, name=name)


def seen(match: StellaMatch, text: str) -> ReceivedSlate | None:
    """Nothing for a QR code that is not a slate's. Raises a `Refusal`."""
    if not (addressed := codes.read_addressed(text)):
        return None
    key, seat, marks = addressed
    keys, now = invitation.keys(match), invitation.clue_index(match)
    if key not in keys or seat >= len(match.names):
        raise Refusal(CodeProblem.OTHER_GAME)
    name, round = match.names[seat], keys.index(key) // 2
    if not match.view().lanterns[seat].present:
        raise Refusal(CodeProblem.ABSENT, name=name)
    if match.levels[seat]:
        raise Refusal(CodeProblem.COMPUTER, name=name)
    if key != keys[now]:
        problem = CodeProblem.OTHER_WORD if round == now // 2 else CodeProblem.OTHER_ROUND
        raise Refusal(problem, name=name, round=round + 1, sign=invitation.sign(match))
    return ReceivedSlate(seat, marks)
