"""Counts of the stored games: a player's, and the admin's overview.

An offline deal counts from its first event.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from service import clock
from service.caller import Credential
from service.engine.game import STATUSES
from service.rows import GameFilter
from service.storage import stats
from service.storage.database import Database
from service.storage.stats import Tally
from service.usecases.players import require_player
from service.usecases.variants import all_offers
from service.usecases.work import pay_for_games

OVERVIEW_DAYS = 30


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


class Overview(NamedTuple):
    variants: list[tuple[Stats, Totals]]
    days: dict[date, dict[str, int]]  # Games dealt, by variant.


def player_stats(database: Database, player: Credential) -> list[Stats]:
    """One for each variant, over the player's stored games."""
    with database.read() as connection:
        player_id = require_player(connection, player)
        pay_for_games(connection, player.allowance, player_id)
        found = stats.by_kind(connection, player_id)
        return [_stats(variant, found) for variant in all_offers(connection)]


def overview(database: Database, player_id: str | None = None) -> Overview:
    """Totals for each variant and day, over one player's games or everyone's."""
    today = clock.start_of(clock.day_of(clock.now()))
    days = {}
    with database.snapshot() as connection:
        found = stats.by_kind(connection, player_id)
        variants, played = all_offers(connection), {each.variant for each in found}
        # Counted apart, so that the days' counts need only an index.
        unplayed = stats.unplayed(connection, player_id, played, STATUSES)
        for start in range(today - (OVERVIEW_DAYS - 1) * clock.DAY, today + 1, clock.DAY):
            that_day = GameFilter(player_id, created_from=start, created_before=start + clock.DAY)
            dealt = stats.by_variant(connection, that_day, played, STATUSES)
            counts = {v: dealt[v] - unplayed[start, v] for v in played}
            days[clock.day_of(start)] = {v: counts.get(v, 0) for v in variants}
    return Overview([(_stats(name, found), _totals(name, found)) for name in variants], days)


def _stats(variant: str, found: Sequence[Tally]) -> Stats:
    usual = (each for each in found if each.chosen_by == "server" and not each.has_goal)
    counted = [each for each in usual if each.variant == variant]
    wins = [each for each in counted if each.status == "won"]
    scores = [each.best_score for each in counted if each.best_score is not None]
    fewest_moves = min((each.fewest_moves for each in wins), default=None)
    return Stats(variant, _games(counted), _games(wins), max(scores, default=None), fewest_moves)


def _totals(variant: str, found: Sequence[Tally]) -> Totals:
    counted = [each for each in found if each.variant == variant]
    wins = [each for each in counted if each.status == "won"]
    win_rate = _games(wins) / _games(counted) if counted else None
    return Totals(_games(counted), win_rate, _mean_moves(counted), _mean_moves(wins))


def _games(found: Sequence[Tally]) -> int:
    return sum(each.games for each in found)


def _mean_moves(found: Sequence[Tally]) -> float | None:
    return sum(each.moves for each in found) / _games(found) if found else None
