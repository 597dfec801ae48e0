"""Queries on results, one for each game that counts, and on the records that add them up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, bindparam, case, func, select

from service.storage.database import upsert
from service.storage.tables import records, results


class RecordKey(NamedTuple):
    player_id: str
    variant: str
    options: str


class ResultRow(NamedTuple):
    player_id: str
    variant: str
    options: str
    dealt_at: int  # Its place in a streak: for an offline game, the time of its first move.
    game_id: str
    status: str  # `playing`, `won` or `resigned`. Only a win has the next five.
    hints_used: int | None = None
    undos_used: int | None = None
    score: int | None = None
    moves: int | None = None
    seconds: int | None = None
    offline: bool = False

    @property
    def key(self) -> RecordKey:
        return RecordKey(self.player_id, self.variant, self.options)


class RecordRow(NamedTuple):
    player_id: str
    variant: str
    options: str
    played: int = 0
    won: int = 0
    won_unassisted: int = 0
    streak: int = 0
    best_streak: int = 0
    best_score: int | None = None
    fewest_moves: int | None = None
    best_seconds: int | None = None
    played_offline: int = 0
    won_offline: int = 0

    @property
    def key(self) -> RecordKey:
        return RecordKey(self.player_id, self.variant, self.options)


def _has_key(table: Table) -> list[ColumnElement[bool]]:
    return [table.c[name] == bindparam(name) for name in RecordKey._fields]


_RESULTS = select(results).where(*_has_key(results))
_IN_ORDER = _RESULTS.order_by(results.c.dealt_at, results.c.game_id)
_NEWEST = _RESULTS.order_by(results.c.dealt_at.desc(), results.c.game_id.desc()).limit(1)
_BEST_MEASURED = select(func.min(results.c.seconds)).where(
    *(results.c[name] == records.c[name] for name in RecordKey._fields),
    results.c.hints_used == 0,
    results.c.seconds > 0,
)
# The release of schema 0007, which may still be running, takes a win in no time for the best.
_BEST_SECONDS = case(
    (records.c.best_seconds == 0, _BEST_MEASURED.scalar_subquery()), else_=records.c.best_seconds
)
_RECORDS = select(
    *(_BEST_SECONDS if name == "best_seconds" else records.c[name] for name in RecordRow._fields)
)
_FIND = _RECORDS.where(*_has_key(records))
_OF_PLAYER = _RECORDS.where(records.c.player_id == bindparam("player_id"))


def store_result(connection: Connection, row: ResultRow) -> bool:
    """Add a result, or finish one that is `playing`. False if that changed nothing."""
    new = upsert(connection, results)
    outcome = {name: new.excluded[name] for name in ResultRow._fields[5:]}
    ends = (results.c.status == "playing") & (new.excluded.status != "playing")
    statement = new.on_conflict_do_update(
        index_elements=results.primary_key, set_=outcome, where=ends
    )
    return connection.scalar(statement.returning(results.c.status), row._asdict()) is not None


def results_in_order(connection: Connection, key: RecordKey) -> Iterator[ResultRow]:
    """In the order of dealing."""
    return map(ResultRow._make, connection.execute(_IN_ORDER, key._asdict()))


def newest_result(connection: Connection, key: RecordKey) -> ResultRow | None:
    """That of the game dealt last."""
    found = connection.execute(_NEWEST, key._asdict()).first()
    return ResultRow._make(found) if found else None


def find(connection: Connection, key: RecordKey) -> RecordRow:
    """The record, which is blank if it has no game."""
    return RecordRow(*connection.execute(_FIND, key._asdict()).first() or key)


def of_player(connection: Connection, player_id: str) -> Sequence[RecordRow]:
    """In the order of their keys."""
    return sorted(map(RecordRow._make, connection.execute(_OF_PLAYER, {"player_id": player_id})))


def store(connection: Connection, row: RecordRow) -> None:
    """Add or replace a record."""
    new = upsert(connection, records)
    counts = {name: new.excluded[name] for name in RecordRow._fields[3:]}
    statement = new.on_conflict_do_update(index_elements=records.primary_key, set_=counts)
    connection.execute(statement, row._asdict())
