"""Keyset paging: a page starts at a place in an index, so its cost does not grow with its depth."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, tuple_


def seek(
    query: Select[Any],
    order: Sequence[ColumnElement[Any]],
    place: tuple[Any, ...] | None,
    *,
    descending: bool,
) -> Select[Any]:
    """The query in this order, from just beyond `place`."""
    if place:
        query = query.where(tuple_(*order) < place if descending else tuple_(*order) > place)
    return query.order_by(*(column.desc() if descending else column for column in order))
