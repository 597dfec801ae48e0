"""Plays a game out as a person would, who cannot take back a turned card.

Until the next card turns up it may search, since a player can think ahead that far. A search that
could go back further would know the face-down cards, and would undervalue turning them up.
"""

from service.games.klondike.solver.kernel.instinct import first_choice
from service.games.klondike.solver.kernel.position import (
    CARD,
    HEIGHTS_SHIFT,
    STATE_WORDS,
    UP,
    Layout,
)
from service.games.klondike.solver.kernel.steps import Steps
from service.games.klondike.solver.kernel.visits import NOTHING_NEW, visit
from service.native.table import WordTable
from service.native.words import Memory, Words, bit, i64, native

MAX_POSITIONS: i64 = 500
TRY_ANOTHER: i64 = 0
WON: i64 = 1
LOST: i64 = 2


@native
class Playout:
    layout: Layout
    steps: Steps
    seen: WordTable
    memory: Memory
    frames: Words
    positions: i64
    stage: i64
    trail: Words  # Ends with -1.

    def __init__(self, layout: Layout, trail: list[int]) -> None:
        """`trail` has the founded cards of positions to avoid, which otherwise equal the layout."""
        self.layout, self.steps = layout, Steps()
        self.seen = WordTable(10)
        self.memory = Memory()
        self.frames = self.memory.zeros(MAX_POSITIONS * STATE_WORDS)
        self.stage = layout.key & (bit(HEIGHTS_SHIFT) - 1)
        self.trail = self.memory.zeros(len(trail) + 1)
        for index, founded in enumerate([*trail, -1]):
            self.trail[index] = founded

    @native
    def is_on_trail(self) -> bool:
        if self.layout.key & (bit(HEIGHTS_SHIFT) - 1) != self.stage:
            return False
        index: i64 = 0
        while self.trail[index] != -1 and self.trail[index] != self.layout.founded:
            index += 1
        return self.trail[index] != -1

    @native
    def wins(self) -> bool:
        self.seen.clear()
        self.positions = 0
        return self.play_on(0) == WON

    @native
    def play_on(self, frame: i64) -> i64:
        hidden = self.layout.hidden
        if not hidden | self.layout.stock:
            return WON
        self.positions += 1
        if self.positions > MAX_POSITIONS:
            return LOST
        reachable = self.layout.reachable()
        untried = visit(self.seen, self.layout, reachable)
        if untried == NOTHING_NEW:
            return TRY_ANOTHER
        self.steps.find(self.layout, untried, self.layout.reserve(untried))
        up, across = self.steps.up, self.steps.across
        self.layout.save(self.frames, frame)
        while up | across:
            step = first_choice(self.layout, up, across, reachable)
            if step & UP:
                up ^= bit(step & CARD)
            else:
                across ^= bit(step)
            self.layout.take(step)
            has_turned_a_card: bool = self.layout.hidden != hidden
            outcome = TRY_ANOTHER if self.is_on_trail() else self.play_on(frame + STATE_WORDS)
            if outcome != TRY_ANOTHER:
                return outcome
            if has_turned_a_card:
                return LOST
            self.layout.restore(self.frames, frame)
        return TRY_ANOTHER
