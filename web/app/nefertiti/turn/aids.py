"""What a table may prefer to play without. The device remembers the choice."""

from dataclasses import dataclass
from enum import StrEnum

from game_core import phrase
from web.app.browser.storage import settings
from web.app.shell.settings import OFF, ON, Switch


class Aid(StrEnum):
    GIFT_VALUES = "worth"
    TALLY = "tally"
    TIPS = "tips"


@dataclass(kw_only=True)
class AidSwitch(Switch):
    """All share one key, which lists the aids that are off."""

    aid: Aid
    key: str = "nefertiti-aids-off"
    default: str = ON

    @property
    def name(self) -> str:
        return f"aid-{self.aid}"

    def accepts(self, value: object) -> bool:
        return isinstance(value, list) and all(isinstance(each, str) for each in value)

    def get(self) -> str:
        return OFF if self.aid in settings.get(self.key, []) else ON

    def put(self, value: str) -> None:
        others = [each for each in settings.get(self.key, []) if each != self.aid]
        settings.put(self.key, others if value == ON else [*others, self.aid.value])


SETTINGS = {
    aid: AidSwitch(aid=aid, title=title)
    for aid, title in (
        (Aid.GIFT_VALUES, phrase("Show what each gift is worth")),
        (Aid.TALLY, phrase("Count the unseen gifts")),
        (Aid.TIPS, phrase("Tips on the rules")),
    )
}


def chosen() -> frozenset[Aid]:
    return frozenset(aid for aid, switch in SETTINGS.items() if switch.is_on)
