"""The position as the searches see it: five columns in ascending order, then the Jacks in hand."""

from dataclasses import dataclass

from service.games.sleeping_jacks.kernel.columns import (
    BED,
    HAND,
    JACK,
    PILLOW,
    fits,
    is_run,
    top_rank,
    top_size,
    under_top,
    with_top_of,
    without,
)
from service.native.model import Model, hashed_piles, sort_piles
from service.native.primitives import Words, bit, i64, native, popcount


@dataclass
class Weights:
    """What each thing adds to the estimate. A run is cards of one rank."""

    column: i64
    jack_on_top: i64
    pillow_on_top: i64
    run: i64
    run_under_run: i64
    run_under_pillow: i64
    run_under_own_rank: i64
    pillow: i64
    pillow_under_run: i64
    jack: i64
    jack_under_run: i64
    bed_begun: i64
    bed_with_jack: i64
    bed: i64
    can_join_now: i64
    can_join_soon: i64
    can_join_later: i64


@native
class JacksModel(Model):
    """A step is its source, its target and its size, in three, three and two bits."""

    piles: Words
    hard: bool
    weights: Weights

    def __init__(self, piles: list[int], hard: bool, splits: bool, weights: list[int]) -> None:
        """Short wins seldom need to split a stack. Only a search that `splits` proves a loss."""
        Model.__init__(self, HAND + 1, HAND, 1, 100)
        self.hard, self.is_exhaustive = hard, splits
        self.piles, self.weights = self.memory.copy_of(piles), Weights(*weights)

    @native
    def save(self, cells: Words, at: i64) -> None:
        sort_piles(self.piles, HAND)
        for index in range(HAND + 1):
            cells[at + index] = self.piles[index]

    @native
    def restore(self, cells: Words, at: i64) -> None:
        for index in range(HAND + 1):
            self.piles[index] = cells[at + index]

    @native
    def key(self) -> i64:
        return hashed_piles(0, self.piles, HAND)

    @native
    def find_steps(self) -> i64:
        count: i64 = 0
        sources: i64 = HAND + 1 if self.piles[HAND] else HAND
        for source in range(sources):
            taken = JACK if source == HAND else self.piles[source]
            for target in range(HAND):
                if taken and target != source and fits(taken, self.piles[target], self.hard):
                    size = top_size(taken)
                    while size:
                        self.steps[count] = source << 5 | target << 2 | size
                        count += 1
                        size = size - 1 if self.is_exhaustive else 0
        return count

    @native
    def take(self, step: i64) -> i64:
        source, target, size = step >> 5, step >> 2 & 7, step & 3
        taken = JACK if source == HAND else self.piles[source]
        self.piles[target] = with_top_of(taken, size, self.piles[target])
        self.piles[source] = self.piles[HAND] - 1 if source == HAND else without(taken, size)
        return 1

    @native
    def is_won(self) -> bool:
        return self.piles[1] == BED and self.piles[4] == BED

    @native
    def estimate(self) -> i64:
        return table_cost(self.piles, self.weights)


@native
def column_cost(column: i64, weights: Weights) -> i64:
    cost: i64 = weights.column * (column != 0)
    cost += weights.jack_on_top * (column & 3 == JACK)
    cost += weights.pillow_on_top * (column & 3 == PILLOW)
    # What lies above the card being looked at.
    ranks: i64 = 0
    runs: i64 = 0
    pillows: i64 = 0
    while column:
        if is_run(column):
            cost += weights.run + weights.run_under_run * runs + weights.run_under_pillow * pillows
            cost += weights.run_under_own_rank * (ranks >> top_rank(column) & 1)
            ranks |= bit(top_rank(column))
            runs += 1
        elif column & 3 == PILLOW:
            cost += weights.pillow + weights.pillow_under_run * runs
            pillows += 1
        else:
            cost += weights.jack + weights.jack_under_run * runs
        # A bed in the making, from the bottom of the column.
        cost += weights.bed_begun * (column == BED >> 4)
        cost += weights.bed_with_jack * (column == BED >> 2)
        cost += weights.bed * (column == BED)
        column = under_top(column)
    return cost


@native
def near_top(column: i64) -> i64:
    """A bit for the rank on top, and 8 higher for the rank just under it."""
    found: i64 = bit(top_rank(column)) if is_run(column) else 0
    column = under_top(column)
    return found | (bit(8 + top_rank(column)) if is_run(column) else 0)


@native
def table_cost(columns: Words, weights: Weights) -> i64:
    cost: i64 = 10000  # Keeps the total positive.
    once: i64 = 0
    twice: i64 = 0
    for index in range(5):
        cost += column_cost(columns[index], weights)
        ranks = near_top(columns[index])
        twice |= once & ranks
        once |= ranks
    can_join_now, can_join_soon = popcount(twice & 255), popcount(once & once >> 8)
    cost += weights.can_join_now * can_join_now + weights.can_join_soon * can_join_soon
    return cost + weights.can_join_later * popcount(twice >> 8)
