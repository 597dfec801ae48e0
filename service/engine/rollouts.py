"""A coach that plans, and values a table by its best plan."""

from collections.abc import Sequence
from typing import NamedTuple

from service.engine.coach import Coach
from service.engine.judge import Judge
from service.engine.moves import Move

# Only Spider names these. Every game has the same judge.
PlanningCoach = Coach
RolloutJudge = Judge


class Outlook(NamedTuple):
    chance: float  # Of winning by the coach's plans.
    line: Sequence[Move]  # The first of them. It is empty if the coach has none.
