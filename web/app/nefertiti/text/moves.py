"""A move in a few words, without who makes it: "Bid 5 in Giza"."""

from game_core import Move
from game_core import nefertiti as rules
from web.app.nefertiti.text import sentences, terms
from web.app.shell.i18n import _, translated


def title(view: rules.View, move: Move) -> str:
    """Of a move that was a decision."""
    first, *rest = rules.preview(view, move).events
    match first:
        case rules.Placed():
            return _("Bid {bid} in {market}", bid=first.space.bid, market=terms.name(first.market))
        case rules.Closed():
            return _("Close {market}", market=terms.name(first.market))
        case rules.Hired():
            return _("Hire {character}", character=sentences.hireling(first.move))
        case rules.Paid():
            goods = rules.Goods(
                tuple(gift.card for gift in rest if isinstance(gift, rules.GiftTaken))
            )
            return _("Pay {bid} for {goods}", bid=first.deben, goods=goods.told(translated))
        case rules.Received():
            return _("Take {n} deben", n=first.deben)
    assert isinstance(move, rules.Forfeit) and move.card, "with no gift there is no choice"
    return _("Give up {card}", card=terms.cards([move.card]))
