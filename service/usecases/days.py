"""A player's own days: their time zone, their calendar and their streaks."""

from calendar import monthrange
from datetime import date, tzinfo
from typing import NamedTuple

from sqlalchemy import Connection

from service import clock
from service.caller import Credential
from service.engine.errors import InvalidInput, Problem, quote
from service.rows import STATES, DayRow, GameRow, PlayerRow
from service.storage import dailies, days, players, streaks
from service.storage.database import Database
from service.usecases.players import callers_row
from service.usecases.replay import clean_id

_LONGEST_TRIP = 31 * clock.DAY  # How far back a change of zone reaches for unfinished games.


class Day(NamedTuple):
    date: date
    state: str = "none"
    game_id: str | None = None
    offline: bool = False


def today_of(player: PlayerRow, zone: tzinfo) -> date:
    """The player's date. Here and below, `zone` is the operator's."""
    return clock.day_of(clock.now(), player.zone(zone))


def change_zone(database: Database, zone: tzinfo, player: Credential, name: str | None) -> None:
    """Set or clear the caller's zone. It applies at once."""
    with database.write() as connection:
        before = callers_row(connection, player, lock=True)
        if name == before.time_zone:
            return
        players.change(connection, before.id, time_zone=name)
        move_days(connection, before.id, before._replace(time_zone=name).zone(zone))


def move_days(connection: Connection, player_id: str, new_zone: tzinfo, *merged_ids: str) -> None:
    """Move the days of a locked player's unfinished games to their new zone."""
    for row, day in days.unfinished_games(connection, player_id, clock.now() - _LONGEST_TRIP):
        has_practised = any(
            dailies.find_mark(connection, each, row.challenge_id or "")
            for each in (player_id, *merged_ids)
        )
        days.move_day(connection, row, *_moved_day(row, day, new_zone, has_practised))


def _moved_day(
    row: GameRow, day: date, zone: tzinfo, has_practised: bool
) -> tuple[int | None, int]:
    now, ends_at, old_end = clock.now(), clock.end_of(day, zone), row.day_ends_at or 0
    if row.day_starts_at is None:
        # Whoever has practised since their attempt closed must not open it again.
        return None, min(ends_at, old_end) if has_practised and not row.practice else ends_at
    starts_at = clock.start_of(day, zone)
    if now < row.day_starts_at:
        return starts_at, ends_at
    # A device may hold a win from the part of the old day that has passed.
    return min(starts_at, row.day_starts_at), max(ends_at, min(old_end, now))


def calendar(
    database: Database, zone: tzinfo, player: Credential, variant: str, month: date | None
) -> list[Day]:
    """Each day of the month that begins then, or of this one, up to today or the last one won."""
    with database.snapshot() as connection:
        row = callers_row(connection, player)
        today = today_of(row, zone)
        first = month or today.replace(day=1)
        dates = [first.replace(day=n + 1) for n in range(monthrange(first.year, first.month)[1])]
        span = str(first), str(dates[-1])
        online = dailies.days(connection, row.id, variant, *span)
        others = days.of_player(connection, row.id, *span)
    best = {each: Day(each) for each in dates}
    found = [Day(date.fromisoformat(day), state, game_id) for day, state, game_id in online] + [
        Day(date.fromisoformat(each.date), each.state, each.game_id, bool(each.game_id))
        for each in others
        if each.variant in (variant, "")
    ]
    for day in found:
        if STATES.index(day.state) > STATES.index(best[day.date].state):
            best[day.date] = day._replace(game_id=day.game_id or best[day.date].game_id)
    last = max([today, *(day.date for day in found if day.state == "won")])
    return [day for day in best.values() if day.date <= last]


def streak(database: Database, zone: tzinfo, player: PlayerRow) -> int:
    """The days in a row, up to today or yesterday, on which the player won a daily."""
    with database.read() as connection:
        return streaks.current(connection, player.id, today_of(player, zone))


def best_streak(database: Database, player_id: str) -> int:
    """The most days in a row on which the player has won a daily."""
    with database.read() as connection:
        return streaks.best(connection, player_id)


def mended_dates(database: Database, player_id: str) -> list[str]:
    """Those that an admin has mended, in order."""
    with database.read() as connection:
        found = days.of_player(connection, player_id, str(date.min), str(date.max))
    return sorted(row.date for row in found if row.state == "mended")


def mend(database: Database, zone: tzinfo, player_id: str, day: date, is_mended: bool) -> None:
    """Make a day count for a player's streak, or take that back. Raises `not_found`."""
    with database.write() as connection:
        if not (row := players.load(connection, clean_id(player_id), lock=True)):
            raise Problem("not_found", f"No player has the id {quote(player_id)}.")
        if not is_mended:
            if not days.unmend(connection, row.id, str(day)):
                return
        elif date(1970, 1, 1) <= day <= today_of(row, zone):
            days.store(connection, DayRow(row.id, str(day)))
        else:
            error = f"Must be from 1970 to the player's today, {today_of(row, zone)}."
            raise InvalidInput(("date", error))
        streaks.note_date(connection, row.id, str(day))
