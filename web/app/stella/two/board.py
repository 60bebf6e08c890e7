"""Draws the sky beside the pictures."""

from collections.abc import Sequence

from game_core import stella
from web.app.browser.dom import motion
from web.app.browser.dom.node import Node
from web.app.stella.material.material import Material
from web.app.stella.round.showing import Showing
from web.app.stella.two import constellation, wording
from web.app.stella.two.sky import Sky
from web.app.table.ending.results import Score


def draw(root: Node, view: stella.View) -> None:
    panel, sky = root.part("sky").show(True), Sky.of(view)
    root.part("asked").show(True).text(wording.marks(view))
    panel.part("figure").draw(constellation.draw, sky)
    panel.part("lit").text(wording.stars(sky.lit))
    panel.part("reach").text(wording.reach(sky))
    panel.part("goal").text(wording.goal(sky))


def fly_star(root: Node, showing: Showing) -> None:
    if showing.shown and showing.shown.stars:
        star = root.part("sky").part("figure").part("stars").clone(Sky.of(showing.before).lit)
        motion.fly("s-star", root.part("spotlights").clone(0).part("spot"), star)


def final_score(rounds: Sequence[stella.View], material: Material) -> Score:
    from web.app.stella.two import ending  # Not before a game has ended

    return ending.final_score(rounds, material)
