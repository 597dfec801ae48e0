"""Queries on players."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from service.storage.tables import players

_ADD = insert(players)
_FIND = select(players.c.id).where(players.c.token_hash == bindparam("token_hash"))
# FOR NO KEY UPDATE: it queues other creates, but not the foreign-key checks of other writes.
_LOCK = _FIND.with_for_update(key_share=True)
_EXISTS = select(players.c.id).where(players.c.id == bindparam("id"))


class PlayerRow(NamedTuple):
    id: str
    token_hash: str
    created_at: int


def add(connection: Connection, row: PlayerRow) -> None:
    connection.execute(_ADD, row._asdict())


def find(connection: Connection, token_hash: str, *, lock: bool = False) -> str | None:
    found: str | None = connection.scalar(_LOCK if lock else _FIND, {"token_hash": token_hash})
    return found


def exists(connection: Connection, player_id: str) -> bool:
    return connection.scalar(_EXISTS, {"id": player_id}) is not None


def remove(connection: Connection, player_id: str) -> None:
    connection.execute(delete(players).where(players.c.id == player_id))
