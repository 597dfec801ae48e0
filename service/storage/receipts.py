"""Queries on receipts: what each Idempotency-Key did."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select

from service.storage.tables import games, receipts

_ADD = insert(receipts)
_FIND = (
    select(games.c.id, receipts.c.fingerprint, receipts.c.from_version, receipts.c.to_version)
    .join_from(receipts, games)
    .where(receipts.c.scope == bindparam("scope"), receipts.c.key == bindparam("key"))
)


class Receipt(NamedTuple):
    game_id: str
    fingerprint: str
    from_version: int
    to_version: int


def find(connection: Connection, scope: str, key: str) -> Receipt | None:
    found = connection.execute(_FIND, {"scope": scope, "key": key}).first()
    return Receipt(*found) if found else None


def add(connection: Connection, scope: str, key: str, number: int, receipt: Receipt) -> None:
    values = receipt._asdict()
    del values["game_id"]
    connection.execute(_ADD, {"scope": scope, "key": key, "game": number, **values})
