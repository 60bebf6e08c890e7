"""How well each built-in word fits each built-in picture. `build.py fits` works that out."""

import json
import pkgutil
from functools import cache

from game_core.errors import BadData, Reason, phrase


class FitProblem(Reason):
    UNKNOWN_PICTURE = phrase("Computer players do not know the picture “{picture}”.")
    UNKNOWN_WORD = phrase("Computer players do not know the word “{word}”.")


class Fits:
    """Each word has a row of digits, one for each picture: its fit in whole tenths."""

    def __init__(self, text: bytes) -> None:
        data = json.loads(text)
        self._columns: dict[str, int] = {name: i for i, name in enumerate(data["pictures"])}
        self._rows: dict[str, str] = data["words"]
        words = [word for word in self._rows if word not in data["retired"]]
        self.pictures = [picture for picture in self._columns if picture not in data["retired"]]
        self.word_cards = list(zip(words[::2], words[1::2], strict=True))

    def fit(self, word: str, picture: str) -> float:
        """The chance that a player marks `picture` for `word`. Raises `BadData`."""
        if word not in self._rows:
            raise BadData(FitProblem.UNKNOWN_WORD, word=word)
        if picture not in self._columns:
            raise BadData(FitProblem.UNKNOWN_PICTURE, picture=picture)
        return (int(self._rows[word][self._columns[picture]]) + 0.5) / 10


@cache
def built_in() -> Fits:
    text = pkgutil.get_data("game_core.stella.bots", "fits.json")
    assert text is not None
    return Fits(text)
