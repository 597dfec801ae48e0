"""Holds a checked export on disk until it is stored, so that memory does not grow with it."""

import pickle
import sqlite3
from collections.abc import Iterator
from typing import Any

from service.rows import Line
from service.usecases.conflicts import Key


class Staging:
    """The lines to store, and their claims. Its file is private, and goes when it is closed."""

    def __init__(self) -> None:
        self._file = sqlite3.connect("")  # SQLite's own temporary database.
        self._file.execute("CREATE TABLE lines (number INTEGER PRIMARY KEY, kind, size, line)")
        self._file.execute("CREATE TABLE claims (key PRIMARY KEY, value)")

    def get(self, key: Key) -> Any:
        found = self._file.execute("SELECT value FROM claims WHERE key = ?", [ascii(key)])
        return next((pickle.loads(value) for (value,) in found), None)

    def __setitem__(self, key: Key, value: Any) -> None:
        self._file.execute("REPLACE INTO claims VALUES (?, ?)", [ascii(key), pickle.dumps(value)])

    def add(self, number: int, kind: str, size: int, line: Line) -> None:
        values = number, kind, size, pickle.dumps(line)
        self._file.execute("INSERT INTO lines VALUES (?, ?, ?, ?)", values)

    def batches(self, batch_size: int) -> Iterator[list[tuple[int, str, Line]]]:
        """Each line with its number and kind, in order. The one that fills a batch is its last."""
        batch, total = [], 0
        for number, kind, size, line in self._file.execute("SELECT * FROM lines ORDER BY number"):
            batch.append((number, kind, pickle.loads(line)))
            if (total := total + size) > batch_size:
                yield batch
                batch, total = [], 0
        yield batch

    def close(self) -> None:
        self._file.close()
