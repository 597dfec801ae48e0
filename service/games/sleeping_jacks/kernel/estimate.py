"""How far a position looks from a win. It orders the search, and never rules a position out.

The weights minimise the mean length of a win on the seeds "tune 1" to "tune 2000".
"""

from service.games.sleeping_jacks.kernel.columns import (
    BED,
    JACK,
    PILLOW,
    is_run,
    top_rank,
    under_top,
)
from service.native.primitives import Words, bit, i64, native, popcount


@native
def column_cost(column: i64) -> i64:
    cost: i64 = 10 * (column != 0) + 8 * (column & 3 == JACK) + 17 * (column & 3 == PILLOW)
    # What lies above the card being looked at.
    ranks: i64 = 0
    runs: i64 = 0
    pillows: i64 = 0
    while column:
        if is_run(column):
            cost += 84 + 2 * runs + 10 * pillows + 6 * (ranks >> top_rank(column) & 1)
            ranks |= bit(top_rank(column))
            runs += 1
        elif column & 3 == PILLOW:
            cost += 47 - 9 * runs
            pillows += 1
        else:
            cost += 30 - 16 * runs
        # A bed in the making, from the bottom of the column.
        cost -= 42 * (column == BED >> 4) + 43 * (column == BED >> 2) + 28 * (column == BED)
        column = under_top(column)
    return cost


@native
def near_top(column: i64) -> i64:
    """A bit for the rank on top, and 8 higher for the rank just under it."""
    found: i64 = bit(top_rank(column)) if is_run(column) else 0
    column = under_top(column)
    return found | (bit(8 + top_rank(column)) if is_run(column) else 0)


@native
def table_cost(columns: Words, at: i64) -> i64:
    cost: i64 = 10000  # Keeps the total positive.
    once: i64 = 0
    twice: i64 = 0
    for index in range(5):
        cost += column_cost(columns[at + index])
        ranks = near_top(columns[at + index])
        twice |= once & ranks
        once |= ranks
    can_join_now, can_join_soon = popcount(twice & 255), popcount(once & once >> 8)
    return cost - 66 * can_join_now - 23 * can_join_soon + 10 * popcount(twice >> 8)
