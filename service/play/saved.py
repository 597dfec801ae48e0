"""A stored game, replayed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import orjson
from sqlalchemy import Connection

from service.engine.errors import InvalidInput, Problem, quote
from service.engine.game import FINAL_STATUSES, Deal, Game
from service.engine.history import parse_event
from service.games import VARIANTS
from service.metrics import REPLAY_EVENTS
from service.play.players import hash_token, require_player
from service.storage import games
from service.storage.games import GameRow

ID_PATTERN = re.compile(r"[0-9a-f]{24}")
SIGNS_OF_DAMAGE = (Problem, ValueError, LookupError, TypeError)


class DamagedGame(Exception):
    """What is stored for a game no longer replays."""


class GameRef(NamedTuple):
    """A game's id, and the token of the player who asks for it. An admin has none."""

    game_id: str
    token: str | None


@dataclass(frozen=True)
class SavedGame:
    row: GameRow
    game: Game


def deal_is_secret(row: GameRow) -> bool:
    if row.chosen_by != "server" or row.status in FINAL_STATUSES:
        return False
    return row.variant not in VARIANTS or VARIANTS[row.variant].hides_cards


def require_open_deal(row: GameRow) -> None:
    if deal_is_secret(row):
        detail = "This would give the deal away. Ask again once the game is won or resigned."
        raise Problem("deal_is_secret", detail)


def require_version(row: GameRow, version: int) -> None:
    if version > row.version:
        raise InvalidInput(("version", f"This game's latest version is {row.version}."))


def fetch(connection: Connection, ref: GameRef, *, lock: bool = False) -> tuple[GameRow, list[str]]:
    game_id = ref.game_id.strip().lower()
    token_hash = None if ref.token is None else hash_token(ref.token)
    found = ID_PATTERN.fullmatch(game_id) and games.load(connection, game_id, token_hash, lock=lock)
    if found:
        return found
    if ref.token is None:
        raise Problem("not_found", f"No game has the id {quote(ref.game_id)}.")
    require_player(connection, ref.token)
    raise Problem("not_found", "There is no such game. Check the id, and that it is this token's.")


def stored_deal(row: GameRow) -> Deal:
    if row.variant not in VARIANTS:
        raise ValueError(f"no game is called {row.variant!r}")
    variant = VARIANTS[row.variant]
    if row.rules_version != variant.rules_version:
        raise ValueError(f"rules version {row.rules_version} is not known")
    return Deal(variant, tuple(row.deck.split()), orjson.loads(row.options))


def replay(row: GameRow, actions: Sequence[str]) -> Game:
    REPLAY_EVENTS.labels(row.variant).observe(len(actions))
    try:
        return Game(stored_deal(row), map(parse_event, actions))
    except SIGNS_OF_DAMAGE as error:
        raise DamagedGame(f"Game {row.id} does not replay: {error}") from error


def with_copies(row: GameRow, game: Game, updated_at: int) -> GameRow:
    """The row with its listing columns taken from the replayed game."""
    return row._replace(
        updated_at=updated_at,
        status=game.status,
        version=game.history.version,
        move_count=len(game.history.moves),
        score=game.table.score,
        redeals_left=game.table.redeals_left,
    )


def time_of(connection: Connection, row: GameRow, version: int) -> int:
    """When the game reached this version."""
    require_version(row, version)
    if version == 0:
        return row.created_at
    found = games.read_events(connection, row.number, version - 1, 1)
    return found[0].at if found else row.updated_at
