"""Solves any definition: ever wider beams for a win, and best-first searches for a proof."""

from collections.abc import Iterator, Sequence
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
_MOST_COLUMNS = 2**18  # They take 27 MB.
_MOST_POSITIONS = 450_000  # With their table and queues, they take up to 90 MB.
COLUMNS_PER_STEP = 104  # It moves no more cards than that.
# The positions in a best-first search, and then the widths of the beams that follow it.
_SEARCHES = (300, 5, 16), (4000, 48, 140), (40_000, 400, 900), (_MOST_POSITIONS, 2000)


class DefinedSolver(Solver[Tableau]):
    attempts_per_deal = 7

    def __init__(self) -> None:
        super().__init__(kernel)
        self.levels = {"easy": (0.7, 1.0), "medium": (0.39, 0.61), "hard": (0.0, 0.3)}
        self.shortening_width = 40 if self.is_compiled else 2

    def model(
        self,
        position: Position[Tableau],
        weights: Sequence[int] = (),
        purpose: int | None = None,
        room: int = 2**13,
        width: int = 1,
    ) -> Any:
        """It has `room` for so many different columns. A large store is slow to set up."""
        table, hidden = position.table, position.hidden_cards()
        if purpose is None:
            purpose = IN_STAGES if is_rationed(table) else TO_WIN
        weights = weights or WEIGHTS[kind_of(table.definition)]
        room = min(room, _MOST_COLUMNS if self.is_compiled else _MOST_COLUMNS // 16)
        talon = len(hidden.get("stock", ())) + len(table.cards.get("waste", ()))
        longest_line = 2 * (len(table.pack) - table.founded) + 6 * talon + 20
        longest_line = min(longest_line, _MOST_POSITIONS // width)
        return model_of(self.kernel, table, hidden, weights, purpose, room, _PATIENCE, longest_line)

    def beam(self, position: Position[Tableau], width: int, guide: Sequence[int] = ()) -> Any:
        room = 1024 + 512 * width + COLUMNS_PER_STEP * len(guide)
        return self.kernel.Beam(self.model(position, room=room, width=width), width, list(guide))

    def attempts(self, position: Position[Tableau]) -> Iterator[Attempt]:
        for nodes, *widths in _SEARCHES:
            model = self.model(position, purpose=TO_PROVE, room=1024 + 4 * nodes)
            yield Attempt(self.kernel.BestFirst(model, nodes))
            del model  # Before the next one takes its memory.
            yield from (Attempt(self.beam(position, width)) for width in widths)

    def wider_beams(self, table: Tableau) -> Sequence[tuple[float, int]]:
        return [(1.4 * (len(table.pack) - table.founded), 150)] if self.is_compiled else []

    def real_moves(self, position: Position[Tableau], steps: Sequence[int]) -> list[Move]:
        room = 1024 + COLUMNS_PER_STEP * len(steps)
        return moves_of(self.model(position, room=room), position, steps)

    def is_promising(self, position: Position[Tableau], time_is_up: TimeIsUp) -> bool:
        if self.search(position, time_is_up, QUICK_ATTEMPTS)[0] == "winnable":
            return True
        if sample_of(self, position.table.definition).is_hardly_won(time_is_up):
            raise InvalidInput(("variant", HARDLY_WON), reason="no_winnable_deal")
        return False

    def share_won(self, position: Position[Tableau], time_is_up: TimeIsUp) -> float | None:
        """Here, the share of the game's winnable deals that are harder."""
        return sample_of(self, position.table.definition).share_harder(position, time_is_up)


def is_rationed(table: Tableau) -> bool:
    """Whether each use of the stock is for good."""
    return table.draws_to == "columns" or (table.draws_to == "waste" and (table.passes or 9) < 4)
