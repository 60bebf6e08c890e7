"""The changes to a word pack. None touches a word that it was not asked to."""

from game_core import Reason, Refusal, phrase
from web.app.stella.packs import words
from web.app.stella.packs.kind import change
from web.app.stella.packs.pack import Pack
from web.app.storage.collection import Collection


class EditProblem(Reason):
    BLANK = phrase("Type a word, or remove this one.")
    KNOWN = phrase("“{word}” is in the pack already.")
    NEEDED = phrase("A game needs {least} words. Add another before you remove this one.")


def added(pack: Pack, new: list[str]) -> tuple[str, ...]:
    return words.distinct((*pack.items, *new))


def corrected(pack: Pack, old: str, typed: str) -> tuple[str, ...]:
    """Raises a `Refusal`."""
    if not (new := words.tidy(typed)):
        raise Refusal(EditProblem.BLANK)
    if any(words.identity(word) == words.identity(new) for word in pack.items if word != old):
        raise Refusal(EditProblem.KNOWN, word=new)
    return tuple(new if word == old else word for word in pack.items)


def without(pack: Pack, old: str) -> tuple[str, ...]:
    """Raises a `Refusal`, so that a pack which can be played stays one."""
    if len(pack.items) == words.FEWEST:
        raise Refusal(EditProblem.NEEDED, least=words.FEWEST)
    return tuple(word for word in pack.items if word != old)


async def save(packs: Collection[Pack], pack: Pack, items: tuple[str, ...]) -> Pack:
    """`pack` with these words, and those that another tab has added. Raises a `Refusal`."""
    seen = set(pack.items)

    def edit(stored: Pack) -> Pack:
        merged = words.distinct((*items, *(word for word in stored.items if word not in seen)))
        if objection := words.objection(merged):
            raise objection
        return stored._replace(items=merged)

    return await change(packs, pack, edit)
