"""Runs the Alembic migrations, safely when several servers start at once.

A migration's `compatible_with` names the oldest schema whose release can serve from the new one.
It is stored, since that release has never seen the migration. Without it, none can.

Each migration has a transaction of its own. One that rewrites every game has a `run_batch` too,
which runs first, in as many transactions as it needs, so that a kill loses little of its work.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import Script, ScriptDirectory
from psycopg.errors import DeadlockDetected, LockNotAvailable
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import OperationalError

from service.storage.database import Database, UnusableDatabase, upsert
from service.storage.tables import compatibility

_ADVISORY_LOCK = int.from_bytes(b"solitair")
_WAIT_SECONDS = 600  # For another process to migrate a SQLite file.
# While a migration waits for a table, every later query on that table waits behind it.
_LOCK_TIMEOUT = "250ms"
_FIRST_PAUSE_SECONDS = 0.5
_LONGEST_PAUSE_SECONDS = 15


def upgrade(
    database: Database,
    revision: str = "head",
    on_pause: Callable[[float], None] = lambda _: None,
    on_batch: Callable[[float], object] = lambda _: None,
) -> None:
    """Migrate forwards. Raises UnusableDatabase, with the reason, if this release cannot use it.

    If a table is in use, as by pg_dump, it gives way, and tells `on_pause` for how many seconds.
    `on_batch` is told what share of a long migration is done.
    """
    with database.read() as connection:
        _require_usable(database, connection)
        if _is_current(connection) and _has_wal(database, connection):
            return  # Without waiting for a lock that another process may hold.
    pause = _FIRST_PAUSE_SECONDS
    while True:
        try:
            with _alone(database) as connection:
                if not (due := _next_migration(database, connection, revision)):
                    return
                run_batch = getattr(due.module, "run_batch", lambda _: None)
                if (share := run_batch(connection)) is None:
                    _apply(connection, due)
                else:
                    on_batch(share)
        except OperationalError as error:
            if not isinstance(error.orig, LockNotAvailable | DeadlockDetected):
                raise
            on_pause(pause)
            time.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)


def _next_migration(database: Database, connection: Connection, target: str) -> Script | None:
    if _is_current(connection):
        return None
    found = current_revision(connection)
    if found is not None and found not in _revisions():
        raise UnusableDatabase(
            f"{database} has schema {found}, from a later release. This one cannot use it."
        )
    due = list(_scripts().iterate_revisions(target, found))
    return due[-1] if due else None


def _apply(connection: Connection, migration: Script) -> None:
    command.upgrade(_config(connection), migration.revision)
    if oldest := getattr(migration.module, "compatible_with", None):
        row = {"revision": migration.revision, "compatible_with": oldest}
        connection.execute(upsert(connection, compatibility).on_conflict_do_nothing(), row)


def _require_usable(database: Database, connection: Connection) -> None:
    if database.is_sqlite:
        if sqlite3.sqlite_version_info < (3, 35):
            found = sqlite3.sqlite_version
            raise UnusableDatabase(f"SQLite 3.35 or later is needed, and this Python has {found}.")
    elif (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8":
        raise UnusableDatabase(f"{database} is in {encoding}. Create it with ENCODING 'UTF8'.")


def _has_wal(database: Database, connection: Connection) -> bool:
    if not database.is_sqlite:
        return True
    return connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def downgrade(database: Database, revision: str) -> None:
    """Migrate backwards, dropping what later schemas hold."""
    with _alone(database) as connection:
        command.downgrade(_config(connection), revision)


def current_revision(connection: Connection) -> str | None:
    """The database's schema, or None if it has none."""
    return MigrationContext.configure(connection).get_current_revision()


def is_migrated(database: Database) -> bool:
    """Whether the schema is this release's, or a later one that it can serve from."""
    with database.read() as connection:
        return _is_current(connection)


def _is_current(connection: Connection) -> bool:
    found = current_revision(connection)
    if found is None or found in _revisions():
        return found == _revisions()[0]
    declared = select(compatibility.c.compatible_with).where(compatibility.c.revision == found)
    return connection.scalar(declared) in _revisions()


@cache
def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())


@cache
def _revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in _scripts().walk_revisions()]


def _config(connection: Connection | None = None) -> Config:
    package = Path(__file__).resolve().parents[1]
    in_wheel = package / "_migrations"
    location = in_wheel if in_wheel.is_dir() else package.parent / "migrations"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(location).replace("%", "%%"))
    return config


@contextmanager
def _alone(database: Database) -> Iterator[Connection]:
    if not database.is_sqlite:
        with database.write() as connection:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")  # Wait out a long migration.
            connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_LOCK_TIMEOUT}'")
            yield connection
        return
    with database.write_lock(_WAIT_SECONDS), database.read() as connection:
        connection.detach()  # So that no later transaction gets these settings.
        # SQLite does not wait for a lock when it changes the journal mode.
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # It alters a table by copying and dropping it, which would delete all that refers to it.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection
        connection.commit()
