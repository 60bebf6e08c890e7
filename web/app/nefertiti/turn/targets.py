"""What can be tapped on the board, and which taps make up each move.

A target is a tuple such as `("space", "giza", 0, 2)`; in the DOM it is `data-target`.
"""

from game_core import Move
from game_core import nefertiti as rules
from game_core.nefertiti import KIND_OF

Target = tuple[str | int, ...]


def to_text(target: Target) -> str:
    return " ".join(map(str, target))


def from_text(text: str) -> Target:
    return tuple(int(word) if word.isdigit() else word for word in text.split())


def of(move: Move, view: rules.View) -> tuple[Target, ...]:
    """The taps that choose `move`. For a hire, the character comes first."""
    closing = view.closing.market if view.closing else ""
    match move:
        case rules.Hire():
            return (("character", move.character), *_of_effect(move))
        case rules.Place():
            return (("space", move.market, *move.space),)
        case rules.Close():
            return (("market", move.market),)
        case rules.Buy():
            return tuple(("gift", closing, slot) for slot in move.slots)
        case rules.TakeMoney():
            return (("reserve", closing),)
        case rules.Forfeit(card=str(card)):
            return (("holding", move.seat, KIND_OF[card]),)
    return ()


def meanings(target: Target, seat: int) -> tuple[Target, ...]:
    """What a tap by `seat` can stand for, the most literal first."""
    match target:
        case ("space", market, *_):
            return (target, ("market", market))
        case ("holding", _, kind):
            return (target, ("kind", kind))
        case ("kind", kind):
            return (target, ("holding", seat, kind))
    return (target,)


def _of_effect(move: rules.Hire) -> tuple[Target, ...]:
    match move:
        case rules.HireScribe():
            return (("holding", move.seat, move.kind),)
        case rules.HireTreasurer():
            return (("reserve", move.market),)
        case rules.HireThief():
            return (("gift", move.market, move.slot),)
        case rules.HireMerchant():
            give, take = KIND_OF[move.give], KIND_OF[move.take]
            return (("holding", move.seat, give), ("holding", move.opponent, take))
        case rules.HireRoyalServant():
            return (("kind", move.kind),)
    return ()
