"""The screen of a word pack. Until it has enough words to be saved, it is kept as a draft."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from web.app.browser import extras
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _, explain, ngettext
from web.app.stella.packs import word_pack, words
from web.app.stella.packs.editor import Editor
from web.app.stella.packs.lists import format_1, inbox
from web.app.stella.packs.lists.inbox import BATCH, Inbox
from web.app.stella.packs.pack import WORDS, tidy_name

SEARCHED_FROM = 30


class Step(NamedTuple):
    """A change that can be taken back."""

    sentence: Callable[[], str]
    before: tuple[str, ...]


class WordEditor(Editor):
    kind = WORDS

    async def enter(self, argument: str) -> None:
        await super().enter(argument)
        await extras.install("word-lists.zip")
        self.draft_key, self.search, self.shown, self.opened = argument, "", BATCH, ""
        self.steps: list[Step] = []
        self.fresh: tuple[str, ...] = ()  # The words that were added last
        draft = self.kept = self.packs.drafts.all().get(argument, {})
        if not self.is_stored:
            name = draft.get("name") or (inbox.imported[0].stem if inbox.imported else "")
            items = words.distinct(draft.get("words", "").splitlines())
            self.pack = self.pack._replace(name=tidy_name(name), items=items)
            self.on_named(self.root.part("name"))
        self.inbox, typed = Inbox(self, lambda: self.pack.items), draft.get("text", "")
        # A draft of format 1 has no name.
        typed = typed if "name" in draft else format_1.retyped(typed)
        self.inbox.restore(typed, draft.get("pasted", ""))

    def parts(self) -> Sequence[object]:
        return (self.inbox,)

    def draw(self) -> None:
        super().draw()
        self.inbox.draw()
        root, count = self.root, len(self.pack.items)
        root.part("size").text(ngettext("{n} word", "{n} words", count))
        root.part("saved").show(self.is_stored)
        objection = words.objection(self.pack.items) if count else None
        root.part("unsaved").show(bool(objection))
        root.part("objection").text(explain(objection) if objection else "")
        root.part("empty").show(not count)
        root.part("how").show(bool(count) and not self.steps)
        root.part("step").text(self.steps[-1].sentence() if self.steps else "")
        root.part("undo").show(bool(self.steps))
        root.part("search").show(count >= SEARCHED_FROM or bool(self.search))
        self._draw_words(root.part("words-box").show(bool(count)))
        self.afterwards(self._keep_draft)

    def _draw_words(self, box: Node) -> None:
        fresh = set(self.fresh)
        found = sorted(self.pack.items, key=lambda word: word not in fresh)
        if search := _letters(self.search):
            found = [word for word in found if search in _letters(word)]
        for chip, word in box.part("words").repeat(found[: self.shown]):
            chip.part("word").data(word=word, fresh=word in fresh).text(word)
        box.part("none-found").show(not found)
        box.part("more").show(len(found) > self.shown)

    async def on_take(self, button: Node) -> None:
        if new := self.inbox.taken():
            sentence = partial(_added, len(new))
            await self._change(word_pack.added(self.pack, new), sentence)
            self.inbox.clear()
            self.fresh = tuple(new)
            self.search = self.root.part("search").value = ""
            self.root.part("words-box").rewind()

    def on_search(self, field: Node) -> None:
        self.search, self.shown = field.value, BATCH

    def on_more(self, button: Node) -> None:
        self.shown += BATCH

    def on_open_word(self, button: Node) -> None:
        self.opened = self.root.part("spelling").value = button["word"]
        self.root.part("correction").open()

    async def on_correct(self, button: Node) -> None:
        old, new = self.opened, words.tidy(self.root.part("spelling").value)
        if new != old:
            items = word_pack.corrected(self.pack, old, new)
            await self._change(items, lambda: _("“{old}” is now “{new}”.", old=old, new=new))
            self.fresh = tuple(new if word == old else word for word in self.fresh)
        self.root.part("correction").close()

    async def on_remove(self, button: Node) -> None:
        items = word_pack.without(self.pack, old := self.opened)
        await self._change(items, lambda: _("“{word}” is removed.", word=old))
        self.root.part("correction").close()

    async def on_undo(self, button: Node) -> None:
        await self._put(self.steps[-1].before)
        self.steps.pop()

    async def _change(self, items: tuple[str, ...], sentence: Callable[[], str]) -> None:
        step = Step(sentence, self.pack.items)
        await self._put(items)
        self.steps.append(step)

    async def _put(self, items: tuple[str, ...]) -> None:
        """Raises a `Refusal`, and has then changed nothing."""
        if objection := words.too_long(items):
            raise objection
        if len(items) >= words.FEWEST:
            self.pack = await word_pack.save(self.packs, self.pack, items)
        elif self.is_stored:  # The step that made the pack is taken back.
            await self.packs.erase([self.pack.id])
            self.pack = self.pack._replace(id=self.new_id(), items=items)
        else:
            self.pack = self.pack._replace(items=items)
        if self.is_stored != (len(items) >= words.FEWEST):
            self._move_draft()

    def _move_draft(self) -> None:
        self.packs.drafts.keep(self.draft_key, None)
        self.is_stored, self.kept = not self.is_stored, {}
        self.draft_key = self.pack.id if self.is_stored else ""
        if page.screen() is self.root:
            page.amend_address(f"pack-words/{self.draft_key}".rstrip("/"))

    def _keep_draft(self) -> None:
        unsaved = {"text": self.inbox.typed, "pasted": self.inbox.pasted}
        if not self.is_stored:
            unsaved |= {"name": self.pack.name, "words": "\n".join(self.pack.items)}
        draft = {"name": self.pack.name} | unsaved if any(unsaved.values()) else {}
        if draft != self.kept:
            self.kept = draft
            self.packs.drafts.keep(self.draft_key, draft)


def _added(count: int) -> str:
    return ngettext("{n} word added.", "{n} words added.", count)


def _letters(text: str) -> str:
    """Without case and accents. `Intl` would take seconds over a full pack."""
    parts = unicodedata.normalize("NFD", text.strip().casefold())
    return parts if parts.isascii() else "".join(c for c in parts if not unicodedata.combining(c))
