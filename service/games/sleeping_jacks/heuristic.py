"""A sensible move by a short look ahead.

It heads for the nearest table with less work left than the game has ever had. Each move shortens
that way, and the work cannot fall for ever, so following the advice ends.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby

from service.engine.moves import Move
from service.engine.search import TooManyPositions, shortest_path
from service.games.sleeping_jacks.layout import COLUMNS, is_pillow, stack_size
from service.games.sleeping_jacks.rules import JacksTable

MAX_POSITIONS = 1500


def advised_moves(tables: Iterable[JacksTable]) -> tuple[JacksTable, list[Move]]:
    """The latest table, and the moves that improve it. None are given if none are in sight."""
    work = []
    for table in tables:
        work.append(_work_left(table))
    least_work = min(work)

    def is_better(candidate: JacksTable) -> bool:
        return candidate.is_won() or (
            _work_left(candidate) < least_work and not candidate.is_lost()
        )

    try:
        return table, shortest_path(table, _moves_from, is_better, _ranks, MAX_POSITIONS) or []
    except TooManyPositions:
        return table, []


def _work_left(table: JacksTable) -> int:
    """Runs still to join, and pillows and Jacks not yet in bed."""
    work = len(table.cards["hand"])
    for name in COLUMNS:
        column = table.cards[name]
        for card, due in zip(column, "PJP", strict=False):
            if _rank(card) != due:
                break
            work -= 1
        work += sum(1 if rank == "J" else 4 for rank, _ in groupby(card[0] for card in column))
    return work


def _moves_from(table: JacksTable) -> Iterator[tuple[Move, JacksTable]]:
    for move in table.legal_moves():
        if move.size == stack_size(table.cards[move.source]):
            yield move, table.after(move)


def _ranks(table: JacksTable) -> tuple[str, ...]:
    columns = (table.cards[name] for name in COLUMNS)
    return tuple(sorted("".join(map(_rank, column)) for column in columns))


def _rank(card: str) -> str:
    return "P" if is_pillow(card) else card[0]
