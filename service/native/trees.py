"""The searches that go by a model's estimate: a beam for short wins, best first for quick ones.

Both queue steps, and build a position only when its step comes up. One that has never had to drop
a step is a complete search, so its failure proves that there is no win.
"""

from service.native.containers import Heaps, WordTable, random_bits
from service.native.model import STEP_BITS, Model
from service.native.outcomes import EXHAUSTED, FOUND, OUT_OF_MEMORY, PAUSED
from service.native.primitives import Memory, Words, bit, i64, native, nogil

# A node is a saved position and its origin, which is its parent node and its step. A queued step
# is one word: its estimate, then the origin that its node would have.
ORIGIN_BITS: i64 = 38
# The nodes take at most 80 MB, and their table 32.
MAX_NODES: i64 = 1_200_000
MAX_NODE_WORDS: i64 = 10_000_000
GUIDE_NODES: i64 = 4096
STEPS_PER_NODE: i64 = 12  # What a queue has room for.


@native
class Tree:
    model: Model
    queues: Heaps
    seen: WordTable  # Each node's place in `nodes`, plus 1.
    memory: Memory
    nodes: Words
    node_words: i64
    node_count: i64
    node_limit: i64
    best_origin: i64  # Not its node, which may not be kept. -1 for the start.
    best_gain: i64
    has_dropped: bool

    def __init__(self, model: Model, node_limit: i64) -> None:
        self.model, self.node_words = model, model.words + 1
        self.node_limit = min(node_limit, MAX_NODES, MAX_NODE_WORDS // self.node_words)
        self.seen = WordTable(int(self.node_limit * 3 // 2).bit_length())
        self.memory = Memory()
        self.nodes = self.memory.zeros((self.node_limit + 1) * self.node_words)
        self.node_count, self.best_origin = 0, -1
        self.best_gain, self.has_dropped = model.gain(), False
        model.save(self.nodes, 0)

    def run(self, positions: i64) -> int:
        """Search about this many more positions. The model is left as it was."""
        with nogil:
            outcome = PAUSED
            pause_at = self.node_count + positions
            while outcome == PAUSED and self.node_count < pause_at:
                outcome = self.advance()
            self.model.restore(self.nodes, 0)
        return outcome

    def line(self) -> list[int]:
        """The steps to the win, or else to the first position with the most gain so far."""
        steps = []
        origin = self.best_origin
        while origin >= 0:
            steps.append(origin & (bit(STEP_BITS) - 1))
            node = origin >> STEP_BITS
            origin = self.nodes[(node + 1) * self.node_words - 1] if node else -1
        return steps[::-1]

    def gain(self) -> int:
        """At the end of `line`."""
        return self.best_gain

    def positions(self) -> int:
        return self.node_count

    def was_complete(self) -> bool:
        return self.model.is_exhaustive and not self.has_dropped

    @native
    def advance(self) -> i64:
        return EXHAUSTED

    @native
    def build(self, queued: i64) -> None:
        """Write a queued step's node after the last, and leave the model there."""
        origin, node = queued & (bit(ORIGIN_BITS) - 1), self.node_count * self.node_words
        self.model.restore(self.nodes, (origin >> STEP_BITS) * self.node_words)
        self.model.take(origin & (bit(STEP_BITS) - 1))
        self.model.save(self.nodes, node)
        self.nodes[node + self.node_words - 1] = origin

    @native
    def has_won(self) -> bool:
        """Whether the node just built wins. It is noted if it is the best so far."""
        gain, is_won = self.model.gain(), self.model.is_won()
        if is_won or gain > self.best_gain:
            self.best_origin = self.nodes[(self.node_count + 1) * self.node_words - 1]
            self.best_gain = gain
        return is_won

    @native
    def free_key(self) -> i64:
        """A key for the node just built, or 0 if it was seen. A proof cannot rest on a hash."""
        node, key = self.node_count * self.node_words, self.model.key()
        while True:
            other = self.seen.get(key) - 1
            if other < 0:
                return key
            difference: i64 = 0
            for word in range(self.model.compared):
                difference |= self.nodes[node + word] ^ self.nodes[other + word]
            if not difference:
                return 0
            key += 1

    @native
    def keep(self, key: i64) -> None:
        self.seen.cells[self.seen.cell_of(key)] = self.node_count * self.node_words + 1

    @native
    def queue(self, heap: i64, estimate: i64, step: i64) -> None:
        """Queue a step from the node just built, and take the model back there."""
        self.has_dropped = self.has_dropped or self.queues.size(heap) == self.queues.capacity
        self.queues.push(heap, estimate << ORIGIN_BITS | self.node_count << STEP_BITS | step)
        self.model.restore(self.nodes, self.node_count * self.node_words)


@native
class BestFirst(Tree):
    """Always goes on from the position that looks nearest to a win."""

    def __init__(self, model: Model, node_limit: i64) -> None:
        Tree.__init__(self, model, min(node_limit, MAX_NODE_WORDS // (model.words + 5)))
        self.queues = Heaps(1, 4 * self.node_limit)
        self.expand(model.key())

    @native
    def advance(self) -> i64:
        if not self.queues.size(0):
            return EXHAUSTED
        if self.node_count == self.node_limit:
            return OUT_OF_MEMORY
        self.build(self.queues.pop(0))
        if self.has_won():
            return FOUND
        key = self.free_key()
        if key and not self.model.is_dead():
            self.expand(key)
        return PAUSED

    @native
    def expand(self, key: i64) -> None:
        self.keep(key)
        for index in range(self.model.find_steps()):
            self.model.take(self.model.steps[index])
            self.queue(0, self.model.estimate(), self.model.steps[index])
        self.node_count += 1


@native
class Beam(Tree):
    """Of the positions reached in the same number of moves, it keeps those that look best."""

    width: i64
    ring: i64  # There is a queue for each of the coming move counts.
    moves: i64
    last_queued: i64
    guide: WordTable  # For each position on it, the next step plus 1.
    spare_nodes: i64
    noise: i64
    noise_seed: i64

    def __init__(
        self, model: Model, width: i64, guide: list[int], noise: i64 = 0, noise_seed: i64 = 0
    ) -> None:
        """It keeps every position of a `guide`, which is a known win, so it always ends in a win.

        With `noise`, it misjudges each position by up to that much.
        """
        self.spare_nodes = GUIDE_NODES if guide else 0
        Tree.__init__(self, model, width * model.longest_line + self.spare_nodes)
        self.width, self.noise, self.noise_seed = width, noise, noise_seed
        self.ring, self.moves, self.last_queued = model.longest_step + 1, 0, 0
        room = STEPS_PER_NODE * width
        self.queues = Heaps(self.ring, room, room // 2 if model.has_stretches else 1)
        self.guide = WordTable(len(guide).bit_length() + 1)
        for step in guide:
            self.guide.cells[self.guide.cell_of(model.key())] = step + 1
            model.take(step)
            model.save(self.nodes, self.node_words)
        model.restore(self.nodes, 0)
        self.expand(model.key())

    def length(self) -> int:
        """The moves that the win takes, once it is found."""
        return self.moves

    @native
    def advance(self) -> i64:
        heap = self.moves % self.ring
        # Near the end of its memory the beam narrows to the guide.
        room = min(self.width, self.node_limit - self.spare_nodes - self.node_count)
        while self.queues.size(heap) and self.node_count < self.node_limit:
            is_guided: bool = self.queues.least(heap) >> ORIGIN_BITS == 0
            if room <= 0 and not is_guided:
                break
            self.build(self.queues.pop(heap))
            if self.model.is_dead():
                continue
            if self.has_won():
                return FOUND
            key = self.free_key()
            if not key:
                continue
            if is_guided or self.model.claim_place(self.moves, self.width):
                self.expand(key)
                room -= 1
            else:
                self.has_dropped = True
        self.has_dropped = self.has_dropped or self.queues.size(heap) > 0
        self.queues.clear(heap)
        self.moves += 1
        return PAUSED if self.moves <= self.last_queued else EXHAUSTED

    @native
    def expand(self, key: i64) -> None:
        self.keep(key)
        guided = self.guide.get(self.model.key()) - 1 if self.spare_nodes else -1
        is_listed: bool = guided < 0
        for index in range(self.model.find_steps()):
            is_listed = is_listed or self.model.steps[index] == guided
            self.try_step(self.model.steps[index], guided)
        if not is_listed and self.model.allows(guided):
            self.try_step(guided, guided)
        self.node_count += 1

    @native
    def try_step(self, step: i64, guided: i64) -> None:
        moves = self.moves + self.model.take(step)
        estimate: i64 = 0 if step == guided else self.model.estimate()
        if self.noise:
            luck = random_bits((self.noise_seed << 32) + (self.node_count << 8) + step)
            estimate += luck % self.noise
        self.queue(moves % self.ring, estimate, step)
        self.last_queued = max(self.last_queued, moves)
