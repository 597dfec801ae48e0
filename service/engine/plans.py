"""Advice by plans: a hint is the rest of the plan that the player is following."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from service.engine.coach import Coach, Hint
from service.engine.moves import Move
from service.engine.solver import TimeIsUp
from service.engine.table import TableT

_LONGEST_STAGE = 256  # In moves. It bounds the work for a player who gets nowhere.


class Plan(NamedTuple):
    moves: Sequence[Move]  # None of them but the last shows a card.
    steps: Sequence[int] = ()
    verdict: str = "unknown"


@dataclass(frozen=True)
class _View:
    """A table that can be a cache's key."""

    key: Hashable
    table: Any = field(compare=False)


class _InForce(NamedTuple):
    start: _View
    care: float
    made: int  # Of the plan's moves.


class PlanningCoach(Coach[TableT]):
    """`care` is the share of its full budget that it has."""

    def __init__(self, care: float) -> None:
        self._care = care
        self._plan = lru_cache(maxsize=512)(lambda start, care: self.new_plan(start.table, care))
        self._chance = lru_cache(maxsize=512)(self._new_chance)

    @cached_property
    @abstractmethod
    def hasty(self) -> "PlanningCoach[TableT]": ...

    @abstractmethod
    def new_plan(self, table: TableT, care: float) -> Plan:
        """It depends on the table alone, and ends in a gain that no later plan gives back."""

    @abstractmethod
    def chance_after(self, table: TableT, plan: Plan, care: float) -> float:
        """Of winning by this plan and the hints that follow it."""

    @abstractmethod
    def identity(self, table: TableT) -> Hashable:
        """Whatever a plan depends on, besides the piles and the redeals that are left."""

    def rule_of_thumb(self, tables: Iterable[TableT]) -> tuple[TableT, list[Move]]:
        table, (start, care, made) = self.hasty.in_force(tables)
        return table, list(self.hasty._plan(start, care).moves[made:])

    def advise_fairly(self, tables: Iterable[TableT]) -> Hint:
        return self._advice(tables)[0]

    def fair_line(self, table: TableT, time_is_up: TimeIsUp) -> tuple[Hint, Sequence[Move]]:
        return self._advice([table])

    def _advice(self, tables: Iterable[TableT]) -> tuple[Hint, Sequence[Move]]:
        table, (start, care, made) = self.in_force(tables)
        plan = self._plan(start, care)
        hint = self.hint(table, line := plan.moves[made:])
        if plan.verdict == "winnable":
            return hint.as_win(len(line)), line
        if plan.verdict == "unwinnable":
            return hint.as_loss(), line
        return hint._replace(win_chance=self._chance(start, care) if line else 0.0), line

    def in_force(self, tables: Iterable[TableT]) -> tuple[TableT, _InForce]:
        """The latest table, and the plan for it. They depend on nothing but the tables.

        A plan stays in force for as long as its moves are made, so following the advice ends.
        A stage begins with a new card, or with more cards up than ever; only the plan from the last
        new card outlasts one.
        """
        views, stage, unseen, most_up = list[_View](), 0, None, 0
        for table in tables:
            if table.unseen != unseen:
                views, stage, unseen = [], 0, dict(table.unseen)
            up = len(table.done_cards())
            if up > most_up or len(views) - stage == _LONGEST_STAGE:
                stage, most_up = len(views), max(most_up, up)
            views.append(_View(self._key(table), table.copy()))
        start, plans = 0, 0
        while (end := start + self._kept_to(views[start:], self._care / (plans + 1))) < len(views):
            # Each move of the player's own needs a plan, so they are made with less and less care.
            start, plans = (stage, 0) if start < stage else (end, plans + 1)
        return table, _InForce(views[start], self._care / (plans + 1), len(views) - start - 1)

    def _kept_to(self, views: Sequence[_View], care: float) -> int:
        """For how many of these tables the first one's plan has the next move. At least 1."""
        table, moves = views[0].table, self._plan(views[0], care).moves
        for count, (move, view) in enumerate(zip(moves[:-1], views[1:], strict=False), 1):
            if self._key(table := table.after(move)) != view.key:
                return count
        return max(min(len(moves), len(views)), 1)

    def _new_chance(self, start: _View, care: float) -> float:
        return self.chance_after(start.table, self._plan(start, care), self._care)

    def _key(self, table: TableT) -> Hashable:
        piles = tuple(map(tuple, table.cards.values()))
        return self.identity(table), table.redeals_left, tuple(table.unseen.values()), piles
