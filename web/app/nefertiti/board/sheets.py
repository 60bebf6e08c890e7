"""The sheets that open above the board: an explanation, a stall enlarged, and the whole recap."""

from web.app.browser.dom.node import Node
from web.app.nefertiti.board import markets, prompt_bar, symbols
from web.app.nefertiti.board.controls import Controls
from web.app.nefertiti.text import explanations, terms
from web.app.nefertiti.turn.targets import Target
from web.app.nefertiti.turn.turn import TurnScreen
from web.app.shell.screen import harmless


class Sheets:
    def __init__(self, table: TurnScreen) -> None:
        self._table = table
        self._enlarged: str | None = None

    def explain(self, target: Target, objection: str) -> None:
        sheet, turn = self._table.root.part("explanation"), self._table.turn
        view, names = turn.view, turn.match.names
        title, picture, lines = explanations.explain(target, view, names)
        aided = explanations.aided(target, view, names, turn.onlooker, turn.aids)
        sheet.part("title").text(title)
        symbols.show(sheet.part("emblem"), picture)
        sheet.part("objection").text(objection).show(bool(objection))
        for row, line in sheet.part("lines").repeat([*aided, *lines]):
            row.data(plain=not line.picture).part("text").text(line.text)
            row.part("figure").text(line.figure)
            symbols.show(row.part("picture"), line.picture or "ankh")
        sheet.open()

    @harmless
    def on_recap(self, button: Node) -> None:
        sheet, turn = self._table.root.part("whole-recap"), self._table.turn
        prompt_bar.draw_recap(sheet, turn.recap, turn.match.names)
        sheet.open()

    @harmless
    def on_enlarge(self, button: Node) -> None:
        self._enlarged = button["market"]
        self._table.root.part("enlarged").open()

    def draw(self) -> None:
        if market := self._enlarged:
            sheet, turn = self._table.root.part("enlarged"), self._table.turn
            sheet.part("title").text(terms.name(market))
            markets.draw_spaces(sheet, turn.view.market(market), turn, Controls.of(turn).at(market))
