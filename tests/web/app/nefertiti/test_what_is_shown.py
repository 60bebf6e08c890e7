"""The move that is made is the one that was shown, and nothing is shown ahead of its time."""

import re
from random import Random

from lxml import etree

from game_core import nefertiti
from tests.drivers.computers import await_person
from tests.drivers.nefertiti import choose, first, recorded, steps
from web.app.nefertiti.text import terms

BID = re.compile(r".+, bid (\d+) in (.+?)\?.*")


def document(tablet):
    return etree.tostring(tablet.window.document.documentElement)


def test_after_any_taps_the_servant_is_placed_where_it_was_shown(tablet):
    rng, placed = Random(0), 0
    tablet.resume(recorded("whole-2", 0))
    while placed < 25:
        state, length = await_person(tablet), len(tablet.record().moves)
        if state.phase is nefertiti.Phase.ROLL:
            tablet.do("roll")
            continue
        for _ in range(rng.randint(1, 4)):
            if offered := list(tablet.find('[data-offered], [data-do="cancel"]')):
                tablet.tap(rng.choice(offered))
        asked = BID.fullmatch(tablet.part("prompt").inner_text())
        shown = tablet.attributes('.board .n-space[aria-pressed="true"]', "data-target")
        tablet.tap(tablet.part("main"))
        made = [step.events[0] for step in steps(tablet.record().to_data())[length + 1 :]]
        bids = [event for event in made if isinstance(event, nefertiti.Placed)]
        assert len(bids) == len(shown) == bool(asked)
        for _seat, market, space in bids:
            assert asked.groups() == (str(space.bid), terms.name(market))
            assert shown == ["space {} {} {}".format(market, *space.position)]
            placed += 1


def test_the_document_is_the_same_whatever_the_next_cards_are(new_tablet):
    def opens_a_market(state, move):
        events = nefertiti.play(state, move)[1]
        is_chosen = len(nefertiti.legal_moves(state)) > 1
        return is_chosen and any(isinstance(e, nefertiti.Opened) and e.drawn for e in events)

    record, move = first("whole-2", opens_a_market)
    deck, drawn = record["setup"]["deck"], -len(steps(record)[-1].state.deck)
    other = record | {"setup": record["setup"] | {"deck": [*deck]}}
    other["setup"]["deck"][drawn:-5] = reversed(deck[drawn:-5])
    chosen, made = set(), set()
    for each in (record, other):
        choose(tablet := new_tablet().resume(each), move)
        chosen.add(document(tablet.wait(5)))
        made.add(document(tablet.do("confirm")))
    assert (len(chosen), len(made)) == (1, 2)


def test_the_document_is_the_same_whatever_the_dice_will_show(new_tablet):
    record, _ = first("whole-2", lambda _, move: isinstance(move, nefertiti.Roll))
    due, rolled = set(), set()
    for seed in range(4):
        tablet = new_tablet(seed=seed).resume(record)
        due.add(document(tablet.wait(5)))
        rolled.add(document(tablet.do("roll")))
    assert len(due) == 1 < len(rolled)
