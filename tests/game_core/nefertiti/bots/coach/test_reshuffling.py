from dataclasses import replace
from random import Random

import pytest

from game_core import Record, replay
from game_core.nefertiti import view
from game_core.nefertiti.bots.coach import reshuffled
from tests.game_core.recorded import recorded


@pytest.mark.parametrize("name", ["whole-1", "whole-2", "other-edition"])
def test_a_reshuffled_game_looks_the_same_and_tells_nothing_of_the_old_order(name):
    whole = Record.from_data(recorded(f"nefertiti-{name}"))
    for length, (_, state, _) in list(enumerate(replay(whole)))[::-7]:
        record, left = replace(whole, moves=whole.moves[:length]), len(state.deck)
        other = reshuffled(record, left, Random(1))
        assert view(replay(other)[-1].state) == view(state)
        assert left < 10 or other != record
        assert reshuffled(other, left, Random(2)) == reshuffled(record, left, Random(2))
