"""How long a tap takes by the browser's Event Timing, at a quarter of the speed."""

from collections.abc import Iterator
from functools import partial
from statistics import median, quantiles
from time import sleep

from game_core.game import GAMES
from web.tools.bench.figures import Figure, in_turns
from web.tools.bench.lab import NETWORK_HOST, Lab, Tab

# Seconds that a quick player takes to find a control, to press it, and to see what it did. The
# driver adds about 0.02 to a press.
FINDING, PRESSING, SEEING = 0.25, 0.08, 0.3
BARE, BARE_TAPS = "a lone button", 40


def taps(lab: Lab) -> Iterator[Figure]:
    """Against the median of a lone button. Games are long, so there are fewer rounds."""
    trials = {game.title(): partial(_game, lab, game) for game in GAMES}
    rounds = in_turns(max(1, lab.rounds // 3), trials | {BARE: partial(_lone_button, lab)})
    bare = median(map(median, rounds.pop(BARE)))
    for name, games in rounds.items():
        slow = median(quantiles(times, n=20)[-1] for times in games)
        yield Figure(f"Tap, 95th percentile, {name}", "ms", 8, slow, bare)
        yield Figure(f"Tap, median, {name}", "ms", None, median(map(median, games)), bare)


def _game(lab: Lab, game: str) -> list[float]:
    with lab.tablet() as tablet:
        tab = Tab(tablet)
        # Stella is slowest with QR codes, which it draws only under a name that phones can reach.
        tab.visit(lab.site.replace("127.0.0.1", NETWORK_HOST), "ready()")
        tab.ask("remember", "phones", True)
        tab.ask("newGame", game)
        tab.slow_down(4)
        return _timed(tab, iter(partial(tab.ask, "aim"), None))


def _lone_button(lab: Lab) -> list[float]:
    """What the browser and the machine take by themselves."""
    with lab.tablet() as tablet:
        tab = Tab(tablet, slowdown=4)
        tab.visit(f"{lab.bare}button.html", "ready()")
        return _timed(tab, (tab.ask("aim", "button") for _ in range(BARE_TAPS)))


def _timed(tab: Tab, points: Iterator[list[float]]) -> list[float]:
    """Tap each point. The page is left alone meanwhile, since asking it takes its time too."""
    tab.ask("timeTaps")
    for x, y in points:
        sleep(FINDING)
        _touch(tab, "touchStart", {"x": x, "y": y})
        sleep(PRESSING)
        _touch(tab, "touchEnd")
        sleep(SEEING)
    times: list[float] = tab.ask("tapTimes")
    return times


def _touch(tab: Tab, kind: str, *points: dict[str, float]) -> None:
    tab.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
