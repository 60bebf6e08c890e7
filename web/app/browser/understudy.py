"""A second board, laid out and painted out of sight, that can come on at once."""

import js

from web.app.browser.node import Node
from web.app.browser.values import to_js


class Understudy:
    """It is only a picture: a closed, inert tree keeps it from taps, keys and screen readers.

    `root` is drawn on like the table itself.
    """

    def __init__(self, table: Node) -> None:
        self.table, self.is_on = table, False
        copy = js.markup.parse("screen", table["screen"]).firstElementChild
        copy.replaceChildren(copy.querySelector(".board"))
        self.root = Node(copy)
        # Neither selectors nor ids reach across, so the tree needs its own page and line icons.
        self._page = Node(js.document.createElement("div")).attr(id="app")
        self._page.element.replaceChildren(
            js.document.querySelector(".sprite").cloneNode(True), copy
        )
        self._styles = js.document.querySelector("link[rel=stylesheet]").cloneNode(False)
        tree = table.part("understudy").element.attachShadow(to_js({"mode": "closed"}))
        tree.append(self._styles, self._page.element)

    def get_ready(self) -> bool:
        """False until its styles have arrived."""
        self._page.data(large_print=js.document.documentElement.hasAttribute("data-large-print"))
        self.root.show(is_styled := bool(self._styles.sheet))
        return is_styled

    def place(self, *, on: bool) -> None:
        self.is_on = on
        self.table.part("understudy").data(on=on)
