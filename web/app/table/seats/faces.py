"""The faces that people can choose, and who is young. The device remembers both by name."""

from collections.abc import Iterable
from typing import Any

from game_core import Player
from web.app.browser.storage import settings
from web.app.table.match import Match
from web.app.table.seats.cast import level_of
from web.app.table.seats.players import looks

# As in the set-up form
FACES = ("fox", "frog", "owl", "rabbit", "lion", "elephant")
YOUNG = "young"
# By name a face, `YOUNG` or both, as words. static/js/faces.js reads it.
KNOWN = "people-setup"


def face_at(match: Match[Any, Any], seat: int) -> str | None:
    """The portrait of this seat's character, or else the face that its player chose."""
    return match.cast[seat] or _face(match.record.players[seat])


def is_young(player: Player) -> bool:
    """Whether a game that is dealt now is to take them for young."""
    return player.extras.get(YOUNG) is True and not level_of(player)


def dressed(player: Player, face: str = "", *, young: bool = False) -> Player:
    chosen = {"face": face, YOUNG: young}
    return Player(player.name, player.extras | {key: each for key, each in chosen.items() if each})


def recalled(name: str) -> Player:
    """As whoever last played by this name."""
    words = {looks(each): words for each, words in _known().items()}.get(looks(name), "").split()
    face = next((word for word in words if word in FACES), "")
    return dressed(Player(name), face, young=YOUNG in words)


def remember(players: Iterable[Player]) -> None:
    people = [player for player in players if player.name and not level_of(player)]
    present = {looks(player.name) for player in people}
    known = {name: words for name, words in _known().items() if looks(name) not in present}
    for player in people:
        if words := " ".join(filter(None, (_face(player), YOUNG if is_young(player) else ""))):
            known[player.name] = words
    if known != _known():
        settings.put(KNOWN, known)


def _face(player: Player) -> str | None:
    face = player.extras.get("face")
    return str(face) if face in FACES else None


def _known() -> dict[str, str]:
    return {name: str(words) for name, words in settings.get(KNOWN, {}).items()}
