"""Editions as an owner of the box might write them, so that the weights fit more than ours."""

from random import Random

from game_core.nefertiti import KINDS, MARKETS, Edition, house_edition, read_edition
from game_core.plain import Plain


def varied_edition(rng: Random) -> Edition:
    data, scale = house_edition().to_data(), rng.choice((0.5, 0.7, 1, 1, 1, 1.5, 2.5))
    for kind in KINDS:
        rate = scale * rng.uniform(5, 18)
        falls = rng.uniform(0.55, 0.9)
        data["points"][kind] = [round(rate * falls**holders) for holders in range(3)]
    for name, cards in data["characters"].items():
        strengths = range(1, 5) if any(cards) else [0]
        data["characters"][name] = rng.choices(strengths, k=rng.randint(0, len(cards) + 1))
    for market in MARKETS:
        data["markets"][market] = {side: _stall(rng) for side in ("left", "right")}
    return read_edition(data)


def _stall(rng: Random) -> Plain:
    height, width = rng.choice(((2, 3), (2, 4), (3, 3), (3, 3), (3, 4), (4, 4)))
    dearest = rng.randint(6, 14)
    bids = [round(dearest * n / (height * width - 1)) for n in range(height * width)]
    rng.shuffle(bids)

    def space(bid: int) -> str:
        colour = "r" if bid < dearest / 4 else "p" if bid > dearest * 3 / 4 else ""
        return f"{bid}{'c' * (rng.random() < 0.15)}{colour * (rng.random() < 0.5)}"

    conditions = (
        {"rule": "crowd", "servants": rng.randint(3, 6)},
        {"rule": "crowd", "servants": rng.randint(4, 6), "colours": 3},
        {"rule": "total", "bids": rng.randint(12, 24)},
        {"rule": "connected", "servants": rng.randint(3, 5)},
        {"rule": "line", "servants": 3},
        {"rule": "dice", "dice": rng.randint(1, 2)},
    )
    rows = [" ".join(map(space, bids[row * width :][:width])) for row in range(height)]
    return {"closes": rng.choice(conditions), "rows": rows}
