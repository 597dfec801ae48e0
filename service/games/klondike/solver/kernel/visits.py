"""Remembers positions, so that a depth-first search does nothing twice."""

from service.games.klondike.solver.kernel.deadlock import KNOWN
from service.games.klondike.solver.kernel.position import KEY_BITS, UNLIMITED, Layout
from service.native.table import WordTable
from service.native.words import i64, native, popcount

NOTHING_NEW: i64 = -1


@native
def visit(seen: WordTable, layout: Layout, reachable: i64) -> i64:
    """The reachable cards still to try, or NOTHING_NEW if earlier visits have covered this one."""
    if layout.redeals == UNLIMITED:
        # Where the waste ends matters only through the cards that can be played next. So visits
        # that differ in it share an entry, and a later one tries only its new cards.
        cell = seen.cell_of(layout.key)
        covered = seen.cells[cell]
        if covered and not reachable & ~covered:
            return NOTHING_NEW
        seen.cells[cell] = covered | reachable | KNOWN
        return reachable & ~covered
    # A visit with at least as many redeals left had every choice that this one has.
    cell = seen.cell_of(layout.key | layout.drawn << KEY_BITS)
    redeals = min(layout.redeals, popcount(layout.stock))
    if seen.cells[cell] > redeals:
        return NOTHING_NEW
    seen.cells[cell] = redeals + 1
    return reachable
