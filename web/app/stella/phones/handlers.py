"""The tablet's side: the link and the sign go out, and slates come back by camera or by pad."""

from collections.abc import Callable, Sequence

from game_core import Refusal, phrase, stella
from web.app.browser import network
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.shell.settings import ON, Switch
from web.app.stella.phones import invitation
from web.app.stella.phones.invitation import Reach, ReachProblem
from web.app.stella.phones.link_display import LinkDisplay
from web.app.stella.phones.pad import Pad
from web.app.stella.phones.reader import Reader
from web.app.stella.phones.reception import ReceivedSlate
from web.app.table.preferences.sound import Cue
from web.app.table.table import Table

USE_PHONES = Switch(key="phones", title=phrase("Use phones"))


class Phones:
    def __init__(
        self,
        table: Table[stella.Event, stella.View],
        wording: Callable[[str], str],
        drafted: Callable[[int], frozenset[int]],
        hand_in: Callable[[int, set[int]], None],
    ) -> None:
        self._table, self._drafted, self._hand_in = table, drafted, hand_in
        self._link = LinkDisplay(table, wording)
        self._pad = Pad(table, self._receive)
        self._reader = Reader(table, self._receive)
        self._rival: ReceivedSlate | None = None  # What would replace a seat's marks

    def parts(self) -> Sequence[object]:
        return self, self._link, self._pad, self._reader

    def conceal(self) -> None:
        self._pad.close()
        self._reader.camera.blind()
        self._table.root.part("replace").close()

    def leave(self) -> None:
        self._reader.turn_off()

    def draw(self, *, signing: bool, inviting: bool, covered: int | None) -> None:
        """The sign shows with the word, and the invitation while the tablet waits for slates.

        A table that does not use phones sees only the button that asks for them.
        """
        root, reach = self._table.root, invitation.reach(network.site_address())
        is_used = USE_PHONES.is_on and reach is not Reach.DEVICE
        signing, scannable = signing and is_used, inviting and is_used
        if signing:
            self._link.prepare()
        sign = _("Sign {sign}", sign=invitation.sign(self._table.match)) if signing else ""
        root.part("sign").text(sign).show(signing)
        root.part("board").data(scannable=scannable)
        root.part("invitation").show(scannable)
        root.part("use-phones").show(inviting and not is_used)
        self._link.draw(reach, shown=scannable)
        self._pad.draw(covered if scannable else None)
        if not is_used:
            self._reader.turn_off()
        self._reader.draw(wanted=scannable and not self._pad.is_open)

    def on_use_phones(self, button: Node) -> None:
        if invitation.reach(network.site_address()) is Reach.DEVICE:
            raise Refusal(ReachProblem.LOCALHOST)
        USE_PHONES.put(ON)

    def _receive(self, slate: ReceivedSlate) -> None:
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

    def _accept(self, slate: ReceivedSlate) -> None:
        self._rival, name = None, self._table.match.names[slate.seat]
        self._hand_in(*slate)
        self._table.chime(Cue.SPARK)
        page.toast(_("Got it, {name}. Keep your phone at hand.", name=name))
