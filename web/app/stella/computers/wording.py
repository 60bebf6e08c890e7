"""The characters' remarks in the table's language."""

from collections.abc import Iterable, Sequence

from web.app.shell.i18n import _, all_of
from web.app.stella.computers import lines
from web.app.stella.computers.talk import Remark
from web.app.stella.material.material import built_in_word


def speakers(remarks: Iterable[Remark], names: Sequence[str]) -> str:
    """A character who plays under another name is known by both."""

    def speaker(remark: Remark) -> str:
        own, name = remark.character.title(), names[remark.seat]
        return own if own == name else _("{character} for {name}", character=own, name=name)

    return all_of(map(speaker, remarks))


def aside(remark: Remark) -> str:
    """What a far-fetched mark clung to."""
    if remark.lead:
        return _("a long shot, thinking of “{word}”", word=built_in_word(remark.lead))
    return _("just a guess") if remark.long_shot else ""


def spoken(remarks: Sequence[Remark], names: Sequence[str]) -> str:
    """For the ear. Somebody who goes on speaking is not named again."""
    parts = []
    for before, remark in zip((None, *remarks), remarks, strict=False):
        if not before or before.seat != remark.seat:
            parts.append(", ".join(filter(None, (speakers([remark], names), aside(remark)))) + ":")
        parts.append(lines.translated(remark.says))
    return " ".join(parts)
