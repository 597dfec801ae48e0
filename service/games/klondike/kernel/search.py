"""The position as the complete search sees it. Only this can prove a position unwinnable."""

from service.games.klondike.kernel.deadlock import KNOWN, Deadlocks
from service.games.klondike.kernel.state import CARD, KEY_BITS, STATE_WORDS, UNLIMITED, UP, State
from service.games.klondike.kernel.steps import Steps
from service.native.containers import WordTable
from service.native.masks import ALL_CARDS, one_of, parents, whole_pairs
from service.native.model import Model
from service.native.primitives import Words, bit, i64, lowest, native, popcount


@native
class ProofModel(Model):
    state: State
    reachable: i64  # The stock cards that are still to be tried from here.
    was_for_good: bool  # Whether the last step cannot be taken back.
    deadlocks: Deadlocks
    found: Steps

    def __init__(self, state: State) -> None:
        Model.__init__(self, STATE_WORDS + 1, 0, 1, 0)
        self.state, self.deadlocks, self.found = state, Deadlocks(state), Steps()
        self.reachable = state.reachable()

    @native
    def save(self, cells: Words, at: i64) -> None:
        self.state.save(cells, at)
        cells[at + STATE_WORDS] = self.reachable

    @native
    def restore(self, cells: Words, at: i64) -> None:
        self.state.restore(cells, at)
        self.reachable = cells[at + STATE_WORDS]

    @native
    def visit(self, seen: WordTable) -> bool:
        self.reachable = untried_cards(seen, self.state, self.reachable)
        return self.reachable != NOTHING_NEW

    @native
    def find_steps(self) -> i64:
        self.found.find(self.state, self.reachable, self.state.reserve(self.reachable))
        up, across = self.found.up, self.found.across
        count = popcount(up) + popcount(across)
        for index in range(count):
            step = self.steps[index] = self.most_promising(up, across)
            if step & UP:
                up ^= bit(step & CARD)
            else:
                across ^= bit(step)
        return count

    @native
    def take(self, step: i64) -> i64:
        from_stock = self.state.stock & bit(step & CARD)
        self.was_for_good = from_stock | self.state.locked & bit(step & CARD) != 0
        self.state.take(step)
        if from_stock:
            self.reachable = self.state.reachable()
        return 1

    @native
    def is_won(self) -> bool:
        return self.state.on_foundations == ALL_CARDS

    @native
    def is_dead(self) -> bool:
        return self.was_for_good and self.deadlocks.is_dead()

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
def untried_cards(seen: WordTable, state: State, reachable: i64) -> i64:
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
