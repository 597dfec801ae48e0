"""Anonymous players and their tokens."""

import secrets
from hashlib import sha256

from sqlalchemy import Connection

from service.engine.errors import Problem
from service.play import clock
from service.storage import players
from service.storage.database import Database


def new_id() -> str:
    return secrets.token_hex(12)


def hash_token(token: str) -> str:
    # A token has 256 random bits, so it needs neither a salt nor a slow hash.
    return sha256(token.encode()).hexdigest()


def add_player(connection: Connection) -> tuple[str, str]:
    """The new player's id and token."""
    player_id, token = new_id(), secrets.token_hex(32)
    players.add(connection, players.PlayerRow(player_id, hash_token(token), clock.now()))
    return player_id, token


def start_player(database: Database) -> tuple[str, str]:
    with database.write() as connection:
        return add_player(connection)


def require_player(connection: Connection, token: str, *, lock: bool = False) -> str:
    player_id = players.find(connection, hash_token(token), lock=lock)
    if player_id is None:
        raise Problem("unauthorized", "That token is not known. Get one from POST /v1/players.")
    return player_id


def identify(database: Database, token: str) -> str:
    with database.read() as connection:
        return require_player(connection, token)
