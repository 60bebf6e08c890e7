"""Tones made with Web Audio."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException

SILENT = 0.0001  # An exponential ramp cannot reach 0.


class Tone(NamedTuple):
    """Struck at `start` seconds, it fades over its `length` and may glide to another pitch."""

    hertz: float
    start: float = 0
    length: float = 0.3
    volume: float = 0.06
    wave: str = "sine"
    glide: float | None = None


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None

    @property
    def is_awake(self) -> bool:
        return bool(self._context) and self._context.state == "running"

    def wake(self) -> None:
        """Call during a tap: Safari allows sound only from then on, and again after a pause."""
        if not hasattr(js, "AudioContext"):
            return
        with suppress(JsException):
            self._context = self._context or js.AudioContext.new()
            if not self.is_awake:
                # Without a sound device this fails, and the game goes on in silence.
                self._context.resume().add_done_callback(lambda resumed: resumed.exception())

    def play(self, tones: Iterable[Tone]) -> None:
        # A suspended context would keep the tones, and play them all at once later.
        if self.is_awake:
            for tone in tones:
                self._strike(tone, self._context.currentTime + tone.start)

    def _strike(self, tone: Tone, start: float) -> None:
        end = start + tone.length
        oscillator, envelope = self._context.createOscillator(), self._context.createGain()
        oscillator.type = tone.wave
        oscillator.frequency.setValueAtTime(tone.hertz, start)
        if tone.glide:
            oscillator.frequency.exponentialRampToValueAtTime(tone.glide, end)
        envelope.gain.setValueAtTime(SILENT, start)
        envelope.gain.exponentialRampToValueAtTime(tone.volume, start + 0.008)
        envelope.gain.exponentialRampToValueAtTime(SILENT, end)
        oscillator.connect(envelope).connect(self._context.destination)
        oscillator.start(start)
        oscillator.stop(end)
