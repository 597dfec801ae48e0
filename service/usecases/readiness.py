"""Making the database ready to serve games, and asking whether it is."""

from collections.abc import Callable

from sqlalchemy.exc import OperationalError

from service.engine.errors import Problem
from service.storage import migrate
from service.storage.database import Database, UnusableDatabase


def make_ready(
    database: Database, on_pause: Callable[[float], None], on_batch: Callable[[float], object]
) -> None:
    """Migrate it, or raise UnusableDatabase. The callbacks are those of `migrate.upgrade`."""
    try:
        migrate.upgrade(database, on_pause=on_pause, on_batch=on_batch)
    except OperationalError as error:  # SQLite does not say which file it cannot open.
        cause = str(error.orig).strip().splitlines()[0]
        raise UnusableDatabase(f"The database {database} cannot be used: {cause}") from None


def require_ready(database: Database) -> None:
    """Raise unless the database is reachable and migrated."""
    if not migrate.is_migrated(database):
        raise Problem("unavailable", "The database is not migrated. Run `solitaire migrate`.")
