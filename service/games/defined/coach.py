"""Advice in any defined game: the rest of the plan that the player is following."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from service.engine.coach import Coach, Hint
from service.engine.explain import explain
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.solver import TimeIsUp
from service.engine.tableau import Tableau
from service.games.defined.planning import Plan, Planning, win_chance
from service.games.defined.solver import DefinedSolver

_LONGEST_STAGE = 256  # In moves. It bounds the work for a player who gets nowhere.


@dataclass(frozen=True)
class _View:
    """A table that can be a cache's key."""

    key: Hashable
    table: Tableau = field(compare=False)


class _InForce(NamedTuple):
    start: _View
    care: float
    made: int  # Of the plan's moves.


class DefinedCoach(Coach[Tableau]):
    solver = DefinedSolver()

    def __init__(self, care: float = 1) -> None:
        self._care = care if self.solver.is_compiled else care / 64
        self._plan = lru_cache(maxsize=512)(self._new_plan)
        self._chance = lru_cache(maxsize=512)(self._new_chance)

    @cached_property
    def hasty(self) -> "DefinedCoach":
        return DefinedCoach(1 / 12)

    def work_left(self, table: Tableau) -> int:
        return len(table.pack) - table.founded + sum(table.unseen.values())

    def explain(self, table: Tableau, line: Sequence[Move]) -> list[Message]:
        return explain(table, line)

    def rule_of_thumb(self, tables: Iterable[Tableau]) -> tuple[Tableau, list[Move]]:
        table, (start, care, made) = self.hasty.in_force(tables)
        return table, list(self.hasty._plan(start, care).moves[made:])

    def advise_fairly(self, tables: Iterable[Tableau]) -> Hint:
        return self._advice(tables)[0]

    def fair_line(self, table: Tableau, time_is_up: TimeIsUp) -> tuple[Hint, Sequence[Move]]:
        return self._advice([table])

    def _advice(self, tables: Iterable[Tableau]) -> tuple[Hint, Sequence[Move]]:
        table, (start, care, made) = self.in_force(tables)
        plan = self._plan(start, care)
        hint = self.hint(table, line := plan.moves[made:])
        if plan.verdict == "winnable":
            return hint.as_win(len(line)), line
        if plan.verdict == "unwinnable":
            return hint.as_loss(), line
        return hint._replace(win_chance=self._chance(start, care) if line else 0.0), line

    def in_force(self, tables: Iterable[Tableau]) -> tuple[Tableau, _InForce]:
        """The latest table, and the plan for it. They depend on nothing but the tables.

        A plan stays in force for as long as its moves are made, and it ends in a gain that no later
        plan gives back. So following the advice ends. A stage begins with a new card, or with more
        cards up than ever; only the plan from the last new card outlasts one.
        """
        views, stage, unseen, most_up = list[_View](), 0, None, 0
        for table in tables:
            if table.unseen != unseen:
                views, stage, unseen = [], 0, dict(table.unseen)
            if table.founded > most_up or len(views) - stage == _LONGEST_STAGE:
                stage, most_up = len(views), max(most_up, table.founded)
            views.append(_View(_key(table), table.copy()))
        start, plans = 0, 0
        while (end := start + self._kept_to(views[start:], self._care / (plans + 1))) < len(views):
            # Each move of the player's own needs a plan, so they are made with less and less care.
            start, plans = (stage, 0) if start < stage else (end, plans + 1)
        return table, _InForce(views[start], self._care / (plans + 1), len(views) - start - 1)

    def _kept_to(self, views: Sequence[_View], care: float) -> int:
        """For how many of these tables the first one's plan has the next move. At least 1."""
        table, moves = views[0].table, self._plan(views[0], care).moves
        for count, (move, view) in enumerate(zip(moves[:-1], views[1:], strict=False), 1):
            if _key(table := table.after(move)) != view.key:
                return count
        return max(min(len(moves), len(views)), 1)

    def _new_plan(self, start: _View, care: float) -> Plan:
        return Planning(self.solver, start.table).plan(care)

    def _new_chance(self, start: _View, care: float) -> float:
        planning = Planning(self.solver, start.table)
        return win_chance(planning.share_won(self._plan(start, care), self._care))


def _key(table: Tableau) -> Hashable:
    piles = tuple(map(tuple, table.cards.values()))
    return table.rules, table.redeals_left, tuple(table.unseen.values()), piles
