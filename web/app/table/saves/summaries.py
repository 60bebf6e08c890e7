"""What lists know of a game. It is the game's label, so they need not read its record."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from game_core import Field, Refusal
from web.app.shell.i18n import _, all_of
from web.app.storage import moments
from web.app.storage.kind import check_version
from web.app.table.games import GAMES
from web.app.table.match import PRACTICE, UNSEEN, Match
from web.app.table.seats.cast import Cast
from web.app.table.seats.players import display_names

NAME_LENGTH = 60


class Summary(NamedTuple):
    id: str
    game: str
    names: list[str]
    played: str
    progress: int
    winners: list[int]
    cast: Cast = ()
    stars: Sequence[int] = ()  # Of partners, for each round, once their game is over
    practice: bool = False

    @classmethod
    def of(cls, match: Match[Any, Any], played: str) -> Self:
        """Until the table has seen who won, the game is one to carry on."""
        game = match.record.game
        winners = [] if match.notes.get(UNSEEN) else list(match.standing().winners)
        names = [player.name[:NAME_LENGTH] for player in match.record.players]
        progress = GAMES[game].progress(match.view())
        cast = match.cast if any(match.cast) else ()
        is_over = match.standing().finished and not match.notes.get(UNSEEN)
        stars = GAMES[game].shared_stars(match.events()) if is_over else []
        practice = match.record.extras.get(PRACTICE) is True
        return cls(match.id, game, names, played, progress, winners, cast, stars, practice)

    @classmethod
    def read(cls, label: object) -> Self | None:
        """`None` for a damaged one; the record can still give another."""
        summary = Field(label, "summary")
        try:
            check_version(summary["format"])
            game = summary["game"].choice(GAMES)
            names = [name.text() for name in summary["names"].items(GAMES[game].seats)]
            winners = [seat.integer(range(len(names))) for seat in summary["winners"].items()]
            played, progress = moments.read(summary["played"].data), summary["progress"].integer()
            listed = Field(summary.fields().get("cast", []), "cast").items()
            cast = tuple(
                each.choice(GAMES[game].characters) if each.data else None for each in listed
            )
            shared = Field(summary.fields().get("stars", []), "stars").items()
            stars = [each.integer() for each in shared]
            id, practice = summary["id"].text(), summary.fields().get("practice") is True
            return cls(id, game, names, played, progress, winners, cast, stars, practice)
        except Refusal:
            return None

    @property
    def is_over(self) -> bool:
        """Partners may have finished without a win."""
        return bool(self.winners or self.stars)

    @property
    def title(self) -> str:
        title = GAMES[self.game].title
        if self.practice:
            title = _("{game} (practice)", game=title)
        return _("{game} (copy)", game=title) if "~" in self.id else title

    @property
    def called(self) -> tuple[str, ...]:
        """Each seat's name as it is shown."""
        return display_names(self.names, self.cast)

    @property
    def players(self) -> str:
        return all_of(self.called)

    @property
    def about(self) -> str:
        return f"{self.title} · {self.players}"

    @property
    def state(self) -> str:
        if self.stars:
            return GAMES[self.game].describe_shared_stars(sum(self.stars))
        if not self.winners:
            return GAMES[self.game].describe_progress(self.progress)
        return _("Won by {names}", names=all_of(self.called[seat] for seat in self.winners))
