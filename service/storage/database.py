"""Connections and transactions, with the same guarantees on SQLite and PostgreSQL."""

import fcntl
import select
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DisconnectionError

from service.engine.errors import Problem

LOCK_WAIT_SECONDS = 20
POOL_SIZE = 8
# A database that vanishes without closing its connections must give errors, not hung requests.
_NETWORK_TIMEOUTS = {
    "connect_timeout": 5,
    "tcp_user_timeout": 15_000,
    "keepalives_idle": 5,
    "keepalives_interval": 5,
}
# Whatever the server's default: a change must see what was committed while it waited for its lock.
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"


class Database:
    """A pool of connections. It connects only when one is first asked for."""

    def __init__(self, url: URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._write_lock = _WriteLock(str(url.database), LOCK_WAIT_SECONDS)
        self.engine = create_engine(
            url,
            # Transactions are opened by hand in `write`, so a read costs one round trip.
            isolation_level="AUTOCOMMIT",
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=LOCK_WAIT_SECONDS,
            pool_use_lifo=True,
            hide_parameters=True,
            connect_args={"timeout": LOCK_WAIT_SECONDS}
            if self.is_sqlite
            else {name: url.query.get(name, value) for name, value in _NETWORK_TIMEOUTS.items()},
        )
        if not self.is_sqlite:
            event.listen(self.engine, "checkout", _replace_if_closed)
        event.listen(self.engine, "connect", self._prepare_connection)

    def __str__(self) -> str:
        # The query may hold a password too.
        return str(self.url.database if self.is_sqlite else self.url.set(query={}))

    def read(self) -> Connection:
        """A connection on which each statement sees what was committed when it began."""
        return self.engine.connect()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection on which every statement sees the same moment."""
        with self.engine.connect() as connection:
            isolation = "" if self.is_sqlite else " ISOLATION LEVEL REPEATABLE READ READ ONLY"
            connection.exec_driver_sql(f"BEGIN{isolation}")
            yield connection
            connection.commit()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, on disk by the time the block is left."""
        with self.write_lock(), self.engine.connect() as connection:
            # A plain BEGIN fails as "locked", without waiting, when two SQLite writers meet.
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else _BEGIN)
            yield connection
            connection.commit()

    def close(self) -> None:
        """Drop every connection. Call it before a fork: a shared one loses writes."""
        self.engine.dispose()
        self._write_lock.close()

    def write_lock(self) -> AbstractContextManager[None]:
        """Keeps SQLite's other writers out. PostgreSQL locks rows instead."""
        return self._write_lock.take() if self.is_sqlite else nullcontext()

    def _prepare_connection(self, connection: Any, _record: object) -> None:
        if self.is_sqlite:
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA foreign_keys = ON")
        else:
            # A replica that freezes while it holds a game's lock must not hold it for ever.
            connection.execute(
                f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s';"
                "SET idle_in_transaction_session_timeout = '60s'"
            )


def _replace_if_closed(connection: Any, *_: object) -> None:
    """An idle connection has nothing to read unless the server has gone, so no ping is needed."""
    poll = select.poll()
    poll.register(connection.fileno(), select.POLLIN)
    if poll.poll(0):
        raise DisconnectionError


class _WriteLock:
    """The queue for writing to a SQLite file.

    SQLite's own waiters poll with long sleeps. These wake as soon as it is their turn.
    """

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
