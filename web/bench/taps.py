"""From a finger leaving the glass to the painted result, at a quarter of the speed."""

from collections.abc import Iterator
from functools import partial
from statistics import quantiles

from game_core.game import GAMES
from web.bench.figures import Figure, Goal, medians
from web.bench.lab import Lab, Tab


def taps(lab: Lab) -> Iterator[Figure]:
    """The median of whole games' 95th percentiles. Games are long, so there are fewer rounds."""
    trials = {game: partial(_slow_tap, lab, game) for game in GAMES}
    for game, milliseconds in medians(max(1, lab.rounds // 2), trials).items():
        yield Figure(f"Tap to paint, {game.title()}", "ms", Goal(100, 50), milliseconds)


def _slow_tap(lab: Lab, game: str) -> float:
    with lab.tablet() as tablet:
        tab = Tab(tablet)
        tab.visit(lab.site, f"newGame('{game}')")
        tab.ask("cached")
        tab.slow_down(4)
        times: list[float] = []
        while point := tab.ask("aim"):
            tab.page.touchscreen.tap(*point)
            times.append(tab.ask("answered"))
    return quantiles(times, n=20)[-1]
