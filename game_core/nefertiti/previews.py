"""What a move would bring, worked out from a view, so that it cannot give the deck away."""

from itertools import takewhile
from typing import NamedTuple

from game_core.game import Move
from game_core.nefertiti.events import Closed, Event, Switched, TurnBegan
from game_core.nefertiti.moves import Close, Place
from game_core.nefertiti.pieces import GIFTS_ON, KIND_OF, KINDS, MARKETS
from game_core.nefertiti.rules import play
from game_core.nefertiti.scoring import Rate
from game_core.nefertiti.stalls import Cause, Odds
from game_core.nefertiti.state import Phase
from game_core.nefertiti.views import PlayerView, Progress, View, imagine, view


class Preview(NamedTuple):
    events: tuple[Event, ...]  # The move's own; what follows a closing is left out.
    players: tuple[PlayerView, ...]  # Everybody's money, gifts, bids and score afterwards.
    gains: tuple[int, ...]  # How each seat's present score would change.
    rates: tuple[Rate, ...]
    closes: Cause | None  # Why the market would close for certain.
    odds: Odds | None  # That it closes, if a roll would follow.
    progress: Progress | None  # Of the market placed in or named.


class GiftValue(NamedTuple):
    """The `gain` of the player in `seat`, and what changes for each other holder, by seat."""

    seat: int
    gain: int
    others: tuple[tuple[int, int], ...]


def gift_value(seen: View, card: str, seat: int) -> GiftValue:
    """What the card alone would do to the scores: neither its price nor a seal counts."""
    rate = seen.rates[KINDS.index(KIND_OF[card])]
    each = rate._replace(holders=tuple({*rate.holders, seat})).each
    others = tuple(
        (holder, held.gifts * (each - held.each))
        for holder in rate.holders
        for held in seen.players[holder].score.holdings
        if held.kind == rate.kind and held.each != each
    )
    return GiftValue(seat, GIFTS_ON[card] * each, others)


def preview(seen: View, move: Move) -> Preview:
    """What `move` would bring. Raises `IllegalMove`, so it also tells why a move is not allowed."""
    state, events = play(imagine(seen), move)
    after = view(state)
    progress = None
    if isinstance(move, Place | Close):
        progress = after.markets[MARKETS.index(move.market)].progress
    return Preview(
        events=tuple(takewhile(lambda event: not isinstance(event, Switched | TurnBegan), events)),
        players=after.players,
        gains=tuple(
            then.score.total - now.score.total
            for now, then in zip(seen.players, after.players, strict=True)
        ),
        rates=after.rates,
        closes=next((event.cause for event in events if isinstance(event, Closed)), None),
        odds=progress.odds if progress and state.phase is Phase.ROLL else None,
        progress=progress,
    )
