"""The choice of an edition at set-up, for the macro in `nefertiti/editions/choice.html`."""

from web.app.browser import settings
from web.app.browser.node import Node
from web.app.nefertiti.editions import library


def draw(root: Node, entries: list[library.Entry]) -> None:
    """Add the table's own editions to the built-in ones, and keep what is chosen."""
    select = root.part("edition")
    chosen = select.value
    titles = library.titles((entry.id, entry.edition.name) for entry in entries)
    for option, entry in select.repeat(entry for entry in entries if not entry.is_built_in):
        option.attr(value=entry.id).text(titles[entry.id])
    select.drop_stand_in()
    select.value = chosen if chosen in titles else library.HOUSE


def choose(id: str) -> None:
    """From another screen, as if it had been picked at set-up."""
    settings.put("nefertiti-setup", settings.get("nefertiti-setup", {}) | {"edition": id})
