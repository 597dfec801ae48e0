"""The coach of any game that is played for a goal.

It shuffles the unseen cards, and a beam finds a way to the goal in each layout. Up to the first
card that it shows, such a line can be played in any layout, so it is a plan. So is the game's own
advice. The plans then race.
"""

import math
from collections.abc import Hashable, Sequence
from functools import cache, cached_property
from random import Random
from typing import Any

from service.engine.coach import Coach, as_estimate, to_next_card
from service.engine.goal_solver import Aimer, GoalSolver
from service.engine.judge import is_open
from service.engine.messages import SHARED, Message
from service.engine.moves import Move
from service.engine.plans import Plan, PlanningCoach
from service.engine.racing import Trial, race
from service.engine.sampling import log_odds
from service.engine.solver import Solver, never
from service.engine.table import Position
from service.native.outcomes import FOUND
from service.native.runtime import NO_LIMIT

# With full care:
_POSITIONS = 10_000  # For the playouts that choose a plan.
_PROPOSALS, _PROPOSING_WIDTH = 6, 5
_PLAYOUT_WIDTH = 2
_USUAL_LINES = 6
_TRUST = 40  # The game's own advice may cost so many moves, where they are plenty.
_SETTING_UP = 50  # A playout's start costs as much as so many positions.
_MET = 1000  # A playout's payoff, less its moves. One that falls short pays at most half.
# A line in log-odds from the share of playouts to `win_chance`, by whether moves are plenty.
# `benchmarks/goals_fair.py --fit` finds them.
CORRECTIONS = {True: (0.68, 0.78), False: (1.04, 0.88)}


class GoalCoach(PlanningCoach[Any]):
    def __init__(self, own: Coach[Any], solver: GoalSolver, care: float = 1) -> None:
        super().__init__(care if solver.is_compiled else care / 64)
        self.own, self.solver = own, solver

    @cached_property
    def hasty(self) -> "GoalCoach":
        return GoalCoach(self.own, self.solver, 1 / 12)

    def identity(self, table: Any) -> Hashable:
        progress = table.goal, table.progress, table.score, getattr(table, "streak", 0)
        rules = (getattr(table, name, None) for name in ("rules", "scoring", "hard"))
        return *progress, table.redeals, *rules

    def work_left(self, table: Any) -> int:
        """The game's own, and what is left of the goal."""
        goal = table.goal
        cards = max((goal.cards or 0) - goal.count(table), 0)
        points = 0 if goal.score is None else max(goal.score - table.score, 0)
        return 0 if table.is_won() else self.own.work_left(table.plain()) + cards + points // 5

    def explain(self, table: Any, line: Sequence[Move]) -> list[Message]:
        said = self.own.explain(table.plain(), line)
        if table.goal.is_whole_win:
            return said
        said = [each for each in said if each.key not in self.own.for_the_whole_win]
        draw = SHARED.say("draw_to_see" if table.unseen.get("stock") else "draw_to_play")
        return [*(said or [draw]), *_for_the_goal(table, line[0])]

    def what_was_lost(self, table: Any, move: Move, better: Sequence[Move]) -> Message | None:
        lost = self.own.what_was_lost(table.plain(), move, better)
        return None if lost and lost.key in self.own.for_the_whole_win else lost

    def has_moves_to_spare(self, table: Any) -> bool:
        return table.moves_left is None or bool(table.moves_left > 3 * self.work_left(table))

    def new_plan(self, table: Any, care: float) -> Plan:
        if table.is_won() or table.is_missed():
            return Plan((), (), "winnable" if table.is_won() else "unwinnable")
        verdict = "unknown"
        if is_open(table) and care >= 1 / 16:
            layout = Position.imagined(table)
            verdict, steps = self.solver.search(layout, never, 2 if care > 1 / 2 else 1)
            if plan := _plan_of(layout, steps):
                return Plan(plan, (), _verdict(table, plan))
        plans = self._proposals(table, care)
        if sure := [plan for plan in plans if _verdict(table, plan) == "winnable"]:
            return Plan(min(sure, key=len), (), "winnable")
        usual = self._usual_plan(table, care)
        if usual and _verdict(table, usual) == "winnable":
            return Plan(usual, (), "winnable")
        plans = [usual, *(plan for plan in plans if plan != usual)] if usual else plans
        if len(plans) < 2:
            return Plan(plans[0] if plans else self._last_resort(table), (), verdict)
        # Playouts see every card, so they take risks. With moves to spare, they need a clear case.
        is_trusted = bool(usual) and self.has_moves_to_spare(table)
        playouts = _Playouts(self.solver, table, plans, _TRUST if is_trusted else 0)
        estimates = race(Trial(playouts, range(len(plans)), _MET, True), int(care * _POSITIONS), 2)
        best = max(estimates, key=lambda each: (is_trusted and not each, estimates[each].mean))
        return Plan(plans[best], (), verdict)

    def _usual_plan(self, table: Any, care: float) -> list[Move]:
        """The game's own advice, if it soon shows a card or meets the goal."""
        coach = self.own if care == 1 else self.own.hasty
        layout, plan = Position.imagined(table), list[Move]()
        for _ in range(0 if is_open(table) else _USUAL_LINES):
            line = _plan_of(layout, coach.fair_line(layout.table.plain(), never)[1])
            layout.play_all(line)
            plan += line
            if not line or layout.table.is_missed():
                break
            if layout.table.is_won() or layout.table.unseen != table.unseen:
                return plan
        return []

    def _proposals(self, table: Any, care: float) -> list[list[Move]]:
        """Each shows a card or meets the goal, and neither can go on for ever."""
        plans, width = list[list[Move]](), math.ceil(care * _PROPOSING_WIDTH) + 1
        for number in range(1 if is_open(table) else math.ceil(care * _PROPOSALS)):
            layout = Position.imagined(table, Random(f"proposal {number}"))
            plan = _plan_of(layout, self.solver.best_try(layout, width, table.moves_left, number))
            layout.play_all(plan)
            if plan not in plans and (layout.table.is_won() or layout.table.unseen != table.unseen):
                plans.append(plan)
        return plans

    def _last_resort(self, table: Any) -> list[Move]:
        """To a table that looks better, always on the same layout, or else to a new card."""
        layout = Position.imagined(table)
        lines = (self.solver.best_try(layout, width, None) for width in (3, 20))
        if line := next(filter(None, lines), None):
            return _plan_of(layout, line)
        return next(
            ([m] for m in table.legal_moves() if _after(table, [m]).unseen != table.unseen), []
        )

    def chance_after(self, table: Any, plan: Plan, care: float) -> float:
        return self.corrected(table, self.share_met(table, plan, care))

    def corrected(self, table: Any, share_met: float) -> float:
        slope, offset = CORRECTIONS[self.has_moves_to_spare(table)]
        return as_estimate(1 / (1 + math.exp(-slope * log_odds(share_met) - offset)))

    def share_met(self, table: Any, plan: Plan, care: float) -> float:
        """Of the playouts that begin with the plan. With few of them, it is never near 0 or 1."""
        playouts, payoffs = _Playouts(self.solver, table, [plan.moves]), list[int]()
        while playouts.work_done() < care * _POSITIONS / 2 and not (payoffs and is_open(table)):
            payoffs += playouts.payoffs(0, 1000 + len(payoffs), 1)
        met = sum(payoff > _MET // 2 for payoff in payoffs)
        return (met + 0.3) / (len(payoffs) + 0.6)


@cache
def goal_coach(own: Coach[Any], solver: Solver[Any], aimer: Aimer[Any]) -> GoalCoach:
    """One for each game, since it keeps its plans."""
    return GoalCoach(own, GoalSolver(solver, aimer))


class _Playouts:
    """A sampler for `race`. A step is a plan's number, and a narrow beam goes on from its end."""

    def __init__(
        self, solver: GoalSolver, table: Any, plans: Sequence[Sequence[Move]], start: int = 0
    ) -> None:
        """The first plan has a head `start`."""
        self._start = start
        self._solver, self._table, self._plans, self._work = solver, table, plans, 0
        self._first_gain = solver.narrow_beam(Position.imagined(table), 1, None).gain()

    def work_done(self) -> int:
        return self._work

    def payoffs(self, step: int, first: int, count: int) -> list[int]:
        seeds, start = range(first + 1, first + count + 1), 0 if step else self._start
        return [start + self._payoff(self._plans[step], seed) for seed in seeds]

    def _payoff(self, plan: Sequence[Move], seed: int) -> int:
        self._work += _SETTING_UP
        layout = Position.imagined(self._table, Random(seed))
        layout.play_all(plan)
        if layout.table.is_won() or layout.table.is_missed():
            return _MET - len(plan) if layout.table.is_won() else 0
        beam = self._solver.narrow_beam(layout, _PLAYOUT_WIDTH, layout.table.moves_left)
        is_met = beam.run(NO_LIMIT) == FOUND
        self._work += beam.positions()
        if is_met:
            return max(_MET - len(plan) - self._solver.length(layout.table, beam), _MET // 2 + 1)
        return min(max(beam.gain() - self._first_gain, 0) // 32, _MET // 2)


def _plan_of(layout: Position[Any], line: Sequence[Move]) -> list[Move]:
    return to_next_card(layout, line, lambda end: end.is_won() or end.is_missed())


def _after(table: Any, plan: Sequence[Move]) -> Any:
    (layout := Position.imagined(table)).play_all(plan)
    return layout.table


def _is_luck(table: Any, move: Move) -> bool:
    """Whether it takes unseen cards from the stock, which may be done with at once."""
    return move.source == "stock" and table.unseen["stock"] > 0


def _verdict(table: Any, plan: Sequence[Move]) -> str:
    is_sure = _after(table, plan).is_won() and not _is_luck(table, plan[-1])
    return "winnable" if is_sure else "unknown"


def _for_the_goal(table: Any, move: Move) -> list[Message]:
    """What the move does for it, whatever the unseen cards are."""
    goal, after = table.goal, _after(table, [move])
    if _is_luck(table, move):
        return []
    if after.is_won():
        return [SHARED.say("meets_goal")]
    if goal.count(table) < goal.count(after) < (goal.cards or 0):
        return [SHARED.say("goal_cards_left", number=goal.cards - goal.count(after))]
    if goal.score is not None and table.score < after.score < goal.score:
        return [SHARED.say("goal_points_left", number=goal.score - after.score)]
    return []
