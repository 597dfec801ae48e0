"""Daily streaks: a player's won dates, kept as unbroken runs so that reading one is one row.

They follow from entries, marks and days, in the same transaction. Lock the player first.
"""

from collections.abc import Iterable
from datetime import date
from itertools import groupby

from sqlalchemy import Connection, delete, func, insert, select

from service.storage import dailies
from service.storage.tables import challenges, streaks


def current(connection: Connection, player_id: str, today: date) -> int:
    """The days in a row that are won, up to yesterday, today, or a date won further east."""
    return max(map(len, _runs(connection, player_id, today.toordinal() - 1)), default=0)


def best(connection: Connection, player_id: str) -> int:
    """The longest run."""
    query = select(func.max(streaks.c.days)).where(streaks.c.player_id == player_id)
    return connection.scalar(query) or 0


def note_day(connection: Connection, player_id: str, challenge_id: str) -> None:
    """Follow a change to the player's entry or mark for this challenge, if it is a daily."""
    if dated := connection.scalar(select(challenges.c.date).filter_by(id=challenge_id)):
        note_date(connection, player_id, dated)


def note_date(connection: Connection, player_id: str, dated: str) -> None:
    """Follow any change to what the player has made of this date."""
    day = _number(dated)
    won = _days(connection, player_id, day - 1)
    if (day in won) != bool(dailies.won_dates(connection, player_id, dated)):
        _store(connection, player_id, won ^ {day}, day - 1)


def join(connection: Connection, guest_id: str, account_id: str) -> None:
    """Give the account every day that either has won."""
    _store(connection, account_id, _days(connection, guest_id) | _days(connection, account_id))


def recount(connection: Connection, player_id: str) -> None:
    """Count the player's streaks again, from their whole calendar."""
    _store(connection, player_id, _due(connection, player_id))


def add_up(connection: Connection, player_id: str) -> bool:
    """Whether the player's streaks are what their calendar makes them."""
    return _runs(connection, player_id) == _as_runs(_due(connection, player_id))


def _number(day: str) -> int:
    return date.fromisoformat(day).toordinal()


def _due(connection: Connection, player_id: str) -> set[int]:
    return set(map(_number, dailies.won_dates(connection, player_id)))


def _runs(connection: Connection, player_id: str, since: int = 1) -> list[range]:
    """Those that end on that day or later, in order."""
    query = select(streaks.c.last_day, streaks.c.days).where(
        streaks.c.player_id == player_id, streaks.c.last_day >= str(date.fromordinal(since))
    )
    found = connection.execute(query.order_by(streaks.c.last_day))
    return [range(_number(last) - days + 1, _number(last) + 1) for last, days in found]


def _days(connection: Connection, player_id: str, since: int = 1) -> set[int]:
    return set().union(*_runs(connection, player_id, since))


def _as_runs(days: Iterable[int]) -> list[range]:
    # Along a run, each day is as far from its place in the list as the one before.
    groups = groupby(enumerate(sorted(days)), key=lambda placed: placed[1] - placed[0])
    runs = ([day for _, day in group] for _, group in groups)
    return [range(run[0], run[-1] + 1) for run in runs]


def _store(connection: Connection, player_id: str, days: set[int], since: int = 1) -> None:
    """Replace the runs that end on that day or later."""
    is_replaced = streaks.c.last_day >= str(date.fromordinal(since))
    connection.execute(delete(streaks).where(streaks.c.player_id == player_id, is_replaced))
    rows = [
        {"player_id": player_id, "last_day": str(date.fromordinal(run[-1])), "days": len(run)}
        for run in _as_runs(days)
    ]
    if rows:
        connection.execute(insert(streaks), rows)
