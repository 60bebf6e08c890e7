"""Draws Stella's table from a sitting."""

from web.app.browser.node import Node
from web.app.shell.i18n import _
from web.app.stella import lanterns, pictures, spotlight
from web.app.stella.material import Material
from web.app.stella.prompts import prompt
from web.app.stella.sitting import Sitting, Stage

ACTIONS = (
    *("switch", "settle", "uncover", "back", "finish", "announce", "cancel", "confirm"),
    *("peek", "any", "hurry", "continue"),
)
# The others have their labels in the template.
WORDED = ("uncover", "confirm", "peek", "continue")
# With one of these on offer, an arrow key leads there rather than to the pictures.
URGENT = ("uncover", "announce", "confirm")


def draw(root: Node, sitting: Sitting, material: Material) -> None:
    view, stage = sitting.view, sitting.stage
    sentence, actions, news = prompt(sitting, material)
    root.data(view="board", stage=stage.value)
    root.part("board").data(real=material.has_real_cards, asking="confirm" in actions)
    word = material.word(view.word)
    root.part("round").text(_("Round {round} of 4", round=view.round + 1))
    longest = max(map(len, word.split()), default=1)
    root.part("word").text(word).style(letters=max(longest, len(word) * 0.8))
    root.part("talk").data(seat=sitting.owner if stage is Stage.COVER else None)
    root.part("prompt").text(sentence)
    root.part("news").text(news)
    pictures.draw(root, sitting, material)
    lanterns.draw(root, sitting)
    spotlight.draw(root, sitting, material)
    # Last, because hiding the button that has the focus makes Chromium lay out the page at once.
    _draw_actions(root, actions, watching=sitting.watching)


def _draw_actions(root: Node, actions: dict[str, str | None], *, watching: bool) -> None:
    """Those that stay or come are drawn before those that go."""
    for action in sorted(ACTIONS, key=lambda action: action not in actions):
        button = root.part(f"do-{action}")
        if action in URGENT:
            button.data(focus=action in actions and "first")
        if action in WORDED:
            button.part("label").text(actions.get(action) or "")
        button.show(action in actions and not watching)
