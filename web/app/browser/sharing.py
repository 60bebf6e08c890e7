"""A link on its way to somebody else. Browsers allow this only within a tap, and not on HTTP."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from web.app.browser.dom.node import Node
from web.app.browser.values import to_js


def can_share() -> bool:
    return hasattr(js.navigator, "share")


async def share(link: str) -> None:
    await _share(url=link)


async def share_text(text: str) -> None:
    await _share(text=text)


async def _share(**content: str) -> None:
    # Closing the share sheet raises too.
    with suppress(JsException):
        await js.navigator.share(to_js(content))


async def copy(field: Node) -> bool:
    """Whether the field's text is on the clipboard now. If not, it is selected."""
    if hasattr(js.navigator, "clipboard"):
        with suppress(JsException):
            await js.navigator.clipboard.writeText(field.value)
            return True
    field.focus()
    field.element.select()
    return False
