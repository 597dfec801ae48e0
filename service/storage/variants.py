"""Queries on the operator's own games, and on which games are offered."""

from sqlalchemy import Connection, bindparam, func, select

from service.rows import VariantRow
from service.storage.database import lock_name
from service.storage.queries import first, put
from service.storage.tables import challenges, daily_rules, games, levels, records, variants

_FIND = select(variants).where(variants.c.id == bindparam("variant_id"))


def lock(connection: Connection) -> None:
    """Keep every other change to this table out, until the transaction ends."""
    lock_name(connection, "variants")


def find(connection: Connection, variant_id: str) -> VariantRow | None:
    """A built-in game has a row only once `offered` has been set."""
    return first(VariantRow, connection.execute(_FIND, {"variant_id": variant_id}))


def every(connection: Connection) -> list[VariantRow]:
    """In order of id."""
    return sorted(map(VariantRow._make, connection.execute(select(variants))))


def count_added(connection: Connection) -> int:
    """How many have a definition."""
    return connection.execute(select(func.count(variants.c.definition))).scalar_one()


def store(connection: Connection, row: VariantRow) -> None:
    """Add or replace a row, under the lock."""
    put(connection, variants, row._asdict())


def is_in_use(connection: Connection, variant_id: str) -> bool:
    """Whether anything is stored under this id."""
    return any(
        connection.scalar(select(table.c.variant).filter_by(variant=variant_id).limit(1))
        for table in (games, challenges, levels, daily_rules, records)
    )


def copies(connection: Connection) -> list[tuple[str, str]]:
    """Each id and definition that a game, a challenge or a level holds."""
    in_games, *elsewhere = (
        select(table.c.variant, table.c.definition).where(table.c.definition.is_not(None))
        for table in (games, challenges, levels)
    )
    return [(name, text) for name, text in connection.execute(in_games.union(*elsewhere))]
