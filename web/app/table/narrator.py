"""Tells what has happened and what is to be done: to a screen reader, aloud, and in the log."""

from collections.abc import Iterable, Sequence
from typing import Generic, Protocol, TypeVar

from web.app.browser.dom import announcer
from web.app.browser.dom.node import Node
from web.app.browser.media import voice
from web.app.shell.screen import harmless
from web.app.table.preferences import speech
from web.app.table.preferences.speech import READ_ALOUD

Event = TypeVar("Event")

# How fast a voice reads
LETTERS_A_SECOND = 15


class Narrated(Protocol[Event]):
    """What the narrator asks of its table."""

    root: Node

    def past(self) -> Sequence[Event]: ...
    def describe(self, event: Event) -> str | None: ...
    def situation(self) -> str | None: ...
    def public_situation(self) -> str: ...


class Narrator(Generic[Event]):
    """Says each thing once. `untold` is what has happened since it last spoke."""

    def __init__(self, table: Narrated[Event]) -> None:
        self.untold: list[Event] = []
        self._table = table
        self._told = self._read = ""
        self._has_apologised = False

    def wake(self) -> None:
        if READ_ALOUD.is_on:
            voice.wake()

    async def tell(self) -> None:
        """A screen reader's owner may be told their own secrets, which the room must not hear."""
        if (situation := self._table.situation()) is None:
            return
        news, self.untold = self._sentences(self.untold), []
        if text := _fresh(news, situation, self._told):
            announcer.say(text)
        self._told = situation
        if READ_ALOUD.is_on:
            await self.read(news, self._table.public_situation())

    async def read(self, news: Sequence[str], situation: str) -> None:
        """To the whole room, if the table wants that."""
        if not READ_ALOUD.is_on:
            return
        text, self._read = _fresh(news, situation, self._read), situation
        await self._say(text)

    async def quote(self, words: str) -> None:
        """What somebody says in the middle of a move, while all news is held back."""
        announcer.say(words)
        if READ_ALOUD.is_on:
            await self._say(words)

    def seconds(self, words: str) -> float:
        """How long the table must wait for these words to be read aloud."""
        return len(words) / LETTERS_A_SECOND if READ_ALOUD.is_on and not self._has_apologised else 0

    async def _say(self, text: str) -> None:
        if text and not await speech.say(text) and not self._has_apologised:
            self._has_apologised = True
            speech.apologise()

    def stop(self) -> None:
        announcer.forget()
        if READ_ALOUD.is_on:
            voice.stop()

    @harmless
    def on_log(self, button: Node) -> None:
        root, sentences = self._table.root, self._sentences(self._table.past())
        root.part("log-empty").show(not sentences)
        for line, sentence in root.part("log-lines").repeat(reversed(sentences)):
            line.text(sentence)
        root.part("log").open()

    def _sentences(self, events: Iterable[Event]) -> list[str]:
        return [sentence for sentence in map(self._table.describe, events) if sentence]


def _fresh(news: Sequence[str], situation: str, last: str) -> str:
    return " ".join([*news, situation]).strip() if news or situation != last else ""
