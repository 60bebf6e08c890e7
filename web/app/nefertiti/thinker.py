"""Nefertiti's `hard`, which thinks in a worker."""

import json
from random import Random

from game_core import Move, Record, nefertiti
from game_core.nefertiti import bots
from game_core.nefertiti.bots import transport
from web.app.browser.worker import Worker, WorkerError

# It thinks for 1.5 s, but a sleeping tablet holds it up.
PATIENCE_SECONDS = 20

_worker = Worker()


async def think(record: Record, view: nefertiti.View, rng: Random) -> Move:
    """If the worker fails, `normal` moves instead."""
    question = (transport.to_text(record, view), rng.getrandbits(31))
    try:
        answer = await _worker.call("suggest", *question, patience=PATIENCE_SECONDS)
    except WorkerError:
        return bots.suggest(view, "normal", rng)
    return nefertiti.read_move(json.loads(answer))
