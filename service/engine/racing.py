"""Plays the same deals out after each step, and drops the steps that fall clearly behind."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

_STANDARD_ERRORS = 2.5


class Estimate(NamedTuple):
    """Of the payoffs, which count only as 1 for a win unless the game is played for points."""

    mean: float
    deviation: float
    share_won: float


class Trial(NamedTuple):
    sampler: Any  # A kernel's.
    steps: Sequence[int]
    win: int  # The sampler's payoff for a win.
    is_for_points: bool
    is_certain: bool = False  # With no card unseen, one playout of each step tells all.


def race(trial: Trial, positions: int, batch: int) -> dict[int, Estimate]:
    """The steps that may be the best, in their given order, after about this many positions."""
    sampler, steps, win, is_for_points, is_certain = trial
    if is_certain:
        positions = batch = 1
    payoffs: dict[int, list[int]] = {step: [] for step in steps}
    stand_in = {step: step for step in steps}  # Steps that always agree share their playouts.
    samples, enough = 0, 4 * batch
    while sampler.work_done() < positions and (len(payoffs) > 1 or samples < enough):
        count = max(batch, samples // 8)
        for step, results in payoffs.items():
            more = sampler.payoffs(step, samples, count)
            results += more if is_for_points else [payoff // win for payoff in more]
        samples += count
        leader = max(payoffs, key=lambda step: sum(payoffs[step]))
        best = payoffs[leader]
        for step in [step for step in payoffs if step != leader]:
            if payoffs[step] == best and samples >= enough and any(best):
                stand_in |= {other: leader for other in steps if stand_in[other] == step}
                del payoffs[step]
            elif _is_clearly_behind(payoffs[step], best):
                del payoffs[step]
    estimates = {step: _estimate(p, win if is_for_points else 1) for step, p in payoffs.items()}
    return {step: estimates[stand_in[step]] for step in steps if stand_in[step] in estimates}


def _is_clearly_behind(payoffs: list[int], best: list[int]) -> bool:
    """Both played the same deals, so only those that they disagree on tell them apart."""
    return sum(best) - sum(payoffs) > _STANDARD_ERRORS * math.dist(best, payoffs)


def _estimate(payoffs: list[int], win: int) -> Estimate:
    count = len(payoffs)
    mean = sum(payoffs) / count
    deviation = math.dist(payoffs, [mean] * count) / math.sqrt(count)
    return Estimate(mean, deviation, payoffs.count(win) / count)
