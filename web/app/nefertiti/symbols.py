"""The drawings in the sprite are named after the pieces of the record."""

from web.app.browser.node import Node


def of(piece: str) -> str:
    return f"n-{piece}"


def show(use: Node, piece: str) -> None:
    use.attr(href=f"#{of(piece)}")
