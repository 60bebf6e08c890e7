import re
from random import Random

import pytest

from game_core import nefertiti, replay
from game_core.nefertiti.bots.coach import TurningPoint, finish
from game_core.nefertiti.bots.coach.reviews import verdict_on
from game_core.nefertiti.bots.coach.turning_points import judge_move
from game_core.nefertiti.bots.evaluation.prospects import Worth
from tests.game_core.nefertiti.bots.coach.blunders import good_game
from tests.game_core.nefertiti.builder import closing
from tests.game_core.nefertiti.editions import random_edition
from web.app.nefertiti.review import position, verdicts
from web.app.shell import i18n

NAMES = ("Ana", "Ben", "Cem", "Dora")


def test_what_a_rival_would_have_lost_is_part_of_the_loss():
    i18n.use("en")
    market = {"gifts": (None, "harp", "necklace", None), "sealed": False}
    state = closing("1r", seats=3, gifts=["", "necklace " * 4], giza=market)
    point = finish(judge_move(0, nefertiti.view(state), nefertiti.Buy(0, (1,))))
    assert point.better == nefertiti.Buy(0, (2,))
    [rival] = (each for each in verdicts.sources(point, NAMES) if "Ben" in each.label)
    more = int(re.fullmatch(r"(\d+) more for Ben", rival.label)[1])
    assert more >= 4 and abs(rival.points - more / 2) <= 1


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("seed", range(2))
def test_any_two_moves_can_be_compared_and_the_pictures_and_sums_are_true(language, seed):
    i18n.use(language)
    rng = Random(seed)
    steps = replay(good_game(seed, random_edition(rng) if seed else None, level="easy"))
    for index, (_, state, _) in enumerate(steps):
        if state.phase == "roll" or len(moves := nefertiti.legal_moves(state)) < 2:
            continue
        missed = tuple(Worth(*(rng.gauss(0, 4) for _ in range(4))) for _ in state.players)
        point, view = TurningPoint(index, *rng.sample(moves, 2), missed), nefertiti.view(state)
        verdict, names, played = verdict_on(point, view), NAMES[: len(missed)], point.played
        assert position.marks_of(point, view)
        sources = verdicts.sources(point, names)
        assert len(sources) <= 4 and sum(each.points for each in sources) == round(point.loss)
        said = verdicts.spoken(verdict, view, names)
        assert "{" not in said
        assert language == "en" or not re.search(r"\b(the|[Yy]our?|deben)\b", said)
        side, _ = verdicts.sides(verdict, view, names)
        was, now = (s.players[played.seat] for s in (state, nefertiti.play(state, played)[0]))
        assert side.deben == now.deben - was.deben
        assert sorted(was.gifts + ("seal",) * was.seals + side.pieces) == sorted(
            now.gifts + ("seal",) * now.seals + side.lost
        )
