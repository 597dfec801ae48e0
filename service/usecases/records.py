"""Records: what a player's results add up to, for each variant and set of options.

A result is stored at a game's first move and at its end, and stays when the game is deleted.
"""

from collections.abc import Callable, Iterable

from sqlalchemy import Connection

from service.caller import Allowance
from service.engine.game import FINAL_STATUSES
from service.rows import GameRow, RecordKey, RecordRow, ResultRow
from service.storage import records
from service.storage.boards import MOVES_A_SECOND
from service.storage.database import Database
from service.usecases.paging import Page, page_of, read_cursor


def counts_for_record(row: GameRow, has_begun: bool) -> bool:
    """Whether the server chose the deal for this player alone, with no goal, and they moved."""
    return row.chosen_by == "server" and not (row.challenge_id or row.goal) and has_begun


def result_of(row: GameRow, first_move_at: Callable[[], int]) -> ResultRow:
    """How a game that counts stands. An offline one takes its place by its first move."""
    place = first_move_at() if row.is_offline else row.created_at
    status = row.status if row.status in FINAL_STATUSES else "playing"
    result = ResultRow(
        row.player_id, row.variant, row.options, place, row.id, status, offline=row.is_offline
    )
    if status != "won":
        return result
    return result._replace(
        hints_used=row.hints_used,
        undos_used=row.undos_used,
        score=row.score,
        moves=row.move_count,
        seconds=row.play_seconds,
        difficulty=row.difficulty,
    )


def count_result(connection: Connection, allowance: Allowance, result: ResultRow) -> None:
    """Store a result and bring its record up to date, in the transaction of the move.

    Lock the player first.
    """
    newest = records.newest_result(connection, result.key)
    if not records.store_result(connection, result):
        return
    record = records.find(connection, result.key)
    if newest is None or (newest.dealt_at, newest.game_id) <= (result.dealt_at, result.game_id):
        records.store(connection, _extended(record, newest, result))
    else:
        # An earlier deal can join or split two streaks, so all are counted again.
        allowance.spend_work(record.played)
        records.store(connection, recounted(connection, result.key))


def recounted(connection: Connection, key: RecordKey) -> RecordRow:
    """The record, from its stored results."""
    return added_up(key, records.results_in_order(connection, key))


def added_up(key: RecordKey, results: Iterable[ResultRow]) -> RecordRow:
    """The record of these results, which are in the order of dealing."""
    record, previous = RecordRow(*key), None
    for result in results:
        record, previous = _extended(record, previous, result), result
    return record


def _extended(record: RecordRow, newest: ResultRow | None, result: ResultRow) -> RecordRow:
    """The record after the end of its newest game, or after a game dealt later than that."""
    if newest is None or newest.game_id != result.game_id:
        record = record._replace(played=record.played + 1)
        if result.offline:
            record = record._replace(played_offline=record.played_offline + 1)
        if newest and newest.status == "playing":
            record = record._replace(streak=0)
    if result.status == "playing":
        return record
    if result.status != "won":
        return record._replace(streak=0)
    streak = record.streak + 1
    record = record._replace(
        won=record.won + 1, streak=streak, best_streak=max(record.best_streak, streak)
    )
    if result.offline:
        record = record._replace(won_offline=record.won_offline + 1)
    seconds = _playing_time(result)
    record = record._replace(
        won_timed=record.won_timed + bool(seconds),
        total_seconds=record.total_seconds + (seconds or 0),
        won_easy=record.won_easy + (result.difficulty == "easy"),
        won_medium=record.won_medium + (result.difficulty == "medium"),
        won_hard=record.won_hard + (result.difficulty == "hard"),
    )
    if result.hints_used != 0:
        return record
    if result.undos_used == 0:
        record = record._replace(won_unassisted=record.won_unassisted + 1)
    return record._replace(
        best_score=_best(max, record.best_score, result.score),
        fewest_moves=_best(min, record.fewest_moves, result.moves),
        best_seconds=_best(min, record.best_seconds, seconds),
    )


def _playing_time(win: ResultRow) -> int | None:
    """None for a win that came faster than anyone plays: that is the time of its upload."""
    if not win.seconds or (win.moves or 0) > MOVES_A_SECOND * (win.seconds + 1):
        return None
    return win.seconds


def _best(choose: Callable[[int, int], int], old: int | None, new: int | None) -> int | None:
    if old is None or new is None:
        return new if old is None else old
    return choose(old, new)


def all_records(database: Database, player_id: str) -> list[RecordRow]:
    """The player's records, by variant and then options."""
    with database.read() as connection:
        return list(records.of_player(connection, player_id))


def list_records(
    database: Database, player_id: str, limit: int, cursor: str | None = None
) -> Page[RecordRow]:
    """A page of them. There are only as many as there are sets of options."""
    after = read_cursor(cursor, "([0-9a-f]{2})+") if cursor else ""
    kept = all_records(database, player_id)
    found = [record for record in kept if _cursor_at(record) > after]
    return page_of(found, limit, _cursor_at)


def _cursor_at(record: RecordRow) -> str:
    return f"{record.variant} {record.options}".encode().hex()
