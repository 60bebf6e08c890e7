"""Draws the whole board, and the sheets that open above it."""

from web.app.browser.node import Node
from web.app.nefertiti import band, ledger, markets, symbols, terms, tips, undo
from web.app.nefertiti.controls import Controls
from web.app.nefertiti.editions.kind import EDITIONS
from web.app.nefertiti.explanations import Explanation
from web.app.nefertiti.sitting import Pane, Sitting
from web.app.shell.i18n import _


def draw(root: Node, sitting: Sitting, tip: tips.Given | None) -> None:
    root.data(view="board", stage=sitting.stage.value, pane=sitting.pane.value)
    controls = Controls.of(sitting)
    markets.draw(root.part("markets"), sitting, controls)
    ledger.draw(root.part("board"), sitting, controls)
    band.draw(root.part("talk"), sitting)
    band.draw_tip(root.part("tip"), tip.tip if tip else None)
    root.part("edition").text(EDITIONS.title(sitting.view.edition))
    player = sitting.view.players[sitting.onlooker]
    figures = player.deben, player.seals, player.score.total
    root.part("pane").draw(_draw_pane_switch, sitting.pane, sitting.onlooker, figures)
    _draw_undo(root, sitting)


def _draw_pane_switch(button: Node, pane: Pane, seat: int, figures: tuple[int, ...]) -> None:
    """It keeps in view what a bidder must know of the ledger."""
    label = _("Players") if pane is Pane.MARKETS else _("Markets")
    button.data(seat=seat).part("other-pane").text(label)
    for part, figure in zip(("own-deben", "own-seals", "own-score"), figures, strict=True):
        button.part(part).text(figure)


def _draw_undo(root: Node, sitting: Sitting) -> None:
    match = sitting.match
    index, again = undo.last_decision(match), undo.next_decision(match)
    back, forth = _("Take back"), _("Make again")
    if index is not None:
        back = _("Take back the move by {name}", name=match.names[match.history()[index][0].seat])
    if again:
        forth = _("Make the move by {name} again", name=match.names[again[0].seat])
    root.part("undo").aria(label=back, disabled=index is None).show(not sitting.watching)
    root.part("redo").aria(label=forth, disabled=not again).show(not sitting.watching)


def draw_enlarged(sheet: Node, sitting: Sitting, market: str) -> None:
    sheet.part("title").text(terms.name(market))
    controls = Controls.of(sitting).at(market)
    markets.draw_spaces(sheet, sitting.market(market), sitting, controls)


def draw_explanation(sheet: Node, explanation: Explanation, objection: str) -> None:
    sheet.part("title").text(explanation.title)
    symbols.show(sheet.part("emblem"), explanation.picture)
    sheet.part("objection").text(objection).show(bool(objection))
    for row, line in sheet.part("lines").repeat(explanation.lines):
        row.data(plain=not line.picture).part("text").text(line.text)
        row.part("figure").text(line.figure)
        symbols.show(row.part("picture"), line.picture or "ankh")
