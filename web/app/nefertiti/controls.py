"""Marks a control on the board with its target, and with its part in the present choice."""

from web.app.browser.node import Node
from web.app.nefertiti import targets
from web.app.nefertiti.choice import Choice
from web.app.nefertiti.targets import Target


class Controls:
    def __init__(self, choice: Choice) -> None:
        self.picks = choice.picks
        self._offered = choice.offered
        # Once a move is complete, the keyboard is better off at the button that confirms it.
        self._wants_focus = not choice.move
        self.nodes: dict[Target, Node] = {}

    def mark(self, node: Node, label: str, *target: str | int) -> Node:
        self.nodes[target] = node
        is_picked, is_offered = target in self.picks, target in self._offered
        node.data(target=targets.to_text(target), offered=is_offered)
        node.data(focus=is_offered and self._wants_focus)
        return node.aria(label=label, pressed=is_picked if is_picked or is_offered else None)
