"""The shapes of query that many tables share."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Result, Select, Table, delete, select, tuple_

from service.storage.database import upsert

Row = TypeVar("Row")


def first(kind: Callable[..., Row], result: Result[*tuple[Any, ...]]) -> Row | None:
    """The result's first row, if it has any."""
    found = result.first()
    return kind(*found) if found else None


def every(kind: Callable[..., Row], result: Result[*tuple[Any, ...]]) -> list[Row]:
    """All the result's rows."""
    return [kind(*found) for found in result]


def put(
    connection: Connection,
    table: Table,
    row: Mapping[str, Any],
    where: ColumnElement[bool] | None = None,
) -> None:
    """Add a row, or change the one that has its key, if that meets the condition."""
    new = upsert(connection, table)
    changes = {name: new.excluded[name] for name in row if not table.c[name].primary_key}
    key = table.primary_key
    connection.execute(
        new.on_conflict_do_update(index_elements=key, set_=changes, where=where), row
    )


def sweep(connection: Connection, table: Table, is_expired: ColumnElement[bool]) -> None:
    """Remove expired rows, but for any that another request has locked: it is not worth a wait."""
    expired = select(*table.primary_key).where(is_expired).with_for_update(skip_locked=True)
    connection.execute(delete(table).where(tuple_(*table.primary_key).in_(expired)))


def seek(
    query: Select[Any],
    order: Sequence[ColumnElement[Any]],
    place: tuple[Any, ...] | None,
    *,
    descending: bool,
) -> Select[Any]:
    """The query in this order, from just beyond `place`, so a page costs the same at any depth."""
    if place:
        query = query.where(tuple_(*order) < place if descending else tuple_(*order) > place)
    return query.order_by(*(column.desc() if descending else column for column in order))
