from itertools import pairwise, starmap
from random import Random

from playwright.sync_api import expect

from game_core import nefertiti
from tests.browser.tablet import LANDSCAPE, PHONE, PORTRAIT, SIZES, SMALL
from tests.drivers.computers import seated
from tests.drivers.nefertiti import (
    choose,
    first,
    is_forced,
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
AFTER_FRAMES = "async (count) => { while (count--) await new Promise(requestAnimationFrame); }"
CONFIRM_AND_LAND_A_COIN = """async () => {
  document.querySelector('[data-do="confirm"]').click();
  const coins = "#flights :is([data-drawing=n-silver], [data-drawing=n-gold])";
  while (!document.querySelector(coins)) await new Promise(requestAnimationFrame);
  const coin = document.querySelector(coins);
  const [flight] = coin.getAnimations(), { delay, duration } = flight.effect.getTiming();
  flight.pause();
  flight.currentTime = delay + duration * 0.9;
  return coin.getBoundingClientRect().toJSON();
}"""


def up_to_a_vanishing_space():
    """A random game that ends on a settlement, and the index of a bid whose space is gone then."""
    rng = Random(0)
    while True:
        record = recorded("whole-2", 0)
        state, bid = steps(record)[0].state, 0
        while moves := nefertiti.legal_moves(state):
            bid = 0 if len(moves) == 1 else bid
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


def test_a_finger_that_rests_on_another_space_and_slides_off_changes_no_move(tablet):
    record = recorded("whole-2", 0)
    state = tablet.resume(record).state()
    chosen, *_, other = (m for m in nefertiti.legal_moves(state) if isinstance(m, nefertiti.Place))
    choose(tablet, chosen, state)
    asked = tablet.part("prompt").inner_text()
    box = tablet.find(target("space", other.market, *other.space)).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    device = tablet.context.new_cdp_session(tablet.page)
    device.send("Emulation.setCPUThrottlingRate", {"rate": 4})

    def touch(type, *points):
        device.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})

    touch("touchStart", {"x": x, "y": y})
    tablet.page.evaluate(AFTER_FRAMES, 30)
    assert tablet.part("prompt").inner_text() == asked
    touch("touchMove", {"x": x - 80, "y": y - 80})
    touch("touchEnd")
    assert tablet.part("prompt").inner_text() == asked
    assert list(tablet.do("confirm").record().moves) == [chosen.to_data()]


def test_a_chosen_servant_hops_and_without_motion_still_differs_from_a_placed_one(new_tablet):
    move = steps(recorded("whole-2", 1))[1].move
    tablet = new_tablet(reduced_motion="no-preference").resume(recorded("whole-2", 0))
    space = tablet.find(target("space", move.market, *move.space))
    servant = space.locator(".icon").last
    choose(tablet, move)
    expect(servant).to_have_css("animation-name", "n-hop")
    tablet.page.emulate_media(reduced_motion="reduce")
    expect(servant).to_have_css("animation-name", "none")
    held = servant.bounding_box()
    expect(space).not_to_have_css("background-image", "none")
    tablet.do("confirm")
    assert servant.bounding_box()["y"] - held["y"] > held["height"] / 5
    expect(space).to_have_css("background-image", "none")


def test_a_flying_coin_lands_beside_the_figure_and_not_on_it(new_tablet):
    record, move = first("whole-2", lambda _, move: isinstance(move, nefertiti.Place))
    tablet = new_tablet(reduced_motion="no-preference").resume(record)
    choose(tablet, move)
    landed = tablet.page.evaluate(CONFIRM_AND_LAND_A_COIN)
    figure = tablet.find(f"{target('deben', move.seat)} b").bounding_box()
    assert figure["x"] - 44 < landed["left"] < landed["right"] < figure["x"] + 1


def test_akhenaten_arrives_in_any_market_without_widening_the_page(new_tablet):
    tablet = new_tablet(reduced_motion="no-preference").resume(recorded("whole-2", 0))
    arrive = """(panels) => panels.flatMap((panel) => {
      panel.hidden = false;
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
    def is_long(state, move):
        return state.closing and state.closing.settled >= 6 and not is_forced(state)

    record, _ = first("whole-2", is_long)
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
