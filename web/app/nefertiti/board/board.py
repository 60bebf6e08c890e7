"""Draws the whole board, and the sheets that open above it."""

from web.app.browser.dom.node import Node
from web.app.nefertiti.board import ledger, markets, prompt_bar, symbols
from web.app.nefertiti.board.controls import Controls
from web.app.nefertiti.editions.kind import EDITIONS
from web.app.nefertiti.text import terms, tips
from web.app.nefertiti.text.explanations import Explanation
from web.app.nefertiti.turn import undo
from web.app.nefertiti.turn.turn import Pane, Turn
from web.app.shell.i18n import _


def draw(root: Node, turn: Turn, tip: tips.Given | None) -> None:
    root.data(view="board", stage=turn.stage.value, pane=turn.pane.value)
    controls = Controls.of(turn)
    markets.draw(root.part("markets"), turn, controls)
    ledger.draw(root.part("board"), turn, controls)
    prompt_bar.draw(root.part("talk"), turn)
    prompt_bar.draw_tip(root.part("tip"), tip.tip if tip else None)
    root.part("edition").text(EDITIONS.title(turn.view.edition))
    player = turn.view.players[turn.onlooker]
    figures = player.deben, player.seals, player.score.total
    root.part("pane").draw(_draw_pane_switch, turn.pane, turn.onlooker, figures)
    _draw_undo(root, turn)


def _draw_pane_switch(button: Node, pane: Pane, seat: int, figures: tuple[int, ...]) -> None:
    """It keeps in view what a bidder must know of the ledger."""
    label = _("Players") if pane is Pane.MARKETS else _("Markets")
    button.data(seat=seat).part("other-pane").text(label)
    for part, figure in zip(("own-deben", "own-seals", "own-score"), figures, strict=True):
        button.part(part).text(figure)


def _draw_undo(root: Node, turn: Turn) -> None:
    match = turn.match
    index, again = undo.last_decision(match), undo.next_decision(match)
    back, forth = _("Take back"), _("Make again")
    if index is not None:
        back = _("Take back the move by {name}", name=match.names[match.history()[index][0].seat])
    if again:
        forth = _("Make the move by {name} again", name=match.names[again[0].seat])
    root.part("undo").aria(label=back, disabled=index is None).show(not turn.watching)
    root.part("redo").aria(label=forth, disabled=not again).show(not turn.watching)


def draw_enlarged(sheet: Node, turn: Turn, market: str) -> None:
    sheet.part("title").text(terms.name(market))
    controls = Controls.of(turn).at(market)
    markets.draw_spaces(sheet, turn.view.market(market), turn, controls)


def draw_explanation(sheet: Node, explanation: Explanation, objection: str) -> None:
    sheet.part("title").text(explanation.title)
    symbols.show(sheet.part("emblem"), explanation.picture)
    sheet.part("objection").text(objection).show(bool(objection))
    for row, line in sheet.part("lines").repeat(explanation.lines):
        row.data(plain=not line.picture).part("text").text(line.text)
        row.part("figure").text(line.figure)
        symbols.show(row.part("picture"), line.picture or "ankh")
