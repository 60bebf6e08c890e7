"""The one step that hides a player's marks, whatever has covered them."""

from web.app.browser.dom import announcer, focus, page
from web.app.browser.dom.node import Node


class Secrets:
    """The board is drawn from the round, and so forgets by itself. This sees to all the rest."""

    def __init__(self) -> None:
        self._owner: int | None = None

    def show_to(self, owner: int | None, root: Node) -> None:
        """Before each draw: whose marks may be seen now. Nothing stays of anybody else's."""
        if self._owner not in (None, owner):
            root.part("zoom").close()  # First, as that gives the focus back to a picture
            focus.take_from(root.part("pictures"), root)
            announcer.forget()
            page.hide_secret_toast()
        self._owner = owner
