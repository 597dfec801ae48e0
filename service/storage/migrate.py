"""Runs the Alembic migrations, safely when several servers start at once."""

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


class UnknownSchema(Exception):
    """The database was migrated by a later release."""


def upgrade(database: Database, revision: str = "head") -> None:
    """Migrate forwards. Raises UnknownSchema if a later release has been there."""
    with _alone(database) as connection:
        found = current_revision(connection)
        if found is not None and found not in _revisions():
            raise UnknownSchema(f"{database} has schema {found}, from a later release than this.")
        command.upgrade(_config(connection), revision)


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
    if database.is_sqlite:
        # SQLite does not wait for a lock when it changes the journal mode.
        with database.write_lock(), database.read() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    with database.write() as connection:
        if not database.is_sqlite:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")  # Wait out a long migration.
            connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
        yield connection
