"""What a player can choose about the page. Each setting is declared once, beside what it steers."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from game_core import phrase
from web.app.browser.dom import page
from web.app.browser.storage import settings as stored

ON, OFF = "on", "off"


@dataclass(kw_only=True)
class Setting:
    """The device remembers it under `key`. `values` gives the label of each.

    `on_change` is called within the tap that has changed it.
    """

    key: str
    title: str
    default: str
    values: Mapping[str, str]
    hint: str = ""
    on_change: Callable[[], Awaitable[None] | None] = lambda: None

    @property
    def name(self) -> str:
        """What its field is called."""
        return self.key

    def accepts(self, value: object) -> bool:
        """Whether that can be what is stored under `key`."""
        return isinstance(value, str) and value in self.values

    def get(self) -> str:
        """Whatever is stored, this is one of `values`."""
        value = stored.get(self.key, "")
        return value if value in self.values else self.default

    def put(self, value: str) -> None:
        stored.put(self.key, value)


@dataclass(kw_only=True)
class Switch(Setting):
    """On or off. What is stored says whether it differs from its default."""

    default: str = OFF
    values: Mapping[str, str] = field(
        default_factory=lambda: {ON: phrase("On"), OFF: phrase("Off")}
    )

    @property
    def is_on(self) -> bool:
        return self.get() == ON

    def accepts(self, value: object) -> bool:
        return isinstance(value, bool)

    def get(self) -> str:
        return ON if stored.get(self.key, False) != (self.default == ON) else OFF

    def put(self, value: str) -> None:
        stored.put(self.key, value != self.default)


def apply_large_print() -> None:
    page.set_large_print(LARGE_PRINT.is_on)


LARGE_PRINT = Switch(key="large-print", title=phrase("Large print"), on_change=apply_large_print)
