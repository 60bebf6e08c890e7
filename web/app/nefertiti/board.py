"""Draws the whole board, and the sheets that open above it."""

from web.app.browser.node import Node
from web.app.nefertiti import ledger, markets, prompts, symbols, terms, undo
from web.app.nefertiti.controls import Controls
from web.app.nefertiti.explanations import Explanation
from web.app.nefertiti.sitting import Sitting
from web.app.shell.i18n import _

# More than so many are set smaller, so that the band keeps its height.
ROOM_FOR_LETTERS = 200


def draw(root: Node, sitting: Sitting) -> None:
    root.data(view="board", stage=sitting.stage.value)
    controls = Controls.of(sitting.choice)
    markets.draw(root.part("markets"), sitting, controls)
    ledger.draw(root.part("board"), sitting, controls)
    _draw_prompt(root.part("talk"), sitting)


def draw_undo(root: Node, sitting: Sitting, undone: undo.NefertitiMatch | None) -> None:
    match = sitting.match
    index, again = undo.last_decision(match), undo.next_decision(match, undone)
    back, forth = _("Take back"), _("Make again")
    if index is not None:
        back = _("Take back the move by {name}", name=match.names[match.history()[index][0].seat])
    if again:
        forth = _("Make the move by {name} again", name=match.names[again[0].seat])
    root.part("undo").aria(label=back, disabled=index is None).show(not sitting.watching)
    root.part("redo").aria(label=forth, disabled=not again).show(not sitting.watching)


def draw_enlarged(sheet: Node, sitting: Sitting, market: str) -> None:
    sheet.part("title").text(terms.name(market))
    controls = Controls.of(sitting.choice).at(market)
    markets.draw_spaces(sheet, sitting.market(market), sitting, controls)


def draw_explanation(sheet: Node, explanation: Explanation, objection: str) -> None:
    sheet.part("title").text(explanation.title)
    symbols.show(sheet.part("emblem"), explanation.picture)
    sheet.part("objection").text(objection).show(bool(objection))
    for row, line in sheet.part("lines").repeat(explanation.lines):
        row.data(plain=not line.picture).part("text").text(line.text)
        row.part("figure").text(line.figure)
        symbols.show(row.part("picture"), line.picture or "ankh")


def _draw_prompt(root: Node, sitting: Sitting) -> None:
    prompt = prompts.prompt(sitting)
    letters = len(prompt.sentence + prompt.detail + prompt.warning)
    root.data(seat=sitting.view.to_act, wordy=letters > ROOM_FOR_LETTERS)
    symbols.show(root.part("servant"), f"servant-{sitting.seat}")
    root.part("prompt").text(prompt.sentence)
    root.part("detail").text(prompt.detail)
    root.part("warning").text(prompt.warning)
    root.part("vary").show(len(sitting.choice.variants) > 1)
    # Once a move is complete, the keyboard is best off at the button that confirms it.
    root.part("main").data(focus=bool(sitting.choice.move) and "first")
    # Two buttons change their roles, so that the keyboard's focus stays on them.
    for node, button in ((root.part("main"), prompt.main), (root.part("aside"), prompt.aside)):
        action, label, is_ready = button or (None, "", False)
        node.show(bool(button)).text(label).data(do=action).aria(disabled=not is_ready)
