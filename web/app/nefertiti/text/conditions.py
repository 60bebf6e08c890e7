"""A stall's closing condition, and how near it is, in words."""

from game_core import phrase
from game_core.nefertiti import DIRECTIONS, Cause, Condition, Odds, Progress
from web.app.shell.i18n import _, any_of, ngettext

LINES = {"row": phrase("row"), "column": phrase("column"), "diagonal": phrase("diagonal")}


def picture(condition: Condition) -> str:
    if condition.rule is Cause.LINE and "diagonal" not in condition.directions:
        return "rule-row" if "row" in condition.directions else "rule-column"
    return f"rule-{condition.rule}"


def sentence(condition: Condition) -> str:
    rule, n, colours, directions = condition
    servants = ngettext("{n} servant", "{n} servants", n)
    match rule:
        case Cause.TOTAL:
            return _("Closes when the bids add up to {n}.", n=n)
        case Cause.DICE:
            return ngettext(
                "Closes when the die shows a bid.", "Closes when {n} dice add up to a bid.", n
            )
        case Cause.CONNECTED:
            return _("Closes with {servants} edge to edge.", servants=servants)
        case Cause.LINE if not directions:
            return _("Closes when it is full.")
        case Cause.LINE if set(directions) == set(DIRECTIONS):
            return _("Closes with {servants} in a line.", servants=servants)
        case Cause.LINE:
            lines = any_of(_(LINES[direction]) for direction in directions)
            return _("Closes with {servants} in a {line}.", servants=servants, line=lines)
    if colours:
        either = any_of([servants, ngettext("{n} colour", "{n} colours", colours)])
        return _("Closes with {servants}.", servants=either)
    return _("Closes with {servants}.", servants=servants)


def progress(progress: Progress) -> str:
    """12 of 17."""
    if progress.odds:
        return _("Chance {odds}", odds=chance(progress.odds)) if progress.odds.ways else ""
    count = _("{reached} of {needed}", reached=progress.reached, needed=progress.needed)
    if progress.colours_needed:
        colours = _(
            "{reached} of {needed}", reached=progress.colours, needed=progress.colours_needed
        )
        return f"{count} · {colours}"
    return count


def nearness(progress: Progress) -> float:
    """From 0 to 1."""
    if progress.odds:
        return progress.odds.chance
    by_colours = progress.colours / progress.colours_needed if progress.colours_needed else 0
    return min(1, max(progress.reached / progress.needed, by_colours))


def chance(odds: Odds) -> str:
    return _("{ways} in {of}", ways=odds.ways, of=odds.of)
