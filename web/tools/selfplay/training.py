"""Fits the weights to games. Only this module needs NumPy."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np  # type: ignore[import-not-found, unused-ignore]

from game_core.nefertiti.bots.evaluation.features import DEBEN_A_STEP
from game_core.plain import Plain
from web.tools.selfplay.games import Game

HIDDEN = 16
LAMBDA = 0.8  # How far a position's target looks ahead, against trusting the next position
GAMES_A_STEP = 8
EPOCHS = 15
RATE, REFINING_RATE = 0.01, 0.003
LINEAR = ("gifts", "deben", "seals", "servants")

Array = Any


class Arrays(NamedTuple):
    """A game, in units. Each row of `bids` belongs to the position and seat in `owners`."""

    owned: Array
    linear: Array
    bids: Array
    owners: Array
    outcomes: Array
    odd: Array
    scores: Array
    sizes: tuple[int, ...]  # Of the parts of `linear`


def as_arrays(game: Game) -> Arrays:
    seats = [seat for position in game.positions for seat in position]
    return Arrays(
        owned=np.array([sum(seat.owned) / game.unit for seat in seats], "f"),
        linear=np.array([[n for part in LINEAR for n in getattr(s, part)] for s in seats], "f"),
        bids=np.array([(*bid, 1) for seat in seats for bid in seat.bids.values()], "f"),
        owners=np.array([row for row, seat in enumerate(seats) for _ in seat.bids]),
        outcomes=np.array(game.outcomes, "f") / (1, 1, 1, DEBEN_A_STEP),
        odd=np.array(game.odd),
        scores=np.array(game.scores, "f") / game.unit,
        sizes=tuple(len(getattr(seats[0], part)) for part in LINEAR),
    )


def fit_prospects(games: Sequence[Arrays], earlier: Plain | None) -> Plain:
    """By temporal differences, TD(λ), from the `earlier` weights if there are any."""
    if earlier:
        start = [
            np.concatenate([earlier[name] for name in LINEAR]),
            *map(np.array, earlier["bids"]),
        ]
    else:
        start = [np.zeros(sum(games[0].sizes)), *_new_network(games[0], outputs=1)]
    linear, *network = _descend(start, games, _of_leads, REFINING_RATE if earlier else RATE)
    parts = np.split(linear, np.cumsum(games[0].sizes)[:-1])
    weights = {name: part.tolist() for name, part in zip(LINEAR, parts, strict=True)}
    return weights | {"bids": [layer.tolist() for layer in network]}


def fit_outcomes(games: Sequence[Arrays]) -> Plain:
    network = _descend(_new_network(games[0], outputs=4), games, _of_outcomes, RATE)
    return {"outcomes": [layer.tolist() for layer in network]}


def _new_network(game: Arrays, outputs: int) -> list[Array]:
    rng, inputs = np.random.default_rng(0), game.bids.shape[1]
    return [
        rng.normal(0, inputs**-0.5, (HIDDEN, inputs)),
        rng.normal(0, 0.1, (outputs, HIDDEN + 1)),
    ]


def _descend(
    weights: list[Array],
    games: Sequence[Arrays],
    gradients_in: Callable[[list[Array], Arrays], list[Array]],
    first_rate: float,
) -> list[Array]:
    """The steps are Adam's, and shrink to nothing."""
    rng = np.random.default_rng(0)
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    order = np.concatenate([rng.permutation(len(games)) for _ in range(EPOCHS)])
    batches = np.array_split(order, max(len(order) // GAMES_A_STEP, 1))
    for step, batch in enumerate(batches, 1):
        gradients = map(sum, zip(*(gradients_in(weights, games[n]) for n in batch), strict=True))
        rate = first_rate * (1 - step / len(batches)) * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
        for each, gradient, mean, square in zip(weights, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            each -= rate * mean / (np.sqrt(square) + 1e-8)
    return [each.round(4) for each in weights]


def _of_leads(weights: list[Array], game: Arrays) -> list[Array]:
    """The gradients of the squared error in each seat's lead."""
    linear, hidden, outputs = weights
    excess = _excess(hidden, game)
    worths = game.owned + game.linear @ linear
    worths += np.bincount(game.owners, excess @ outputs[0], len(worths))
    worths = worths.reshape(len(game.odd), -1)
    leads = worths - worths.mean(axis=1, keepdims=True)

    targets, ahead = leads.copy(), game.scores - game.scores.mean()
    for position in reversed(range(len(leads))):
        if not game.odd[position]:
            targets[position] = ahead
        ahead = LAMBDA * targets[position] + (1 - LAMBDA) * leads[position]

    errors = (leads - targets).ravel()
    return [errors @ game.linear, *_backwards(errors[game.owners, None], outputs, excess, game)]


def _of_outcomes(weights: list[Array], game: Arrays) -> list[Array]:
    """Three chances by their cross-entropy, and the deben, where any were on offer, squared."""
    hidden, outputs = weights
    excess = _excess(hidden, game)
    said = excess @ outputs.T
    said[:, :3] = 1 / (1 + np.exp(-said[:, :3]))
    errors = said - game.outcomes
    errors[:, 3] *= ~game.outcomes[:, :3].any(axis=1)
    return _backwards(errors, outputs, excess, game)


def _excess(hidden: Array, game: Arrays) -> Array:
    """The hidden layer for each bid, and a 1 for the bias."""
    return np.column_stack([np.maximum(game.bids @ hidden.T, 0), np.ones(len(game.bids))])


def _backwards(errors: Array, outputs: Array, excess: Array, game: Arrays) -> list[Array]:
    of_excess = (errors @ outputs * (excess > 0))[:, :-1]
    return [of_excess.T @ game.bids, errors.T @ excess]
