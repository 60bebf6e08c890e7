"""How long the site takes to open, and how much it sends."""

from collections.abc import Iterator
from functools import partial
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext

from game_core.game import GAMES
from web.tools.bench.figures import Figure, in_turns, medians
from web.tools.bench.lab import Lab, Tab

BARE = "bare"
FULL_SHELF = 500
# About half a game: in Stella, the slates of three rounds
MOVES_BEFORE_RESUMING = {"stella": 3, "nefertiti": 70}


def warm(lab: Lab) -> Iterator[Figure]:
    """A new tab of a browser that has been here before, until a saved game's board answers."""
    with lab.tablet() as tablet:
        errands = {game: (_half_played(lab, tablet, game), "board()") for game in GAMES}
        errands[BARE] = lab.bare, "ready()"
        trials = {name: partial(_revisit, tablet, *errand) for name, errand in errands.items()}
        in_turns(2, trials)  # Fills the browser's caches of files and of compiled code
        visits = in_turns(lab.rounds, trials)
    seconds = {name: median(times) / 1000 for name, times in visits.items()}
    for game in GAMES:
        yield Figure(f"Warm start, {game.title()}", "s", 0.4, seconds[game], seconds[BARE])


def first(lab: Lab) -> Iterator[Figure]:
    """A first visit at 50 Mbit/s, through home and the form to a new game's board."""
    trials = {game: partial(_first_game, lab, game) for game in GAMES}
    visits = in_turns(lab.rounds, trials | {BARE: partial(_first_bare, lab)})
    seconds = {name: median(time for time, _ in each) / 1000 for name, each in visits.items()}
    for game in GAMES:
        name = f"First visit, {game.title()}"
        yield Figure(name, "s", 0.4, seconds[game], seconds[BARE])


def sent(lab: Lab) -> Iterator[Figure]:
    """What a first visit has received when the board is there, headers included."""
    sizes = [_first_game(lab, game)[1] for game in GAMES]
    yield Figure("Sent before the first game", "MB", 5, max(sizes) / 1_000_000)


def form(lab: Lab) -> Iterator[Figure]:
    """A first visit at 10 Mbit/s and a quarter of the speed, until the form has taken a Start."""
    seconds = medians(lab.rounds, {game: partial(_first_form, lab, game) for game in GAMES})
    for game in GAMES:
        yield Figure(f"Set-up form usable, {game.title()}", "s", 0.8, seconds[game])


def home(lab: Lab) -> Iterator[Figure]:
    """A warm start to home with a full shelf, against one with an empty shelf."""
    with lab.tablet() as empty, lab.tablet() as full:
        _half_played(lab, full, "nefertiti")
        for tablet, games in ((empty, 0), (full, FULL_SHELF)):
            with (tab := Tab(tablet)).page:
                tab.visit(lab.site, "cached()")
                tab.ask("fillShelf", games)
        trials = {each: partial(_revisit, each, lab.site, "ready()") for each in (empty, full)}
        in_turns(2, trials)
        times = medians(2 * lab.rounds, trials)
    name = f"Home with {FULL_SHELF} games"
    yield Figure(name, "s", 1.0, times[full] / 1000, times[empty] / 1000)


def _half_played(lab: Lab, tablet: BrowserContext, game: str) -> str:
    """The address of a saved game."""
    tab = Tab(tablet)
    with tab.page:
        tab.visit(lab.site, f"newGame('{game}')")
        tab.ask("play", MOVES_BEFORE_RESUMING[game])
        tab.ask("cached")
        return tab.page.url


def _revisit(tablet: BrowserContext, address: str, errand: str) -> Any:
    tab = Tab(tablet)
    with tab.page:
        return tab.visit(address, errand)


def _first_game(lab: Lab, game: str) -> tuple[float, int]:
    with lab.tablet() as tablet:
        milliseconds, size = Tab(tablet).visit(lab.site, f"newGame('{game}')")
        return milliseconds, size


def _first_bare(lab: Lab) -> tuple[float, int]:
    with lab.tablet() as tablet:
        return Tab(tablet).visit(lab.bare, "ready()"), 0


def _first_form(lab: Lab, game: str) -> float:
    with lab.tablet() as tablet:
        return float(Tab(tablet, slowdown=4).visit(lab.slow_site, f"form('{game}')")) / 1000
