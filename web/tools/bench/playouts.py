"""Random games of Nefertiti by `simulate` and by the bare rules, against catanatron's."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from web.paths import CACHE, ROOT
from web.tools.bench.figures import Figure, medians
from web.tools.bench.lab import Lab
from web.tools.tasks.environment import install

# Apart from the virtual environment, because nothing else needs it
EXTRAS = CACHE / "bench"


def playouts(lab: Lab) -> Iterator[Figure]:
    _install_catanatron()
    engines = ("command", "rules", "catan")
    rates = medians(lab.rounds, {engine: partial(_rate, engine) for engine in engines})
    for engine, name in (("command", "the whole command `simulate`"), ("rules", "the bare rules")):
        yield Figure(f"Random playouts, {name}", "moves/s", 2, rates[engine], rates["catan"])


def _rate(engine: str) -> float:
    """In a process of its own, so that neither engine pays for the other's garbage."""
    command = [sys.executable, "-m", "web.tools.bench.engines", engine, str(EXTRAS)]
    return float(subprocess.check_output(command, cwd=ROOT))


def _install_catanatron() -> None:
    lock = ROOT / "requirements-bench.txt"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--require-hashes", "--upgrade"]
    install(lock, EXTRAS, [*pip, "--target", str(EXTRAS), "-r", lock.name])
