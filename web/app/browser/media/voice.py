"""Speech by the device's own voices. Any other would send the players' names to a server."""

import asyncio
from typing import Any

import js

# Chrome lists its voices only a moment after it is first asked.
LISTING_SECONDS, LOOKS = 1.0, 10

_is_awake = _has_waited = False


async def find(language: str) -> Any:
    """A voice for the language, or `None`."""
    global _has_waited
    if not hasattr(js, "speechSynthesis"):
        return None
    for _ in range(0 if _has_waited else LOOKS):
        if len(js.speechSynthesis.getVoices()):
            break
        await asyncio.sleep(LISTING_SECONDS / LOOKS)
    _has_waited = True
    own = [voice for voice in js.speechSynthesis.getVoices() if voice.localService]
    # Android writes de_DE.
    fitting = [voice for voice in own if voice.lang.replace("_", "-").split("-")[0] == language]
    return max(fitting, key=lambda voice: bool(voice.default), default=None)


def wake() -> None:
    """Call during a tap: Safari speaks only once it has done so within one."""
    global _is_awake
    if not _is_awake and hasattr(js, "speechSynthesis"):
        _is_awake = True
        js.speechSynthesis.speak(js.SpeechSynthesisUtterance.new(""))


def say(voice: Any, text: str) -> None:
    # It may lag by one sentence, but no further behind the game.
    if js.speechSynthesis.pending:
        stop()
    utterance = js.SpeechSynthesisUtterance.new(text)
    utterance.voice, utterance.lang = voice, voice.lang
    js.speechSynthesis.speak(utterance)


def stop() -> None:
    if hasattr(js, "speechSynthesis"):
        js.speechSynthesis.cancel()
