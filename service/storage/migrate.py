"""Runs the Alembic migrations, safely when several servers start at once."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from service.storage.database import Database

_ADVISORY_LOCK = int.from_bytes(b"solitair")
_WAIT_SECONDS = 600  # For another process to migrate a SQLite file.


class UnusableDatabase(Exception):
    """This release cannot keep its games in that database."""


def upgrade(database: Database, revision: str = "head") -> None:
    """Migrate forwards. Raises UnusableDatabase, with the reason, if this release cannot use it."""
    with database.read() as connection:
        _require_usable(database, connection)
        if current_revision(connection) == _revisions()[0] and _has_wal(database, connection):
            return  # Without waiting for a lock that another process may hold.
    with _alone(database) as connection:
        found = current_revision(connection)
        if found is not None and found not in _revisions():
            raise UnusableDatabase(
                f"{database} has schema {found}, from a later release than this."
            )
        command.upgrade(_config(connection), revision)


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
    """A later release's schema counts too, so old replicas stay ready during a rolling upgrade."""
    with database.read() as connection:
        return current_revision(connection) not in (None, *_revisions()[1:])


@cache
def _revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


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
