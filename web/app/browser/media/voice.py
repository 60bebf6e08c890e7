"""Speech, by a voice that the browser does not mark as remote.

A remote one would send the players' names to a server. Android marks none, so there it is the
system's speech engine that decides where a sentence goes.
"""

import asyncio
import re
from functools import cache
from typing import Any

import js

# Chrome lists its voices only a moment after it is first asked.
LISTING_SECONDS, LOOKS = 1.0, 10

# Apple's joke and robot voices. Safari translates their names, and other browsers hide their ids.
_ODD_IDS = re.compile(r"eloquence|speech\.synthesis\.voice")
_ODD_NAMES = re.compile(
    r"(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa"
    r"|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper"
    r"|Wobble|Zarvox)\b"
)
# en-GB, and on Android en_GB or eng-GBR-f00
_LOCALE = re.compile(r"([a-z]{2,3})\b(?:-([A-Z]{2}))?")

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
    regions = _regions(language)

    def rank(voice: Any) -> tuple[int, bool]:
        region = _locale(voice.lang)[1]
        return regions.index(region) if region in regions else len(regions), not voice.default

    voices = (each for each in js.speechSynthesis.getVoices() if _locale(each.lang)[0] == language)
    fitting = (each for each in voices if each.localService and not _is_odd(each))
    return min(fitting, key=rank, default=None)


def _regions(language: str) -> list[str]:
    """Those that the browser prefers for the language, and then its most likely one."""
    locales = map(_locale, js.navigator.languages)
    preferred = [region for each, region in locales if each == language and region]
    return [*preferred, js.Intl.Locale.new(language).maximize().region]


@cache
def _locale(code: str) -> tuple[str, str]:
    """The language and the region, in two letters each. GBR counts as GB."""
    found = _LOCALE.match(code.replace("_", "-"))
    return (js.Intl.Locale.new(found[1]).language, found[2] or "") if found else ("", "")


def _is_odd(voice: Any) -> bool:
    return bool(_ODD_NAMES.match(voice.name) or _ODD_IDS.search(getattr(voice, "voiceURI", "")))


def wake() -> None:
    """Safari speaks only once it has done so within a tap. At any other time this does nothing."""
    global _is_awake
    if not _is_awake and hasattr(js, "speechSynthesis") and _is_in_tap():
        _is_awake = True
        js.speechSynthesis.speak(js.SpeechSynthesisUtterance.new(""))


def _is_in_tap() -> bool:
    """A long press is told by a timer, and a script can click too."""
    is_click = getattr(js.event, "type", "") == "click"
    return is_click and bool(js.navigator.userActivation.isActive)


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
