"""What a screen reader is told."""

import js

# Each sentence is added, so that a quick second one does not cut the first off.
KEPT = 4


def say(sentences: str) -> None:
    announcer, line = js.document.getElementById("announcer"), js.document.createElement("span")
    line.textContent = f"{sentences} "
    announcer.append(line)
    if announcer.childElementCount > KEPT:
        announcer.firstElementChild.remove()


def forget() -> None:
    """What was said can still be read, and may be secret."""
    js.document.getElementById("announcer").replaceChildren()
