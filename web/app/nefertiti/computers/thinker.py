"""Nefertiti's `hard`, which thinks in a worker."""

import json
from random import Random

from game_core import Move, Record, nefertiti
from game_core.nefertiti import bots
from game_core.nefertiti.bots import coach
from web.app.browser.dom import page
from web.app.browser.worker import Worker, WorkerError
from web.app.shell.i18n import _

# It thinks for 1.5 s, but a sleeping tablet holds it up.
PATIENCE_SECONDS = 20

_worker = Worker()
_warned: set[object] = set()  # The games whose table knows that the worker is failing


async def ask(function: str, *arguments: str | int) -> str:
    """Call a function of `worker_main`. Raises `WorkerError`."""
    return await _worker.call(function, *arguments, patience=PATIENCE_SECONDS)


async def think(record: Record, view: nefertiti.View, rng: Random) -> Move:
    """If the worker fails, `normal` moves instead, and the table is told so once."""
    question = (coach.reshuffled(record, view.cards_left, Random(0)).to_json(), rng.getrandbits(31))
    try:
        answer = await ask("suggest", *question)
    except WorkerError:
        if (game := record.extras.get("id")) not in _warned:
            _warned.add(game)
            page.toast(_("“Computer, hard” is not available just now, and plays like “normal”."))
        return bots.suggest(view, "normal", rng)
    _warned.clear()
    return nefertiti.read_move(json.loads(answer))
