"""Queries on results, one for each game that counts, and on the records that add them up."""

from collections.abc import Iterator, Sequence

from sqlalchemy import ColumnElement, Connection, Table, bindparam, select

from service.rows import RecordKey, RecordRow, ResultRow
from service.storage.database import upsert
from service.storage.queries import first, put
from service.storage.tables import records, results


def _has_key(table: Table) -> list[ColumnElement[bool]]:
    return [table.c[name] == bindparam(name) for name in RecordKey._fields]


_RESULTS = select(results).where(*_has_key(results))
_IN_ORDER = _RESULTS.order_by(results.c.dealt_at, results.c.game_id)
_NEWEST = _RESULTS.order_by(results.c.dealt_at.desc(), results.c.game_id.desc()).limit(1)
_FIND = select(records).where(*_has_key(records))
_OF_PLAYER = select(records).where(records.c.player_id == bindparam("player_id"))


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
    return first(ResultRow, connection.execute(_NEWEST, key._asdict()))


def find(connection: Connection, key: RecordKey) -> RecordRow:
    """The record, which is blank if it has no game."""
    return first(RecordRow, connection.execute(_FIND, key._asdict())) or RecordRow(*key)


def of_player(connection: Connection, player_id: str) -> Sequence[RecordRow]:
    """In the order of their keys."""
    return sorted(map(RecordRow._make, connection.execute(_OF_PLAYER, {"player_id": player_id})))


def store(connection: Connection, row: RecordRow) -> None:
    """Add or replace a record."""
    put(connection, records, row._asdict())
