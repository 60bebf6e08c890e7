"""Both games under mishaps drawn from a seed. `CHAOS_SEEDS="2 3 4"` tries others."""

import os
from collections import Counter
from random import Random

import pytest

from game_core import load_game, replay
from game_core import nefertiti as nefertiti_rules
from game_core import stella as stella_rules
from game_core.nefertiti import bots
from tests.browser.hosts.patchy import Patchy
from tests.browser.tablet import SEED, SIZES
from tests.drivers import nefertiti, stella
from tests.drivers.computers import assert_the_end_is_the_cores, await_person, judgeable, seated

SEEDS = [int(seed) for seed in os.environ.get("CHAOS_SEEDS", "1").split()]
COMPUTER = 2

# The moment for a double tap lasts until `Tablet.tap` ends it, however slow the machine.
RIGGING = """{
  const later = setTimeout;
  window.setTimeout = (job, ms, ...rest) => (ms === 400 ? 0 : later(job, ms, ...rest));
}"""


class Chaos:
    """Taps for the people at the table, and keeps its own account of the moves they made."""

    def __init__(self, tablet, host, seed):
        self.tablet, self.host, self.rng = tablet, host, Random(seed)
        self.happened = Counter()
        self.made, self._saved, self._coming = [], (), []

    def tap(self, selector):
        """One tap in three is doubled: at once, or when the next screen is there."""
        is_double = self.rng.random() < 1 / 3
        print("double tap" if is_double else "tap", selector)
        (self._double_tap if is_double else self.tablet.tap)(selector)

    def _double_tap(self, selector):
        tablet, control = self.tablet, self.tablet.find(selector)
        tablet.page.evaluate("document.getElementById('shield').hidden = true")
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        tablet.page.touchscreen.tap(x, y)
        if self.rng.random() < 0.5:
            tablet.settle()
        tablet.page.touchscreen.tap(x + self.rng.uniform(-6, 6), y + self.rng.uniform(-6, 6))
        tablet.settle()
        self.happened["double_tap"] += 1

    def do(self, action):
        self.tap(f'[data-do="{action}"]')

    def strike(self, chance):
        """Perhaps cause a mishap. True if the table was left, and with it any open choice."""
        if self.rng.random() > chance:
            return False
        if not self._coming:
            self._coming = [self.reload, self.go_back, self.go_back, self.cut, self.turn, self.turn]
            self.rng.shuffle(self._coming)
        mishap = self._coming.pop()
        print(f"{mishap.__name__} after {len(self._saved)} moves")
        mishap()
        self.happened[mishap.__name__] += 1
        return mishap in (self.reload, self.go_back)

    def reload(self):
        self.tablet.reload()

    def go_back(self):
        tablet, screen = self.tablet, f"{self.tablet.record().game}-table"
        tablet.page.go_back()
        if self.rng.random() < 0.5:  # Otherwise forward again before home has been drawn
            tablet.settle("home")
        tablet.page.go_forward()
        tablet.settle(screen)

    def cut(self):
        """Cut the network, or bring it back."""
        self.host.server.is_cut ^= True
        self.tablet.context.set_offline(self.host.server.is_cut)

    def turn(self):
        self.tablet.turn_to(self.rng.choice(SIZES))

    def check(self):
        """The save has only grown, and holds the people's moves: all of them, and no others."""
        record = self.tablet.record()
        moves, legal_moves = record.moves, load_game(record.game).legal_moves
        assert moves[: len(self._saved)] == self._saved
        decided = [
            move
            for move, before in zip(moves, replay(record), strict=False)
            if move["seat"] != COMPUTER and move["type"] != "roll"
            # A last mark and a forced move are made without asking.
            if move["type"] == "mark" or len(legal_moves(before.state)) > 1
        ]
        assert decided == [move.to_data() for move in self.made]
        self._saved = moves

    def check_the_end(self):
        self.check()
        assert_the_end_is_the_cores(self.tablet)
        assert self.tablet.in_store("games", "(store) => store.count()") == 1
        assert set(self.happened) == {"double_tap", "reload", "go_back", "cut", "turn"}


@pytest.fixture(params=SEEDS)
def chaos(request, new_tablet, site_folder):
    with Patchy(site_folder.parent) as host:
        address = f"{host.address}{site_folder.name}/"
        tablet = new_tablet(address, service_workers="allow", reduced_motion="no-preference")
        tablet.context.add_init_script(f"({SEED})({request.param}); {RIGGING}")
        tablet.open().remember("pace", "instant")
        tablet.page.wait_for_function("() => document.documentElement.dataset.offline == 'ready'")
        yield Chaos(tablet, host, request.param)


def mark_round(chaos):
    """Both people mark and announce. The slates in `marks` must survive whatever happens."""
    tablet, rng = chaos.tablet, chaos.rng
    wanted = [sorted(rng.sample(range(6), rng.randint(1, 4))) for _ in range(COMPUTER)]
    marks, waiting = [set(), set()], rng.sample(range(COMPUTER), COMPUTER)
    while True:
        if chaos.strike(0.2):
            assert stella.marked(tablet) == set()
        match stella.stage(tablet), waiting:
            case "look", _:
                chaos.do("settle")
            case "cover", [seat, *_]:
                assert stella.marked(tablet) == set()
                chaos.tap(stella.tile(seat))
                chaos.do("uncover")
            case "slate", [seat, *_]:
                assert stella.marked(tablet) == marks[seat]
                if missing := set(wanted[seat]) - marks[seat]:
                    # On a slate every tap counts, so that marking can be quick.
                    tablet.tap(stella.picture(min(missing)))
                    marks[seat].add(min(missing))
                else:
                    chaos.do("finish")
                    waiting.pop(0)
            case "ready", []:
                chaos.do("announce")
                chaos.made += [stella_rules.Mark(n, tuple(each)) for n, each in enumerate(wanted)]
                return
            case unexpected:
                pytest.fail(f"The table is at {unexpected}")


def reveal_round(chaos):
    tablet = chaos.tablet
    while True:
        chaos.strike(0.2)
        stella.come_to_rest(tablet)
        chaos.check()
        if stella.stage(tablet) == "score":
            return
        assert stella.marked(tablet) == set()
        move = chaos.rng.choice(stella_rules.legal_moves(tablet.state()))
        chaos.tap(stella.picture(move.position))
        stella.come_to_rest(tablet)
        chaos.made.append(move)


def test_stella_loses_no_move_and_no_mark(chaos):
    chaos.tablet.resume(seated(judgeable(), COMPUTER))
    for _ in range(4):
        mark_round(chaos)
        reveal_round(chaos)
        chaos.do("continue")
    chaos.check_the_end()


def test_nefertiti_loses_no_move(chaos):
    tablet = chaos.tablet
    tablet.resume(seated(nefertiti.recorded("whole-1", 0), COMPUTER))
    while True:
        chaos.strike(0.12)
        state = await_person(tablet)
        chaos.check()
        if state.phase is nefertiti_rules.Phase.OVER:
            break
        if state.phase is nefertiti_rules.Phase.ROLL:
            chaos.do("roll")
            continue
        (seat,) = nefertiti_rules.standing(state).to_act
        move = bots.suggest(nefertiti_rules.view(state, seat), "normal", chaos.rng)
        nefertiti.choose(tablet, move, state)
        if not chaos.strike(0.08):
            chaos.do("confirm")
            chaos.made.append(move)
    if not tablet.part("ending").count():
        chaos.do("score")
    chaos.check_the_end()
