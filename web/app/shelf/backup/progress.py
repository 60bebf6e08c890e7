"""Long work shows how far it has come."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from typing import TypeVar

T = TypeVar("T")

# Told how many things of how many are done
Progress = Callable[[int, int], None]

BETWEEN_PAINTS = 10


async def telling(progress: Progress, items: Sequence[T]) -> AsyncIterator[T]:
    for done, item in enumerate(items):
        if done % BETWEEN_PAINTS == 0:
            progress(done, len(items))
            await asyncio.sleep(0)
        yield item
