"""Finds short wins: a beam search in real moves, with draws and hops counted.

Of the positions reached in the same number of moves it keeps those that look nearest to a win.
Given a known win as a guide, it also keeps that line's positions, so it always ends in a win.
"""

from service.games.klondike.kernel.deadlock import Deadlocks
from service.games.klondike.kernel.masks import (
    ALL_CARDS,
    below_in_suit,
    from_here_up,
    one_of,
    parents,
    twins,
    whole_pairs,
)
from service.games.klondike.kernel.state import CARD, KEY_BITS, STATE_WORDS, UNLIMITED, UP, State
from service.games.klondike.kernel.steps import Steps
from service.native.containers import Heaps, WordTable
from service.native.outcomes import EXHAUSTED, FOUND, PAUSED
from service.native.primitives import Memory, Words, bit, i64, lowest, native, nogil, popcount

# More than one step can cost, so that the queues for the coming move counts fit in a ring.
RING: i64 = 64
MAX_LAYERS: i64 = 220
GUIDE_NODES: i64 = 4096

# A node is a saved position, and then these.
COVERED: i64 = STATE_WORDS
ORIGIN: i64 = STATE_WORDS + 1
NODE_WORDS: i64 = STATE_WORDS + 2

# A candidate is one word: its estimate, then its origin, which is its parent node and its step.
STEP_BITS: i64 = 7
ORIGIN_BITS: i64 = 32
EXPANDED: i64 = 256


@native
class Beam:
    state: State
    deadlocks: Deadlocks
    steps: Steps
    queues: Heaps
    seen: WordTable  # EXPANDED, or for a position on the guide, its next step plus 1.
    memory: Memory
    nodes: Words
    node_count: i64
    node_limit: i64
    width: i64
    moves: i64
    last_queued: i64
    in_the_way: i64

    def __init__(self, state: State, width: i64, guide: list[int]) -> None:
        self.state, self.deadlocks, self.width = state, Deadlocks(state), width
        self.steps = Steps()
        self.node_limit = width * MAX_LAYERS + GUIDE_NODES
        self.queues = Heaps(RING, 12 * width)
        self.seen = WordTable(int((self.node_limit + len(guide)) * 5 // 4).bit_length())
        self.memory = Memory()
        self.nodes = self.memory.zeros((self.node_limit + 1) * NODE_WORDS)
        self.moves = self.last_queued = 0
        self.in_the_way = cards_in_the_way(state)

        state.save(self.nodes, 0)
        for step in guide:
            self.seen.cells[self.seen.cell_of(self.identity())] = step + 1
            state.take(step)
        state.restore(self.nodes, 0)
        self.node_count = 1
        self.expand(0, self.seen.cell_of(self.identity()))

    def run(self, positions: i64) -> int:
        """Search about this many more positions. The state is left as it was."""
        with nogil:
            outcome = PAUSED
            pause_at = self.node_count + positions
            while outcome == PAUSED and self.node_count < pause_at:
                outcome = self.next_layer()
            self.state.restore(self.nodes, 0)
        return outcome

    def line(self) -> list[int]:
        """The winning steps, once they are found."""
        steps = []
        node = self.node_count
        while node:
            origin = self.nodes[node * NODE_WORDS + ORIGIN]
            steps.append(origin & (bit(STEP_BITS) - 1))
            node = origin >> STEP_BITS
        return steps[::-1]

    @native
    def next_layer(self) -> i64:
        self.moves += 1
        queue = self.moves % RING
        # Near the end of its memory the beam narrows to the guide.
        room = min(self.width, self.node_limit - GUIDE_NODES - self.node_count)
        while self.queues.size(queue) and self.node_count < self.node_limit:
            candidate = self.queues.pop(queue)
            if room <= 0 and candidate >> ORIGIN_BITS:
                break
            self.build_node(candidate & (bit(ORIGIN_BITS) - 1))
            if self.state.on_foundations == ALL_CARDS:
                return FOUND
            if self.deadlocks.is_dead():
                continue
            cell = self.seen.cell_of(self.identity())
            if self.seen.cells[cell] != EXPANDED:
                self.expand(self.node_count, cell)
                self.node_count += 1
                room -= 1
        self.queues.clear(queue)
        return PAUSED if self.moves < self.last_queued else EXHAUSTED

    @native
    def identity(self) -> i64:
        # Only the lowest bit of the redeals fits. A rare mix-up costs a short cut, never a verdict.
        return self.state.key | (self.state.drawn * 2 + (self.state.redeals & 1)) << KEY_BITS

    @native
    def build_node(self, origin: i64) -> None:
        parent, step = (origin >> STEP_BITS) * NODE_WORDS, origin & (bit(STEP_BITS) - 1)
        node = self.node_count * NODE_WORDS
        self.state.restore(self.nodes, parent)
        covered, moved = self.nodes[parent + COVERED], bit(step & CARD)
        its_parents = whole_pairs(one_of(parents(moved)))
        if step & UP and covered & moved:
            covered ^= moved | twins(moved)
        if step & UP and moved & self.state.showing() & ~self.state.locked:
            covered &= ~its_parents
        self.state.take(step)
        # A card with a choice of two parents covers neither yet: the line can pick the right one.
        covered |= self.state.showing() & ~self.state.exposed()
        self.state.save(self.nodes, node)
        self.nodes[node + COVERED], self.nodes[node + ORIGIN] = covered, origin

    @native
    def expand(self, node: i64, cell: i64) -> None:
        guided_step = self.seen.cells[cell] - 1
        self.seen.cells[cell] = EXPANDED
        reachable = self.state.reachable()
        self.steps.find(self.state, reachable, 0)
        up, across = self.steps.up, self.steps.across
        if guided_step >= 0:
            # The guide may have been pruned by other rules, or have had more redeals left.
            guided = bit(guided_step & CARD) & (reachable | ~self.state.stock)
            up |= guided if guided_step & UP else 0
            across |= 0 if guided_step & UP else guided
        while up | across:
            if up:
                step = lowest(up) | UP
                up &= up - 1
            else:
                step = lowest(across)
                across &= across - 1
            hops = step >> 6 & self.nodes[node * NODE_WORDS + COVERED] >> (step & CARD)
            moves = self.moves + 1 + hops + self.state.take(step)
            cost = 0 if step == guided_step else estimate(self.state, self.in_the_way)
            self.queues.push(moves % RING, cost << ORIGIN_BITS | node << STEP_BITS | step)
            self.last_queued = max(self.last_queued, moves)
            self.state.restore(self.nodes, node * NODE_WORDS)


@native
def cards_in_the_way(state: State) -> i64:
    """Those dealt above a lower card of their suit. Each must move across before it goes up."""
    found: i64 = 0
    for column in range(7):
        under: i64 = 0
        for place in range(state.depth[column]):
            card = state.dealt[8 * column + place]
            if under & below_in_suit(card):
                found |= bit(card)
            under |= bit(card)
    return found


@native
def estimate(state: State, in_the_way: i64) -> i64:
    """How far a position looks from a win. It orders the beam, and never rules a position out.

    The weights minimise the mean length of a win on the seeds "tune 1" onwards.
    """
    in_place, in_stock = state.hidden | state.locked, popcount(state.stock)
    waiting = from_here_up(in_place)
    cost: i64 = (
        1
        + 27 * (52 - popcount(state.on_foundations))
        + 17 * in_stock
        + 5 * in_stock * in_stock // 16
        + 3 * popcount(state.stock & waiting)
        + 2 * popcount(from_here_up(in_place | state.stock))
        + 20 * popcount(in_place & in_the_way)
        + 5 * popcount(in_place & waiting << 4)
    )
    if state.draw == 1:
        cost += 22 * popcount(state.hidden) + 13 * (in_stock - state.drawn)
    else:
        cost += 13 * popcount(state.hidden) + in_stock - state.drawn
    if state.redeals != UNLIMITED:
        # With few passes left, those used and the cards passed over are chances gone.
        cost += (in_stock * 24 + state.drawn * 24) // (state.redeals + 1)
    return cost
