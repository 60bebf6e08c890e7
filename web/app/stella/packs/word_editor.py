"""The screen of a word pack. What is typed is kept as a draft until it is saved."""

from game_core import Refusal
from web.app.browser import files, page
from web.app.browser.node import Node
from web.app.shell.i18n import _, explain, ngettext
from web.app.stella.packs import words
from web.app.stella.packs.editor import Editor
from web.app.stella.packs.pack import WORDS, Pack

PREVIEWED = 300


class WordEditor(Editor):
    kind = WORDS

    async def enter(self, argument: str) -> None:
        await super().enter(argument)
        self.draft_key = argument
        self.problems: list[Refusal] = []
        draft = self.packs.drafts.all().get(argument, {})
        if not self.is_stored and "name" in draft:
            self.pack = self.pack._replace(name=draft["name"])
            self.on_named(self.root.part("name"))
        text = self.root.part("text").value = draft.get("text", words.write(self.pack.items))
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

    def shown(self) -> Pack:
        if objection := words.objection(self.words):
            raise objection
        return self.pack._replace(items=self.words)

    def on_type(self, field: Node) -> None:
        self.words = words.read(field.value)
        self._keep_draft()

    async def on_rename(self, field: Node) -> None:
        await super().on_rename(field)
        self._keep_draft()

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
        await self.packs.save_or_copy(self.pack.id, self.shown())
        self.packs.drafts.keep(self.draft_key, None)
        page.go("packs", replace=True)

    def _keep_draft(self) -> None:
        is_changed = self.words != self.pack.items or (self.pack.name and not self.is_stored)
        draft = {"name": self.pack.name, "text": self.root.part("text").value}
        self.packs.drafts.keep(self.draft_key, draft if is_changed else None)
