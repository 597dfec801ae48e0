"""Bounds the searches that one process runs at once."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from service.engine.errors import Problem
from service.hints.analysis import Budget

Result = TypeVar("Result")

# Most searches end sooner, so a short wait saves most refusals.
_WAIT_SECONDS = 0.2


class SearchQueue:
    def __init__(self, at_once: int, seconds: float, before_each: Callable[[bool], None]) -> None:
        """`before_each` is told whether a search is a light one, and may refuse it by raising."""
        self.seconds = seconds
        self._before_each = before_each
        self._threads = ThreadPoolExecutor(at_once, "search", _give_way_to_moves)
        self._running = threading.Semaphore(at_once)
        # Waiting holds a server thread too, so the queue is bounded as well.
        self._admitted = threading.Semaphore(threads_held(at_once))

    def run(self, search: Callable[[Budget], Result], *, is_light: bool = False) -> Result:
        self._before_each(is_light)
        if not self._admitted.acquire(blocking=False):
            raise _busy()
        try:
            if not self._running.acquire(timeout=_WAIT_SECONDS):
                raise _busy()
            try:
                return self._threads.submit(search, Budget(self.seconds)).result()
            finally:
                self._running.release()
        finally:
            self._admitted.release()


def threads_held(at_once: int) -> int:
    """The most server threads that searches can occupy, running or waiting."""
    return 2 * at_once


def _give_way_to_moves() -> None:
    """A thread that is only niced keeps its core for the rest of its turn. An idle one does not."""
    if sys.platform == "linux":  # Elsewhere this would lower the whole process.
        with suppress(OSError):
            os.nice(10)  # For a sandbox that refuses the next call.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _busy() -> Problem:
    return Problem("unavailable", "The solver is busy with other games. Try again shortly.")
