"""Judges moves from the cards that had been seen, with the solver as the witness.

A table's value is the share of layouts of its unseen cards that the solver can win, whatever move
led to it. So a move that can be taken back costs nothing, and an omission is charged once.
The solver peeks, so a loss is a fault only if one other line, the same for every layout and running
up to the next card seen, loses clearly fewer.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import Generic, NamedTuple

from service.engine.coach import Coach, as_estimate, to_next_card
from service.engine.moves import Move
from service.engine.solver import Solver, TimeIsUp
from service.engine.table import Peeked, Position, TableT

LEAST_LOSS = 0.05
BLUNDER = 0.20
_CANDIDATES = 3
STANDARD_ERRORS = 2
_FOR_PUTTING_OFF = 0.5  # What counts of a gain by drawing alone, which leaves the choice to make.


class Judgement(NamedTuple):
    """A move beside a better one, by the chance of winning after each."""

    win_chance: float | None  # None if the solver decided no layout.
    best_chance: float | None
    better: Sequence[Move] = ()  # From the move to have made, to its point.
    is_choice: bool = False  # False for a draw and a forced move.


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


def is_choice(table: TableT, move: Move) -> bool:
    return "stock" not in move[:2] and len(table.legal_moves()) > 1


class Judge(Generic[TableT]):
    """Its searches are bounded by work and not by time, so it always gives the same answers.

    It calls `pause` often, and stops only if that raises.
    """

    def __init__(self, solver: Solver[TableT], coach: Coach[TableT], pause: TimeIsUp) -> None:
        self._solver, self._coach, self._pause = solver, coach, pause
        self._peeked: Peeked = {}  # In the stretch of moves that is being judged.

    def judge(
        self,
        tables: Iterable[TableT],
        moves: Sequence[Move],
        first: int,
        peeked: Sequence[Peeked] = (),
    ) -> Iterator[Judgement]:
        """Judge the moves from index `first` on, for as long as cards are hidden."""
        peeked = peeked or [{}] * len(moves)
        seen, start = [table.copy() for table in islice(tables, len(moves) + 1)], 0
        for end in range(1, len(moves) + 1):
            if is_open(seen[start]):
                return
            # While no card is shown, the same layouts serve every move.
            is_last = end == len(moves) or seen[end].unseen != seen[start].unseen
            if is_last or peeked[end] != peeked[start]:
                self._peeked = peeked[start]
                if end > first:
                    yield from self._stretch(seen, moves, range(start, end), max(first, start))
                start = end

    def _stretch(
        self, seen: Sequence[TableT], moves: Sequence[Move], span: range, first: int
    ) -> Iterator[Judgement]:
        start, made = seen[span.start], moves[span.start : span.stop]
        turns = {}
        for number in range(self._solver.layouts):
            turn = self._turn(self._layout(start, number), made)
            if turn.is_exact:
                turns[number] = span.start + turn.last_winnable
        for index in range(first, span.stop):
            table, move = seen[index], moves[index]
            if not turns:
                yield Judgement(None, None)
                continue
            ease = self._coach.ease(table)
            winnable = [number for number, last in turns.items() if last >= index]
            witnesses = [number for number in winnable if turns[number] == index]
            before = as_estimate(ease * len(winnable) / len(turns))
            after = as_estimate(ease * (len(winnable) - len(witnesses)) / len(turns))
            best, better = after, list[Move]()
            if before - after >= LEAST_LOSS and len(witnesses) > 1:
                better = self._best_line(table, witnesses, winnable)
                best = min(round(after + ease * self._lead(table, better, move), 2), before)
            # Short of a blunder, the coach's own choice gets the benefit of the doubt.
            loss = round(best - after, 2)
            if loss < LEAST_LOSS or (loss < BLUNDER and self._is_advised(seen[: index + 1], move)):
                best, better = after, []
            yield Judgement(after, best, better, is_choice(table, move))

    def _layout(self, table: TableT, number: int) -> Position[TableT]:
        return Position.imagined(table, Random(number), self._peeked)

    def _turn(self, layout: Position[TableT], moves: Sequence[Move]) -> Turn:
        return find_turn(len(moves), lambda count: self._search(layout, moves[:count])[0])

    def _search(self, layout: Position[TableT], moves: Sequence[Move]) -> tuple[str, list[int]]:
        position = layout.copy()
        position.play_all(moves)
        return self._solver.search(position, self._pause, self._solver.attempts_per_layout)

    def _best_line(
        self, table: TableT, witnesses: Sequence[int], winnable: Sequence[int]
    ) -> list[Move]:
        """Of the ways in which the solver begins to win the witnesses, the one that suits most."""
        lines: list[list[Move]] = []
        for number in witnesses[:_CANDIDATES]:
            layout = self._layout(table, number)
            if steps := self._search(layout, ())[1]:
                line = to_next_card(layout, self._solver.shortened(layout, steps, lambda: True))
                if line not in lines:
                    lines.append(line)
        if len(lines) < 2:
            return lines[0] if lines else []
        layouts = [self._layout(table, number) for number in winnable]

        def merit(line: list[Move]) -> tuple[int, bool, int]:
            wins = sum(self._search(layout, line)[0] == "winnable" for layout in layouts)
            return wins, "stock" not in line[0][:2], -len(line)

        return max(lines, key=merit)

    def _lead(self, table: TableT, line: Sequence[Move], move: Move) -> float:
        """The share of layouts that the line keeps and the move loses, if that is beyond doubt.

        They are fresh ones, since the first flatter the line that they chose.
        """
        if not line or line[0] == move:
            return 0
        gained = lost = 0
        fresh = range(self._solver.layouts, 5 * self._solver.layouts // 2)
        for number in fresh:
            layout = self._layout(table, number)
            after_line, after_move = (self._search(layout, moves)[0] for moves in (line, [move]))
            if after_line == "winnable" and after_move == "unwinnable":
                gained += 1
            elif after_move == "winnable" and after_line != "winnable":
                lost += 1
        if gained - lost < STANDARD_ERRORS * math.sqrt(gained + lost):
            return 0
        only_draws = all("stock" in each[:2] for each in line)
        return (gained - lost) / len(fresh) * (_FOR_PUTTING_OFF if only_draws else 1)

    def _is_advised(self, tables: Sequence[TableT], move: Move) -> bool:
        return self._coach.advise_fairly(tables).move == move
