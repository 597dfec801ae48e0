"""Each column that a search has met, stored once with all that is worked out from it.

A column is a number: that of a top card on another column. An empty one is 0. So equal columns are
equal numbers, and a move works out the cost of only the cards that it moves.
"""

from service.games.defined.kernel.rules import BLANK, NO_CARD, Weights
from service.native.masks import ALL_CARDS, CLUBS
from service.native.model import hashed
from service.native.primitives import Memory, Words, bit, i64, lowest, native

COLUMN_BITS: i64 = 20
FACE_DOWN: i64 = 64  # Added to a card.
FACES: i64 = 128


@native
def one_of_rank(card: i64) -> i64:
    """Cards are counted by rank, in four bits for each."""
    return bit(card & ~3) & ALL_CARDS


@native
class Columns:
    memory: Memory
    w: Weights
    takes: Words  # By top card: the cards that may be moved onto it.
    carries: Words  # By card: those that move with it when they lie on it.
    count: i64
    capacity: i64
    # Those with one card are found by its face, and any other among the few on the same column.
    first_on: Words
    sibling: Words

    top: Words
    under: Words
    size: Words
    face_down: Words  # The column of those cards alone.
    run: Words  # How many cards may move together.
    suited: Words  # How many are in sequence and of one suit.
    cards: Words
    ranks: Words  # See `one_of_rank`.
    movable: Words
    loose: Words  # Of those, the ones that do not fit where they lie.
    cost: Words
    digest: Words  # The same in any model, unlike its number.

    def __init__(self, takes: list[int], carries: list[int], w: Weights, capacity: i64) -> None:
        self.memory, self.w, self.count, self.capacity = Memory(), w, 1, capacity
        self.takes, self.carries = self.memory.copy_of(takes), self.memory.copy_of(carries)
        self.first_on = self.memory.zeros(FACES + capacity)
        self.sibling, self.top = self.memory.zeros(capacity), self.memory.zeros(capacity)
        self.under, self.size = self.memory.zeros(capacity), self.memory.zeros(capacity)
        self.face_down, self.run = self.memory.zeros(capacity), self.memory.zeros(capacity)
        self.suited, self.cards = self.memory.zeros(capacity), self.memory.zeros(capacity)
        self.movable, self.loose = self.memory.zeros(capacity), self.memory.zeros(capacity)
        self.cost, self.digest = self.memory.zeros(capacity), self.memory.zeros(capacity)
        self.ranks = self.memory.zeros(capacity)
        self.top[0] = NO_CARD

    @native
    def laid(self, under: i64, face: i64) -> i64:
        """The column with one more card on it. A full store loses the card, and so the game."""
        slot: i64 = FACES + under if under else face
        column = self.first_on[slot]
        while column and self.top[column] != face:
            column = self.sibling[column]
        if not column:
            if self.count == self.capacity:
                return under
            column = self.count
            self.count += 1
            self.sibling[column], self.first_on[slot] = self.first_on[slot], column
            self.describe(column, under, face)
        return column

    @native
    def with_cards(self, under: i64, source: i64, size: i64) -> i64:
        """The column with so many of another's top cards on it."""
        if size > 1:
            under = self.with_cards(under, self.under[source], size - 1)
        return self.laid(under, self.top[source])

    @native
    def without(self, column: i64, size: i64) -> i64:
        for _ in range(size):
            column = self.under[column]
        return column

    @native
    def fits(self, card: i64, under: i64) -> bool:
        """Whether it may be built on a column's top card, which is face up."""
        return self.top[under] < BLANK and self.takes[self.top[under]] >> card & 1 != 0

    @native
    def describe(self, column: i64, under: i64, face: i64) -> None:
        card, below = face & 63, self.top[under]
        mask: i64 = bit(card) & ALL_CARDS
        is_up: bool = face < BLANK
        is_carried: bool = is_up and below < BLANK and self.carries[below] & mask != 0
        self.top[column], self.under[column] = face, under
        self.size[column] = self.size[under] + 1
        self.face_down[column] = column if face >= FACE_DOWN else self.face_down[under]
        self.run[column] = self.run[under] + 1 if is_carried else 1 if is_up else 0
        self.suited[column] = self.suited[under] + 1 if below == face + 4 < BLANK else 1
        self.cards[column] = self.cards[under] | mask
        self.ranks[column] = self.ranks[under] + one_of_rank(card)
        self.movable[column] = mask | (self.movable[under] if is_carried else 0)
        self.loose[column] = self.loose[under] if is_carried else 0
        if under and not self.fits(card, under):
            self.loose[column] |= mask
        self.cost[column] = self.cost[under] + self.card_cost(column, under, card)
        self.digest[column] = hashed(self.digest[under], face + 1)

    @native
    def card_cost(self, column: i64, under: i64, card: i64) -> i64:
        """What a column's top card adds to the estimate."""
        is_down: bool = self.top[column] >= FACE_DOWN
        cost: i64 = self.w.face_down if is_down else 0
        cost += self.w.over_face_down * self.size[self.face_down[under]] >> 2
        if card == BLANK:
            return cost + self.w.loose
        if not under:
            return cost + (self.w.bottom_rank * (12 - (card >> 2)) >> 2)
        beneath = self.cards[under]
        is_blocking: bool = beneath & CLUBS << (card & 3) & (bit(card) - 1) != 0
        is_higher: bool = beneath != 0 and lowest(beneath) >> 2 < card >> 2
        cost += self.w.blocking_card if is_blocking else 0
        cost += self.w.higher_card if is_higher else 0
        below = self.top[under] & 63
        if below < BLANK and self.takes[below] >> card & 1:
            if below != card + 4:
                return cost + self.w.mixed
            return cost - (self.w.long_run * self.suited[under] >> 2)
        cost += self.w.loose + (self.w.depth * self.size[under] >> 2)
        cost += self.w.on_higher if card + 4 < below < BLANK else 0
        cost += self.w.blocking_head if is_blocking else 0
        cost += self.w.higher_head if is_higher else 0
        cost += self.w.loose_king if card >> 2 == 12 else 0
        for place in range((card | 3) + 1, min((card | 3) + 5, BLANK)):
            if beneath >> place & self.takes[place] >> card & 1:
                cost += self.w.over_place
        return cost
