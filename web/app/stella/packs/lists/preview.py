"""A list that was read, and what a person has decided about it so far."""

from enum import StrEnum, auto

from web.app.stella.packs.lists.text import WordList
from web.app.stella.packs.words import LONGEST, distinct, identity


class Fate(StrEnum):
    TAKEN = auto()
    LEFT_OUT = auto()
    TOO_LONG = auto()
    KNOWN = auto()


class Preview:
    """Until a column is chosen, a list of several gives no words."""

    def __init__(self, word_list: WordList) -> None:
        self.word_list = word_list
        self.chosen: set[int] = set()
        self._decided: dict[str, Fate] = {}

    @property
    def asks(self) -> bool:
        """Whether there are columns to choose from."""
        return len(self.word_list.columns) > 1

    def fates(self, pack: tuple[str, ...]) -> dict[str, Fate]:
        """What becomes of each line in a pack of these words. What needs a look comes first."""
        columns = enumerate(self.word_list.columns)
        meant = [each for index, each in columns if index in self.chosen or not self.asks]
        if self.asks and not meant:
            return {}
        words, known = distinct(w for each in meant for w in each.words), set(map(identity, pack))
        listed = set(map(identity, words))
        asides = [each for each in self.word_list.asides if identity(each) not in listed]
        guesses = dict.fromkeys(asides, Fate.LEFT_OUT)
        guesses |= {word: Fate.TOO_LONG for word in (*guesses, *words) if len(word) > LONGEST}
        guesses |= {word: Fate.TAKEN for word in words if word not in guesses}
        return {
            word: Fate.KNOWN if identity(word) in known else self._decided.get(word, guess)
            for word, guess in guesses.items()
        }

    def decide(self, word: str, *, is_taken: bool) -> None:
        self._decided[word] = Fate.TAKEN if is_taken else Fate.LEFT_OUT
