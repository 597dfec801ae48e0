"""Fair hints for the games of places: by playouts while cards are hidden, and then by the solver.

Every move in these games uses up a card or some of the stock, so no advice can circle.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from service.engine.coach import Coach, Hint
from service.engine.judge import is_open
from service.engine.messages import SHARED
from service.engine.moves import Move
from service.engine.places_solver import PlacesSolver, PlacesT
from service.engine.racing import corrected, race
from service.engine.solver import TimeIsUp, never
from service.engine.table import Position
from service.native.players import DRAW, STAY, WIN

_LONGEST_LINE = 4  # How far a hint follows its own advice, to find its point.


class Choice(NamedTuple):
    move: Move
    share_won: float


class PlacesCoach(Coach[PlacesT]):
    positions: int  # For the playouts of one choice. The uncompiled kernel has a fiftieth.
    batch: int  # Layouts between two looks at the race.
    # Where passing a card by is seldom right, a draw must lead by more than luck would give it:
    # by this many deviations of the payoff, over the root of `positions`.
    caution = 0
    correction: tuple[float, float]  # From the share won to `win_chance`: see `corrected`.
    ease_at_deal: float
    unseen_at_deal: int

    def __init__(self, solver: PlacesSolver[PlacesT]) -> None:
        self.solver = solver
        if not solver.is_compiled:
            self.positions, self.batch = self.positions // 50, 4

    def work_left(self, table: PlacesT) -> int:
        return table.places_left()

    def ease(self, table: PlacesT) -> float:
        return float(self.ease_at_deal ** (sum(table.unseen.values()) / self.unseen_at_deal))

    def natural_moves(self, table: PlacesT) -> list[Move]:
        """A safe move, or else every move: the most appealing first, and the stock's last."""
        moves = sorted(table.transfers(), key=table.appeal, reverse=True)
        return table.safe_moves()[:1] or [*moves, *filter(None, [table.stock_move()])]

    def rule_of_thumb(self, tables: Iterable[PlacesT]) -> tuple[PlacesT, list[Move]]:
        *_, table = tables
        return table, [] if table.is_won() or table.is_lost() else self.natural_moves(table)[:1]

    def advise_fairly(self, tables: Iterable[PlacesT]) -> Hint:
        known = []
        for table in tables:
            if is_open(table):
                known.append(table.copy())
        return (self._solved(known) if known else self._sampled(table))[0]

    def fair_line(self, table: PlacesT, time_is_up: TimeIsUp) -> tuple[Hint, Sequence[Move]]:
        return self._solved([table]) if is_open(table) else self._sampled(table)

    def choose(self, table: PlacesT) -> Choice:
        """The move that does best over layouts of the unseen cards. The table alone decides it."""
        position, moves = Position.imagined(table), self.natural_moves(table)
        steps = {STAY: moves[0]} if len(moves) == 1 else {}
        for move in moves if len(moves) > 1 else ():
            is_draw = move.source == "stock"
            steps.setdefault(DRAW if is_draw else self.solver.step_for(position, move), move)
        sampler = self.solver.sampler(position)
        estimates = race(sampler, list(steps), WIN, True, self.positions, self.batch)
        doubt = self.caution * max(estimates.values()).deviation / math.sqrt(self.positions)
        best = max(estimates, key=lambda step: estimates[step].mean - doubt * (step == DRAW))
        return Choice(steps[best], estimates[best].share_won)

    def _sampled(self, table: PlacesT) -> tuple[Hint, list[Move]]:
        position = Position.imagined(table)
        if table.is_lost() or self.solver.sampler(position).is_hopeless():
            return self._with_no_win(table, "unwinnable")
        first, end = self.choose(table), position.table
        line = [position.play(first.move).move]
        while end.unseen == table.unseen and len(line) < _LONGEST_LINE and end.legal_moves():
            line.append(position.play(self.choose(end).move).move)
        chance = corrected(first.share_won, *self.correction)
        return self.hint(table, line)._replace(win_chance=chance), line

    def _solved(self, tables: Sequence[PlacesT]) -> tuple[Hint, list[Move]]:
        """A win stands for as long as it is followed, so that its count and its promises hold."""
        position, line = Position.imagined(tables[0]), list[Move]()
        for table in tables:
            if line:
                position.play_all([line.pop(0)])
                if position.table.cards == table.cards:
                    continue
            position = Position.imagined(table)
            verdict, steps = self.solver.search(position, never, self.solver.attempts_per_hint)
            if verdict == "unwinnable" or (verdict == "unknown" and table is tables[-1]):
                return self._with_no_win(tables[-1], verdict)
            line = self.solver.shortened(position, steps, lambda: True) if steps else []
        hint = self.hint(table, line)
        return hint._replace(verdict="winnable", moves_to_win=len(line), win_chance=1.0), line

    def _with_no_win(self, table: PlacesT, verdict: str) -> tuple[Hint, list[Move]]:
        _, line = self.rule_of_thumb([table])
        hint = self.hint(table, line)
        if verdict == "unknown":
            return hint, line
        return Hint(hint.move, [SHARED.say(verdict), *hint.messages], verdict, win_chance=0.0), line
