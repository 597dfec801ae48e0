"""Queries on games and their events."""

from dataclasses import replace
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    delete,
    func,
    insert,
    literal_column,
    select,
    true,
    union_all,
    update,
)

from service.caller import Caller, Credential
from service.engine.game import FINAL_STATUSES, STATUSES
from service.rows import GameFilter, GameRow
from service.storage import players, tallies
from service.storage.packing import unpack_actions
from service.storage.queries import every, first, seek
from service.storage.tables import games

LISTED_COPIES = (
    "status", "version", "move_count", "score", "redeals_left",
    "hints_used", "undos_used", "play_time",
)  # fmt: skip

# The history comes as one text, in the game's own statement: one snapshot, and no cost per row.
_ACTIONS = {
    "sqlite": "(SELECT group_concat(actions, '') FROM "
    "(SELECT actions FROM history WHERE game = games.number ORDER BY chunk))",
    "postgresql": "(SELECT string_agg(actions, '' ORDER BY chunk) "
    "FROM history WHERE game = games.number)",
}
_HAS_ID = games.c.id == bindparam("game_id")
_IS_KEPT = games.c.player_id.not_in(players.DELETED_IDS)
_IS_CALLERS = games.c.player_id == players.CALLERS_ID
# Statements are built once, since building one costs more than running it.
_LOAD: dict[str, Select[Any]] = {
    dialect: select(games, literal_column(actions)).where(_HAS_ID)
    for dialect, actions in _ACTIONS.items()
}
_LOAD_ANY = {dialect: query.where(_IS_KEPT) for dialect, query in _LOAD.items()}
_LOAD_OWN = {dialect: query.where(_IS_CALLERS) for dialect, query in _LOAD.items()}
_LOCK = select(games.c.number).where(_HAS_ID, _IS_CALLERS).with_for_update(key_share=True)
_ADD = insert(games).returning(games.c.number)
_STORED = select(func.count(), func.coalesce(func.sum(games.c.version), 0)).where(
    games.c.player_id == bindparam("player_id")
)
IS_UNPLAYED = games.c.is_offline & (games.c.version == 0)
_OPEN_ATTEMPTS = select(games).where(
    _IS_CALLERS,
    games.c.secret_until > bindparam("since"),
    games.c.variant + "" == bindparam("variant"),  # Or SQLite may prefer the index of kinds.
    games.c.practice.is_(None),
    *(games.c.status != status for status in FINAL_STATUSES),
)
_AT_VERSION = update(games).where(
    games.c.number == bindparam("game"), games.c.version == bindparam("known_version")
)
_ADVANCE = _AT_VERSION.where(
    games.c.is_hinted == bindparam("known_hinted"),
    games.c.player_id == bindparam("known_player"),
    games.c.day_ends_at.is_not_distinct_from(bindparam("known_day")),
)


def load(
    connection: Connection, caller: Caller, game_id: str, *, lock: bool = False
) -> tuple[GameRow, list[str]] | None:
    """A game and its actions in order, if the caller may open it. Only a player can lock it."""
    dialect = connection.dialect.name
    query, names = _LOAD_ANY[dialect], {"game_id": game_id}
    if isinstance(caller, Credential):
        query, names = _LOAD_OWN[dialect], names | players.naming(caller)
    if lock and dialect != "sqlite":
        # Apart from the read: a statement that waited for the lock would see the old events.
        connection.execute(_LOCK, names)
    found = connection.execute(query, names).first()
    if found is None:
        return None
    return GameRow._make(found[:-1]), unpack_actions(found[-1] or "")


def find(connection: Connection, game_id: str) -> GameRow | None:
    """Anyone's game, without its events."""
    return first(GameRow, connection.execute(select(games).where(_HAS_ID), {"game_id": game_id}))


def add(connection: Connection, row: GameRow) -> GameRow:
    """Store a new game, and return it with the number that the database gave it."""
    values = row._asdict()
    del values["number"]
    tallies.count_games(connection, [row])
    return row._replace(number=connection.execute(_ADD, values).scalar_one())


def advance(connection: Connection, before: GameRow, after: GameRow) -> bool:
    """Lock the game and update its copies, unless a move, hint, merge or new zone came first."""
    names = (*LISTED_COPIES, "updated_at", "is_hinted", "untimed_from")
    values = {name: getattr(after, name) for name in names}
    if after.status == before.status:
        del values["status"]  # Naming an indexed column makes SQLite rewrite its indexes.
    known = {
        "game": after.number,
        "known_version": before.version,
        "known_hinted": before.is_hinted,
        "known_player": before.player_id,
        "known_day": before.day_ends_at,
    }
    if not connection.execute(_ADVANCE, known | values).rowcount:
        return False
    if (before.is_offline and not before.version) or after.status in FINAL_STATUSES:
        tallies.count_games(connection, [after], [before])
    return True


def mark_hinted(connection: Connection, row: GameRow) -> bool:
    """Note a hint at the row's version. False, with nothing noted, if the game has moved on."""
    names = {"game": row.number, "known_version": row.version, "is_hinted": True}
    return connection.execute(_AT_VERSION, names).rowcount == 1


def open_attempts(
    connection: Connection, player: Credential, variant: str, since: int
) -> list[GameRow]:
    """The caller's attempts, neither won nor resigned, at challenges that close after `since`."""
    names = players.naming(player) | {"variant": variant, "since": since}
    return every(GameRow, connection.execute(_OPEN_ATTEMPTS, names))


def stored_by(connection: Connection, player_id: str) -> tuple[int, int]:
    """How many games the player has, and how many events are in them."""
    stored_games, stored_events = connection.execute(_STORED, {"player_id": player_id}).one()
    return stored_games, stored_events


def remove(connection: Connection, number: int) -> None:
    """Remove a game, and with it all that refers to it."""
    remove_all(connection, games.c.number == number)


def remove_all(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    """Remove the games that match, locking them in order. Returns how many there were."""
    locked = select(games.c.number).where(*conditions).order_by(games.c.number).with_for_update()
    removal = delete(games).where(games.c.number.in_(locked)).returning(games)
    removed = every(GameRow, connection.execute(removal))
    tallies.count_games(connection, removed=removed)
    return len(removed)


def matching(wanted: GameFilter) -> list[ColumnElement[bool]]:
    """The filter as parts of a WHERE clause."""
    # Hidden in an expression, or SQLite prefers the index of kinds to the player's own.
    variant = games.c.variant + "" if wanted.player_id else games.c.variant
    conditions = []
    if wanted.player_id is not None:
        conditions.append(games.c.player_id == wanted.player_id)
    if wanted.variant is not None:
        conditions.append(variant == wanted.variant)
    if wanted.status is not None:
        conditions.append(games.c.status == wanted.status)
    if wanted.unfinished is not None:
        is_final = games.c.status.in_(FINAL_STATUSES)
        conditions.append(~is_final & ~IS_UNPLAYED if wanted.unfinished else is_final)
    if wanted.started is not None:
        conditions.append(games.c.version > 0 if wanted.started else games.c.version == 0)
    if wanted.unplayed is not None:
        conditions.append(IS_UNPLAYED if wanted.unplayed else ~IS_UNPLAYED)
    if wanted.in_hand is not None:
        is_in_hand = games.c.is_offline & games.c.status.not_in(FINAL_STATUSES)
        conditions.append(is_in_hand if wanted.in_hand else ~is_in_hand)
    if wanted.open_by is not None:
        conditions.append(func.coalesce(games.c.secret_until, 0) <= wanted.open_by)
    if wanted.created_from is not None:
        conditions.append(games.c.created_at >= wanted.created_from)
    if wanted.created_before is not None:
        conditions.append(games.c.created_at < wanted.created_before)
    if wanted.updated_before is not None:
        conditions.append(games.c.updated_at < wanted.updated_before)
    return conditions


def newest_first(
    connection: Connection,
    wanted: GameFilter,
    place: tuple[int, str] | None,
    limit: int,
    backwards: bool = False,
) -> list[GameRow]:
    """A page of games from beyond a (created_at, id). `backwards` goes towards the newest."""
    # Given two bounds on one side, SQLite may seek to the looser one.
    if place and backwards and wanted.created_from is not None:
        place = max(place, (wanted.created_from, ""))
        wanted = replace(wanted, created_from=None)
    if place and not backwards and wanted.created_before is not None:
        place = min(place, (wanted.created_before, ""))
        wanted = replace(wanted, created_before=None)

    def page(part: GameFilter) -> Select[Any]:
        query = select(games).where(*matching(part), _IS_KEPT)
        order = games.c.created_at, games.c.id
        return seek(query, order, place, descending=not backwards).limit(limit)

    is_all = wanted.variant is None and wanted.status is None
    if wanted.player_id or is_all or (wanted.variant and wanted.status):
        query = page(wanted)
    else:
        # One index serves a variant or a status alone too, as a merge of each kind's page.
        if wanted.variant:
            parts = [page(replace(wanted, status=status)).subquery() for status in STATUSES]
            merged = union_all(*map(select, parts)).subquery()
        else:
            merged = _for_each_variant(connection, page(wanted)).subquery()
        query = seek(
            merged.select(), (merged.c.created_at, merged.c.id), None, descending=not backwards
        )
    return every(GameRow, connection.execute(query.limit(limit)))


def _for_each_variant(connection: Connection, page: Select[Any]) -> Select[Any]:
    """The page of each variant that has games, in a statement that does not grow with them."""
    least = select(func.min(games.c.variant).label("id"))
    stored = least.cte("stored", recursive=True)
    following = least.where(games.c.variant > stored.c.id).correlate(stored).scalar_subquery()
    stored = stored.union_all(select(following).where(stored.c.id.is_not(None)))
    page = page.where(games.c.variant == stored.c.id).correlate(stored)
    if connection.dialect.name != "sqlite":
        # The list ends with a null, for which PostgreSQL would read every game.
        each = page.where(stored.c.id.is_not(None)).lateral()
        return select(each).select_from(stored.join(each, true()))
    found = games.alias()
    is_on_page = found.c.number.in_(page.with_only_columns(games.c.number))
    return select(found).select_from(stored.join(found, is_on_page))


def last_played_first(
    connection: Connection, wanted: GameFilter, before: tuple[int, str] | None, limit: int
) -> list[GameRow]:
    """A page of one player's games. They are sorted here, since an index would slow every move."""
    query = select(games).where(*matching(wanted))
    query = seek(query, (games.c.updated_at, games.c.id), before, descending=True).limit(limit)
    return every(GameRow, connection.execute(query))


def count(connection: Connection, wanted: GameFilter) -> int:
    """How many games match."""
    query = select(func.count()).select_from(games).where(*matching(wanted))
    return connection.execute(query).scalar_one()
