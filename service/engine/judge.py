"""Judges moves from the cards that had been seen.

A table has one value: the `win_chance` of its fair hint. That is an estimate, and a new card moves
it by luck. So a move is a fault only if the hint's move does clearly better on the same layouts of
the unseen cards, and a solver that can prove losses does not clear it.
"""

import math
import statistics
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, Generic, NamedTuple

from service.engine.coach import Coach, to_next_card
from service.engine.moves import Move, format_moves, parse_moves
from service.engine.solver import Solver, TimeIsUp
from service.engine.table import Peeked, Position, TableT

LEAST_LOSS = 0.05
_LEAST_IN_A_HARD_GAME = 0.03  # This is enough for a fault, if it is half of the chance.
HOPELESS = 0.02  # With no more chance than this, no move matters.
_STANDARD_ERRORS = 2.5
_FIRST_LOOK = 8  # Layouts, before a move that costs little is let go.
_BEARS_OUT = 2 / 3  # The share of a fall in the chance that the layouts must confirm.
_PLANS_AHEAD = 6

# Gives what a named piece of work found, which it does only if that is not yet known.
Recall = Callable[[str, Callable[[], Any]], Any]


class Judgement(NamedTuple):
    before: float | None  # The chances on the tables around the move. None if the hint has none.
    after: float | None
    is_advised: bool = False
    cost: float = 0  # Of the chance, with luck left out.
    better: Sequence[Move] = ()  # If the cost is beyond doubt: from the hint's move to its point.


class Lead(NamedTuple):
    """Of one line's chance over another's."""

    mean: float
    error: float = 0


class Turn(NamedTuple):
    """Where a game was lost, in moves made. Between the two the solver could not tell."""

    last_winnable: int  # -1 if there is none.
    first_lost: int  # Beyond the last move if there is none.

    @property
    def is_exact(self) -> bool:
        return self.last_winnable + 1 == self.first_lost


class Bisection:
    """All before a winnable position is winnable, and all after a lost one is lost."""

    def __init__(self, untried: range) -> None:
        self.untried = untried  # In moves made.

    def middle(self) -> int:
        return self.untried[len(self.untried) // 2]

    def narrow(self, count: int, verdict: str) -> None:
        """A position with no verdict is taken for a lost one, unless it is the first of all."""
        if verdict == "winnable" or (verdict == "unknown" and count == 0):
            self.untried = range(count + 1, self.untried.stop)
        else:
            self.untried = range(self.untried.start, count)


def find_turn(moves: int, verdict_after: Callable[[int], str]) -> Turn:
    winnable, lost, search = -1, moves + 1, Bisection(range(moves + 1))
    while search.untried:
        # Mostly the game is still winnable at the end, or else never was.
        count = next((end for end in (moves, 0) if end in search.untried), search.middle())
        search.narrow(count, verdict := verdict_after(count))
        if verdict == "winnable":
            winnable = count
        elif verdict == "unwinnable":
            lost = count
    return Turn(winnable, lost)


def is_open(table: TableT) -> bool:
    """Whether every card is known. A single unseen one is as good as seen."""
    return sum(table.unseen.values()) < 2


class Judge(Generic[TableT]):
    """Its work is bounded by size and not by time, so it always gives the same answers.

    Each piece goes through `recall`, so a judgement that `pause` broke off goes on where it was.
    """

    def __init__(
        self,
        solver: Solver[TableT],
        coach: Coach[TableT],
        pause: TimeIsUp,
        recall: Recall = lambda _, work: work(),
    ) -> None:
        self._solver, self._coach, self._pause, self._recall = solver, coach, pause, recall

    def judge(self, tables: Sequence[TableT], move: Move, peeked: Peeked) -> Judgement:
        """Of the move that led to the last table. `peeked` has what undone moves had shown."""
        before, advised = self._advice(tables[:-1])
        after, _ = self._advice(tables)
        table, good = tables[-2], Judgement(before, after, advised == [move])
        if good.is_advised or not advised or before is None or after is None or before <= HOPELESS:
            return good
        drop = None if tables[-1].unseen != table.unseen else round(before - after, 2)
        if drop is not None and drop < LEAST_LOSS * before:
            return good

        better, played = self._followed(table, advised[0]), self._followed(table, move)
        fault = good._replace(better=self._coach.to_its_point(table, better))
        if drop == 1:  # Both chances are verdicts.
            return fault._replace(cost=drop)
        layouts = [
            Position.imagined(table, Random(number), peeked)
            for number in range(1 if is_open(table) else self._solver.layouts)
        ]
        least = min(LEAST_LOSS, max(before / 2, _LEAST_IN_A_HARD_GAME))
        lead = self._lead(layouts, better, played, least)
        cost = round(min(lead.mean, before if drop is None else drop), 2)
        if cost < least or lead.mean < _STANDARD_ERRORS * lead.error:
            return good._replace(cost=0 if peeked else max(round(cost - lead.error, 2), 0))
        may_be_cleared = self._solver.proves_losses or peeked or table.goal
        if may_be_cleared and self._is_cleared(layouts, better, move):
            return good
        if drop is not None and cost >= _BEARS_OUT * drop:
            cost = drop  # It is borne out, so the grade is what the graph shows.
        return fault._replace(cost=cost)

    def _advice(self, tables: Sequence[TableT]) -> tuple[float | None, list[Move]]:
        def ask() -> tuple[float | None, str]:
            if tables[-1].is_won():
                return 1.0, ""
            hint = self._coach.advise_fairly(tables)
            return hint.win_chance, str(hint.move or "")

        chance, move = self._recall(advice_name(len(tables) - 1), ask)
        return chance, parse_moves(move)

    def _followed(self, table: TableT, first: Move) -> list[Move]:
        """The move, then fair hints up to the next card seen."""
        position, line = Position.imagined(table), [first]
        position.play_all(line)

        def plan() -> str:
            moves = self._coach.hasty.fair_line(position.table, self._pause)[1]
            return format_moves(to_next_card(position, moves))

        for number in range(_PLANS_AHEAD):
            if position.table.unseen != table.unseen or position.table.is_won():
                break
            if not (moves := parse_moves(self._recall(f"plan {number} after {first}", plan))):
                break
            position.play_all(moves)
            line += moves
        return line

    def _lead(
        self,
        layouts: Sequence[Position[TableT]],
        better: Sequence[Move],
        played: Sequence[Move],
        least: float,
    ) -> Lead:
        """On more and more layouts, for as long as it may reach `least`."""
        leads, lead = list[float](), Lead(0)
        chances: dict[str, float] = {}  # Layouts often lead to the same table.

        def chance(layout: Position[TableT], line: Sequence[Move]) -> float:
            end = _after(layout, line).table
            if (
                key := repr((end.cards, end.redeals, end.goal and (end.score, len(line))))
            ) not in chances:
                hint = None if end.is_won() else self._coach.hasty.advise_fairly([end])
                chances[key] = (hint.win_chance or 0) if hint else 1
            return chances[key]

        def lead_on(layout: Position[TableT]) -> float:
            return chance(layout, better) - chance(layout, played)

        for number, layout in enumerate(layouts):
            leads.append(self._recall(f"lead {number}", partial(lead_on, layout)))
            error = statistics.stdev(leads) / math.sqrt(len(leads)) if number else 0
            lead = Lead(statistics.fmean(leads), error)
            if len(leads) >= _FIRST_LOOK and lead.mean + lead.error / 2 < least:
                break
        return lead

    def _is_cleared(
        self, layouts: Sequence[Position[TableT]], better: Sequence[Move], move: Move
    ) -> bool:
        """Whether the solver decides most layouts, and the move loses none that the line wins."""

        def verdict(number: int, line: Sequence[Move]) -> str:
            def search() -> str:
                position, attempts = _after(layouts[number], line), self._solver.attempts_per_layout
                return self._solver.search(position, self._pause, attempts)[0]

            return str(self._recall(f"verdict {number} after {line[0]}", search))

        undecided = 0
        for number in range(len(layouts)):
            if (after := verdict(number, [move])) != "winnable":
                undecided += after == "unknown"
                if 2 * undecided > len(layouts) or verdict(number, better) == "winnable":
                    return False
        return True


def advice_name(moves_made: int) -> str:
    """Under which `recall` is asked for the fair hint after so many moves."""
    return f"advice {moves_made}"


def _after(start: Position[TableT], line: Sequence[Move]) -> Position[TableT]:
    position = start.copy()
    position.play_all(line)
    return position
