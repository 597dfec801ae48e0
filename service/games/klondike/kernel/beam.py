"""Finds short wins: a beam search in real moves, with draws and hops counted.

Of the positions reached in the same number of moves it keeps those that look nearest to a win.
Given a known win as a guide, it also keeps that line's positions, so it always ends in a win.
Where there is no win, its line is the one that brings the most cards home.
"""

from service.games.klondike.kernel.deadlock import Deadlocks
from service.games.klondike.kernel.masks import (
    ALL_CARDS,
    KINGS,
    below_in_suit,
    children,
    from_here_up,
    one_of,
    parents,
    twins,
    whole_pairs,
)
from service.games.klondike.kernel.state import (
    CARD,
    DEPTHS_SHIFT,
    KEY_BITS,
    STATE_WORDS,
    UNLIMITED,
    UP,
    State,
)
from service.games.klondike.kernel.steps import Steps, safe_cards
from service.native.containers import Heaps, WordTable
from service.native.outcomes import EXHAUSTED, FOUND, PAUSED
from service.native.primitives import Memory, Words, bit, i64, lowest, native, nogil, popcount

# More than one step can cost, so that the queues for the coming move counts fit in a ring.
RING: i64 = 64
MAX_LAYERS: i64 = 220
GUIDE_NODES: i64 = 4096
DEPTH_PATTERNS: i64 = 65536  # The key has 16 bits for the depths of the columns.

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
    high: i64
    places: Words
    weights: Words
    must_win: bool
    best_node: i64
    most_home: i64

    def __init__(
        self, state: State, width: i64, weights: list[int], guide: list[int], must_win: bool = True
    ) -> None:
        """Unless it `must_win`, it also goes on from positions that are known to be lost."""
        self.state, self.deadlocks, self.width = state, Deadlocks(state), width
        self.steps = Steps()
        self.node_limit = width * MAX_LAYERS + GUIDE_NODES
        self.queues = Heaps(RING, 12 * width)
        self.seen = WordTable(int((self.node_limit + len(guide)) * 5 // 4).bit_length())
        self.memory = Memory()
        self.nodes = self.memory.zeros((self.node_limit + 1) * NODE_WORDS)
        self.moves = self.last_queued = 0
        self.in_the_way, self.high = cards_in_the_way(state), cards_dealt_high(state)
        self.weights = self.memory.zeros(len(weights))
        for index, weight in enumerate(weights):
            self.weights[index] = weight
        self.must_win = must_win
        self.places = self.memory.zeros(DEPTH_PATTERNS)
        self.best_node, self.most_home = 0, popcount(state.on_foundations)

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
        """The steps to the first position with the most cards home so far."""
        steps = []
        node = self.best_node
        while node:
            origin = self.nodes[node * NODE_WORDS + ORIGIN]
            steps.append(origin & (bit(STEP_BITS) - 1))
            node = origin >> STEP_BITS
        return steps[::-1]

    def length(self) -> int:
        """The moves that the win takes, once it is found."""
        return self.moves

    def cards_home(self) -> int:
        """At the end of `line`."""
        return self.most_home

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
            if self.must_win and self.deadlocks.is_dead():
                continue
            if popcount(self.state.on_foundations) > self.most_home:
                self.best_node, self.most_home = (
                    self.node_count,
                    popcount(self.state.on_foundations),
                )
            if self.state.on_foundations == ALL_CARDS:
                return FOUND
            cell = self.seen.cell_of(self.identity())
            is_guided: bool = candidate >> ORIGIN_BITS == 0
            if self.seen.cells[cell] != EXPANDED and (is_guided or self.claim_place()):
                self.expand(self.node_count, cell)
                self.node_count += 1
                room -= 1
        self.queues.clear(queue)
        return PAUSED if self.moves < self.last_queued else EXHAUSTED

    @native
    def claim_place(self) -> bool:
        """Whether this layer has room for another position with columns of these depths.

        Without a quota, variations on one promising but lost position crowd out all the others.
        It grows as cards turn up, since fewer patterns of depths are left.
        """
        depths = self.state.key >> DEPTHS_SHIFT & (DEPTH_PATTERNS - 1)
        quota = 2 + self.width // (1 + 4 * popcount(self.state.hidden))
        # A layer counts on from a base of its own, so the counts need no clearing.
        base = self.moves * self.width
        if self.places[depths] == base + quota:
            return False
        self.places[depths] = max(self.places[depths], base) + 1
        return True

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
            cost: i64 = 0
            if step != guided_step:
                cost = estimate(self.state, self.in_the_way, self.high, self.weights)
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
def cards_dealt_high(state: State) -> i64:
    """Those that lie on three or more others."""
    found: i64 = 0
    for column in range(7):
        for place in range(3, state.depth[column]):
            found |= bit(state.dealt[8 * column + place])
    return found


@native
def estimate(state: State, in_the_way: i64, high: i64, weights: Words) -> i64:
    """How far a position looks from a win. It orders the beam, and never rules a position out."""
    in_place, in_stock = state.hidden | state.locked, popcount(state.stock)
    home, waiting = state.on_foundations, from_here_up(in_place)
    has_parent = whole_pairs(one_of(children(state.showing() | state.stock))) | KINGS
    has_place = state.with_a_place(state.exposed())
    cost: i64 = (
        bit(20)  # Keeps the total positive.
        + weights[0] * (52 - popcount(home))
        + weights[1] * in_stock
        + weights[2] * (in_stock * in_stock // 16)
        + weights[3] * (in_stock - state.drawn)
        + weights[4] * popcount(state.stock & waiting)
        + weights[5] * popcount(from_here_up(in_place | state.stock))
        + weights[6] * popcount(in_place & in_the_way)
        + weights[7] * popcount(in_place & waiting << 4)
        + weights[8] * popcount(state.hidden)
        + weights[9] * popcount(state.locked)
        + weights[10] * popcount(waiting)
        + weights[11] * popcount(in_place & high)
        + weights[12] * popcount(in_place & waiting << 4 & ~has_parent)
        + weights[13] * popcount(state.locked & has_place)
        + weights[14] * popcount(state.stock & has_place)
        + weights[15] * popcount(home & ~safe_cards(home))
        + weights[16] * popcount(state.next_up() & state.hidden)
        + weights[17] * popcount(KINGS & (in_place | state.stock))
    )
    if state.redeals != UNLIMITED:
        # With few passes left, those used and the cards passed over are chances gone.
        cost += (weights[18] * in_stock + weights[19] * state.drawn) // (state.redeals + 1)
    return cost
