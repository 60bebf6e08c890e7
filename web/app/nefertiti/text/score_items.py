"""A score added up kind by kind, during the game and at its end."""

from typing import NamedTuple

from game_core import nefertiti as rules
from game_core.nefertiti import DEBEN_A_POINT, POINTS_A_SEAL, PlayerView
from web.app.nefertiti.text import terms
from web.app.shell.i18n import _


class Item(NamedTuple):
    piece: str
    title: str
    points: int
    how: str = ""


def of(player: PlayerView) -> list[Item]:
    """The same lines for every player."""
    score = player.score
    kinds = {kind: Item(kind, terms.name(kind), 0) for kind in rules.KINDS}
    for held in score.holdings:
        how = f"{held.gifts} × {held.each}"
        kinds[held.kind] = kinds[held.kind]._replace(points=held.points, how=how)
    seals = f"{player.seals} × {POINTS_A_SEAL}" if player.seals else ""
    return [
        *kinds.values(),
        Item("scribe", _("Scribes and viziers"), score.played),
        Item("gold", _("Deben"), score.for_deben, f"{player.deben} ÷ {DEBEN_A_POINT}"),
        Item("seal", _("Seals"), score.for_seals, seals),
    ]
