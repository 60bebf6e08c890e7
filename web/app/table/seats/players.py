"""A player is a colour, a shape and a name. The seat gives the first two."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from game_core import LEVELS, Field, Player, Reason, Refusal, phrase
from web.app.shell.i18n import _, language
from web.app.table.seats.cast import Cast, Characters, cast_of, pinned
from web.app.table.seats.cast import level_of as level_of

# As in the set-up form
LONGEST_NAME = 24
# Invisible, though they count as letters, marks or symbols: fillers, selectors, blank braille
BLANKS = "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
# Not left to `Intl`: who is who must be the same in every region, and only Turkish pairs İ with i.
LETTERS_I, APOSTROPHES = "i\u0307|\u0131", "[`\u2018\u2019\u02bc]| \u0301"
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
    SEATED = phrase("{name} is at the table already.")
    NO_PERSON = phrase("At least one player has to be a person.")


def seat_players(
    typed: Iterable[str], kinds: Iterable[str], characters: Characters = ()
) -> tuple[Player, ...]:
    """Players from the form. Raises a `Refusal` if two could not be told apart."""
    chosen = zip(typed, kinds, strict=True)
    players = pinned([_played_by(Player(clean(name)), kind) for name, kind in chosen], characters)
    for seat in range(len(players)):
        _require_own_name(players[: seat + 1], seat, characters)
    require_person(players)
    return players


def clean(typed: str) -> str:
    """A name as it is kept."""
    return unicodedata.normalize("NFC", _tidy(typed))


def renamed(
    players: Sequence[Player], seat: int, typed: str, characters: Characters = ()
) -> tuple[Player, ...]:
    """Raises a `Refusal` if the new name could not be told from another."""
    changed = list(pinned(players, characters))
    changed[seat] = Player(clean(typed), changed[seat].extras)
    _require_own_name(changed, seat, characters)
    return tuple(changed)


def handed_over(
    players: Sequence[Player], seat: int, kind: str | None, characters: Characters
) -> tuple[Player, ...]:
    """Raises a `Refusal` if no person would stay, or somebody would be there twice."""
    changed = list(pinned(players, characters))
    cast = cast_of(changed, characters)
    if kind and kind in cast[:seat] + cast[seat + 1 :]:
        raise Refusal(SeatingProblem.SEATED, name=kind.title())
    changed[seat] = _played_by(changed[seat], kind)
    require_person(changed)
    if not changed[seat].name:
        _require_own_name(changed, seat, characters)
    return pinned(changed, characters)


def _played_by(player: Player, kind: str | None) -> Player:
    """`kind` is a level, a character, or nothing for a person."""
    if not kind:
        return Player(player.name, Field(player.extras, "player").others("computer", "character"))
    # With a level beside it, an older release takes a character for a computer player too.
    choice = {"computer": kind} if kind in LEVELS else {"computer": "normal", "character": kind}
    return Player(player.name, player.extras | choice)


def _require_own_name(players: Sequence[Player], seat: int, characters: Characters) -> None:
    names = display_names((player.name for player in players), cast_of(players, characters))
    if [looks(name) for name in names].count(looks(names[seat])) > 1:
        raise Refusal(SeatingProblem.SAME_NAME, name=names[seat])


def require_person(players: Iterable[Player]) -> None:
    if all(map(level_of, players)):
        raise Refusal(SeatingProblem.NO_PERSON)


def display_names(names: Iterable[str], cast: Cast = ()) -> tuple[str, ...]:
    """Whoever has no name goes by their character's, or their colour in the page's language."""
    return _display_names(tuple(names), cast, language())


@lru_cache(maxsize=8)
def _display_names(names: tuple[str, ...], cast: Cast, _language: str) -> tuple[str, ...]:
    characters = {seat: each.title() for seat, each in enumerate(cast) if each}
    return tuple(
        _isolated(_tidy(name)) or characters.get(seat) or _(COLOURS[seat])
        for seat, name in enumerate(names)
    )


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
    plain = re.sub(APOSTROPHES, "'", re.sub(LETTERS_I, "i", re.sub(BLANKS, "", seen)))
    return unicodedata.normalize("NFC", " ".join(plain.split()))


def _isolated(name: str) -> str:
    """Keep a right-to-left name from turning the sentence around it."""
    directions = {unicodedata.bidirectional(letter) for letter in name}
    return f"\u2068{name}\u2069" if directions & {"R", "AL"} else name
