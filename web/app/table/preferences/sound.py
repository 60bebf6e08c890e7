"""Quiet sounds for the main events. Marking has none: the others could count along."""

from enum import Enum

from game_core import phrase
from web.app.browser.media.audio import Speaker, Tone
from web.app.shell.settings import ON, Switch

_speaker = Speaker()


def _run(*hertz: float, every: float, length: float, wave: str = "sine") -> tuple[Tone, ...]:
    return tuple(Tone(pitch, n * every, length, wave=wave) for n, pitch in enumerate(hertz))


class Cue(Enum):
    LANTERNS = _run(392, 440, 523, 587, every=0.12, length=0.4)
    GROW = (Tone(262, length=0.8, volume=0.03, glide=392),)
    DARK = tuple(Tone(110, at, 0.2, 0.16, "triangle", glide=60) for at in (0, 0.22, 0.8, 1.02))
    YES = (Tone(659, length=0.25, volume=0.04),)
    NO = (Tone(196, length=0.12, wave="triangle"),)
    SPARK = _run(784, 1175, every=0.09, length=0.5)
    SUPER_SPARK = _run(784, 1175, 1568, every=0.09, length=0.7)
    FALL = (Tone(440, length=0.6, wave="triangle", glide=150),)
    SERVANT = (Tone(240, length=0.1, volume=0.12, wave="triangle", glide=120),)
    COINS = _run(2093, 2637, 2349, every=0.06, length=0.14)
    DICE = _run(310, 420, 280, 370, 260, every=0.07, length=0.04, wave="triangle")
    GIFT = _run(587, 740, 880, every=0.07, length=0.35, wave="triangle")
    GONG = (Tone(196, length=1.4, volume=0.1), Tone(297, length=1.1), Tone(473, length=0.7))
    FANFARE = _run(523, 659, 784, 1047, 1319, every=0.13, length=0.9, wave="triangle")


def wake() -> None:
    if not _speaker.is_awake and SOUND.is_on:
        _speaker.wake()


def play(cue: Cue) -> None:
    if SOUND.is_on:
        _speaker.play(cue.value)


def _try_out() -> None:
    wake()
    play(Cue.SPARK)


SOUND = Switch(
    key="muted",
    title=phrase("Sound"),
    default=ON,
    hint=phrase("An iPad in silent mode plays no sounds."),
    on_change=_try_out,
)
