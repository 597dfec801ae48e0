"""Chooses deals for the server."""

import secrets
from collections.abc import Mapping

from service.engine.errors import Problem
from service.games import new_game
from service.hints.findings import Findings
from service.hints.solving import Budget, solve


def random_seed() -> str:
    # 128 bits, since the seven visible cards would identify a small seed.
    return secrets.token_hex(16)


def winnable_seed(
    variant: str, options: Mapping[str, object], budget: Budget
) -> tuple[str, Findings]:
    """A random seed that the solver has won, and its line."""
    while not budget.is_spent():
        seed = random_seed()
        # Most deals are decided at once, so a hard one is better left for the next.
        solution = solve(new_game(variant, seed=seed, options=options).deal, [], budget.part(0.6))
        if solution.verdict == "winnable":
            return seed, Findings().adding([], solution)
    raise Problem("unavailable", "No winnable deal was found in time. Try again.")
