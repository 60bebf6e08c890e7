"""Tells what has happened and what is to be done now, each once: to a screen reader, and aloud."""

from collections.abc import Sequence

from web.app.browser.dom import announcer, page
from web.app.browser.media import voice
from web.app.browser.storage import settings
from web.app.shell.i18n import _, language


def reads_aloud() -> bool:
    return bool(settings.get("read-aloud", False))


def no_voice() -> str:
    return _("This device has no voice of its own for this language, so nothing is read aloud.")


class Narrator:
    def __init__(self) -> None:
        self._told = self._read = ""
        self._has_apologised = False

    def tell(self, news: Sequence[str], situation: str) -> None:
        """To a screen reader, whose owner may be told their own secrets."""
        if text := _fresh(news, situation, self._told):
            announcer.say(text)
        self._told = situation

    async def read(self, news: Sequence[str], situation: str) -> None:
        """To the whole room."""
        text, self._read = _fresh(news, situation, self._read), situation
        if not text:
            return
        if found := await voice.find(language()):
            voice.say(found, text)
        elif not self._has_apologised:
            self._has_apologised = True
            page.toast(no_voice())

    def stop(self) -> None:
        announcer.forget()
        if reads_aloud():
            voice.stop()


def _fresh(news: Sequence[str], situation: str, last: str) -> str:
    return " ".join([*news, situation]).strip() if news or situation != last else ""
