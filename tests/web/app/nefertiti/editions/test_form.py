import json
from pathlib import Path
from random import Random

import js
import pytest
from hypothesis import given, seed
from hypothesis import settings as limits
from hypothesis import strategies as st

from game_core.nefertiti import Character, house_edition, read_edition
from tests.game_core.nefertiti.editions import random_edition
from web.app.browser.storage import updates
from web.app.nefertiti.editions import form, places
from web.app.shell import i18n

HOUSE = form.fields_of(house_edition())
ROWS, CLOSES = "markets.giza.left.rows", "markets.giza.left.closes"


def said(remarks):
    return {field: places.explain(remark) for field, remark in remarks.items()}


@pytest.mark.parametrize("number", range(40))
def test_an_edition_comes_through_the_form_unchanged(number):
    edition = random_edition(Random(number))
    checked = form.check(form.fields_of(edition))
    assert (checked.edition, checked.faults) == (edition, {})


def test_an_empty_row_of_a_file_still_keeps_its_neighbours_apart():
    data = house_edition().to_data()
    data["markets"]["giza"]["left"]["rows"] = ["1", "", "2"]
    edition = form.check(form.fields_of(read_edition(data))).edition
    assert list(edition.stalls["giza"]["left"].spaces) == [(0, 0), (2, 0)]


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        (ROWS, "0R 1C 2\r\n\r\n  3\t4c  5 \n6, 7, 9p\n"),
        (ROWS, "０r\u00a01c 2\n3 4c 5\n6 7 9p"),
        ("characters.scribe", "+3 +2;2,"),
        ("points.harp[0]", " 09 "),
        ("points.harp[0]", "９\u00a0"),
        (f"{CLOSES}.colours", " "),
        (f"{CLOSES}.dice", "of another rule"),
    ],
)
def test_what_people_really_type_reads_the_same(field, typed):
    checked = form.check(HOUSE | {field: typed})
    assert (checked.edition, checked.faults) == (house_edition(), {})


def test_a_character_can_be_left_out():
    edition = form.check(HOUSE | {"characters.scribe": "", "characters.thief": "0"}).edition
    assert edition.characters[0] == Character("vizier", 2)
    assert "thief" not in dict(edition.characters)


@pytest.mark.parametrize(
    ("field", "typed", "sentence"),
    [
        ("points.harp[2]", "5,5", "“Harp, 3 or more holders” must be a whole number."),
        ("points.harp[0]", "", "“Harp, 1 holder” must be a whole number."),
        ("points.harp[1]", "-1", "“Harp, 2 holders” must be from 0 to 99, not -1."),
        ("characters.vizier", "2 0", "“Vizier, card 2” must be worth 1 point or more."),
        ("characters.scribe", "2 " * 10, "“Scribe” can have 9 cards at most, not 10."),
        (ROWS, "\n", "“Giza, left stall, bid spaces” needs at least one bid space."),
        (ROWS, "1\n" * 7, "“Giza, left stall, bid spaces” can have 6 rows at most, not 7."),
        (ROWS, "1 " * 7, "“Giza, left stall, row 1” can have 6 columns at most, not 7."),
        (ROWS, "1\n100", "“Giza, left stall, row 2” has a bid of 100; bids run from 0 to 99."),
        (
            f"{CLOSES}.colours",
            "0",
            "“Giza, left stall, number of colours” must be 1 or more, not 0.",
        ),
        (
            "markets.luxor.right.closes.dice",
            "4",
            "“Luxor, right stall, number of dice” must be from 1 to 3, not 4.",
        ),
    ],
)
def test_a_fault_names_its_field_and_cause_in_the_words_of_the_form(field, typed, sentence):
    assert said(form.check(HOUSE | {field: typed}).faults) == {field: sentence}


def test_a_fault_is_told_in_german_too():
    i18n.use("de")
    assert said(form.check(HOUSE | {"points.harp[1]": "x"}).faults) == {
        "points.harp[1]": "„Harfe, 2 Besitzer“ muss eine ganze Zahl sein."
    }


def test_all_faults_are_found_at_once_in_the_order_of_the_form():
    faulty = ["points.senet[0]", "points.senet[2]", "characters.scribe", ROWS, f"{CLOSES}.servants"]
    assert list(form.check(HOUSE | dict.fromkeys(faulty, "x")).faults) == faulty


def test_a_likely_slip_is_only_a_warning():
    checked = form.check(HOUSE | {"points.harp[0]": "1", f"{CLOSES}.servants": "10"})
    assert checked.faults == {}
    assert list(checked.warnings) == ["points.harp", CLOSES]
    assert said(checked.warnings)[CLOSES].startswith("“Giza, left stall, closing rule” can never")


def test_a_stand_in_causes_no_warning():
    assert form.check(HOUSE | {"points.harp[0]": "", ROWS: ""}).warnings == {}


@seed(3)
@limits(deadline=None)
@given(
    st.dictionaries(
        st.sampled_from(list(HOUSE)),
        st.text() | st.text("0123456789crp. ,\n{}") | st.sampled_from(["dice", "line", "9" * 150]),
    )
)
def test_whatever_is_typed_is_accepted_or_explained_at_a_field(typed):
    checked = form.check(form.restored(HOUSE | typed))
    assert checked.faults.keys() <= HOUSE.keys()
    assert all(sentence.startswith("“") for sentence in said(checked.faults).values())
    assert read_edition(checked.edition.to_data()) == checked.edition


def test_a_draft_of_version_1_opens_beside_damaged_ones(device, settings):
    sample = json.loads(Path(__file__).with_name("samples").joinpath("drafts-1.json").read_bytes())
    settings["edition-drafts"] = sample | {"number": 7, "list": {"fields": []}}
    [(id, draft)] = device.editions.drafts.all().items()
    assert (id, form.restored(draft)) == ("draft", HOUSE | {"name": "Our box", ROWS: "1 2\n3x"})


def test_discarding_a_draft_leaves_the_others(device, settings):
    drafts = device.editions.drafts
    drafts.keep("one", HOUSE)
    drafts.keep("two", HOUSE)
    drafts.keep("one", None)
    assert list(drafts.all()) == list(settings["edition-drafts"]) == ["two"]


def test_without_storage_a_draft_lasts_the_visit_and_holds_a_reload_back(device):
    drafts, js.settings.has_room = device.editions.drafts, False
    drafts.keep("one", HOUSE)
    assert (drafts.all(), drafts.are_stored, updates._holders) == ({"one": HOUSE}, False, {drafts})
    drafts.keep("one", None)
    assert (drafts.all(), updates._holders) == ({}, set())
