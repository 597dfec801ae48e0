"""Fair hints by sampling: the step that does best over random deals of the unseen cards."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Sequence
from copy import copy
from functools import cached_property, lru_cache
from typing import Generic, NamedTuple, Self, TypeVar

from service.engine.coach import Coach, Hint, as_estimate
from service.engine.moves import Move
from service.engine.racing import Estimate, Trial, race
from service.engine.table import TableT

StateT = TypeVar("StateT", bound=Hashable)


class Choice(NamedTuple):
    moves: list[Move]  # The move to make, then any that it prepares.
    share_won: float


class SamplingCoach(Coach[TableT], Generic[TableT, StateT]):
    """A game's state holds all that its playouts depend on. Equal states share their estimates."""

    # The budget is in positions, not time, so that every worker gives the same answer.
    positions: int
    batch: int  # Deals between two looks at the race.

    def __init__(self) -> None:
        self.estimates = lru_cache(maxsize=512)(self._estimates)

    @cached_property
    def hasty(self) -> Self:
        hasty = copy(self)
        hasty.positions, hasty.batch = self.positions // 16, max(self.batch // 8, 1)
        hasty.estimates = lru_cache(maxsize=512)(hasty._estimates)
        return hasty

    @abstractmethod
    def trial(self, state: StateT) -> Trial:
        """The steps to compare, and the sampler that plays them out."""

    @abstractmethod
    def correction(self, table: TableT) -> tuple[float, float]:
        """The slope and offset for `win_chance`. A benchmark's `--fit` finds them."""

    def _estimates(self, state: StateT) -> dict[int, Estimate]:
        return race(self.trial(state), self.positions, self.batch)

    def win_chance(self, table: TableT, share_won: float) -> float:
        """The chance of winning by following fair hints, from the share of playouts won.

        The share is no such chance. The hints play better than a playout; but the best of several
        samples is flattered, and a playout may think ahead through cards that are not yet seen.
        So it is corrected by a straight line in log-odds.
        """
        slope, offset = self.correction(table)
        return as_estimate(1 / (1 + math.exp(-slope * log_odds(share_won) - offset)))

    def sampled_hint(self, table: TableT, line: Sequence[Move], share_won: float) -> Hint:
        chance = self.win_chance(table, share_won) if line else 0.0
        return self.hint(table, line)._replace(win_chance=chance)


def log_odds(share: float) -> float:
    """The log-odds of a share, kept finite at 0 and 1."""
    return math.log((share + 0.002) / (1.002 - share))
