"""Something said that refuses nothing: a warning, or the reason for a hint."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game_core.errors import Reason, phrase

# As the object of a sentence
CARDS = {
    "senet": phrase("a senet"),
    "double_senet": phrase("a double senet"),
    "harp": phrase("a harp"),
    "chair": phrase("a chair"),
    "mirror": phrase("a mirror"),
    "statuette": phrase("a statuette"),
    "necklace": phrase("a necklace"),
    "goldwork": phrase("a piece of goldwork"),
}

Translate = Callable[[str], str]


class Goods(NamedTuple):
    """Cards and money as a value in a sentence: "a harp, a chair and 3 deben"."""

    cards: tuple[str, ...]
    deben: int = 0

    def told(self, translate: Translate) -> str:
        parts = [
            translate(CARDS[card]) + (f" (×{copies})" if copies > 1 else "")
            for card, copies in Counter(self.cards).items()
        ]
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
