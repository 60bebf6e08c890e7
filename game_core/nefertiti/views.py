"""What the table may know: everything but the order of the deck, with the sums worked out."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game_core.errors import IllegalMove, Reason, phrase
from game_core.nefertiti.bidding import rolls
from game_core.nefertiti.edition import Character, Edition
from game_core.nefertiti.moves import Roll
from game_core.nefertiti.pieces import KIND_OF, MARKETS
from game_core.nefertiti.scoring import Rate, Score, leaders, rates, scores
from game_core.nefertiti.stalls import Cause, Odds, Servant, Space, Stall, odds, reached
from game_core.nefertiti.state import Closing, Market, Phase, Placed, Player, State


class RollProblem(Reason):
    NO_ROLL_DUE = phrase("No roll is due.")


class Progress(NamedTuple):
    """How near a stall is to closing: `reached` of `needed`, and `colours` of `colours_needed`.

    A dice stall has `odds`, those of a roll against the bids that stand there.
    """

    reached: int
    needed: int
    colours: int
    colours_needed: int | None
    odds: Odds | None


class Bid(NamedTuple):
    """A servant not yet settled. Its owner must pay a bid that stays the `highest`."""

    market: str
    space: Space
    highest: bool


class PlayerView(NamedTuple):
    """A `Player`, with their open bids and present score."""

    deben: int
    seals: int
    servants: int
    points: int
    gifts: tuple[str, ...]
    bids: tuple[Bid, ...]
    score: Score

    @property
    def owed(self) -> int:
        """What they would have to pay if every market closed now."""
        return sum(bid.space.bid for bid in self.bids if bid.highest)


class MarketView(NamedTuple):
    """A `Market`, with its progress."""

    name: str
    stall: Stall
    is_open: bool
    reserve: int
    gifts: tuple[str | None, ...]
    sealed: bool
    servants: tuple[Servant, ...]
    progress: Progress


class View(NamedTuple):
    """The same for every seat. The fields that a `State` also has mean the same here."""

    seat: int | None
    edition: Edition
    phase: Phase
    turn: int
    to_act: int | None
    placements: int
    players: tuple[PlayerView, ...]
    markets: tuple[MarketView, ...]
    rates: tuple[Rate, ...]
    characters: tuple[Character, ...]
    supply: int
    unseen: tuple[str, ...]  # The cards of the deck, in alphabetical order.
    waiting: str | None
    idle: int
    last: Placed | None
    closing: Closing | None
    winners: tuple[int, ...]

    @property
    def cards_left(self) -> int:
        return len(self.unseen)

    def cards_left_of(self, kind: str) -> int:
        return sum(KIND_OF.get(card) == kind for card in self.unseen)

    def market(self, name: str) -> MarketView:
        return self.markets[MARKETS.index(name)]

    @property
    def leaders(self) -> tuple[int, ...]:
        """Who would win if the game ended now."""
        return leaders(imagine(self).players, [player.score for player in self.players])


def view(state: State, seat: int | None = None) -> View:
    """What `seat` may know, which is what the whole table may."""
    over, points = state.phase is Phase.OVER, scores(state)
    return View(
        seat=seat,
        edition=state.edition,
        phase=state.phase,
        turn=state.turn,
        to_act=None if over else state.to_act,
        placements=state.placements,
        players=tuple(
            PlayerView(*player, _bids(state, owner), points[owner])
            for owner, player in enumerate(state.players)
        ),
        markets=tuple(
            MarketView(*market, progress(market.stall, _crowd(state, market)))
            for market in state.markets
        ),
        rates=tuple(rates(state).values()),
        characters=state.characters,
        supply=state.supply,
        unseen=tuple(sorted(state.deck)),
        waiting=state.waiting,
        idle=state.idle,
        last=state.last,
        closing=state.closing,
        winners=leaders(state.players, points) if over else (),
    )


def imagine(seen: View) -> State:
    """A state that looks like `seen`, with the deck in alphabetical order."""
    return State(
        edition=seen.edition,
        phase=seen.phase,
        turn=seen.turn,
        placements=seen.placements,
        players=tuple(Player._make(player[: len(Player._fields)]) for player in seen.players),
        markets=tuple(Market._make(market[: len(Market._fields)]) for market in seen.markets),
        characters=seen.characters,
        supply=seen.supply,
        deck=seen.unseen,
        waiting=seen.waiting,
        idle=seen.idle,
        last=seen.last,
        closing=seen.closing,
    )


def roll(position: State | View, rng: Random) -> Roll:
    """Throw the dice that are due. Raises `IllegalMove` if none are."""
    if position.phase is not Phase.ROLL:
        raise IllegalMove(RollProblem.NO_ROLL_DUE)
    return rng.choice(rolls(imagine(position) if isinstance(position, View) else position))


def progress(stall: Stall, servants: Sequence[Servant]) -> Progress:
    rule, number, colours_needed, _ = stall.closes
    colours = len({servant.seat for servant in servants})
    if rule is Cause.DICE:
        return Progress(len(servants), len(stall.spaces), colours, None, odds(number, servants))
    return Progress(reached(stall.closes, servants), number, colours, colours_needed, None)


def _crowd(state: State, market: Market) -> tuple[Servant, ...]:
    """The market's servants, with those already settled."""
    closing = state.closing
    return closing.servants if closing and closing.market == market.name else market.servants


def _bids(state: State, seat: int) -> tuple[Bid, ...]:
    return tuple(
        Bid(market.name, servant.space, servant == max(_crowd(state, market), key=_amount))
        for market in state.markets
        for servant in market.servants
        if servant.seat == seat
    )


def _amount(servant: Servant) -> int:
    return servant.space.bid
