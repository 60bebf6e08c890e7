"""Stella's computer players. They get a view, so they know no more than a person does."""

from random import Random

from game_core.errors import IllegalMove, MoveProblem
from game_core.plain import Plain
from game_core.stella import deck, setup
from game_core.stella.bots import characters
from game_core.stella.bots.impressions import MarkReason
from game_core.stella.bots.judgement import safest_mark, slate
from game_core.stella.moves import Mark, Show
from game_core.stella.rules import Rule
from game_core.stella.state import Phase
from game_core.stella.views import View

__all__ = ["MarkReason", "deal", "reasons", "suggest"]


def suggest(view: View, level: str, rng: Random) -> Mark | Show:
    """The move of the seat whose view this is.

    `level` is a character's id; any other gives the seat's default character. The characters
    leave nothing to chance, so `rng` is not used.

    Raises `IllegalMove` if the seat has no move, and `BadData` for a word or picture that it
    would have to judge and does not know.
    """
    seat = view.seat
    if view.phase is Phase.SCORED:
        raise IllegalMove(MoveProblem.GAME_OVER)
    if seat is None:
        raise ValueError("A computer player needs the view of a seat.")
    if not view.lanterns[seat].present:
        raise IllegalMove(Rule.ABSENT)
    character = characters.named(level, seat)
    if view.phase is Phase.REVEAL:
        if seat != view.scout:
            raise IllegalMove(Rule.NOT_THE_SCOUT)
        return Show(seat, safest_mark(character, view, seat))
    if view.lanterns[seat].has_marked:
        raise IllegalMove(Rule.ALREADY_MARKED)
    return Mark(seat, tuple(slate(character, view)))


def reasons(view: View, level: str) -> dict[int, MarkReason]:
    """What a character marks in this round, and why, by position. Raises `BadData`."""
    return slate(characters.named(level, view.seat or 0), view)


def deal(seats: int, rng: Random) -> Plain:
    """A record's `setup`, drawn from the built-in pictures and word cards."""
    words = deck.words()
    dealt = setup.deal(seats, deck.pictures(), _cards(words), rng)
    drawn = [word for card in dealt["words"] for word in card]
    # A word that is close to an earlier one gives way to those that follow the last in the deck.
    spares = words[words.index(drawn[-1]) :] + words
    cards = _cards(setup.apart(drawn + spares, len(drawn), deck.close()))
    return dealt | {"words": [list(card) for card in cards]}


def _cards(words: list[str]) -> list[tuple[str, str]]:
    return list(zip(words[::2], words[1::2], strict=True))
