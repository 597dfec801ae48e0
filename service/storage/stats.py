"""Counts over one player's games. `tallies.py` has those over everyone's."""

from collections import Counter
from datetime import date

from sqlalchemy import Column, Connection, func, select

from service import clock
from service.engine.game import FINAL_STATUSES
from service.rows import GameFilter
from service.storage.games import matching
from service.storage.queries import every
from service.storage.tables import challenges, entries, games
from service.storage.tallies import Tally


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


def by_kind(connection: Connection, player_id: str) -> list[Tally]:
    """Offline deals that were never played are left out."""
    is_usual = ((games.c.chosen_by == "server") & games.c.goal.is_(None)).label("is_usual")
    ended, won = games.c.status.in_(FINAL_STATUSES), games.c.status == "won"
    moves = games.c.move_count
    query = select(
        games.c.variant,
        is_usual,
        func.count(),
        func.count().filter(ended),
        func.coalesce(func.sum(moves).filter(ended), 0),
        func.count().filter(won),
        func.coalesce(func.sum(moves).filter(won), 0),
        func.min(moves).filter(won),
        func.max(games.c.score),
    ).where(*matching(GameFilter(player_id, unplayed=False)))
    return every(Tally, connection.execute(query.group_by("is_usual", games.c.variant)))


def dealt_since(connection: Connection, player_id: str, since: date) -> Counter[tuple[int, str]]:
    """How many games were dealt, by the number of their day and their variant."""
    wanted = GameFilter(player_id, created_from=clock.start_of(since), unplayed=False)
    day = (games.c.created_at // clock.DAY).label("day")
    query = select(day, games.c.variant, func.count()).where(*matching(wanted))
    found = connection.execute(query.group_by("day", games.c.variant))
    return Counter({(number, variant): count for number, variant, count in found})
