"""Stella's computer players at the table."""

from playwright.sync_api import expect

from tests.browser import stella
from tests.browser.computers import (
    assert_the_end_is_the_cores,
    await_person,
    hand_over,
    judgeable,
    offered,
    seated,
)
from tests.browser.stella import NAMES, mark, marked, picture, stage, tile

NOTE_STAGES = """() => {
  window.stages = new Set();
  const table = document.querySelector('[data-screen="stella-table"]');
  const note = () => stages.add(table.dataset.stage).add(table.dataset.view);
  new MutationObserver(note).observe(table, { attributes: true });
}"""
# A computer player's pause lasts until `endPause()`, which gives its length in seconds.
HOLD_PAUSES = """() => {
  const later = setTimeout;
  window.setTimeout = (job, ms, ...rest) => {
    if (ms < 500 || ms > 2000) return later(job, ms, ...rest);
    window.endPause = () => (delete window.endPause, job(), Math.round(ms / 100) / 10);
    return 0;
  };
}"""


def end_pause(tablet):
    tablet.page.wait_for_function("() => Boolean(window.endPause)")
    return tablet.page.evaluate("endPause()")


def shown(tablet):
    return [move["seat"] for move in tablet.record().moves if move["type"] == "show"]


def test_one_person_sees_no_cover_and_computers_mark_once_the_word_is_settled(tablet):
    tablet.open().remember("pace", "instant")
    tablet.set_up("stella", NAMES[:4], ["normal", "", "normal", "normal"])
    tablet.page.evaluate(NOTE_STAGES)
    assert stage(tablet) == "look" and tablet.record().moves == ()
    tablet.do("switch").do("confirm")
    assert [move["type"] for move in tablet.record().moves] == ["switch_word"]
    expect(tablet.find(tile(0))).not_to_contain_text("done")

    while not tablet.part("finale").count():
        action = offered(tablet, "settle", "any", "show", "continue")
        tablet.do(action)
        if action == "settle":
            assert stage(tablet) == "slate"
            tablet.tap(picture(0)).tap(picture(6)).do("finish").do("confirm")
        assert not tablet.find('[data-do="peek"]').count()
    assert_the_end_is_the_cores(tablet)
    assert sum(move["type"] == "mark" for move in tablet.record().moves) == 4 * 4
    stages = set(tablet.page.evaluate("[...stages]"))
    assert {"slate", "reveal", "score"} <= stages and "cover" not in stages


def test_a_seat_goes_to_a_computer_and_back_while_marking(tablet):
    tablet.resume(judgeable(seats=4)).do("settle")
    mark(tablet, 0, [1, 2])
    mark(tablet, 1, [1, 14])
    stella.open_slate(tablet, 2)
    tablet.tap(picture(9))

    # Cem leaves in the middle of his slate, and finds it again when he is back.
    hand_over(tablet, 2, "normal")
    assert stage(tablet) == "pass" and marked(tablet) == set()
    expect(tablet.part("prompt")).to_have_text("Dora: take the tablet and tap your name.")
    expect(tablet.tap(tile(2)).find("dialog")).to_contain_text("Cem has already marked.")
    stella.open_slate(hand_over(tablet.reload(), 2, ""), 2)
    assert marked(tablet) == {9}
    tablet.do("finish")

    # Ben's finished slate counts; Dora's is made for her. No person would be left without Ana.
    for seat in (1, 3, 2, 0):
        hand_over(tablet, seat, "normal")
    expect(tablet.toast).to_contain_text("person")
    assert marked(tablet) == {1, 2}
    slates = tablet.do("finish").do("confirm").state().slates
    assert slates[:3] == ({1, 2}, {1, 14}, {9}) and slates[3]


def test_a_seat_goes_to_a_computer_and_back_in_the_reveal_and_the_pace_quickens(tablet):
    tablet.resume(seated(judgeable(*[list(range(10))] * 4), 3)).page.evaluate(HOLD_PAUSES)
    hand_over(tablet, 0, "normal")
    expect(tablet.part("prompt")).to_have_text("Ana is the scout.")
    assert marked(tablet) == set()

    # Ana is back before the computer has moved, and its pause ends in nothing.
    hand_over(tablet, 0, "")
    assert end_pause(tablet) == 1.8
    expect(tablet.part("prompt")).to_have_text("Ana, choose one of your marks to show.")
    assert shown(tablet.do("log").tap("dialog header [data-close]")) == []

    hand_over(tablet, 0, "normal")
    assert end_pause(tablet) == 1.8
    expect(tablet.part("prompt")).to_have_text("Ben, choose one of your marks to show.")
    tablet.do("any")
    expect(tablet.part("prompt")).to_have_text("Cem, choose one of your marks to show.")
    tablet.do("any").do("hurry")
    assert shown(tablet) == [0, 1, 2]
    assert end_pause(tablet) == 0.7
    expect(tablet.part("prompt")).to_have_text("Ana is the scout.")
    await_person(tablet.do("hurry"))
    assert shown(tablet) == [0, 1, 2, 3, 0]
    expect(tablet.reload().do("menu").part("pace")).to_have_value("instant")
