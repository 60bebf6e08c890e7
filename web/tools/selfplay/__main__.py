"""`python -m web.tools.selfplay train`, which needs NumPy, and `… match FOLDER`."""

import json
from argparse import ArgumentParser
from pathlib import Path

from game_core.nefertiti.bots.evaluation import prospects, weights
from web.tools.selfplay import games, match

FILE = Path(weights.__file__).with_suffix(".json")
# The seeds of each generation's games. `normal` plays the first, the latest weights the others.
GENERATIONS = (range(3000), range(3000, 3400), range(3400, 3900))


def train() -> None:
    from web.tools.selfplay import training

    first, *later = GENERATIONS
    by_normal = [training.as_arrays(games.self_play(seed, learned=False)) for seed in first]
    learned, played = weights.weights(), []
    learned.update(training.fit_prospects(by_normal, None))
    for seeds in later:
        prospects.worth_of_bid.cache_clear()
        latest = [training.as_arrays(games.self_play(seed, learned=True)) for seed in seeds]
        played += latest
        learned.update(training.fit_prospects(played, learned) | training.fit_outcomes(latest))
    FILE.write_text(json.dumps(learned) + "\n", "utf-8")


def main() -> None:
    parser = ArgumentParser(prog="python -m web.tools.selfplay")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("train", help=f"learn from self-play, and write {FILE.name}")
    command = commands.add_parser("match", help="play `hard` against three of another version's")
    command.add_argument("folder", type=Path, help="it holds the other version's game_core")
    command.add_argument("--games", type=int, default=200)
    command.add_argument("--think", metavar="MS", type=int, default=20, help="of processor time")
    command.add_argument("--records", type=Path, help="a folder to keep the games in")
    options = parser.parse_args()
    if options.command == "train":
        train()
    else:
        for line in match.play(
            options.folder, options.games, options.think / 1000, options.records
        ):
            print(line, flush=True)


if __name__ == "__main__":
    main()
