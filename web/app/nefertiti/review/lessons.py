"""A game's lessons in words, each with the numbers that bear it out."""

from typing import NamedTuple

from game_core.nefertiti.bots.coach import Lesson, Topic
from web.app.shell.i18n import _, ngettext


class Told(NamedTuple):
    picture: str
    title: str
    text: str


def tell(lesson: Lesson, name: str) -> Told:
    """`name` is the winner's."""
    topic, _points, own, winner = lesson
    bought = _(
        "Gifts bought: {own} by you, {n} by {name}.", own=own.bought, n=winner.bought, name=name
    )
    match topic:
        case Topic.CHARACTERS:
            return Told("scribe", _("Make more of the characters"), _characters(lesson, name))
        case Topic.FORFEITS:
            text = ngettext(
                "You could not pay your highest bid {n} time.",
                "You could not pay your highest bid {n} times.",
                own.forfeits,
            )
            if own.forfeited:
                text += " " + ngettext(
                    "That cost you {n} gift.", "That cost you {n} gifts.", own.forfeited
                )
            return Told("silver", _("Bid only what you can pay"), text)
        case Topic.RATES:
            text = _(
                "Gifts of a kind that three or more players held: "
                "{own} of your {own_gifts}, and {n} of {gifts} for {name}.",
                own=own.common_gifts,
                own_gifts=own.gifts,
                n=winner.common_gifts,
                gifts=winner.gifts,
                name=name,
            )
            return Told("necklace", _("Collect what few others hold"), text)
        case Topic.IDLE_MONEY:
            text = _(
                "You usually held {own} deben, and {name} {n}.",
                own=round(own.usual_purse),
                n=round(winner.usual_purse),
                name=name,
            )
            return Told("gold", _("Put your money to work"), f"{text} {bought}")
        case Topic.PRICES:
            text = _(
                "You paid about {own} deben a gift, and {name} {n}.",
                own=round(own.price),
                n=round(winner.price),
                name=name,
            )
            return Told("treasurer", _("Pay less for your gifts"), f"{text} {bought}")
        case Topic.FEW_GIFTS:
            return Told("harp", _("Buy more gifts"), bought)
        case Topic.CHEAP_GIFTS:
            text = _(
                "A gift that you bought was worth about {own}, and one that {name} bought {n}.",
                own=round(own.worth),
                n=round(winner.worth),
                name=name,
            )
            return Told("goldwork", _("Choose more precious gifts"), text)


def _characters(lesson: Lesson, name: str) -> str:
    own, winner = lesson.own, lesson.winner
    if not winner.scored or winner.scored <= own.scored:
        theirs = ngettext(
            "{name} hired {n} character.", "{name} hired {n} characters.", winner.hires, name=name
        )
        yours = _("You hired {n}.", n=own.hires)
    else:
        theirs = ngettext(
            "{name} hired {n} character and scored {points} with it.",
            "{name} hired {n} characters and scored {points} with them.",
            winner.hires,
            name=name,
            points=winner.scored,
        )
        yours = _("You hired {n} and scored {points}.", n=own.hires, points=own.scored)
    return " ".join([theirs, yours if own.hires else _("You hired none.")])
