"""The settings that travel in a backup. They fill in what this device has not chosen."""

import re
from collections.abc import Container, Iterator, Mapping
from typing import Any, NamedTuple

from game_core import Plain, phrase
from web.app.browser.storage import settings
from web.app.shell.settings import apply_large_print
from web.app.table.games import GAMES
from web.app.table.menu import SETTINGS

TAKEN = phrase("Settings taken over.")
PARTLY = phrase("Settings taken over, except where this device has its own.")
KEPT = phrase("This device keeps its own settings.")
LOST = phrase("The settings could not be stored.")

# The fields of a set-up form that make sense only together
_SEATING = re.compile(r"seats|people|\w+-\d+")

Form = dict[str, str]


class Here(NamedTuple):
    """This device: whether it had games before the import, and the ids of its packs and editions.

    `moved` has the ids that those of the backup were given.
    """

    has_played: bool
    things: Container[str]
    moved: Mapping[str, str]


def portable() -> Plain:
    return _sound(settings.everything())


def take_over(theirs: Plain, here: Here) -> str:
    """The sentence that says what became of them, if any differed from ours."""
    ours, changes, has_kept = portable(), {}, False
    for name, wanted in _sound(theirs).items():
        if isinstance(wanted, dict):
            wanted = {field: _moved(choice, here) for field, choice in wanted.items()}
        value = ours.get(name, wanted)
        if isinstance(value, dict) and isinstance(wanted, dict):
            value = _merged(value, wanted, here)
            has_kept |= not wanted.items() <= value.items()
        else:
            has_kept |= value != wanted
        if value != ours.get(name):
            changes[name] = value
    are_stored = all(settings.put(*change) for change in changes.items())
    apply_large_print()
    if not are_stored:
        return LOST
    if has_kept:
        return PARTLY if changes else KEPT
    return TAKEN if changes else ""


def _moved(choice: str, here: Here) -> str:
    """A form's choice, `ID` or `pack:ID`, follows the thing to the id that it has here."""
    kind, colon, id = choice.rpartition(":")
    return kind + colon + here.moved.get(id, id)


def _merged(ours: Form, theirs: Form, here: Here) -> Form:
    """A form is stored whole at its first touch, so not all that it holds was chosen.

    A name, or somebody's own pack or edition, wins over none. Otherwise ours counts only on a
    device that has been played on.
    """

    def is_personal(form: Form, fields: list[str]) -> bool:
        return any(
            value if field.startswith("name-") else value.rpartition(":")[2] in here.things
            for field, value in form.items()
            if field in fields
        )

    merged = theirs | ours
    for fields in _choices(theirs):
        if (is_personal(theirs, fields), not here.has_played) > (is_personal(ours, fields), False):
            merged |= {field: theirs[field] for field in fields}
    return merged


def _choices(form: Form) -> Iterator[list[str]]:
    yield [field for field in form if _SEATING.fullmatch(field)]
    yield from ([field] for field in form if not _SEATING.fullmatch(field))


def _sound(found: Mapping[str, Any]) -> Plain:
    """Only what the page could have written; anything else could keep it from starting.

    Beside the declared settings, the device remembers forms, lists and names.
    """
    own = (setting for game in GAMES.values() for setting in game.settings())
    declared = {setting.key: setting for setting in (*SETTINGS, *own)}

    def is_sound(name: str, value: object) -> bool:
        if name in declared:
            return declared[name].accepts(value)
        if isinstance(value, dict):
            return name.endswith("-setup") and all(isinstance(each, str) for each in value.values())
        if isinstance(value, list):
            return all(isinstance(each, str) for each in value)
        return isinstance(value, str | int) and name != "format"

    return {name: value for name, value in found.items() if is_sound(name, value)}
