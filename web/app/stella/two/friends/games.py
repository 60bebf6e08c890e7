"""From a link to a game, and from a finished game to a link."""

from game_core import Player, Record, stella
from web.app.stella.material.dealing import StellaMatch
from web.app.stella.round.slates import Slates
from web.app.stella.two.friends import partner
from web.app.stella.two.friends.link import GUEST, HOST, Deal, Link
from web.app.stella.two.friends.partner import Orders, Partner
from web.app.storage.moments import now
from web.app.table.match import UNSEEN


def begun(invitation: Link, guest: str) -> StellaMatch:
    return _dealt(invitation, invitation.partners[HOST].player, Player(guest))


def played(reply: Link) -> StellaMatch:
    """The game as the guest played it. The table has yet to see any of it."""
    match = _dealt(reply, *(each.player for each in reply.partners))
    while seats := match.standing().to_act:
        match.play(partner.move(match.view(seats[0]), reply.partners[seats[0]].orders))
    match.notes = Slates(0).to_notes() | {UNSEEN: True, partner.UNWATCHED: True}
    return match


def _dealt(link: Link, *players: Player) -> StellaMatch:
    extras = {"id": link.id, "started": now()}
    return StellaMatch(Record("stella", players, link.deal.setup, extras=extras))


def reply_to(match: StellaMatch) -> Link | None:
    """If this is a guest's finished game."""
    ahead, players = partner.marked_ahead(match.record), match.record.players
    if set(ahead) != {HOST} or not (deal := deal_of(match, HOST)):
        return None
    host = Partner(players[HOST].name, ahead[HOST])
    return Link(deal, (host, Partner(players[GUEST].name, orders_of(match, GUEST))))


def senders(match: StellaMatch) -> list[int]:
    """Those who marked at this table, if their marks can make an invitation."""
    if partner.marked_ahead(match.record) or not deal_of(match, HOST):
        return []
    return [seat for seat, level in enumerate(match.levels) if not level]


def deal_of(match: StellaMatch, host: int) -> Deal | None:
    """A finished game for two with that seat as the host, if a link can hold it."""
    if not (match.view().together and match.standing().finished):
        return None
    setup, words = match.record.setup, tuple(view.word for view in _rounds(match))
    deal = Deal(HOST if setup["first"] == host else GUEST, tuple(setup["pictures"]), words)
    return deal if deal.can_travel else None


def orders_of(match: StellaMatch, seat: int) -> Orders:
    """The marks that the seat showed come first, so that these orders give the same game again."""
    orders = []
    for view in _rounds(match):
        marks = view.lanterns[seat].marks
        own = [shown.position for shown in view.shown if shown.scout == seat]
        orders.append((*own, *sorted(marks - set(own))))
    return tuple(orders)


def _rounds(match: StellaMatch) -> list[stella.View]:
    return [event.view for event in match.events() if isinstance(event, stella.Scored)]
