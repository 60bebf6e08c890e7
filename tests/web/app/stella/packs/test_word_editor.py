import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.web.app.stella.packs.lists.test_file import FRIDAY, RIGHT, SAMPLES
from web.app.browser.storage.database import StorageError, StorageProblem
from web.app.stella.packs.pack import WORDS, Pack

ID = "5ea1c0ffee"
OURS = ["2. Platz", "1984", "*sigh*", "Achtung:", "# 1", "Ja, gut", "Chloé", "Oma", "Opa", "Zoo"]
TEN = [
    "apple",
    "bridge",
    "candle",
    "desert",
    "echo",
    "forest",
    "garden",
    "harbour",
    "island",
    "jungle",
]
NUMBERED = "\n".join(f"{n}. {word}" for n, word in enumerate(TEN, 1))
PACK_FILE = Path(__file__).with_name("format-1") / "words.lanternpack"


def keep(tablet, words):
    tablet.store("packs", ID, Pack(ID, WORDS, "Ours", tuple(words)).to_plain())
    return tablet


@pytest.fixture
def editor(tablet):
    return keep(tablet, OURS).open(f"pack-words/{ID}")


def saved(tablet):
    return [pack["words"] for pack in tablet.database.stores["packs"].values()]


def shown(tablet):
    return tablet.part("word").all_inner_texts()


def previewed(tablet, taken="true"):
    return tablet.find(f'[data-part="line"][aria-pressed="{taken}"]').all_inner_texts()


def tap(tablet, word):
    return tablet.tap(f'[data-word="{word}"]')


def write(tablet, text):
    tablet.part("text").fill(text)
    return tablet


def correct(tablet, old, new):
    tap(tablet, old).part("spelling").fill(new)
    return tablet.do("correct")


def test_a_numbered_paste_adds_ten_words_to_ten(editor):
    editor.paste(NUMBERED)
    assert (previewed(editor), shown(editor), saved(editor)) == (TEN, OURS, [OURS])
    editor.do("take")
    assert (previewed(editor), shown(editor), saved(editor)) == ([], TEN + OURS, [OURS + TEN])
    assert saved(editor.do("undo")) == [OURS]


@pytest.mark.parametrize("way", ["paste", "file"])
@pytest.mark.parametrize("name", sorted(RIGHT.keys() - {"excel-german.csv"}))
def test_any_list_adds_its_words_and_changes_none_of_the_packs(editor, name, way):
    content, (first, *others) = (SAMPLES / name).read_bytes(), RIGHT[name][0]
    editor.pick(list=content) if way == "file" else editor.paste(content.decode())
    assert editor.part("question").count() == bool(others)
    if others:
        assert saved(editor.do("take")) == [OURS]
        editor.tap('[data-column="0"]')
    assert saved(editor.do("take")) == [OURS + first.split("/")]


def test_a_tap_leaves_a_word_out_or_takes_a_left_out_line_in(editor):
    editor.paste("# Friday\n" + (SAMPLES / "heading.csv").read_text() + "\nOMA\n" + "x" * 61)
    assert previewed(editor, "false") == ["Friday", "x" * 60 + "…"]
    assert editor.part("known").inner_text() == "1 word is in the pack already."
    assert "does not fit on a card" in tap(editor, "x" * 61).toast
    tap(tap(editor, "Word"), "Friday")
    assert editor.part("take").inner_text() == "Add 9 words"
    assert saved(editor.do("take")) == [[*OURS, "Friday", *FRIDAY.split("/")]]


def test_several_columns_can_be_meant(editor):
    editor.pick(table=(SAMPLES / "table.md").read_bytes())
    assert editor.part("heading").all_inner_texts() == ["German", "English"]
    editor.tap('[data-column="0"]').tap('[data-column="1"]')
    assert previewed(editor) == "/".join(RIGHT["table.md"][0]).split("/")


def test_each_paste_and_file_is_read_by_itself_and_what_is_typed_waits(editor):
    write(editor, "Tante").paste(NUMBERED)
    assert (previewed(editor), previewed(editor, "false")) == (TEN, [])
    assert previewed(editor.reload()) == TEN
    assert previewed(editor.do("discard")) == ["Tante"]
    editor.do("take").pick(one="Nr;Wort\n1;Größe\n2;Maß".encode("cp1252"), bad=b"%PDF", two=b"a,b")
    assert "“bad” is not plain text" in editor.part("problems").inner_text()
    assert (previewed(editor), editor.part("guessed").count()) == (["Größe", "Maß"], 1)
    assert (previewed(editor.do("take")), editor.part("guessed").count()) == (["a", "b"], 0)


def test_words_are_corrected_and_removed_with_a_way_back(editor):
    correct(editor, "Oma", " 1. Oma,  Opa ")
    tap(editor, "1984").do("remove")
    edited = [word.replace("Oma", "1. Oma, Opa") for word in OURS if word != "1984"]
    assert (shown(editor), saved(editor)) == (edited, [edited])
    assert editor.part("step").inner_text() == "“1984” is removed."
    editor.do("undo").do("undo")
    assert (shown(editor), saved(editor), editor.part("undo").count()) == (OURS, [OURS], 0)


@pytest.mark.parametrize(("typed", "said"), [(" ", "Type a word"), ("opa", "in the pack already")])
def test_a_correction_that_would_lose_a_word_is_refused(editor, typed, said):
    assert said in correct(editor, "Oma", typed).toast
    assert saved(editor) == [OURS]


def test_a_saved_pack_keeps_enough_words_for_a_game(tablet):
    tap(keep(tablet, TEN[:8]).open(f"pack-words/{ID}"), "echo").do("remove")
    assert "Add another" in tablet.toast and saved(tablet) == [TEN[:8]]


def test_a_new_pack_is_a_draft_until_it_can_be_played(tablet, settings):
    def status():
        return tablet.part("saved").all_inner_texts() + tablet.part("unsaved").all_inner_texts()

    tablet.open("pack-words").part("name").fill("Grandma")
    write(write(tablet, ", ".join(TEN[:5])).do("take"), ", ".join(TEN[5:])).reload()
    assert (shown(tablet), previewed(tablet), saved(tablet)) == (TEN[:5], TEN[5:], [])
    [said] = status()
    assert said.startswith("Not saved yet.") and said.endswith("Add 3 more.")
    assert (saved(tablet.do("take")), status()) == ([TEN], ["Saved"])
    assert (saved(tablet.do("undo")), status(), tablet.route) == ([], [said], "pack-words")
    tablet.paste(NUMBERED).do("take").reload()
    assert (shown(tablet), tablet.part("name").input_value()) == (TEN, "Grandma")
    assert shown(tablet.open("pack-words")) == []


def test_words_that_storage_refuses_stay_in_the_preview(editor, monkeypatch):
    async def refuse(changes):
        raise StorageError(StorageProblem.FULL)

    monkeypatch.setattr(editor.database, "write", refuse)
    assert "full" in editor.paste(NUMBERED).do("take").toast
    assert (shown(editor), previewed(editor)) == (OURS, TEN)


def test_what_another_tab_has_added_stays(editor):
    write(keep(editor, [*OURS, "Theirs"]), "Mine").do("take")
    assert saved(editor) == [[*OURS, "Mine", "Theirs"]]


def test_a_full_pack_is_shown_in_batches_can_be_searched_and_takes_no_more(tablet):
    full = [*OURS, *(f"Word {n}" for n in range(4990))]
    assert shown(keep(tablet, full).open(f"pack-words/{ID}")) == full[:120]
    assert shown(tablet.do("more")) == full[:240]
    tablet.part("search").fill("CHLOE")
    assert shown(tablet) == ["Chloé"]
    assert "5,000 words at most" in write(tablet, "One more").do("take").toast
    assert saved(tablet) == [full]


def test_a_list_that_cannot_be_read_says_why_and_is_not_lost(editor):
    write(editor, '["Harbour", "Echo"').reload()
    assert editor.part("text").input_value() == '["Harbour", "Echo"'
    assert "looks like JSON" in editor.part("problems").inner_text()


def test_a_draft_of_format_1_keeps_its_numbers(tablet):
    tablet.remember("word-drafts", {"": NUMBERED})
    assert saved(tablet.open("pack-words").reload().do("take")) == [NUMBERED.splitlines()]


@pytest.mark.parametrize(("id", "own"), [("", []), (ID, ["Ja, gut", *"abcdefg"])])
def test_a_draft_of_format_2_opens_with_its_name_and_its_whole_text(tablet, id, own):
    text = '"Ja, gut"\n' + "\n".join("abcdefg") + f"\n{NUMBERED}"
    fields = {"name": "Ours", "text": text}
    tablet.remember("word-drafts", {id: {"version": 1, "fields": fields}})
    (keep(tablet, own) if own else tablet).open(f"pack-words/{id}").reload()
    assert {part: tablet.part(part).input_value() for part in fields} == fields
    assert saved(tablet.do("take")) == [["Ja, gut", *"abcdefg", *TEN]]


def test_a_pack_is_exported_as_it_is_shown(editor):
    [(_name, content)] = write(editor, "Tante").do("take").do("export").window.files
    assert json.loads(ZipFile(BytesIO(content)).read("pack.json"))["words"] == [*OURS, "Tante"]


def test_a_list_that_is_given_to_import_becomes_a_new_pack(tablet):
    files = {"Friday.txt": NUMBERED.encode(), "pack": PACK_FILE.read_bytes()}
    tablet.open("packs").pick(**files).settle("pack-words")
    assert "1 pack" in tablet.toast
    assert (tablet.part("name").input_value(), previewed(tablet)) == ("Friday", TEN)
    assert saved(tablet.do("take"))[1:] == [TEN]


def zipped(*names):
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, b"")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("Holiday.zip", zipped("Holiday/IMG_1.JPG"), "ZIP file of photos. Unpack it"),
        ("IMG_1.jpg", b"\xff\xd8\xff", "make a new picture pack"),
        ("Words.docx", zipped("word/document.xml", "word/1.png"), "is not a pack"),
        ("Words.pdf", b"%PDF", "Save it as a text or CSV file"),
    ],
    ids=["album", "photo", "office", "pdf"],
)
def test_what_import_cannot_take_gets_advice(tablet, name, content, said):
    assert said in tablet.open("packs").pick(**{name: content}).part("lines").inner_text()
