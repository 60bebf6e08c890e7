"""The script that the worker runs: Nefertiti's `hard` thinks here, so that the page need not."""

import json
import sys
from pathlib import Path
from random import Random

from pyscript import sync

sys.path.insert(0, str(Path("game_core.whl").resolve()))

from game_core.nefertiti import bots
from game_core.nefertiti.bots.transport import view_from_text


def suggest(game: str, seed: int) -> str:
    return json.dumps(bots.suggest(view_from_text(game), "hard", Random(seed)).to_data())


sync.suggest = suggest
