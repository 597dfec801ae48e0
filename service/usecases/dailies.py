"""The daily: dealing each date's, and the operator's rules."""

from datetime import date, timedelta, timezone, tzinfo
from typing import Any

from sqlalchemy import Connection

from service import clock
from service.caller import Credential
from service.engine.errors import InvalidInput, Problem
from service.engine.variant import Variant
from service.hints.dealing import random_game
from service.hints.queue import SearchQueue
from service.rows import RulesRow
from service.storage import challenges, dailies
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
from service.usecases.days import today_of
from service.usecases.players import callers_row
from service.usecases.variants import require_offered, require_variant

PAST_DAILIES = 365  # How far back a day that nobody asked for is still given a daily.
_LAST_ZONE = timezone(timedelta(hours=-12))  # A date ends there last.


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
        caller = callers_row(connection, player)
        today = today_of(caller, zone)
        day = day or today
        row = challenges.find(connection, variant=variant, date=str(day))
        seen = seen_by(connection, caller.id, [row])[0] if row else None
        if seen and (day <= today or seen.my_game_id):
            return seen
        if day > today:
            detail = f"That day has not come. Today is {today}, in {caller.zone(zone)}."
            raise Problem("not_found", detail)
        game, rules = require_offered(connection, variant), rules_of(connection, variant, day)
    if (today - day).days > PAST_DAILIES:
        raise Problem("not_found", "That day had no daily.")
    wanted = wanted_by(rules)
    row = on_a_fresh_deal(searches, player, player.allowance, game, wanted, rules)
    row = with_rules(row, wanted, clock.end_of(day, _LAST_ZONE))._replace(date=str(day))
    with database.write() as connection:
        if rules_of(connection, variant, day) == rules:  # They may have changed meanwhile.
            challenges.add(connection, row)
    # Whichever replica stored one first, that is the one.
    return daily(database, searches, zone, player, variant, day)


def read_rules(database: Database, variant: str, day: date | None = None) -> RulesRow:
    """As `rules_of`."""
    with database.read() as connection:
        return rules_of(connection, variant, day)


def rules_of(connection: Connection, variant: str, day: date | None) -> RulesRow:
    """The rules of that date's daily or, with no date, of those that have none of their own."""
    dated = str(day or "")
    if day and (dealt := challenges.find(connection, variant=variant, date=dated)):
        rules = RulesRow._make(getattr(dealt, name) for name in RulesRow._fields)
        return rules._replace(difficulty=dealt.difficulty or "medium")
    rules = (
        dailies.find_rules(connection, variant, dated)
        or dailies.find_rules(connection, variant)
        or checked_rules(require_variant(connection, variant), NewChallenge(variant))
    )
    return rules._replace(date=dated)


def planned(database: Database, variant: str) -> list[RulesRow]:
    """The rules of single dates that are not dealt yet, in order."""
    with database.read() as connection:
        return dailies.planned(connection, variant)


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


def set_rules(database: Database, wanted: NewChallenge, day: date | None = None) -> RulesRow:
    """Replace a variant's rules, or one date's. A day that is dealt keeps its own."""
    with database.write() as connection:
        row = checked_rules(require_variant(connection, wanted.variant), wanted)
        if day:
            _require_undealt(connection, wanted.variant, day)
            row = row._replace(date=str(day))
        dailies.store_rules(connection, row)
    return row


def remove_rules(database: Database, variant: str, day: date) -> None:
    """Put a date back under the variant's usual rules."""
    with database.write() as connection:
        _require_undealt(connection, variant, day)
        dailies.remove_rules(connection, variant, str(day))


def _require_undealt(connection: Connection, variant: str, day: date) -> None:
    if challenges.find(connection, variant=variant, date=str(day)):
        raise InvalidInput(("date", f"The daily of {day} is dealt already, and keeps its rules."))
