"""The days on which each player was active, and the counts of players that follow from them.

The counts name nobody, so a deletion leaves them. Otherwise, pruning the guests who never came back
would seem to bring more back.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from service.rows import PlayerRow, pack_days
from service.storage import tallies
from service.storage.players import load
from service.storage.tables import board_blocks, challenges, player_counts, players

RETURNS = (1, 7, 30)  # Days after a player's first.
_STORE = update(players).where(players.c.id == bindparam("player"))


class PlayerCounts(NamedTuple):
    """Of one day. The last three are those of its new players who were back so many days later."""

    active: int = 0
    new: int = 0
    back_1: int = 0
    back_7: int = 0
    back_30: int = 0


def note(connection: Connection, player: PlayerRow, days: Iterable[date]) -> None:
    """Count a player as active on these days. Their row must have been read under its lock."""
    if new := {day for day in days if not player.was_active_on(day)}:
        for row in _replace(connection, player.id, [player.days], player.days | new):
            tallies.add(connection, player_counts, row)


def note_by_id(connection: Connection, player_id: str, days: Iterable[date]) -> None:
    """As `note`, for a locked player whose row is not at hand."""
    if player := load(connection, player_id):
        note(connection, player, days)


def join(connection: Connection, guest: PlayerRow, account: PlayerRow) -> None:
    """Count two locked players as one, for the past too."""
    if not guest.active_days:
        return
    both = guest.days | account.days
    # A count is the sum of its rows, so one statement corrects any number of days.
    if rows := _replace(connection, account.id, [guest.days, account.days], both):
        connection.execute(insert(player_counts), rows)


def _replace(
    connection: Connection, player_id: str, old: list[set[date]], new: set[date]
) -> list[dict[str, int]]:
    """Store the player's days, and return the amounts to add to the counts."""
    connection.execute(_STORE, {"player": player_id, "active_days": pack_days(new)})
    change = _counted(new)
    for days in old:
        change.subtract(_counted(days))
    rows: dict[date, dict[str, int]] = defaultdict(PlayerCounts()._asdict)
    for (day, name), amount in change.items():
        if amount:
            rows[day][name] = amount
    return [{"day": tallies.day_number(day), **amounts} for day, amounts in rows.items()]


def _counted(days: set[date]) -> Counter[tuple[date, str]]:
    counts = Counter((day, "active") for day in days)
    if first := min(days, default=None):
        later = {(day - first).days for day in days}
        counts.update([(first, "new"), *((first, f"back_{n}") for n in RETURNS if n in later)])
    return counts


def players_since(connection: Connection, since: date) -> dict[int, PlayerCounts]:
    """By the number of the day."""
    day = player_counts.c.day
    query = select(day, *map(tallies.total, player_counts.c[PlayerCounts._fields])).group_by(day)
    found = connection.execute(query.where(day >= tallies.day_number(since)))
    return {number: PlayerCounts(*counts) for number, *counts in found}


def dailies_between(
    connection: Connection, since: date, until: date
) -> list[tuple[date, str, int, int]]:
    """Each daily's date and variant, how many entered it, and how many are on its board."""
    ranked = select(tallies.total(board_blocks.c.size))
    ranked = ranked.where(board_blocks.c.challenge_id == challenges.c.id)
    order = challenges.c["date", "variant"]
    query = select(*order, challenges.c.entrants, ranked.scalar_subquery()).order_by(*order)
    found = connection.execute(query.where(challenges.c.date.between(str(since), str(until))))
    return [(date.fromisoformat(row[0]), row[1], row[2], row[3]) for row in found]
