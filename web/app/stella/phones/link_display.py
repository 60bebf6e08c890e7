"""Shows the game's link: as a QR code, and to copy or share for somebody on a video call."""

import asyncio
from collections.abc import Callable

from game_core import Refusal, stella
from web.app.browser import network, sharing
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.media import qr
from web.app.shell.i18n import _, explain
from web.app.stella.phones import invitation
from web.app.stella.phones.invitation import Reach
from web.app.table.table import Table

Painter = Callable[[str], str]

SIZES = ("small", "large")


class LinkDisplay:
    def __init__(
        self, table: Table[stella.Event, stella.View], wording: Callable[[str], str]
    ) -> None:
        self._table, self._wording = table, wording
        self._paint: Painter | None = None
        self._planned: int | None = None  # The clue whose code is to be painted
        self._wanted: int | None = None  # The clue whose code is in the document
        self._problem: Refusal | None = None
        self._loading: asyncio.Task[None] | None = None
        self._sharing: asyncio.Task[None] | None = None

    def prepare(self) -> None:
        """Fetch what paints the QR code, and paint it while all look at the word."""
        self._loading = self._loading or page.begin(self._load())
        clue = invitation.clue_index(self._table.match)
        if self._paint and self._planned != clue:
            self._planned = clue
            self._table.later(page.PAUSE_SECONDS, self._want)

    def _want(self) -> None:
        self._wanted = invitation.clue_index(self._table.match)

    def draw(self, reach: Reach, *, shown: bool) -> None:
        root, match = self._table.root, self._table.match
        clue = invitation.clue_index(match)
        if shown:
            self._wanted = clue
        else:
            root.part("qr").close()
        # The image is slow to load, so a hidden code keeps it for as long as the word counts.
        content = (clue, match.names, match.levels) if clue == self._wanted else None
        root.draw(self._draw_link, content, self._paint)
        root.part("share-link").show(sharing.can_share())
        note = explain(self._problem) if self._problem else _note(reach)
        for size in SIZES:
            root.part(f"qr-{size}-note").text(note)

    def _draw_link(self, root: Node, content: object, paint: Painter | None) -> None:
        link = root.part("link").value = self._address() if content else ""
        image = paint(link) if link and paint else None
        for size in SIZES:
            root.part(f"qr-{size}").attr(src=image)

    async def on_copy_link(self, button: Node) -> None:
        if await sharing.copy(self._table.root.part("link")):
            page.toast(_("The link is copied."))
        else:
            page.toast(_("The link is selected. Copy it with the browser’s own menu."))

    def on_share_link(self, button: Node) -> None:
        # The table goes on behind the share sheet.
        self._sharing = page.begin(sharing.share(self._address()))

    def _address(self) -> str:
        fragment = invitation.fragment(self._table.match, self._wording)
        return f"{network.site_address()}slate/#{fragment}"

    async def _load(self) -> None:
        try:
            self._paint = await qr.painter()
        except Refusal as refusal:
            self._problem = refusal
        self._table.visit.run(lambda: None)


def _note(reach: Reach) -> str:
    if reach is Reach.NETWORK:
        return _("Phones have to be on the same Wi-Fi.")
    return "" if network.is_online() else _("This tablet is offline. Phones need the internet.")
