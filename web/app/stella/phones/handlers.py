"""The tablet's side: the QR code beside the tiles, and the number pad on a player's cover."""

from collections.abc import Callable
from dataclasses import dataclass
from string import digits

from game_core import stella
from web.app.browser import network, page
from web.app.browser.node import Node
from web.app.shell.i18n import _
from web.app.stella.phones import codes, invitation
from web.app.stella.phones.invitation import Reach
from web.app.table.table import Table


@dataclass
class Phones:
    table: Table[stella.Event, stella.View]
    hand_in: Callable[[int, set[int]], None]
    _seat: int | None = None
    _typed = ""
    _refused = False

    def conceal(self) -> None:
        self._type("")

    def draw(self, word: str, covered: int | None, *, early: bool, inviting: bool) -> None:
        """`covered` is the seat whose cover is up. It is `early` while all look at the word."""
        root, reach = self.table.root, invitation.reach(network.site_address())
        self._draw_invitation(root, word, inviting and not self.table.replay, reach)
        if early and reach is not Reach.DEVICE and not self.table.replay:
            # It is slow to make, and the table is still looking at the pictures.
            page.when_idle(lambda: self._qr_code(word))
        if covered != self._seat:
            self._seat = covered
            self._type("")
        root.part("pad").show(reach is not Reach.DEVICE)
        field = root.part("pad-code").aria(invalid=self._refused)
        # Writing moves the caret, so only a change is written.
        if field.value != codes.spaced(self._typed):
            field.value = codes.spaced(self._typed)
        root.part("pad-refusal").text(self._refusal() if self._refused else "")

    def _draw_invitation(self, root: Node, word: str, shown: bool, reach: Reach) -> None:
        scannable = shown and reach is not Reach.DEVICE
        root.part("invitation").show(shown)
        root.part("board").data(scannable=scannable)
        root.part("scan").show(scannable)
        if not scannable:
            root.part("qr").close()
        image = self._qr_code(word) if scannable else None
        for size in ("small", "large"):
            root.part(f"qr-{size}").attr(src=image)
            root.part(f"qr-{size}-note").text(_note(reach, online=network.is_online()))

    def _qr_code(self, word: str) -> str:
        link = f"{network.site_address()}slate/#{invitation.fragment(self.table.match, word)}"
        return invitation.qr_code(link)

    def on_digit(self, key: Node) -> None:
        self._type(self._typed + key["digit"])

    def on_erase(self, key: Node) -> None:
        self._type(self._typed[:-1])

    def on_type_code(self, field: Node) -> None:
        self._type(field.value)

    def on_enter_code(self, key: Node) -> None:
        if (seat := self._seat) is None:
            return
        match = self.table.match
        if marks := codes.read(invitation.key(match), seat, self._typed):
            self.hand_in(seat, marks)
            page.toast(_("Got it, {name}. Keep your phone at hand.", name=match.names[seat]))
        self._refused = not marks

    def _type(self, text: str) -> None:
        self._typed = "".join(each for each in text if each in digits)[: codes.DIGITS]
        self._refused = False

    def _refusal(self) -> str:
        if len(self._typed) < codes.DIGITS:
            return _("A code has 7 digits.")
        assert self._seat is not None
        return _(
            "This code does not fit. Check the digits, and that the phone shows {name} "
            "and round {round} of this game.",
            name=self.table.match.names[self._seat],
            round=self.table.match.view().round + 1,
        )


def _note(reach: Reach, *, online: bool) -> str:
    if reach is Reach.DEVICE:
        return _("Phones cannot join: they cannot reach a page that is served from localhost.")
    if reach is Reach.NETWORK:
        return _("Phones have to be on the same Wi-Fi.")
    return "" if online else _("This tablet is offline. Phones need the internet.")
