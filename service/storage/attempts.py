"""Queries on the games that are attempts at challenges."""

from sqlalchemy import Connection, bindparam, select

from service.caller import Credential
from service.engine.game import FINAL_STATUSES
from service.rows import GameRow
from service.storage import players
from service.storage.queries import every
from service.storage.tables import games

_UNFINISHED = select(games).where(
    games.c.player_id == players.CALLERS_ID,
    games.c.secret_until > bindparam("since"),
    games.c.variant + "" == bindparam("variant"),  # Or SQLite may prefer the index of kinds.
    games.c.practice.is_(None),
    *(games.c.status != status for status in FINAL_STATUSES),
)


def unfinished(
    connection: Connection, player: Credential, variant: str, since: int
) -> list[GameRow]:
    """The caller's attempts, neither won nor resigned, at challenges that close after `since`."""
    names = players.naming(player) | {"variant": variant, "since": since}
    return every(GameRow, connection.execute(_UNFINISHED, names))
