"""Pages of games. Each is a seek in an index, so its cost does not grow with the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, func, select, tuple_, union_all

from service.storage.games import GameRow
from service.storage.tables import games

Kind = tuple[str, str]  # A variant and a status.


@dataclass(frozen=True)
class GameFilter:
    player_id: str | None = None
    variant: str | None = None
    status: str | None = None
    created_from: int | None = None
    created_before: int | None = None
    updated_before: int | None = None

    def conditions(self) -> list[ColumnElement[bool]]:
        # Hidden in an expression, or SQLite prefers the index of kinds to the player's own.
        variant = games.c.variant + "" if self.player_id else games.c.variant
        comparisons = (
            (games.c.player_id.__eq__, self.player_id),
            (variant.__eq__, self.variant),
            (games.c.status.__eq__, self.status),
            (games.c.created_at.__ge__, self.created_from),
            (games.c.created_at.__lt__, self.created_before),
            (games.c.updated_at.__lt__, self.updated_before),
        )
        return [compare(value) for compare, value in comparisons if value is not None]


def newest_first(
    connection: Connection,
    wanted: GameFilter,
    kinds: Sequence[Kind],
    before: tuple[int, str] | None,
    limit: int,
) -> list[GameRow]:
    """A page of games. `before` is the (created_at, id) of the last game on the previous page."""
    if before and wanted.created_before is not None:
        # Given two upper bounds, SQLite may seek to the looser one.
        before = min(before, (wanted.created_before, ""))
        wanted = replace(wanted, created_before=None)

    def page(part: GameFilter) -> Select[Any]:
        query = select(games).where(*part.conditions())
        if before:
            query = query.where(tuple_(games.c.created_at, games.c.id) < before)
        return query.order_by(games.c.created_at.desc(), games.c.id.desc()).limit(limit)

    if wanted.player_id or (wanted.variant is None) == (wanted.status is None):
        query = page(wanted)
    else:
        # One index serves a variant or a status alone too, as a merge of each kind's page.
        parts = [
            page(replace(wanted, variant=variant, status=status)).subquery().select()
            for variant, status in kinds
            if variant == wanted.variant or status == wanted.status
        ]
        merged = union_all(*parts).subquery()
        query = merged.select().order_by(merged.c.created_at.desc(), merged.c.id.desc())
    return [GameRow._make(found) for found in connection.execute(query.limit(limit))]


def count(connection: Connection, wanted: GameFilter) -> int:
    query = select(func.count()).select_from(games).where(*wanted.conditions())
    return connection.execute(query).scalar_one()
