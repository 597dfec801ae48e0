"""Removes the guests who have stopped coming."""

from typing import NamedTuple

from service.rows import GameFilter
from service.storage import deletion, guests, players
from service.storage.database import Database
from service.usecases import feed


class Idleness(NamedTuple):
    since: int
    spared: GameFilter | None  # A guest who has such a game stays.


def idle_guests(database: Database, idleness: Idleness) -> list[str]:
    """Their ids."""
    with database.read() as connection:
        return guests.idle(connection, *idleness)


def remove_if_idle(database: Database, player_id: str, idleness: Idleness) -> bool:
    """Remove a guest as any player is. False if they have come back, or are gone already."""
    with database.write() as connection:
        players.load(connection, player_id, lock=True)
        if not guests.idle(connection, *idleness, player_id):
            return False
        deletion.begin(connection, player_id)
        feed.tell_deletion(database, connection, player_id)
    deletion.sweep(database, player_id)
    return True
