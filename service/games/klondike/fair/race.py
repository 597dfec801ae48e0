"""Finds the step that wins the most sampled deals, spending the samples on the close ones."""

from collections.abc import Sequence
from typing import Any

from service.games.klondike.solver.strategy import IS_COMPILED

# Budgeted by positions, not time, so that every worker gives the same answer.
_POSITIONS = 200_000 if IS_COMPILED else 4000
_BATCH = 32 if IS_COMPILED else 4
_SAMPLES_FOR_A_CHANCE = 4 * _BATCH
_STANDARD_ERRORS = 2.5
# Of steps that sample about alike, the most natural is more often the better.
_NATURAL_BONUS = 1.02


def best_step(sampler: Any, steps: Sequence[int], is_certain: bool) -> tuple[int, float]:
    """The step, and the share of its playouts that were won. `steps` has the most natural first."""
    if is_certain:
        return next(((step, 1.0) for step in steps if sampler.wins(step, 0, 1)), (steps[0], 0.0))
    wins, samples = dict.fromkeys(steps, 0), 0  # A bit for each sample.
    while sampler.work_done() < _POSITIONS and (len(wins) > 1 or samples < _SAMPLES_FOR_A_CHANCE):
        for step in wins:
            wins[step] |= sampler.wins(step, samples, _BATCH) << samples
        samples += _BATCH
        leader = max(wins, key=lambda step: wins[step].bit_count())
        wins = {
            step: won
            for step, won in wins.items()
            if step == leader or _may_be_better(won, wins[leader], samples)
        }
    best = max(wins, key=lambda s: wins[s].bit_count() * (_NATURAL_BONUS if s == steps[0] else 1))
    return best, wins[best].bit_count() / samples


def _may_be_better(won: int, leader: int, samples: int) -> bool:
    """Both played the same deals, so only those that they disagree on tell them apart."""
    disagreements = (won ^ leader).bit_count()
    if not disagreements:
        return samples < _SAMPLES_FOR_A_CHANCE or not leader
    lead = leader.bit_count() - won.bit_count()
    return lead * lead <= _STANDARD_ERRORS**2 * disagreements
