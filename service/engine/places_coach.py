"""Fair hints for the games of places: by playouts while cards are hidden, and then by the solver.

Every move in these games uses up a card or some of the stock, so no advice can circle.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic

from service.engine.coach import Hint
from service.engine.judge import is_open
from service.engine.moves import Move
from service.engine.places_solver import PlacesSolver, PlacesT
from service.engine.racing import Trial
from service.engine.sampling import Choice, SamplingCoach
from service.engine.solver import TimeIsUp, never
from service.engine.table import Position
from service.native.players import DRAW, STAY, WIN

_LONGEST_LINE = 4  # How far a hint follows its own advice, to find its point.


@dataclass(frozen=True)
class Seen(Generic[PlacesT]):
    """A table, which equals another if their cards lie alike in the same pass."""

    table: PlacesT = field(compare=False)
    piles: tuple[tuple[int, tuple[str, ...]], ...]
    redeals_left: int | None


class PlacesCoach(SamplingCoach[PlacesT, Seen[PlacesT]]):
    # Where passing a card by is seldom right, a draw must lead by more than luck would give it:
    # by this many deviations of the payoff, over the root of `positions`.
    caution = 0
    slope_and_offset: tuple[float, float]

    def __init__(self, solver: PlacesSolver[PlacesT]) -> None:
        super().__init__()
        self.solver = solver
        if not solver.is_compiled:
            self.positions, self.batch = self.positions // 50, 4

    def work_left(self, table: PlacesT) -> int:
        return table.places_left()

    def correction(self, table: PlacesT) -> tuple[float, float]:
        return self.slope_and_offset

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

    def trial(self, state: Seen[PlacesT]) -> Trial:
        position = Position.imagined(state.table)
        return Trial(self.solver.sampler(position), list(self._steps(position)), WIN, True)

    def choose(self, table: PlacesT) -> Choice:
        """The move that does best over layouts of the unseen cards. The table alone decides it."""
        position = Position.imagined(table)
        piles = tuple((table.unseen[name], tuple(cards)) for name, cards in table.cards.items())
        estimates = self.estimates(Seen(position.table, piles, table.redeals_left))
        doubt = self.caution * max(estimates.values()).deviation / math.sqrt(self.positions)
        best = max(estimates, key=lambda s: estimates[s].mean - (doubt if s == DRAW else 0))
        return Choice([self._steps(position)[best]], estimates[best].share_won)

    def _steps(self, position: Position[PlacesT]) -> dict[int, Move]:
        """The natural moves, by the model's step for each."""
        moves, steps = self.natural_moves(position.table), dict[int, Move]()
        if len(moves) == 1:
            return {STAY: moves[0]}
        for move in moves:
            is_draw = move.source == "stock"
            steps.setdefault(DRAW if is_draw else self.solver.step_for(position, move), move)
        return steps

    def _sampled(self, table: PlacesT) -> tuple[Hint, list[Move]]:
        position = Position.imagined(table)
        if table.is_lost() or self.solver.sampler(position).is_hopeless():
            return self._with_no_win(table, "unwinnable")
        first, end = self.choose(table), position.table
        line = [position.play(first.moves[0]).move]
        while end.unseen == table.unseen and len(line) < _LONGEST_LINE and end.legal_moves():
            line.append(position.play(self.choose(end).moves[0]).move)
        return self.sampled_hint(table, line, first.share_won), line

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
        return self.hint(table, line).as_win(len(line)), line

    def _with_no_win(self, table: PlacesT, verdict: str) -> tuple[Hint, list[Move]]:
        _, line = self.rule_of_thumb([table])
        hint = self.hint(table, line)
        return hint.as_loss() if verdict == "unwinnable" else hint, line
