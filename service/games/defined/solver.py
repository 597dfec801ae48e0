"""A defined game has no search, so its verdict is `unknown` unless it is won."""

from collections.abc import Iterator, Sequence
from typing import Any

from service.engine.errors import InvalidInput
from service.engine.moves import Move
from service.engine.solver import Attempt, Solver
from service.engine.table import Position
from service.engine.tableau import Tableau


class DefinedSolver(Solver[Tableau]):
    proves_losses = False

    def __init__(self) -> None:
        self.is_compiled, self.layouts = True, 0

    def model(self, position: Position[Tableau], weights: Sequence[int] = ()) -> Any:
        return None

    def attempts(self, position: Position[Tableau]) -> Iterator[Attempt]:
        return iter(())

    def real_moves(self, position: Position[Tableau], steps: Sequence[int]) -> list[Move]:
        return []

    def check_can_deal(self, table: Tableau) -> None:
        raise InvalidInput(("variant", "No deal of this game can be proved winnable."))
