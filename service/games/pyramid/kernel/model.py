"""The position as the searches see it. The waste, the hand and the stock are one row, the talon.

The clock is the hand's slot, plus PASS for each redeal gone. A step is a slot, plus 64 times its
partner's, which is no lower. Removing a King never hurts, so the talon's are left out.
"""

from dataclasses import dataclass

from service.native.containers import WordTable
from service.native.model import Model
from service.native.places import IN_PLACES, PLACES, SLOTS, PlacesModel
from service.native.primitives import Words, bit, i64, lowest, native, popcount

PASS: i64 = 64


@dataclass
class Weights:
    """What each thing adds to the estimate."""

    removal_needed: i64
    card_in_pyramid: i64
    card_left: i64
    clock: i64
    uncovered: i64


@native
class PyramidModel(PlacesModel):
    w: Weights
    clearable: WordTable  # What `can_clear` has found: 1 for no, 2 for yes.

    def __init__(self, ranks: list[int], covers: list[int], clock: i64, weights: list[int]) -> None:
        Model.__init__(self, 2, 0, 25, 80)
        self.w, self.clearable = Weights(*weights), WordTable(14)
        self.lay_out(ranks, covers, clock)

    @native
    def start(self) -> None:
        PlacesModel.start(self)
        self.left &= IN_PLACES | ~self.ranked[13]
        self.fill_hand()

    @native
    def fill_hand(self) -> None:
        self.clock += lowest((self.left | bit(SLOTS)) >> self.clock % PASS)

    @native
    def draw(self) -> None:
        self.clock += 1
        self.fill_hand()

    @native
    def save(self, cells: Words, at: i64) -> None:
        cells[at], cells[at + 1] = self.key(), self.uncovered

    @native
    def restore(self, cells: Words, at: i64) -> None:
        self.left, self.clock = cells[at] & (bit(SLOTS) - 1), cells[at] >> SLOTS
        self.uncovered = cells[at + 1]

    @native
    def key(self) -> i64:
        return self.left | self.clock << SLOTS

    @native
    def draws_for(self, first: i64, second: i64) -> i64:
        """Until both are free, a redeal counting as one. Two of the talon are neighbours."""
        if second < PLACES:
            return 0
        talon, hand = self.left & ~IN_PLACES, self.clock % PASS
        before, ahead = popcount(talon & (bit(second) - 1)), popcount(talon >> hand)
        distance = before + ahead - popcount(talon)  # From the hand. The waste's top is at -1.
        if distance >= 0 or (distance == -1 and first < PLACES):
            return max(distance, 0)
        return max(ahead, 1) + before if self.clock < 2 * PASS else -1

    @native
    def find_steps(self) -> i64:
        self.step_count = 0
        if self.uncovered & self.ranked[13]:
            self.offer(lowest(self.uncovered & self.ranked[13]) * 65, 0)
            return 1
        cards = self.uncovered | self.left & ~IN_PLACES
        while cards:
            first = lowest(cards)
            cards &= cards - 1
            wanted = self.ranked[13 - self.ranks[first]]
            partners = wanted & (cards if first < PLACES else cards & -cards)
            while partners:
                second = lowest(partners)
                partners &= partners - 1
                draws = self.draws_for(first, second)
                if draws == 0 and popcount(self.left & wanted) == 1:
                    # The last two of their ranks are of no other use, and only in the way.
                    self.step_count = 0
                    self.offer(first + 64 * second, 0)
                    return 1
                if draws >= 0:
                    self.offer(first + 64 * second, draws)
        return self.step_count

    @native
    def take(self, step: i64) -> i64:
        first, second = step & 63, step >> 6
        draws = self.draws_for(first, second)
        if draws:
            hand = self.clock % PASS
            self.clock += second - hand + (PASS if second < hand else 0)
        self.remove(first)
        self.remove(second)
        self.fill_hand()
        return draws + 1

    @native
    def estimate(self) -> i64:
        places = self.left & IN_PLACES
        removals = popcount(places & self.ranked[13])
        for rank in range(1, 7):
            low, high = places & self.ranked[rank], places & self.ranked[13 - rank]
            removals += max(popcount(low), popcount(high))
        cost = self.w.removal_needed * removals + self.w.card_in_pyramid * popcount(places)
        cost += self.w.card_left * popcount(self.left) + self.w.clock * self.clock // 8
        return 10_000 + cost + self.w.uncovered * popcount(self.uncovered)

    @native
    def is_dead(self) -> bool:
        """Whether it is lost even if any card of the talon could be played at any time."""
        places = self.left & IN_PLACES
        needs: i64 = 0
        for rank in range(1, 7):
            spare = popcount((self.left ^ places) & self.ranked[13 - rank])
            needs |= max(popcount(places & self.ranked[rank]) - spare, 0) << 3 * rank
        return not self.can_clear(places, needs)

    @native
    def can_clear(self, places: i64, needs: i64) -> bool:
        """`needs` has, for each rank to 6, how many pairs must be made within the pyramid.

        Where that is none, the talon has a partner for every card, so those are in nobody's way.
        """
        tight: i64 = 0
        for rank in range(1, 7):
            if needs >> 3 * rank & 7:
                tight |= places & (self.ranked[rank] | self.ranked[13 - rank])
        if not needs or not self.clearable.room():
            return True
        cell = self.clearable.cell_of(needs << PLACES | tight)
        if not self.clearable.cells[cell]:
            self.clearable.cells[cell] = 2 if self.can_go_on(tight, needs) else 1
        return self.clearable.cells[cell] == 2

    @native
    def can_go_on(self, tight: i64, needs: i64) -> bool:
        cards = rest = tight
        while rest:
            cards &= ~self.buried[lowest(rest)]
            rest &= rest - 1
        while cards:
            card, rank = cards & -cards, self.ranks[lowest(cards)]
            cards ^= card
            shift, partners = 3 * min(rank, 13 - rank), cards & self.ranked[13 - rank]
            while partners:
                if self.can_clear(tight ^ card ^ partners & -partners, needs - bit(shift)):
                    return True
                partners &= partners - 1
            has_spare: bool = popcount(tight & self.ranked[rank]) > needs >> shift & 7
            if has_spare and self.can_clear(tight ^ card, needs):
                return True
        return False
