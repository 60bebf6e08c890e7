"""The page says "saved", "backed up" or "back" only where it is so."""

import json

import js
import pytest

from game_core import nefertiti as rules
from tests.drivers import nefertiti
from tests.web.app.device import Device, game, run
from tests.web.app.stella.packs.photos import hashes, keep
from web.app.browser.storage import photo_store
from web.app.browser.storage.database import StorageProblem
from web.app.stella.packs.kind import PACKS
from web.app.stella.packs.pack import Pack

WORDS = Pack("b" * 24, "words", "Family", tuple("abcdefgh"))
CARD = ".shelf-games > li"


def move(tablet, number):
    steps = nefertiti.steps(nefertiti.recorded("whole-2", number + 1))
    return nefertiti.make(tablet, steps[-1].move, steps[-2].state)


def held_at(tablet, moves):
    """A game whose first moves found the storage full."""
    tablet.resume(nefertiti.recorded("whole-2", 0)).database.problem = StorageProblem.FULL
    for number in range(moves):
        move(tablet, number)
    return tablet


def lengths(tablet):
    games = tablet.database.stores["games"]
    return {id: len(json.loads(games[id]["record"])["moves"]) for id in games}


def test_a_held_game_is_called_unsaved_everywhere_and_saves_itself_once_there_is_room(tablet):
    assert "storage is full" in held_at(tablet, 2).part("unsaved").inner_text()
    assert lengths(tablet) == {"test": 0}
    for screen in ("home", "shelf"):
        assert tablet.open(screen).part("date").inner_text() == "Not saved"
    tablet.database.problem = None
    assert tablet.wait(3).part("date").inner_text() != "Not saved"
    assert lengths(tablet) == {"test": 2}


@pytest.mark.parametrize("by_a_move", [False, True])
def test_held_moves_become_a_copy_when_another_tab_goes_on(tablet, by_a_move):
    other = Device(tablet.database)
    held_at(tablet, 2).database.problem = None
    theirs = other.load("test")
    theirs.play(their_move := theirs.legal_moves()[-1])
    run(other.saves.save("test", theirs))

    move(tablet, 2) if by_a_move else tablet.wait(3)
    assert "kept as a copy" in tablet.part("other-tab").inner_text()
    assert not tablet.part("unsaved").count()
    assert lengths(tablet) == {"test": 1, "test~2": 2 + by_a_move}
    nefertiti.make(tablet, reply := rules.legal_moves(tablet.state())[0])
    assert tablet.record().moves == (their_move.to_data(), reply.to_data())


def test_with_full_storage_delete_offers_to_erase(tablet):
    Device(tablet.database).bring(game(5))
    held_at(tablet, 1).open("shelf").tap('[data-id="abc"] [data-do="options"]').do("delete")
    question = tablet.part("question").inner_text()
    assert question.startswith("This device’s storage is full. Erase 1 game for good?")
    assert list(tablet.do("erase").database.stores["games"]) == ["test"]


def test_a_game_that_another_tab_has_erased_is_not_called_back(tablet):
    (other := Device(tablet.database)).bring(game(5))
    tablet.open("shelf").do("options").do("delete")
    run(other.saves.erase(["abc"]))
    assert "has been erased" in tablet.tap(tablet.part("undo")).part("lines").inner_text()
    assert not tablet.find(CARD).count()


def test_a_game_that_another_tab_has_put_back_is_not_erased(tablet):
    (other := Device(tablet.database)).bring(game(5))
    tablet.open("shelf").do("options").do("delete").tap(tablet.part("deleted")).do("ask-erase")
    other.delete("abc", False)
    assert tablet.do("erase").find(CARD).count() == 1


def test_the_search_box_stays_for_as_long_as_it_filters(tablet):
    for number in range(10):
        Device(tablet.database).bring(game(0, id=f"game-{number}"))
    tablet.open("shelf").tap(tablet.part("options")[0]).do("delete").part("search").fill("Stella")
    tablet.tap(tablet.part("deleted")).do("ask-erase").do("erase")
    assert tablet.part("search").input_value() == "Stella"
    tablet.part("search").fill("")
    assert (tablet.part("search").count(), tablet.find(CARD).count()) == (0, 9)


@pytest.mark.parametrize("screen", ["home", "shelf", "packs", "editions"])
def test_storage_that_does_not_answer_is_not_shown_as_empty(tablet, screen):
    tablet.open("credits").database.problem = StorageProblem.FAILED
    assert "does not answer" in tablet.open(screen).part("unread").inner_text()
    assert not tablet.find('[data-part="welcome"], [data-part="empty"]').count()
    tablet.database.problem = None
    assert not tablet.wait(3).part("unread").inner_text()


@pytest.mark.parametrize(
    ("screen", "content"), [("shelf", b'{"format": 1,\n "ga'), ("editions", b"a = 1\nb = ?")]
)
def test_damage_is_explained_in_the_pages_language(new_tablet, screen, content):
    said = new_tablet(language="de").open(screen).pick(x=content).part("lines").inner_text()
    assert "Zeile 2" in said and not {"line", "column", "Unterminated", "Invalid"} & {*said.split()}


def test_without_storage_sound_and_pace_change_for_the_visit(tablet):
    tablet.resume(game(0))
    js.settings.has_room = False
    tablet.do("menu").setting("pace").select_option("brisk")
    tablet.setting("muted").select_option("off")
    tablet.tap("dialog header [data-close]").do("menu")
    assert [tablet.setting(name).input_value() for name in ("pace", "muted")] == ["brisk", "off"]


def test_photos_that_are_ticked_on_two_pages_are_removed_and_can_be_put_back(tablet, monkeypatch):
    async def addresses(database, photos):
        return dict.fromkeys(photos, "blob:")

    monkeypatch.setattr(photo_store, "addresses", addresses)
    pack = keep(device := Device(tablet.database), Pack("a" * 24, "photos", "", hashes(range(14))))
    photos = dict(device.photos)
    tablet.open(f"pack-photos/{pack.id}").tap(tablet.part("choose")[0]).tap('[data-by="1"]')
    tablet.tap(tablet.part("choose")[0]).do("remove")
    assert (
        set(device.usable(PACKS)[pack.id].items)
        == {*photos} - {*pack.items[::12]}
        == {*device.photos}
    )
    tablet.do("put-back")
    assert (set(device.usable(PACKS)[pack.id].items), device.photos) == ({*photos}, photos)


@pytest.mark.parametrize("screen", ["packs", "editions"])
def test_what_is_damaged_can_be_exported_deleted_put_back_and_erased(tablet, screen):
    tablet.store(screen, "bad", {"version": 1})
    assert "damaged" in tablet.open(screen).part("leftovers").inner_text()
    assert tablet.tap('.leftovers [data-do="export"]').window.files[0][1] == b'{"version": 1}'
    tablet.tap("dialog header [data-close]")
    for action in ("delete", "put-back", "delete", "ask-erase"):
        tablet.tap(f'.leftovers [data-do="{action}"]')
    assert not tablet.do("erase").part("leftovers").count()
    assert tablet.database.stores[screen] == {}


def test_the_editor_leaves_a_draft_only_once_something_is_typed(tablet, settings):
    titles = ".edition-list h2"
    tablet.open("editions").tap(tablet.part("new")).settle("edition").open("editions")
    assert tablet.find(titles).all_inner_texts() == ["House edition"]
    tablet.tap(tablet.part("new")).do("save").settle("editions").tap(tablet.part("edit"))
    tablet.find('[data-field="points.harp[0]"]').fill("20")
    assert tablet.open("editions").find(titles).all_inner_texts() == ["House edition", "Our box"]
    assert tablet.part("play").all_inner_texts() == ["Play with it", "Play with the saved values"]
