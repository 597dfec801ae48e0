"""Queries on players."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from service.caller import Player
from service.storage.tables import players

_ADD = insert(players)
_FIND = select(players.c.id).where(players.c.token_hash == bindparam("token_hash"))
# FOR NO KEY UPDATE: it queues other creates, but not the foreign-key checks of other writes.
_LOCK = _FIND.with_for_update(key_share=True)
CALLERS_ID = _FIND.scalar_subquery()  # For other tables' queries, which bind it with `naming`.
_EXISTS = select(players.c.id).where(players.c.id == bindparam("id"))


class PlayerRow(NamedTuple):
    id: str
    token_hash: str
    created_at: int


def add(connection: Connection, row: PlayerRow) -> None:
    """Store a new player."""
    connection.execute(_ADD, row._asdict())


def naming(player: Player) -> dict[str, str]:
    """The parameters that name the caller in a statement."""
    return {"token_hash": player.token_hash}


def find(connection: Connection, player: Player, *, lock: bool = False) -> str | None:
    """The id of the player who holds the token, if any does."""
    found: str | None = connection.scalar(_LOCK if lock else _FIND, naming(player))
    return found


def exists(connection: Connection, player_id: str) -> bool:
    """Whether a player has this id."""
    return connection.scalar(_EXISTS, {"id": player_id}) is not None


def remove(connection: Connection, player_id: str) -> None:
    """Remove a player, and with them their games."""
    connection.execute(delete(players).where(players.c.id == player_id))
