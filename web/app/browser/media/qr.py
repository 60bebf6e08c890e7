"""Draws QR codes."""

from collections.abc import Callable

import js

from web.app.browser import extras
from web.app.browser.values import to_js

# A screen has no scratches, so the least correction and the coarsest pattern scan best.
OPTIONS = {"ecc": "low", "border": 4}


async def painter() -> Callable[[str], str]:
    """What gives the address of a text's image. Raises a `Refusal`."""
    encode = (await extras.script("qr/index.js")).encodeQR

    def paint(text: str) -> str:
        return f"data:image/svg+xml,{js.encodeURIComponent(encode(text, 'svg', to_js(OPTIONS)))}"

    return paint
