"""The screen of a word pack. What is typed is kept as a draft until it is saved."""

from game_core import Refusal
from web.app.browser import extras
from web.app.browser.dom import inputs, page
from web.app.browser.dom.node import Node
from web.app.browser.storage import files
from web.app.shell.i18n import _, explain, ngettext
from web.app.stella.packs import words
from web.app.stella.packs.editor import Editor
from web.app.stella.packs.lists import file, format_1, text
from web.app.stella.packs.pack import WORDS, Pack

PREVIEWED = 300


class WordEditor(Editor):
    kind = WORDS

    words: tuple[str, ...]
    findings: tuple[Refusal, ...]
    unreadable: Refusal | None

    async def enter(self, argument: str) -> None:
        await super().enter(argument)
        await extras.install("word-lists.zip")
        self.draft_key = argument
        self.problems: list[Refusal] = []
        draft = self.packs.drafts.all().get(argument, {})
        if not self.is_stored and "name" in draft:
            self.pack = self.pack._replace(name=draft["name"])
            self.on_named(self.root.part("name"))
        if "name" not in draft:  # There is none, or it is of format 1.
            listed = format_1.words_of(draft["text"]) if "text" in draft else self.pack.items
            draft = {"text": text.write(listed)}
        self.root.part("text").value = draft.get("text", "")
        self._read()

    def draw(self) -> None:
        super().draw()
        root, count = self.root, len(self.words)
        root.part("size").text(ngettext("{n} word", "{n} words", count))
        for chip, word in root.part("preview").repeat(self.words[:PREVIEWED]):
            chip.text(word[: words.LONGEST + 1])
        root.part("more").text(
            _("… and {n} more", n=count - PREVIEWED) if count > PREVIEWED else ""
        )
        for line, finding in root.part("findings").repeat(self.findings):
            line.text(explain(finding))
        objection = self._objection()
        root.part("objection").text(explain(objection) if objection else "")
        for line, problem in root.part("problems").repeat(self.problems):
            line.text(explain(problem))
        root.part("save").aria(disabled=bool(objection))
        root.part("unsaved").show(self.is_stored and self.words != self.pack.items)

    def shown(self) -> Pack:
        if objection := self._objection():
            raise objection
        return self.pack._replace(items=self.words)

    def on_type(self, field: Node) -> None:
        self.problems = []
        self._read()
        self._keep_draft()

    def on_paste(self, field: Node) -> None:
        try:
            text.check_length(pasted := inputs.held_back())
        except Refusal as refusal:
            self.problems = [refusal]
        else:
            field.insert(pasted)
            self.on_type(field)

    async def on_rename(self, field: Node) -> None:
        await super().on_rename(field)
        self._keep_draft()

    async def on_add(self, picker: Node) -> None:
        """Each file has a shape of its own, so all the words are written anew, one a line."""
        if self.unreadable:
            files.chosen(picker)
            raise self.unreadable
        self.problems, readings = [], []
        for chosen in files.chosen(picker):
            try:
                readings.append(file.read_file(await chosen.read(file.MOST_BYTES), chosen.name))
            except Refusal as refusal:
                self.problems.append(refusal)
        if readings:
            added = (word for reading in readings for word in reading.words)
            self.words = words.distinct((*self.words, *added))
            self.findings = tuple(each for reading in readings for each in reading.findings)
            self.root.part("text").value = text.write(self.words) + "\n"
            self._keep_draft()

    async def on_save(self, button: Node) -> None:
        await self.packs.save_or_copy(self.pack.id, self.shown())
        self.packs.drafts.keep(self.draft_key, None)
        page.go("packs", replace=True)

    def _read(self) -> None:
        self.unreadable = None
        try:
            self.words, self.findings = text.read(self.root.part("text").value)
        except Refusal as refusal:
            self.words, self.findings, self.unreadable = (), (), refusal

    def _objection(self) -> Refusal | None:
        return self.unreadable or words.objection(self.words)

    def _keep_draft(self) -> None:
        is_named = self.pack.name and not self.is_stored
        is_changed = self.words != self.pack.items or self.unreadable or is_named
        draft = {"name": self.pack.name, "text": self.root.part("text").value}
        self.packs.drafts.keep(self.draft_key, draft if is_changed else None)
