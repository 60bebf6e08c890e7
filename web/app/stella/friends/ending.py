"""What the ending of a game for two offers to send."""

from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.stella.dealing import StellaMatch
from web.app.stella.friends import games
from web.app.stella.friends.link import HOST


def draw(root: Node, match: StellaMatch) -> None:
    back = root.part("send-back").attr(href=f"#send/{match.id}").show(bool(games.reply_to(match)))
    back.part("label").text(_("Send to {name}", name=match.names[HOST]))
    root.part("send-marks").attr(href=f"#invite/{match.id}").show(bool(games.senders(match)))
