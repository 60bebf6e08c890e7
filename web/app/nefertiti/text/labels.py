"""What the board's controls are called: the few words on them, and all for a screen reader."""

from collections.abc import Sequence

from game_core import nefertiti as rules
from game_core import phrase
from web.app.nefertiti.text import forecasts, sentences, terms
from web.app.nefertiti.turn import undo
from web.app.nefertiti.turn.turn import Pane
from web.app.shell.i18n import _, ngettext

LEVELS = {"easy": phrase("easy"), "normal": phrase("normal"), "hard": phrase("hard")}


def space(market: str, is_open: bool, space: rules.Space, owner: str | None) -> str:
    if owner is not None:
        state = _("servant of {name}", name=owner)
    else:
        state = _("free") if is_open else _("closed")
    row, column = space.position
    place = _("row {row}, column {column}", row=row + 1, column=column + 1)
    return f"{terms.space(space)}, {state}, {terms.name(market)}, {place}"


def reserve(market: str, deben: int) -> str:
    return _("Reserve of {market}: {n} deben", market=terms.name(market), n=deben)


def gift(
    card: str | None, is_sealed: bool, value: rules.GiftValue | None, names: Sequence[str]
) -> str:
    label = terms.name(card) if card else _("Empty slot")
    if is_sealed:
        label = _("{gift} with a seal", gift=label)
    return f"{label}. {forecasts.gift_value(value, names)}" if value else label


def dice(roll: rules.Rolled | None, names: Sequence[str]) -> str:
    return sentences.tell([roll], names) if roll else _("Dice")


def settled(servant: rules.Servant, events: Sequence[rules.Event], names: Sequence[str]) -> str:
    outcome = sentences.tell(events, names) or _("{name} is waiting.", name=names[servant.seat])
    return f"{terms.space(servant.space)}. {outcome}"


def rate(rate: rules.Rate, unseen: int | None) -> str:
    kind, points = terms.name(rate.kind), ", ".join(map(str, rate.points))
    label = _("{kind}: rates {points}, now {n}", kind=kind, points=points, n=rate.each)
    return label if unseen is None else label + ", " + _("{n} still unseen", n=unseen)


def level(level: str) -> str:
    return _(LEVELS[level])


def player(name: str, strength: str, servants: int) -> str:
    in_hand = ngettext("{n} servant in hand", "{n} servants in hand", servants)
    return f"{name} {strength}".strip() + f": {in_hand}"


def figures(name: str, deben: int, seals: int, score: int) -> list[str]:
    return [
        f"{name}: " + _("{n} deben", n=deben),
        f"{name}: " + ngettext("{n} seal", "{n} seals", seals),
        f"{name}: " + ngettext("{n} point", "{n} points", score),
    ]


def holding(name: str, kind: str, gifts: int) -> str:
    return f"{name}: {gifts} × {terms.name(kind)}"


def character(character: str, left: int) -> str:
    return _("{character}: {n} on offer", character=terms.name(character), n=left)


def supply(seals: int) -> str:
    return _("Seals: {n} in the supply", n=seals)


def other_pane(shown: Pane) -> str:
    return _("Players") if shown is Pane.MARKETS else _("Markets")


def take_back(match: undo.NefertitiMatch, index: int | None) -> str:
    if index is None:
        return _("Take back")
    return _("Take back the move by {name}", name=match.names[match.history()[index][0].seat])


def make_again(name: str | None) -> str:
    return _("Make the move by {name} again", name=name) if name else _("Make again")
