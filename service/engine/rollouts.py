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
from service.engine.judge import LEAST_LOSS, STANDARD_ERRORS, Judge, Judgement, is_choice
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


class RolloutJudge(Judge[TableT]):
    _coach: PlanningCoach[TableT]

    def _stretch(
        self, seen: Sequence[TableT], moves: Sequence[Move], span: range, first: int
    ) -> Iterator[Judgement]:
        for index in range(first, span.stop):
            table, move, loss = seen[index], moves[index], 0.0
            after, best = self._compared(table, move, _SCREEN)
            if best.chance - after >= LEAST_LOSS:
                after, best = self._compared(table, move, _CONFIRM)
            if best.chance - after >= LEAST_LOSS and not self._is_advised(seen[: index + 1], move):
                loss = round(min(best.chance - after, self._lead(table, best.line, move)), 2)
            after = round(after, 2)
            if loss < LEAST_LOSS:
                yield Judgement(after, after, (), is_choice(table, move))
            else:
                yield Judgement(after, round(after + loss, 2), best.line, is_choice(table, move))

    def _compared(self, table: TableT, move: Move, effort: float) -> tuple[float, Outlook]:
        self._pause()
        best = self._coach.outlook(table, effort)
        if best.line and best.line[0] == move:
            return best.chance, best
        return self._coach.outlook(table, effort, move).chance, best

    def _lead(self, table: TableT, line: Sequence[Move], move: Move) -> float:
        """How much better the line fares than the move, if that is beyond doubt."""
        # The move is followed up with as much care as the line was found with.
        followed = self._coach.outlook(table, _CONFIRM, move).line
        leads = [
            self._rollout(table, number, line) - self._rollout(table, number, followed)
            for number in range(self._solver.layouts)
        ]
        mean, error = statistics.fmean(leads), statistics.stdev(leads) / math.sqrt(len(leads))
        return mean if mean > STANDARD_ERRORS * error else 0

    def _rollout(self, table: TableT, number: int, line: Sequence[Move]) -> float:
        self._pause()
        position, outlook = self._layout(table, number), Outlook(0, line)
        for _ in range(_PLANS_IN_A_ROLLOUT):
            position.play_all(outlook.line)
            if not (outlook := self._coach.outlook(position.table, _ROLLOUT)).line:
                return position.table.is_won()
        return outlook.chance
