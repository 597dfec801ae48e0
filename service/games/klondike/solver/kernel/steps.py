"""The steps worth trying from a position."""

from service.games.klondike.solver.kernel.masks import KINGS
from service.games.klondike.solver.kernel.position import Layout
from service.games.klondike.solver.kernel.pruning import needed_in_columns, needed_up, safe_cards
from service.native.words import i64, native


@native
class Steps:
    """The cards to send up, and those to send across."""

    up: i64
    across: i64

    @native
    def find(self, layout: Layout, reachable: i64, reserve: i64) -> None:
        """`reserve` are the stock cards that can wait, as they will be in reach at any time."""
        exposed, next_up = layout.exposed(), layout.next_up()
        safe = safe_cards(layout.founded)

        # A safe card goes up with no alternative. Not so another stock card: taking that one
        # shifts which cards the draws reach.
        forced = (exposed | reserve) & next_up & safe
        if forced:
            self.up, self.across = forced & -forced, 0
            return
        self.up = (exposed | reachable & ~reserve) & next_up
        if reserve & next_up:
            self.up |= next_up & needed_up(reserve, layout.showing())

        # A safe card never comes down, since it would be sent straight back.
        patient = layout.founded & ~safe | reserve
        eager = layout.locked | reachable & ~reserve
        movable = eager | patient & ~(layout.founded >> 4)

        # The last card of a column is no worse off where it is, and leaves a parent free. So it
        # moves across only at the moment a King needs its column.
        if layout.empty_columns() or not movable & KINGS:
            movable &= ~(layout.locked & layout.bottoms)

        self.across = movable & layout.with_a_place(exposed)
        if self.across & patient:
            self.across &= eager | needed_in_columns(layout, patient, eager, exposed)
