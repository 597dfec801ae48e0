"""Queries on wrong guesses at admin tokens and link codes."""

from sqlalchemy import Connection, select

from service.storage.database import upsert
from service.storage.queries import sweep
from service.storage.tables import guesses


def times_since(connection: Connection, address: str, since: int) -> list[int]:
    """When the address guessed wrong, newest first."""
    query = select(guesses.c.at).where(guesses.c.address == address, guesses.c.at > since)
    return list(connection.scalars(query.order_by(guesses.c.at.desc())))


def add(connection: Connection, address: str, mark: str, at: int, forget_until: int) -> None:
    """Note a wrong guess, once for each `mark`, and drop the notes that no longer count."""
    sweep(connection, guesses, guesses.c.at <= forget_until)
    new = upsert(connection, guesses).values(address=address, mark=mark, at=at)
    connection.execute(new.on_conflict_do_nothing())
