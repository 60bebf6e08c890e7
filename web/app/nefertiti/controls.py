"""Marks a control on the board with its target, and with its part in the present choice."""

from typing import NamedTuple, Self

from web.app.browser.node import Node
from web.app.nefertiti import targets
from web.app.nefertiti.choice import Choice
from web.app.nefertiti.targets import Target


class Controls(NamedTuple):
    picks: frozenset[Target]
    offered: frozenset[Target]
    wants_focus: bool

    @classmethod
    def of(cls, choice: Choice) -> Self:
        # Once a move is complete, the keyboard is better off at the button that confirms it.
        return cls(frozenset(choice.picks), frozenset(choice.offered), not choice.move)

    def among(self, *kinds: str) -> "Controls":
        """As far as these kinds of target go, so that a choice elsewhere changes nothing."""
        picks = frozenset(target for target in self.picks if target[0] in kinds)
        offered = frozenset(target for target in self.offered if target[0] in kinds)
        return Controls(picks, offered, self.wants_focus and bool(offered))

    def mark(self, node: Node, label: str, *target: str | int) -> Node:
        self.offer(node, target)
        return node.aria(label=label)

    def offer(self, node: Node, target: Target) -> None:
        is_picked, is_offered = target in self.picks, target in self.offered
        node.draw(_draw_offer, target, is_picked, is_offered, is_offered and self.wants_focus)


def _draw_offer(node: Node, target: Target, picked: bool, offered: bool, focus: bool) -> None:
    node.data(target=targets.to_text(target), offered=offered, focus=focus)
    node.aria(pressed=picked if picked or offered else None)
