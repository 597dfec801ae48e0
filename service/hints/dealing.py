"""Chooses deals for the server."""

import secrets
from collections.abc import Mapping

from service.engine.errors import InvalidInput, Problem
from service.games import VARIANTS, new_game
from service.hints.analysis import Budget, Findings, solve


def random_seed() -> str:
    """A seed of 128 bits, since the cards that a deal shows would identify a small one."""
    return secrets.token_hex(16)


def winnable_seed(
    variant: str, options: Mapping[str, object], budget: Budget, difficulty: str | None = None
) -> tuple[str, Findings]:
    """A random seed that the solver has won, and its line."""
    if not VARIANTS[variant].has_solver:
        raise InvalidInput(("winnable", f"{VARIANTS[variant].name} has no solver."))
    while not budget.is_spent():
        seed = random_seed()
        # Most deals are decided at once, so a hard one is better left for the next.
        solution = solve(new_game(variant, seed=seed, options=options).deal, [], budget.part(0.6))
        if solution.verdict == "winnable":
            return seed, Findings().adding([], solution)
    raise Problem("unavailable", "No winnable deal was found in time. Try again.")
