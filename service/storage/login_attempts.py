"""Queries on wrong admin tokens and link codes."""

from sqlalchemy import Connection, delete, select, tuple_

from service.storage.database import upsert
from service.storage.tables import admin_guesses as guesses


def times_since(connection: Connection, address: str, since: int) -> list[int]:
    """When the address gave a wrong token, newest first."""
    query = select(guesses.c.at).where(guesses.c.address == address, guesses.c.at > since)
    return list(connection.scalars(query.order_by(guesses.c.at.desc())))


def add(connection: Connection, address: str, mark: str, at: int, forget_until: int) -> None:
    """Note a wrong token, once for each `mark`, and drop the notes that no longer count."""
    key = guesses.c.address, guesses.c.mark
    expired = select(*key).where(guesses.c.at <= forget_until).with_for_update(skip_locked=True)
    connection.execute(delete(guesses).where(tuple_(*key).in_(expired)))
    new = upsert(connection, guesses).values(address=address, mark=mark, at=at)
    connection.execute(new.on_conflict_do_nothing())
