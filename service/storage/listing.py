"""Queries over many games."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, case, func, select, tuple_

from service.storage.games import GameRow
from service.storage.tables import games


@dataclass(frozen=True)
class GameFilter:
    player_id: str | None = None
    variant: str | None = None
    status: str | None = None

    def conditions(self) -> list[ColumnElement[bool]]:
        return [games.c[name] == value for name, value in vars(self).items() if value is not None]


class PlayerRecord(NamedTuple):
    variant: str
    played: int = 0
    won: int = 0
    best_score: int | None = None
    fewest_moves: int | None = None


def newest_first(
    connection: Connection, wanted: GameFilter, before: tuple[int, str] | None, limit: int
) -> list[GameRow]:
    """A page of games. `before` is the (created_at, id) of the last game on the previous page."""
    query = select(games).where(*wanted.conditions())
    if before:
        query = query.where(tuple_(games.c.created_at, games.c.id) < before)
    query = query.order_by(games.c.created_at.desc(), games.c.id.desc()).limit(limit)
    return [GameRow(*found) for found in connection.execute(query)]


def player_records(connection: Connection, player_id: str) -> dict[str, PlayerRecord]:
    """Only deals that the server chose count: a player could stack any other."""
    winning_length = case((games.c.status == "won", games.c.move_count))
    query = (
        select(
            games.c.variant,
            func.count(),
            func.count(winning_length),
            func.max(games.c.score),
            func.min(winning_length),
        )
        .where(games.c.player_id == player_id, games.c.chosen_by == "server")
        .group_by(games.c.variant)
    )
    return {found[0]: PlayerRecord(*found) for found in connection.execute(query)}
