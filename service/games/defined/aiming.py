"""Aims at a goal in any game of columns. One with a score gives its points."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from service.engine.goal_solver import Aimer, Tack
from service.engine.moves import Move
from service.engine.table import Position
from service.engine.tableau import Tableau
from service.games.defined import kernel
from service.games.defined.kernel.aiming import Points
from service.games.defined.kernel.model import IN_STAGES, TO_PROVE, TO_WIN
from service.games.defined.models import moves_of
from service.games.defined.solver import COLUMNS_PER_STEP, DefinedSolver, is_rationed

TableauT = TypeVar("TableauT", bound=Tableau)
_NO_POINTS = dict.fromkeys(Points.__annotations__, 0)


class ColumnsAimer(Aimer[TableauT]):
    _solver = DefinedSolver()

    def __init__(self) -> None:
        super().__init__(kernel)

    def points(self, table: TableauT) -> Mapping[str, int]:
        """By the names in `Points`."""
        return {}

    def number_of(self, table: TableauT, rank: str) -> int:
        return table.rules.height[f"{rank}S"] - 1

    def model(self, position: Position[Any], aim: Any, size: int) -> Any:
        purpose = TO_PROVE if aim.proves else IN_STAGES if aim.is_staged else TO_WIN
        board = self._solver.model(position, purpose=purpose, room=1024 + 4 * size)
        points = self.kernel.Points(**_NO_POINTS | dict(self.points(position.table)))
        return self.kernel.ColumnsAiming(board, aim, points)

    def moves(self, position: Position[Any], steps: Sequence[int]) -> list[Move]:
        board = self._solver.model(position, room=1024 + COLUMNS_PER_STEP * len(steps))
        self.kernel.hold_cards_back(board)
        return moves_of(board, position, steps)

    def charges_moves(self, table: Any) -> bool:
        return table.goal.score is not None and "move" in self.points(table)

    def tacks(self, table: TableauT) -> Sequence[Tack]:
        if is_rationed(table) and table.stock_size:
            return Tack(4, is_staged=True), Tack(8), Tack(24, is_staged=True)
        return Tack(8), Tack(2), Tack(40)
