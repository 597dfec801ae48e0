"""A sensible move by a short look ahead.

It heads for the nearest table with less work left than the game has ever had. Each move shortens
that way, and the work cannot fall for ever, so following the advice ends.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby

from service.engine.moves import Move
from service.engine.paths import TooManyPositions, shortest_path
from service.games.sleeping_jacks.table import COLUMNS, JACKS, JacksTable, is_pillow, stack_size

MAX_POSITIONS = 1500


def advised_moves(tables: Iterable[JacksTable]) -> tuple[JacksTable, list[Move]]:
    """The latest table, and the moves that improve it. None are given if none are in sight."""
    least_work = min(_work_left(table := seen) for seen in tables)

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
        for card, place in zip(column, (is_pillow, JACKS.__contains__, is_pillow), strict=False):
            if not place(card):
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
    return tuple(
        sorted("".join("P" if is_pillow(c) else c[0] for c in column) for column in columns)
    )
