"""The complete search: depth first, and resumable. Only this can prove a position unwinnable."""

from service.games.klondike.solver.kernel.deadlock import Deadlocks
from service.games.klondike.solver.kernel.masks import ALL_CARDS, one_of, parents, whole_pairs
from service.games.klondike.solver.kernel.position import (
    CARD,
    STATE_WORDS,
    UP,
    Layout,
)
from service.games.klondike.solver.kernel.steps import Steps
from service.games.klondike.solver.kernel.visits import NOTHING_NEW, visit
from service.native.outcomes import EXHAUSTED, FOUND, OUT_OF_MEMORY, PAUSED
from service.native.table import WordTable
from service.native.words import Memory, Words, bit, i64, lowest, native, nogil

MAX_DEPTH: i64 = 4096
# 2**22 entries take 64 MB, and the table that they are copied from another 16.
MAX_TABLE_BITS: i64 = 22

# A frame is a saved position, and then these.
UP_LEFT: i64 = STATE_WORDS
ACROSS_LEFT: i64 = STATE_WORDS + 1
REACHABLE: i64 = STATE_WORDS + 2
STEP_TAKEN: i64 = STATE_WORDS + 3
FRAME_WORDS: i64 = STATE_WORDS + 4


@native
class Search:
    layout: Layout
    deadlocks: Deadlocks
    steps: Steps
    seen: WordTable
    memory: Memory
    frames: Words
    frame_count: i64
    started: bool

    def __init__(self, layout: Layout) -> None:
        self.layout, self.deadlocks = layout, Deadlocks(layout)
        self.steps = Steps()
        self.seen = WordTable(12)
        self.memory = Memory()
        self.frames = self.memory.zeros(MAX_DEPTH * FRAME_WORDS)
        self.frame_count = 0
        self.started = False

    def run(self, positions: i64) -> int:
        """Search this many more positions. The layout is left as it was."""
        while self.seen.room() <= positions:
            if self.seen.bits >= MAX_TABLE_BITS:
                return OUT_OF_MEMORY
            self.seen = self.seen.grown(self.seen.bits + 2)
        with nogil:
            outcome = self.advance(positions)
        return int(outcome)

    def line(self) -> list[int]:
        """The winning steps, once they are found."""
        return [self.frames[frame * FRAME_WORDS + STEP_TAKEN] for frame in range(self.frame_count)]

    @native
    def advance(self, positions: i64) -> i64:
        if not self.started:
            self.started = True
            self.enter(self.layout.reachable())
        outcome = PAUSED
        while positions > 0 and outcome == PAUSED:
            if self.frame_count == 0:
                outcome = EXHAUSTED
            elif self.frame_count == MAX_DEPTH:
                outcome = OUT_OF_MEMORY
            else:
                positions -= 1
                outcome = self.try_next_step((self.frame_count - 1) * FRAME_WORDS)
        self.layout.restore(self.frames, 0)
        return outcome

    @native
    def try_next_step(self, frame: i64) -> i64:
        if not self.frames[frame + UP_LEFT] | self.frames[frame + ACROSS_LEFT]:
            self.frame_count -= 1
            return PAUSED
        self.layout.restore(self.frames, frame)
        step = self.most_promising(self.frames[frame + UP_LEFT], self.frames[frame + ACROSS_LEFT])
        moved = bit(step & CARD)
        self.frames[frame + (UP_LEFT if step & UP else ACROSS_LEFT)] ^= moved
        self.frames[frame + STEP_TAKEN] = step

        from_stock = self.layout.stock & moved
        is_for_good = from_stock | self.layout.locked & moved
        self.layout.take(step)
        if self.layout.founded == ALL_CARDS:
            return FOUND
        if not (is_for_good and self.deadlocks.is_dead()):
            self.enter(self.layout.reachable() if from_stock else self.frames[frame + REACHABLE])
        return PAUSED

    @native
    def enter(self, reachable: i64) -> None:
        """Open a frame for the position, unless earlier visits have covered it."""
        reachable = visit(self.seen, self.layout, reachable)
        if reachable == NOTHING_NEW:
            return
        self.steps.find(self.layout, reachable, self.layout.reserve(reachable))
        frame = self.frame_count * FRAME_WORDS
        self.layout.save(self.frames, frame)
        self.frames[frame + UP_LEFT] = self.steps.up
        self.frames[frame + ACROSS_LEFT] = self.steps.across
        self.frames[frame + REACHABLE] = reachable
        self.frame_count += 1

    @native
    def most_promising(self, up: i64, across: i64) -> i64:
        locked, stock = self.layout.locked, self.layout.stock
        if up & locked:
            return lowest(up & locked) | UP
        if across & locked:
            return self.highest_in_column(across & locked)
        wanted_as_parent = across & stock & whole_pairs(one_of(parents(locked)))
        if wanted_as_parent:
            return lowest(wanted_as_parent)
        if up:
            return lowest(up) | UP
        return lowest(across & stock if across & stock else across)

    @native
    def highest_in_column(self, cards: i64) -> i64:
        best = lowest(cards)
        while cards:
            if self.layout.height[lowest(cards)] > self.layout.height[best]:
                best = lowest(cards)
            cards &= cards - 1
        return best
