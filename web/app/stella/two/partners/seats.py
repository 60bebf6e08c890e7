"""Seats whoever holds the device beside a character, without a form."""

from contextlib import suppress

from game_core import CHARACTERS, Player, Refusal
from web.app.shell.screen import Visit
from web.app.storage import collection
from web.app.table.saves import kind
from web.app.table.saves.summaries import Summary
from web.app.table.seats.players import seat_players

CONSIDERED = 60


def partner_in(game: Summary) -> str | None:
    """The character with whom one person has played this game for two."""
    cast = [each for each in game.cast if each in CHARACTERS]
    return cast[0] if len(game.names) == 2 and len(cast) == 1 else None


async def beside(visit: Visit, character: str) -> tuple[Player, ...]:
    """They keep the name of their last such game, if it can be read and is not the character's."""
    with suppress(Refusal):
        held = kind.held(collection.of(visit, kind.SAVES))
        for game in filter(partner_in, (*held, *await kind.newest(visit.database, CONSIDERED))):
            return _seated(game.names[game.cast.index(None)], character)
    return _seated("", character)


def _seated(name: str, character: str) -> tuple[Player, ...]:
    return seat_players((name, ""), ("", character), CHARACTERS)
