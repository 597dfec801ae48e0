"""What searches have established about one deal.

Two fresh searches can give lines that undo each other for ever. So the line being followed is
kept, and there is a new search only when the player has left it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from service.engine.moves import Move
from service.engine.solving import UNKNOWN, UNWINNABLE, Solution


@dataclass(frozen=True)
class Findings:
    win: Sequence[Move] = ()  # From the deal, so every position along it is winnable.
    solved_at: int = 0  # Before this, `win` holds the player's own moves, which may wander.
    loss: Sequence[Move] | None = None  # From the deal to a position proven unwinnable.

    def solution_after(self, moves: Sequence[Move]) -> Solution:
        if self.last_winnable(moves) == len(moves):
            return Solution("winnable", self.win[len(moves) :])
        return UNKNOWN if self.first_lost(moves) is None else UNWINNABLE

    def settles(self, moves: Sequence[Move]) -> bool:
        """Whether a search from this position has nothing to add."""
        verdict = self.solution_after(moves).verdict
        return verdict == "unwinnable" or (verdict == "winnable" and len(moves) >= self.solved_at)

    def last_winnable(self, moves: Sequence[Move]) -> int | None:
        """The most of these moves after which the game is known to be winnable."""
        if not self.win:
            return None
        pairs = enumerate(zip(moves, self.win, strict=False))
        return next((index for index, (a, b) in pairs if a != b), min(len(moves), len(self.win)))

    def first_lost(self, moves: Sequence[Move]) -> int | None:
        """The fewest of these moves after which the game is known to be unwinnable."""
        if self.loss is None or list(moves[: len(self.loss)]) != list(self.loss):
            return None
        return len(self.loss)

    def open_span(self, moves: Sequence[Move]) -> range:
        """In a lost game, the move counts that are known neither as winnable nor as lost."""
        winnable = self.last_winnable(moves)
        return range(0 if winnable is None else winnable + 1, self.first_lost(moves) or 0)

    def adding(self, moves: Sequence[Move], solution: Solution) -> Self:
        if solution.verdict == "winnable":
            return replace(self, win=[*moves, *solution.moves], solved_at=len(moves))
        return replace(self, loss=list(moves)) if solution.verdict == "unwinnable" else self
