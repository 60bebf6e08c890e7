"""The screen of a word pack. What is typed is kept as a draft until it is saved."""

from game_core import Refusal
from web.app.browser import files, page, settings
from web.app.browser.node import Node
from web.app.shell.i18n import _, explain, ngettext
from web.app.stella.packs import library, words
from web.app.stella.packs.editor import Editor
from web.app.stella.packs.pack import WORDS

PREVIEWED = 300
DRAFTS = "word-drafts"


class WordEditor(Editor):
    kind = WORDS

    async def enter(self, argument: str) -> None:
        await super().enter(argument)
        self.draft_key = argument
        self.problems: list[Refusal] = []
        draft = settings.get(DRAFTS, {}).get(argument)
        text = draft if isinstance(draft, str) else words.write(self.pack.items)
        self.root.part("text").value = text
        self.words = words.read(text)

    def draw(self) -> None:
        super().draw()
        root, count = self.root, len(self.words)
        root.part("size").text(ngettext("{n} word", "{n} words", count))
        for chip, word in root.part("preview").repeat(self.words[:PREVIEWED]):
            chip.text(word[: words.LONGEST + 1])
        root.part("more").text(
            _("… and {n} more", n=count - PREVIEWED) if count > PREVIEWED else ""
        )
        objection = words.objection(self.words)
        root.part("objection").text(explain(objection) if objection else "")
        for line, problem in root.part("problems").repeat(self.problems):
            line.text(explain(problem))
        root.part("save").aria(disabled=bool(objection))
        root.part("unsaved").show(self.is_stored and self.words != self.pack.items)

    def on_type(self, field: Node) -> None:
        self.words = words.read(text := field.value)
        self._keep_draft(None if self.words == self.pack.items else text)

    async def on_add(self, picker: Node) -> None:
        field, self.problems = self.root.part("text"), []
        for file in files.chosen(picker):
            try:
                found = words.read_file(await file.read(words.MOST_BYTES), file.name)
            except Refusal as refusal:
                self.problems.append(refusal)
            else:
                field.value = f"{field.value.rstrip()}\n{words.write(found)}\n".lstrip()
        self.on_type(field)

    async def on_save(self, button: Node) -> None:
        if objection := words.objection(self.words):
            raise objection
        await library.change(self.visit.database, self.pack, lambda p: p._replace(items=self.words))
        self._keep_draft(None)
        page.go("packs", replace=True)

    async def on_delete(self, button: Node) -> None:
        await super().on_delete(button)
        self._keep_draft(None)

    def _keep_draft(self, text: str | None) -> None:
        drafts = settings.get(DRAFTS, {}) | {self.draft_key: text}
        settings.put(DRAFTS, {key: draft for key, draft in drafts.items() if draft})
