"""A beam search: of the positions reached in as many moves, it keeps those that look best.

Short wins come of a narrow beam that never splits a stack. A beam that tries every move and never
has to drop a position is a complete search, so its failure proves that there is no win.
"""

from service.games.sleeping_jacks.kernel.columns import (
    BED,
    HAND,
    JACK,
    PILLOW,
    STEP_BITS,
    fits,
    is_run,
    step_of,
    top_rank,
    top_size,
    under_top,
    with_top_of,
    without,
)
from service.native.containers import SCRAMBLE, Heaps, WordTable, random_bits
from service.native.outcomes import EXHAUSTED, FOUND, OUT_OF_MEMORY, PAUSED
from service.native.primitives import Memory, Words, bit, i64, native, nogil, popcount

# A node is five columns in ascending order, the number of Jacks in HAND, and its origin.
ORIGIN: i64 = 6
NODE_WORDS: i64 = 7
# A candidate is one word: its estimate, then its origin, which is its parent node and its step.
ORIGIN_BITS: i64 = 32
# These take 67 MB, and their table 32.
MAX_NODES: i64 = 1200000
# The most that a fallible beam adds to an estimate: about the cost of two more runs.
NOISE: i64 = 160


@native
class Search:
    hard: bool
    splits: bool
    width: i64
    noise_seed: i64
    queues: Heaps
    seen: WordTable
    memory: Memory
    nodes: Words
    weights: Words
    node_count: i64
    node_limit: i64
    moves: i64
    has_dropped: bool

    def __init__(
        self,
        columns: list[int],
        hand: i64,
        hard: bool,
        width: i64,
        splits: bool,
        weights: list[int],
        noise_seed: i64 = 0,
    ) -> None:
        """With a `noise_seed` other than 0, it misjudges each position at random."""
        self.hard, self.splits, self.width, self.noise_seed = hard, splits, width, noise_seed
        self.node_limit = min(100 * width, MAX_NODES)
        self.queues = Heaps(2, 12 * width)
        self.seen = WordTable(int(self.node_limit * 5 // 4).bit_length())
        self.memory = Memory()
        self.nodes = self.memory.zeros((self.node_limit + 2) * NODE_WORDS)
        for index, column in enumerate([*sorted(columns), hand]):
            self.nodes[index] = column
        self.weights = self.memory.zeros(len(weights))
        for index, weight in enumerate(weights):
            self.weights[index] = weight
        self.node_count = self.moves = 0
        self.has_dropped = False
        self.is_new()
        self.expand()

    def run(self, positions: i64) -> int:
        """Search about this many more positions."""
        with nogil:
            outcome = PAUSED
            pause_at = self.node_count + positions
            while outcome == PAUSED and self.node_count < pause_at:
                outcome = self.next_layer()
        return outcome

    def was_complete(self) -> bool:
        return self.splits and not self.has_dropped

    def line(self) -> list[tuple[int, int, int]]:
        """The winning moves: source, target and size, with the columns in ascending order."""
        moves = []
        node = self.node_count
        while node:
            origin = self.nodes[node * NODE_WORDS + ORIGIN]
            moves.append((origin >> 5 & 7, origin >> 2 & 7, origin & 3))
            node = origin >> STEP_BITS
        return moves[::-1]

    @native
    def next_layer(self) -> i64:
        self.moves += 1
        queue = self.moves % 2
        if not self.queues.size(queue):
            return EXHAUSTED
        full_at = self.node_count + self.width
        while self.queues.size(queue) and self.node_count < full_at:
            if self.node_count == self.node_limit:
                return OUT_OF_MEMORY
            node = self.node_count * NODE_WORDS
            self.build_node(node, self.queues.pop(queue) & (bit(ORIGIN_BITS) - 1))
            self.sort_columns(node)
            if self.nodes[node + 1] == BED and self.nodes[node + 4] == BED:
                return FOUND
            if self.is_new():
                self.expand()
        self.has_dropped = self.has_dropped or self.queues.size(queue) > 0
        self.queues.clear(queue)
        return PAUSED

    @native
    def build_node(self, node: i64, origin: i64) -> None:
        parent = (origin >> STEP_BITS) * NODE_WORDS
        for word in range(ORIGIN):
            self.nodes[node + word] = self.nodes[parent + word]
        self.nodes[node + ORIGIN] = origin
        source, target, size = origin >> 5 & 7, origin >> 2 & 7, origin & 3
        taken = JACK if source == HAND else self.nodes[node + source]
        self.nodes[node + target] = with_top_of(taken, size, self.nodes[node + target])
        self.nodes[node + source] = (
            self.nodes[node + HAND] - 1 if source == HAND else without(taken, size)
        )

    @native
    def sort_columns(self, node: i64) -> None:
        """The order of the columns does not matter, so it is made to tell no positions apart."""
        for unsorted in range(node + 1, node + 5):
            column, place = self.nodes[unsorted], unsorted
            while place > node and self.nodes[place - 1] > column:
                self.nodes[place] = self.nodes[place - 1]
                place -= 1
            self.nodes[place] = column

    @native
    def is_new(self) -> bool:
        """Note the newest node. A proof cannot rest on a hash, so the columns are compared too."""
        node = self.node_count * NODE_WORDS
        digest: i64 = 0
        for word in range(5):
            digest = (digest ^ digest >> 29 ^ self.nodes[node + word]) * SCRAMBLE & (bit(62) - 1)
        while True:
            digest += 1
            cell = self.seen.cell_of(digest)
            if not self.seen.cells[cell]:
                self.seen.cells[cell] = node + 1
                return True
            difference: i64 = 0
            for word in range(5):
                difference |= self.nodes[node + word] ^ self.nodes[self.seen.cells[cell] - 1 + word]
            if not difference:
                return False

    @native
    def expand(self) -> None:
        """Keep the newest node, and queue its moves."""
        node = self.node_count * NODE_WORDS
        for source in range(HAND + 1):
            taken = self.nodes[node + source]
            if not taken:
                continue
            if source == HAND:
                taken = JACK
            for target in range(5):
                if target != source and fits(taken, self.nodes[node + target], self.hard):
                    size = top_size(taken)
                    self.queue_step(step_of(source, target, size))
                    while self.splits and size > 1:
                        size -= 1
                        self.queue_step(step_of(source, target, size))
        self.node_count += 1

    @native
    def queue_step(self, step: i64) -> None:
        origin, scratch = self.node_count << STEP_BITS | step, (self.node_count + 1) * NODE_WORDS
        self.build_node(scratch, origin)
        cost = table_cost(self.nodes, scratch, self.weights)
        if self.noise_seed:
            cost += random_bits(self.noise_seed << ORIGIN_BITS | origin) % NOISE
        queue = (self.moves + 1) % 2
        self.has_dropped = self.has_dropped or self.queues.size(queue) == self.queues.capacity
        self.queues.push(queue, cost << ORIGIN_BITS | origin)


@native
def column_cost(column: i64, weights: Words) -> i64:
    cost: i64 = weights[0] * (column != 0)
    cost += weights[1] * (column & 3 == JACK) + weights[2] * (column & 3 == PILLOW)
    # What lies above the card being looked at.
    ranks: i64 = 0
    runs: i64 = 0
    pillows: i64 = 0
    while column:
        if is_run(column):
            cost += weights[3] + weights[4] * runs + weights[5] * pillows
            cost += weights[6] * (ranks >> top_rank(column) & 1)
            ranks |= bit(top_rank(column))
            runs += 1
        elif column & 3 == PILLOW:
            cost += weights[7] + weights[8] * runs
            pillows += 1
        else:
            cost += weights[9] + weights[10] * runs
        # A bed in the making, from the bottom of the column.
        cost += weights[11] * (column == BED >> 4) + weights[12] * (column == BED >> 2)
        cost += weights[13] * (column == BED)
        column = under_top(column)
    return cost


@native
def near_top(column: i64) -> i64:
    """A bit for the rank on top, and 8 higher for the rank just under it."""
    found: i64 = bit(top_rank(column)) if is_run(column) else 0
    column = under_top(column)
    return found | (bit(8 + top_rank(column)) if is_run(column) else 0)


@native
def table_cost(columns: Words, at: i64, weights: Words) -> i64:
    """How far a position looks from a win. It orders the search, and never rules a position out."""
    cost: i64 = 10000  # Keeps the total positive.
    once: i64 = 0
    twice: i64 = 0
    for index in range(5):
        cost += column_cost(columns[at + index], weights)
        ranks = near_top(columns[at + index])
        twice |= once & ranks
        once |= ranks
    can_join_now, can_join_soon = popcount(twice & 255), popcount(once & once >> 8)
    cost += weights[14] * can_join_now + weights[15] * can_join_soon
    return cost + weights[16] * popcount(twice >> 8)
