"""The position as the searches see it. After the places come the waste's top, and the stock.

The clock is the slot of the next card to draw, and a step is the place to take. It counts as one
move whatever it draws, so a beam compares tables with as many cards gone, and by their score.
"""

from dataclasses import dataclass

from service.native.model import Model
from service.native.places import IN_PLACES, PLACES, PlacesModel
from service.native.primitives import Words, bit, i64, lowest, native, popcount


@dataclass
class Weights:
    """Three for the estimate, and then those for the worth of each card in a run."""

    streak: i64
    uncovered: i64
    clock: i64
    taken: i64
    turned_up: i64
    buried: i64
    same_rank_showing: i64
    taker_left: i64


@native
class TriPeaksModel(PlacesModel):
    w: Weights
    top: i64  # The rank on the waste.
    streak: i64
    first_streak: i64
    score: i64  # Without the peaks' points, which every win has.

    def __init__(
        self, ranks: list[int], covers: list[int], streak: i64, weights: list[int]
    ) -> None:
        Model.__init__(self, 2, 0, 1, 30)
        self.w, self.first_streak = Weights(*weights), streak
        self.lay_out(ranks, covers, PLACES + 1)

    @native
    def start(self) -> None:
        PlacesModel.start(self)
        self.left &= IN_PLACES
        self.top, self.streak, self.score = self.ranks[PLACES], self.first_streak, 0

    @native
    def draw(self) -> None:
        self.top, self.streak = self.ranks[self.clock], 0
        self.clock += 1

    @native
    def save(self, cells: Words, at: i64) -> None:
        cells[at], cells[at + 1] = self.key(), self.uncovered | self.score << PLACES

    @native
    def restore(self, cells: Words, at: i64) -> None:
        self.left, self.top = cells[at] & IN_PLACES, cells[at] >> PLACES & 15
        self.clock, self.streak = cells[at] >> 32 & 63, cells[at] >> 38
        self.uncovered, self.score = cells[at + 1] & IN_PLACES, cells[at + 1] >> PLACES

    @native
    def key_without_clock(self) -> i64:
        return self.left | self.top << PLACES

    @native
    def key(self) -> i64:
        return self.key_without_clock() | self.clock << 32 | self.streak << 38

    @native
    def next_to(self, rank: i64) -> i64:
        return self.ranked[rank % 13 + 1] | self.ranked[(rank + 11) % 13 + 1]

    @native
    def draws_for(self, place: i64) -> i64:
        """-1 if the stock has no card that takes it."""
        if self.next_to(self.top) & bit(place):
            return 0
        takers = self.next_to(self.ranks[place]) >> self.clock
        return lowest(takers) + 1 if takers else -1

    @native
    def find_steps(self) -> i64:
        self.step_count, places = 0, self.uncovered
        while places:
            draws = self.draws_for(lowest(places))
            if draws >= 0:
                self.offer(lowest(places), draws)
            places &= places - 1
        return self.step_count

    @native
    def take(self, step: i64) -> i64:
        draws = self.draws_for(step)
        self.clock += draws
        self.top, self.streak = self.ranks[step], 1 if draws else self.streak + 1
        self.score += self.streak
        self.remove(step)
        return 1

    @native
    def estimate(self) -> i64:
        promise = self.w.streak * self.streak + self.w.uncovered * popcount(self.uncovered)
        return 100_000 - 10 * self.score + (self.w.clock * self.clock - promise if self.left else 0)

    @native
    def merit(self, step: i64) -> i64:
        return self.run_from(step, self.left, self.uncovered)

    @native
    def run_from(self, place: i64, left: i64, showing: i64) -> i64:
        """The worth of the best run that starts here, among the cards that are face up."""
        rank, left, showing = self.ranks[place], left ^ bit(place), showing ^ bit(place)
        takers = self.next_to(rank) & (left | -bit(self.clock))  # Anyone can count these.
        worth = (
            self.w.taken
            + self.w.turned_up * popcount(self.free_among(self.beneath[place], left))
            + self.w.buried * popcount(self.buried[place])
            + self.w.same_rank_showing * popcount(showing & self.ranked[rank])
            + self.w.taker_left * popcount(takers)
        )
        best: i64 = 0
        for turn in range(2):
            following = showing & self.ranked[(rank + 11 * turn) % 13 + 1]
            if following:
                best = max(best, self.run_from(lowest(following), left, showing))
        return worth + best
