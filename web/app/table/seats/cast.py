"""Which character plays each computer's seat. Their names are their ids, capitalised."""

from collections.abc import Sequence

from game_core import LEVELS, Player

Characters = tuple[str, ...]
Cast = tuple[str | None, ...]


def level_of(player: Player) -> str | None:
    """The level of the computer that plays this seat, if one does."""
    level = player.extras.get("computer")
    return str(level) if level in LEVELS else None


def cast_of(players: Sequence[Player], characters: Characters) -> Cast:
    """Each computer is whom the record names, or else its seat's default, or else anybody free."""
    if not characters:
        return (None,) * len(players)
    computers = [seat for seat, player in enumerate(players) if level_of(player)]
    defaults = {seat: characters[(seat - 1) % len(characters)] for seat in computers}
    namesakes = {player.name.casefold() for player in players}
    wishes = [(seat, players[seat].extras.get("character")) for seat in computers]
    others = [*defaults.items(), *((seat, each) for seat in computers for each in characters)]
    cast: dict[int, str] = {}
    for seat, wish in (*wishes, *(each for each in others if each[1] not in namesakes), *others):
        if seat not in cast and wish in characters and wish not in cast.values():
            cast[seat] = str(wish)
    return tuple((defaults | cast).get(seat) for seat in range(len(players)))


def pinned(players: Sequence[Player], characters: Characters) -> tuple[Player, ...]:
    """With the cast written down, so that it stays when other seats change."""
    return tuple(
        Player(player.name, player.extras | {"character": character}) if character else player
        for player, character in zip(players, cast_of(players, characters), strict=True)
    )
