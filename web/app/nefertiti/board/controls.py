"""Marks a control on the board with its target, and with its part in the present choice."""

from typing import NamedTuple, Self

from web.app.browser.dom.node import Node
from web.app.nefertiti.turn import targets
from web.app.nefertiti.turn.targets import Target
from web.app.nefertiti.turn.turn import Turn


class Controls(NamedTuple):
    """A part of the board is given only its own, so that a choice elsewhere does not redraw it."""

    picks: frozenset[Target]
    offered: frozenset[Target]
    recent: frozenset[Target]  # What the recap speaks of

    @classmethod
    def of(cls, turn: Turn) -> Self:
        choice, recap = turn.choice, turn.recap
        recent = recap.places if recap and not choice.picks else frozenset()
        return cls(frozenset(choice.picks), frozenset(choice.offered), recent)

    def among(self, *kinds: str) -> "Controls":
        return Controls(*(frozenset([t for t in each if t[0] in kinds]) for each in self))

    def at(self, market: str) -> "Controls":
        return Controls(*(frozenset([t for t in each if t[1] == market]) for each in self))

    def mark(self, node: Node, label: str, *target: str | int) -> Node:
        self.offer(node, target)
        return node.aria(label=label)

    def offer(self, node: Node, target: Target) -> None:
        node.draw(
            _draw_offer, target, target in self.picks, target in self.offered, target in self.recent
        )


def name_control(node: Node, label: str, *target: str | int) -> Node:
    """As `Controls.mark`, for a control that only explains itself."""
    return node.data(target=targets.to_text(target)).aria(label=label)


def _draw_offer(node: Node, target: Target, picked: bool, offered: bool, recent: bool) -> None:
    node.data(target=targets.to_text(target), offered=offered, recent=recent)
    # The spaces are many, and are offered at every turn, so they stay toggle buttons in between.
    node.aria(pressed=picked if picked or offered or target[0] == "space" else None)
