"""What the ending of a game for two offers to send."""

from web.app.browser.dom.node import Node
from web.app.stella.material.dealing import StellaMatch
from web.app.stella.two.friends import games


def draw(root: Node, match: StellaMatch) -> None:
    root.part("send-back").attr(href=f"#send/{match.id}").show(bool(games.reply_to(match)))
    root.part("send-marks").attr(href=f"#invite/{match.id}").show(bool(games.senders(match)))
