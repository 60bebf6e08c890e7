import pytest

from tests.drivers.stella import picture, stage


def caption(tablet):
    return tablet.wait(60).part("caption").inner_text()


@pytest.mark.parametrize(
    ("marks", "shown", "told", "lit"),
    [
        ((1, 8, 5), 8, "Blue marked it too", 1),
        ((1, 8, 5), 5, "Blue did not mark it", 0),
        ((0, 7, 14), 0, "Blue marked it too", 1),
        ((14, 2, 3), 14, "Blue did not mark it", 0),
    ],
)
def test_the_captions_follow_whatever_the_learner_marks_and_shows(tablet, marks, shown, told, lit):
    tablet.open("stella-table/lesson-for-two")
    assert "Mark any 3" in caption(tablet)
    tablet.tap(picture(marks[0])).do("finish")
    assert "exactly 3" in tablet.toast and "Mark any 3" in caption(tablet)
    tablet.tap(picture(marks[1])).tap(picture(marks[2])).do("finish")
    assert "surest mark" in caption(tablet)
    assert "surest mark" in caption(tablet.tap(picture(9)))
    assert told in caption(tablet.tap(picture(shown)))
    assert tablet.part("lit").inner_text() == f"{lit} of 18 stars"
    assert "Two stars" in caption(tablet.do("next"))
    assert (stage(tablet), tablet.part("lit").inner_text()) == ("score", "2 of 18 stars")
    assert "our own" in caption(tablet.do("next"))
    assert tablet.part("graduate").count()
