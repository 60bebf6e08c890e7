"""Something said that refuses nothing: a warning, or the reason for a hint."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game_core.errors import Reason, phrase

# One and several, as the object of a sentence
CARDS = {
    "senet": (phrase("a senet"), phrase("{count} senets")),
    "double_senet": (phrase("a double senet"), phrase("{count} double senets")),
    "harp": (phrase("a harp"), phrase("{count} harps")),
    "chair": (phrase("a chair"), phrase("{count} chairs")),
    "mirror": (phrase("a mirror"), phrase("{count} mirrors")),
    "statuette": (phrase("a statuette"), phrase("{count} statuettes")),
    "necklace": (phrase("a necklace"), phrase("{count} necklaces")),
    "goldwork": (phrase("a piece of goldwork"), phrase("{count} pieces of goldwork")),
}
COUNTS = {2: phrase("two"), 3: phrase("three")}

Translate = Callable[[str], str]


class Goods(NamedTuple):
    """Cards, a seal and money as a value in a sentence: "two harps, a seal and 3 deben"."""

    cards: tuple[str, ...]
    deben: int = 0
    seal: bool = False

    def told(self, translate: Translate) -> str:
        parts = []
        for card, copies in Counter(self.cards).items():
            one, several = CARDS[card]
            count = translate(COUNTS[copies]) if copies in COUNTS else copies
            parts.append(translate(several if copies > 1 else one).format(count=count))
        if self.seal:
            parts.append(translate(phrase("a seal")))
        if self.deben:
            parts.append(translate(phrase("{n} deben")).format(n=self.deben))
        *others, last = parts or [translate(phrase("nothing"))]
        listed = translate(phrase("{others} and {last}"))
        return listed.format(others=", ".join(others), last=last) if others else last

    def __str__(self) -> str:
        return self.told(str)


class Remark(NamedTuple):
    """Like a `Refusal`, it has a `reason` and the `values` for its sentence."""

    reason: Reason
    values: Mapping[str, object]

    def told(self, translate: Translate) -> str:
        """The sentence in another language. `translate` looks an English text up."""
        values = {
            name: value.told(translate) if isinstance(value, Goods) else value
            for name, value in self.values.items()
        }
        sentence = translate(self.reason.value).format(**values)
        return sentence.replace(" -", " −")  # Python writes a hyphen for a minus.

    def __str__(self) -> str:
        return self.told(str)
