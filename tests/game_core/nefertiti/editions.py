"""Random editions that the rules must accept, the odd ones included."""

from game_core.nefertiti import CHARACTERS, KINDS, MARKETS, read_edition


def random_edition(rng):
    strengths = {"scribe": range(6), "vizier": range(1, 5)}
    return read_edition(
        {
            "points": {kind: [rng.choice((0, 3, 7, 12, 99)) for _ in range(3)] for kind in KINDS},
            "characters": {
                name: rng.choices(strengths.get(name, [0]), k=rng.choice((0, 1, 2, 9)))
                for name in rng.sample(CHARACTERS, rng.randint(3, 7))
            },
            "markets": {market: {"left": _stall(rng), "right": _stall(rng)} for market in MARKETS},
        }
    )


def _stall(rng):
    size, dearest = rng.choice((1, 2, 3, 4, 6)), rng.choice((0, 4, 9, 12, 99))

    def space():
        return f"{rng.randint(0, dearest)}{rng.choice(('', '', 'c', 'r', 'p', 'cr', 'cp'))}"

    rows = [
        [space() if rng.random() < 0.8 else "." for _ in range(rng.randint(1, size))]
        for _ in range(rng.randint(1, size))
    ]
    rng.choice(rows)[0] = space()
    servants = rng.choice((1, 2, 3, 4, 5, 40))
    directions = rng.sample(("row", "column", "diagonal"), rng.randint(1, 3))
    conditions = (
        {"rule": "crowd", "servants": servants},
        {"rule": "crowd", "servants": servants, "colours": rng.randint(1, 5)},
        {"rule": "total", "bids": rng.randint(1, 40)},
        {"rule": "connected", "servants": servants},
        {"rule": "line", "servants": servants, "directions": directions},
        {"rule": "dice", "dice": rng.randint(1, 3)},
    )
    return {"closes": rng.choice(conditions), "rows": [" ".join(row) for row in rows]}
