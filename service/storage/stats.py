"""Counts over many games."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from service.storage.games import GameFilter
from service.storage.tables import games


class Tally(NamedTuple):
    variant: str
    status: str
    chosen_by: str
    games: int
    moves: int
    fewest_moves: int
    best_score: int | None


def by_kind(connection: Connection, player_id: str | None) -> list[Tally]:
    """One tally for each variant, status and chooser of the deal. None is every player."""
    group = (games.c.variant, games.c.status, games.c.chosen_by)
    moves = games.c.move_count
    query = (
        select(*group, func.count(), func.sum(moves), func.min(moves), func.max(games.c.score))
        .where(*GameFilter(player_id).conditions())
        .group_by(*group)
    )
    return [Tally(*found) for found in connection.execute(query)]


def by_variant(
    connection: Connection, wanted: GameFilter, variants: Collection[str], statuses: Collection[str]
) -> dict[str, int]:
    """Each variant is counted apart, since grouping costs more than reading the index."""
    count = select(func.count())
    if not wanted.player_id:
        # Naming every status turns a span of time into a few seeks in the index of kinds.
        count = count.where(games.c.status.in_(statuses))
    counts = [
        count.where(*replace(wanted, variant=variant).conditions()).scalar_subquery()
        for variant in variants
    ]
    return dict(zip(variants, connection.execute(select(*counts)).one(), strict=True))
