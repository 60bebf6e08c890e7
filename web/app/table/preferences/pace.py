"""How long the table waits for a computer player or dwells on a moment, so that all can follow."""

from game_core import phrase
from web.app.shell.settings import Setting

SECONDS = {"calm": 1.8, "brisk": 0.7, "instant": 0.0}
FACTORS = {"calm": 1.0, "brisk": 0.6, "instant": 0.0}


class Pace(Setting):
    """The menu's choice is remembered. “Faster” holds only at the table where it was tapped."""

    _hurried: str | None = None

    def get(self) -> str:
        return self._hurried or super().get()

    def put(self, value: str) -> None:
        self.calm_down()
        super().put(value)

    def hurry(self) -> None:
        self._hurried = "brisk" if self.get() == "calm" else "instant"

    def calm_down(self) -> None:
        self._hurried = None


PACE = Pace(
    key="pace",
    title=phrase("Pace of play"),
    default="calm",
    values={"calm": phrase("Calm"), "brisk": phrase("Brisk"), "instant": phrase("No waiting")},
)


def seconds() -> float:
    return SECONDS[PACE.get()]


def factor() -> float:
    return FACTORS[PACE.get()]
