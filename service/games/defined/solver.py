"""Solves any definition: ever wider beams for a win, and best-first searches for a proof."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from service.engine.errors import InvalidInput
from service.engine.moves import Move
from service.engine.solver import Attempt, Solver, TimeIsUp
from service.engine.table import Position
from service.engine.tableau import Tableau
from service.games.defined import kernel
from service.games.defined.kernel.model import IN_STAGES, TO_PROVE, TO_WIN
from service.games.defined.models import model_of, moves_of
from service.games.defined.ratings import HARDLY_WON, QUICK_ATTEMPTS, sample_of
from service.games.defined.weights import WEIGHTS, kind_of

_PATIENCE = 4
_MOST_COLUMNS = 2**18  # They take 25 MB.


class DefinedSolver(Solver[Tableau]):
    attempts_per_deal = 6

    def __init__(self) -> None:
        super().__init__(kernel)
        self.levels = {"easy": (0.7, 1.0), "medium": (0.39, 0.61), "hard": (0.0, 0.3)}
        self.shortening_width = 40 if self.is_compiled else 2

    def model(
        self, position: Position[Tableau], weights: Sequence[int] = (), purpose: int | None = None
    ) -> Any:
        table = position.table
        if purpose is None:
            purpose = IN_STAGES if is_rationed(table) else TO_WIN
        return self.model_with(table, position.hidden_cards(), purpose, weights)

    def model_with(
        self,
        table: Tableau,
        hidden: Mapping[str, Sequence[str]],
        purpose: int,
        weights: Sequence[int] = (),
    ) -> Any:
        weights = weights or WEIGHTS[kind_of(table.definition)]
        capacity = _MOST_COLUMNS if self.is_compiled else _MOST_COLUMNS // 16
        talon = len(hidden.get("stock", ())) + len(table.cards.get("waste", ()))
        longest_line = 2 * (len(table.pack) - table.founded) + 6 * talon + 20
        return model_of(
            self.kernel, table, hidden, weights, purpose, capacity, _PATIENCE, longest_line
        )

    def attempts(self, position: Position[Tableau]) -> Iterator[Attempt]:
        yield self._proof(position, 1000)
        for width, nodes in (
            (6, 0),
            (24, 15_000),
            (80, 0),
            (250, 100_000),
            (800, 600_000),
            (2400, 0),
        ):
            yield Attempt(self.beam(position, width))
            if nodes:
                yield self._proof(position, nodes)

    def _proof(self, position: Position[Tableau], nodes: int) -> Attempt:
        return Attempt(self.kernel.BestFirst(self.model(position, purpose=TO_PROVE), nodes))

    def real_moves(self, position: Position[Tableau], steps: Sequence[int]) -> list[Move]:
        return moves_of(self.model(position), position, steps)

    def is_promising(self, position: Position[Tableau], time_is_up: TimeIsUp) -> bool:
        if self.search(position, time_is_up, QUICK_ATTEMPTS)[0] == "winnable":
            return True
        if sample_of(self, position.table.definition).is_hardly_won(time_is_up):
            raise InvalidInput(("variant", HARDLY_WON))
        return False

    def share_won(self, position: Position[Tableau], time_is_up: TimeIsUp) -> float | None:
        """Here, the share of the game's winnable deals that are harder."""
        return sample_of(self, position.table.definition).share_harder(position, time_is_up)


def is_rationed(table: Tableau) -> bool:
    """Whether each use of the stock is for good."""
    return table.draws_to == "columns" or (table.draws_to == "waste" and (table.passes or 9) < 4)
