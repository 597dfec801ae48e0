"""Judges moves where the solver wins nearly every layout, and so can witness nothing.

A table's value is the coach's outlook: the chance to win by the best plan that it finds. A move
that lowers it is only a suspect. It is a fault if a far wider search does not mend it, and if the
plan also does clearly better than the move when both are played on, on the same fresh layouts.
"""

import math
import statistics
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from service.engine.coach import Coach
from service.engine.judge import Judge
from service.engine.moves import Move
from service.engine.table import TableT

# Widths of the coach's search, as shares of that for a hint.
_ROLLOUT, _SCREEN, _CONFIRM = 0.05, 0.25, 2
_PLANS_IN_A_ROLLOUT = 5


class Outlook(NamedTuple):
    chance: float  # Of winning by the coach's plans.
    line: Sequence[Move]  # The first of them. It is empty if the coach has none.


class PlanningCoach(Coach[TableT]):
    @abstractmethod
    def outlook(self, table: TableT, effort: float, first: Move | None = None) -> Outlook:
        """With `first`, the chance is that after this move, before any card that it shows."""


RolloutJudge = Judge
