"""The finished sky, and the pictures that lit it."""

from collections.abc import Sequence
from functools import partial

from game_core import stella
from game_core.stella import STARS_TO_WIN
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.stella.ending.piles import Piles
from web.app.stella.ending.spots import spots_of
from web.app.stella.material.material import Material
from web.app.stella.two import constellation, postcard, wording
from web.app.stella.two.sky import Sky, asked, missed, sparks
from web.app.table.ending.results import Score
from web.app.table.ending.story import Moment, Story


def final_score(rounds: Sequence[stella.View], material: Material) -> Score:
    sky = Sky.of(rounds[-1])
    stars = wording.stars(sky.lit)
    remark = (
        _("You win together, with {stars}", stars=stars)
        if sky.lit >= STARS_TO_WIN
        else _("Together you lit {stars}; it takes {goal} to win", stars=stars, goal=STARS_TO_WIN)
    )
    return Score(
        lines=(),
        growth=(),
        moments=(),
        story=partial(_tell, rounds, material),
        remark=remark,
        shared_verdict=wording.verdict(sky.lit),
        draw_scene=partial(_draw_scene, sky),
    )


def _draw_scene(sky: Sky, ending: Node) -> None:
    ending.part("again").text(_("Play again"))
    ending.part("finished-sky").show(True).part("figure").draw(constellation.draw, sky)


def _tell(rounds: Sequence[stella.View], material: Material, names: Sequence[str]) -> Story:
    scene = partial(postcard.scene, Sky.of(rounds[-1]).lit)
    # Whatever has the fewest pictures to choose from chooses first.
    piles, choosy = Piles(material), sorted(rounds, key=lambda view: len(_pictures(view)))
    told = {view.round: _moment(view, piles) for view in choosy}
    return Story([told[view.round] for view in rounds], [], [""] * len(names), scene)


def _pictures(view: stella.View) -> list[int]:
    """Those that lit the round's stars, or else could have."""
    return sparks(view) or missed(view)


def _moment(view: stella.View, piles: Piles) -> Moment:
    if lit := len(sparks(view)):
        sentence = wording.stars(lit, asked(view))
    else:
        sentence = _("Shared, but never shown") if missed(view) else _("Each saw something else")
    captioned = [(spots_of(view)[position], sentence) for position in _pictures(view)]
    return Moment(piles.title(view), sentence, piles.lay(captioned, sentence))
