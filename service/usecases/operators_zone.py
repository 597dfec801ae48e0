"""Follows a change of the operator's time zone, so that it costs no player a streak."""

from datetime import timedelta, tzinfo
from zoneinfo import ZoneInfo

from service import clock
from service.rows import DayRow
from service.storage import dailies, days, players, streaks
from service.storage.dailies import GRACE
from service.storage.database import Database
from service.usecases.days import move_days

_PLAYERS_AT_ONCE = 100


def follow_zone(database: Database, zone: tzinfo) -> None:
    """Move the days of players with no zone of their own. If it is cut off, it can be run again."""
    with database.read() as connection:
        last = days.operators_zone(connection)
    if last and last != str(zone):
        _move_players(database, ZoneInfo(last), zone)
    if last != str(zone):
        with database.write() as connection:
            days.store_operators_zone(connection, str(zone))


def _move_players(database: Database, old: tzinfo, new: tzinfo) -> None:
    now = clock.now()
    first = clock.day_of(now - GRACE, old)  # The earliest date that could still be won.
    last = max(clock.day_of(now, old), clock.day_of(now, new))
    dates = (first + timedelta(days=n) for n in range((last - first).days + 1))
    cut_short = [str(day) for day in dates if clock.end_of(day, new) < clock.end_of(day, old)]
    with database.read() as connection:
        ids = days.at_stake_with_no_zone(connection, first - timedelta(days=1), now - GRACE)
    for start in range(0, len(ids), _PLAYERS_AT_ONCE):
        with database.write() as connection:
            batch = ids[start : start + _PLAYERS_AT_ONCE]
            locked = [players.load(connection, each, lock=True) for each in batch]
            for player in (each for each in locked if each and not each.time_zone):
                move_days(connection, player.id, new)
                for day in cut_short:
                    if not dailies.won_dates(connection, player.id, day):
                        days.store(connection, DayRow(player.id, day))
                        streaks.note_date(connection, player.id, day)
