"""The recorded games. Each holds, under `expect`, the line that `replay` must print for it."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
RECORDS = sorted((ROOT / "tests" / "records").glob("*.json"))


def recorded(name):
    return json.loads((ROOT / "tests" / "records" / f"{name}.json").read_bytes())
