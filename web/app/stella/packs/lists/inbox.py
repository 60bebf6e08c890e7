"""The half of a word pack's screen where words come in: typed, pasted or from files."""

from collections import Counter
from collections.abc import Callable

from game_core import Refusal
from web.app.browser.dom import inputs
from web.app.browser.dom.node import Node
from web.app.browser.storage import files
from web.app.shell.i18n import _, explain, ngettext
from web.app.shell.screen import Screen
from web.app.stella.packs import words
from web.app.stella.packs.lists import file, text
from web.app.stella.packs.lists.preview import Fate, Preview
from web.app.stella.packs.lists.text import WordList

# How many more words each tap on “Show more” shows
BATCH = 120
SAMPLES = 3

# Lists that were given to “Import a pack”, on their way to a new one
imported: list[file.ListFile] = []


class Inbox:
    """Each list is previewed by itself: a paste first, then each file, and what is typed last."""

    def __init__(self, screen: Screen, pack: Callable[[], tuple[str, ...]]) -> None:
        self._screen, self._pack = screen, pack
        self.typed = self.pasted = ""
        self._files, imported[:] = list(imported), []
        self._typing = Preview(WordList())
        self._problems: list[Refusal] = []
        self._turn_to_next()

    def restore(self, typed: str, pasted: str) -> None:
        self._screen.root.part("text").value = typed
        self.on_type(self._screen.root.part("text"))
        if pasted:
            self._paste(pasted)

    def taken(self) -> list[str]:
        return [word for word, fate in self._fates().items() if fate is Fate.TAKEN]

    def clear(self) -> None:
        """Be done with the list that is previewed."""
        self._problems = []
        if self.pasted:
            self.pasted = ""
        elif self._files:
            del self._files[0]
        else:
            self.typed = self._screen.root.part("text").value = ""
            self._typing = Preview(WordList())
        self._turn_to_next()

    def draw(self) -> None:
        root, fates = self._screen.root, self._fates()
        counts, listed = Counter(fates.values()), self._files[0] if self._files else None
        title = _("Pasted list") if self.pasted else listed.name if listed else ""
        root.part("inbox-title").text(title or _("Add words"))
        root.part("typing").show(not title)
        root.part("add").show(not title and not self.typed.strip())
        root.part("guessed").show(bool(not self.pasted and listed and listed.is_guessed))
        for line, problem in root.part("problems").repeat(self._problems):
            line.text(explain(problem))
        self._draw_columns(root.part("question").show(self._preview.asks))
        self._draw_lines(root.part("preview-box"), fates)
        root.part("known").text(_known(counts[Fate.KNOWN]))
        root.part("inbox-actions").show(bool(title or self.typed.strip()))
        root.part("discard").show(bool(title))
        root.part("take").aria(disabled=not counts[Fate.TAKEN]).text(
            ngettext("Add {n} word", "Add {n} words", counts[Fate.TAKEN])
        )

    def _draw_columns(self, question: Node) -> None:
        columns = self._preview.word_list.columns if self._preview.asks else ()
        for row, (index, column) in question.part("columns").repeat(enumerate(columns)):
            row.data(column=index).aria(pressed=index in self._preview.chosen)
            row.part("heading").text(column.heading or _("Column {number}", number=index + 1))
            row.part("samples").text(" · ".join(column.words[:SAMPLES]))

    def _draw_lines(self, box: Node, fates: dict[str, Fate]) -> None:
        lines = [each for each in fates.items() if each[1] is not Fate.KNOWN]
        box.show(bool(lines)).part("preview-more").show(len(lines) > self._shown)
        for chip, (word, fate) in box.part("preview").repeat(lines[: self._shown]):
            button = chip.part("line").data(word=word).aria(pressed=fate is Fate.TAKEN)
            button.text(word if len(word) <= words.LONGEST else f"{word[: words.LONGEST]}…")

    def on_type(self, field: Node) -> None:
        self.typed, self._problems = field.value, []
        self._typing.word_list = self._read(self.typed)

    def on_paste(self, field: Node) -> None:
        self._problems = []
        self._paste(inputs.held_back())

    async def on_add(self, picker: Node) -> None:
        self._problems = []
        for chosen in files.chosen(picker):
            try:
                self._files.append(file.read_file(await chosen.read(file.MOST_BYTES), chosen.name))
            except Refusal as refusal:
                self._problems.append(refusal)
        self._turn_to_next()

    def on_column(self, button: Node) -> None:
        self._preview.chosen ^= {int(button["column"])}

    def on_toggle(self, button: Node) -> None:
        if objection := words.too_long([word := button["word"]]):
            raise objection
        self._preview.decide(word, is_taken=self._fates().get(word) is not Fate.TAKEN)

    def on_preview_more(self, button: Node) -> None:
        self._shown += BATCH

    def on_discard(self, button: Node) -> None:
        self.clear()

    def _paste(self, pasted: str) -> None:
        if any(word_list := self._read(pasted)):
            self.pasted, self._preview, self._shown = pasted, Preview(word_list), BATCH

    def _turn_to_next(self) -> None:
        self._preview = Preview(self._files[0].word_list) if self._files else self._typing
        self._shown = BATCH
        self._screen.root.part("preview-list").rewind()

    def _read(self, listed: str) -> WordList:
        try:
            return text.read(listed)
        except Refusal as refusal:
            self._problems.append(refusal)
            return WordList()

    def _fates(self) -> dict[str, Fate]:
        return self._preview.fates(self._pack())


def _known(count: int) -> str:
    sentence = ngettext(
        "{n} word is in the pack already.", "{n} words are in the pack already.", count
    )
    return sentence if count else ""
