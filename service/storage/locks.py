"""Waiting for a connection, and for SQLite's write lock. No wait is without an end."""

import fcntl
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from service.engine.errors import Problem

_SHORT_WAIT_SECONDS = 1
_LONG_WAITERS = 64


class Gate:
    """Lets `width` threads through at a time.

    Only some may wait for long, so a database that hangs leaves threads free for `/healthz`.
    """

    def __init__(self, width: int) -> None:
        self._places = threading.Semaphore(width)
        self._long_waiters: set[int] = set()

    def enter(self, wait_seconds: float) -> None:
        """Take a place, or raise `unavailable`."""
        if self._places.acquire(timeout=0 if self._is_jammed() else _SHORT_WAIT_SECONDS):
            return
        if self._is_jammed():
            raise _busy()
        self._long_waiters.add(threading.get_ident())
        try:
            if not self._places.acquire(timeout=wait_seconds - _SHORT_WAIT_SECONDS):
                raise _busy()
        finally:
            self._long_waiters.remove(threading.get_ident())

    def leave(self) -> None:
        """Give the place back."""
        self._places.release()

    def _is_jammed(self) -> bool:
        return len(self._long_waiters) >= _LONG_WAITERS


class FileLock:
    """The queue for writing to a SQLite file, between threads and processes.

    SQLite's own waiters poll with long sleeps. These wake as soon as it is their turn.
    """

    def __init__(self, path: str) -> None:
        self._path = Path(path)
        self._between_threads = Gate(1)
        self._file: IO[bytes] | None = None

    @contextmanager
    def held(self, wait_seconds: float) -> Iterator[None]:
        """Hold the lock for the block, or raise `unavailable`."""
        deadline = time.monotonic() + wait_seconds
        self._between_threads.enter(wait_seconds)
        locked: Future[None] = Future()
        try:
            if not self._lock_file(locked, fcntl.LOCK_NB):
                # flock has no timeout, so another thread does the waiting.
                threading.Thread(target=self._lock_file, args=(locked,), daemon=True).start()
            try:
                locked.result(deadline - time.monotonic())
            except TimeoutError:
                raise _busy() from None
            yield
        finally:
            # At once; or after a timeout, when the lock does come.
            locked.add_done_callback(self._release)

    def close(self) -> None:
        """Processes that inherited one open file would all hold its lock at once."""
        if self._file:
            self._file.close()
            self._file = None

    def _lock_file(self, locked: Future[None], flags: int = 0) -> bool:
        """Settle `locked`, unless the flags forbid the wait that it would take."""
        try:
            self._file = self._file or self._path.open("ab")
            fcntl.flock(self._file, fcntl.LOCK_EX | flags)
        except BlockingIOError:
            return False
        except OSError as error:
            locked.set_exception(error)
        else:
            locked.set_result(None)
        return True

    def _release(self, _: Future[None]) -> None:
        if self._file:
            fcntl.flock(self._file, fcntl.LOCK_UN)
        self._between_threads.leave()


def _busy() -> Problem:
    return Problem("unavailable", "The database is busy. Try again shortly.")
