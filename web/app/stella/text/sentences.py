"""What happened, in words."""

from collections.abc import Sequence

from game_core import stella
from web.app.shell.i18n import _, all_of, ngettext
from web.app.stella.material.material import SPOKEN, Material
from web.app.table.ending import results

# In letters. Beside the pictures, more names than that are counted, and the tiles say who.
ROOM_FOR_NAMES = 56


def describe(event: stella.Event, names: Sequence[str], material: Material) -> str | None:
    match event:
        case stella.Joined(seat, 0):
            return _("{name} joins.", name=names[seat])
        case stella.Joined(seat, added):
            return ngettext(
                "{name} joins, and gets {n} star to catch up.",
                "{name} joins, and gets {n} stars to catch up.",
                added,
                name=names[seat],
            )
        case stella.Left(seat):
            return _("{name} sits out.", name=names[seat])
        case stella.WordSwitched(seat, word):
            return _(
                "{name} switches the word to “{word}”.", name=names[seat], word=material.word(word)
            )
        case stella.Announced(counts, dark):
            each = ", ".join(
                f"{name} {count}" for name, count in zip(names, counts, strict=True) if count
            )
            return _("Marks announced: {counts}.", counts=each) + " " + darkness(dark, names)
        case stella.Shown(scout, position):
            shows = _("{name} shows picture {number}.", name=names[scout], number=position + 1)
            return f"{shows} {outcome(event, names, in_full=True)}"
        case stella.Scored(view):
            lanterns = zip(names, view.lanterns, strict=True)
            each = ", ".join(
                f"{name} +{lantern.points}" for name, lantern in lanterns if lantern.present
            )
            scored = _("Round {round} is scored: {points}.", round=view.round + 1, points=each)
            return f"{scored} {penalty(view, names)}".strip()
        case stella.RoundBegan(round, _first, word) if word == SPOKEN:
            return _("Round {round} begins.", round=round + 1)
        case stella.RoundBegan(round, _first, word):
            return _(
                "Round {round} begins with “{word}”.", round=round + 1, word=material.word(word)
            )
        case stella.Ended(winners):
            return results.verdict(names, winners)
    return None


def heading(view: stella.View) -> str:
    return _("Round {round} of 4", round=view.round + 1)


def task(view: stella.View, name: str) -> str:
    return _("{name}, mark 1 to 10 pictures that others will mark too.", name=name)


def news(view: stella.View, names: Sequence[str]) -> str:
    """While a scout is to show a mark."""
    assert view.scout is not None
    if view.shown:
        return stake(view, view.scout, names) or outcome(view.shown[-1], names)
    dark = next((seat for seat, lantern in enumerate(view.lanterns) if lantern.dark), None)
    return darkness(dark, names)


def review(view: stella.View, names: Sequence[str]) -> tuple[str, str]:
    return best(view, names), penalty(view, names) or outcome(view.shown[-1], names)


def darkness(dark: int | None, names: Sequence[str]) -> str:
    if dark is None:
        return _("Nobody is in the dark.")
    return _("{name} has the most marks and is in the dark: a fall will cost.", name=names[dark])


def stake(view: stella.View, scout: int, names: Sequence[str]) -> str:
    """What a fall would cost the scout now, if they are in the dark."""
    if not view.lanterns[scout].dark:
        return ""
    if not (cost := sum(scout in shown.earners for shown in view.shown)):
        return _("{name} is in the dark, but has no stars to lose yet.", name=names[scout])
    return ngettext(
        "{name} is in the dark: a fall now costs {n} star.",
        "{name} is in the dark: a fall now costs {n} stars.",
        cost,
        name=names[scout],
    )


def outcome(shown: stella.Shown, names: Sequence[str], *, in_full: bool = False) -> str:
    if shown.result is stella.Result.FALL:
        return _("Nobody else marked it: {name} falls.", name=names[shown.scout])
    cry = _("A spark!") if shown.result is stella.Result.SPARK else _("A super-spark!")
    return f"{cry} {earnings(shown, names, in_full=in_full)}"


def earnings(shown: stella.Shown, names: Sequence[str], *, in_full: bool = False) -> str:
    earners = all_of(names[seat] for seat in shown.earners)
    if in_full or len(earners) <= ROOM_FOR_NAMES:
        return _("{stars} stars for {names}.", stars=shown.stars, names=earners)
    return _("{stars} stars each for {count} players.", stars=shown.stars, count=len(shown.earners))


def best(view: stella.View, names: Sequence[str]) -> str:
    if not (most := max(lantern.points for lantern in view.lanterns)):
        return _("No stars this round.")
    leaders = [names[seat] for seat, lantern in enumerate(view.lanterns) if lantern.points == most]
    if len(all_of(leaders)) > ROOM_FOR_NAMES:
        return _("{count} players did best this round. See who marked what!", count=len(leaders))
    return _("Best this round: {names}. See who marked what!", names=all_of(leaders))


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
