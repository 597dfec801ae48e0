"""Grades the moves of a game, a budget's worth at a time.

While cards are hidden, the game's own judge compares each move with the fair hint. Once nothing
is, the solver does: a blunder throws the win away, and lesser grades make it longer.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from service.engine.coach import Judgement
from service.engine.game import Deal
from service.engine.messages import SHARED, Message
from service.engine.moves import Move
from service.engine.solver import UNWINNABLE, Solution
from service.engine.table import Table
from service.hints.analysis import Budget, Findings, Outcome, post_mortem, solve

MAX_MOVES = 1000
_LOSSES = {"blunder": 0.20, "mistake": 0.10, "inaccuracy": 0.05}
# Two searches of one position can differ by a few moves, so fewer than these are not counted.
_WASTED_MOVES = {"mistake": 8, "inaccuracy": 4}
_THROWN_WIN_WEIGHT = 5  # As many blunders' worth of chance.
_MARKS = {"good": 1, "inaccuracy": 0.5, "mistake": 0.2, "blunder": 0}


class Remark(NamedTuple):
    """On one move. The chances are None where the solver has no verdict."""

    win_chance: float | None
    best_chance: float | None
    weight: float = 0  # In the game's accuracy.
    grade: str = "good"
    better: Move | None = None
    messages: Sequence[Message] = ()


@dataclass(frozen=True)
class Review:
    """As far as it has got."""

    outcome: Outcome | None = None
    remarks: tuple[Remark, ...] = ()
    solution: Solution | None = None  # Of the position after the last remark, if it was solved.

    def is_complete(self, move_count: int) -> bool:
        """Whether a game of that many moves has nothing left to find."""
        return self.outcome is not None and len(self.remarks) == min(move_count, MAX_MOVES)

    @property
    def accuracy(self) -> int | None:
        """The weighted mean of the marks, from 0 to 100. None if no move was a real choice."""
        if not (weight := sum(remark.weight for remark in self.remarks)):
            return None
        return round(100 * sum(each.weight * _MARKS[each.grade] for each in self.remarks) / weight)


def continued(
    deal: Deal, moves: Sequence[Move], known: Findings, review: Review, budget: Budget
) -> Review:
    """The review, taken further. However short the budget, it gains something."""
    start = review
    if review.outcome is None:
        review = replace(review, outcome=post_mortem(deal, moves, known, budget))
    moves = moves[:MAX_MOVES]
    position = deal.after(moves[: len(review.remarks)])
    judged = deal.variant.judge(deal.tables(moves), moves, len(review.remarks))
    while len(review.remarks) < len(moves) and (review is start or not budget.is_spent()):
        done = len(review.remarks)
        if judgement := next(judged, None):
            remark, solution = _by_chance(deal, position.table, judgement), None
        else:
            before = review.solution or solve(deal, moves[:done], budget)
            solution = _solution_after(deal, moves[: done + 1], before, budget)
            if review is not start and budget.is_spent():
                break  # Next time, this search gets a whole budget.
            remark = _by_solution(deal, position.table, moves[: done + 1], before, solution)
        review = replace(review, remarks=(*review.remarks, remark), solution=solution)
        position.play(moves[done])
    return review


def _by_chance(deal: Deal, table: Table, judgement: Judgement) -> Remark:
    after, best, better, is_choice = judgement
    grade = _grade(_LOSSES, round(best - after, 2))
    if grade == "good":
        # A choice counts by how much there was to lose, so a hopeless game pads nothing.
        return Remark(after, best, best if is_choice else 0)
    cost = SHARED.say("cut_chance", before=round(100 * best), after=round(100 * after))
    return Remark(after, best, 1, grade, better[0], [cost, *deal.variant.reasons(table, better)])


def _solution_after(
    deal: Deal, moves: Sequence[Move], before: Solution, budget: Budget
) -> Solution:
    if before.verdict == "unwinnable":
        return UNWINNABLE
    if before.moves and before.moves[0] == moves[-1]:
        return Solution("winnable", before.moves[1:])
    return solve(deal, moves, budget)


def _by_solution(
    deal: Deal, table: Table, moves: Sequence[Move], before: Solution, after: Solution
) -> Remark:
    chances = {"winnable": 1.0, "unwinnable": 0.0}
    if before.verdict != "winnable" or after.verdict == "unknown":
        chance = chances.get(after.verdict)
        return Remark(chance, chances.get(before.verdict, chance or None))
    wasted = len(after.moves) + 1 - len(before.moves)
    if after.verdict == "unwinnable":
        grade, cost = "blunder", SHARED.say("threw_win_away")
    else:
        grade, cost = _grade(_WASTED_MOVES, wasted), SHARED.say("wasted_moves", number=wasted)
        if grade == "good" or _was_advised(deal, moves):
            # In a game that hid cards, the choices were made before they were all seen.
            return Remark(1.0, 1.0, not deal.variant.hides_cards and len(table.legal_moves()) > 1)
    reasons = deal.variant.reasons(table, before.moves)
    weight = _THROWN_WIN_WEIGHT if grade == "blunder" else 1
    return Remark(chances[after.verdict], 1.0, weight, grade, before.moves[0], [cost, *reasons])


def _was_advised(deal: Deal, moves: Sequence[Move]) -> bool:
    """Fair hints do not hurry as the solver does, and following one is never a fault."""
    variant = deal.variant
    return variant.hides_cards and variant.advise_fairly(deal.tables(moves[:-1])).move == moves[-1]


def _grade(thresholds: dict[str, Any], amount: float) -> str:
    return next((grade for grade, least in thresholds.items() if amount >= least), "good")
