"""Deals the unseen cards at random, and plays each deal out after a given step.

A playout plays as a person would, who cannot take back a turned card. Until the next card turns up
it may search, since a player can think ahead that far. A search that could go back further would
know the face-down cards, and would undervalue turning them up.
"""

from service.games.klondike.kernel.rollout_policy import first_choice
from service.games.klondike.kernel.search import NOTHING_NEW, visit
from service.games.klondike.kernel.state import (
    CARD,
    HEIGHTS_SHIFT,
    STATE_WORDS,
    UP,
    State,
)
from service.games.klondike.kernel.steps import Steps
from service.native.containers import WordTable
from service.native.primitives import Memory, Words, bit, i64, native, nogil, popcount

MAX_POSITIONS: i64 = 500
TRY_ANOTHER: i64 = 0
WON: i64 = 1
LOST: i64 = 2
PACK: i64 = 52


@native
class Playout:
    state: State
    steps: Steps
    seen: WordTable
    memory: Memory
    frames: Words
    positions: i64
    stage: i64
    trail: Words  # Ends with -1.
    weights: Words
    most_home: i64

    def __init__(self, state: State, trail: list[int], weights: list[int]) -> None:
        """`trail` has the foundations of positions to avoid, which otherwise equal the state."""
        self.state, self.steps = state, Steps()
        self.seen = WordTable(10)
        self.memory = Memory()
        self.frames = self.memory.zeros(MAX_POSITIONS * STATE_WORDS)
        self.stage = state.key & (bit(HEIGHTS_SHIFT) - 1)
        self.trail = self.memory.zeros(len(trail) + 1)
        for index, on_foundations in enumerate([*trail, -1]):
            self.trail[index] = on_foundations
        self.weights = self.memory.zeros(len(weights))
        for index, weight in enumerate(weights):
            self.weights[index] = weight

    @native
    def is_on_trail(self) -> bool:
        if self.state.key & (bit(HEIGHTS_SHIFT) - 1) != self.stage:
            return False
        index: i64 = 0
        while self.trail[index] != -1 and self.trail[index] != self.state.on_foundations:
            index += 1
        return self.trail[index] != -1

    @native
    def cards_home(self) -> i64:
        """The most cards that it gets onto the foundations: the whole pack, if it wins."""
        self.seen.clear()
        self.positions = self.most_home = 0
        return PACK if self.play_on(0) == WON else self.most_home

    @native
    def play_on(self, frame: i64) -> i64:
        hidden = self.state.hidden
        if not hidden | self.state.stock:
            return WON
        self.most_home = max(self.most_home, popcount(self.state.on_foundations))
        self.positions += 1
        if self.positions > MAX_POSITIONS:
            return LOST
        reachable = self.state.reachable()
        untried = visit(self.seen, self.state, reachable)
        if untried == NOTHING_NEW:
            return TRY_ANOTHER
        self.steps.find(self.state, untried, self.state.reserve(untried))
        up, across = self.steps.up, self.steps.across
        self.state.save(self.frames, frame)
        while up | across:
            step = first_choice(self.state, self.weights, up, across, reachable)
            if step & UP:
                up ^= bit(step & CARD)
            else:
                across ^= bit(step)
            self.state.take(step)
            has_turned_a_card: bool = self.state.hidden != hidden
            outcome = TRY_ANOTHER if self.is_on_trail() else self.play_on(frame + STATE_WORDS)
            if outcome != TRY_ANOTHER:
                return outcome
            if has_turned_a_card:
                return LOST
            self.state.restore(self.frames, frame)
        return TRY_ANOTHER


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
    state: State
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

    def __init__(
        self, state: State, trail: list[int], is_stock_seen: bool, seed: i64, weights: list[int]
    ) -> None:
        self.state, self.playout, self.seed = state, Playout(state, trail, weights), seed
        self.memory = Memory()
        self.start = self.memory.zeros(STATE_WORDS)
        self.places, self.unseen = self.memory.zeros(52), self.memory.zeros(52)
        self.shuffled = self.memory.zeros(52)
        self.size = self.unseen_in_stock = self.positions = 0
        state.save(self.start, 0)
        for column in range(7):
            for place in range(8 * column, 8 * column + state.depth[column] - 1):
                self.add(place, state.dealt[place])
        for slot in range(state.order_size if is_stock_seen else state.drawn, state.order_size):
            self.add(64 + slot, state.order[slot])
            self.unseen_in_stock |= bit(state.order[slot])

    @native
    def add(self, place: i64, card: i64) -> None:
        self.places[self.size], self.unseen[self.size] = place, card
        self.size += 1

    def choices(self) -> list[int]:
        """The steps off the trail that need no unseen card, the most natural first. Ask first."""
        reachable = self.state.reachable() & ~self.unseen_in_stock
        if self.unseen_in_stock and self.state.drawn:
            reachable &= bit(self.state.order[self.state.drawn - 1])
        steps: Steps = Steps()
        # No reserve: a card that could wait may still be worth taking on the way past.
        steps.find(self.state, reachable, 0)
        up, across = steps.up, steps.across
        ordered = []
        while up | across:
            step: i64 = first_choice(self.state, self.playout.weights, up, across, reachable)
            up &= ~(bit(step & CARD) if step & UP else 0)
            across &= ~(0 if step & UP else bit(step))
            self.state.take(step)
            if not self.playout.is_on_trail():
                ordered.append(step)
            self.state.restore(self.start, 0)
        return ordered

    def work_done(self) -> int:
        return self.positions

    def wins(self, step: i64, first: i64, count: i64) -> int:
        """A bit for each of these deals, at most 62, that is won. Every step gets the same ones."""
        won: i64 = 0
        for index, cards in enumerate(self.cards_home(step, first, count)):
            won |= bit(index) if cards == PACK else 0
        return won

    def cards_home(self, step: i64, first: i64, count: i64) -> list[int]:
        """For each of these deals, how many cards reach the foundations."""
        memory: Memory = Memory()
        results: Words = memory.zeros(count)
        with nogil:
            for index in range(count):
                self.deal(first + index)
                if step == DRAW:
                    drawn = self.state.drawn + self.state.draw
                    self.state.drawn = min(drawn, self.state.order_size)
                elif step != STAY:
                    self.state.take(step)
                results[index] = self.playout.cards_home()
                self.positions += self.playout.positions + 5
        return [results[index] for index in range(count)]

    @native
    def deal(self, number: i64) -> None:
        for index in range(self.size):
            other = scrambled(self.seed + 64 * number + index) * (index + 1) >> 32
            self.shuffled[index] = self.shuffled[other]
            self.shuffled[other] = self.unseen[index]
        for index in range(self.size):
            if self.places[index] < 64:
                self.state.dealt[self.places[index]] = self.shuffled[index]
            else:
                self.state.order[self.places[index] - 64] = self.shuffled[index]
        self.state.restore(self.start, 0)
        self.state.index_cards()
