"""The script that PyScript runs, and the one place that names the games."""

# ruff: noqa: E402 - Python imports straight from the two ZIP files, once they are on the path

import gc
import sys
from pathlib import Path

# Nearly all that a start makes is kept, so there is little to collect.
gc.set_threshold(50_000)
sys.path[:0] = [str(Path(name).resolve()) for name in ("game_core.whl", "app.zip")]

from web.app.nefertiti.game import Nefertiti
from web.app.shell.router import Router
from web.app.stella.game import Stella
from web.app.table import games

games.offer(Stella(), Nefertiti())
Router().start()
