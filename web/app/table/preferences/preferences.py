"""The part of a table's menu that holds for every game: the pace, sound, voice and print."""

from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.media import voice
from web.app.browser.storage import settings
from web.app.shell.i18n import _, language
from web.app.table import narrator
from web.app.table.preferences import pace, sound


class Preferences:
    _reads_aloud = False  # Each tap asks, and the storage is slow to answer.

    def draw(self, menu: Node) -> None:
        menu.part("pace").value = pace.chosen()
        menu.part("sound").value = "on" if sound.is_on() else "off"
        menu.part("voice").value = "on" if narrator.reads_aloud() else "off"
        menu.part("large-print").value = "on" if settings.get("large-print", False) else "off"

    def apply(self) -> None:
        page.set_large_print(settings.get("large-print", False))
        self._reads_aloud = narrator.reads_aloud()

    def wake(self) -> None:
        sound.wake()
        if self._reads_aloud:
            voice.wake()

    def on_pace(self, choice: Node) -> None:
        pace.choose(choice.value)

    def on_sound(self, choice: Node) -> None:
        sound.switch(choice.value == "on")
        sound.wake()
        sound.play(sound.Cue.SPARK)

    def on_large_print(self, choice: Node) -> None:
        settings.put("large-print", choice.value == "on")
        self.apply()

    async def on_voice(self, choice: Node) -> None:
        voice.stop()
        found = await voice.find(language()) if choice.value == "on" else None
        settings.put("read-aloud", bool(found))
        self.apply()
        if found:
            voice.say(found, _("Reading aloud is on."))
        elif choice.value == "on":
            choice.value = "off"
            page.toast(narrator.no_voice())
