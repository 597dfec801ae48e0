"""Decides, shortens and rates, for any game whose kernel has a model for the shared searches."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import ModuleType
from typing import Any, Generic, NamedTuple

from service.engine.moves import Move
from service.engine.table import Position, TableT
from service.native.outcomes import EXHAUSTED, FOUND
from service.native.runtime import NO_LIMIT, fastest, run_in_slices

VERDICTS = ("winnable", "unwinnable", "unknown")
DIFFICULTIES = ("easy", "medium", "hard")

TimeIsUp = Callable[[], bool]
Levels = Mapping[str, tuple[float, float]]  # For each difficulty, the least and most share won.


def never() -> bool:
    """A clock that stops no search."""
    return False


class Solution(NamedTuple):
    """A solver's answer. `winnable` comes with the moves that win, and `unwinnable` is a proof."""

    verdict: str
    moves: Sequence[Move] = ()


UNWINNABLE = Solution("unwinnable")
UNKNOWN = Solution("unknown")


class Decision(NamedTuple):
    """A verdict, and a way to get its winning moves. Most of a solver's time goes into those."""

    verdict: str
    find_moves: Callable[[], Sequence[Move]] = tuple


class Attempt(NamedTuple):
    """A kernel's search, to run for so many positions. It may be given again, to go on."""

    search: Any
    positions: int = NO_LIMIT
    is_easier_game: bool = False  # Then only a loss says anything of the real one.


class Solver(ABC, Generic[TableT]):
    """It sees every card, and leaves each position that it is given unchanged."""

    proves_losses = True  # If not, most lost positions stay `unknown` however long it searches.
    shortening_width = 0  # Of the beam that a first win is given to, if any.
    # A deal is rated by the share of games that a fallible player wins on it. By default that is
    # a narrow beam, which misjudges each position by up to `noise`.
    levels: Levels
    rating_games: int
    rating_width = 2
    noise = 0
    attempts_per_deal: int | None = None  # For a review's verdicts on the real deal. None is all.
    attempts_per_layout = 1  # For each of the many layouts on which a review judges a move.

    def __init__(self, kernel: ModuleType) -> None:
        self.kernel: Any = fastest(kernel)
        self.is_compiled = self.kernel is not kernel
        self.layouts = 32 if self.is_compiled else 4

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()  # A module cannot be pickled.

    @abstractmethod
    def model(self, position: Position[TableT], weights: Sequence[int] = ...) -> Any:
        """The kernel's model of the position, for a beam. A tuner gives its estimate's weights."""

    @abstractmethod
    def attempts(self, position: Position[TableT]) -> Iterator[Attempt]:
        """The searches to try in turn, the cheap ones first."""

    @abstractmethod
    def real_moves(self, position: Position[TableT], steps: Sequence[int]) -> list[Move]:
        """The moves that make a model's steps from this position."""

    def search(
        self, position: Position[TableT], time_is_up: TimeIsUp, attempts: int | None = None
    ) -> tuple[str, list[int]]:
        """The verdict, and the steps of some win. With a number of `attempts`, it repeats."""
        if position.table.is_won():
            return "winnable", []
        planned, made = self.attempts(position), 0
        while made != attempts and not time_is_up() and (attempt := next(planned, None)):
            outcome = run_in_slices(attempt.search, time_is_up, attempt.positions)
            if outcome == FOUND and not attempt.is_easier_game:
                return "winnable", attempt.search.line()
            if outcome == EXHAUSTED and attempt.search.was_complete():
                return "unwinnable", []
            made += 1
            del attempt  # Before the next one takes its memory.
        return "unknown", []

    def decide(self, position: Position[TableT], time_is_up: TimeIsUp) -> Decision:
        """The verdict. A win is shortened only when its moves are asked for."""
        verdict, steps = self.search(position, time_is_up)
        if not steps:
            return Decision(verdict)
        return Decision(verdict, lambda: self.shortened(position, steps, time_is_up))

    def solve(self, position: Position[TableT], time_is_up: TimeIsUp) -> Solution:
        decision = self.decide(position, time_is_up)
        return Solution(decision.verdict, decision.find_moves())

    def shortened(
        self, position: Position[TableT], steps: list[int], time_is_up: TimeIsUp
    ) -> list[Move]:
        """The win's moves, after ever wider beams have been at it for as long as it looks long."""
        if self.shortening_width:
            # A first win is too long to show, so no clock stops the narrowest beam.
            steps = self._guided(position, self.shortening_width, steps, never)
        moves = self.real_moves(position, steps)
        for length, width in self.wider_beams(position.table):
            if len(moves) <= length or time_is_up():
                break
            steps = self._guided(position, width, steps, time_is_up)
            moves = min(moves, self.real_moves(position, steps), key=len)
        return moves

    def wider_beams(self, table: TableT) -> Sequence[tuple[float, int]]:
        """The length above which a win is worth a wider beam, and that beam's width."""
        return ()

    def beam(self, position: Position[TableT], width: int, guide: Sequence[int] = ()) -> Any:
        """The kernel's beam from the position."""
        return self.kernel.Beam(self.model(position), width, list(guide))

    def _guided(
        self, position: Position[TableT], width: int, guide: list[int], time_is_up: TimeIsUp
    ) -> list[int]:
        beam = self.beam(position, width, guide)
        return beam.line() if run_in_slices(beam, time_is_up) == FOUND else guide

    def shortest(
        self, position: Position[TableT], win: Sequence[Move], time_is_up: TimeIsUp
    ) -> Sequence[Move]:
        """The win with the fewest moves, for a game whose `shortened` has another aim."""
        return win

    def pays_without_a_win(self, table: TableT) -> bool:
        """Whether a game that cannot be won is still played for its score, by `best_line`."""
        return False

    def best_line(self, position: Position[TableT], time_is_up: TimeIsUp) -> list[Move]:
        """The moves that score most in a lost game. They end on the last that gains."""
        return []

    def check_can_deal(self, table: TableT) -> None:
        """Raise InvalidInput if this build is too slow to find winnable deals of this kind."""
        return

    def is_promising(self, position: Position[TableT], time_is_up: TimeIsUp) -> bool:
        """Whether a dealer should spend more time on the deal. It may raise as `check_can_deal`."""
        return True

    def rate(self, position: Position[TableT], time_is_up: TimeIsUp) -> str | None:
        """The deal's difficulty, if it can be won. None if it lies between two levels."""
        if time_is_up() or (share := self.share_won(position, time_is_up)) is None:
            return None
        levels = self.levels.items()
        return next((level for level, (low, high) in levels if low <= share <= high), None)

    def share_won(self, position: Position[TableT], time_is_up: TimeIsUp) -> float | None:
        """By the fallible player, whose luck is seeded. None if the time ran out."""
        wins, model, (width, noise) = 0, self.model(position), self.rating_beam(position.table)
        for seed in range(1, self.rating_games + 1):
            if time_is_up():
                return None
            wins += self.kernel.Beam(model, width, [], noise, seed).run(NO_LIMIT) == FOUND
        return wins / self.rating_games

    def rating_beam(self, table: TableT) -> tuple[int, int]:
        """Its width and noise. A game whose options change how hard it is gives its own."""
        return self.rating_width, self.noise
