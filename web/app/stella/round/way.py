"""How a table plays, as rivals or as two together. web/app/stella/round/ways.py has both."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game_core.stella import Event, Lantern, Shown, View
from web.app.browser.dom.node import Node
from web.app.stella.material.material import Material
from web.app.stella.round.showing import Showing
from web.app.table.ending.results import Score

Names = Sequence[str]


class Way(NamedTuple):
    """All that the table does differently. What the rules do differently is in the views."""

    name: str  # As `data-way`, for the style sheet
    # Whether the table stops to look at the word, and again to announce
    pauses: bool

    # What is said: on a slate, …
    task: Callable[[View, str], str]
    # … while a scout is to choose, …
    news: Callable[[View, Names], str]
    # … in the spotlight, as a headline and a detail, and later of the picture, …
    result: Callable[[Shown, View, Names], tuple[str, str]]
    outcome: Callable[[Shown, Names], str]
    # … after the round, as the prompt and the news, and on a tile, …
    review: Callable[[View, Names], tuple[str, str]]
    gain: Callable[[Lantern], str]
    # … and in the log
    describe: Callable[[Event, Names, Material], str | None]

    # Where the stars are kept, beside the tiles
    draw_stars: Callable[[Node, View], None]
    fly_stars: Callable[[Node, Showing], None]
    final_score: Callable[[Sequence[View], Material], Score]
