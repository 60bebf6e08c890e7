from itertools import pairwise, starmap
from random import Random

import pytest
from playwright.sync_api import expect

from game_core import nefertiti
from game_core.nefertiti import bots
from tests.browser.nefertiti import choose, follow, make, recorded, stage, steps, taps, target
from tests.browser.tablet import LANDSCAPE, PHONE, PORTRAIT, SIZES, SMALL

WHOLE = {"whole-1": SMALL, "whole-3": PORTRAIT}
TAP_ALL_AND_WATCH_FLIGHTS = """(controls) => {
  const sky = document.getElementById("flights");
  const note = () => window.flown.push(...[...sky.children].map((piece) => piece.dataset.drawing));
  window.flown = [];
  new MutationObserver(note).observe(sky, { childList: true });
  for (const control of controls) document.querySelector(control).click();
}"""


def first(name, wanted):
    """A recorded game up to the first move for which `wanted(state, move)` holds, and that move."""
    game = steps(recorded(name))
    index = next(n for n, step in enumerate(game) if wanted(step.state, game[n + 1].move))
    return recorded(name, index), game[index + 1].move


def figures(tablet, part):
    return [int(text) for text in tablet.find(f'.n-ledger [data-part="{part}"]').all_inner_texts()]


def test_the_whole_games_use_every_character_and_every_way_to_close():
    games = [steps(recorded(name)) for name in WHOLE]
    events = [event for game in games for step in game for event in step.events]
    assert {len(game[0].state.players) for game in games} == {3, 4}
    hired = {event.move.character for event in events if isinstance(event, nefertiti.Hired)}
    assert hired == set(nefertiti.CHARACTERS)
    causes = {event.cause for event in events if isinstance(event, nefertiti.Closed)}
    assert causes == set(nefertiti.Cause)


@pytest.mark.parametrize(
    ("name", "size"),
    [
        pytest.param(name, size, marks=pytest.mark.lengthy if name == "whole-1" else ())
        for name, size in WHOLE.items()
    ],
)
def test_a_whole_game_ends_as_the_core_says_and_never_scrolls(new_tablet, name, size):
    tablet, record = new_tablet(size=size, locale="de-DE"), recorded(name)
    game = steps(record)

    def watch(index):
        assert not tablet.scrolls
        if index % 20 == 0:
            standing = nefertiti.standing(game[index].state)
            assert figures(tablet, "score") == list(standing.scores)
            assert figures(tablet, "deben") == list(standing.deben)

    follow(tablet.resume(recorded(name, 0)), record, watch=watch)
    arrivals = [e for step in game for e in step.events if type(e) is nefertiti.AkhenatenArrived]
    expect(tablet.part("akhenaten")).to_have_count(len(arrivals))
    tablet.do("score")
    assert tablet.state() == game[-1].state
    standing, names = tablet.standing(), [player["name"] for player in record["players"]]
    assert tablet.final_scores() == dict(zip(names, standing.scores, strict=True))
    expect(tablet.part("verdict")).to_contain_text(names[standing.winners[0]])
    assert not tablet.scrolls

    ended = tablet.record()
    tablet.do("rematch")
    expect(tablet.find(".table")).to_have_attribute("data-stage", "turn")
    again = tablet.settle().record()
    assert (again.players, again.setup["edition"]) == (ended.players, ended.setup["edition"])
    assert not again.moves


def test_a_reload_keeps_a_due_roll_a_made_roll_and_a_settlement(tablet):
    record, _ = first("whole-2", lambda state, move: isinstance(move, nefertiti.Roll))
    tablet.resume(record).reload()
    assert stage(tablet) == "roll"
    rolled = tablet.do("roll").record()
    faces = (
        tablet.reload().find(".n-dice i").evaluate_all("(all) => all.map((i) => i.dataset.drawing)")
    )
    assert faces == [f"n-die-{face}" for face in rolled.moves[-1]["dice"]]
    assert tablet.record() == rolled
    tablet.find('[data-do="undo"]').tap(force=True)
    expect(tablet.toast).to_contain_text("Rolled dice and drawn cards are final")

    record, move = first(
        "whole-2", lambda state, move: state.closing and state.closing.settled == 1
    )
    make(tablet.resume(record), move)
    summary, prompt = tablet.part("settlement").inner_text(), tablet.part("prompt").inner_text()
    tablet.reload()
    assert stage(tablet) == "settle"
    assert tablet.part("settlement").inner_text() == summary
    expect(tablet.part("prompt")).to_have_text(prompt)
    while (state := tablet.state()).closing:
        make(tablet, nefertiti.legal_moves(state)[-1], state)
    expect(tablet.part("settlement")).to_have_count(1)
    tablet.tap(tablet.part("settlement"))
    expect(tablet.part("settlement")).to_have_count(0)


def test_undo_and_redo_name_the_player_and_the_replay_changes_nothing(tablet):
    whole = tablet.resume(recorded("whole-2", 3)).record()
    name = whole.players[whole.moves[-1]["seat"]].name
    expect(tablet.part("undo")).to_have_accessible_name(f"Take back the move by {name}")
    tablet.do("undo")
    expect(tablet.part("detail")).to_have_text(f"The move by {name} was taken back.")
    assert tablet.do("undo").record().moves == whole.moves[:1]
    assert tablet.do("redo").do("redo").record() == whole

    tablet.open("nefertiti-table/test/replay")
    expect(tablet.part("replay-place")).to_have_text("Move 0 of 3")
    for _ in range(2):
        tablet.tap('[data-do="step"][data-by="1"]')
    expect(tablet.find(".n-grid [data-seat]")).to_have_count(2)
    tablet.tap(tablet.find(".n-grid button:not([data-seat])").first)
    expect(tablet.part("explanation")).to_be_visible()
    assert tablet.record() == whole


def test_computer_players_reply_and_go_back_with_the_move_they_answered(new_tablet):
    tablet = new_tablet(reduced_motion="no-preference").open()
    tablet.remember("pace", "instant")
    tablet.set_up("nefertiti", ["Ana", "Ben", "Cem", "Dora"], ["", "easy", "normal", "hard"])
    expect(tablet.part("prompt")).to_contain_text("Ana,", timeout=90_000)
    assert tablet.settle().standing().to_act == (0,)

    # A known deal, whose first round can neither close a market nor need a roll
    record = recorded("whole-2", 0)
    seat = record["setup"]["first"]
    for market in record["setup"]["edition"]["markets"].values():
        for stall in market.values():
            stall["closes"] = {"rule": "crowd", "servants": 6}
    for offset, level in enumerate(("easy", "normal", "hard"), 1):
        record["players"][(seat + offset) % 4]["computer"] = level
    hinted, why = bots.hint(nefertiti.view(tablet.resume(record).state()))
    tablet.do("hint")
    expect(tablet.part("detail")).to_contain_text(f"Hint: {why}")
    tablet.do("confirm")
    expect(tablet.find(".n-grid [data-seat]")).to_have_count(4, timeout=90_000)
    played = tablet.settle().record()
    assert played.moves[0] == hinted.to_data()
    assert not tablet.do("undo").record().moves
    assert tablet.do("redo").record() == played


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
        assert size == PHONE or not tablet.scrolls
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


def test_a_stall_too_large_for_its_place_enlarges_on_a_tap(new_tablet):
    record = recorded("whole-2", 0)
    for stall in record["setup"]["edition"]["markets"]["giza"].values():
        stall["rows"] = ["1 2 3cr 4 5 99p"] * 6
    tablet = new_tablet(size=SMALL).resume(record)
    assert not tablet.scrolls
    tablet.do("enlarge")
    sizes = tablet.find("dialog .n-space").evaluate_all("(all) => all.map((s) => s.offsetHeight)")
    assert len(sizes) == 36 and min(sizes) >= 44
    move = nefertiti.Place(record["setup"]["first"], "giza", (5, 4))
    make(tablet.tap("dialog [data-close]"), move)
    assert list(tablet.record().moves) == [move.to_data()]
