"""What a worker is told of a game: its record, without the order of the unseen cards."""

from dataclasses import replace

from game_core.nefertiti.pieces import AKHENATEN
from game_core.nefertiti.views import View, view
from game_core.record import Record, replay


def to_text(record: Record, seen: View) -> str:
    """`seen` is the view after the record's last move."""
    deck = record.setup["deck"]
    drawn = deck[: len(deck) - seen.cards_left]
    # A record's deck must have Akhenaten near its bottom.
    unseen = sorted(seen.unseen, key=lambda card: card == AKHENATEN)
    return replace(record, setup=record.setup | {"deck": drawn + unseen}, extras={}).to_json()


def view_from_text(text: str) -> View:
    """The view of the seat to act."""
    state = replay(Record.from_json(text))[-1].state
    return view(state, state.to_act)
