"""Chooses deals for the server."""

import math
import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from service.engine.errors import Problem
from service.engine.game import Game
from service.engine.goals import AlreadyMet, GivenGoal
from service.engine.solver import DIFFICULTIES, Solution
from service.engine.variant import Variant
from service.games import new_game
from service.hints.analysis import Budget, Findings, decide, solve

_TRIES = 20  # For a deal that does not meet its goal as it lies.


class Winnable(NamedTuple):
    seed: str
    findings: Findings
    difficulty: str | None  # As it was rated. None if it was not, or lies between two levels.


def random_seed() -> str:
    """A seed of 128 bits, since the cards that a deal shows would identify a small one."""
    return secrets.token_hex(16)


def random_game(
    variant: str | Variant[Any], options: Mapping[str, object], goal: GivenGoal = None
) -> tuple[str, Game]:
    """A seed and its game. Raises InvalidInput for options or a goal that will not do."""
    for _ in range(_TRIES):
        with suppress(AlreadyMet):
            seed = random_seed()
            return seed, new_game(variant, seed=seed, options=options, goal=goal)
    raise AlreadyMet


def winnable_seed(
    variant: str | Variant[Any],
    options: Mapping[str, object],
    budget: Budget,
    difficulty: str | None = None,
    goal: GivenGoal = None,
) -> Winnable:
    """A random seed that the solver has won, and its line.

    If no deal of the difficulty turns up in time, it is the nearest one that did.
    """
    nearest, least_distance = None, math.inf
    while least_distance and not budget.is_spent():
        seed, game = random_game(variant, options, goal)
        deal = game.deal
        solver, position = deal.solver, deal.after()
        solver.check_can_deal(position.table)
        if not solver.is_promising(position, budget.is_spent):
            continue
        # A deal with no rating is better than none.
        time_to_rate = budget if nearest else budget.part(0.6)
        rating = solver.rate(position, time_to_rate.is_spent) if difficulty else None
        distance = _distance(rating, difficulty) if difficulty else 0
        if distance < least_distance:
            # Most deals are decided at once, so a slow one is better left for the next.
            decision = decide(deal, [], budget.part(0.15))
            if decision.verdict == "winnable":
                nearest, least_distance = (seed, deal, decision, rating), distance
    if nearest is None:
        detail = "No winnable deal was found in time. Try again."
        raise Problem("unavailable", detail, reason="no_winnable_deal")
    seed, deal, decision, rating = nearest
    # Solved again, the line is shortened for the rest of the budget and not just its own part.
    solution = solve(deal, [], budget)
    win = Solution("winnable", solution.moves or decision.find_moves())
    return Winnable(seed, Findings().adding([], win), rating)


def _distance(rating: str | None, difficulty: str) -> float:
    """How many levels a deal's rating is from the one wanted."""
    if rating is None:
        return 1.5  # Between two levels, so at worst between the other two.
    return abs(DIFFICULTIES.index(rating) - DIFFICULTIES.index(difficulty))
