"""Faults and warnings in the words of the form, instead of the keys of the file."""

import re

from game_core import DataProblem, Reason, Refusal, phrase
from game_core.nefertiti import CARDS_OF_A_CHARACTER, ROWS, EditionProblem, EditionWarning, Remark
from web.app.nefertiti.text import terms
from web.app.shell.i18n import _

WORDS = {
    "name": phrase("Name of the edition"),
    "points": phrase("Gift points"),
    "characters": phrase("Characters"),
    "markets": phrase("Markets"),
    "left": phrase("left stall"),
    "right": phrase("right stall"),
    "rows": phrase("bid spaces"),
    "closes": phrase("closing rule"),
    "rule": phrase("kind of rule"),
    "servants": phrase("number of servants"),
    "bids": phrase("total of the bids"),
    "dice": phrase("number of dice"),
    "colours": phrase("number of colours"),
    "directions": phrase("directions"),
}
HOLDERS = (phrase("1 holder"), phrase("2 holders"), phrase("3 or more holders"))
REWORDED: dict[Reason, str] = {
    EditionWarning.RATES_RISE: phrase(
        "{place} is worth more with more holders. Usually it is worth less."
    ),
    EditionProblem.NEEDS_STRENGTH: phrase("{place} must be worth 1 point or more."),
}
# What follows these says it all.
GROUPS = ("points", "characters", "markets", "rows", "closes")


def describe(place: str) -> str:
    """`markets.giza.left.rows[1]` is "Giza, left stall, row 2"."""
    steps = re.findall(r"\w+", place.removeprefix("edition."))
    words = []
    for depth, step in enumerate(steps, 1):
        if step.isdigit():
            words.append(_entry(steps[0], steps[-2], int(step)))
        elif step not in GROUPS or depth == len(steps):
            words.append(_(WORDS[step]) if step in WORDS else terms.name(step))
    return ", ".join(filter(None, words))


def explain(said: Refusal | Remark) -> str:
    values = dict(said.values)
    if (key := key_of(said)) is None:
        return _(said.reason.value, **values)
    # A name that is not known has no words but its own.
    place = key if said.reason is EditionProblem.UNKNOWN_FIELD else describe(key)
    values["place"] = _("“{place}”", place=place)
    if said.reason is DataProblem.WRONG_LENGTH and key.endswith(".rows") and values["found"]:
        return _("{place} can have {most} rows at most, not {found}.", most=max(ROWS), **values)
    if said.reason is DataProblem.WRONG_LENGTH and key.startswith("characters."):
        most = max(CARDS_OF_A_CHARACTER)
        return _("{place} can have {most} cards at most, not {found}.", most=most, **values)
    return _(REWORDED.get(said.reason, said.reason.value), **values)


def key_of(said: Refusal | Remark) -> str | None:
    """What the place is called in the file, if there is one."""
    return str(said.values["place"]).removeprefix("edition.") if "place" in said.values else None


def _entry(section: str, listed: str, index: int) -> str:
    if section == "points":
        return _(HOLDERS[index])
    if section == "characters":
        return _("card {n}", n=index + 1)
    return _("row {n}", n=index + 1) if listed == "rows" else ""
