"""Aims at a goal. Four that were dealt in a row count only once they are on top.

Until then they are two runs of two, as no other two runs of one rank ever touch.
"""

from service.games.sleeping_jacks.kernel.columns import (
    BED,
    HAND,
    PILLOW,
    is_run,
    top_rank,
    under_top,
)
from service.games.sleeping_jacks.kernel.model import JacksModel
from service.native.aiming import MOVE, NEVER, Aim, Aiming, sum_of_least
from service.native.primitives import Words, i64, native


@native
def is_four(column: i64) -> bool:
    under = under_top(column)
    return is_run(column) and is_run(under) and top_rank(column) == top_rank(under)


@native
class JacksAiming(Aiming):
    jacks: JacksModel
    costs: Words  # By rank.

    def __init__(self, jacks: JacksModel, aim: Aim) -> None:
        Aiming.__init__(self, jacks, aim, 1)
        self.jacks, self.costs = jacks, self.memory.zeros(8)

    @native
    def make(self, step: i64) -> i64:
        source, target = step >> 5, step >> 2 & 7
        landing = self.jacks.piles[target]
        self.moves += self.jacks.take(step)
        if is_run(landing) and self.jacks.piles[target] & 3 == PILLOW:
            self.count_pillow(top_rank(landing))
        left = self.jacks.piles[source]
        if source != HAND and is_four(left):
            self.count_pillow(top_rank(left))
            self.jacks.piles[source] = under_top(under_top(left)) << 2 | PILLOW
        self.jacks.save(self.jacks.piles, 0)  # It knows a win only with its columns sorted.
        return 1

    @native
    def count_pillow(self, rank: i64) -> None:
        self.missing -= 4 if self.aim.rank < 0 or self.aim.rank == rank else 0

    @native
    def cost_of_pillows(self, for_join: i64, for_cover: i64) -> i64:
        """Of the cheapest that would meet the goal."""
        for rank in range(8):
            self.costs[rank] = NEVER
        for index in range(HAND):
            column, depth = self.jacks.piles[index], 0
            while column:
                if is_four(column):
                    column = under_top(column)
                if is_run(column):
                    rank = top_rank(column)
                    cost: i64 = 0 if self.costs[rank] == NEVER else self.costs[rank] + for_join
                    self.costs[rank] = cost + for_cover * depth
                column, depth = under_top(column), depth + 1
        if self.aim.rank >= 0:
            return self.costs[self.aim.rank] if self.missing > 0 else 0
        pillows: i64 = 0 if self.aim.clears else max(self.missing + 3, 0) // 4
        for rank in range(8 if self.aim.clears else 0):
            pillows += self.costs[rank] != NEVER
        return sum_of_least(self.costs, 8, pillows)

    @native
    def fewest_moves(self) -> i64:
        """A move joins at most two runs, and finishes at most two beds."""
        beds: i64 = 0
        for index in range(HAND):
            beds += self.jacks.piles[index] == BED
        for_beds: i64 = (5 - beds) // 2 if self.aim.clears else 0
        for_jacks: i64 = self.jacks.piles[HAND] if self.aim.clears else 0
        return max(self.cost_of_pillows(1, 0) + for_jacks, for_beds)

    @native
    def distance(self) -> i64:
        return self.cost_of_pillows(MOVE, MOVE // 2)
