"""Proves positions lost by playing an easier game.

In the easier game every stock card can be had at any time, and the cards that have left their
dealt places may be rearranged at will. All that remains is that each card which cannot go up yet
must lie on a parent, that one on its own, and so on to a locked card or a King in a column of its
own. A win in the real game is a win in the easier one, and the easier one has at most 8! = 40,320
positions: one for each choice of how many cards are still in place in each column.
"""

from service.games.klondike.kernel.state import DEPTHS_SHIFT, State
from service.native.masks import (
    ALL_CARDS,
    KINGS,
    below_in_suit,
    both_of,
    from_here_up,
    one_of,
    parents,
)
from service.native.primitives import Memory, Words, bit, i64, lowest, native, popcount

KNOWN: i64 = 0x1000000000000000


@native
def can_be_housed(stuck: i64, spare: i64, locked: i64, empty_columns: i64) -> bool:
    """Whether the `stuck` cards all fit in the columns, with `spare` cards filling the gaps."""
    one, both = one_of(stuck), both_of(stuck)
    locked_one, locked_both = one_of(locked), both_of(locked)
    while True:
        # The parents that the locked cards do not supply must be housed in turn.
        want_one, want_both = parents(one), parents(both)
        more_one = one | want_one & ~locked_one | want_both & ~locked_both
        more_both = both | want_both & ~locked_one
        if more_one == one and more_both == both:
            break
        one, both = more_one, more_both
    if one & ~one_of(spare | stuck) or both & ~both_of(spare | stuck):
        return False
    return popcount(one & KINGS) + popcount(both & KINGS) <= empty_columns


@native
class Deadlocks:
    """More stuck cards never help, so each answer is kept to settle its subsets or supersets."""

    state: State
    memory: Memory
    open_with: Words
    dead_with: Words

    def __init__(self, state: State) -> None:
        self.state = state
        self.memory = Memory()
        self.open_with = self.memory.zeros(state.depth_states)
        self.dead_with = self.memory.zeros(state.depth_states)

    @native
    def is_dead(self) -> bool:
        depths = self.state.key >> DEPTHS_SHIFT & 0xFFFF
        return not self.can_clear(self.state.hidden, self.state.locked, depths)

    @native
    def can_clear(self, hidden: i64, locked: i64, depths: i64) -> bool:
        if not hidden:
            return True
        in_place = hidden | locked
        stuck = from_here_up(in_place) & ~in_place & ~self.state.stock
        if not (stuck | KNOWN) & ~self.open_with[depths]:
            return True
        if self.dead_with[depths] and not self.dead_with[depths] & ~(stuck | KNOWN):
            return False

        spare, empty_columns = ALL_CARDS & ~in_place, 7 - popcount(locked)
        untried = locked
        while untried:
            card = lowest(untried)
            untried &= untried - 1
            others, lower = locked ^ bit(card), below_in_suit(card)
            goes_up = not lower & in_place and can_be_housed(
                stuck, spare & ~lower, others, empty_columns
            )
            if goes_up or can_be_housed(stuck | bit(card), spare, others, empty_columns):
                turned = self.state.beneath[card]
                if self.can_clear(
                    hidden ^ turned,
                    others | turned & ~self.state.anchors,
                    depths - (self.state.weight[card] >> DEPTHS_SHIFT),
                ):
                    self.open_with[depths] = stuck | KNOWN
                    return True
        self.dead_with[depths] = stuck | KNOWN
        return False
