"""What a whole game teaches: the habits that explain the gap to the winner.

Each score is split exactly by where its points came from. A gift counts at what its kind is
usually worth, for whoever got or lost it; what it then scored beyond that is due to the rates.
"""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from game_core.nefertiti.bots.coach.turning_points import Steps
from game_core.nefertiti.moves import Buy, Forfeit, Hire
from game_core.nefertiti.pieces import GIFTS_ON, KIND_OF
from game_core.nefertiti.scoring import POINTS_A_SEAL, leaders, rates, scores
from game_core.nefertiti.state import Phase, Player, State

MOST = 3
LEAST_POINTS = 5  # A lesson explains so many points of the gap,
LEAST_SHARE = 0.15  # and this share of it.
CLEARLY = 1.4  # A price or a purse counts as larger if it is so many times the winner's.
MORE_COMMON = 0.15  # And a share of common gifts, if it is this much above the winner's.
IDLE_DEBEN = 12  # No more than this is a purse for the next bid.


class Topic(StrEnum):
    CHARACTERS = "characters"
    FORFEITS = "forfeits"
    RATES = "rates"
    IDLE_MONEY = "idle_money"
    PRICES = "prices"
    FEW_GIFTS = "few_gifts"
    CHEAP_GIFTS = "cheap_gifts"


@dataclass(slots=True)
class Account:
    """What one player did in a game. The six `from_` fields add up to their score."""

    hires: int = 0
    scored: int = 0  # Through characters, as the score sheet has it
    forfeits: int = 0  # Highest bids that could not be paid
    forfeited: int = 0  # The cards that this cost
    bought: int = 0  # Cards
    paid: int = 0
    usual_purse: float = 0  # On average, whenever a servant of theirs was settled
    gifts: int = 0  # At the end
    common_gifts: int = 0  # Those of them that scored their kind's last rate
    from_purchases: float = 0  # With their seals
    from_deben: float = 0
    from_characters: float = 0  # Less the seals spent
    from_rivals: float = 0  # Through their characters
    from_forfeits: float = 0
    from_rates: float = 0

    @property
    def price(self) -> float:
        return self.paid / max(self.bought, 1)

    @property
    def worth(self) -> float:
        """Of a card that was bought, on average."""
        return self.from_purchases / max(self.bought, 1)


class Lesson(NamedTuple):
    """The `topic` explains so many `points` of the gap between two accounts."""

    topic: Topic
    points: float
    own: Account
    winner: Account


def find_lessons(steps: Steps, seat: int) -> list[Lesson]:
    """The weightiest first. A winner gets none, and neither does an unfinished game."""
    end = steps[-1].state
    totals = scores(end)
    winners = leaders(end.players, totals)
    if end.phase is not Phase.OVER or seat in winners:
        return []
    every = accounts(steps)
    own, winner = every[seat], every[winners[0]]
    missed = winner.from_purchases + winner.from_deben - own.from_purchases - own.from_deben
    explained = {
        Topic.CHARACTERS: winner.from_characters - own.from_characters,
        Topic.FORFEITS: winner.from_forfeits - own.from_forfeits,
        Topic.RATES: winner.from_rates - own.from_rates,
    }
    # A bid that is forfeited also buys nothing, where a paid one buys a card at the least.
    if (forfeits := own.forfeits - winner.forfeits) > 0 < missed:
        unbought = min(forfeits * winner.worth, missed)
        explained[Topic.FORFEITS] += unbought
        missed -= unbought
    explained[_why_less_was_bought(own, winner)] = missed
    gap = totals[winners[0]].total - totals[seat].total
    least = max(LEAST_POINTS, LEAST_SHARE * gap)
    lessons = [Lesson(topic, points, own, winner) for topic, points in explained.items()]
    told = [lesson for lesson in lessons if lesson.points >= least and _shows(lesson)]
    told.sort(key=lambda lesson: -lesson.points)
    # What the player did better than the winner makes up the difference.
    return [lesson._replace(points=min(lesson.points, gap)) for lesson in told[:MOST] if gap]


def _why_less_was_bought(own: Account, winner: Account) -> Topic:
    is_fewer = own.bought < winner.bought
    if is_fewer and own.usual_purse > max(IDLE_DEBEN, CLEARLY * winner.usual_purse):
        return Topic.IDLE_MONEY
    if own.price > max(winner.price + 1, CLEARLY * winner.price):
        return Topic.PRICES
    return Topic.FEW_GIFTS if is_fewer else Topic.CHEAP_GIFTS


def _shows(lesson: Lesson) -> bool:
    """Whether the numbers that a player would be told bear the lesson out."""
    topic, _, own, winner = lesson
    match topic:
        case Topic.CHARACTERS:
            return winner.hires > own.hires or winner.scored > own.scored
        case Topic.FORFEITS:
            return own.forfeits > winner.forfeits
        case Topic.RATES:
            ours, theirs = (each.common_gifts / max(each.gifts, 1) for each in (own, winner))
            return ours > theirs + MORE_COMMON
        case Topic.CHEAP_GIFTS:
            return winner.worth > own.worth + 1
    return True


def accounts(steps: Steps) -> list[Account]:
    end = steps[-1].state
    usual, every = _usual_rates(end), [Account() for _ in end.players]
    purses: list[list[int]] = [[] for _ in every]

    def worth(player: Player) -> float:
        cards = sum(usual[KIND_OF[card]] * GIFTS_ON[card] for card in player.gifts)
        return cards + player.points + POINTS_A_SEAL * player.seals

    for (_, before, _), (move, after, _) in pairwise(steps):
        assert move, "only the deal has no move"
        own, was, now = every[move.seat], before.players[move.seat], after.players[move.seat]
        if before.closing:
            purses[move.seat].append(was.deben)
        if isinstance(move, Buy):
            own.bought += len(move.slots)
            own.paid += was.deben - now.deben
            own.from_purchases += worth(now) - worth(was)
        elif isinstance(move, Forfeit):
            own.forfeits += 1
            own.forfeited += move.card is not None
            own.from_forfeits += worth(now) - worth(was)
        elif isinstance(move, Hire):
            own.hires += 1
            own.from_characters += worth(now) - worth(was)
            for other, earlier, later in zip(every, before.players, after.players, strict=True):
                other.from_rivals += (worth(later) - worth(earlier)) * (other is not own)

    rate = rates(end)
    for own, score, held in zip(every, scores(end), purses, strict=True):
        own.from_deben, own.usual_purse = score.for_deben, sum(held) / max(len(held), 1)
        own.scored = score.played
        for kind, gifts, each in score.holdings:
            own.gifts += gifts
            own.common_gifts += gifts * (len(rate[kind].holders) >= len(rate[kind].points))
            own.from_rates += gifts * (each - usual[kind])
    return every


def _usual_rates(end: State) -> dict[str, float]:
    """The middle rates, scaled so that the table's gifts together score what they did."""
    middle = {kind: points[1] for kind, points in end.edition.points.items()}
    holdings = [holding for score in scores(end) for holding in score.holdings]
    at_middle = sum(holding.gifts * middle[holding.kind] for holding in holdings)
    scale = sum(holding.points for holding in holdings) / at_middle if at_middle else 1
    return {kind: scale * points for kind, points in middle.items()}
