"""What a game gives the shared searches: a compact position, its steps and an estimate."""

from service.native.containers import SCRAMBLE, WordTable
from service.native.primitives import Memory, Words, bit, i64, native

STEP_BITS: i64 = 16
MAX_STEPS: i64 = 512  # From one position.


@native
class Model:
    """Holds one position at a time. A step is a number of the game's choosing, for some moves.

    A game overrides the first seven methods, and any of the rest that it can make use of.
    """

    memory: Memory
    steps: Words  # Filled by `find_steps`.
    words: i64  # How many `save` writes.
    compared: i64  # How many of the first of those tell positions apart. 0 if `key` does.
    longest_step: i64  # In moves.
    longest_line: i64  # Roughly, in the same moves. It sizes a beam's memory.
    is_exhaustive: bool  # Whether `find_steps` leaves out only steps that no win needs.
    has_stretches: bool  # Whether steps from many layers of a beam meet in one, the best last.

    def __init__(self, words: i64, compared: i64, longest_step: i64, longest_line: i64) -> None:
        self.memory = Memory()
        self.steps = self.memory.zeros(MAX_STEPS)
        self.words, self.compared = words, compared
        self.longest_step, self.longest_line = longest_step, longest_line
        self.is_exhaustive, self.has_stretches = True, False

    @native
    def save(self, cells: Words, at: i64) -> None:
        """Write the position. It may first sort piles whose order does not matter."""

    @native
    def restore(self, cells: Words, at: i64) -> None:
        """Read what `save` wrote."""

    @native
    def key(self) -> i64:
        """Of a position that was just saved. It is positive, and may be a hash."""
        return 1

    @native
    def find_steps(self) -> i64:
        """Fill `steps`, and return how many. A depth-first search tries them in that order."""
        return 0

    @native
    def take(self, step: i64) -> i64:
        """Make the step, and return how many moves it counts as."""
        return 1

    @native
    def is_won(self) -> bool:
        return False

    @native
    def estimate(self) -> i64:
        """How far a win looks, from 1 to 2**25. It orders a search, and rules nothing out."""
        return 1

    @native
    def is_dead(self) -> bool:
        """Whether the last step is proven to have lost the game."""
        return False

    @native
    def gain(self) -> i64:
        """What a line is worth if it ends here with no win."""
        return 0

    @native
    def allows(self, step: i64) -> bool:
        """Whether a guide's step, which `find_steps` left out, can be made all the same."""
        return False

    @native
    def claim_place(self, layer: i64, width: i64) -> bool:
        """Whether a beam's layer has room for one more position like this."""
        return True

    @native
    def visit(self, seen: WordTable) -> bool:
        """Note the position for a depth-first search. False if earlier visits have covered it."""
        cell = seen.cell_of(self.key())
        is_new: bool = seen.cells[cell] == 0
        seen.cells[cell] = 1
        return is_new


@native
def hashed(digest: i64, word: i64) -> i64:
    """The digest with one more word in it. It is positive, and the same in both builds."""
    return ((digest ^ digest >> 29 ^ word) * SCRAMBLE & (bit(62) - 1)) + 1


@native
def hashed_piles(digest: i64, piles: Words, count: i64) -> i64:
    for index in range(count):
        digest = hashed(digest, piles[index])
    return digest


@native
def sort_piles(piles: Words, count: i64) -> None:
    """By insertion, since a step leaves them nearly in order."""
    for unsorted in range(1, count):
        pile, place = piles[unsorted], unsorted
        while place and piles[place - 1] > pile:
            piles[place] = piles[place - 1]
            place -= 1
        piles[place] = pile
