"""A column in one word: the run on its top, a reference to what lies under it, and its cost.

What lies under a run is a column too, and is stored once however many positions have it. So equal
columns are equal words, and a move works out the cost of only the runs that it changes.
An empty column is 0. A card is a run of one.
"""

from service.native.containers import WordTable
from service.native.primitives import Memory, Words, bit, i64, native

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
def is_same_suit(column: i64, other: i64) -> bool:
    return (column ^ other) & 0x300 == 0


@native
def hidden_in(column: i64) -> i64:
    return column >> HIDDEN_AT & 7


@native
def load_of(column: i64) -> i64:
    """Roughly how many places it would take to empty the column, up to 7."""
    return column >> LOAD_AT & 7


@native
class Columns:
    stored: WordTable  # A column's reference is its slot, plus 1.
    memory: Memory
    w: Words

    def __init__(self, bits: i64, weights: list[int]) -> None:
        self.stored, self.memory = WordTable(bits), Memory()
        self.w = self.memory.copy_of(weights)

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
        w, head, size, hidden = self.w, head_rank(run), run_size(run), hidden_in(below)
        load: i64 = load_of(below) + (3 if head == KING else 1)
        fits: bool = top_rank(below) == head + 1
        cost: i64 = (below >> COST_AT) - (w[0] * size * size >> 4)
        if not below:
            cost += w[1] + (w[2] if head == KING else w[3] * (7 if head == BLANK else head) >> 3)
        elif below & FACE_DOWN:
            cost += w[4] + (w[5] if head == KING else 0)
            cost -= (w[6] if is_same_suit(below, run) else w[7]) if fits else 0
        elif fits:
            cost += w[8] + (w[9] if hidden else 0)
            load -= 1
        else:
            cost += w[10] + (w[11] if hidden else 0) + (w[12] if head == KING else 0)
            cost += (w[13] if head >= top_rank(below) else 0) + (w[14] * run_size(below) >> 2)
            cost += w[15] if top_rank(below) == 1 else 0
        if run & FACE_DOWN:
            cost += w[16] + (w[17] * hidden >> 1) + (0 if hidden else w[18])
            hidden += 1
        reference: i64 = (self.stored.cell_of(below) + 1) >> 1 if below else 0
        facts: i64 = reference << UNDER_AT | min(load, 7) << LOAD_AT | hidden << HIDDEN_AT
        return cost * bit(COST_AT) | facts | run
