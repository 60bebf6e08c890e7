"""What happened, in words."""

from collections.abc import Sequence

from game_core import stella
from web.app.shell.i18n import _, all_of, ngettext
from web.app.stella.material import SPOKEN, Material
from web.app.table import finale


def describe(event: stella.Event, names: Sequence[str], material: Material) -> str | None:
    match event:
        case stella.WordSwitched(seat, word):
            return _(
                "{name} switches the word to “{word}”.", name=names[seat], word=material.word(word)
            )
        case stella.Announced(counts, dark):
            each = ", ".join(f"{name} {count}" for name, count in zip(names, counts, strict=True))
            return _("Marks announced: {counts}.", counts=each) + " " + darkness(dark, names)
        case stella.Shown(scout, position):
            shows = _("{name} shows picture {number}.", name=names[scout], number=position + 1)
            return f"{shows} {outcome(event, names)}"
        case stella.Scored(view):
            lanterns = zip(names, view.lanterns, strict=True)
            each = ", ".join(f"{name} +{lantern.points}" for name, lantern in lanterns)
            scored = _("Round {round} is scored: {points}.", round=view.round + 1, points=each)
            return f"{scored} {penalty(view, names)}".strip()
        case stella.RoundBegan(round, _first, word) if word == SPOKEN:
            return _("Round {round} begins.", round=round + 1)
        case stella.RoundBegan(round, _first, word):
            return _(
                "Round {round} begins with “{word}”.", round=round + 1, word=material.word(word)
            )
        case stella.Ended(winners):
            return finale.verdict(names, winners)
    return None


def darkness(dark: int | None, names: Sequence[str]) -> str:
    if dark is None:
        return _("Nobody is in the dark.")
    return _("{name} has the most marks and is in the dark: a fall will cost.", name=names[dark])


def outcome(shown: stella.Shown, names: Sequence[str]) -> str:
    if shown.result is stella.Result.FALL:
        return _("Nobody else marked it: {name} falls.", name=names[shown.scout])
    earners = all_of(names[seat] for seat in shown.earners)
    if shown.result is stella.Result.SUPER_SPARK:
        return _("A super-spark! 3 stars for {names}.", names=earners)
    return _("A spark! 2 stars for {names}.", names=earners)


def penalty(view: stella.View, names: Sequence[str]) -> str:
    for name, lantern in zip(names, view.lanterns, strict=True):
        if lantern.penalty:
            return ngettext(
                "{name} fell in the dark and loses {n} star.",
                "{name} fell in the dark and loses {n} stars.",
                lantern.penalty,
                name=name,
            )
    return ""


def working(view: stella.View, seat: int) -> str:
    """A round's points as a sum: 3 + 2 + 2 − 3."""
    stars = " + ".join(str(shown.stars) for shown in view.shown if seat in shown.earners)
    lost = view.lanterns[seat].penalty
    return f"{stars} − {lost}" if lost else stars or "0"


def fate(markers: Sequence[int], shown: stella.Shown | None, names: Sequence[str]) -> str:
    """What the tokens and the badge on a picture stand for."""
    marked = _("Marked by {names}.", names=all_of(names[seat] for seat in markers))
    result = outcome(shown, names) if shown else _("It was never shown, and earned nothing.")
    return f"{marked} {result}"
