"""Queries on the Idempotency-Keys that dealt games. Those of moves are in `history.py`."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, insert, select

from service.rows import DealKey
from service.storage.tables import deal_keys, games

_ADD = insert(deal_keys)
_FIND = (
    select(games.c.id, *deal_keys.c[DealKey._fields])
    .join_from(deal_keys, games)
    .where(deal_keys.c.player_id == bindparam("player_id"), deal_keys.c.key.in_(bindparam("keys")))
)


def find(connection: Connection, player_id: str, keys: Sequence[str]) -> tuple[str, DealKey] | None:
    """For the first of the keys that the player has used: the id of its game, and its row."""
    rows = connection.execute(_FIND, {"player_id": player_id, "keys": keys})
    found = min(rows, key=lambda row: keys.index(row.key), default=None)
    return (found[0], DealKey._make(found[1:])) if found else None


def of_games(connection: Connection, numbers: Sequence[int]) -> dict[int, DealKey]:
    """By the game's number."""
    query = select(deal_keys.c.game, *deal_keys.c[DealKey._fields])
    found = connection.execute(query.where(deal_keys.c.game.in_(numbers)))
    return {number: DealKey(*row) for number, *row in found}


def add(connection: Connection, number: int, player_id: str, row: DealKey) -> None:
    """Store the key that dealt the game with this number."""
    connection.execute(_ADD, {"game": number, "player_id": player_id, **row._asdict()})
