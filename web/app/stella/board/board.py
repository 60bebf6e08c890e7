"""Draws Stella's table from a round."""

from web.app.browser.dom.node import Node
from web.app.stella.board import lanterns, pictures, spotlight
from web.app.stella.material.material import Material
from web.app.stella.round.round import Round, Stage
from web.app.stella.text import sentences
from web.app.stella.text.prompts import prompt
from web.app.table.seats.faces import face_at

ACTIONS = (
    *("switch", "settle", "uncover", "back", "finish", "announce", "cancel", "confirm"),
    *("peek", "any", "hurry", "continue"),
)
# The others have their labels in the template.
WORDED = ("uncover", "confirm", "peek", "continue")
# With one of these on offer, an arrow key leads there rather than to the pictures.
URGENT = ("uncover", "announce", "confirm")


def draw(root: Node, round: Round, material: Material) -> None:
    view, stage = round.view, round.stage
    sentence, actions, news = prompt(round, material)
    root.data(view="board", stage=stage.value)
    root.part("board").data(real=material.has_real_cards, asking="confirm" in actions)
    root.part("board").data(peeking=round.peeking)
    word = material.word(view.word)
    root.part("round").text(sentences.heading(view))
    longest = max(map(len, word.split()), default=1)
    root.part("word").text(word).style(letters=max(longest, len(word) * 0.8))
    asked = round.owner if stage is Stage.COVER else None
    root.part("talk").data(seat=asked, face=asked is not None and face_at(round.match, asked))
    root.part("prompt").text(sentence)
    root.part("news").text(news)
    pictures.draw(root, round, material)
    lanterns.draw(root, round)
    round.way.draw_stars(root, view)
    spotlight.draw(root, round, material)
    # Last, because hiding the button that has the focus makes Chromium lay out the page at once.
    _draw_actions(root, actions, watching=round.watching)


def _draw_actions(root: Node, actions: dict[str, str | None], *, watching: bool) -> None:
    """Those that stay or come are drawn before those that go."""
    for action in sorted(ACTIONS, key=lambda action: action not in actions):
        button = root.part(f"do-{action}")
        if action in URGENT:
            button.data(focus=action in actions and "first")
        if action in WORDED:
            button.part("label").text(actions.get(action) or "")
        button.show(action in actions and not watching)
