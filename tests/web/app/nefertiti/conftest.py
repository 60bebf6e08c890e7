from pathlib import Path

import pytest

from game_core import Record
from web.app.table.match import Match

RECORDS = Path(__file__).parents[3] / "records"


def load(name):
    return Match(Record.from_json((RECORDS / f"nefertiti-{name}.json").read_text("utf-8")))


@pytest.fixture(params=["whole-1", "whole-2", "whole-4", "other-edition"])
def whole(request):
    """A recorded game, played to its end."""
    return load(request.param)


@pytest.fixture
def opening():
    """Three placements by three players."""
    return load("whole-2").until(3)


@pytest.fixture
def before():
    """Finds a recorded move for which `wanted(view, move, events)` holds, and the match before."""

    def find(wanted):
        for name in ("whole-1", "whole-2", "whole-3", "whole-4"):
            match = load(name)
            for index, (move, events) in enumerate(match.history()):
                if wanted(match.view(after=index), move, events):
                    return match.until(index), move
        raise LookupError("No recorded game has such a move.")

    return find
