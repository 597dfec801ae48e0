"""Spider's coach: a plan as far as the next progress, and the point of each move in it."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from operator import mul

from service.engine.coach import Hint
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.rollouts import Outlook, PlanningCoach
from service.engine.solver import TimeIsUp
from service.engine.table import Position
from service.games.spider.kernel.model import STRETCH
from service.games.spider.rules import COLUMNS, DEAL, SpiderTable
from service.games.spider.solver import SpiderSolver
from service.games.spider.weights import CHANCE

WIDTH = 60  # Of the beam that makes a hint's plan.
_LONGEST_PLAN = STRETCH + len(COLUMNS)
_PATIENCE = 6
_AFTER_A_DETOUR = 0.25

# All that a plan depends on: the suits, and each pile's face-down count and cards.
_View = tuple[int, tuple[tuple[int, tuple[str, ...]], ...]]


class SpiderCoach(PlanningCoach[SpiderTable]):
    def __init__(self, solver: SpiderSolver) -> None:
        self._solver = solver
        self._width = WIDTH if solver.is_compiled else 2
        self._plan = lru_cache(maxsize=512)(self._new_plan)

    def work_left(self, table: SpiderTable) -> int:
        """Face-down cards, and cards that do not yet lie on the next of their suit."""
        left = len(table.pack) - len(table.cards["foundation"])
        return left - _joins(table) + sum(table.unseen[name] for name in COLUMNS)

    def outlook(
        self,
        table: SpiderTable,
        effort: float,
        first: Move | None = None,
        weights: Sequence[int] = (),
    ) -> Outlook:
        """A plan ends at the next progress. A tuner gives the weights."""
        width = math.ceil(self._width * effort) * (1 if table.stock_size else 3)
        line, worth = self._solver.plan(table, width, _PATIENCE, first, weights)
        if worth is None:
            line, worth = self._solver.plan(table, 2 * width, STRETCH, first, weights)
        if worth is None:
            return Outlook(0.01, line)
        odds = math.exp(min(sum(map(mul, CHANCE[table.suits], signs(table, worth))), 10))
        return Outlook(min(max(odds / (1 + odds), 0.01), 0.99), line)

    def rule_of_thumb(self, tables: Iterable[SpiderTable]) -> tuple[SpiderTable, list[Move]]:
        table, outlook = self._in_force(tables)
        return table, list(outlook.line)

    def advise_fairly(self, tables: Iterable[SpiderTable]) -> Hint:
        return self._fair_hint(*self._in_force(tables))

    def fair_line(self, table: SpiderTable, time_is_up: TimeIsUp) -> tuple[Hint, Sequence[Move]]:
        _, outlook = self._in_force([table])
        return self._fair_hint(table, outlook), outlook.line

    def _fair_hint(self, table: SpiderTable, outlook: Outlook) -> Hint:
        chance = round(outlook.chance, 2) if outlook.line else 0.0
        return self.hint(table, outlook.line)._replace(win_chance=chance)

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
            (chance, line), along = self._plan(view, 1 if made + 1 == age else _AFTER_A_DETOUR)
            if along[: made + 1] == list(views)[start:]:
                break
        return table, Outlook(chance, line[made:])

    def _new_plan(self, view: _View, effort: float) -> tuple[Outlook, list[_View]]:
        """The plan, and the table before each of its moves."""
        outlook = self.outlook(table := _table(view), effort)
        tables = accumulate(outlook.line[:-1], SpiderTable.after, initial=table)
        return outlook, list(map(_view, tables))

    def explain(self, table: SpiderTable, line: Sequence[Move]) -> list[Message]:
        if line[0] == DEAL:
            return [table.messages.say("deal")]
        source, target, size = line[0]
        landing = table.cards[target]
        said = table.messages.say(
            ("run" if size > 1 else "card") + ("_onto" if landing else "_to_space"),
            card=table.cards[source][-size],
            pile=source,
            onto=landing[-1] if landing else None,
            target=target,
        )
        return [said, point] if (point := _point(table, line)) else [said]

    def what_was_lost(
        self, table: SpiderTable, move: Move, better: Sequence[Move]
    ) -> Message | None:
        if move == DEAL:
            return table.messages.say("dealt_early")
        return super().what_was_lost(table, move, better)


def signs(table: SpiderTable, worth: int) -> tuple[float, ...]:
    """What the log-odds of a win are a weighted sum of. `worth` is the best plan's."""
    rows = table.stock_size / len(COLUMNS)
    return worth / 1000, rows, rows == 0, sum(table.unseen[name] for name in COLUMNS) / 10, 1


def _point(start: SpiderTable, line: Sequence[Move]) -> Message | None:
    """The first thing that the line gains. It looks no further than a card that is not yet seen."""
    position, say = Position.imagined(start), start.messages.say
    table, spaces, joins = position.table, len(start.empty_columns()), _joins(start)
    for number, move in enumerate(line, 1):
        if move == DEAL:
            return say("fills" if number - 1 == spaces else "tidies", number=number - 1)
        card = table.cards[move.source][-move.size]
        position.play_all([move])
        if table.cards["foundation"] != start.cards["foundation"]:
            return say("completes", number=number, suit=card[1])
        if table.unseen != start.unseen:
            return say("turns_up", number=number, pile=move.source)
        if len(table.empty_columns()) > spaces:
            return say("empties", number=number, pile=move.source)
        if _joins(table) > joins:
            return say("joins", number=number, card=card)
    left = start.cards[line[0].source][: -line[0].size]
    return say("uncovers", card=left[-1]) if left else None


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
