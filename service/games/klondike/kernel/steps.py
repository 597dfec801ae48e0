"""The steps worth trying from a position. Each pruning rule drops only steps that no win needs."""

from service.games.klondike.kernel.state import State
from service.native.masks import (
    KINGS,
    both_of,
    from_here_up,
    one_of,
    parents,
    safe_cards,
    whole_pairs,
)
from service.native.primitives import i64, native


@native
def needed_in_columns(state: State, patient: i64, eager: i64, exposed: i64) -> i64:
    """The patient cards that some other step could be waiting for.

    A card on a foundation or in the reserve can be fetched at any time, and until then it leaves
    its parent free. So a win can put off fetching it until a step would be illegal without it:
    a child needs a parent, its twin needs a hop, or a lower card of its suit must come down.
    """
    no_room = ~one_of(exposed)
    hopping = one_of(state.showing() & state.next_up())
    needed: i64 = 0
    while True:
        arriving = parents(eager | needed)
        short = (
            (one_of(arriving) | hopping) & no_room | both_of(arriving) | one_of(arriving) & hopping
        )
        more = whole_pairs(short) & patient
        more |= from_here_up(more & state.on_foundations) & state.on_foundations
        if more == needed:
            return needed
        needed = more


@native
def needed_up(reserve: i64, showing: i64) -> i64:
    """The reserve cards that alone keep a column card of their suit from going up.

    Any other is as useful where it is. It goes up later, when it is needed or safe.
    """
    needed: i64 = 0
    below: i64 = showing >> 4 & reserve
    while below:
        needed |= below
        below = below >> 4 & reserve
    return needed


@native
class Steps:
    """The cards to send up, and those to send across."""

    up: i64
    across: i64

    @native
    def find(self, state: State, reachable: i64, reserve: i64) -> None:
        """`reserve` are the stock cards that can wait, as they will be in reach at any time."""
        exposed, next_up = state.exposed(), state.next_up()
        safe = safe_cards(state.on_foundations)

        # A safe card goes up with no alternative. Not so another stock card: taking that one
        # shifts which cards the draws reach.
        forced = (exposed | reserve) & next_up & safe
        if forced:
            self.up, self.across = forced & -forced, 0
            return
        self.up = (exposed | reachable & ~reserve) & next_up
        if reserve & next_up:
            self.up |= next_up & needed_up(reserve, state.showing())

        # A safe card never comes down, since it would be sent straight back.
        patient = state.on_foundations & ~safe | reserve
        eager = state.locked | reachable & ~reserve
        movable = eager | patient & ~(state.on_foundations >> 4)

        # The last card of a column is no worse off where it is, and leaves a parent free. So it
        # moves across only at the moment a King needs its column.
        if state.empty_columns() or not movable & KINGS:
            movable &= ~(state.locked & state.bottoms)

        self.across = movable & state.with_a_place(exposed)
        if self.across & patient:
            self.across &= eager | needed_in_columns(state, patient, eager, exposed)
