"""Advice in any defined game."""

from collections.abc import Hashable, Sequence
from functools import cached_property

from service.engine.explain import explain
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.plans import Plan, PlanningCoach
from service.engine.tableau import Tableau
from service.games.defined.planning import Planning, win_chance
from service.games.defined.solver import DefinedSolver


class DefinedCoach(PlanningCoach[Tableau]):
    solver = DefinedSolver()

    def __init__(self, care: float = 1) -> None:
        super().__init__(care if self.solver.is_compiled else care / 64)

    @cached_property
    def hasty(self) -> "DefinedCoach":
        return DefinedCoach(1 / 12)

    def work_left(self, table: Tableau) -> int:
        return len(table.pack) - table.founded + sum(table.unseen.values())

    def explain(self, table: Tableau, line: Sequence[Move]) -> list[Message]:
        return explain(table, line)

    def new_plan(self, table: Tableau, care: float) -> Plan:
        return Planning(self.solver, table).plan(care)

    def chance_after(self, table: Tableau, plan: Plan, care: float) -> float:
        return win_chance(Planning(self.solver, table).share_won(plan, care))

    def identity(self, table: Tableau) -> Hashable:
        return table.rules
