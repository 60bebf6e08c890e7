from playwright.sync_api import expect

from tests.browser.tablet import PHONE, SMALL
from tests.drivers.lessons import NEFERTITI, STELLA, tap

IS_ON_TOP = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def test_both_lessons_fit_a_small_tablet_and_on_a_phone_the_next_tap_is_in_view(tablet):
    tablet.open().remember("pace", "instant")
    for game, pages, size in (
        ("stella", STELLA, SMALL),
        ("nefertiti", NEFERTITI, SMALL),
        ("nefertiti", NEFERTITI, PHONE),
    ):
        tablet.turn_to(size)
        tablet.open(game).tap(f'[href="#{game}-table/lesson"]')
        for steps, words in pages:
            expect(tablet.part("caption")).to_contain_text(words)
            assert not tablet.settle().scrolls
            for step in steps:
                tablet.page.evaluate("document.getElementById('shield').hidden = true")
                assert step.isalpha() or tablet.settle().find(step).evaluate(IS_ON_TOP), step
                tap(tablet, step)
