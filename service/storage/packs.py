"""Queries on packs, their levels, and the stars that players have earned."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, insert, literal, select, update

from service.rows import LevelRow, Pack, PackRow, StarsRow
from service.storage.database import upsert
from service.storage.queries import every, first, seek
from service.storage.tables import levels, packs, stars


def add(connection: Connection, pack: Pack) -> None:
    """Store a new pack."""
    connection.execute(insert(packs), pack.row._asdict())
    connection.execute(insert(levels), [level._asdict() for level in pack.levels])


def find(connection: Connection, **columns: str) -> PackRow | None:
    """The pack with these values."""
    return first(PackRow, connection.execute(select(packs).filter_by(**columns)))


def with_levels(connection: Connection, row: PackRow) -> Pack:
    """The whole pack."""
    query = select(levels).filter_by(pack_id=row.id).order_by(levels.c.number)
    return Pack(row, every(LevelRow, connection.execute(query)))


def find_level(connection: Connection, pack_id: str, number: int) -> LevelRow | None:
    """None if there is no such pack, or it is shorter."""
    query = select(levels).filter_by(pack_id=pack_id, number=number)
    return first(LevelRow, connection.execute(query))


def change(connection: Connection, pack_id: str, **columns: object) -> None:
    """Set these columns of a pack."""
    connection.execute(update(packs).filter_by(id=pack_id).values(columns))


def by_opening(
    connection: Connection,
    open_at: int | None,
    place: tuple[int, str] | None,
    limit: int,
    backwards: bool,
) -> list[PackRow]:
    """A page of those that are open at that time, or with None of all."""
    query = seek(select(packs), (packs.c.opens_at, packs.c.id), place, descending=backwards)
    if open_at is not None:
        query = query.where(packs.c.is_offered, packs.c.opens_at <= open_at)
    return every(PackRow, connection.execute(query.limit(limit)))


def sizes(connection: Connection, pack_ids: Sequence[str]) -> dict[str, int]:
    """How many levels each has."""
    query = select(levels.c.pack_id, func.count()).where(levels.c.pack_id.in_(pack_ids))
    return dict(connection.execute(query.group_by(levels.c.pack_id)).all())


def stars_in(connection: Connection, player_id: str, pack_ids: Sequence[str]) -> list[StarsRow]:
    """The player's, at each level of these packs that they have tried."""
    query = select(stars).where(stars.c.player_id == player_id, stars.c.pack_id.in_(pack_ids))
    return every(StarsRow, connection.execute(query))


def find_stars(connection: Connection, row: StarsRow) -> StarsRow | None:
    """What is stored for the same player and level."""
    query = select(stars).filter_by(player_id=row.player_id, pack_id=row.pack_id, level=row.level)
    return first(StarsRow, connection.execute(query))


def turnout(connection: Connection, pack_id: str) -> dict[int, tuple[int, int]]:
    """By level, how many players have tried it and how many have passed it."""
    query = select(stars.c.level, func.count(), func.count().filter(stars.c.stars > 0))
    found = connection.execute(query.where(stars.c.pack_id == pack_id).group_by(stars.c.level))
    return {level: (tried, passed) for level, tried, passed in found}


def store_stars(connection: Connection, row: StarsRow) -> None:
    """Store a locked player's stars, unless they have as many. An imported game may lack a pack."""
    values: list[ColumnElement[Any]] = [literal(value) for value in row]
    _keep_best(connection, select(*values).select_from(packs).where(packs.c.id == row.pack_id))


def hand_over_stars(connection: Connection, guest_id: str, account_id: str) -> None:
    """Give the account the better of each level's two results."""
    theirs = select(literal(account_id), *stars.c[StarsRow._fields[1:]])
    _keep_best(connection, theirs.where(stars.c.player_id == guest_id))


def _keep_best(connection: Connection, rows: Select[*tuple[Any, ...]]) -> None:
    new = upsert(connection, stars).from_select(StarsRow._fields, rows)
    connection.execute(
        new.on_conflict_do_update(
            index_elements=stars.primary_key,
            set_={"game_id": new.excluded.game_id, "stars": new.excluded.stars},
            where=new.excluded.stars > stars.c.stars,
        )
    )
