"""The taps that put a move together. One that can choose nothing has its target explained."""

from collections.abc import Callable

from web.app.browser.dom import focus, page
from web.app.browser.dom.node import Node
from web.app.nefertiti.text.objections import objection
from web.app.nefertiti.turn import targets
from web.app.nefertiti.turn.targets import Target
from web.app.nefertiti.turn.turn import Pane, TurnScreen
from web.app.shell.screen import harmless


class Choosing:
    def __init__(
        self,
        table: TurnScreen,
        is_allowed: Callable[[], bool],
        explain: Callable[[Target, str], None],
    ) -> None:
        self._table, self._is_allowed, self._explain = table, is_allowed, explain

    @harmless
    def on_tap(self, control: Node) -> None:
        self._pick(targets.from_text(control["target"]))

    def on_money(self, button: Node) -> None:
        """The button that takes money stands for the reserve."""
        if reserve := self._table.turn.reserve:
            self._pick(reserve)

    def on_vary(self, button: Node) -> None:
        self._table.turn.choice.vary()
        self._table.turn.dismiss_coach()

    def on_cancel(self, button: Node) -> None:
        self._table.turn.cancel()

    @harmless
    def on_pane(self, button: Node) -> None:
        turn = self._table.turn
        turn.opened = Pane.LEDGER if turn.pane is Pane.MARKETS else Pane.MARKETS

    def _pick(self, target: Target) -> None:
        root, turn = self._table.root, self._table.turn
        root.part("enlarged").close()
        if not self._is_allowed():
            self._explain(target, "")
        elif not turn.pick(target):
            self._object(target, objection(turn, target))
        elif turn.choice.move:
            focus.lead_to(root.part("main"))
        elif target[0] == "character" and turn.choice.character:
            focus.rest(root)

    def _object(self, target: Target, why_not: str) -> None:
        # In the middle of a choice, a sheet would be in the way.
        if why_not and target[0] not in ("space", "character"):
            page.toast(why_not)
        else:
            self._explain(target, why_not)
