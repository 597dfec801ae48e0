"""The complete search for a model whose key is exact. It keeps little more than those keys."""

from service.native.containers import WordTable
from service.native.model import MAX_STEPS, Model
from service.native.outcomes import EXHAUSTED, FOUND, OUT_OF_MEMORY, PAUSED
from service.native.primitives import Memory, Words, i64, native, nogil

MAX_DEPTH: i64 = 4096
MAX_WAITING: i64 = 40_000
# 2**22 entries take 64 MB, and the table that they are copied from another 16.
MAX_TABLE_BITS: i64 = 22

# A frame is these, and then a saved position.
FIRST_WAITING: i64 = 0
STEP_TAKEN: i64 = 1
SAVED: i64 = 2


@native
class DepthFirst:
    model: Model
    seen: WordTable
    memory: Memory
    frames: Words
    frame_words: i64
    depth: i64
    waiting: Words  # Each frame's untried steps, the next one last.
    waiting_count: i64

    def __init__(self, model: Model) -> None:
        self.model, self.frame_words = model, SAVED + model.words
        self.seen = WordTable(12)
        self.memory = Memory()
        self.frames = self.memory.zeros(MAX_DEPTH * self.frame_words)
        self.waiting = self.memory.zeros(MAX_WAITING + MAX_STEPS)
        self.depth = self.waiting_count = 0
        self.enter()

    def run(self, positions: i64) -> int:
        """Search this many more positions. The model is left as it was."""
        while self.seen.room() <= positions:
            if self.seen.bits >= MAX_TABLE_BITS:
                return OUT_OF_MEMORY
            self.seen = self.seen.grown(self.seen.bits + 2)
        with nogil:
            outcome = PAUSED
            while positions > 0 and outcome == PAUSED:
                positions -= 1
                outcome = self.advance()
            self.model.restore(self.frames, SAVED)
        return outcome

    def line(self) -> list[int]:
        """The winning steps, once they are found."""
        return [self.frames[frame * self.frame_words + STEP_TAKEN] for frame in range(self.depth)]

    def was_complete(self) -> bool:
        return self.model.is_exhaustive and not self.model.compared

    @native
    def advance(self) -> i64:
        if self.depth == 0:
            return EXHAUSTED
        if self.depth == MAX_DEPTH or self.waiting_count > MAX_WAITING:
            return OUT_OF_MEMORY
        frame = (self.depth - 1) * self.frame_words
        if self.waiting_count == self.frames[frame + FIRST_WAITING]:
            self.depth -= 1
            return PAUSED
        self.waiting_count -= 1
        self.frames[frame + STEP_TAKEN] = self.waiting[self.waiting_count]
        self.model.restore(self.frames, frame + SAVED)
        self.model.take(self.waiting[self.waiting_count])
        if self.model.is_won():
            return FOUND
        if not self.model.is_dead():
            self.enter()
        return PAUSED

    @native
    def enter(self) -> None:
        """Open a frame for the position, unless earlier visits have covered it."""
        if not self.model.visit(self.seen):
            return
        frame = self.depth * self.frame_words
        self.model.save(self.frames, frame + SAVED)
        self.frames[frame + FIRST_WAITING] = self.waiting_count
        count = self.model.find_steps()
        self.waiting_count += count
        for index in range(count):
            self.waiting[self.waiting_count - 1 - index] = self.model.steps[index]
        self.depth += 1
