"""A column in one word: the run on its top, a reference to what lies under it, and its cost.

What lies under a run is a column too, and is stored once however many positions have it. So equal
columns are equal words, and a move works out the cost of only the runs that it changes.
An empty column is 0. A card is a run of one.
"""

from dataclasses import dataclass

from service.native.containers import WordTable
from service.native.primitives import bit, i64, native

KING: i64 = 13
BLANK: i64 = 15  # The rank of a card that is not known. It neither moves nor takes another.

# From the lowest bit: the ranks of the run's top and head, its suit, and then these.
RUN: i64 = 0x3FF
FACE_DOWN: i64 = 0x400
HIDDEN_AT: i64 = 11
LOAD_AT: i64 = 14
UNDER_AT: i64 = 17
COST_AT: i64 = 38


def as_run(rank: i64, suit: i64) -> int:
    return rank | rank << 4 | suit << 8


@native
def top_rank(column: i64) -> i64:
    return column & 15


@native
def head_rank(column: i64) -> i64:
    return column >> 4 & 15


@native
def run_size(column: i64) -> i64:
    return head_rank(column) - top_rank(column) + 1


@native
def suit_of(column: i64) -> i64:
    return column >> 8 & 3


@native
def is_same_suit(column: i64, other: i64) -> bool:
    return (column ^ other) & 0x300 == 0


@native
def hidden_in(column: i64) -> i64:
    return column >> HIDDEN_AT & 7


@native
def load_of(column: i64) -> i64:
    """Roughly how many places it would take to empty the column, up to 7."""
    return column >> LOAD_AT & 7


@dataclass
class Weights:
    """What each thing adds to the estimate, or takes off it."""

    long_run: i64
    column: i64
    king_at_bottom: i64
    bottom_rank: i64
    # A card on a face-down one.
    on_hidden: i64
    king_on_hidden: i64
    fits_hidden_in_suit: i64
    fits_hidden: i64
    # A run on the next rank of another suit.
    off_suit: i64
    off_suit_over_hidden: i64
    # A run that is out of order.
    astray: i64
    astray_over_hidden: i64
    astray_king: i64
    astray_on_lower: i64
    astray_on_long_run: i64
    astray_on_ace: i64
    # A face-down card.
    hidden: i64
    hidden_per_height: i64
    first_hidden: i64
    # The line so far.
    move_before_progress: i64
    move: i64
    run_gone: i64
    # A column that would take so many places to empty.
    load_1: i64
    load_2: i64
    load_3: i64
    load_4: i64
    # The next row, which only a search for a win can see.
    row_fits_in_suit: i64
    row_fits: i64
    # The tops of the columns.
    rank_on_top: i64
    movable_run: i64
    first_space: i64
    second_space: i64
    space_per_row: i64
    share_of_kind: i64  # Of a beam, in 128ths, for positions that have turned up the same cards.
    # Only plans use the rest. First more about a run,
    run_to_ace: i64
    run_per_hidden: i64
    off_suit_rank: i64
    off_suit_per_load: i64
    astray_rank: i64
    astray_per_load: i64
    astray_on_clean: i64
    # then about the tops,
    ace_on_top: i64
    size_on_top: i64
    off_suit_on_top: i64
    movable_in_suit: i64
    # and what is ready for the card that turns up.
    space_at_progress: i64
    rank_at_progress: i64


@native
class Columns:
    stored: WordTable  # A column's reference is its slot, plus 1.
    w: Weights

    def __init__(self, bits: i64, weights: Weights) -> None:
        self.stored, self.w = WordTable(bits), weights

    @native
    def under(self, column: i64) -> i64:
        reference = column >> UNDER_AT & (bit(COST_AT - UNDER_AT) - 1)
        return self.stored.cells[2 * reference - 2] if reference else 0

    @native
    def with_run(self, column: i64, run: i64) -> i64:
        """The column with a run on it, which joins its top run if it can."""
        fits: bool = top_rank(column) == head_rank(run) + 1 and not column & FACE_DOWN
        if fits and is_same_suit(column, run):
            return self.laid(self.under(column), column & 0x3F0 | top_rank(run))
        return self.laid(column, run)

    @native
    def without(self, column: i64, size: i64) -> i64:
        """The column without so many cards of its top run. A card that this uncovers turns up."""
        below = self.under(column)
        if size < run_size(column):
            return self.laid(below, (column & RUN) + size)
        return self.laid(self.under(below), below & RUN) if below & FACE_DOWN else below

    @native
    def laid(self, below: i64, run: i64) -> i64:
        head, size, hidden = head_rank(run), run_size(run), hidden_in(below)
        load: i64 = load_of(below) + (3 if head == KING else 1)
        fits: bool = top_rank(below) == head + 1
        cost: i64 = (below >> COST_AT) - (self.w.long_run * size * size >> 4)
        cost -= self.w.run_to_ace * (size - 1) >> 2 if top_rank(run) == 1 else 0
        if not below:
            rank: i64 = 7 if head == BLANK else head
            cost += self.w.column
            cost += self.w.king_at_bottom if head == KING else self.w.bottom_rank * rank >> 3
        elif below & FACE_DOWN:
            cost += self.w.on_hidden + (self.w.king_on_hidden if head == KING else 0)
            if fits and is_same_suit(below, run):
                cost -= self.w.fits_hidden_in_suit
            elif fits:
                cost -= self.w.fits_hidden
        elif fits:
            cost += self.w.off_suit + (self.w.off_suit_over_hidden if hidden else 0)
            cost += self.w.off_suit_rank * head >> 3
            cost += self.w.off_suit_per_load * load_of(below) + self.w.run_per_hidden * hidden >> 2
            load -= 1
        else:
            cost += self.w.astray + (self.w.astray_over_hidden if hidden else 0)
            cost += self.w.astray_king if head == KING else 0
            cost += self.w.astray_on_lower if head >= top_rank(below) else 0
            cost += self.w.astray_on_long_run * run_size(below) >> 2
            cost += self.w.astray_on_ace if top_rank(below) == 1 else 0
            cost += self.w.astray_rank * head >> 3
            cost += self.w.astray_per_load * load_of(below) + self.w.run_per_hidden * hidden >> 2
            cost += self.w.astray_on_clean if load_of(below) == 1 else 0
        if run & FACE_DOWN:
            cost += self.w.hidden + (self.w.hidden_per_height * hidden >> 1)
            cost += 0 if hidden else self.w.first_hidden
            hidden += 1
        reference: i64 = (self.stored.cell_of(below) + 1) >> 1 if below else 0
        facts: i64 = reference << UNDER_AT | min(load, 7) << LOAD_AT | hidden << HIDDEN_AT
        return cost * bit(COST_AT) | facts | run
