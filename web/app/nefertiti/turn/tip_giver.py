"""Gives each tip once to each name on this device."""

from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage import settings
from web.app.nefertiti.text import tips
from web.app.nefertiti.text.tips import Tip
from web.app.nefertiti.turn import aids
from web.app.nefertiti.turn.aids import Aid
from web.app.nefertiti.turn.turn import TurnScreen
from web.app.shell.i18n import _
from web.app.shell.screen import harmless
from web.app.shell.settings import OFF

GIVEN = "nefertiti-tips-given"
MOST_REMEMBERED = 500


class TipGiver:
    def __init__(self, table: TurnScreen) -> None:
        self._table = table
        self.tip: Tip | None = None

    def choose(self) -> Tip | None:
        """The first that matters now, and that the player to act has not been given."""
        turn = self._table.turn
        relevant = list(tips.relevant(turn)) if turn.by_person and Aid.TIPS in turn.aids else []
        given = settings.get(GIVEN, []) if relevant else []
        self.tip = next((tip for tip in relevant if self._entry(tip) not in given), None)
        return self.tip

    def put_away(self) -> None:
        """At the next tap, the tip counts as read."""
        if self.tip:
            given = [*settings.get(GIVEN, []), self._entry(self.tip)]
            settings.put(GIVEN, given[-MOST_REMEMBERED:])

    @harmless
    def on_no_tips(self, button: Node) -> None:
        aids.SETTINGS[Aid.TIPS].put(OFF)
        self._table.turn.aids -= {Aid.TIPS}
        page.toast(_("Tips are off. The menu turns them on again."))

    def _entry(self, tip: Tip) -> str:
        return f"{tip.name.lower()} {self._table.turn.name}"
