"""Adds finished games up: for each person, and for all of them together."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from web.app.browser.intl import alphabetical
from web.app.table.chronicle.people import People
from web.app.table.chronicle.reading import Played


@dataclass
class Results:
    """One person's, in one of the games. `streak` counts the wins since they last lost."""

    games: int = 0
    wins: int = 0
    best: int = 0
    streak: int = 0


@dataclass
class Person:
    """`names` has each spelling as it was last typed, and `played_with` the ids of the others."""

    id: str
    names: dict[str, str] = field(default_factory=dict)
    results: dict[str, Results] = field(default_factory=dict)
    played_with: set[str] = field(default_factory=set)
    partnered: int = 0  # Games for two, which are in none of the `results`

    @property
    def name(self) -> str:
        return self.names.get(self.id) or next(reversed(self.names.values()))

    @property
    def games(self) -> int:
        return self.partnered + sum(each.games for each in self.results.values())

    @property
    def wins(self) -> int:
        return sum(each.wins for each in self.results.values())


class PairMember(NamedTuple):
    """A `person`'s id, which is empty for somebody without a name, or else a `character`."""

    person: str
    character: str = ""


Pair = tuple[PairMember, ...]


def pair_of(game: Played, people: People) -> Pair:
    """The same, whoever sat where. People come first."""
    seats, cast = game.seats(people), dict(enumerate(game.summary.cast))
    partners = (
        PairMember(seats.get(seat, ""), cast.get(seat) or "")
        for seat in range(len(game.summary.names))
    )
    return tuple(sorted(partners, key=lambda each: (each.character, each.person)))


class Likeness(NamedTuple):
    """Of the pictures that either of two marked, the `share` that both did."""

    one: str
    other: str
    share: float


class Tally:
    def __init__(self, people: People, games: Iterable[Played]) -> None:
        """The games come oldest first."""
        self.people: dict[str, Person] = {}
        self.skies: dict[Pair, list[int]] = {}  # The stars of each of their games
        self.marks = Counter[str]()
        self.games = 0
        self._known = people
        self._both, self._either = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for game in games:
            self.add(game)

    def add(self, game: Played) -> None:
        names, title = game.summary.names, game.summary.game
        seats = game.seats(self._known)
        if game.summary.stars:
            self.skies.setdefault(pair_of(game, self._known), []).append(sum(game.summary.stars))
        for seat, score in game.scores:
            id = seats[seat]
            person = self.people.get(id) or self.people.setdefault(id, Person(id))
            person.names[self._known.spelling(names[seat])] = names[seat]
            person.played_with.update(seats.values())
            if game.summary.stars:
                person.partnered += 1
                continue
            results, has_won = (
                person.results.setdefault(title, Results()),
                seat in game.summary.winners,
            )
            results.games, results.wins = results.games + 1, results.wins + has_won
            results.best, results.streak = max(results.best, score), (results.streak + 1) * has_won
        for one, other, both, either in game.pairs:
            first, second = sorted((seats[one], seats[other]))
            self._both[first, second] += both
            self._either[first, second] += either
        self.marks.update(game.marks)
        self.games += bool(seats)

    def ranked(self) -> list[Person]:
        return sorted(
            self.people.values(), key=lambda each: (-each.games, -each.wins, alphabetical(each.id))
        )

    def likenesses(self) -> list[Likeness]:
        """The most alike first."""
        found = (
            Likeness(*pair, self._both[pair] / either) for pair, either in self._either.items()
        )
        return sorted(found, key=lambda each: (-each.share, each))
