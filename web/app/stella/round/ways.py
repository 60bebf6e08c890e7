"""The two ways of playing."""

from functools import partial

from game_core import stella
from web.app.stella.board import spotlight
from web.app.stella.ending import score
from web.app.stella.round.way import Way
from web.app.stella.text import captions, sentences, tiles
from web.app.stella.two import board, wording

RIVALS = Way(
    name="rivals",
    pauses=True,
    task=sentences.task,
    news=sentences.news,
    result=captions.result,
    outcome=partial(sentences.outcome, in_full=True),
    review=sentences.review,
    gain=tiles.gain,
    describe=sentences.describe,
    draw_stars=lambda root, view: None,
    fly_stars=spotlight.fly_stars,
    final_score=score.final_score,
)

TWO = Way(
    name="two",
    pauses=False,
    task=wording.task,
    news=wording.news,
    result=wording.result,
    outcome=wording.outcome,
    review=wording.review,
    gain=lambda lantern: "",
    describe=wording.describe,
    draw_stars=board.draw,
    fly_stars=board.fly_star,
    final_score=board.final_score,
)


def of(view: stella.View) -> Way:
    return TWO if view.together else RIVALS
