"""What an ending says is new, by the finished games before it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from web.app.browser.storage.database import StorageError
from web.app.shell.i18n import _, all_of, ngettext
from web.app.shell.screen import Screen
from web.app.table.chronicle.people import People
from web.app.table.chronicle.reading import ChronicleReader, Played
from web.app.table.chronicle.tally import Tally, pair_of
from web.app.table.games import GAMES


class News:
    """It reads in small steps behind the ending, and has nothing to say until all is read."""

    def __init__(self, screen: Screen, id: str) -> None:
        self._screen, self._id = screen, id
        self._reading: ChronicleReader | None = None
        self._lines: list[Callable[[Sequence[str]], str]] = []
        screen.later(0, self._read_on)

    def lines(self, names: Sequence[str]) -> list[str]:
        return [line(names) for line in self._lines]

    async def _read_on(self) -> None:
        with suppress(StorageError):
            self._reading = self._reading or await ChronicleReader.begin(self._screen.visit)
            if self._reading.unread:
                await self._reading.read_on()
                self._screen.later(0, self._read_on)
                return
            games = self._reading.games()
            ids = [game.summary.id for game in games]
            if self._id in ids:
                self._lines = list(_news(games[: ids.index(self._id) + 1]))


def _news(games: list[Played]) -> Iterator[Callable[[Sequence[str]], str]]:
    """Of the last of these games, the greatest first."""
    *earlier, (summary, scores, _pairs, _marks) = games
    tally = Tally(people := People(), earlier)
    if summary.stars:
        yield partial(_sky, sum(summary.stars), tally.skies.get(pair_of(games[-1], people), []))
        return
    known = tally.people
    before = {seat: known.get(id) for seat, id in games[-1].seats(people).items()}
    winners = [seat for seat in summary.winners if seat in before]
    if firsts := [seat for seat in winners if not ((person := before[seat]) and person.wins)]:
        yield partial(_first_win, firsts)
    for seat, score in sorted(scores, key=lambda each: -each[1]):
        if not (results := (person := before[seat]) and person.results.get(summary.game)):
            continue
        if seat in winners and results.streak:
            yield partial(_streak, seat, GAMES[summary.game].title, results.streak + 1)
        if score > results.best:
            yield partial(_best, seat, score)


def _sky(stars: int, earlier: list[int], names: Sequence[str]) -> str:
    if not earlier:
        return _("Your first sky together")
    if stars > (best := max(earlier)):
        return _("Your best sky yet!")
    return ngettext("Your best so far: {n} star", "Your best so far: {n} stars", best)


def _first_win(seats: list[int], names: Sequence[str]) -> str:
    named = all_of(names[seat] for seat in seats)
    return ngettext("{names}’s first win!", "A first win for {names}!", len(seats), names=named)


def _streak(seat: int, title: str, wins: int, names: Sequence[str]) -> str:
    return _("{name} has won {game} {n} times in a row.", name=names[seat], game=title, n=wins)


def _best(seat: int, score: int, names: Sequence[str]) -> str:
    return _("{name}’s best score yet: {score}.", name=names[seat], score=score)
