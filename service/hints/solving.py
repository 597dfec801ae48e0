"""Runs a game's solver within a budget, and checks its answer."""

import time
from collections.abc import Sequence

from service.engine.game import Deal
from service.engine.moves import Move
from service.engine.solving import Solution
from service.metrics import SOLVER_SECONDS


class Budget:
    """Time for searching, counted from now."""

    def __init__(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def is_spent(self) -> bool:
        return time.monotonic() >= self._deadline

    def part(self, share: float) -> "Budget":
        """That share of what is left."""
        return Budget((self._deadline - time.monotonic()) * share)


def solve(deal: Deal, moves: Sequence[Move], budget: Budget) -> Solution:
    """Solve the position after `moves`. A win counts only once the rules have replayed it."""
    start = time.perf_counter()
    solution = deal.variant.solve(deal.after(moves), budget.is_spent)
    SOLVER_SECONDS.labels(deal.variant.id, solution.verdict).observe(time.perf_counter() - start)
    if solution.verdict == "winnable" and not deal.after([*moves, *solution.moves]).table.is_won():
        raise RuntimeError("The solver's line does not win")
    return solution
