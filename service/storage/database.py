"""Connections and transactions, with the same guarantees on SQLite and PostgreSQL.

Behind a pooler nothing is kept in a PostgreSQL session, so each transaction may get another one.

So that no two transactions wait for each other, each takes its locks in this order:

1. the count of an address's guesses, an event's Idempotency-Key, or all variants or packs;
2. players, by id. A player's lock covers their identities, tokens, link codes, results, records,
   marks and stars. Storing a row that refers to a player locks them too, through the foreign key,
   so lock them first;
3. an event's id, which keeps its rules still while its games are dealt or changed;
4. games, by number. A game's lock covers its history, deal key, findings and review;
5. challenges, by id. A challenge's lock covers its entries and blocks;
6. the feed. Adding an item needs no lock.

Any step may be left out, but none may come later. An UPDATE that waited for a row keeps its lock
even if the row no longer matches. Expired rows are swept with SKIP LOCKED, which waits for nobody.
"""

import select
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import UTC, tzinfo
from typing import Any
from zlib import crc32

import psycopg
from sqlalchemy import URL, Connection, Table, create_engine, event, func
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DisconnectionError

from service.storage.locks import FileLock, Gate

POOL_SIZE = 8
# A request may wait out all three, which make less than 25 seconds.
WAIT_SECONDS = 10  # For a connection, or a lock.
ANSWER_SECONDS = 12  # Longer than a wait for a lock.
CANCEL_SECONDS = 2
# A database that vanishes without closing its connections must give errors, not hung commands.
_NETWORK_TIMEOUTS = {
    "connect_timeout": 5,
    "tcp_user_timeout": 15_000,
    "keepalives_idle": 5,
    "keepalives_interval": 5,
}
# A replica that freezes while it holds a game's lock must not hold it for ever.
_LIMITS = "SET LOCAL lock_timeout = '%ss'; SET LOCAL idle_in_transaction_session_timeout = '60s'"
# Whatever the server's default: a change must see what was committed while it waited for its lock.
_BEGIN_WRITE = f"BEGIN ISOLATION LEVEL READ COMMITTED; {_LIMITS}"
_BEGIN_SNAPSHOT = f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {_LIMITS}"


class UnusableDatabase(Exception):
    """This release cannot keep its games in that database."""


class Database:
    """A pool of connections. It connects only when one is first asked for.

    If it `serves_requests`, a PostgreSQL that takes over ANSWER_SECONDS is treated as down.
    Unless it `keeps_feed`, nothing is added to the feed. A player who has no time zone has `zone`.
    """

    def __init__(
        self,
        url: URL,
        *,
        serves_requests: bool = False,
        keeps_feed: bool = False,
        zone: tzinfo = UTC,
    ) -> None:
        self.url = url
        self.keeps_feed = keeps_feed
        self.zone = zone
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
        self._connections.enter(WAIT_SECONDS)
        try:
            with self.engine.connect() as connection:
                yield connection
        finally:
            self._connections.leave()

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection on which every statement sees the same moment."""
        with self.read() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self.is_sqlite else _BEGIN_SNAPSHOT % WAIT_SECONDS
            )
            yield connection
            connection.commit()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, on disk by the time the block is left."""
        with self.write_lock(WAIT_SECONDS), self.read() as connection:
            # A plain BEGIN fails as "locked", without waiting, when two SQLite writers meet.
            connection.exec_driver_sql(
                "BEGIN IMMEDIATE" if self.is_sqlite else _BEGIN_WRITE % WAIT_SECONDS
            )
            yield connection
            connection.commit()

    def write_lock(self, wait_seconds: float) -> AbstractContextManager[None]:
        """Keeps SQLite's other writers out. PostgreSQL locks rows instead."""
        return self._write_lock.held(wait_seconds) if self.is_sqlite else nullcontext()

    def close(self) -> None:
        """Drop every connection. Call it before a fork: a shared one loses writes."""
        self.engine.dispose()
        self._write_lock.close()


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def lock_name(connection: Connection, name: str) -> None:
    """Lock what has no row to lock, until the transaction ends. SQLite has only one writer."""
    if connection.dialect.name != "sqlite":
        connection.execute(func.pg_advisory_xact_lock(crc32(name.encode())).select())


class _ImpatientConnection(psycopg.Connection[Any]):
    """TCP cannot tell a frozen server, whose kernel still answers. Only a clock can."""

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or ANSWER_SECONDS)
        except psycopg.errors._WaitTimeout:
            with suppress(psycopg.Error):
                self._withdraw()
            self.pgconn.finish()
            raise psycopg.OperationalError(f"No answer in {ANSWER_SECONDS} seconds.") from None

    def _withdraw(self) -> None:
        """Closing the socket does not end a backend that waits for a lock. Cancelling does."""
        deadline = time.monotonic() + CANCEL_SECONDS
        # A pooler ignores the request while the statement is still in its queue, so it is repeated.
        while (left := deadline - time.monotonic()) > 0:
            self.cancel_safe(timeout=left)
            if _has_input(self, milliseconds=100):
                return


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


def make_durable(connection: Any) -> None:
    """Have a SQLite connection wait for the disk. On macOS a plain fsync stops at its cache."""
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA checkpoint_fullfsync = ON")


def _prepare_sqlite(connection: Any, _record: object) -> None:
    make_durable(connection)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")


def _replace_if_closed(connection: Any, *_: object) -> None:
    """An idle connection has nothing to read unless the server has gone, so no ping is needed."""
    if _has_input(connection, milliseconds=0):
        raise DisconnectionError


def _has_input(connection: psycopg.Connection[Any], milliseconds: int) -> bool:
    poll = select.poll()
    poll.register(connection.fileno(), select.POLLIN)
    return bool(poll.poll(milliseconds))
