"""The drawings are named after the pieces of the record."""

from web.app.browser.dom.node import Node


def of(piece: str) -> str:
    return f"n-{piece}"


def show(icon: Node, piece: str | None) -> None:
    icon.data(drawing=piece and of(piece))
