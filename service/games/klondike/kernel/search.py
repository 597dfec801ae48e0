"""The complete search: depth first, and resumable. Only this can prove a position unwinnable."""

from service.games.klondike.kernel.deadlock import KNOWN, Deadlocks
from service.games.klondike.kernel.masks import ALL_CARDS, one_of, parents, whole_pairs
from service.games.klondike.kernel.state import (
    CARD,
    KEY_BITS,
    STATE_WORDS,
    UNLIMITED,
    UP,
    State,
)
from service.games.klondike.kernel.steps import Steps
from service.native.containers import WordTable
from service.native.outcomes import EXHAUSTED, FOUND, OUT_OF_MEMORY, PAUSED
from service.native.primitives import Memory, Words, bit, i64, lowest, native, nogil, popcount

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
    state: State
    deadlocks: Deadlocks
    steps: Steps
    seen: WordTable
    memory: Memory
    frames: Words
    frame_count: i64
    started: bool

    def __init__(self, state: State) -> None:
        self.state, self.deadlocks = state, Deadlocks(state)
        self.steps = Steps()
        self.seen = WordTable(12)
        self.memory = Memory()
        self.frames = self.memory.zeros(MAX_DEPTH * FRAME_WORDS)
        self.frame_count = 0
        self.started = False

    def run(self, positions: i64) -> int:
        """Search this many more positions. The state is left as it was."""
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
            self.enter(self.state.reachable())
        outcome = PAUSED
        while positions > 0 and outcome == PAUSED:
            if self.frame_count == 0:
                outcome = EXHAUSTED
            elif self.frame_count == MAX_DEPTH:
                outcome = OUT_OF_MEMORY
            else:
                positions -= 1
                outcome = self.try_next_step((self.frame_count - 1) * FRAME_WORDS)
        self.state.restore(self.frames, 0)
        return outcome

    @native
    def try_next_step(self, frame: i64) -> i64:
        if not self.frames[frame + UP_LEFT] | self.frames[frame + ACROSS_LEFT]:
            self.frame_count -= 1
            return PAUSED
        self.state.restore(self.frames, frame)
        step = self.most_promising(self.frames[frame + UP_LEFT], self.frames[frame + ACROSS_LEFT])
        moved = bit(step & CARD)
        self.frames[frame + (UP_LEFT if step & UP else ACROSS_LEFT)] ^= moved
        self.frames[frame + STEP_TAKEN] = step

        from_stock = self.state.stock & moved
        is_for_good = from_stock | self.state.locked & moved
        self.state.take(step)
        if self.state.on_foundations == ALL_CARDS:
            return FOUND
        if not (is_for_good and self.deadlocks.is_dead()):
            self.enter(self.state.reachable() if from_stock else self.frames[frame + REACHABLE])
        return PAUSED

    @native
    def enter(self, reachable: i64) -> None:
        """Open a frame for the position, unless earlier visits have covered it."""
        reachable = visit(self.seen, self.state, reachable)
        if reachable == NOTHING_NEW:
            return
        self.steps.find(self.state, reachable, self.state.reserve(reachable))
        frame = self.frame_count * FRAME_WORDS
        self.state.save(self.frames, frame)
        self.frames[frame + UP_LEFT] = self.steps.up
        self.frames[frame + ACROSS_LEFT] = self.steps.across
        self.frames[frame + REACHABLE] = reachable
        self.frame_count += 1

    @native
    def most_promising(self, up: i64, across: i64) -> i64:
        locked, stock = self.state.locked, self.state.stock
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
            if self.state.height[lowest(cards)] > self.state.height[best]:
                best = lowest(cards)
            cards &= cards - 1
        return best


NOTHING_NEW: i64 = -1


@native
def visit(seen: WordTable, state: State, reachable: i64) -> i64:
    """The reachable cards still to try, or NOTHING_NEW if earlier visits have covered this one."""
    if state.redeals == UNLIMITED:
        # Where the waste ends matters only through the cards that can be played next. So visits
        # that differ in it share an entry, and a later one tries only its new cards.
        cell = seen.cell_of(state.key)
        covered = seen.cells[cell]
        if covered and not reachable & ~covered:
            return NOTHING_NEW
        seen.cells[cell] = covered | reachable | KNOWN
        return reachable & ~covered
    # A visit with at least as many redeals left had every choice that this one has.
    cell = seen.cell_of(state.key | state.drawn << KEY_BITS)
    redeals = min(state.redeals, popcount(state.stock))
    if seen.cells[cell] > redeals:
        return NOTHING_NEW
    seen.cells[cell] = redeals + 1
    return reachable
