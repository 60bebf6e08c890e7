"""The script that the worker runs: Nefertiti's `hard` thinks here, so that the page need not."""

import json
import sys
from pathlib import Path
from random import Random

from pyscript import sync

sys.path.insert(0, str(Path("game_core.whl").resolve()))

from game_core import Record, replay
from game_core.nefertiti import bots, view


def suggest(game: str, seed: int) -> str:
    state = replay(Record.from_json(game))[-1].state
    return json.dumps(bots.suggest(view(state, state.to_act), "hard", Random(seed)).to_data())


sync.suggest = suggest
