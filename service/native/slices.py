"""Runs a compiled search a slice at a time, looking at the clock in between."""

from collections.abc import Callable
from typing import Protocol

from service.native.outcomes import PAUSED

NO_LIMIT = 2**62
_SHORTEST_SLICE = 250


class Resumable(Protocol):
    def run(self, positions: int) -> int: ...


def run_in_slices(
    search: Resumable, time_is_up: Callable[[], bool], positions: int = NO_LIMIT
) -> int:
    """Stops after `positions`, so that results repeat, or earlier if the time is up."""
    done = 0
    while done < positions and not time_is_up():
        # Slices grow with the work done, so a deadline is overrun by little at any speed.
        size = min(_SHORTEST_SLICE + done // 16, 50_000, positions - done)
        if (outcome := search.run(size)) != PAUSED:
            return outcome
        done += size
    return PAUSED
