"""Changing a game: replay it, apply the change, and append the new events."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from service.engine.errors import Problem
from service.engine.game import Game
from service.engine.moves import MoveRequest
from service.play import clock, retries
from service.play.retries import RetryKey
from service.play.saved import GameRef, SavedGame, fetch, replay, with_copies
from service.storage import games
from service.storage.database import Database
from service.storage.games import EventRow, GameRow


class Conditions(NamedTuple):
    """`versions` are those that the client expects to change; None accepts any."""

    versions: Collection[str] | None = None
    retry: RetryKey | None = None

    def require_version(self, version: int) -> None:
        if self.versions is not None and str(version) not in self.versions:
            detail = f"The game has moved on to version {version}. Read it again, then retry."
            raise Problem("stale_version", detail, version=version)


class _Draft(NamedTuple):
    saved: SavedGame
    before: GameRow | None  # None for a retry, which has nothing to store.


def change_game(
    database: Database, ref: GameRef, conditions: Conditions, change: Callable[[Game], None]
) -> SavedGame:
    """The replay runs before the transaction, so that it keeps no other writer waiting."""

    def draft(connection: Connection, *, lock: bool) -> _Draft:
        before, actions = fetch(connection, ref, lock=lock)
        if earlier := retries.first_outcome(connection, before.id, conditions.retry):
            return _Draft(earlier, None)
        conditions.require_version(len(actions))
        game = replay(before, actions)
        change(game)
        after = with_copies(before, game, max(clock.now(), before.updated_at))
        return _Draft(SavedGame(after, game), before)

    with database.read() as connection:
        drafted = draft(connection, lock=False)
    if drafted.before:
        with database.write() as connection:
            while not _store(connection, drafted, conditions.retry):
                # Another change came first. With the game locked, none can come again.
                drafted = draft(connection, lock=True)
    return drafted.saved


def _store(connection: Connection, drafted: _Draft, retry: RetryKey | None) -> bool:
    """False, with nothing stored, if the game has changed since the draft was made."""
    before, after = drafted.before, drafted.saved.row
    if before is None:
        return True
    if not games.advance(connection, before, after):
        return False
    store_new_events(connection, after, drafted.saved.game)
    retries.remember(connection, after.id, retry, after, before.version)
    return True


def delete_game(database: Database, ref: GameRef, conditions: Conditions) -> None:
    with database.write() as connection:
        row, _ = fetch(connection, ref, lock=True)
        conditions.require_version(row.version)
        games.remove(connection, row.number)


def play_all(game: Game, moves: Sequence[MoveRequest]) -> None:
    """Play the moves in order. A refusal carries the `index` of the move that failed."""
    for index, move in enumerate(moves):
        try:
            game.deal.variant.check_piles(move, f"moves.{index}.")
            game.move(*move)
        except Problem as problem:
            problem.extra["index"] = index
            raise


def store_new_events(connection: Connection, row: GameRow, game: Game) -> None:
    numbered = enumerate(game.new_events, row.version - len(game.new_events) + 1)
    new_events = [EventRow(version, str(event), row.updated_at) for version, event in numbered]
    games.append_events(connection, row.number, new_events)
