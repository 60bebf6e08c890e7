"""Something good and true to say of every player, and if possible not the same of two."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from game_core import stella
from web.app.shell.i18n import _
from web.app.stella.ending.spots import spots_of
from web.app.table.ending.story import foremost

# So many rounds make a habit.
SEVERAL = 3


def mentions(
    rounds: Sequence[stella.View], names: Sequence[str], occasion: Callable[[stella.View], str]
) -> list[str]:
    """Whoever has the fewest merits is served first."""
    merits = [list(_merits(seat, rounds, names, occasion)) for seat in range(len(names))]
    used: Counter[str] = Counter()
    said = {}
    for seat in sorted(range(len(names)), key=lambda seat: len(merits[seat])):
        kind, said[seat] = min(merits[seat], key=lambda merit: used[merit[0]])
        used[kind] += 1
    return [said[seat] for seat in range(len(names))]


def _merits(
    seat: int,
    rounds: Sequence[stella.View],
    names: Sequence[str],
    occasion: Callable[[stella.View], str],
) -> Iterator[tuple[str, str]]:
    """Each with its kind, the rarest first. Every mark is shared or not, so there always is one."""
    played = [view.lanterns[seat] for view in rounds if view.lanterns[seat].present]
    if not played:
        yield "absent", _("Watched the others")
        return
    seats = range(len(names))
    marked = [spot.seats for view in rounds for spot in spots_of(view) if seat in spot.seats]
    shown = [each for view in rounds for each in view.shown]
    super_sparks = Counter(
        earner
        for each in shown
        if each.result is stella.Result.SUPER_SPARK
        for earner in each.earners
    )
    marks = [sum(len(view.lanterns[each].marks) for view in rounds) for each in seats]
    stars = [lantern.points for lantern in played]

    if foremost(seats, super_sparks.__getitem__) == [seat]:
        yield "super-sparks", _("Had the most super-sparks")
    if len(stars) >= SEVERAL and all(before < after for before, after in pairwise(stars)):
        yield "growth", _("Got better with every round")
    if foremost(seats, marks.__getitem__) == [seat]:
        yield "ideas", _("Had the most ideas")
    if len(played) >= SEVERAL and not any(lantern.fallen for lantern in played):
        yield "steady", _("Never fell")
    for view in rounds:
        if foremost(seats, [each.points for each in view.lanterns].__getitem__) == [seat]:
            yield "round", _("Won the most stars {occasion}", occasion=occasion(view))
    shared = Counter(other for markers in marked for other in markers if other != seat)
    for other in foremost(sorted(shared), shared.__getitem__):
        yield "partner", _("Thought most like {name}", name=names[other])
    if len(played) == len(rounds) and all(stars):
        yield "stars", _("Won stars in every round")
    if any(seat in (each.scout, *each.others) and set(each.earners) - {seat} for each in shown):
        yield "help", _("Helped others to their stars")
    if (seat,) in marked:
        yield "own", _("Saw what nobody else saw")
