"""Anonymous players and their tokens."""

import secrets

from sqlalchemy import Connection

from service import clock
from service.caller import Player, hash_token
from service.engine.errors import Problem
from service.storage import players
from service.storage.database import Database


def new_id() -> str:
    """A random id for a player or a game."""
    return secrets.token_hex(12)


def start_player(database: Database) -> tuple[str, str]:
    """Store a new player, and return their id and token."""
    with database.write() as connection:
        return add_player(connection)


def add_player(connection: Connection) -> tuple[str, str]:
    """As `start_player`, within the caller's transaction."""
    player_id, token = new_id(), secrets.token_hex(32)
    players.add(connection, players.PlayerRow(player_id, hash_token(token), clock.now()))
    return player_id, token


def identify(database: Database, player: Player) -> str:
    """The player's id. Raises `unauthorized` if the token is not known."""
    with database.read() as connection:
        return require_player(connection, player)


def require_player(connection: Connection, player: Player, *, lock: bool = False) -> str:
    """As `identify`, on the caller's connection. `lock` queues the player's other creates."""
    player_id = players.find(connection, player, lock=lock)
    if player_id is None:
        raise Problem("unauthorized", "That token is not known. Get one from POST /v1/players.")
    return player_id


def is_player(database: Database, player_id: str) -> bool:
    """Whether a player has this id."""
    with database.read() as connection:
        return players.exists(connection, player_id)


def remove_player(database: Database, player_id: str) -> None:
    """Remove a player and whatever games they still have, in one transaction."""
    with database.write() as connection:
        players.remove(connection, player_id)
