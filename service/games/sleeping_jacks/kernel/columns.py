"""A column as one word, with its top in the lowest bits. Suits and pillows' ranks are left out.

A Jack or a pillow takes two bits, the lower one set. A run of one rank takes six: the rank, the
size, and a clear bit. Four dealt in a row are a pillow already, as nothing can touch them sooner.
The tallest column, eight runs and seven of the others, takes 62 bits. An empty column is 0.
"""

from service.native.primitives import i64, native

JACK: i64 = 0b01
PILLOW: i64 = 0b11
BED: i64 = 0b110111
HAND: i64 = 5  # Its place among the piles, after the columns.


@native
def run_of(rank: i64, size: i64) -> i64:
    return rank << 3 | size << 1


@native
def is_run(column: i64) -> bool:
    return column != 0 and column & 1 == 0


@native
def top_rank(column: i64) -> i64:
    return column >> 3 & 7


@native
def top_size(column: i64) -> i64:
    return 1 if column & 1 else column >> 1 & 3


@native
def under_top(column: i64) -> i64:
    return column >> 2 if column & 1 else column >> 6


@native
def holds_jack(column: i64) -> bool:
    while column and column & 3 != JACK:
        column = under_top(column)
    return column != 0


@native
def without(source: i64, size: i64) -> i64:
    return under_top(source) if size == top_size(source) else source - (size << 1)


@native
def with_top_of(source: i64, size: i64, target: i64) -> i64:
    if source & 1:
        return target << 2 | source & 3
    if not is_run(target):
        return target << 6 | run_of(top_rank(source), size)
    return under_top(target) << 2 | PILLOW if top_size(target) + size == 4 else target + (size << 1)


@native
def fits(source: i64, target: i64, hard: bool) -> bool:
    """Whether the top of the column `source` may go on the column `target`."""
    if target == 0:
        return True
    if target & 3 == JACK:
        return source & 3 != JACK
    if source & 3 == JACK:
        return (target & 3 == PILLOW and not hard) or not holds_jack(target)
    return is_run(source) and is_run(target) and top_rank(source) == top_rank(target)
