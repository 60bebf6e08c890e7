"""Long work in short steps, so that a page can show progress and answer taps meanwhile."""

from collections.abc import Generator
from time import monotonic
from typing import TypeVar

Result = TypeVar("Result")

# Yields the share that is done, from 0 to 1, and returns its result
Work = Generator[float, None, Result]


def finish(work: Work[Result]) -> Result:
    """Do it all at once."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result


def advance(work: Work[Result], seconds: float) -> float | Result:
    """Go on for about so long. Gives the result, or else the share that is done."""
    pause = monotonic() + seconds
    try:
        share = next(work)
        while monotonic() < pause:
            share = next(work)
    except StopIteration as end:
        result: Result = end.value
        return result
    return float(share)


def part(work: Work[Result], begins: float, ends: float) -> Work[Result]:
    """`work` as the part of a larger one that lies between these shares."""
    try:
        while True:
            yield begins + (ends - begins) * next(work)
    except StopIteration as end:
        result: Result = end.value
        return result
