"""Dealing, and the state that a deal starts from."""

from collections import Counter
from random import Random

from game_core.errors import BadData, Reason, phrase
from game_core.nefertiti.edition import Character, Edition
from game_core.nefertiti.edition_file import read_edition
from game_core.nefertiti.markets import open_market
from game_core.nefertiti.pieces import (
    AKHENATEN,
    COPIES,
    LAST_CARDS,
    MARKETS,
    SEALS,
    SEATS,
    SERVANTS,
    SIDES,
    SLOTS,
)
from game_core.nefertiti.state import Market, Phase, Player, State
from game_core.plain import Field, Plain

DECK = Counter(COPIES | {AKHENATEN: 1})
PURSES = {3: (9, 10, 10), 4: (8, 9, 9, 10)}  # From the first player on.
FIRST_RESERVE = 1
LEFT_OUT_BY_THREE = Character("scribe", 2)


class DealProblem(Reason):
    WRONG_COPIES = phrase("The deck must hold “{card}” {wanted} times, not {found}.")
    AKHENATEN_EARLY = phrase("Akhenaten must be among the last five cards of the deck.")


def deal(seats: int, edition: Edition, rng: Random) -> Plain:
    """A record's `setup`."""
    return {
        "first": rng.randrange(seats),
        "stalls": {market: rng.choice(SIDES) for market in MARKETS},
        "deck": list(shuffled(tuple(DECK.elements()), rng)),
        "edition": edition.to_data(),
    }


def shuffled(cards: tuple[str, ...], rng: Random) -> tuple[str, ...]:
    """The cards in a random order, with Akhenaten, if he is there, among the last five."""
    deck = [card for card in cards if card != AKHENATEN]
    rng.shuffle(deck)
    if AKHENATEN in cards:
        deck.insert(rng.choice(range(len(cards))[-LAST_CARDS:]), AKHENATEN)
    return tuple(deck)


def start(seats: int, setup: Plain) -> State:
    """The state before the first move. Raises `BadData`."""
    Field(seats, "seats").integer(SEATS)
    dealt = Field(setup, "setup")
    first = dealt["first"].integer(range(seats))
    edition = read_edition(dealt["edition"].data, dealt["edition"].place)
    characters = list(edition.characters)
    if seats == 3 and LEFT_OUT_BY_THREE in characters:
        characters.remove(LEFT_OUT_BY_THREE)
    *opening, waiting = MARKETS
    state = State(
        edition=edition,
        phase=Phase.TURN,
        turn=first,
        placements=1,
        players=tuple(
            Player(PURSES[seats][seat - first], seals=0, servants=SERVANTS, points=0, gifts=())
            for seat in range(seats)
        ),
        markets=tuple(
            Market(
                name=name,
                stall=edition.stalls[name][dealt["stalls"][name].choice(SIDES)],
                is_open=False,
                reserve=FIRST_RESERVE,
                gifts=(None,) * SLOTS,
                sealed=False,
                servants=(),
            )
            for name in MARKETS
        ),
        characters=tuple(characters),
        supply=SEALS,
        deck=_deck(dealt["deck"]),
        waiting=waiting,
        idle=0,
        last=None,
        closing=None,
    )
    for name in opening:
        state, _ = open_market(state, state.market(name))
    return state


def _deck(cards: Field) -> tuple[str, ...]:
    deck = tuple(card.choice(DECK) for card in cards.items(DECK.total()))
    for card, wanted in DECK.items():
        if (found := deck.count(card)) != wanted:
            raise BadData(DealProblem.WRONG_COPIES, card=card, wanted=wanted, found=found)
    if AKHENATEN not in deck[-LAST_CARDS:]:
        raise BadData(DealProblem.AKHENATEN_EARLY)
    return deck
