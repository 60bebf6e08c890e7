"""What the table is to do now: one sentence, and the buttons that go with it."""

from typing import NamedTuple

from game_core.stella import ROUNDS, fresh_row
from web.app.shell.i18n import _, all_of, ngettext
from web.app.stella.material.material import SPOKEN, Material
from web.app.stella.round.round import Question, Round, Stage
from web.app.stella.text import sentences
from web.app.table.seats.players import display_names

Actions = dict[str, str | None]


class Prompt(NamedTuple):
    """`actions` names the buttons on offer, with a label where it varies. `news` comes first."""

    sentence: str
    actions: Actions
    news: str = ""


def prompt(round: Round, material: Material) -> Prompt:
    if round.question is Question.SWITCH:
        question = _("Take the card’s other word? There is no way back to this one.")
        return Prompt(question, {"cancel": None, "confirm": _("Switch")})
    match round.stage:
        case Stage.LOOK:
            return _look(round, material)
        case Stage.COVER:
            return _cover(round, material)
        case Stage.SLATE:
            return _slate(round)
        case Stage.READY:
            return _ready(round)
        case Stage.REVEAL:
            return _reveal(round)
        case Stage.SUSPENSE:
            return Prompt(_("Who else marked it …?"), {})
    return _score(round)


def objection(round: Round, seat: int) -> str | None:
    """Why a tap on this seat's tile opens no slate, which may go without saying."""
    match, stage = round.match, round.stage
    if round.watching or stage in (Stage.REVEAL, Stage.SCORE):
        return ""
    if not round.view.lanterns[seat].present:
        return _("{name} sits out.", name=match.names[seat])
    if stage is Stage.LOOK:
        return _("Settle on the word first: tap “Start marking”.")
    if stage is Stage.SLATE:
        return "" if seat == round.owner else _("Finish this slate first: tap “Done”.")
    if round.plays_itself(seat) or seat not in match.standing().to_act:
        return _("{name} has already marked.", name=match.names[seat])
    return None


def spoken(round: Round, material: Material) -> str:
    """The prompt for a screen reader, with the marks that a glance at the board would add."""
    said, scout = aloud(round, material), round.view.scout
    may_see = round.peeking or scout == round.alone
    if round.stage is Stage.REVEAL and may_see and not round.question:
        numbers = all_of(str(position + 1) for position in sorted(round.secrets))
        return said + " " + _("Your marks: {numbers}.", numbers=numbers)
    return said


def aloud(round: Round, material: Material) -> str:
    """The prompt with the word, and without any mark or their number."""
    view, stage = round.view, round.stage
    sentence, _actions, news = prompt(round, material)
    if round.is_opening and not round.question:
        return f"{sentences.heading(view)}: {material.word(view.word)}. {news} {sentence}"
    if stage is Stage.COVER and not round.question:
        return f"{sentence} {news}".strip()
    return sentence


def _look(round: Round, material: Material) -> Prompt:
    view = round.view
    name = round.match.names[view.first]
    news = _("{name} is first scout.", name=name)
    sentence = _preparing(round, material) or _(
        "Which pictures fit the word? Look, but don’t tell."
    )
    return Prompt(sentence, _switch(round) | {"settle": None}, material.note or news)


def _preparing(round: Round, material: Material) -> str:
    """What is to be done with real cards, as a round opens."""
    view = round.view
    steps = [_laying_out(view.round)] if material.has_real_cards else []
    if view.word == SPOKEN:
        steps.append(_("{name}, read out the next word.", name=round.match.names[view.first]))
    return " ".join(steps) if round.is_opening else ""


def _switch(round: Round) -> Actions:
    view = round.view
    may_switch = view.can_switch and view.word != SPOKEN and not (round.has_marks or round.ahead)
    return {"switch": None} if may_switch else {}


def _laying_out(round: int) -> str:
    if not (row := fresh_row(round)):
        return _("Lay out 15 cards in 3 rows of 5, as numbered here.")
    rows = (_("top row"), _("middle row"), _("bottom row"))
    name = rows[row.start // len(row)]
    return _(
        "Replace the {row}: cards {first} to {last}.", row=name, first=row[0] + 1, last=row.stop
    )


def _cover(round: Round, material: Material) -> Prompt:
    assert round.owner is not None
    seat, name = round.owner, round.match.names[round.owner]
    actions = _switch(round) | {"uncover": _("I am {name}", name=name)}
    if seat in round.slates.done:
        actions["back"] = None
    sentence = _("{name}, take the tablet and hold it close.", name=name)
    return Prompt(sentence, actions, _preparing(round, material) or _maker(round, seat))


def _maker(round: Round, seat: int) -> str:
    """A new name may be a new person, whose marks these are not."""
    if (maker := round.slates.makers.get(seat)) is None:
        return ""
    name = display_names([maker] * (seat + 1))[seat]
    return _("These marks are for whoever made them as “{name}”.", name=name)


def _slate(round: Round) -> Prompt:
    assert round.owner is not None
    name, count = round.match.names[round.owner], len(round.secrets)
    back: Actions = {"back": None}
    return Prompt(
        round.way.task(round.view, name),
        (back if round.alone is None else _switch(round)) | {"finish": None},
        ngettext("{n} picture marked", "{n} pictures marked", count),
    )


def _ready(round: Round) -> Prompt:
    if round.watching:
        return Prompt(_("The players mark in secret."), {})
    is_alone = round.alone is not None
    sentence = (
        _("All have marked.") if is_alone else _("All have marked. Lay the tablet in the middle.")
    )
    return Prompt(sentence, {"announce": None}, _("To change your marks, tap your name."))


def _reveal(round: Round) -> Prompt:
    view, names = round.view, round.match.names
    assert view.scout is not None
    name, news = names[view.scout], round.way.news(view, names)
    if round.watching or round.plays_itself(view.scout):
        return Prompt(_("{name} is the scout.", name=name), {"hurry": None}, news)
    if round.chooser is None:
        return Prompt(_("{name} has one mark left. Here it comes.", name=name), {}, news)
    sentence = _("{name}, tap one of your marks to show it.", name=name)
    if round.alone is not None:
        return Prompt(sentence, {"any": None}, news)
    if round.peeking:
        news = _("Only {name} may look: the stars are secret marks.", name=name)
        return Prompt(sentence, {"peek": _("Hide my marks")}, news)
    warning = _("Everybody but {name}, look away!", name=name)
    if round.question is Question.PEEK:
        actions = {"cancel": None, "confirm": _("Show my marks")}
        return Prompt(warning, actions, _maker(round, view.scout))
    if round.holding:
        sentence, news = warning, _maker(round, view.scout) or _("Keep holding …")
    return Prompt(sentence, {"peek": _("Peek"), "any": None}, news)


def _score(round: Round) -> Prompt:
    view = round.view
    sentence, news = round.way.review(view, round.match.names)
    onward = _("Final score") if view.round == ROUNDS - 1 else _("Next round")
    if view.round == 0 and round.reasons:
        sentence += " " + _("Tap a picture to learn why a computer player marked it.")
    return Prompt(sentence, {"continue": onward}, news)
