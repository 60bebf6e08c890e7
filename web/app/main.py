"""The script that PyScript runs. Python imports straight from the two archives."""

import sys
from pathlib import Path

sys.path[:0] = [str(Path(name).resolve()) for name in ("game_core.whl", "app.zip")]

from web.app.shell.router import Router  # noqa: E402 - only now on the path

Router().start()
