"""Reading games, their histories and lists of them."""

import re
from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from service.engine.errors import InvalidInput
from service.engine.game import STATUSES
from service.games import VARIANTS
from service.play.saved import ID_PATTERN, GameRef, SavedGame, fetch, replay, time_of, with_copies
from service.storage import games, listing
from service.storage.database import Database
from service.storage.games import EventRow, GameRow
from service.storage.listing import GameFilter

Item = TypeVar("Item")

MAX_PAGE_SIZE = 500
KINDS = [(variant, status) for variant in VARIANTS for status in STATUSES]


class Page(NamedTuple, Generic[Item]):
    items: list[Item]
    next_cursor: str | None


def read_game(database: Database, ref: GameRef, version: int | None = None) -> SavedGame:
    """The game now, or as it was at `version`."""
    with database.read() as connection:
        row, actions = fetch(connection, ref)
        updated_at = row.updated_at if version is None else time_of(connection, row, version)
    game = replay(row, actions[:version])
    return SavedGame(with_copies(row, game, updated_at), game)


def read_history(
    database: Database, ref: GameRef, limit: int, cursor: str | None
) -> Page[EventRow]:
    after = int(_read_cursor(cursor, r"[0-9]{1,5}")) if cursor else 0
    with database.read() as connection:
        row, _ = fetch(connection, ref)
        found = games.read_events(connection, row.number, after, limit + 1)
    return Page(found[:limit], str(found[limit - 1].version) if len(found) > limit else None)


def list_games(
    database: Database, wanted: GameFilter, limit: int, cursor: str | None
) -> Page[GameRow]:
    before = None
    if cursor:
        created_at, game_id = _read_cursor(cursor, r"[0-9]{1,18}-" + ID_PATTERN.pattern).split("-")
        before = int(created_at), game_id
    with database.read() as connection:
        found = listing.newest_first(connection, wanted, KINDS, before, limit + 1)
    if len(found) <= limit:
        return Page(found, None)
    last = found[limit - 1]
    return Page(found[:limit], f"{last.created_at}-{last.id}")


def every_game(database: Database, wanted: GameFilter) -> Iterator[GameRow]:
    """Newest first, a page in memory at a time."""
    page = list_games(database, wanted, MAX_PAGE_SIZE, None)
    yield from page.items
    while page.next_cursor:
        page = list_games(database, wanted, MAX_PAGE_SIZE, page.next_cursor)
        yield from page.items


def _read_cursor(cursor: str, pattern: str) -> str:
    if not re.fullmatch(pattern, cursor):
        raise InvalidInput(("cursor", "Use the next_cursor of an earlier page, unchanged."))
    return cursor
