"""What is said to two partners. It speaks to both, and blames neither."""

from collections.abc import Iterable, Sequence

from game_core import stella
from game_core.stella import SKY, STARS_TO_WIN
from web.app.shell.i18n import _, all_of, ngettext
from web.app.stella.material.material import Material
from web.app.stella.text import sentences
from web.app.stella.two.sky import Sky, asked, missed, partings, sparks


def stars(lit: int, of: int = SKY) -> str:
    return ngettext("{n} of {sky} stars", "{n} of {sky} stars", lit, sky=of)


def marks(view: stella.View) -> str:
    return _("{count} marks", count=asked(view))


def reach(sky: Sky) -> str:
    if not (more := sky.reach - sky.lit):
        return ""
    return ngettext("{n} more within reach", "{n} more within reach", more)


def goal(sky: Sky) -> str:
    """Nothing, once it is out of reach."""
    if sky.lit >= STARS_TO_WIN:
        return _("You have won!")
    return _("{stars} to win", stars=STARS_TO_WIN) if sky.reach >= STARS_TO_WIN else ""


def verdict(lit: int) -> str:
    """A warm word for each band of scores."""
    bands = (
        (SKY, _("One mind, one sky!")),
        (15, _("You hardly need words!")),
        (12, _("Kindred spirits!")),
        (STARS_TO_WIN, _("Your sky is shining!")),
        (6, _("The night is getting brighter")),
        (3, _("The first stars are out")),
        (0, _("Two worlds to discover")),
    )
    return next(word for least, word in bands if lit >= least)


def task(view: stella.View, name: str) -> str:
    return _(
        "{name}, mark exactly {count} pictures that your partner will mark too.",
        name=name,
        count=asked(view),
    )


def news(view: stella.View, names: Sequence[str]) -> str:
    return outcome(view.shown[-1], names) if view.shown else _("Show the surest marks first.")


def result(shown: stella.Shown, after: stella.View, names: Sequence[str]) -> tuple[str, str]:
    if shown.others:
        return _("A spark!"), _("You both marked it, and a star lights up.")
    return _("Here you differ"), outcome(shown, names)


def outcome(shown: stella.Shown, names: Sequence[str]) -> str:
    if shown.others:
        return _("A spark! It lights a star.")
    return _("Only {name} marked it, and shows no more this round.", name=names[shown.scout])


def review(view: stella.View, names: Sequence[str]) -> tuple[str, str]:
    """The talk after a round."""
    if not (parted := partings(view)):
        return _("You marked the very same pictures!"), _lit(view)
    question = ngettext(
        "You parted at picture {numbers}. What was there to see?",
        "You parted at pictures {numbers}. What was there to see?",
        len(parted),
        numbers=_numbers(parted),
    )
    if not (unshown := missed(view)):
        return question, _lit(view)
    close = ngettext(
        "You had both marked picture {numbers}, but never showed it.",
        "You had both marked pictures {numbers}, but never showed them.",
        len(unshown),
        numbers=_numbers(unshown),
    )
    return question, f"{_lit(view)} {close}"


def describe(event: stella.Event, names: Sequence[str], material: Material) -> str | None:
    match event:
        case stella.Announced():
            return None
        case stella.Shown(scout, position):
            shows = _("{name} shows picture {number}.", name=names[scout], number=position + 1)
            return f"{shows} {outcome(event, names)}"
        case stella.Scored(view):
            lit = stars(Sky.of(view).lit)
            return _("After round {round}: {stars}.", round=view.round + 1, stars=lit)
        case stella.Ended(winners):
            return _("You have won!") if winners else _("The game is over.")
    return sentences.describe(event, names, material)


def _lit(view: stella.View) -> str:
    if not (count := len(sparks(view))):
        return _("No stars this round.")
    return ngettext("You lit {n} star.", "You lit {n} stars.", count)


def _numbers(positions: Iterable[int]) -> str:
    return all_of(str(position + 1) for position in positions)
