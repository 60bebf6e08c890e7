"""A player is a colour, a shape and a name. The seat gives the first two."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from game_core import Player, Refusal
from game_core.errors import Reason, phrase
from web.app.shell.i18n import _, language

# As in the set-up form
LONGEST_NAME = 24
# Invisible, though they count as letters, marks or symbols: fillers, selectors, blank braille
BLANKS = "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
LEVELS = ("easy", "normal", "hard")
COLOURS = (
    phrase("Red"),
    phrase("Blue"),
    phrase("Yellow"),
    phrase("Green"),
    phrase("Violet"),
    phrase("White"),
    phrase("Orange"),
    phrase("Pink"),
)


class SeatingProblem(Reason):
    SAME_NAME = phrase("Two players are called {name}. Give one of them another name.")
    NO_PERSON = phrase("At least one player has to be a person.")


def seat_players(typed: Iterable[str], levels: Iterable[str]) -> tuple[Player, ...]:
    """Players from the form. Raises a `Refusal` if two could not be told apart."""
    names = [clean(name) for name in typed]
    seen = set()
    for name in display_names(names):
        if looks(name) in seen:
            raise Refusal(SeatingProblem.SAME_NAME, name=name)
        seen.add(looks(name))
    players = tuple(map(with_level, map(Player, names), levels))
    require_person(players)
    return players


def clean(typed: str) -> str:
    """A name as it is kept."""
    return unicodedata.normalize("NFC", _tidy(typed))


def renamed(players: Sequence[Player], seat: int, typed: str) -> tuple[Player, ...]:
    """Raises a `Refusal` if the new name could not be told from another."""
    players = (*players[:seat], Player(clean(typed), players[seat].extras), *players[seat + 1 :])
    names = display_names(player.name for player in players)
    if [looks(name) for name in names].count(looks(names[seat])) > 1:
        raise Refusal(SeatingProblem.SAME_NAME, name=names[seat])
    return players


def level_of(player: Player) -> str | None:
    """The level of the computer that plays this seat, if one does."""
    level = player.extras.get("computer")
    return str(level) if level in LEVELS else None


def with_level(player: Player, level: str | None) -> Player:
    others = {name: value for name, value in player.extras.items() if name != "computer"}
    return Player(player.name, others | ({"computer": level} if level else {}))


def require_person(players: Iterable[Player]) -> None:
    if all(map(level_of, players)):
        raise Refusal(SeatingProblem.NO_PERSON)


def display_names(names: Iterable[str]) -> tuple[str, ...]:
    """Whoever gave no name goes by their colour, in the language of the moment."""
    return _display_names(tuple(names), language())


@lru_cache(maxsize=8)
def _display_names(names: tuple[str, ...], _language: str) -> tuple[str, ...]:
    return tuple(_isolated(_tidy(name)) or _(COLOURS[seat]) for seat, name in enumerate(names))


def _tidy(name: str) -> str:
    """An imported name may be endless, or hold breaks, changes of direction or half an emoji."""
    line = " ".join(name[: 10 * LONGEST_NAME].split())
    line = re.sub("[\0-\x1f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", "", line).strip()
    line = line if len(line) <= LONGEST_NAME else f"{line[: LONGEST_NAME - 1]}…"
    return line if looks(line) else ""


def looks(name: str) -> str:
    """What the eye can tell names by. They keep the rest, since it joins emoji and letters."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    seen = "".join(each for each in letters if unicodedata.category(each) not in ("Cc", "Cf"))
    return unicodedata.normalize("NFC", " ".join(re.sub(BLANKS, "", seen).split()))


def _isolated(name: str) -> str:
    """Keep a right-to-left name from turning the sentence around it."""
    directions = {unicodedata.bidirectional(letter) for letter in name}
    return f"\u2068{name}\u2069" if directions & {"R", "AL"} else name
