"""A fallible player, whose share of wins rates a deal.

It sees only the columns and the top of the waste, and plans nothing. It makes a useful step at
random, most often one that turns up a card, and now and then overlooks them all and draws.
"""

from service.games.klondike.kernel.state import SLOTS, STATE_WORDS, UP, State
from service.native.containers import random_bits
from service.native.masks import ALL_CARDS
from service.native.primitives import Memory, Words, bit, i64, lowest, native, nogil, popcount

OVERLOOKS_ONE_IN: i64 = 12
STRAYS_ONE_IN: i64 = 3  # How often a step that turns up a card gets no priority.
IDLE_PASSES: i64 = 3


@native
class CasualPlayer:
    state: State
    memory: Memory
    start: Words
    rolls: i64

    def __init__(self, state: State) -> None:
        self.state, self.rolls = state, 0
        self.memory = Memory()
        self.start = self.memory.zeros(STATE_WORDS)
        state.save(self.start, 0)

    def wins(self, games: i64) -> int:
        """How many of this many more games it wins. The state is left as it was."""
        won: i64 = 0
        with nogil:
            for _ in range(games):
                won += self.play()
                self.state.restore(self.start, 0)
        return won

    @native
    def play(self) -> bool:
        idle_passes: i64 = 0
        while True:
            step = self.choose_step()
            can_redeal: bool = self.state.stock != 0 and self.state.redeals != 0
            size = popcount(self.state.stock)
            can_draw: bool = self.state.drawn < size
            if step >= 0 and (not can_draw or self.roll(OVERLOOKS_ONE_IN)):
                self.state.take(step)
                idle_passes = 0
            elif can_draw:
                self.state.drawn = min(self.state.drawn + self.state.draw, size)
            elif can_redeal and idle_passes < IDLE_PASSES:
                self.state.drawn = 0
                self.state.redeals -= self.state.redeals > 0
                idle_passes += 1
            else:
                return self.state.on_foundations == ALL_CARDS

    @native
    def choose_step(self) -> i64:
        """A step that cannot be repeated, or -1."""
        exposed, waste, locked = self.state.exposed(), self.top_of_waste(), self.state.locked
        up = (exposed | waste) & self.state.next_up()
        across = (locked | waste) & self.state.with_a_place(exposed)
        covering = locked & ~self.state.bottoms
        if (up | across) & covering and self.roll(STRAYS_ONE_IN):
            up &= covering
            across &= covering
        if not up | across:
            return -1
        index = self.roll(popcount(up) + popcount(across))
        if index < popcount(up):
            return nth_lowest(up, index) | UP
        return nth_lowest(across, index - popcount(up))

    @native
    def top_of_waste(self) -> i64:
        if not self.state.drawn:
            return 0
        return bit(self.state.order[nth_lowest(self.state.key & SLOTS, self.state.drawn - 1)])

    @native
    def roll(self, sides: i64) -> i64:
        self.rolls += 1
        return random_bits(self.rolls) % sides


@native
def nth_lowest(mask: i64, index: i64) -> i64:
    for _ in range(index):
        mask &= mask - 1
    return lowest(mask)
