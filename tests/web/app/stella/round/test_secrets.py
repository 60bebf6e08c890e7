"""However the marks are covered, no trace of them stays in the DOM, the focus or the announcer."""

import json

import pytest
from lxml import etree

from tests.drivers.computers import hand_over, judgeable, seated
from tests.drivers.stella import marked, picture, rename


def on_slate(tablet, marks):
    tablet.resume(judgeable(seats=4)).do("settle").do("uncover")
    for position in marks:
        tablet.tap(picture(position))


def alone_on_slate(tablet, marks):
    tablet.resume(seated(judgeable(), 1, 2)).do("settle")
    for position in marks:
        tablet.tap(picture(position))


def peeking(tablet, marks):
    tablet.resume(judgeable(marks, [0, 1], [0, 1])).do("peek").do("confirm")


def holding_peek(tablet, marks):
    tablet.resume(judgeable(marks, [0, 1], [0, 1])).hold('[data-do="peek"]').wait(2)


def alone_in_reveal(tablet, marks):
    tablet.resume(seated(judgeable(marks, [0, 1], [0, 1]), 1, 2))


def overtake(tablet):
    """Another tab saves the game, and this one finds out."""
    entry = tablet.stored("games", "test")
    record = json.loads(entry["record"])
    record["players"][1]["name"] = "Bea"
    tablet.store("games", "test", entry | {"record": json.dumps(record), "revision": 99})
    return rename(tablet, 2, "Cleo")


WAYS = {
    "done": lambda tablet: tablet.do("finish"),
    "back": lambda tablet: tablet.do("back"),
    "hide": lambda tablet: tablet.do("peek"),
    "lift": lambda tablet: tablet.lift(),
    "hidden tab": lambda tablet: tablet.hide_tab(),
    "hidden while enlarged": lambda tablet: tablet.tap('.toolbar [data-do="zoom"]').hide_tab(),
    "reload": lambda tablet: tablet.reload(),
    "home and back": lambda tablet: tablet.open().open("stella-table/test"),
    "replay": lambda tablet: tablet.open("stella-table/test/replay"),
    "new name": lambda tablet: rename(tablet, 0, "Zoe"),
    "seat to a computer": lambda tablet: hand_over(tablet, 0, "normal"),
    "seat to a person": lambda tablet: hand_over(tablet, 1, ""),
    "other tab": overtake,
}
ANYWHERE = ("hidden tab", "hidden while enlarged", "reload", "home and back", "replay", "new name")
CASES = [
    *((on_slate, way) for way in ("done", "back", "seat to a computer", "other tab", *ANYWHERE)),
    *((peeking, way) for way in ("hide", "seat to a computer", "other tab", *ANYWHERE)),
    *((holding_peek, way) for way in ("lift", "hidden tab")),
    *((opened, "seat to a person") for opened in (alone_on_slate, alone_in_reveal)),
]


def traces(tablet):
    document = tablet.window.document
    return {
        "DOM": etree.tostring(document.getElementById("app"), method="c14n"),
        "focus": document.body.getroottree().getpath(document.activeElement),
        "announcer": document.getElementById("announcer").textContent,
        "toast": tablet.toast,
    }


@pytest.mark.parametrize(("opened", "way"), CASES)
def test_what_is_left_does_not_depend_on_the_marks(new_tablet, opened, way):
    left = []
    # Their number is a secret only until the announcement.
    for marks in ([2, 7], [3, 5, 9] if "slate" in opened.__name__ else [3, 9]):
        opened(tablet := new_tablet(), marks)
        assert marked(tablet) == set(marks)
        tablet.find(picture(marks[-1])).element.focus()
        left.append(traces(WAYS[way](tablet)))
    assert [place for place in left[0] if left[0][place] != left[1][place]] == []


@pytest.mark.parametrize("way", ["hidden tab", "home and back"])
def test_the_refusal_of_an_eleventh_mark_goes_with_the_marks(tablet, way):
    on_slate(tablet, range(11))
    assert "10 pictures at most" in tablet.toast
    assert not WAYS[way](tablet).toast
