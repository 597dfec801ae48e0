"""The queue for writing to a SQLite file."""

import fcntl
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from service.engine.errors import Problem


class WriteTurns:
    """SQLite's own waiters poll with long sleeps. These wake as soon as it is their turn."""

    def __init__(self, database_file: str, wait_seconds: float) -> None:
        self._path = Path(f"{database_file}-lock")
        self._wait_seconds = wait_seconds
        self._between_threads = threading.Lock()
        self._between_processes: IO[bytes] | None = None

    @contextmanager
    def take(self) -> Iterator[None]:
        if not self._between_threads.acquire(timeout=self._wait_seconds):
            raise Problem("unavailable", "The database is busy. Try again shortly.")
        try:
            file = self._between_processes = self._between_processes or self._path.open("ab")
            fcntl.flock(file, fcntl.LOCK_EX)
            try:
                yield
            finally:
                fcntl.flock(file, fcntl.LOCK_UN)
        finally:
            self._between_threads.release()

    def close(self) -> None:
        """Processes that inherited one open file would all hold its lock at once."""
        if self._between_processes:
            self._between_processes.close()
            self._between_processes = None
