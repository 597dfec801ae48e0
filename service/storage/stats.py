"""Counts over many games."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Column, Connection, func, select

from service import clock
from service.rows import GameFilter
from service.storage.games import matching
from service.storage.queries import every
from service.storage.tables import challenges, entries, games


class Tally(NamedTuple):
    variant: str
    status: str
    chosen_by: str
    has_goal: bool
    games: int
    moves: int
    fewest_moves: int
    best_score: int | None


def has_more_games(connection: Connection, player_id: str, than: int) -> bool:
    """Whether the player stores more. It reads only so many entries of an index."""
    return _has_more(connection, games.c.player_id, player_id, than)


def has_more_challenges(connection: Connection, player_id: str, than: int) -> bool:
    """Whether the player has made, or has entered, more."""
    owners = challenges.c.maker_id, entries.c.player_id
    return any(_has_more(connection, owner, player_id, than) for owner in owners)


def _has_more(connection: Connection, owner: Column[str], player_id: str, than: int) -> bool:
    query = select(owner).where(owner == player_id).offset(than).limit(1)
    return connection.scalar(query) is not None


def by_kind(connection: Connection, player_id: str | None) -> list[Tally]:
    """One tally for each variant, status and kind of deal. None is every player.

    Offline deals that were never played are left out.
    """
    group = (games.c.variant, games.c.status, games.c.chosen_by, games.c.goal.is_not(None))
    moves = games.c.move_count
    query = (
        select(*group, func.count(), func.sum(moves), func.min(moves), func.max(games.c.score))
        .where(*matching(GameFilter(player_id, unplayed=False)))
        .group_by(*group)
    )
    return every(Tally, connection.execute(query))


def by_variant(
    connection: Connection, wanted: GameFilter, variants: Collection[str], statuses: Collection[str]
) -> Counter[str]:
    """How many games of each of these variants match."""
    query = select(games.c.variant, func.count()).where(*matching(wanted)).group_by(games.c.variant)
    if not wanted.player_id:
        # Naming every kind turns a span of time into a few seeks in the index of kinds.
        query = query.where(games.c.variant.in_(variants), games.c.status.in_(statuses))
    return Counter(dict(connection.execute(query).all()))


def unplayed(
    connection: Connection,
    player_id: str | None,
    variants: Collection[str],
    statuses: Collection[str],
) -> Counter[tuple[int, str]]:
    """Offline deals that were never played, by the start of their day and their variant."""
    day = (games.c.created_at - games.c.created_at % clock.DAY).label("day")
    query = select(day, games.c.variant, func.count()).group_by("day", games.c.variant)
    query = query.where(*matching(GameFilter(player_id, unplayed=True)))
    if not player_id:  # As above, for the index of tallies.
        query = query.where(games.c.variant.in_(variants), games.c.status.in_(statuses))
    return Counter({(start, variant): count for start, variant, count in connection.execute(query)})
