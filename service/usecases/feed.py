"""The feed: what a studio's own server is told, and how it reads that.

An item's body is stored as the JSON that is served, so the names here are a stored format.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection

from service import clock
from service.engine.errors import Problem
from service.engine.game import Game
from service.rows import EntryRow, GameRow, ItemRow
from service.storage import boards, feed
from service.storage.database import Database
from service.storage.feed import Occasion
from service.usecases.paging import Page, read_cursor
from service.usecases.records import counts_for_record

DAYS_KEPT = 30
TYPES = (
    "game_started", "game_won", "game_resigned", "entry_struck", "entry_restored",
    "entry_withdrawn", "player_created", "player_merged", "player_deleted",
)  # fmt: skip
ENDINGS = {"game_won", "game_resigned"}
KINDS = ("private", "own_deal", "daily", "event", "challenge", "practice", "level")


class Item(NamedTuple):
    position: int
    at: int
    body: dict[str, Any]

    @classmethod
    def of(cls, row: ItemRow) -> "Item":
        return cls(row.position, row.at, orjson.loads(row.body))


def tell_play(
    database: Database, connection: Connection, row: GameRow, game: Game, from_version: int = 0
) -> None:
    """Add an item if the change began the game, and one if it ended it. Store its entry first."""
    # A restart is an event even before the first move.
    had_begun = any(event.move for event in islice(game.events, from_version))
    starts = game.history.has_begun and not had_begun
    if not (database.keeps_feed and (starts or game.is_over)):
        return
    body = _about_deal(connection, row, game)
    if starts:
        _tell(database, connection, row.player_id, {"type": "game_started", **body})
    if game.is_over:
        ending = {"type": f"game_{row.status}", **body, **_about_result(connection, row)}
        _tell(database, connection, row.player_id, ending)


def _about_deal(connection: Connection, row: GameRow, game: Game) -> dict[str, Any]:
    occasion = feed.occasion(connection, row.challenge_id) if row.challenge_id else Occasion()
    body = {
        "player_id": row.player_id,
        "game_id": row.id,
        "variant": row.variant,
        "options": dict(game.deal.options),
        "kind": _kind(row, occasion),
        "difficulty": row.difficulty,
        "challenge_id": row.challenge_id,
        "daily": occasion.date or row.stands_in_for,
        "pack_id": row.pack_id,
        "level": row.level,
        "practice": row.practice is not None,
        "counts_for_record": counts_for_record(row, game.history.has_begun),
        "offline": row.is_offline,
    }
    if game.deal.goal:
        body["goal"] = game.deal.goal.written
    return body


def _kind(row: GameRow, occasion: Occasion) -> str:
    if row.pack_id:
        return "level"
    if row.practice:
        return "practice"
    if row.challenge_id:
        return "daily" if occasion.date else "event" if occasion.opens_at else "challenge"
    return "private" if row.chosen_by == "server" else "own_deal"


def _about_result(connection: Connection, row: GameRow) -> dict[str, Any]:
    entry = boards.find(connection, row.challenge_id, row.player_id) if row.challenge_id else None
    ranked = entry if entry and entry.game_id == row.id and entry.is_ranked else None
    body = {
        "moves": row.move_count,
        "score": row.score,
        "hints_used": row.hints_used,
        "undos_used": row.undos_used,
        "stars": row.stars,
        "ranked": ranked is not None,
        "ranked_moves": ranked and ranked.moves,
        "ranked_seconds": ranked and (ranked.at - ranked.entered_at) // clock.SECOND,
    }
    if row.play_seconds is not None:
        body["seconds"] = row.play_seconds
    return body


def tell_strike(database: Database, connection: Connection, variant: str, entry: EntryRow) -> None:
    """Add an item for an entry that an admin has just struck or restored."""
    news = "entry_struck" if entry.is_struck_by_admin else "entry_restored"
    body = {"type": news, **_about_entry(variant, entry), "ranked": entry.is_ranked}
    _tell(database, connection, entry.player_id, body)


def tell_withdrawal(
    database: Database, connection: Connection, variant: str, entry: EntryRow
) -> None:
    """Add an item for a result that a merge takes off its board."""
    body = {"type": "entry_withdrawn", **_about_entry(variant, entry), "ranked": False}
    _tell(database, connection, entry.player_id, body)


def _about_entry(variant: str, entry: EntryRow) -> dict[str, Any]:
    return {
        "player_id": entry.player_id,
        "game_id": entry.game_id,
        "variant": variant,
        "challenge_id": entry.challenge_id,
    }


def tell_creation(database: Database, connection: Connection, player_id: str) -> None:
    """Add an item for a new player."""
    if database.keeps_feed:
        _tell(database, connection, player_id, {"type": "player_created", "player_id": player_id})


def tell_merge(database: Database, connection: Connection, guest_id: str, account_id: str) -> None:
    """Add an item for a merge, and make the guest's items the account's to export and delete."""
    feed.hand_over(connection, guest_id, account_id)
    body = {"type": "player_merged", "player_id": guest_id, "into_player_id": account_id}
    _tell(database, connection, account_id, body)


def tell_deletion(database: Database, connection: Connection, player_id: str) -> None:
    """Replace the player's items with one that says that they are gone.

    Their merges stay, or a reader who is behind would keep what it holds under a guest's id.
    """
    _tell(database, connection, None, {"type": "player_deleted", "player_id": player_id})
    feed.remove_those_of(connection, player_id)


def _tell(
    database: Database, connection: Connection, owner_id: str | None, body: dict[str, Any]
) -> None:
    # A command need not be given the read token: the database shows that there may be readers.
    if database.keeps_feed or feed.has_started(connection):
        feed.add(connection, clock.now(), owner_id, orjson.dumps(body).decode())


def read_feed(database: Database, limit: int, cursor: str | None = None) -> Page[Item]:
    """The items after the cursor, which holds a position and a time that no item so far is after.

    A restored backup gives positions out again, but to items that are after that time.
    """
    given = _read_place(cursor) if cursor else None
    with _up_to_date(database) as connection:
        feed.start(connection)
        ends, now = feed.ends(connection), clock.now()
        position, seen_until = given or (ends.expired, now)
        is_rewritten = position > ends.last or feed.time_at(connection, position) > seen_until
        rows = feed.after(connection, position, limit)
    if position < ends.expired or now - seen_until > DAYS_KEPT * clock.DAY:
        raise _expired(f"It is over {DAYS_KEPT} days behind")
    if is_rewritten:
        raise _expired("It is from another database, or from before a backup was restored")
    seen_until = max(seen_until, now, *(row.at for row in rows))
    items = list(map(Item.of, rows))
    return Page(items, f"{rows[-1].position if rows else position}-{seen_until}")


def _read_place(cursor: str) -> tuple[int, int]:
    position, time = map(int, read_cursor(cursor, "[0-9]{1,18}-[0-9]{1,18}").split("-"))
    is_day = time < 10**7  # As in the cursors that readers stored under release 1.2.
    return position, (time + 1) * clock.DAY if is_day else time


def _expired(cause: str) -> Problem:
    return Problem("cursor_expired", f"{cause}. Read again with no cursor.")


def start(database: Database) -> None:
    """Note that this database keeps a feed, for commands that are not told so."""
    with database.write() as connection:
        feed.start(connection)


def drop_expired(database: Database) -> None:
    """Remove the items that are too old, as every read does."""
    with _up_to_date(database):
        pass


@contextmanager
def _up_to_date(database: Database) -> Iterator[Connection]:
    """The locked feed, with more than a page of any new items placed, and the old ones gone."""
    while True:
        with database.write() as connection:
            feed.lock(connection)
            feed.place(connection)
            if not feed.expire(connection, clock.now() - DAYS_KEPT * clock.DAY):
                yield connection
                return
