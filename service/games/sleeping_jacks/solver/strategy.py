"""Tries ever wider beams until one wins, or is wide enough to prove that none can."""

from types import ModuleType

from service.engine.solving import UNKNOWN, UNWINNABLE, Solution, TimeIsUp
from service.games.sleeping_jacks import kernel as source
from service.games.sleeping_jacks.solver.translation import encode, real_moves
from service.games.sleeping_jacks.table import COLUMNS, JacksTable
from service.native.outcomes import EXHAUSTED, FOUND
from service.native.runtime import fastest, run_in_slices

KERNEL = fastest(source)
IS_COMPILED = KERNEL is not source

# Each beam's width, and whether it splits stacks.
_BEAMS = ((120, False), (1000, False), (3000, True), (40_000, True))
if not IS_COMPILED:
    _BEAMS = ((8, False), (30, False), (300, True), (3000, True))


def solve(table: JacksTable, time_is_up: TimeIsUp, kernel: ModuleType = KERNEL) -> Solution:
    if table.is_won():
        return Solution("winnable")
    columns = [encode(table.cards[name]) for name in COLUMNS]
    for width, splits in _BEAMS:
        search = kernel.Search(columns, len(table.cards["hand"]), table.hard, width, splits)
        outcome = run_in_slices(search, time_is_up)
        if outcome == FOUND:
            return Solution("winnable", real_moves(table, search.line()))
        if outcome == EXHAUSTED and search.was_complete():
            return UNWINNABLE
        if time_is_up():
            break
        del search  # Before the next one takes its memory.
    return UNKNOWN
