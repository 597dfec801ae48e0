"""How far a position looks from a win. It orders the beam, and never rules a position out.

The weights minimise the mean length of a win on the seeds "tune 1" onwards.
"""

from service.games.klondike.solver.kernel.masks import below_in_suit, from_here_up
from service.games.klondike.solver.kernel.position import UNLIMITED, Layout
from service.native.words import bit, i64, native, popcount


@native
def cards_in_the_way(layout: Layout) -> i64:
    """Those dealt above a lower card of their suit. Each must move across before it goes up."""
    found: i64 = 0
    for column in range(7):
        under: i64 = 0
        for place in range(layout.depth[column]):
            card = layout.dealt[8 * column + place]
            if under & below_in_suit(card):
                found |= bit(card)
            under |= bit(card)
    return found


@native
def estimate(layout: Layout, in_the_way: i64) -> i64:
    in_place, in_stock = layout.hidden | layout.locked, popcount(layout.stock)
    waiting = from_here_up(in_place)
    cost: i64 = (
        1
        + 27 * (52 - popcount(layout.founded))
        + 17 * in_stock
        + 5 * in_stock * in_stock // 16
        + 3 * popcount(layout.stock & waiting)
        + 2 * popcount(from_here_up(in_place | layout.stock))
        + 20 * popcount(in_place & in_the_way)
        + 5 * popcount(in_place & waiting << 4)
    )
    if layout.draw == 1:
        cost += 22 * popcount(layout.hidden) + 13 * (in_stock - layout.drawn)
    else:
        cost += 13 * popcount(layout.hidden) + in_stock - layout.drawn
    if layout.redeals != UNLIMITED:
        # With few passes left, those used and the cards passed over are chances gone.
        cost += (in_stock * 24 + layout.drawn * 24) // (layout.redeals + 1)
    return cost
