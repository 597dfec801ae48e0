"""Decides a position by depth-first search, and then looks for a win that scores more."""

from collections.abc import Iterator, Sequence
from typing import Any

from service.engine.cards import RANK
from service.engine.goal_solver import Aimer, Tack
from service.engine.moves import Move
from service.engine.places_solver import PlacesSolver
from service.engine.solver import Attempt, TimeIsUp, never
from service.engine.table import Position
from service.games.tripeaks import kernel
from service.games.tripeaks.rules import PEAK_POINTS, TriPeaksTable
from service.native.outcomes import FOUND
from service.native.runtime import run_in_slices

# Of the model's estimate and of a run's worth, in their order. `benchmarks/tune_beams.py` tunes.
ESTIMATE = (67, 72, 31)
RUN = (1, 19, 17, 19, -11)
_PLACES = tuple(TriPeaksTable.covers)


class TriPeaksSolver(PlacesSolver[TriPeaksTable]):
    attempts_per_hint = 2

    def __init__(self) -> None:
        super().__init__(kernel)
        self.levels = {"easy": (0.45, 1.0), "medium": (0.12, 0.28), "hard": (0.0, 0.03)}
        self.widths, self.rating_games = ((100, 2000), 200) if self.is_compiled else ((10, 40), 20)

    def drawn(self, table: TriPeaksTable) -> list[str]:
        return table.cards["waste"][-1:]

    def model(
        self, position: Position[TriPeaksTable], weights: Sequence[int] = ESTIMATE + RUN
    ) -> Any:
        streak = position.table.streak
        return self.kernel.TriPeaksModel(*self.ranks_and_covers(position), streak, list(weights))

    def attempts(self, position: Position[TriPeaksTable]) -> Iterator[Attempt]:
        proof = self.kernel.DepthFirst(self.model(position))
        yield Attempt(proof, 50_000 if self.is_compiled else 3000)
        yield Attempt(proof)

    def player(self, model: Any, unseen_slots: list[int]) -> Any:
        # Nearly every layout can be won with its cards known, so a search would tell little.
        return self.kernel.Player(model, unseen_slots)

    def step_for(self, position: Position[TriPeaksTable], move: Move) -> int:
        return _PLACES.index(move.source)

    def shortened(
        self, position: Position[TriPeaksTable], steps: list[int], time_is_up: TimeIsUp
    ) -> list[Move]:
        """The win that scores most. The beams have no guide, which would be the first to arrive."""
        lines = [steps]
        for width, clock in zip(self.widths, (never, time_is_up), strict=True):
            if run_in_slices(beam := self.beam(position, width), clock) == FOUND:
                lines.append(beam.line())
        played = (_played(position, line) for line in lines)
        return max(played, key=lambda end: (end[0], -len(end[1])))[1]

    def shortest(
        self, position: Position[TriPeaksTable], win: Sequence[Move], time_is_up: TimeIsUp
    ) -> Sequence[Move]:
        """Wins differ only in their draws, so the stock is cut until no win is left.

        Compiled, that is quick, and no clock stops it short of the proof.
        """
        ranks, covers = self.ranks_and_covers(position)
        while draws := sum(move.source == "stock" for move in win):
            one_draw_fewer = ranks[: len(_PLACES) + draws]
            model = self.kernel.TriPeaksModel(one_draw_fewer, covers, 0, list(ESTIMATE + RUN))
            search = self.kernel.DepthFirst(model)
            if run_in_slices(search, never if self.is_compiled else time_is_up) != FOUND:
                break
            win = self.real_moves(position, search.line())
        return win

    def real_moves(self, position: Position[TriPeaksTable], steps: Sequence[int]) -> list[Move]:
        return _played(position, steps)[1]


class TriPeaksAimer(Aimer[TriPeaksTable]):
    _solver = TriPeaksSolver()

    def __init__(self) -> None:
        super().__init__(kernel)

    def number_of(self, table: TriPeaksTable, rank: str) -> int:
        return RANK[f"{rank}S"]

    def model(self, position: Position[TriPeaksTable], aim: Any, size: int) -> Any:
        return self.kernel.TriPeaksAiming(self._solver.model(position), aim, PEAK_POINTS)

    def moves(self, position: Position[TriPeaksTable], steps: Sequence[int]) -> list[Move]:
        return _played(position, steps)[1]

    def tacks(self, table: TriPeaksTable) -> Sequence[Tack]:
        return Tack(8), Tack(2, is_staged=True)


def _played(start: Position[TriPeaksTable], steps: Sequence[int]) -> tuple[int, list[Move]]:
    """The score after the steps, and their moves."""
    position, moves = start.copy(), list[Move]()
    for place in (_PLACES[step] for step in steps):
        while not position.table.takes(position.table.cards[place][0]):
            moves.append(position.play(Move("stock", "waste", 1)).move)
        moves.append(position.play(Move(place, "waste", 1)).move)
    return position.table.score, moves
