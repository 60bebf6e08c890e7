"""Adds finished games up: for each person, and for all of them together."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from web.app.table.chronicle.people import People, spelling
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
    """`names` has each spelling as it was last typed, and `company` whom they have played with."""

    id: str
    names: dict[str, str] = field(default_factory=dict)
    results: dict[str, Results] = field(default_factory=dict)
    company: set[str] = field(default_factory=set)

    @property
    def name(self) -> str:
        return self.names.get(self.id) or next(reversed(self.names.values()))

    @property
    def games(self) -> int:
        return sum(each.games for each in self.results.values())

    @property
    def wins(self) -> int:
        return sum(each.wins for each in self.results.values())


class Likeness(NamedTuple):
    """Of the pictures that either of two marked, the `share` that both did."""

    one: str
    other: str
    share: float


class Tally:
    def __init__(self, people: People, games: Iterable[Played]) -> None:
        """The games come oldest first."""
        self.people: dict[str, Person] = {}
        self.marks = Counter[str]()
        self.games = 0
        self._who = people.who
        self._spellings: dict[str, str] = {}
        self._both, self._either = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for game in games:
            self.add(game)

    def add(self, game: Played) -> None:
        names, title = game.summary.names, game.summary.game
        # Two seats of one game are never one person, whatever has been joined.
        seats = {self._who(names[seat]): (seat, score) for seat, score in game.scores}
        for id, (seat, score) in seats.items():
            person = self.people.get(id) or self.people.setdefault(id, Person(id))
            if (name := names[seat]) not in self._spellings:
                self._spellings[name] = spelling(name)
            person.names[self._spellings[name]] = name
            person.company.update(seats)
            results, has_won = (
                person.results.setdefault(title, Results()),
                seat in game.summary.winners,
            )
            results.games, results.wins = results.games + 1, results.wins + has_won
            results.best, results.streak = max(results.best, score), (results.streak + 1) * has_won
        for one, other, both, either in game.pairs:
            first, second = sorted((self._who(names[one]), self._who(names[other])))
            if first != second:
                self._both[first, second] += both
                self._either[first, second] += either
        self.marks.update(game.marks)
        self.games += bool(seats)

    def ranked(self) -> list[Person]:
        return sorted(
            self.people.values(), key=lambda person: (-person.games, -person.wins, person.id)
        )

    def likenesses(self) -> list[Likeness]:
        """The most alike first."""
        found = (
            Likeness(*pair, self._both[pair] / either) for pair, either in self._either.items()
        )
        return sorted(found, key=lambda each: (-each.share, each))
