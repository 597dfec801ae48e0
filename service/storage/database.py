"""Connections and transactions, with the same guarantees on SQLite and PostgreSQL.

Behind a pooler nothing is kept in a PostgreSQL session, so each transaction may get another one.
"""

import select
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, Table, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DisconnectionError

from service.storage.locks import WAIT_SECONDS, FileLock, Gate

POOL_SIZE = 8
# Longer than a wait for a lock. With the wait for a connection, it makes less than 25 seconds.
ANSWER_SECONDS = 12
# A database that vanishes without closing its connections must give errors, not hung commands.
_NETWORK_TIMEOUTS = {
    "connect_timeout": 5,
    "tcp_user_timeout": 15_000,
    "keepalives_idle": 5,
    "keepalives_interval": 5,
}
# A replica that freezes while it holds a game's lock must not hold it for ever.
_LIMITS = (
    f"SET LOCAL lock_timeout = '{WAIT_SECONDS}s';"
    "SET LOCAL idle_in_transaction_session_timeout = '60s'"
)
# Whatever the server's default: a change must see what was committed while it waited for its lock.
_BEGIN_WRITE = f"BEGIN ISOLATION LEVEL READ COMMITTED; {_LIMITS}"
_BEGIN_SNAPSHOT = f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {_LIMITS}"


class Database:
    """A pool of connections. It connects only when one is first asked for.

    If it `serves_requests`, a PostgreSQL that takes over ANSWER_SECONDS is treated as down.
    """

    def __init__(self, url: URL, *, serves_requests: bool = False) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._write_lock = FileLock(f"{url.database}-lock")
        self._connections = Gate(POOL_SIZE)
        self.engine = create_engine(
            url,
            # Transactions are opened by hand in `write`, so a read costs one round trip.
            isolation_level="AUTOCOMMIT",
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_use_lifo=True,
            hide_parameters=True,
            connect_args={"timeout": WAIT_SECONDS} if self.is_sqlite else _postgres_arguments(url),
        )
        if self.is_sqlite:
            event.listen(self.engine, "connect", _prepare_sqlite)
        else:
            event.listen(self.engine, "checkout", _replace_if_closed)
            if serves_requests:
                event.listen(self.engine, "do_connect", _connect_impatiently)

    def __str__(self) -> str:
        # The query may hold a password too.
        return str(self.url.database if self.is_sqlite else self.url.set(query={}))

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection on which each statement sees what was committed when it began."""
        self._connections.enter()
        try:
            with self.engine.connect() as connection:
                yield connection
        finally:
            self._connections.leave()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection on which every statement sees the same moment."""
        with self.read() as connection:
            connection.exec_driver_sql("BEGIN" if self.is_sqlite else _BEGIN_SNAPSHOT)
            yield connection
            connection.commit()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, on disk by the time the block is left."""
        with self.write_lock(), self.read() as connection:
            # A plain BEGIN fails as "locked", without waiting, when two SQLite writers meet.
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else _BEGIN_WRITE)
            yield connection
            connection.commit()

    def write_lock(self, wait_seconds: float = WAIT_SECONDS) -> AbstractContextManager[None]:
        """Keeps SQLite's other writers out. PostgreSQL locks rows instead."""
        return self._write_lock.held(wait_seconds) if self.is_sqlite else nullcontext()

    def close(self) -> None:
        """Drop every connection. Call it before a fork: a shared one loses writes."""
        self.engine.dispose()
        self._write_lock.close()


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


class _ImpatientConnection(psycopg.Connection[Any]):
    """TCP cannot tell a frozen server, whose kernel still answers. Only a clock can."""

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or ANSWER_SECONDS)
        except psycopg.errors._WaitTimeout:
            self.pgconn.finish()
            raise psycopg.OperationalError(f"No answer in {ANSWER_SECONDS} seconds.") from None


def _connect_impatiently(_dialect: Any, _record: Any, args: Any, keywords: Any) -> Any:
    connection = _ImpatientConnection.connect(*args, **keywords, autocommit=True)
    # A pooler connects even if its server is frozen. Find that out here: SQLAlchemy sets up its
    # first connections one at a time, so there the waits would add up.
    if connection.execute("SELECT pg_backend_pid()").fetchone() == (connection.info.backend_pid,):
        # No pooler, which makes up its own process ids. Prepared statements save a sixth of a move.
        connection.prepare_threshold = 5
    return connection


def _postgres_arguments(url: URL) -> dict[str, Any]:
    timeouts = {name: url.query.get(name, value) for name, value in _NETWORK_TIMEOUTS.items()}
    return {**timeouts, "prepare_threshold": None, "client_encoding": "utf8"}


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")


def _replace_if_closed(connection: Any, *_: object) -> None:
    """An idle connection has nothing to read unless the server has gone, so no ping is needed."""
    poll = select.poll()
    poll.register(connection.fileno(), select.POLLIN)
    if poll.poll(0):
        raise DisconnectionError
