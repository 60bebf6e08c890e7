"""Why a tap that might have chosen something did not."""

from game_core import IllegalMove, Move
from game_core import nefertiti as rules
from game_core.nefertiti import Rule
from web.app.nefertiti.turn.targets import Target
from web.app.nefertiti.turn.turn import Turn
from web.app.shell.i18n import _, explain

NEEDS = {
    "scribe": Rule.SCRIBE_NEEDS_GIFTS,
    "vizier": Rule.VIZIER_NEEDS_GIFTS,
    "treasurer": Rule.RESERVE_EMPTY,
    "foreman": Rule.FOREMAN_NEEDS_TWO,
    "thief": Rule.THIEF_UNSEALED,
    "merchant": Rule.MERCHANT_KINDS,
    "royal_servant": Rule.NO_OTHER_HOLDER,
}


def objection(turn: Turn, target: Target) -> str:
    """Empty where nobody would expect the tap to do more than explain."""
    view, seat, hiring = turn.view, turn.seat, turn.choice.character
    closing = view.closing.market if view.closing else None
    match target:
        case ("space" | "character", *_) if turn.level and not turn.watching:
            return _("{name} is thinking …", name=turn.name)
        case ("space" | "character", *_) if turn.forced:
            return _("{name} has no choice.", name=turn.name)
        case _ if not turn.by_person:
            return ""
        case ("character", str(character)):
            return _(_not_for_hire(turn, character).value)
        case ("space", *_) if hiring:
            return _("Finish hiring first, or tap “Cancel”.")
        case ("space", str(market), *_) if not view.players[seat].servants:
            return _refusal(view, rules.Close(seat, market))
        case ("space", str(market), int(row), int(column)):
            return _refusal(view, rules.Place(seat, market, (row, column)))
        case ("gift" | "holding" | "kind" | "reserve", *_) if hiring:
            return _(NEEDS[hiring].value)
        case ("gift", market, int(slot)) if market == closing:
            return _refusal(view, rules.Buy(seat, (slot,)))
        case ("reserve", market) if market == closing:
            return _refusal(view, rules.TakeMoney(seat))
    return ""


def _not_for_hire(turn: Turn, character: str) -> Rule:
    view = turn.view
    if all(card.name != character for card in view.characters):
        return Rule.NOT_ON_OFFER
    if view.phase is not rules.Phase.TURN:
        return Rule.ONE_HIRE
    return NEEDS[character] if view.players[turn.seat].seals else Rule.NO_SEAL


def _refusal(view: rules.View, move: Move) -> str:
    try:
        rules.preview(view, move)
    except IllegalMove as refusal:
        return explain(refusal)
    return ""
