"""A definition and the weights of an estimate, as the kernel reads them.

Cards are numbered as in `service.native.masks`, but from the rank that the foundations start with.
"""

from dataclasses import dataclass

from service.native.primitives import i64

BLANK: i64 = 52  # A card that is not known. It neither moves nor takes another.
NO_CARD: i64 = 53  # The top of an empty column.

# What the foundations take.
UP: i64 = 0
RUNS: i64 = 1
NEIGHBOURS: i64 = 2

# Where the stock deals.
TO_WASTE: i64 = 0
TO_COLUMNS: i64 = 1
TO_FOUNDATION: i64 = 2


@dataclass
class Rules:
    packs: i64
    cells: i64
    foundations: i64
    stock_to: i64
    draw: i64
    redeals_left: i64  # Negative if there is no limit.
    supermoves: i64
    moves_runs: i64  # Whether a run or a group moves whatever the room.
    stacked: i64
    refill: i64
    needs_full_columns: i64
    reversible: i64


@dataclass
class Weights:
    """What each thing adds to the estimate."""

    card_left: i64
    face_down: i64
    loose: i64  # A card that does not fit the one under it.
    mixed: i64  # It fits, but the two do not move together, or are not of one suit.
    on_higher: i64  # A loose card on one that it could not have lain on later, either.
    blocking_head: i64  # A loose card over a lower one of its suit.
    blocking_card: i64  # Any such card.
    higher_head: i64  # A loose card over any lower one.
    higher_card: i64
    over_place: i64  # A loose card over one that it fits on.
    loose_king: i64
    depth: i64  # For each card under a loose one.
    over_face_down: i64  # For each face-down card under any card.
    bottom_rank: i64  # For each rank that a column's first card is below the King.
    long_run: i64  # For each card of its suit that a card continues.
    over_next: i64  # A card over the nearest copy of one that could go up.
    with_place: i64  # A loose card that could move onto another now.
    kinds_wanted: i64  # For each card that some column would take.
    first_space: i64
    space: i64
    cell_used: i64
    cells_used_squared: i64
    no_room: i64
    held_rank: i64  # For each rank of a card in a cell or a reserve.
    in_reserve: i64
    in_stock: i64
    in_waste: i64
    waste_blocking: i64  # A card of the waste over a lower one of its suit.
    waste_rank: i64  # For each rank that a card of the waste is below the King.
    pass_used: i64
    unsafe_at_home: i64
    row_fits: i64  # A card of the next row that would fit where it lands.
    move: i64  # Only where a beam does not count them itself.
    share_of_kind: i64  # In 128ths. See `claim_place`.
