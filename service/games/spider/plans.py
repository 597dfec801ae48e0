"""A fair plan: the moves to the next progress, and the chance to win by such plans."""

import math
from collections.abc import Sequence
from functools import reduce
from itertools import chain
from operator import mul
from random import Random
from typing import NamedTuple

from service.engine.coach import as_estimate
from service.engine.moves import Move
from service.engine.table import Position
from service.games.spider.kernel.model import STRETCH
from service.games.spider.rules import COLUMNS, DEAL, SpiderTable
from service.games.spider.solver import SpiderSolver
from service.games.spider.weights import CHANCE

_PATIENCE = 7
# Of the search after each sampled row.
_GLANCE_WIDTH, _GLANCE_PATIENCE = 6, 4
_ROWS_BY_ROUND = (16, 16, 32, 64)
_TRUST_IN_ESTIMATE = 0.3  # Beside the mean of the samples, which are few and searched in haste.


class Effort(NamedTuple):
    width: int  # Of the beam.
    ways_to_deal: int = 1  # How many are tried on sampled rows.


class Outlook(NamedTuple):
    signs: Sequence[float]  # What the log-odds of a win are a weighted sum of.
    line: Sequence[Move]  # It is empty if no progress was found.

    def chance(self, suits: int) -> float:
        odds = math.exp(min(sum(map(mul, CHANCE[suits], self.signs)), 10))
        return as_estimate(odds / (1 + odds)) if self.line else 0.0


def outlook(
    solver: SpiderSolver, table: SpiderTable, effort: Effort, weights: Sequence[int] = ()
) -> Outlook:
    """It deals only if it finds no other progress. A tuner gives the weights."""
    rows = table.stock_size // len(COLUMNS)
    width = effort.width * (1 if rows else 5)
    line, worth = solver.plan(table, width, _PATIENCE, weights)
    if not line and not rows:
        line, worth = solver.plan(table, width, STRETCH, weights)
    must_deal = bool(rows and not line)
    if must_deal:
        ways = solver.ways_to_deal(table, width, _PATIENCE, effort.ways_to_deal, weights)
        line = _best_on_sampled_rows(solver, table, ways)
    hidden = sum(table.unseen[name] for name in COLUMNS)
    return Outlook((worth / 1000, rows, rows == 0, hidden / 10, must_deal, 1), line)


def _best_on_sampled_rows(
    solver: SpiderSolver, table: SpiderTable, ways: Sequence[tuple[list[Move], int]]
) -> list[Move]:
    """Each round deals the same random rows after every line, and keeps the better half."""
    if len(ways) < 2 or ways[0][0][-1] != DEAL:
        return ways[0][0] if ways else []
    unseen = sorted(chain(*Position.imagined(table).unseen_cards.values()))
    chance = Random(" ".join(unseen))  # So every worker samples alike.
    left = [
        _Way(line, reduce(SpiderTable.after, line[:-1], table), worth, [])
        for line, worth in ways
        if line[-1] == DEAL
    ]
    for count in _ROWS_BY_ROUND:
        if len(left) == 1:
            break
        rows = [chance.sample(unseen, len(COLUMNS)) for _ in range(count)]
        for way in left:
            way.samples.extend(solver.worths_after(way.end, rows, _GLANCE_WIDTH, _GLANCE_PATIENCE))
        left = sorted(left, key=_Way.promise, reverse=True)[: math.ceil(len(left) / 2)]
    return left[0].line


class _Way(NamedTuple):
    line: list[Move]
    end: SpiderTable  # Just before the deal.
    worth: int
    samples: list[int]

    def promise(self) -> float:
        return sum(self.samples) / len(self.samples) + _TRUST_IN_ESTIMATE * self.worth
