"""Reading aloud, for those who cannot read the screen."""

from game_core import phrase
from web.app.browser.dom import page
from web.app.browser.media import voice
from web.app.shell.i18n import _, language
from web.app.shell.settings import Switch


async def say(text: str) -> bool:
    """False where the device has no voice for the page's language."""
    if found := await voice.find(language()):
        voice.say(found, text)
    return bool(found)


def apologise() -> None:
    page.toast(
        _("This device has no voice of its own for this language, so nothing is read aloud.")
    )


async def _try_out() -> None:
    voice.stop()
    if READ_ALOUD.is_on and not await say(_("Reading aloud is on.")):
        apologise()


READ_ALOUD = Switch(key="read-aloud", title=phrase("Read aloud"), on_change=_try_out)
