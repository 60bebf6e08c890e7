"""The tablet's side: the QR code beside the tiles, and the number pad on a player's cover."""

from string import digits

from game_core import stella
from web.app.browser import network, page
from web.app.browser.node import Node
from web.app.shell.i18n import _
from web.app.stella.material import Material
from web.app.stella.phones import codes, invitation
from web.app.stella.phones.invitation import Reach
from web.app.stella.sitting import Sitting, Stage
from web.app.table.table import Table


class TableWithPhones(Table[stella.Event, stella.View]):
    sitting: Sitting
    material: Material
    _typed = ""
    _refused = False

    async def enter(self, argument: str) -> None:
        await super().enter(argument)
        network.watch(lambda: self.visit.run(lambda: None))

    def conceal(self) -> None:
        self._type("")

    def draw_phones(self) -> None:
        stage, reach = self.sitting.stage, invitation.reach(network.site_address())
        self._draw_invitation(stage is Stage.PASS and not self.replay, reach)
        if stage is Stage.LOOK and reach is not Reach.DEVICE and not self.replay:
            # It is slow to make, and the table is still looking at the pictures.
            page.when_idle(self._qr_code)
        if stage is not Stage.COVER:
            self._type("")
        self.root.part("pad").show(reach is not Reach.DEVICE)
        field = self.root.part("pad-code").aria(invalid=self._refused)
        # Writing moves the caret, so only a change is written.
        if field.value != codes.spaced(self._typed):
            field.value = codes.spaced(self._typed)
        self.root.part("pad-refusal").text(self._refusal() if self._refused else "")

    def _draw_invitation(self, shown: bool, reach: Reach) -> None:
        scannable = shown and reach is not Reach.DEVICE
        self.root.part("invitation").show(shown)
        self.root.part("board").data(scannable=scannable)
        self.root.part("scan").show(scannable)
        if not scannable:
            self.root.part("qr").close()
        image = self._qr_code() if scannable else None
        for size in ("small", "large"):
            self.root.part(f"qr-{size}").attr(src=image)
            self.root.part(f"qr-{size}-note").text(_note(reach, online=network.is_online()))

    def _qr_code(self) -> str:
        link = f"{network.site_address()}slate/#{invitation.fragment(self.match, self.material)}"
        return invitation.qr_code(link)

    def on_digit(self, key: Node) -> None:
        self._type(self._typed + key["digit"])

    def on_erase(self, key: Node) -> None:
        self._type(self._typed[:-1])

    def on_type_code(self, field: Node) -> None:
        self._type(field.value)

    def on_enter_code(self, key: Node) -> None:
        seat = self.sitting.owner
        if self.sitting.stage is not Stage.COVER or seat is None:
            return
        marks = codes.read(invitation.key(self.match), seat, self._typed)
        if marks is None:
            self._refused = True
            return
        self.sitting.drafts.hand_in(seat, marks)
        self.sitting.put_down()
        self.save()
        page.toast(_("Got it, {name}. Keep your phone at hand.", name=self.match.names[seat]))

    def _type(self, text: str) -> None:
        self._typed = "".join(each for each in text if each in digits)[: codes.DIGITS]
        self._refused = False

    def _refusal(self) -> str:
        if len(self._typed) < codes.DIGITS:
            return _("A code has 7 digits.")
        assert self.sitting.owner is not None
        return _(
            "This code does not fit. Check the digits, and that the phone shows {name} "
            "and round {round} of this game.",
            name=self.match.names[self.sitting.owner],
            round=self.sitting.view.round + 1,
        )


def _note(reach: Reach, *, online: bool) -> str:
    if reach is Reach.DEVICE:
        return _("Phones cannot join: they cannot reach a page that is served from localhost.")
    if reach is Reach.NETWORK:
        return _("Phones have to be on the same Wi-Fi.")
    return "" if online else _("This tablet is offline. Phones need the internet.")
