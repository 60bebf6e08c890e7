"""What is still alive at home after twenty games in one tab, against after the second."""

import json
from collections.abc import Iterator
from itertools import cycle, islice

from game_core.game import GAMES
from web.tools.bench.figures import Figure
from web.tools.bench.lab import HERE, Lab, Tab

EARLY, LATE = 2, 20


def leaks(lab: Lab) -> Iterator[Figure]:
    with lab.tablet() as tablet:
        tab = Tab(tablet)
        tab.visit(lab.site, "ready()")
        _play(tab, EARLY)
        early = _census(tab)
        _play(tab, LATE - EARLY)
        late = _census(tab)
    for kind in early:
        yield Figure(f"{kind} after {LATE} games", "", 1.0, late[kind], early[kind])


def _play(tab: Tab, games: int) -> None:
    for game in islice(cycle(GAMES), games):
        tab.ask("newGame", game)
        tab.ask("play")
        tab.ask("goHome")


def _census(tab: Tab) -> dict[str, int]:
    # Each side's garbage may hold on to some of the other's.
    for _ in range(3):
        tab.devtools.send("HeapProfiler.collectGarbage")
        counts = json.loads(tab.ask("python", (HERE / "census.py").read_text("utf-8")))
    return {
        "Python objects": counts["objects"],
        "Proxies of JavaScript objects": counts["proxies"],
        "Proxies of Python objects": _javascript_proxies(tab),
        "DOM nodes": tab.devtools.send("Memory.getDOMCounters")["nodes"],
    }


def _javascript_proxies(tab: Tab) -> int:
    """Pyodide makes a `Proxy` for each Python object that it hands over."""
    chunks = []
    tab.devtools.on("HeapProfiler.addHeapSnapshotChunk", lambda sent: chunks.append(sent["chunk"]))
    tab.devtools.send("HeapProfiler.takeHeapSnapshot")
    heap = json.loads("".join(chunks))
    fields = heap["snapshot"]["meta"]["node_fields"]
    names: list[int] = heap["nodes"][fields.index("name") :: len(fields)]
    return names.count(heap["strings"].index("system / JSProxy"))
