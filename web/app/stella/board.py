"""Draws Stella's table from a sitting."""

from web.app.browser.node import Node
from web.app.shell.i18n import _
from web.app.stella import lanterns, pictures
from web.app.stella.material import Material
from web.app.stella.prompts import prompt
from web.app.stella.sitting import Sitting, Stage

ACTIONS = (
    *("switch", "settle", "finish", "announce", "cancel", "confirm"),
    *("peek", "any", "show", "hurry", "continue"),
)
# The others have their labels in the template.
WORDED = ("confirm", "peek", "show", "continue")
# With one of these on offer, an arrow key leads there rather than to the pictures.
URGENT = ("confirm", "show")


def draw(root: Node, sitting: Sitting, material: Material) -> None:
    view, stage = sitting.view, sitting.stage
    sentence, actions, news = prompt(sitting, material)
    root.data(view="cover" if stage is Stage.COVER else "board", stage=stage.value)
    root.part("board").data(real=material.has_real_cards, actions=bool(actions))
    word = material.word(view.word)
    root.part("round").text(_("Round {round} of 4", round=view.round + 1))
    longest = max(map(len, word.split()), default=1)
    root.part("word").text(word).style(letters=max(longest, len(word) * 0.8))
    root.part("prompt").text(sentence)
    root.part("news").text(news)
    pictures.draw(root, sitting, material)
    lanterns.draw(root, sitting)
    covered = sitting.owner if stage is Stage.COVER else None
    name = "" if covered is None else sitting.match.names[covered]
    root.part("cover").data(seat=covered).part("cover-name").text(name)
    root.part("cover-prompt").text(name and sentence)
    root.part("uncover").text(name and _("I am {name}", name=name))
    # Last, because hiding the button that has the focus makes Chromium lay out the page at once.
    _draw_actions(root, actions, watching=sitting.watching)


def _draw_actions(root: Node, actions: dict[str, str | None], *, watching: bool) -> None:
    """Those that stay or come are drawn before those that go."""
    for action in sorted(ACTIONS, key=lambda action: action not in actions):
        button = root.part(f"do-{action}")
        if action in URGENT:
            button.data(focus=action in actions and "first")
        if action in WORDED:
            (button.part("label") if action == "peek" else button).text(actions.get(action) or "")
        button.show(action in actions and not watching)
