"""The daily: which day it is, the operator's rules, and a player's calendar and streak."""

from calendar import monthrange
from datetime import date, timedelta, tzinfo
from typing import Any, NamedTuple

from sqlalchemy import Connection

from service import clock
from service.caller import Credential
from service.engine.errors import Problem
from service.engine.variant import Variant
from service.hints.dealing import random_game
from service.hints.queue import SearchQueue
from service.rows import RulesRow
from service.storage import challenges, dailies, streaks
from service.storage.database import Database
from service.storage.options import format_goal, format_options, parse_options, stored_goal
from service.usecases.challenges import (
    Challenge,
    NewChallenge,
    on_a_fresh_deal,
    require_rankable,
    seen_by,
    with_rules,
)
from service.usecases.players import require_player
from service.usecases.variants import require_offered, require_variant

PAST_DAILIES = 365  # How far back a day that nobody asked for is still given a daily.
_ONE_DAY = timedelta(days=1)
_SHORTEST_DAY = clock.DAY // 2


class Day(NamedTuple):
    date: date
    state: str = "none"
    game_id: str | None = None


def _today(connection: Connection, zone: tzinfo) -> tuple[date, int]:
    """The date of the daily that is open, and when it closes.

    That is the zone's own day, except just after a change of zone. Then the days go on from the
    last that was dealt, so that none is skipped or comes twice.
    """
    now = clock.now()
    local = clock.day_of(now, zone)
    near = str(local - 3 * _ONE_DAY), str(local + 2 * _ONE_DAY)  # No two zones are further apart.
    if dealt := dailies.latest(connection, *near):
        last, closed_at = date.fromisoformat(dealt[0]), dealt[1]
        if now < closed_at:
            return last, closed_at
        following = last + _ONE_DAY
        closes_at = max(_end_of(following, zone), closed_at + _SHORTEST_DAY)
        if now >= closes_at and closed_at != _end_of(last, zone):
            closes_at = closed_at + clock.DAY  # It may have begun, unasked for, in the old zone.
        if now < closes_at:
            return following, closes_at
    return local, _end_of(local, zone)


def _end_of(day: date, zone: tzinfo) -> int:
    return clock.start_of(day + _ONE_DAY, zone)


def daily(
    database: Database,
    searches: SearchQueue,
    zone: tzinfo,
    player: Credential,
    variant: str,
    day: date | None,
) -> Challenge:
    """The day's challenge. The first to ask deals it at random, so nobody knows it sooner."""
    with database.read() as connection:
        player_id = require_player(connection, player)
        today, closes_at = _today(connection, zone)
        day = day or today
        if day > today:
            raise Problem("not_found", f"That day has not come. Today is {today}, in {zone}.")
        if row := challenges.find(connection, variant=variant, date=str(day)):
            return seen_by(connection, player_id, [row])[0]
        game, rules = require_offered(connection, variant), _rules_of(connection, variant)
    if (today - day).days > PAST_DAILIES:
        raise Problem("not_found", "That day had no daily.")
    if day < today:
        closes_at = min(_end_of(day, zone), clock.now() // clock.SECOND * clock.SECOND)
    wanted = wanted_by(rules)
    row = on_a_fresh_deal(searches, player, player.allowance, game, wanted, (rules, day))
    with database.write() as connection:
        challenges.add(connection, with_rules(row, wanted, closes_at)._replace(date=str(day)))
    # Whichever replica stored one first, that is the one.
    return daily(database, searches, zone, player, variant, day)


def read_rules(database: Database, variant: str) -> RulesRow:
    """The rules of the variant's dailies that are not dealt yet."""
    with database.read() as connection:
        return _rules_of(connection, variant)


def _rules_of(connection: Connection, variant: str) -> RulesRow:
    stored = dailies.find_rules(connection, variant)
    return stored or checked_rules(require_variant(connection, variant), NewChallenge(variant))


def wanted_by(row: RulesRow) -> NewChallenge:
    """Stored rules, as a request for a challenge."""
    fields = row._asdict()
    del fields["date"]
    fields["options"] = parse_options(None, row.options)
    fields["goal"] = stored_goal(row.goal)
    return NewChallenge(**fields)


def checked_rules(variant: Variant[Any], wanted: NewChallenge) -> RulesRow:
    """As they are stored. Raises InvalidInput for rules that no daily could have."""
    _, game = random_game(variant, wanted.options, wanted.goal)
    require_rankable(game, wanted.rank_by)
    return RulesRow(
        wanted.variant,
        format_options(game.deal),
        wanted.difficulty or "medium",
        wanted.allow_undo,
        wanted.allow_hints,
        wanted.rank_by,
        goal=format_goal(game.deal.goal),
    )


def set_rules(database: Database, wanted: NewChallenge) -> RulesRow:
    """Replace a variant's rules. A day that is dealt keeps its own."""
    with database.write() as connection:
        row = checked_rules(require_variant(connection, wanted.variant), wanted)
        dailies.store_rules(connection, row)
    return row


def calendar(
    database: Database, zone: tzinfo, player: Credential, variant: str, month: date | None
) -> list[Day]:
    """Each day of the month that begins then, or of this one, up to today."""
    with database.snapshot() as connection:
        player_id = require_player(connection, player)
        today, _ = _today(connection, zone)
        first = month or today.replace(day=1)
        dates = [first.replace(day=n + 1) for n in range(monthrange(first.year, first.month)[1])]
        found = dailies.days(connection, player_id, variant, str(first), str(dates[-1]))
    played = {day: (state, game_id) for day, state, game_id in found}
    return [Day(each, *played.get(str(each), ())) for each in dates if each <= today]


def streak(database: Database, zone: tzinfo, player_id: str) -> int:
    """The days in a row, up to today or yesterday, on which the player won a daily."""
    with database.read() as connection:
        return streaks.current(connection, player_id, _today(connection, zone)[0])
