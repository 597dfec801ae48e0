"""Queries on one game. The statements are built once, since building costs more than running."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, delete, insert, literal_column, select, update

from service.storage.tables import events, games, players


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
    updated_at: int = 0
    status: str = "playing"
    version: int = 0
    move_count: int = 0
    score: int | None = None
    redeals_left: int | None = None


class EventRow(NamedTuple):
    version: int
    action: str
    at: int


LISTED_COPIES = ("status", "version", "move_count", "score", "redeals_left")

# The history comes as one text, in the game's own statement: one snapshot, and no cost per row.
_ACTIONS = {
    "sqlite": "(SELECT group_concat(action, ' ') FROM "
    "(SELECT action FROM events WHERE game = games.number ORDER BY version))",
    "postgresql": "(SELECT string_agg(action, ' ' ORDER BY version) "
    "FROM events WHERE game = games.number)",
}
_HAS_ID = games.c.id == bindparam("game_id")
_IS_OWNED = games.c.player_id == (
    select(players.c.id).where(players.c.token_hash == bindparam("token_hash")).scalar_subquery()
)
_LOAD: dict[tuple[str, bool], Select[Any]] = {
    (dialect, owned): select(games, literal_column(actions)).where(_HAS_ID, *[_IS_OWNED] * owned)
    for dialect, actions in _ACTIONS.items()
    for owned in (True, False)
}
_LOCK = select(games.c.number).where(_HAS_ID, _IS_OWNED).with_for_update(key_share=True)
_ADD = insert(games).returning(games.c.number)
_APPEND = insert(events)
_ADVANCE = update(games).where(
    games.c.number == bindparam("game"), games.c.version == bindparam("known_version")
)


def load(
    connection: Connection, game_id: str, token_hash: str | None, *, lock: bool = False
) -> tuple[GameRow, list[str]] | None:
    """A game and its actions in order. With a `token_hash`, only if it is that player's."""
    names = {"game_id": game_id, "token_hash": token_hash}
    dialect = connection.dialect.name
    if lock and dialect != "sqlite":
        # Apart from the read: a statement that waited for the lock would see the old events.
        connection.execute(_LOCK, names)
    found = connection.execute(_LOAD[dialect, token_hash is not None], names).first()
    if found is None:
        return None
    return GameRow._make(found[:-1]), (found[-1] or "").split()


def add(connection: Connection, row: GameRow) -> GameRow:
    """Store a new game, and return it with the number that the database gave it."""
    values = row._asdict()
    del values["number"]
    return row._replace(number=connection.execute(_ADD, values).scalar_one())


def append_events(connection: Connection, number: int, new_events: Sequence[EventRow]) -> None:
    if new_events:
        connection.execute(_APPEND, [{"game": number, **new._asdict()} for new in new_events])


def advance(connection: Connection, before: GameRow, after: GameRow) -> bool:
    """Lock the game and update its copies, unless it has moved on from `before`."""
    values = {name: getattr(after, name) for name in (*LISTED_COPIES, "updated_at")}
    if after.status == before.status:
        del values["status"]  # Naming an indexed column makes SQLite rewrite its indexes.
    names = {"game": after.number, "known_version": before.version, **values}
    return connection.execute(_ADVANCE, names).rowcount == 1


def read_events(connection: Connection, number: int, after: int, limit: int) -> list[EventRow]:
    query = (
        select(events.c.version, events.c.action, events.c.at)
        .where(events.c.game == number, events.c.version > after)
        .order_by(events.c.version)
        .limit(limit)
    )
    return [EventRow(*found) for found in connection.execute(query)]


def remove(connection: Connection, number: int) -> None:
    connection.execute(delete(games).where(games.c.number == number))
