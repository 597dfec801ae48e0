"""Queries on receipts: what each Idempotency-Key did."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select

from service.storage.tables import games, receipts


class ReceiptRow(NamedTuple):
    scope: str
    key: str
    fingerprint: str
    from_version: int
    to_version: int


_ADD = insert(receipts)
_FIND = (
    select(games.c.id, *receipts.c[ReceiptRow._fields])
    .join_from(receipts, games)
    .where(receipts.c.scope == bindparam("scope"), receipts.c.key.in_(bindparam("keys")))
)


def find(connection: Connection, scope: str, keys: Sequence[str]) -> tuple[str, ReceiptRow] | None:
    """For the first of the keys that has a receipt: the id of its game, and the receipt."""
    rows = connection.execute(_FIND, {"scope": scope, "keys": keys})
    found = min(rows, key=lambda row: keys.index(row.key), default=None)
    return (found[0], ReceiptRow._make(found[1:])) if found else None


def add(connection: Connection, number: int, rows: Sequence[ReceiptRow]) -> None:
    """Store receipts for the game with this number."""
    if rows:
        connection.execute(_ADD, [{"game": number, **row._asdict()} for row in rows])
