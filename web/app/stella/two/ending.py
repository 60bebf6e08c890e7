"""The finished sky, and the pictures that lit it."""

from collections.abc import Sequence
from functools import partial

from game_core import stella
from game_core.stella import STARS_TO_WIN
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.stella.material import SPOKEN, Material
from web.app.stella.two import constellation, postcard, wording
from web.app.stella.two.sky import Sky, asked, sparks
from web.app.table.ending.results import Score
from web.app.table.ending.story import Moment, Picture, Story


def final_score(rounds: Sequence[stella.View], material: Material) -> Score:
    sky = Sky.of(rounds[-1])
    stars = wording.stars(sky.lit)
    remark = (
        _("You win together, with {stars}", stars=stars)
        if sky.lit >= STARS_TO_WIN
        else _("Together you lit {stars}, and {goal} win", stars=stars, goal=STARS_TO_WIN)
    )
    return Score(
        lines=(),
        growth=(),
        moments=(),
        story=partial(_tell, rounds, material),
        remark=remark,
        shared_verdict=wording.verdict(sky.lit),
        draw_scene=partial(_draw_sky, sky),
    )


def _draw_sky(sky: Sky, ending: Node) -> None:
    ending.part("finished-sky").show(True).part("figure").draw(constellation.draw, sky)


def _tell(rounds: Sequence[stella.View], material: Material, names: Sequence[str]) -> Story:
    scene = partial(postcard.scene, Sky.of(rounds[-1]).lit)
    return Story([_moment(view, material) for view in rounds], [], [""] * len(names), scene)


def _moment(view: stella.View, material: Material) -> Moment:
    """A round, with a picture for each of its stars."""
    is_spoken = view.word == SPOKEN
    title = _("Round {round}", round=view.round + 1) if is_spoken else material.word(view.word)
    if not (lit := sparks(view)):
        apart = _("Each saw something else")
        shared = view.lanterns[0].marks & view.lanterns[1].marks
        sentence = _("Shared, but never shown") if shared else apart
        pictures = [_picture(view, position, material, sentence) for position in sorted(shared)]
        return Moment(title, sentence, pictures or [Picture(apart, drawing="s-lantern")])
    sentence = wording.stars(len(lit), asked(view))
    return Moment(title, sentence, [_picture(view, each, material, sentence) for each in lit])


def _picture(view: stella.View, position: int, material: Material, caption: str) -> Picture:
    face = material.face(view.pictures[position])
    if not face.address:
        return Picture(caption, drawing="s-card", number=position + 1)
    return Picture(caption, face.address, face.description)
