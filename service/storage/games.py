"""Queries on games and their events."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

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
    union_all,
    update,
)

from service import clock
from service.caller import Caller, Credential
from service.engine.game import FINAL_STATUSES
from service.storage import players
from service.storage.keyset import seek
from service.storage.packing import unpack_actions
from service.storage.tables import games

# Who chose a deal. That a game is offline is kept in the same word, since the release of schema
# 0007 makes a challenge of any game whose word is `server`.
_OFFLINE = ("server_offline", "player_offline")
CHOOSERS = ("server", "player", *_OFFLINE)


class GameRow(NamedTuple):
    number: int
    id: str
    player_id: str
    variant: str
    rules_version: int
    options: str
    deck: str
    seed: str | None
    chosen_by: str
    created_at: int
    difficulty: str | None = None
    challenge_id: str | None = None
    secret_until: int | None = None
    allow_undo: bool = True
    allow_hints: str = "all"
    is_hinted: bool = False  # Whether a hint was given at this version.
    updated_at: int = 0
    status: str = "playing"
    version: int = 0
    move_count: int = 0
    score: int | None = None
    redeals_left: int | None = None
    hints_used: int | None = 0
    undos_used: int = 0
    play_time: int = 0
    practice: str | None = None
    untimed_from: int | None = None

    @property
    def play_seconds(self) -> int | None:
        """None once an event has no true time."""
        if self.untimed_from is not None and self.untimed_from <= self.version:
            return None
        return self.play_time // clock.SECOND

    @property
    def is_offline(self) -> bool:
        return self.chosen_by in _OFFLINE

    @property
    def chooser(self) -> str:
        return chooser_in(self.chosen_by)

    def for_offline(self) -> "GameRow":
        return self._replace(chosen_by=f"{self.chooser}_offline")


def chooser_in(chosen_by: str) -> str:
    """`server` or `player`, whether or not the game is offline."""
    return chosen_by.removesuffix("_offline")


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
IS_OFFLINE = games.c.chosen_by.in_(_OFFLINE)
# The count of moves is in SQLite's index of tallies, so few rows are read for their version.
IS_UNPLAYED = IS_OFFLINE & (games.c.move_count == 0) & (games.c.version == 0)
_AT_VERSION = update(games).where(
    games.c.number == bindparam("game"), games.c.version == bindparam("known_version")
)
_ADVANCE = _AT_VERSION.where(
    games.c.is_hinted == bindparam("known_hinted"), games.c.player_id == bindparam("known_player")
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
    found = connection.execute(select(games).where(_HAS_ID), {"game_id": game_id}).first()
    return GameRow._make(found) if found else None


def add(connection: Connection, row: GameRow) -> GameRow:
    """Store a new game, and return it with the number that the database gave it."""
    values = row._asdict()
    del values["number"]
    return row._replace(number=connection.execute(_ADD, values).scalar_one())


def advance(connection: Connection, before: GameRow, after: GameRow) -> bool:
    """Lock the game and update its copies, unless it has had a move, a hint or a merge since."""
    names = (*LISTED_COPIES, "updated_at", "is_hinted", "untimed_from")
    values = {name: getattr(after, name) for name in names}
    if after.status == before.status:
        del values["status"]  # Naming an indexed column makes SQLite rewrite its indexes.
    known = {
        "game": after.number,
        "known_version": before.version,
        "known_hinted": before.is_hinted,
        "known_player": before.player_id,
    }
    return connection.execute(_ADVANCE, known | values).rowcount == 1


def mark_hinted(connection: Connection, row: GameRow) -> bool:
    """Note a hint at the row's version. False, with nothing noted, if the game has moved on."""
    names = {"game": row.number, "known_version": row.version, "is_hinted": True}
    return connection.execute(_AT_VERSION, names).rowcount == 1


def stored_by(connection: Connection, player_id: str) -> tuple[int, int]:
    """How many games the player has, and how many events are in them."""
    stored_games, stored_events = connection.execute(_STORED, {"player_id": player_id}).one()
    return stored_games, stored_events


def remove(connection: Connection, number: int) -> None:
    """Remove a game, and with it all that refers to it."""
    connection.execute(delete(games).where(games.c.number == number))


def remove_all(connection: Connection, *conditions: ColumnElement[bool]) -> int:
    """Remove the games that match, locking them in order. Returns how many there were."""
    locked = select(games.c.number).where(*conditions).order_by(games.c.number).with_for_update()
    return connection.execute(delete(games).where(games.c.number.in_(locked))).rowcount


Kind = tuple[str, str]  # A variant and a status.


@dataclass(frozen=True)
class GameFilter:
    """Which games are wanted. A field that is None allows any."""

    player_id: str | None = None
    variant: str | None = None
    status: str | None = None
    created_from: int | None = None
    created_before: int | None = None
    updated_before: int | None = None
    unfinished: bool | None = None  # True leaves out the unplayed too.
    started: bool | None = None  # With an event.
    unplayed: bool | None = None  # Offline, and not started.
    in_hand: bool | None = None  # Offline and not over, so a device may hold moves of it.
    open_by: int | None = None  # Leaves out the games of challenges that close later.

    def conditions(self) -> list[ColumnElement[bool]]:
        """The filter as parts of a WHERE clause."""
        # Hidden in an expression, or SQLite prefers the index of kinds to the player's own.
        variant = games.c.variant + "" if self.player_id else games.c.variant
        conditions = []
        if self.player_id is not None:
            conditions.append(games.c.player_id == self.player_id)
        if self.variant is not None:
            conditions.append(variant == self.variant)
        if self.status is not None:
            conditions.append(games.c.status == self.status)
        if self.unfinished is not None:
            is_final = games.c.status.in_(FINAL_STATUSES)
            conditions.append(~is_final & ~IS_UNPLAYED if self.unfinished else is_final)
        if self.started is not None:
            conditions.append(games.c.version > 0 if self.started else games.c.version == 0)
        if self.unplayed is not None:
            conditions.append(IS_UNPLAYED if self.unplayed else ~IS_UNPLAYED)
        if self.in_hand is not None:
            is_in_hand = IS_OFFLINE & games.c.status.not_in(FINAL_STATUSES)
            conditions.append(is_in_hand if self.in_hand else ~is_in_hand)
        if self.open_by is not None:
            conditions.append(func.coalesce(games.c.secret_until, 0) <= self.open_by)
        if self.created_from is not None:
            conditions.append(games.c.created_at >= self.created_from)
        if self.created_before is not None:
            conditions.append(games.c.created_at < self.created_before)
        if self.updated_before is not None:
            conditions.append(games.c.updated_at < self.updated_before)
        return conditions


def newest_first(
    connection: Connection,
    wanted: GameFilter,
    kinds: Sequence[Kind],
    place: tuple[int, str] | None,
    limit: int,
    backwards: bool = False,
) -> list[GameRow]:
    """A page of games from beyond a (created_at, id). `backwards` goes towards the newest.

    `kinds` are all that a game can be of.
    """
    # Given two bounds on one side, SQLite may seek to the looser one.
    if place and backwards and wanted.created_from is not None:
        place = max(place, (wanted.created_from, ""))
        wanted = replace(wanted, created_from=None)
    if place and not backwards and wanted.created_before is not None:
        place = min(place, (wanted.created_before, ""))
        wanted = replace(wanted, created_before=None)

    def page(part: GameFilter) -> Select[Any]:
        query = select(games).where(*part.conditions(), _IS_KEPT)
        order = games.c.created_at, games.c.id
        return seek(query, order, place, descending=not backwards).limit(limit)

    is_all = wanted.variant is None and wanted.status is None
    if wanted.player_id or is_all or (wanted.variant and wanted.status):
        query = page(wanted)
    else:
        # One index serves a variant or a status alone too, as a merge of each kind's page.
        parts = [
            page(replace(wanted, variant=variant, status=status)).subquery()
            for variant, status in kinds
            if wanted.variant in (None, variant) and wanted.status in (None, status)
        ]
        merged = union_all(*map(select, parts)).subquery()
        query = seek(
            merged.select(), (merged.c.created_at, merged.c.id), None, descending=not backwards
        )
    return [GameRow._make(found) for found in connection.execute(query.limit(limit))]


def last_played_first(
    connection: Connection, wanted: GameFilter, before: tuple[int, str] | None, limit: int
) -> list[GameRow]:
    """A page of one player's games. They are sorted here, since an index would slow every move."""
    query = select(games).where(*wanted.conditions())
    query = seek(query, (games.c.updated_at, games.c.id), before, descending=True).limit(limit)
    return [GameRow._make(found) for found in connection.execute(query)]


def count(connection: Connection, wanted: GameFilter) -> int:
    """How many games match."""
    query = select(func.count()).select_from(games).where(*wanted.conditions())
    return connection.execute(query).scalar_one()
