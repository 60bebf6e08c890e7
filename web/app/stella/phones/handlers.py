"""The tablet's side: the link and the sign go out, and slates come back by camera or by pad."""

from collections.abc import Callable, Sequence

from game_core import stella
from web.app.browser import network
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.stella.phones import invitation
from web.app.stella.phones.invitation import Reach
from web.app.stella.phones.link import Link
from web.app.stella.phones.pad import Pad
from web.app.stella.phones.reader import Reader
from web.app.stella.phones.reception import Slate
from web.app.table.preferences.sound import Cue
from web.app.table.table import Table


class Phones:
    def __init__(
        self,
        table: Table[stella.Event, stella.View],
        wording: Callable[[str], str],
        drafted: Callable[[int], frozenset[int]],
        hand_in: Callable[[int, set[int]], None],
    ) -> None:
        self._table, self._drafted, self._hand_in = table, drafted, hand_in
        self._link = Link(table, wording)
        self._pad = Pad(table, self._receive)
        self._reader = Reader(table, self._receive)
        self._rival: Slate | None = None  # What would replace a seat's marks

    def parts(self) -> Sequence[object]:
        return self, self._link, self._pad, self._reader

    def conceal(self) -> None:
        self._pad.close()
        self._reader.camera.pause()
        self._table.root.part("replace").close()

    def leave(self) -> None:
        self._reader.draw(wanted=False)

    def draw(self, *, signing: bool, inviting: bool, covered: int | None) -> None:
        """The sign shows with the word, and the invitation while the tablet waits for slates."""
        root, reach = self._table.root, invitation.reach(network.site_address())
        is_reachable = reach is not Reach.DEVICE
        signing, scannable = signing and is_reachable, inviting and is_reachable
        if signing:
            self._link.prepare()
        sign = _("Sign {sign}", sign=invitation.sign(self._table.match)) if signing else ""
        root.part("sign").text(sign).show(signing)
        root.part("board").data(scannable=scannable)
        root.part("invitation").show(inviting)
        root.part("ways").show(scannable)
        self._link.draw(reach, shown=scannable)
        self._pad.draw(covered if scannable else None)
        self._reader.draw(wanted=scannable and not self._pad.is_open)

    def _receive(self, slate: Slate) -> None:
        if self._drafted(slate.seat) in (frozenset(), slate.marks):
            self._accept(slate)
            return
        self._rival, dialog = slate, self._table.root.part("replace")
        dialog.part("question").text(
            _(
                "{name} has other marks on the tablet already. Shall this code replace them?",
                name=self._table.match.names[slate.seat],
            )
        )
        dialog.open()

    def on_replace(self, button: Node) -> None:
        self._table.root.part("replace").close()
        if self._rival:
            self._accept(self._rival)

    def _accept(self, slate: Slate) -> None:
        self._rival, name = None, self._table.match.names[slate.seat]
        self._hand_in(*slate)
        self._table.chime(Cue.SPARK)
        page.toast(_("Got it, {name}. Keep your phone at hand.", name=name))
