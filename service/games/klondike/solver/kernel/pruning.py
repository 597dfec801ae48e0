"""Which cards are safe, and which can wait. Each rule drops only steps that no win needs."""

from service.games.klondike.solver.kernel.masks import (
    ACES,
    both_of,
    from_here_up,
    one_of,
    other_colour,
    parents,
    twins,
    whole_pairs,
)
from service.games.klondike.solver.kernel.position import Layout
from service.native.words import i64, native


@native
def safe_cards(founded: i64) -> i64:
    """Cards that no other card will ever need to lie on.

    Rank r is safe once both foundations of the other colour reach r-2, and its twin's reaches r-3.
    Each card that could lie on it can then go up instead, and so can each that could lie on those.
    """
    opposite_ready = whole_pairs(other_colour(both_of(founded))) << 8
    twin_ready = twins(founded) << 12 | ACES * 0x111
    return opposite_ready & twin_ready | ACES * 0x11


@native
def needed_in_columns(layout: Layout, patient: i64, eager: i64, exposed: i64) -> i64:
    """The patient cards that some other step could be waiting for.

    A card on a foundation or in the reserve can be fetched at any time, and until then it leaves
    its parent free. So a win can put off fetching it until a step would be illegal without it:
    a child needs a parent, its twin needs a hop, or a lower card of its suit must come down.
    """
    no_room = ~one_of(exposed)
    hopping = one_of(layout.showing() & layout.next_up())
    needed: i64 = 0
    while True:
        arriving = parents(eager | needed)
        short = (
            (one_of(arriving) | hopping) & no_room | both_of(arriving) | one_of(arriving) & hopping
        )
        more = whole_pairs(short) & patient
        more |= from_here_up(more & layout.founded) & layout.founded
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
