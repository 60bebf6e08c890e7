"""The part of a turn that is a must: place a servant and roll for it, or name a market."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from game_core.errors import IllegalMove
from game_core.game import Move
from game_core.nefertiti.events import Event, Income, Outcome, Received, Rolled, TurnBegan
from game_core.nefertiti.markets import close_market
from game_core.nefertiti.moves import Close, Place, Roll
from game_core.nefertiti.pieces import FACES, MARKETS
from game_core.nefertiti.reasons import Rule
from game_core.nefertiti.stalls import Cause, Servant
from game_core.nefertiti.state import Market, Phase, Placed, Player, State


def bids(state: State) -> list[Move]:
    """Every free space of an open market; with no servant in hand, the markets to name."""
    seat = state.turn
    if not state.players[seat].servants:
        return [Close(seat, market.name) for market in state.markets if _serves(market, seat)]
    moves: list[Move] = []
    for market in state.markets:
        if market.is_open:
            free = market.stall.placements[seat].copy()
            for servant in market.servants:
                del free[servant.space.position]
            moves += free.values()
    return moves


def place(state: State, move: Place) -> Outcome:
    seat = move.seat
    player, market = state.players[seat], named_market(state, move.market)
    name, stall, is_open, reserve, gifts, sealed, servants = market
    if not player.servants:
        raise IllegalMove(Rule.NO_SERVANT)
    if not is_open:
        raise IllegalMove(Rule.MARKET_CLOSED)
    if (space := stall.spaces.get(move.space)) is None:
        raise IllegalMove(Rule.NO_SUCH_SPACE)
    if space in [servant.space for servant in servants]:
        raise IllegalMove(Rule.SPACE_TAKEN)

    placed = Placed(seat, name, space)
    events: tuple[Event, ...] = (placed,)
    income = 0
    if not servants and reserve:
        income += 1
        events += (Received(seat, name, 1, Income.FIRST_SERVANT),)
    if space.coin and reserve > income:
        income += 1
        events += (Received(seat, name, 1, Income.COIN_SPACE),)

    # Half of all moves come through here, so the pieces are built directly: `_replace` is slow.
    servants += (Servant(seat, space),)
    market = Market(name, stall, is_open, reserve - income, gifts, sealed, servants)
    deben, seals, in_hand, points, held = player
    players = state.players_with(seat, Player(deben + income, seals, in_hand - 1, points, held))

    if cause := stall.closed_by(servants):
        state, closed = close_market(state._replace(players=players, last=placed), market, cause)
        return state, events + closed
    if stall.closes.rule is Cause.DICE:
        phase, turn, placements = Phase.ROLL, seat, state.placements
    else:
        phase, turn, placements = _what_follows(state)
    state = state._replace(
        phase=phase,
        turn=turn,
        placements=placements,
        players=players,
        markets=state.markets_with(market),
        last=placed,
    )
    return state, events if turn == seat else (*events, TurnBegan(turn))


def rolls(state: State) -> Sequence[Roll]:
    """Every way the dice can fall; all are equally likely."""
    return _rolls(state.turn, _rolled_for(state).stall.closes.number)


def rolled(state: State, move: Roll) -> Outcome:
    market = _rolled_for(state)
    dice = market.stall.closes.number
    if len(move.dice) != dice or not set(move.dice).issubset(FACES):
        raise IllegalMove(Rule.WRONG_DICE, dice=dice)
    closes = sum(move.dice) in [servant.space.bid for servant in market.servants]
    event = Rolled(move.seat, market.name, move.dice, closes)
    if closes:
        state, closed = close_market(state, market, Cause.DICE)
        return state, (event, *closed)
    phase, turn, placements = _what_follows(state)
    state = state._replace(phase=phase, turn=turn, placements=placements)
    return state, (event,) if turn == move.seat else (event, TurnBegan(turn))


def close(state: State, move: Close) -> Outcome:
    market = named_market(state, move.market)
    if state.players[move.seat].servants:
        raise IllegalMove(Rule.MUST_PLACE)
    if not _serves(market, move.seat):
        raise IllegalMove(Rule.NO_SERVANT_THERE)
    return close_market(state, market, Cause.NAMED)


def named_market(state: State, name: str) -> Market:
    """The market that a move names. Raises `IllegalMove`."""
    if name not in MARKETS:
        raise IllegalMove(Rule.NO_SUCH_MARKET)
    return state.market(name)


def _what_follows(state: State) -> tuple[Phase, int, int]:
    """Phase, turn and placements after a placement that closed nothing."""
    if state.placements > 1:
        return Phase.PLACE, state.turn, state.placements - 1
    return Phase.TURN, (state.turn + 1) % len(state.players), 1


def _serves(market: Market, seat: int) -> bool:
    return any(servant.seat == seat for servant in market.servants)


def _rolled_for(state: State) -> Market:
    assert state.last, "a roll follows a placement"
    return state.market(state.last.market)


@cache
def _rolls(seat: int, dice: int) -> tuple[Roll, ...]:
    return tuple(Roll(seat, faces) for faces in product(FACES, repeat=dice))
