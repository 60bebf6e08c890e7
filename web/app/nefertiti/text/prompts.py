"""Whose move it is and what to do, in one sentence, and the buttons that go with it."""

from typing import NamedTuple

from game_core import nefertiti as rules
from game_core import phrase
from web.app.nefertiti.text import (
    conditions,
    explanations,
    forecasts,
    moves,
    sentences,
    terms,
    tips,
)
from web.app.nefertiti.turn.turn import Stage, Turn
from web.app.shell.i18n import _, translated
from web.app.table.preferences import pace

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


def prompt(turn: Turn, tip: tips.Tip | None = None) -> Prompt:
    if turn.stage is Stage.OVER:
        button = None if turn.watching else Button("score", _("Final score"))
        return Prompt(_("The last market has closed."), news(turn), button)
    if turn.forced:
        told = forecasts.forced(turn.view, turn.forced, turn.match.names)
        return Prompt(_("{name} has no choice.", name=turn.name), told)
    if not turn.by_person:
        return _wait(turn)
    if turn.stage is Stage.ROLL:
        return _roll(turn)
    choice = turn.choice
    aside = Button("hint", _("Hint"))
    if choice.picks or turn.asking:
        aside = Button("cancel", _("Cancel"))
    if choice.move:
        asked = _confirm(turn, tip)._replace(aside=aside)
        if turn.to_beat:
            asked = asked._replace(main=Button("confirm", _("Check"), ready=not turn.asking))
        return asked._replace(detail=_thinking()) if turn.asking else asked
    if character := choice.character:
        effect = explanations.effect(character, turn.view)
        sentence = _(STEPS[character], name=turn.name)
        return Prompt(sentence, effect, Button("confirm", _("Hire"), ready=False), aside)
    sentence, button = _settle(turn) if turn.view.closing else _turn(turn)
    return Prompt(sentence, _thinking() if turn.asking else news(turn), button, aside)


def spoken(turn: Turn, tip: tips.Tip | None) -> str:
    """The prompt bar for a screen reader, which hears of the last move's events anyway."""
    said = prompt(turn, tip)
    if turn.forced:
        return said.sentence
    if turn.taken_back is not None and not turn.choice.picks:
        return f"{said.detail} {said.sentence}"
    detail = said.detail.removeprefix(
        news(turn) if turn.match.length and not turn.to_beat else ""
    ).strip()
    reasons = turn.recap.reasons if turn.recap and not turn.choice.picks else ""
    parts = reasons, said.sentence, detail, said.warning, tip and tips.sentence(tip)
    return " ".join(filter(None, parts))


def news(turn: Turn) -> str:
    """What has just happened, unless the recap tells it."""
    names = turn.match.names
    if turn.to_beat:
        played = moves.title(turn.view, turn.to_beat)
        return _("Find a better move. In the game you chose: {move}.", move=played)
    if turn.taken_back is not None:
        return _("The move by {name} was taken back.", name=names[turn.taken_back])
    if not turn.match.length:
        return _("Bid for gifts that few others hold. Tap anything to have it explained.")
    if turn.recap:
        return ""
    # The winner is named on the final screen.
    told = (e for e in turn.match.latest if turn.watching or not isinstance(e, rules.Ended))
    return sentences.tell(told, names)


def _thinking() -> str:
    return _("The coach is thinking …")


def _wait(turn: Turn) -> Prompt:
    if turn.watching:
        return Prompt(_("{name} is next.", name=turn.name), news(turn))
    sentence = _("{name} is thinking …", name=turn.name)
    return Prompt(sentence, news(turn), can_hurry=bool(pace.seconds()))


def _roll(turn: Turn) -> Prompt:
    assert turn.view.last
    market = turn.view.market(turn.view.last.market)
    assert market.progress.odds
    sentence = _("{name}, roll for {market}.", name=turn.name, market=terms.name(market.name))
    detail = _(
        "The market closes if the roll equals a bid on which a servant stands. Chance: {odds}.",
        odds=conditions.chance(market.progress.odds),
    )
    return Prompt(sentence, detail, Button("roll", _("Roll the dice")))


def _confirm(turn: Turn, tip: tips.Tip | None) -> Prompt:
    assert turn.choice.move
    question, outcome, label, warning = forecasts.forecast(
        turn.view, turn.choice.move, turn.match.names, briefly=bool(tip)
    )
    if turn.hint:
        outcome = _("Hint: {why}", why=turn.hint.why.told(translated))
    elif (character := turn.choice.character) and character not in STEPS:
        outcome = f"{explanations.effect(character, turn.view)} {outcome}"
    return Prompt(question, outcome, Button("confirm", label), warning=warning)


def _turn(turn: Turn) -> tuple[str, Button]:
    name = turn.name
    if not turn.view.players[turn.seat].servants:
        sentence = _("{name}, you have no servant left: tap a market to close.", name=name)
        return sentence, Button("confirm", _("Close the market"), ready=False)
    if any(isinstance(move, rules.Hire) for move in turn.moves):
        sentence = _("{name}, tap a bid space, or first hire a character.", name=name)
    elif turn.view.placements > 1:
        sentence = _("{name}, tap a bid space for the first of two servants.", name=name)
    else:
        sentence = _("{name}, tap a bid space for your servant.", name=name)
    return sentence, Button("confirm", _("Place servant"), ready=False)


def _settle(turn: Turn) -> tuple[str, Button]:
    closing = turn.view.closing
    assert closing
    space, market = closing.servants[closing.settled].space, turn.view.market(closing.market)
    said = {"name": turn.name, "bid": space.bid}
    if isinstance(turn.moves[0], rules.Forfeit):
        sentence = _("{name}, you cannot pay {bid} deben: tap a gift of yours to give up.", **said)
        return sentence, Button("confirm", _("Give it up"), ready=False)
    if closing.settled:
        money = rules.preview(turn.view, rules.TakeMoney(turn.seat)).events[0]
        assert isinstance(money, rules.Received)
        sentence = _("{name}, tap a gift to buy it for {bid} deben, or take money.", **said)
        return sentence, Button("money", _("Take {n} deben", n=money.deben))
    if market.sealed or space.colour == "red":
        sentence = _(SHARES[space.colour], **said)
    else:
        count = max(len(move.slots) for move in turn.moves if isinstance(move, rules.Buy))
        sentence = _("{name}, for {bid} deben tap {n} gifts.", n=count, **said)
    return sentence, Button("confirm", _("Pay {bid} deben", bid=space.bid), ready=False)
