"""Queries on the sessions of the admin pages. Each is known by the hash of its key."""

from sqlalchemy import Connection, delete, insert, select

from service.storage.queries import sweep
from service.storage.tables import admin_sessions as sessions


def add(connection: Connection, key_hash: str, now: int, lifetime: int) -> None:
    """Store a session, and drop those that have expired."""
    sweep(connection, sessions, sessions.c.expires_at <= now)
    connection.execute(insert(sessions).values(hash=key_hash, expires_at=now + lifetime))


def is_open(connection: Connection, key_hash: str, now: int) -> bool:
    """Whether the session is stored and has not expired."""
    query = select(sessions).where(sessions.c.hash == key_hash, sessions.c.expires_at > now)
    return connection.execute(query).first() is not None


def remove(connection: Connection, key_hash: str) -> None:
    """Remove the session, if it is stored."""
    connection.execute(delete(sessions).where(sessions.c.hash == key_hash))
