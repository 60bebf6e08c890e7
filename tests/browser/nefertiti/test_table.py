from itertools import pairwise, starmap
from random import Random

import pytest
from playwright.sync_api import expect

from game_core import nefertiti
from tests.browser.tablet import LANDSCAPE, PHONE, PORTRAIT, SIZES, SMALL
from tests.drivers.computers import assert_the_end_is_the_cores, seated
from tests.drivers.nefertiti import (
    choose,
    first,
    follow,
    make,
    recorded,
    stage,
    steps,
    taps,
    target,
)

TAP_ALL_AND_WATCH_FLIGHTS = """(controls) => {
  const sky = document.getElementById("flights");
  const note = () => window.flown.push(...[...sky.children].map((piece) => piece.dataset.drawing));
  window.flown = [];
  new MutationObserver(note).observe(sky, { childList: true });
  for (const control of controls) document.querySelector(control).click();
}"""


@pytest.mark.parametrize("name", ["whole-1", "whole-3"])
def test_a_whole_game_is_played_by_touch_and_never_scrolls(new_tablet, name):
    tablet, record = new_tablet(size=SMALL, locale="de-DE"), recorded(name)

    def watch(index):
        assert not tablet.scrolls
        if index % 5 == 0:
            tablet.turn_to((SMALL, PHONE, PORTRAIT)[index // 5 % 3])
            assert not tablet.scrolls

    follow(tablet.resume(recorded(name, 0)), record, watch=watch)
    assert_the_end_is_the_cores(tablet.do("score"))
    for size in (SMALL, PORTRAIT):
        tablet.turn_to(size)
        assert not tablet.scrolls


def up_to_a_vanishing_space():
    """A random game that ends on a settlement, and the index of a bid whose space is gone then."""
    rng = Random(0)
    while True:
        record = recorded("whole-2", 0)
        state, bid = steps(record)[0].state, 0
        while moves := nefertiti.legal_moves(state):
            state, _ = nefertiti.play(state, move := rng.choice(moves))
            record["moves"].append(move.to_data())
            if isinstance(move, nefertiti.Place):
                bid, placed = len(record["moves"]), move
            elif not isinstance(move, nefertiti.Buy | nefertiti.TakeMoney):
                bid = 0
            elif bid:
                market = next(each for each in state.markets if each.name == placed.market)
                if placed.space not in market.stall.spaces:
                    return record, bid - 1


def test_moves_within_one_frame_may_turn_over_the_stall_that_a_servant_was_flying_to(new_tablet):
    record, start = up_to_a_vanishing_space()
    tablet = new_tablet(reduced_motion="no-preference")
    tablet.resume(record | {"moves": record["moves"][:start]})
    controls = [
        control
        for now, then in pairwise(steps(record)[start:])
        for control in (*starmap(target, taps(then.move, now.state)), '[data-do="confirm"]')
    ]
    tablet.page.evaluate(TAP_ALL_AND_WATCH_FLIGHTS, controls)
    assert tablet.settle().state() == steps(record)[-1].state
    assert f"n-servant-{record['moves'][-1]['seat']}" in tablet.page.evaluate("window.flown")
    assert tablet.problems == []


def test_akhenaten_arrives_in_any_market_without_widening_the_page(new_tablet):
    tablet = new_tablet(reduced_motion="no-preference").resume(recorded("whole-2", 0))
    arrive = """(panels) => panels.flatMap((panel) => {
      panel.hidden = false;
      panel.parentElement.toggleAttribute("data-falling", true);
      const [arrival] = panel.getAnimations();
      const widths = [...Array(20).keys()].map((step) => {
        arrival.currentTime = (step / 20) * arrival.effect.getTiming().duration;
        return document.documentElement.scrollWidth;
      });
      panel.hidden = true;
      return widths;
    })"""
    for size in (LANDSCAPE, PORTRAIT):
        tablet.turn_to(size)
        assert max(tablet.page.locator(".n-akhenaten").evaluate_all(arrive)) == size[0]


def test_the_board_fits_every_size_and_explains_itself(tablet):
    record, move = first("whole-4", lambda state, move: isinstance(move, nefertiti.HireMerchant))
    record["players"][move.seat]["name"] = "Maximiliane-Luise Wimmer"
    choose(tablet.resume(record), move)
    assert stage(tablet) == "hire"
    for size in SIZES:
        tablet.turn_to(size)
        assert tablet.small_targets() == []
        assert not tablet.scrolls
        assert tablet.page.evaluate("document.documentElement.scrollWidth") == size[0]
        expect(tablet.part("main")).to_be_in_viewport()
    tablet.turn_to(LANDSCAPE)
    tablet.do("cancel").tap(target("score", 1))
    total = tablet.standing().scores[1]
    expect(tablet.part("explanation").locator("li").last).to_have_text(
        f"If the game ended now{total}"
    )
    tablet.tap("dialog [data-close]")

    seat, market, space = tablet.state().last
    taken = tablet.find(target("space", market, *space.position))
    assert f"servant of {record['players'][seat]['name']}" in taken.get_attribute("aria-label")
    tablet.tap(taken)
    expect(tablet.part("objection")).to_have_text("A servant already stands on this space.")


def test_cards_and_a_stall_too_large_for_its_place_enlarge_on_a_tap(new_tablet):
    record = recorded("whole-2", 0)
    for stall in record["setup"]["edition"]["markets"]["giza"].values():
        stall["rows"] = ["1 2 3cr 4 5 99p"] * 6
    tablet = new_tablet(size=SMALL).resume(record)
    assert not tablet.scrolls
    for kind in ("gift", "character"):
        card = tablet.find(
            f'.board [data-target^="{kind} "]:not([data-offered]):has(.icon:visible)'
        ).first
        small = card.locator(".icon").locator("visible=true").first.bounding_box()
        assert tablet.tap(card).part("emblem").bounding_box()["height"] > small["height"]
        tablet.tap("dialog header [data-close]")

    tablet.do("enlarge")
    sizes = tablet.find("dialog .n-space").evaluate_all("(all) => all.map((s) => s.offsetHeight)")
    assert len(sizes) == 36 and min(sizes) >= 44
    move = nefertiti.Place(record["setup"]["first"], "giza", (5, 4))
    make(tablet.tap("dialog [data-close]"), move)
    assert list(tablet.record().moves) == [move.to_data()]


def test_on_a_phone_a_long_settlement_has_names_and_the_ledger_is_a_tap_away(new_tablet):
    record, _ = first("whole-2", lambda state, _: state.closing and state.closing.settled == 6)
    tablet = new_tablet(size=PHONE, locale="de-DE").resume(record)
    names = [record["players"][seat]["name"] for seat, _ in tablet.state().closing.servants]
    expect(tablet.find(".n-who")).to_have_text(names)
    is_legible = """(name) => parseFloat(getComputedStyle(name).fontSize) >= 14
      && name.scrollWidth <= name.clientWidth"""
    assert tablet.find(".n-who").evaluate_all(f"(all) => all.every({is_legible})")
    for shown, hidden in ((".n-markets", ".n-ledger"), (".n-characters", ".n-markets")):
        expect(tablet.find(shown)).to_be_in_viewport(ratio=1)
        assert not (tablet.scrolls or tablet.find(hidden).count() or tablet.small_targets())
        tablet.do("pane")


def test_faster_appears_nowhere_near_the_button_that_confirmed(tablet):
    record = recorded("whole-2", 0)
    seat, move = record["setup"]["first"], steps(recorded("whole-2"))[1].move
    seated(record, *({0, 1, 2, 3} - {seat}))
    # The computer players' pause never ends.
    tablet.open().page.evaluate(
        """() => {
          const later = setTimeout;
          window.setTimeout = (job, ms, ...rest) => (ms > 1500 ? 0 : later(job, ms, ...rest));
        }"""
    )
    for size in SIZES:
        tablet.turn_to(size)
        choose(tablet.resume(record), move)
        was = tablet.part("main").bounding_box()
        now = tablet.do("confirm").part("hurry").bounding_box()
        assert now["x"] + now["width"] < was["x"] - 44 or now["y"] + now["height"] < was["y"] - 44
