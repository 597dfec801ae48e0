"""Counts of a player's stored games, and the admin's overview of games and players.

An offline deal counts from its first event.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from service import clock
from service.caller import Credential
from service.storage import activity, stats, tallies
from service.storage.activity import RETURNS, PlayerCounts
from service.storage.database import Database
from service.storage.tallies import Tally, day_number
from service.usecases.players import require_player
from service.usecases.variants import all_offers
from service.usecases.work import pay_for_games

OVERVIEW_DAYS = 30
PLAYER_DAYS = 60  # Longer, or no day's return after 30 days would be known yet.


class Stats(NamedTuple):
    """Only the server's deals count, with no goal: a player could stack any other."""

    variant: str
    played: int
    won: int
    best_score: int | None
    fewest_moves: int | None


class Totals(NamedTuple):
    """Every game counts, whoever chose its deal. Nothing is rounded until it is shown."""

    games: int
    win_rate: float | None
    mean_moves: float | None
    mean_moves_to_win: float | None


class PlayerDay(NamedTuple):
    """A return is a share of the new players. It is None until the later day is over."""

    date: date
    active: int
    new: int
    return_1: float | None
    return_7: float | None
    return_30: float | None


class DailyDay(NamedTuple):
    date: date
    variant: str
    started: int
    won: int
    start_rate: float | None  # Of the day's active players.
    win_rate: float | None  # Of those who started.


class Overview(NamedTuple):
    variants: list[tuple[Stats, Totals]]
    days: dict[date, dict[str, int]]  # Games dealt, by variant.
    players: list[PlayerDay]
    dailies: list[DailyDay]


def player_stats(database: Database, player: Credential) -> list[Stats]:
    """One for each variant, over the player's stored games."""
    with database.read() as connection:
        player_id = require_player(connection, player)
        pay_for_games(connection, player.allowance, player_id)
        found = stats.by_kind(connection, player_id)
        return [_stats(variant, found) for variant in all_offers(connection)]


def overview(database: Database, player_id: str | None = None) -> Overview:
    """Totals for each variant and day, over one player's games or everyone's."""
    today = clock.day_of(clock.now())
    days = _days_until(today, OVERVIEW_DAYS)
    with database.snapshot() as connection:
        variants = all_offers(connection)
        if player_id:
            found = stats.by_kind(connection, player_id)
            dealt, players, dailies = stats.dealt_since(connection, player_id, days[0]), [], []
        else:
            found, dealt = tallies.by_kind(connection), tallies.dealt_since(connection, days[0])
            players = _player_days(connection, today)
            dailies = _daily_days(connection, players[-OVERVIEW_DAYS:])
    return Overview(
        [(_stats(name, found), _totals(name, found)) for name in variants],
        {day: {name: dealt[day_number(day), name] for name in variants} for day in days},
        players,
        dailies,
    )


def _days_until(last: date, count: int) -> list[date]:
    return [last - timedelta(back) for back in reversed(range(count))]


def _player_days(connection: Connection, today: date) -> list[PlayerDay]:
    days = _days_until(today, PLAYER_DAYS)
    counted, found = activity.players_since(connection, days[0]), []
    for day in days:
        active, new, *back = counted.get(day_number(day), PlayerCounts())
        shares = (
            _ratio(count, new) if day + timedelta(later) < today else None
            for later, count in zip(RETURNS, back, strict=True)
        )
        found.append(PlayerDay(day, active, new, *shares))
    return found


def _daily_days(connection: Connection, players: Sequence[PlayerDay]) -> list[DailyDay]:
    active = {day.date: day.active for day in players}
    found = activity.dailies_between(connection, min(active), max(active))
    return [
        DailyDay(day, variant, started, won, _ratio(started, active[day]), _ratio(won, started))
        for day, variant, started, won in found
    ]


def _stats(variant: str, found: Sequence[Tally]) -> Stats:
    for usual in found:
        if usual.variant == variant and usual.is_usual and usual.games:
            fewest_moves = usual.fewest_moves if usual.won else None
            return Stats(variant, usual.games, usual.won, usual.best_score, fewest_moves)
    return Stats(variant, 0, 0, None, None)


def _totals(variant: str, found: Sequence[Tally]) -> Totals:
    def total(name: str) -> int:
        return sum(getattr(each, name) for each in found if each.variant == variant)

    return Totals(
        total("games"),
        _ratio(total("won"), total("games")),
        _ratio(total("ended_moves"), total("ended")),
        _ratio(total("won_moves"), total("won")),
    )


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
