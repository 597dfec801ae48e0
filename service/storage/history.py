"""Queries on a game's events, and on the Idempotency-Keys that came with them."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, select, text

from service.engine.history import MAX_EVENTS
from service.rows import KEY_BYTES, EventRow, GameRow, KeyRecord, digest
from service.storage.packing import Chunk, chunk_of, pack, unpack
from service.storage.tables import history

_UPSERT = (
    "INSERT INTO history (game, chunk, actions, details) "
    "VALUES (:game, :number, :actions, :details) ON CONFLICT (game, chunk) "
    "DO UPDATE SET actions = history.actions || excluded.actions, details = {}"
)
_APPEND = {
    "postgresql": text(_UPSERT.format("history.details || excluded.details")),
    "sqlite": text(_UPSERT.format("CAST(history.details || excluded.details AS BLOB)")),
}
_CHUNKS = select(history.c.chunk, history.c.actions, history.c.details).order_by(history.c.chunk)
_OF_GAME = _CHUNKS.where(history.c.game == bindparam("game"))
_BETWEEN = _OF_GAME.where(history.c.chunk.between(bindparam("first"), bindparam("last")))


def append(connection: Connection, row: GameRow, events: Sequence[EventRow], stored: int) -> None:
    """Add events to a locked game, which has `stored` of them."""
    chunks = [{"game": row.number, **new._asdict()} for new in pack(events, row.created_at, stored)]
    if chunks:
        connection.execute(_APPEND[connection.dialect.name], chunks)


def read_events(
    connection: Connection, row: GameRow, after: int = 0, limit: int = MAX_EVENTS + 1
) -> list[EventRow]:
    """The events of the `limit` versions that follow `after`."""
    span = {"game": row.number, "first": chunk_of(after + 1), "last": chunk_of(after + limit)}
    events = unpack(map(Chunk._make, connection.execute(_BETWEEN, span)), row.created_at)
    return [event for event in events if after < event.version <= after + limit]


def first_move_at(connection: Connection, row: GameRow) -> int:
    """When the game had its first move. It must have had one."""
    return next(event.at for event in read_events(connection, row) if ">" in event.action)


def read_many(connection: Connection, rows: Sequence[GameRow]) -> list[list[EventRow]]:
    """Each game's events."""
    chunks = defaultdict(list)
    query = select(history).where(history.c.game.in_([row.number for row in rows]))
    for game, *chunk in connection.execute(query.order_by(*history.primary_key)):
        chunks[game].append(Chunk(*chunk))
    return [list(unpack(chunks[row.number], row.created_at)) for row in rows]


def find_key(
    connection: Connection, row: GameRow, keys: Sequence[str]
) -> tuple[int, KeyRecord] | None:
    """For the first of the keys that was used: the version that its request led to, and more."""
    chunks = connection.execute(_OF_GAME, {"game": row.number}).all()
    for wanted in (digest(key, KEY_BYTES) for key in keys):
        likely = [Chunk(*chunk) for chunk in chunks if wanted in chunk.details]
        for event in unpack(likely, row.created_at):
            if event.key_record and event.key_record.key == wanted:
                return event.version, event.key_record
    return None
