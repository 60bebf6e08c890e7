"""Random games of Nefertiti through the public rules, against catanatron's of Catan."""

import subprocess
import sys
from collections.abc import Iterator

from web.paths import CACHE, ROOT
from web.tools.bench.figures import Figure, Goal, medians
from web.tools.bench.lab import Lab
from web.tools.tasks.environment import install

# Apart from the virtual environment, because nothing else needs it
EXTRAS = CACHE / "bench"


def playouts(lab: Lab) -> Iterator[Figure]:
    _install_catanatron()
    rates = medians(
        lab.rounds, {"ours": lambda: _rate("nefertiti"), "theirs": lambda: _rate("catan")}
    )
    goal = Goal(1, 2, higher_is_better=True)
    yield Figure("Random playouts", "moves/s", goal, rates["ours"], rates["theirs"])


def _rate(game: str) -> float:
    """In a process of its own, so that neither engine pays for the other's garbage."""
    command = [sys.executable, "-m", "web.tools.bench.engines", game, str(EXTRAS)]
    return float(subprocess.check_output(command, cwd=ROOT))


def _install_catanatron() -> None:
    lock = ROOT / "requirements-bench.txt"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--require-hashes", "--upgrade"]
    install(lock, EXTRAS, [*pip, "--target", str(EXTRAS), "-r", lock.name])
