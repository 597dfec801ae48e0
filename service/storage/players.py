"""Queries on players."""

from sqlalchemy import Connection, bindparam, insert, select

from service.storage.tables import players

_FIND = select(players.c.id).where(players.c.token_hash == bindparam("token_hash"))
# FOR NO KEY UPDATE: it queues other creates, but not the foreign-key checks of other writes.
_LOCK = _FIND.with_for_update(key_share=True)


def add(connection: Connection, player_id: str, token_hash: str, created_at: int) -> None:
    row = {"id": player_id, "token_hash": token_hash, "created_at": created_at}
    connection.execute(insert(players), row)


def find(connection: Connection, token_hash: str, *, lock: bool = False) -> str | None:
    found: str | None = connection.scalar(_LOCK if lock else _FIND, {"token_hash": token_hash})
    return found
