"""The script that the worker runs: `hard` and the coach think here, so that the page need not."""

import json
import pickle
import sys
from functools import lru_cache
from pathlib import Path
from random import Random

from pyscript import sync

sys.path.insert(0, str(Path("game_core.whl").resolve()))

from game_core import Record, replay
from game_core.nefertiti import bots, view
from game_core.nefertiti.bots import coach

SLICE_SECONDS = 0.15  # So often the page hears of the progress, and may ask for something else.


def suggest(game: str, seed: int) -> str:
    state = replay(Record.from_json(game))[-1].state
    return json.dumps(bots.suggest(view(state, state.to_act), "hard", Random(seed)).to_data())


def work(job: str) -> str:
    """Go on with a job, or begin it. Only the page's own code sends any: see `Background`."""
    answer = coach.advance(_begun(job), SLICE_SECONDS)
    if not isinstance(answer, float):
        _begun.cache_clear()
    return pickle.dumps(answer).hex()


@lru_cache(1)
def _begun(job: str) -> coach.Work[object]:
    begun: coach.Work[object] = pickle.loads(bytes.fromhex(job))()
    return begun


sync.suggest = suggest
sync.work = work
