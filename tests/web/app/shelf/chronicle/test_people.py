"""Who is who in the chronicle."""

from pathlib import Path
from random import Random

import pytest

from tests.web.app.shelf.chronicle.test_screen import chronicle, expected, listed, shelve
from tests.web.app.shelf.evenings import finished
from web.app.table.chronicle import people

SAMPLES = Path(__file__).with_name("samples")


def test_dotted_capitals_and_apostrophes_make_no_other_person(tablet):
    tablet.open("shelf").pick(**{path.stem: path.read_bytes() for path in SAMPLES.iterdir()})
    assert [games for games, _wins, _best in listed(chronicle(tablet)).values()] == [2, 2, 2]


def test_an_accent_makes_another_person_unless_it_stands_for_an_apostrophe():
    who = people.People().who
    assert who("Dóra") != who("Dora") and who("N´Dri") == who("N`Dri") == who("N'Dri")


def test_spellings_that_a_release_has_joined_stay_joined_and_come_apart(settings):
    # Its keys kept the dot of İ, the dotless ı and the kind of apostrophe.
    joined = {"i\u0307pek": "ipek", "ipek": "peki", "işıl": "n’dri", "işil": "isil", "ana": ""}
    settings |= {f"same-as/{name}": other for name, other in joined.items()}
    who = people.People().who
    assert who("İpek") == who("Peki") != who("Işıl") == who("N'Dri") == who("Isil") != who("Ana")
    people.separate("Işıl")
    assert len(set(map(people.People().who, ("Işıl", "N'Dri", "Isil")))) == 3


@pytest.mark.parametrize("names", [("Ana", "Anna", "Ben"), ("Anna", "Ana", "Ben")])
def test_joined_spellings_that_sit_at_one_table_keep_their_own_results(tablet, names):
    people.join("anna", "ana")
    shelve(tablet, record := finished("stella", names, Random(1)))
    assert listed(chronicle(tablet)) == expected([record])
    assert "Ana and Anna" in tablet.part("pairs").inner_text()
    news = tablet.open("stella-table/game-0").wait(1).find('[data-part="news"] li').inner_text()
    [winner] = (name for (name, _), (_, wins, _) in expected([record]).items() if wins)
    assert news.lower() == f"{winner}’s first win!"


def test_two_seats_with_the_same_name_are_two_people(tablet):
    shelve(tablet, finished("stella", ("İpek", "ipek", "Ben"), Random(1)))
    assert chronicle(tablet).find(".chronicle-people .panel").count() == 3
