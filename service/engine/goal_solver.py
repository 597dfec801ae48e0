"""The solver of any game that is played for a goal. A game gives it only an `Aimer`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from types import ModuleType
from typing import Any, Generic, NamedTuple

from service.engine.goals import plain_position
from service.engine.moves import Move
from service.engine.solver import UNKNOWN, UNWINNABLE, Attempt, Solution, Solver, TimeIsUp, never
from service.engine.table import Position, TableT
from service.native.aiming import NEVER
from service.native.outcomes import EXHAUSTED, FOUND
from service.native.runtime import NO_LIMIT, fastest, run_in_slices

# For each round: the width of its beams, and the positions for its proof.
_ROUNDS = (5, 400), (24, 4000), (60, 12_000), (140, 40_000), (400, 150_000), (1200, 1_200_000)
_SLOW_ROUNDS = (2, 100), (8, 1000), (40, 10_000), (200, 100_000)
_LEANINGS = 1, 1.5, 0.5  # On each tack's pull, in turn. Another beam gains more than a wider one.
_SHORT_GOAL = 24  # In moves. A whole win seldom meets one so soon.
_FEW_MOVES = 8  # Within so many, any game can be searched to the end.
_WIDEST_PROOF = 1000
_SHORTENING, _FOR_PAR = 3000, 10_000  # Positions, for each beam.


class Tack(NamedTuple):
    """One way to search. A goal that misleads one seldom misleads all."""

    pull: int  # See `native.aiming.Aim`.
    is_staged: bool = False
    proves: bool = False
    keeps_moves: bool = False


_PROOF = Tack(12, proves=True)


class Aimer(ABC, Generic[TableT]):
    """Hands a game's positions to the kernel that has its `Aiming` model."""

    def __init__(self, kernel: ModuleType) -> None:
        self.kernel: Any = fastest(kernel)
        self.is_compiled = self.kernel is not kernel

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()  # A module cannot be pickled.

    @abstractmethod
    def number_of(self, table: TableT, rank: str) -> int:
        """The rank as the model numbers it."""

    @abstractmethod
    def model(self, position: Position[TableT], aim: Any, size: int) -> Any:
        """For a search of about so many positions."""

    @abstractmethod
    def moves(self, position: Position[TableT], steps: Sequence[int]) -> list[Move]:
        """Those that make the model's steps."""

    def charges_moves(self, table: Any) -> bool:
        """Whether each move costs points that the goal needs."""
        return False

    def tacks(self, table: TableT) -> Sequence[Tack]:
        """For the beams, the most promising first."""
        return Tack(6), Tack(32)


class GoalSolver(Solver[Any]):
    """Its steps are moves, since a line may also come from the game's own solver."""

    proves_losses = False
    attempts_per_deal = 4  # Here an attempt is a round.
    noise = 300

    def __init__(self, own: Solver[Any], aimer: Aimer[Any]) -> None:
        self.own, self.aimer, self.layouts = own, aimer, own.layouts
        self.kernel, self.is_compiled = aimer.kernel, aimer.is_compiled
        self.levels = {"easy": (0.7, 1.0), "medium": (0.25, 0.5), "hard": (0.0, 0.1)}
        self.rating_games = 20 if self.is_compiled else 3

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.own, self.aimer)

    def aimed(self, position: Position[Any], tack: Tack, size: int, limit: int | None) -> Any:
        """The model, for a line of at most `limit` moves."""
        table, goal = position.table, position.table.goal
        aim = self.kernel.Aim(
            cards=goal.cards - goal.count(table) if goal.cards else -NEVER,
            rank=self.aimer.number_of(table, goal.rank) if goal.rank else -1,
            first_score=table.score or 0,
            score=-NEVER if goal.score is None else goal.score,
            moves=NEVER if limit is None else limit,
            clears=goal.is_whole_win,
            **tack._asdict(),
        )
        return self.aimer.model(position, aim, size)

    def model(self, position: Position[Any], weights: Sequence[int] = ()) -> Any:
        table = position.table
        return self.aimed(position, self.aimer.tacks(table)[0], 10_000, table.moves_left)

    def narrow_beam(
        self, position: Position[Any], width: int, limit: int | None, turn: int = 0
    ) -> Any:
        """On each tack in turn."""
        tacks = self.aimer.tacks(position.table)
        model = self.aimed(position, tacks[turn % len(tacks)], 200 * width, limit)
        return self.kernel.Beam(model, width, [])

    def best_try(
        self, position: Position[Any], width: int, limit: int | None, turn: int = 0
    ) -> list[Move]:
        """A line to the goal, or else to the position that looked nearest to it."""
        (beam := self.narrow_beam(position, width, limit, turn)).run(NO_LIMIT)
        return self.aimer.moves(plain_position(position), beam.line())

    def length(self, table: Any, beam: Any) -> int:
        """The moves in the line that a beam on the first tack has found."""
        return len(beam.line()) if self.aimer.tacks(table)[0].is_staged else int(beam.length())

    def attempts(self, position: Position[Any]) -> Iterator[Attempt]:
        return iter(())

    def real_moves(self, position: Position[Any], steps: Sequence[Any]) -> list[Move]:
        return list(steps)

    def search(
        self, position: Position[Any], time_is_up: TimeIsUp, attempts: int | None = None
    ) -> tuple[str, list[Any]]:
        table = position.table
        if table.is_won() or table.is_missed():
            return "winnable" if table.is_won() else "unwinnable", []
        found = (each for each in self._tries(position, time_is_up, attempts) if each != UNKNOWN)
        verdict, moves = next(found, UNKNOWN)
        return verdict, list(moves)

    def _tries(
        self, position: Position[Any], time_is_up: TimeIsUp, rounds: int | None
    ) -> Iterator[Solution]:
        table, limit = position.table, position.table.moves_left
        may_win = table.goal.is_whole_win or (limit or NEVER) > _SHORT_GOAL
        sizes = islice(_ROUNDS if self.is_compiled else _SLOW_ROUNDS, rounds)
        for number, (width, positions) in enumerate(sizes):
            for tack in self._tacks(table, number):
                yield self._beam(position, tack, width, limit, time_is_up)
            yield self._proof(position, positions, limit, time_is_up)
            if may_win and (number or table.goal.is_whole_win):
                plain = plain_position(position)
                verdict, steps = self.own.search(plain, time_is_up, number + 1)
                may_win = verdict == "unknown"
                if verdict == "unwinnable" and table.goal.is_whole_win:
                    yield UNWINNABLE
                if steps:
                    yield from self._on_the_way(position, steps, time_is_up)

    def _tacks(self, table: Any, turn: int) -> list[Tack]:
        leaning = _LEANINGS[turn % len(_LEANINGS)]
        return [tack._replace(pull=round(leaning * tack.pull)) for tack in self.aimer.tacks(table)]

    def _beam(
        self, position: Position[Any], tack: Tack, width: int, limit: int | None, clock: TimeIsUp
    ) -> Solution:
        if clock():
            return UNKNOWN
        model = self.aimed(position, tack, width * min(limit or NEVER, 200), limit)
        beam = self.kernel.Beam(model, width, [])
        # A proof that has dropped a position goes on only where it may well find a line.
        only_proves = tack.proves and (limit or NEVER) > _SHORT_GOAL
        return self._run(
            position, beam, lambda: clock() or (only_proves and not beam.was_complete())
        )

    def _proof(
        self, position: Position[Any], positions: int, limit: int | None, clock: TimeIsUp
    ) -> Solution:
        """Where moves count a beam needs fewer positions, but no clock stops it within a layer."""
        counts_moves = limit is not None or self.aimer.charges_moves(position.table)
        width = positions // min(max(limit or NEVER, 4), 40)
        if counts_moves and width <= _WIDEST_PROOF:
            return self._beam(position, _PROOF, width, limit, clock)
        if clock():
            return UNKNOWN
        is_in_reach = self.own.proves_losses or (limit or NEVER) <= _FEW_MOVES
        positions //= 1 if is_in_reach else 8
        model = self.aimed(position, _PROOF._replace(keeps_moves=counts_moves), positions, limit)
        return self._run(position, self.kernel.BestFirst(model, positions), clock)

    def _run(self, position: Position[Any], search: Any, time_is_up: TimeIsUp) -> Solution:
        outcome = run_in_slices(search, time_is_up)
        if outcome == FOUND:
            return _as_far_as_the_goal(
                position, self.aimer.moves(plain_position(position), search.line())
            )
        return UNWINNABLE if outcome == EXHAUSTED and search.was_complete() else UNKNOWN

    def _on_the_way(
        self, position: Position[Any], steps: list[int], time_is_up: TimeIsUp
    ) -> Iterator[Solution]:
        """What a whole win does for the goal, as it gets shorter."""
        plain = plain_position(position)
        yield _as_far_as_the_goal(position, self.own.real_moves(plain, steps))
        yield _as_far_as_the_goal(position, win := self.own.shortened(plain, steps, time_is_up))
        if position.table.goal.is_whole_win:
            yield _as_far_as_the_goal(position, self.own.shortest(plain, win, time_is_up))

    def shortened(
        self, position: Position[Any], steps: list[Any], time_is_up: TimeIsUp
    ) -> list[Move]:
        # A first line may be too long to show, so no clock stops the narrowest beams.
        moves = self._shorter(position, steps, _SHORTENING // 8, never)
        if position.table.goal.is_whole_win or len(moves) > 4 * _SHORT_GOAL:
            win = self.own.search(plain_position(position), time_is_up, 3)[1]
            lines = islice(self._on_the_way(position, win, time_is_up), 2 if win else 0)
            moves = min([moves, *(line.moves for line in lines if line.moves)], key=len)
        return list(self._shorter(position, moves, _SHORTENING, time_is_up))

    def shortest(
        self, position: Position[Any], win: Sequence[Move], time_is_up: TimeIsUp
    ) -> Sequence[Move]:
        for turn in range(len(_LEANINGS)):
            win = self._shorter(position, win, _FOR_PAR, time_is_up, turn)
        return win

    def _shorter(
        self,
        position: Position[Any],
        line: Sequence[Move],
        positions: int,
        time_is_up: TimeIsUp,
        turn: int = 0,
    ) -> Sequence[Move]:
        positions //= 1 if self.is_compiled else 40
        return line and self.short_line(position, line, positions, time_is_up, turn)

    def short_line(
        self,
        position: Position[Any],
        line: Sequence[Move],
        positions: int,
        time_is_up: TimeIsUp,
        turn: int = 0,
    ) -> Sequence[Move]:
        """Each beam must beat the best line so far or, while there is none, the goal's limit."""
        tacks = [_PROOF] if 0 < len(line) <= _SHORT_GOAL else []
        for tack in [*tacks, *self._tacks(position.table, turn)] if len(line) != 1 else ():
            limit = len(line) - 1 if line else position.table.moves_left
            width = positions // max(len(line) or limit, 10) + 1
            found = self._beam(position, tack, width, limit, time_is_up)
            if found == UNWINNABLE:
                break
            line = found.moves or line
        return line

    def check_can_deal(self, table: Any) -> None:
        self.own.check_can_deal(table)

    def is_promising(self, position: Position[Any], time_is_up: TimeIsUp) -> bool:
        return self.search(position, time_is_up, 2)[0] == "winnable"


def _as_far_as_the_goal(start: Position[Any], line: Sequence[Move]) -> Solution:
    """By the rules themselves. It is unknown unless the line meets the goal."""
    position = start.copy()
    for count, move in enumerate(line, 1):
        position.play_all([move])
        if position.table.is_won():
            return Solution("winnable", line[:count])
        if position.table.is_missed():
            break
    return UNKNOWN
