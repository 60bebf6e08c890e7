"""How long the chronicle takes to open with a full shelf of finished games."""

from collections.abc import Iterator
from random import Random
from statistics import median

from game_core import Player, Record, stella
from game_core.simulation import RANDOM, next_move
from game_core.stella import bots
from web.tools.bench.figures import Figure
from web.tools.bench.lab import Lab, Tab
from web.tools.bench.starts import FULL_SHELF

OPEN = """async () => {
  const start = performance.now();
  location.hash = "chronicle";
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.querySelector(".chronicle-book:not([hidden])")) await frame();
  await frame();
  return (performance.now() - start) / 1000;
}"""


def chronicle(lab: Lab) -> Iterator[Figure]:
    """From the tap on a home that has just started, so with the import of its code."""
    with lab.tablet() as tablet:
        tab = Tab(tablet)
        tab.visit(f"{lab.site}#shelf", "ready()")
        file = _finished().to_json().encode()
        picker = tab.page.locator(".heading [type=file]")
        picker.set_input_files({"name": "game", "mimeType": "text/plain", "buffer": file})
        tab.page.wait_for_selector(".shelf-games > li")
        tab.ask("fillShelf", FULL_SHELF)
        seconds = []
        for _ in range(1 + lab.rounds):
            with (tab := Tab(tablet)).page:
                tab.visit(lab.site, "ready()")
                seconds.append(tab.page.evaluate(OPEN))
    yield Figure(f"Chronicle, reading {FULL_SHELF} games once", "s", None, seconds[0])
    yield Figure(f"Chronicle with {FULL_SHELF} games", "s", 0.5, median(seconds[1:]))


def _finished() -> Record:
    players, rng = tuple(map(Player, "ABCDE")), Random(1)
    record = Record("stella", players, bots.deal(len(players), rng))
    state = stella.start(len(players), record.setup)
    while not stella.standing(state).finished:
        state, _ = stella.play(state, move := next_move("stella", state, RANDOM, rng))
        record = record.after(move)
    return record
