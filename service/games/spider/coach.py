"""Spider's coach: it keeps to a plan as far as the next progress."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise

from service.engine.coach import Coach, Hint
from service.engine.explain import explain
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.solver import TimeIsUp
from service.games.spider.kernel.model import STRETCH
from service.games.spider.plans import Effort, Outlook, outlook
from service.games.spider.rules import COLUMNS, DEAL, SpiderTable
from service.games.spider.solver import SpiderSolver

FULL_EFFORT = Effort(width=100, ways_to_deal=12)
_HASTE = Effort(width=15)
_UNCOMPILED = Effort(width=2)
_LONGEST_PLAN = STRETCH + len(COLUMNS)

# All that a plan depends on: the suits, and each pile's face-down count and cards.
_View = tuple[int, tuple[tuple[int, tuple[str, ...]], ...]]


class SpiderCoach(Coach[SpiderTable]):
    def __init__(self, solver: SpiderSolver, effort: Effort = FULL_EFFORT) -> None:
        self._solver = solver
        self._effort, self._haste = (effort, _HASTE) if solver.is_compiled else [_UNCOMPILED] * 2
        self._plan = lru_cache(maxsize=512)(self._new_plan)

    @cached_property
    def hasty(self) -> "SpiderCoach":
        return SpiderCoach(self._solver, _HASTE)

    def work_left(self, table: SpiderTable) -> int:
        """Face-down cards, and cards that do not yet lie on the next of their suit."""
        left = len(table.pack) - len(table.cards["foundation"])
        return left - _joins(table) + sum(table.unseen[name] for name in COLUMNS)

    def rule_of_thumb(self, tables: Iterable[SpiderTable]) -> tuple[SpiderTable, list[Move]]:
        table, plan = self._in_force(tables)
        return table, list(plan.line)

    def advise_fairly(self, tables: Iterable[SpiderTable]) -> Hint:
        return self._fair_hint(*self._in_force(tables))

    def fair_line(self, table: SpiderTable, time_is_up: TimeIsUp) -> tuple[Hint, Sequence[Move]]:
        _, plan = self._in_force([table])
        return self._fair_hint(table, plan), plan.line

    def _fair_hint(self, table: SpiderTable, plan: Outlook) -> Hint:
        return self.hint(table, plan.line)._replace(win_chance=plan.chance(table.suits))

    def _in_force(self, tables: Iterable[SpiderTable]) -> tuple[SpiderTable, Outlook]:
        """The latest table, and the rest of the oldest plan that the player has kept to.

        A plan depends only on the table that it starts from. While its moves are made no older one
        can come back into force, so it is followed to its end. That is progress, which cannot be
        taken back and comes at most 57 times in a game. So following the advice ends.
        """
        views, stage, age = deque[_View](maxlen=_LONGEST_PLAN), None, 0
        for table in tables:
            if (now := _stage(table)) != stage:
                views.clear()
                stage, age = now, 0
            views.append(_view(table))
            age += 1
        for start, view in enumerate(views):
            # Each move of the player's own needs a plan, so those are made with less care.
            made = len(views) - start - 1
            plan, along = self._plan(view, self._effort if made + 1 == age else self._haste)
            if along[: made + 1] == list(views)[start:]:
                break
        return table, plan._replace(line=plan.line[made:])

    def _new_plan(self, view: _View, effort: Effort) -> tuple[Outlook, list[_View]]:
        """The plan, and the table before each of its moves."""
        plan = outlook(self._solver, table := _table(view), effort)
        tables = accumulate(plan.line[:-1], SpiderTable.after, initial=table)
        return plan, list(map(_view, tables))

    def explain(self, table: SpiderTable, line: Sequence[Move]) -> list[Message]:
        """With several suits, joining one says more than what the move uncovers."""
        said, move = explain(table, line), line[0]
        is_slight = said[-1].key == "game.uncovers_card"
        if is_slight and table.suits > 1 and _joins(table.after(move)) > _joins(table):
            said[-1] = table.messages.say("joins_one", card=table.cards[move.source][-move.size])
        return said

    def what_was_lost(
        self, table: SpiderTable, move: Move, better: Sequence[Move]
    ) -> Message | None:
        if move == DEAL:
            return table.messages.say("dealt_early")
        return super().what_was_lost(table, move, better)


def _joins(table: SpiderTable) -> int:
    takes = table.rules.runs.takes
    return sum(card in takes[top] for name in COLUMNS for top, card in pairwise(table.cards[name]))


def _stage(table: SpiderTable) -> tuple[int, int, int]:
    """It changes with progress: a card that turns up, a deal, or a run that leaves."""
    return sum(table.unseen.values()), table.stock_size, len(table.cards["foundation"])


def _view(table: SpiderTable) -> _View:
    return table.suits, tuple([table.pile(name)[2:] for name in table.kinds])


def _table(view: _View) -> SpiderTable:
    table = SpiderTable(view[0])
    for name, (face_down, cards) in zip(table.kinds, view[1], strict=True):
        table.unseen[name], table.cards[name] = face_down, list(cards)
    return table
