"""Loads a kernel, and runs its searches a slice at a time, looking at the clock in between."""

import time
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Protocol

from service.native.joining import is_current
from service.native.outcomes import PAUSED


def fastest(kernel: ModuleType) -> ModuleType:
    """The kernel's compiled build if there is a current one, or else the kernel itself."""
    try:
        compiled = import_module(f"{kernel.__name__}._compiled")
    except ImportError:
        return kernel
    # In a checkout, a build from before the last edit would quietly run old code.
    return compiled if is_current(getattr(compiled, "DIGESTS", {})) else kernel


NO_LIMIT = 2**62
_SHORTEST_SLICE = 250
_LONGEST_SLICE = 64_000
_SLICE_SECONDS = 0.004


class Resumable(Protocol):
    def run(self, positions: int) -> int: ...


def run_in_slices(
    search: Resumable, time_is_up: Callable[[], bool], positions: int = NO_LIMIT
) -> int:
    """Stops after `positions`, so that results repeat, or earlier if the time is up."""
    done, size = 0, _SHORTEST_SLICE
    while done < positions and not time_is_up():
        start = time.thread_time()
        if (outcome := search.run(min(size, positions - done))) != PAUSED:
            return outcome
        done += size
        # Long enough seldom to need the GIL, and short enough to keep a deadline, at any speed.
        if time.thread_time() - start < _SLICE_SECONDS / 4:
            size = min(4 * size, _LONGEST_SLICE)
    return PAUSED
