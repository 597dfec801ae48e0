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
    .where(receipts.c.scope == bindparam("scope"), receipts.c.key == bindparam("key"))
)


def find(connection: Connection, scope: str, key: str) -> tuple[str, ReceiptRow] | None:
    """The id of the game that the key changed, and its receipt."""
    found = connection.execute(_FIND, {"scope": scope, "key": key}).first()
    return (found[0], ReceiptRow._make(found[1:])) if found else None


def add(connection: Connection, number: int, rows: Sequence[ReceiptRow]) -> None:
    """Store receipts for the game with this number."""
    if rows:
        connection.execute(_ADD, [{"game": number, **row._asdict()} for row in rows])
