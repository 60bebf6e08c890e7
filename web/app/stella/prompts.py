"""What the table is to do now: one sentence, and the buttons that go with it."""

from typing import NamedTuple

from game_core.stella.state import ROUNDS, fresh_row
from web.app.shell.i18n import _, all_of, any_of, ngettext
from web.app.stella import sentences
from web.app.stella.material import SPOKEN, Material
from web.app.stella.sitting import Question, Sitting, Stage


class Prompt(NamedTuple):
    """`actions` names the buttons on offer, with a label where it varies. `news` comes first."""

    sentence: str
    actions: dict[str, str | None]
    news: str = ""


def prompt(sitting: Sitting, material: Material) -> Prompt:
    if sitting.question is Question.SWITCH:
        question = _("Take the card’s other word? There is no way back to this one.")
        return Prompt(question, {"cancel": None, "confirm": _("Switch")})
    if sitting.question is Question.ANNOUNCE:
        question = _("Announce now? After that, no mark can be changed.")
        return Prompt(question, {"cancel": None, "confirm": _("Yes, announce")})
    if sitting.question is Question.PEEK and (scout := sitting.view.scout) is not None:
        question = _("Everybody but {name}, look away!", name=sitting.match.names[scout])
        return Prompt(question, {"cancel": None, "confirm": _("Show my marks")})
    match sitting.stage:
        case Stage.LOOK:
            return _look(sitting, material)
        case Stage.COVER if sitting.owner is not None:
            name = sitting.match.names[sitting.owner]
            return Prompt(_("Only {name} may look now. Hold the tablet close.", name=name), {})
        case Stage.PASS:
            return _pass(sitting)
        case Stage.SLATE:
            return _slate(sitting)
        case Stage.REVEAL:
            return _reveal(sitting)
        case Stage.SUSPENSE:
            return Prompt(_("Who else marked it …?"), {})
    return _score(sitting)


def objection(sitting: Sitting, seat: int) -> str | None:
    """Why a tap on this seat's tile opens no slate, which may go without saying."""
    match, stage = sitting.match, sitting.stage
    if sitting.watching or stage in (Stage.REVEAL, Stage.SCORE):
        return ""
    if stage is Stage.LOOK:
        return _("Settle on the word first: tap “Start marking”.")
    if stage is Stage.SLATE:
        return "" if seat == sitting.owner else _("Finish this slate first: tap “Done”.")
    if match.levels[seat] or seat not in match.standing().to_act:
        return _("{name} has already marked.", name=match.names[seat])
    return None


def spoken(sitting: Sitting, material: Material) -> str:
    """The prompt for a screen reader, with what a glance at the board would add."""
    view, stage = sitting.view, sitting.stage
    sentence, _actions, news = prompt(sitting, material)
    if sitting.question:
        return sentence
    if stage is Stage.LOOK:
        round = _("Round {round} of 4", round=view.round + 1)
        return f"{round}: {material.word(view.word)}. {news} {sentence}"
    if stage is Stage.REVEAL and (sitting.peeking or view.scout == sitting.alone):
        numbers = all_of(str(position + 1) for position in sorted(sitting.secrets))
        return sentence + " " + _("Your marks: {numbers}.", numbers=numbers)
    return sentence


def _look(sitting: Sitting, material: Material) -> Prompt:
    view = sitting.view
    name = sitting.match.names[view.first]
    news = _("{name} is first scout.", name=name)
    steps = [_laying_out(view.round)] if material.has_real_cards else []
    if view.word == SPOKEN:
        steps.append(_("{name}, read out the next word.", name=name))
    sentence = " ".join(steps) or _("Which pictures fit the word? Look, but don’t tell.")
    actions = ("switch", "settle") if view.can_switch and view.word != SPOKEN else ("settle",)
    return Prompt(sentence, dict.fromkeys(actions), material.note or news)


def _laying_out(round: int) -> str:
    if not (row := fresh_row(round)):
        return _("Lay out 15 cards in 3 rows of 5, as numbered here.")
    rows = (_("top row"), _("middle row"), _("bottom row"))
    name = rows[row.start // len(row)]
    return _(
        "Replace the {row}: cards {first} to {last}.", row=name, first=row[0] + 1, last=row.stop
    )


def _pass(sitting: Sitting) -> Prompt:
    names = [sitting.match.names[seat] for seat in sitting.waiting]
    if sitting.watching:
        return Prompt(_("The players mark in secret."), {})
    if not names:
        return Prompt(_("All have marked. Lay the tablet in the middle."), {"announce": None})
    if len(names) > 3:
        return Prompt(_("Take the tablet in turn, and tap your name."), {})
    return Prompt(_("{names}: take the tablet and tap your name.", names=any_of(names)), {})


def _slate(sitting: Sitting) -> Prompt:
    assert sitting.owner is not None
    name, count = sitting.match.names[sitting.owner], len(sitting.secrets)
    return Prompt(
        _("{name}, mark 1 to 10 pictures that others will mark too.", name=name),
        {"finish": None},
        ngettext("{n} picture marked", "{n} pictures marked", count),
    )


def _reveal(sitting: Sitting) -> Prompt:
    view, names = sitting.view, sitting.match.names
    assert view.scout is not None
    name = names[view.scout]
    dark = next((seat for seat, lantern in enumerate(view.lanterns) if lantern.dark), None)
    news = (
        sentences.outcome(view.shown[-1], names) if view.shown else sentences.darkness(dark, names)
    )
    if sitting.watching or sitting.match.levels[view.scout]:
        return Prompt(_("{name} is the scout.", name=name), {"hurry": None}, news)
    peek: dict[str, str | None] = {}
    if sitting.alone is None:
        peek["peek"] = _("Hide my marks") if sitting.peeking else _("Peek")
    if sitting.peeking:
        news = _("Only {name} may look: the stars are secret marks.", name=name)
    if view.lanterns[view.scout].marks_left == 1:
        sentence = _("{name}, you have one mark left.", name=name)
        return Prompt(sentence, peek | {"show": _("Show my last mark")}, news)
    sentence = _("{name}, choose one of your marks to show.", name=name)
    if sitting.chosen is None:
        return Prompt(sentence, peek | {"any": None}, news)
    show = _("Show picture {number}", number=sitting.chosen + 1)
    return Prompt(sentence, peek | {"any": None, "show": show}, news)


def _score(sitting: Sitting) -> Prompt:
    view, names = sitting.view, sitting.match.names
    best = max(lantern.points for lantern in view.lanterns)
    leaders = [names[seat] for seat, lantern in enumerate(view.lanterns) if lantern.points == best]
    sentence = _("Best this round: {names}. See who marked what!", names=all_of(leaders))
    news = f"{sentences.outcome(view.shown[-1], names)} {sentences.penalty(view, names)}"
    onward = _("Final score") if view.round == ROUNDS - 1 else _("Next round")
    return Prompt(sentence if best else _("No stars this round."), {"continue": onward}, news)
