"""Deals the unseen cards at random, and plays each deal out after a given step."""

from service.games.klondike.solver.kernel.instinct import first_choice
from service.games.klondike.solver.kernel.playout import Playout
from service.games.klondike.solver.kernel.position import CARD, STATE_WORDS, UP, Layout
from service.games.klondike.solver.kernel.steps import Steps
from service.native.words import Memory, Words, bit, i64, native, nogil

DRAW: i64 = 128  # Not a card's step: one draw, to see what comes.
STAY: i64 = 129
LOW_BITS: i64 = 0xFFFFFFFF


@native
def scrambled(number: i64) -> i64:
    """32 bits that look random. No product passes 63 bits, so C and Python agree."""
    number &= LOW_BITS
    number = (number ^ number >> 16) * 0x21F0AAAD & LOW_BITS
    number = (number ^ number >> 15) * 0x735A2D97 & LOW_BITS
    return number ^ number >> 15


@native
class Sampler:
    layout: Layout
    playout: Playout
    memory: Memory
    start: Words
    places: Words  # Of the unseen cards: an index in `dealt`, or 64 plus one in `order`.
    unseen: Words
    shuffled: Words
    size: i64
    unseen_in_stock: i64
    seed: i64
    positions: i64

    def __init__(self, layout: Layout, trail: list[int], is_stock_seen: bool, seed: i64) -> None:
        self.layout, self.playout, self.seed = layout, Playout(layout, trail), seed
        self.memory = Memory()
        self.start = self.memory.zeros(STATE_WORDS)
        self.places, self.unseen = self.memory.zeros(52), self.memory.zeros(52)
        self.shuffled = self.memory.zeros(52)
        self.size = self.unseen_in_stock = self.positions = 0
        layout.save(self.start, 0)
        for column in range(7):
            for place in range(8 * column, 8 * column + layout.depth[column] - 1):
                self.add(place, layout.dealt[place])
        for slot in range(layout.order_size if is_stock_seen else layout.drawn, layout.order_size):
            self.add(64 + slot, layout.order[slot])
            self.unseen_in_stock |= bit(layout.order[slot])

    @native
    def add(self, place: i64, card: i64) -> None:
        self.places[self.size], self.unseen[self.size] = place, card
        self.size += 1

    def choices(self) -> list[int]:
        """The steps off the trail that need no unseen card, the most natural first. Ask first."""
        reachable = self.layout.reachable() & ~self.unseen_in_stock
        if self.unseen_in_stock and self.layout.drawn:
            reachable &= bit(self.layout.order[self.layout.drawn - 1])
        steps: Steps = Steps()
        steps.find(self.layout, reachable, self.layout.reserve(reachable))
        up, across = steps.up, steps.across
        ordered = []
        while up | across:
            step: i64 = first_choice(self.layout, up, across, reachable)
            up &= ~(bit(step & CARD) if step & UP else 0)
            across &= ~(0 if step & UP else bit(step))
            self.layout.take(step)
            if not self.playout.is_on_trail():
                ordered.append(step)
            self.layout.restore(self.start, 0)
        return ordered

    def work_done(self) -> int:
        return self.positions

    def wins(self, step: i64, first: i64, count: i64) -> int:
        """A bit for each of these deals, at most 62, that is won. Every step gets the same ones."""
        won: i64 = 0
        with nogil:
            for index in range(count):
                self.deal(first + index)
                if step == DRAW:
                    drawn = self.layout.drawn + self.layout.draw
                    self.layout.drawn = min(drawn, self.layout.order_size)
                elif step != STAY:
                    self.layout.take(step)
                if self.playout.wins():
                    won |= bit(index)
                self.positions += self.playout.positions + 5
        return won

    @native
    def deal(self, number: i64) -> None:
        for index in range(self.size):
            other = scrambled(self.seed + 64 * number + index) * (index + 1) >> 32
            self.shuffled[index] = self.shuffled[other]
            self.shuffled[other] = self.unseen[index]
        for index in range(self.size):
            if self.places[index] < 64:
                self.layout.dealt[self.places[index]] = self.shuffled[index]
            else:
                self.layout.order[self.places[index] - 64] = self.shuffled[index]
        self.layout.restore(self.start, 0)
        self.layout.index_cards()
