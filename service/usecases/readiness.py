"""Whether games can be served."""

from service.engine.errors import Problem
from service.storage.database import Database
from service.storage.migrate import is_migrated


def require_ready(database: Database) -> None:
    """Raise unless the database is reachable and migrated."""
    if not is_migrated(database):
        raise Problem("unavailable", "The database is not migrated. Run `solitaire migrate`.")
