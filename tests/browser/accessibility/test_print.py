"""Type on both boards is large enough and whole in every language, and grows with the screen."""

from pathlib import Path

import pytest

from game_core import nefertiti as rules
from game_core.stella import Result
from tests.browser.hosts.hosting import insecure
from tests.browser.tablet import LANDSCAPE, PHONE, PORTRAIT, SMALL
from tests.drivers import nefertiti, stella
from web.app.stella.round.showing import RESULT
from web.site.catalogues import languages

REFLOW = Path(__file__).with_name("reflow.js").read_text("utf-8")
SMALL_TYPE = Path(__file__).with_name("small_type.js").read_text("utf-8")
SET_PRINT = "(large) => document.documentElement.toggleAttribute('data-large-print', large)"
# The screen, whether the print is large, and the smallest type in pixels
VIEWS = (
    (PORTRAIT, False, 14),
    (SMALL, False, 14),
    ((1920, 1080), False, 18),
    ((3840, 2160), False, 36),
    (LANDSCAPE, True, 20),
    (LANDSCAPE, False, 14),
)


def positions(tablet):
    tablet.resume(stella.dealt(7)).do("settle")
    yield "cover"
    tablet.do("uncover").tap(stella.picture(3))
    yield "marking"
    tablet.resume(stella.announced([0, 1], [0, 1, 2], [4], [0, 1, 3, 5, 6], [0], [0]))
    stella.show(tablet, 0)
    stella.stop_timers(tablet, RESULT[Result.SPARK]).tap(stella.picture(1))
    tablet.until(lambda: tablet.find("[data-outcome]").count(), "the stars")
    yield "spark"
    stella.come_to_rest(tablet)
    yield "reveal"
    stella.reveal(tablet)
    yield "score"

    record, move = nefertiti.first("whole-4", lambda _, move: isinstance(move, rules.HireMerchant))
    tablet.resume(record)
    yield "recap and tip"
    nefertiti.choose(tablet, move)
    yield "hire"
    record, _ = nefertiti.first("whole-2", lambda state, _: state.closing and state.closing.settled)
    tablet.resume(record)
    yield "settlement"


def faults(tablet, size, large, least):
    tablet.turn_to(size)
    tablet.page.evaluate(SET_PRINT, large)
    yield from tablet.page.evaluate(SMALL_TYPE, least)
    yield from tablet.page.evaluate(REFLOW)
    if tablet.scrolls:
        yield "The page scrolls."


@pytest.mark.parametrize("language", languages())
def test_type_is_large_enough_and_whole_and_nothing_scrolls(new_tablet, site, language):
    tablet = new_tablet(insecure(site), locale=language)
    found = [
        f"{position}, {view}: {fault}"
        for position in positions(tablet)
        for view in VIEWS
        for fault in faults(tablet, *view)
    ]
    assert tablet.page.locator("html").get_attribute("lang") == language
    assert not found, "\n".join(found)


def test_large_print_that_is_set_at_home_holds_on_pages_and_in_the_rules(new_tablet, site):
    tablet, found = new_tablet(insecure(site), locale="de"), []

    def look(name):
        for size in (PHONE, LANDSCAPE):
            tablet.turn_to(size)
            seen = (*tablet.page.evaluate(SMALL_TYPE, 20), *tablet.page.evaluate(REFLOW))
            found.extend(f"{name}, {size}: {fault}" for fault in seen)

    tablet.resume(stella.dealt(3)).open().do("large-print").reload()
    for screen in ("home", "stella", "nefertiti", "partners", "shelf", "packs", "editions"):
        tablet.open(screen)
        look(screen)
    tablet.open("stella-table/test").tap('[data-open="stella-rules"]')
    look("rules")
    assert not found, "\n".join(found)


def test_the_button_for_phones_leaves_the_pictures_free(tablet):
    tablet.resume(stella.dealt(7)).do("settle")
    assert tablet.part("use-phones").count()
    assert [fault for view in VIEWS for fault in faults(tablet, *view)] == []
