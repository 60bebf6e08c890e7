"""From a finger leaving the glass to the painted result, at a quarter of the speed."""

from collections.abc import Iterator
from functools import partial
from statistics import median, quantiles
from time import sleep
from typing import NamedTuple

from game_core.game import GAMES
from web.tools.bench.figures import Figure, Goal, in_turns
from web.tools.bench.lab import NETWORK_HOST, Lab, Tab

# Seconds that a quick player takes to find a control, to press it, and to see what it did. The
# driver adds about 0.02 to a press.
FINDING, PRESSING, SEEING = 0.25, 0.08, 0.3
BARE, BARE_TAPS = "a lone button", 40


class Tap(NamedTuple):
    """Milliseconds until its result is painted, and until the board itself shows it."""

    shown: float
    drawn: float


def taps(lab: Lab) -> Iterator[Figure]:
    """Against the median of a lone button. Games are long, so there are fewer rounds."""
    trials = {game.title(): partial(_game, lab, game) for game in GAMES}
    rounds = in_turns(max(1, lab.rounds // 3), trials | {BARE: partial(_lone_button, lab)})
    bare = median(median(tap.shown for tap in taps) for taps in rounds.pop(BARE))
    for name, games in rounds.items():
        shown = [[tap.shown for tap in taps] for taps in games]
        drawn = [[tap.drawn for tap in taps] for taps in games]
        yield from _figures(f"Tap to paint, {name}", shown, Goal(5, 2.5), bare)
        if drawn != shown:
            yield from _figures(f"Tap to the board under its understudy, {name}", drawn, None, bare)


def _figures(
    title: str, games: list[list[float]], goal: Goal | None, bare: float
) -> Iterator[Figure]:
    slow = median(quantiles(times, n=20)[-1] for times in games)
    yield Figure(f"{title}, 95th percentile", "ms", goal, slow, bare)
    yield Figure(f"{title}, median", "ms", None, median(map(median, games)))


def _game(lab: Lab, game: str) -> list[Tap]:
    with lab.tablet() as tablet:
        tab = Tab(tablet)
        # Only under a name that phones could reach does Stella draw its QR codes.
        tab.visit(lab.site.replace("127.0.0.1", NETWORK_HOST), f"newGame('{game}')")
        tab.slow_down(4)
        return [_tap(tab, *point) for point in iter(partial(tab.ask, "aim"), None)]


def _lone_button(lab: Lab) -> list[Tap]:
    """What the browser and the machine take by themselves."""
    with lab.tablet() as tablet:
        tab = Tab(tablet, slowdown=4)
        tab.visit(f"{lab.bare}button.html", "ready()")
        return [_tap(tab, *tab.ask("aim", "button")) for _ in range(BARE_TAPS)]


def _tap(tab: Tab, x: float, y: float) -> Tap:
    """The page is left alone until it has answered, since asking it takes its time too."""
    for pause, kind, points in (
        (FINDING, "touchStart", [{"x": x, "y": y}]),
        (PRESSING, "touchEnd", []),
    ):
        sleep(pause)
        tab.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    sleep(SEEING)
    return Tap(*tab.ask("answered"))
