"""Gets a deleted player out of a SQLite file's bytes.

`secure_delete` zeroes the rows themselves. But copies stay in the write-ahead log, and wherever
SQLite once moved a row between pages. Only rebuilding the file removes those, which takes as long
as copying it, so it waits until nothing else has the file open.
"""

import sqlite3
from contextlib import closing

from sqlalchemy import Connection

from service.storage.database import Database, make_durable


def schedule(connection: Connection) -> None:
    """Note, in the transaction that deletes a player, that the file needs rebuilding."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA user_version = 1")


def finish(database: Database) -> bool:
    """Rebuild the file if that is due. False if it is due and cannot be done now."""
    database.close()
    if not database.is_sqlite:
        return True
    try:
        with closing(sqlite3.connect(str(database), timeout=0, isolation_level=None)) as file:
            file.execute("PRAGMA locking_mode = EXCLUSIVE")
            make_durable(file)
            if file.execute("PRAGMA user_version").fetchone()[0]:
                file.executescript("VACUUM; PRAGMA user_version = 0")
    except sqlite3.OperationalError:  # It is in use, or the disk is too full for a copy.
        return False
    return True
