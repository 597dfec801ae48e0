"""A Klondike position, reduced to what decides whether it can be won.

A card is *hidden* (face down), *locked* (the first face-up card of a column, still where it was
dealt), on the *foundations*, in the *stock* (or the waste), or else *free*: on a parent, or a King
heading its column. Where a free card lies is left out, because a run can hop between twin parents
and back.

A *step* sends one card up to its foundation or across to a column, with whatever draws and hop
that takes. It is written as the card's number, plus UP for the former.
"""

from service.native.masks import (
    ACES,
    ALL_CARDS,
    KINGS,
    children,
    exposed_among,
    one_of,
    whole_pairs,
)
from service.native.primitives import Memory, Words, bit, i64, lowest, native, popcount

UP: i64 = 64
CARD: i64 = 63
UNLIMITED: i64 = -1
STATE_WORDS: i64 = 7

# The key has a bit for each stock card left, then the number of cards still in place in each
# column, in mixed radix, then the foundations' heights. It is exact, not a hash.
SLOTS: i64 = 0xFFFFFF
DEPTHS_SHIFT: i64 = 24
HEIGHTS_SHIFT: i64 = 40
KEY_BITS: i64 = 57


@native
class State:
    memory: Memory
    draw: i64
    dealt: Words  # Each column's hidden cards and then its first face-up one, 8 cells to a column.
    depth: Words
    order: Words  # The waste from the bottom, then the stock from the top.
    order_size: i64

    beneath: Words  # By card: the bit of the card that it was dealt on.
    height: Words  # By card: how many cards it was dealt on.
    weight: Words  # By card: what its leaving takes off the key.
    bottoms: i64  # The cards dealt on nothing.
    anchors: i64  # The Kings among them, which are free as soon as they turn up.
    depth_states: i64

    hidden: i64
    locked: i64
    on_foundations: i64
    stock: i64
    key: i64
    drawn: i64
    redeals: i64

    def __init__(
        self,
        columns: list[list[int]],
        order: list[int],
        drawn: i64,
        on_foundations: i64,
        draw: i64,
        redeals: i64,
    ) -> None:
        self.memory = Memory()
        self.dealt = self.memory.zeros(56)
        self.depth = self.memory.zeros(7)
        self.order = self.memory.zeros(24)
        self.beneath = self.memory.zeros(52)
        self.height = self.memory.zeros(52)
        self.weight = self.memory.zeros(52)
        for column, cards in enumerate(columns):
            self.depth[column] = len(cards)
            for place, card in enumerate(cards):
                self.dealt[8 * column + place] = card
        for slot, card in enumerate(order):
            self.order[slot] = card
        self.order_size = len(order)
        self.drawn, self.on_foundations, self.draw = drawn, on_foundations, draw
        # Each card played needs at most one redeal, so that many are as good as no limit.
        self.redeals = UNLIMITED if redeals >= self.order_size else redeals
        self.index_cards()

    @native
    def index_cards(self) -> None:
        """Derive the masks and the key from `dealt`, `order` and `on_foundations`."""
        self.hidden = self.locked = self.stock = self.bottoms = 0
        self.key = bit(KEY_BITS - 1)
        for suit in range(4):
            for rank in range(13):
                self.key += (self.on_foundations >> (4 * rank + suit) & 1) << (
                    HEIGHTS_SHIFT + 4 * suit
                )
        for slot in range(self.order_size):
            self.weight[self.order[slot]] = bit(slot)
            self.stock |= bit(self.order[slot])
            self.key += bit(slot)
        self.depth_states = 1
        for column in range(7):
            under: i64 = 0
            for place in range(self.depth[column]):
                card = self.dealt[8 * column + place]
                self.beneath[card], self.height[card] = under, place
                self.weight[card] = self.depth_states << DEPTHS_SHIFT
                self.key += self.weight[card]
                self.hidden |= under
                under = bit(card)
                if place == 0:
                    self.bottoms |= under
            self.anchors = self.bottoms & KINGS
            self.locked |= under & ~self.anchors
            self.depth_states *= self.depth[column] + 1

    @native
    def save(self, cells: Words, at: i64) -> None:
        cells[at], cells[at + 1], cells[at + 2] = self.hidden, self.locked, self.on_foundations
        cells[at + 3], cells[at + 4] = self.stock, self.key
        cells[at + 5], cells[at + 6] = self.drawn, self.redeals

    @native
    def restore(self, cells: Words, at: i64) -> None:
        self.hidden, self.locked, self.on_foundations = cells[at], cells[at + 1], cells[at + 2]
        self.stock, self.key = cells[at + 3], cells[at + 4]
        self.drawn, self.redeals = cells[at + 5], cells[at + 6]

    @native
    def showing(self) -> i64:
        """The face-up cards in the columns."""
        return ALL_CARDS & ~(self.hidden | self.on_foundations | self.stock)

    @native
    def exposed(self) -> i64:
        return exposed_among(self.showing(), self.locked)

    @native
    def empty_columns(self) -> i64:
        return 7 - popcount(self.locked | self.showing() & KINGS)

    @native
    def with_a_place(self, exposed: i64) -> i64:
        """The cards that some column would take."""
        return whole_pairs(one_of(children(exposed))) | (KINGS if self.empty_columns() else 0)

    @native
    def next_up(self) -> i64:
        return (self.on_foundations << 4 | ACES) & ~self.on_foundations & ALL_CARDS

    @native
    def reachable(self) -> i64:
        """The stock cards that drawing can bring to the top of the waste."""
        if not self.stock or (self.draw == 1 and self.redeals != 0):
            return self.stock
        # Every third card, counting back from the last, the one before it and the one before that.
        last: i64 = 0
        second: i64 = 0
        third: i64 = 0
        ahead: i64 = 0
        card: i64 = 0
        count: i64 = 0
        slots = self.key & SLOTS
        while slots:
            card = bit(self.order[lowest(slots)])
            slots &= slots - 1
            count += 1
            last, second, third = third | card, last, second
            ahead |= card if count >= self.drawn else 0
        if self.draw == 1:
            return ahead
        spare = (count - self.drawn) % 3
        found = card | ahead & (last if spare == 0 else second if spare == 1 else third)
        if self.redeals != 0:
            found |= last if count % 3 == 0 else second if count % 3 == 1 else third
        return found

    @native
    def reserve(self, reachable: i64) -> i64:
        """The stock cards that can wait, as they will be in reach at any time."""
        return reachable if self.draw == 1 and self.redeals == UNLIMITED else 0

    @native
    def is_ahead(self, count: i64) -> bool:
        """Whether whole draws, with no redeal, leave this many cards in the waste."""
        return count >= self.drawn and (self.draw == 1 or (count - self.drawn) % 3 == 0)

    @native
    def take(self, step: i64) -> i64:
        """Make the step, and return how many draws and redeals came before it."""
        card = step & CARD
        moved = bit(card)
        turns: i64 = 0
        if self.stock & moved:
            turns = self.draw_to(card)
            self.stock ^= moved
            self.key -= self.weight[card]
        elif self.locked & moved:
            self.hidden ^= self.beneath[card]
            self.locked ^= moved | self.beneath[card] & ~self.anchors
            self.key -= self.weight[card]
        if step & UP:
            self.on_foundations |= moved
            self.key += bit(HEIGHTS_SHIFT + 4 * (card & 3))
        elif self.on_foundations & moved:
            self.on_foundations ^= moved
            self.key -= bit(HEIGHTS_SHIFT + 4 * (card & 3))
        return turns

    @native
    def draw_to(self, card: i64) -> i64:
        size = popcount(self.stock)
        count = popcount(self.key & (2 * self.weight[card] - 1))
        if count == size or self.is_ahead(count):
            turns = self.draws_for(count - self.drawn)
        else:
            turns = self.draws_for(size - self.drawn) + 1 + self.draws_for(count)
            self.redeals -= self.redeals > 0
        self.drawn = count - 1
        return turns

    @native
    def draws_for(self, cards: i64) -> i64:
        return cards if self.draw == 1 else (cards + 2) // 3
