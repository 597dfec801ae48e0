"""Plans from what a table shows, and the chance that they win. All work is counted in positions."""

import math
from collections.abc import Sequence
from typing import Any

from service.engine.coach import as_estimate, to_next_card
from service.engine.plans import Plan
from service.engine.racing import Trial, race
from service.engine.sampling import log_odds
from service.engine.solver import never
from service.engine.table import Position
from service.engine.tableau import Tableau
from service.games.defined.fair_weights import CORRECTION, FAIR_WEIGHTS, fair_kind
from service.games.defined.kernel.model import TO_WIN
from service.games.defined.models import UNSEEN, model_of, moves_of, numbers_of
from service.games.defined.solver import DefinedSolver
from service.native.outcomes import FOUND
from service.native.runtime import NO_LIMIT

WIN = 256  # A playout's payoff. A loss pays less.
# With full care:
_POSITIONS = 40_000  # For the playouts that choose a plan.
_CANDIDATES = 5
_PLAN_EFFORT, _PLAYOUT_EFFORT = 200, 4
_WIDTHS = 10, 80  # Of the beams, once every card is seen.
_FEW_COLUMNS, _MANY_COLUMNS = 12_000, 2**16


class Planning:
    def __init__(self, solver: DefinedSolver, table: Tableau, weights: Sequence[int] = ()) -> None:
        """A tuner gives the weights."""
        self._solver, self._table, self._layout = solver, table, Position.imagined(table)
        self._weights = weights or FAIR_WEIGHTS[fair_kind(table.definition)]

    def plan(self, care: float) -> Plan:
        """A win if one is in sight, or else the one of the best few plans that plays out best."""
        if self._table.is_won():
            return Plan((), (), "winnable")
        verdict, is_open = "unknown", not any(self._table.unseen.values())
        if is_open and care * _WIDTHS[-1] >= 3:
            verdict, win = self._solve(care)
            if win:
                return Plan(self._solver.real_moves(self._layout, win), (), "winnable")
        room = _MANY_COLUMNS if care > 1 / 4 else _FEW_COLUMNS
        planner = self._solver.kernel.Planner(self._model(room), int(care * _PLAN_EFFORT) + 12)
        lines = planner.plans(math.ceil(care * _CANDIDATES))
        if len(lines) > 1:
            trial = Trial(self.playouts(lines), range(len(lines)), WIN, True, is_open)
            estimates = race(trial, int(care * _POSITIONS), batch=8)
            lines = [lines[max(estimates, key=lambda number: estimates[number].mean)]]
        steps = lines[0] if lines else []
        moves = moves_of(self._model(_FEW_COLUMNS), self._layout, steps)
        return Plan(to_next_card(self._layout, moves), steps, verdict)

    def share_won(self, plan: Plan, care: float) -> float:
        """Of the playouts that begin with the plan."""
        playouts, payoffs = self.playouts([list(plan.steps)]), list[int]()
        while playouts.work_done() < care * _POSITIONS and len(payoffs) < 256:
            payoffs += playouts.payoffs(0, len(payoffs), 4)
        return payoffs.count(WIN) / len(payoffs)

    def playouts(self, lines: list[list[int]]) -> Any:
        numbers = numbers_of(self._table.rules)
        unseen = [numbers[card] for pile in self._layout.unseen_cards.values() for card in pile]
        model = self._model(_MANY_COLUMNS)
        return self._solver.kernel.Playouts(model, _PLAYOUT_EFFORT, lines, unseen, WIN)

    def _solve(self, care: float) -> tuple[str, list[int]]:
        for width in _WIDTHS:
            beam = self._solver.beam(self._layout, math.ceil(care * width))
            if beam.run(NO_LIMIT) == FOUND:
                return "winnable", beam.line()
        return self._solver.search(self._layout, never, attempts=int(care))

    def _model(self, room: int) -> Any:
        table = self._table
        hidden = {pile: [UNSEEN] * count for pile, count in table.unseen.items()}
        if "stock" in hidden:
            hidden["stock"] += table.cards["stock"]
        return model_of(self._solver.kernel, table, hidden, self._weights, TO_WIN, room, 0, 0)


def win_chance(share_won: float) -> float:
    """The hints play better than a playout, so its share is corrected by a line in log-odds."""
    slope, offset = CORRECTION
    return as_estimate(1 / (1 + math.exp(-slope * log_odds(share_won) - offset)))
