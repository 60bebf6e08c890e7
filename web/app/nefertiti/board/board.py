"""Draws the whole board."""

from web.app.browser.dom.node import Node
from web.app.nefertiti.board import ledger, markets, prompt_bar
from web.app.nefertiti.board.controls import Controls
from web.app.nefertiti.editions.kind import EDITIONS
from web.app.nefertiti.text import labels, tips
from web.app.nefertiti.turn import undo
from web.app.nefertiti.turn.turn import Pane, Turn


def draw(root: Node, turn: Turn, tip: tips.Tip | None) -> None:
    root.data(view="board", stage=turn.stage.value, pane=turn.pane.value)
    controls = Controls.of(turn)
    board = root.part("board").verbatim()
    markets.draw(board.part("markets"), turn, controls)
    ledger.draw(board, turn, controls)
    prompt_bar.draw(board.part("prompt-bar"), turn, tip)
    root.part("edition").text(EDITIONS.title(turn.view.edition))
    player = turn.view.players[turn.onlooker]
    figures = player.deben, player.seals, player.score.total
    root.part("pane").draw(_draw_pane_switch, turn.pane, turn.onlooker, figures)
    _draw_undo(root, turn)


def _draw_pane_switch(button: Node, pane: Pane, seat: int, figures: tuple[int, ...]) -> None:
    """It keeps in view what a bidder must know of the ledger."""
    button.data(seat=seat).part("other-pane").text(labels.other_pane(pane))
    for part, figure in zip(("own-deben", "own-seals", "own-score"), figures, strict=True):
        button.part(part).text(figure)


def _draw_undo(root: Node, turn: Turn) -> None:
    match = turn.match
    index, again = undo.last_decision(match), undo.next_decision(match)
    back = labels.take_back(match, index)
    forth = labels.make_again(match.names[again[0].seat] if again else None)
    is_playing = not (turn.watching or turn.to_beat)
    root.part("undo").aria(label=back, disabled=index is None).show(is_playing)
    root.part("redo").aria(label=forth, disabled=not again).show(is_playing)
