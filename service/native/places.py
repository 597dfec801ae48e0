"""The model of a game that clears overlapping places with the help of a stock.

Each card has a slot: first the places, then the other cards in the order of drawing. A step removes
cards, after the fewest draws that allow it. More would only reach the same cards with less stock.
"""

from service.native.containers import WordTable
from service.native.model import MAX_STEPS, Model
from service.native.primitives import Words, bit, i64, lowest, native

PLACES: i64 = 28
IN_PLACES: i64 = 0xFFFFFFF
SLOTS: i64 = 52
END_OF_TIME: i64 = 256


@native
class PlacesModel(Model):
    """Its `is_dead` must not depend on where the unseen cards lie, since fair hints report it."""

    ranks: Words  # By slot, and 0 where there is no card.
    ranked: Words  # By rank, its slots.
    # By place.
    covers: Words
    beneath: Words  # The places that it lies on.
    buried: Words  # Those, and the places under those in turn.

    left: i64  # The slots whose cards are still to be removed.
    uncovered: i64  # The places among them that nothing lies on.
    clock: i64  # How far the stock has been used. A draw raises it.
    first_clock: i64

    step_count: i64
    draws: Words  # For each of `steps`, how many it takes.

    def lay_out(self, ranks: list[int], covers: list[int], clock: i64) -> None:
        """A place's covers come after it."""
        self.ranks = self.memory.copy_of(ranks + [0] * (SLOTS - len(ranks)))
        self.covers = self.memory.copy_of(covers)
        self.beneath, self.buried = self.memory.zeros(PLACES), self.memory.zeros(PLACES)
        self.ranked, self.draws = self.memory.zeros(14), self.memory.zeros(MAX_STEPS)
        for place in range(PLACES):
            for under in range(place):
                if self.covers[under] & bit(place):
                    self.beneath[place] |= bit(under)
                    self.buried[place] |= bit(under) | self.buried[under]
        self.first_clock = clock
        self.start()

    @native
    def start(self) -> None:
        """Go to the first position, with the ranks as they are now."""
        for rank in range(14):
            self.ranked[rank] = 0
        for slot in range(SLOTS):
            self.ranked[self.ranks[slot]] |= bit(slot)
        self.left, self.clock = (bit(SLOTS) - 1) ^ self.ranked[0], self.first_clock
        self.uncovered = self.free_among(self.left & IN_PLACES, self.left)

    @native
    def draw(self) -> None:
        """One card, with no removal."""

    @native
    def merit(self, step: i64) -> i64:
        """How good the step looks to a player, who sees no face-down card."""
        return 0

    @native
    def key_without_clock(self) -> i64:
        return self.left

    @native
    def is_won(self) -> bool:
        return not self.left & IN_PLACES

    @native
    def visit(self, seen: WordTable) -> bool:
        """The same cards at an earlier clock can do all that these can, by drawing up to it."""
        cell = seen.cell_of(self.key_without_clock())
        is_new: bool = seen.cells[cell] < END_OF_TIME - self.clock
        seen.cells[cell] = max(seen.cells[cell], END_OF_TIME - self.clock)
        return is_new

    @native
    def free_among(self, places: i64, left: i64) -> i64:
        found: i64 = 0
        while places:
            if not self.covers[lowest(places)] & left:
                found |= places & -places
            places &= places - 1
        return found

    @native
    def remove(self, slot: i64) -> None:
        self.left &= ~bit(slot)
        if slot < PLACES:
            freed = self.free_among(self.beneath[slot], self.left)
            self.uncovered = self.uncovered & ~bit(slot) | freed

    @native
    def offer(self, step: i64, draws: i64) -> None:
        """Add to `steps`, which are in the order of their draws."""
        at = self.step_count
        while at and self.draws[at - 1] > draws:
            self.steps[at], self.draws[at] = self.steps[at - 1], self.draws[at - 1]
            at -= 1
        self.steps[at], self.draws[at] = step, draws
        self.step_count += 1
