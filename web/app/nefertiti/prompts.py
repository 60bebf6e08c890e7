"""Whose move it is and what to do, in one sentence, and the buttons that go with it."""

from typing import NamedTuple

from game_core import nefertiti as rules
from game_core.errors import phrase
from web.app.nefertiti import conditions, explanations, forecasts, sentences, terms
from web.app.nefertiti.sitting import Sitting, Stage
from web.app.shell.i18n import _, translated
from web.app.table import pace

STEPS = {
    "scribe": phrase("{name}, tap the gifts of yours that the scribe is to score."),
    "treasurer": phrase("{name}, tap the reserve that the treasurer is to halve."),
    "thief": phrase("{name}, tap the gift that the thief is to take."),
    "merchant": phrase("{name}, tap a gift of yours and one of another player."),
    "royal_servant": phrase("{name}, tap the kind of gift that the others are to discard."),
}
SHARES = {
    None: phrase("{name}, for {bid} deben tap the sealed gift or two others."),
    "red": phrase("{name}, for {bid} deben tap one gift: your space is red."),
    "purple": phrase("{name}, for {bid} deben tap the sealed gift and one more, or three others."),
}


class Button(NamedTuple):
    """One that is not `ready` says what is missing when it is tapped."""

    action: str
    label: str
    ready: bool = True


class Prompt(NamedTuple):
    sentence: str
    detail: str
    main: Button | None = None
    aside: Button | None = None
    warning: str = ""
    can_hurry: bool = False


def prompt(sitting: Sitting) -> Prompt:
    if sitting.stage is Stage.OVER:
        button = None if sitting.watching else Button("score", _("Final score"))
        return Prompt(_("The last market has closed."), news(sitting), button)
    if not sitting.by_person:
        return _wait(sitting)
    if sitting.stage is Stage.ROLL:
        return _roll(sitting)
    choice = sitting.choice
    aside = Button("cancel", _("Cancel")) if choice.picks else Button("hint", _("Hint"))
    if choice.is_forced:
        forced = _confirm(sitting)
        return forced._replace(detail=f"{news(sitting)} {forced.detail}".strip())
    if choice.move:
        return _confirm(sitting)._replace(aside=aside)
    if character := choice.character:
        effect = explanations.effect(character, sitting.view)
        sentence = _(STEPS[character], name=sitting.name)
        return Prompt(sentence, effect, Button("confirm", _("Hire"), ready=False), aside)
    sentence, button = _settle(sitting) if sitting.view.closing else _turn(sitting)
    return Prompt(sentence, news(sitting), button, aside)


def spoken(sitting: Sitting) -> str:
    """The band for a screen reader, which hears of the last move's events anyway."""
    said = prompt(sitting)
    if sitting.taken_back is not None and not sitting.choice.picks:
        return f"{said.detail} {said.sentence}"
    detail = said.detail.removeprefix(news(sitting) if sitting.match.length else "").strip()
    causes = sitting.recap.causes if sitting.recap else ()
    return " ".join(filter(None, (*causes, said.sentence, detail, said.warning)))


def news(sitting: Sitting) -> str:
    names = sitting.match.names
    if sitting.taken_back is not None:
        return _("The move by {name} was taken back.", name=names[sitting.taken_back])
    if not sitting.match.length:
        return _("Bid for gifts that few others hold. Tap anything to have it explained.")
    if sitting.recap:
        return sitting.recap.news
    # The winner is named on the final screen.
    told = (e for e in sitting.match.latest if sitting.watching or not isinstance(e, rules.Ended))
    return sentences.tell(told, names)


def _wait(sitting: Sitting) -> Prompt:
    if sitting.watching:
        return Prompt(_("{name} is next.", name=sitting.name), news(sitting))
    sentence = _("{name} is thinking …", name=sitting.name)
    return Prompt(sentence, news(sitting), can_hurry=bool(pace.seconds()))


def _roll(sitting: Sitting) -> Prompt:
    assert sitting.view.last
    market = sitting.market(sitting.view.last.market)
    assert market.progress.odds
    sentence = _("{name}, roll for {market}.", name=sitting.name, market=terms.name(market.name))
    detail = _(
        "The market closes if the roll equals a bid on which a servant stands. Chance: {odds}.",
        odds=conditions.chance(market.progress.odds),
    )
    return Prompt(sentence, detail, Button("roll", _("Roll the dice")))


def _confirm(sitting: Sitting) -> Prompt:
    assert sitting.choice.move
    question, outcome, label, warning = forecasts.forecast(
        sitting.view, sitting.choice.move, sitting.match.names
    )
    if advice := sitting.advice:
        outcome = _("Hint: {why}", why=advice.told(translated)) + " " + outcome
    elif (character := sitting.choice.character) and character not in STEPS:
        outcome = f"{explanations.effect(character, sitting.view)} {outcome}"
    return Prompt(question, outcome, Button("confirm", label), warning=warning)


def _turn(sitting: Sitting) -> tuple[str, Button]:
    name = sitting.name
    if not sitting.view.players[sitting.seat].servants:
        sentence = _("{name}, you have no servant left: tap a market to close.", name=name)
        return sentence, Button("confirm", _("Close the market"), ready=False)
    if any(isinstance(move, rules.Hire) for move in sitting.moves):
        sentence = _("{name}, tap a bid space, or first hire a character.", name=name)
    elif sitting.view.placements > 1:
        sentence = _("{name}, tap a bid space for the first of two servants.", name=name)
    else:
        sentence = _("{name}, tap a bid space for your servant.", name=name)
    return sentence, Button("confirm", _("Place servant"), ready=False)


def _settle(sitting: Sitting) -> tuple[str, Button]:
    closing = sitting.view.closing
    assert closing
    space, market = closing.servants[closing.settled].space, sitting.market(closing.market)
    said = {"name": sitting.name, "bid": space.bid}
    if isinstance(sitting.moves[0], rules.Forfeit):
        sentence = _("{name}, you cannot pay {bid} deben: tap a gift of yours to give up.", **said)
        return sentence, Button("confirm", _("Give it up"), ready=False)
    if closing.settled:
        money = rules.preview(sitting.view, rules.TakeMoney(sitting.seat)).events[0]
        assert isinstance(money, rules.Received)
        sentence = _("{name}, tap a gift to buy it for {bid} deben, or take money.", **said)
        return sentence, Button("money", _("Take {n} deben", n=money.deben))
    if market.sealed or space.colour == "red":
        sentence = _(SHARES[space.colour], **said)
    else:
        count = max(len(move.slots) for move in sitting.moves if isinstance(move, rules.Buy))
        sentence = _("{name}, for {bid} deben tap {n} gifts.", n=count, **said)
    return sentence, Button("confirm", _("Pay {bid} deben", bid=space.bid), ready=False)
