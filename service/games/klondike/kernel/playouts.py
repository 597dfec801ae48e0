"""Plays a random deal of the unseen cards out, after a given step.

A playout plays as a person would, who cannot take back a turned card. Until the next card turns up
it may search, since a player can think ahead that far. A search that could go back further would
know the face-down cards, and would undervalue turning them up.
"""

from service.games.klondike.kernel.rollout_policy import PolicyWeights, first_choice
from service.games.klondike.kernel.search import NOTHING_NEW, untried_cards
from service.games.klondike.kernel.state import CARD, HEIGHTS_SHIFT, STATE_WORDS, UP, State
from service.games.klondike.kernel.steps import Steps
from service.native.containers import WordTable
from service.native.primitives import Memory, Words, bit, i64, native, popcount
from service.native.sampling import Sampler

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
    weights: PolicyWeights
    most_home: i64

    def __init__(self, state: State, trail: list[int], weights: list[int]) -> None:
        """`trail` has the foundations of positions to avoid, which otherwise equal the state."""
        self.state, self.steps = state, Steps()
        self.seen = WordTable(10)
        self.memory = Memory()
        self.frames = self.memory.zeros(MAX_POSITIONS * STATE_WORDS)
        self.stage = state.key & (bit(HEIGHTS_SHIFT) - 1)
        self.trail, self.weights = self.memory.copy_of([*trail, -1]), PolicyWeights(*weights)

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
        untried = untried_cards(self.seen, self.state, reachable)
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


@native
class Playouts(Sampler):
    """A deal's payoff is the cards that reach the foundations."""

    state: State
    playout: Playout
    start: Words
    places: Words  # Of the unseen cards: an index in `dealt`, or 64 plus one in `order`.
    unseen_in_stock: i64

    def __init__(
        self, state: State, trail: list[int], is_stock_seen: bool, seed: i64, weights: list[int]
    ) -> None:
        places, unseen = [], []
        for column in range(7):
            for place in range(8 * column, 8 * column + state.depth[column] - 1):
                places.append(place)
                unseen.append(state.dealt[place])
        self.unseen_in_stock = 0
        for slot in range(state.order_size if is_stock_seen else state.drawn, state.order_size):
            places.append(64 + slot)
            unseen.append(state.order[slot])
            self.unseen_in_stock |= bit(state.order[slot])
        Sampler.__init__(self, unseen, seed)
        self.state, self.playout = state, Playout(state, trail, weights)
        self.places, self.start = self.memory.copy_of(places), self.memory.zeros(STATE_WORDS)
        state.save(self.start, 0)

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

    @native
    def play_out(self, step: i64) -> i64:
        for index in range(self.size):
            if self.places[index] < 64:
                self.state.dealt[self.places[index]] = self.shuffled[index]
            else:
                self.state.order[self.places[index] - 64] = self.shuffled[index]
        self.state.restore(self.start, 0)
        self.state.index_cards()
        if step == DRAW:
            self.state.drawn = min(self.state.drawn + self.state.draw, self.state.order_size)
        elif step != STAY:
            self.state.take(step)
        home = self.playout.cards_home()
        self.positions += self.playout.positions + 5
        return home
