"""Good games, and blunders to plant in them. What is a blunder is told by the rules alone."""

from itertools import count
from random import Random

from game_core import Player, Record
from game_core import nefertiti as rules
from game_core.nefertiti import Buy, Hire, HireRoyalServant, Place, legal_moves, preview, view
from game_core.nefertiti.bots import suggest


def cheap_gifts(seen, moves):
    """The highest bid takes gifts that score at least 15 points less than others would."""
    waiting = seen.closing.servants[seen.closing.settled + 1 :] if seen.closing else ()
    if any(servant.seat == seen.to_act for servant in waiting):
        return None  # The next servant can still take what this one leaves.
    then = {move: preview(seen, move) for move in moves if isinstance(move, Buy)}
    gains = {move: each.gains[move.seat] for move, each in then.items()}
    # A seal can be worth a whole gift, through the thief.
    seals = seen.players[seen.to_act].seals
    cheap = [m for m in gains if then[m].players[m.seat].seals == seals]
    worst = min(cheap, key=gains.get, default=None)
    return worst if worst and max(gains.values()) - gains[worst] >= 15 else None


def ruinous_bid(seen, moves):
    """Closes a market with a bid that cannot be paid, holding nothing but dear gifts."""
    player = seen.players[seen.to_act]
    if player.gifts and min(held.each for held in player.score.holdings) >= 9:
        for move in (move for move in moves if isinstance(move, Place)):
            then = preview(seen, move)
            own = then.players[move.seat]
            bids = [bid for bid in own.bids if bid.market == move.market]
            if then.closes and len(bids) == 1 and bids[0].highest and bids[0].space.bid > own.deben:
                return move
    return None


def wasted_hire(seen, moves):
    """Spends a seal on a swap that lowers one's own score by 12 points or more."""
    hires = (m for m in moves if isinstance(m, Hire) and not isinstance(m, HireRoyalServant))
    return next((move for move in hires if preview(seen, move).gains[move.seat] <= -12), None)


BLUNDERS = (cheap_gifts, ruinous_bid, wasted_hire)


def good_game(seed, edition=None, level="normal", hires=True, instead=lambda *_: None):
    """`instead(index, seen, moves)` may put another move in the computer player's place."""
    rng, seats = Random(seed), 4 - seed % 2
    setup = rules.deal(seats, edition or rules.house_edition(), rng)
    names = ("Ana", "Ben", "Cem", "Dora")[:seats]
    record, state = Record("nefertiti", tuple(map(Player, names)), setup), rules.start(seats, setup)
    while moves := legal_moves(state):
        seen = view(state if hires else state._replace(characters=()), state.to_act)
        move = instead(len(record.moves), seen, moves) or suggest(seen, level, rng)
        record, (state, _) = record.after(move), rules.play(state, move)
    return record


def planted(blunder, seed):
    """A good game with one blunder, and that move's index."""
    indices = []

    def once(index, seen, moves):
        if move := not indices and index > 20 and blunder(seen, moves):
            indices.append(index)
        return move

    games = (good_game(number, instead=once) for number in count(101 * seed))
    return next(record for record in games if indices), indices[0]
