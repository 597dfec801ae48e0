"""What is known of a deal: the solver's findings, and the searches that add to them.

Two fresh searches can give lines that undo each other for ever. So the line being followed is
kept, and there is a new search only when the player has left it.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from service import metrics
from service.engine.game import Deal
from service.engine.judge import Bisection
from service.engine.moves import Move
from service.engine.solver import UNKNOWN, UNWINNABLE, Decision, Solution


class Budget:
    """Time for searching, counted from now.

    `give_way` lets other searches run first, and says whether this one may then go on.
    """

    def __init__(self, seconds: float, give_way: Callable[[], bool] = lambda: True) -> None:
        self._deadline = time.monotonic() + seconds
        self._give_way = give_way

    def is_spent(self) -> bool:
        """Whether the search must stop. Ask often: it may wait here for its next turn."""
        if time.monotonic() < self._deadline and not self._give_way():
            self._deadline = 0
        return time.monotonic() >= self._deadline

    def must_give_way(self) -> bool:
        """As `is_spent`, for a search that may run past its time while no other is waiting."""
        return not self._give_way()

    def part(self, share: float) -> "Budget":
        """That share of what is left."""
        return Budget((self._deadline - time.monotonic()) * share, self._give_way)


def decide(deal: Deal, moves: Sequence[Move], budget: Budget) -> Decision:
    """The verdict on the position after `moves`. Its line is replayed through the rules first."""
    start = time.perf_counter()
    verdict, find_moves = deal.solver.decide(deal.after(moves), budget.is_spent)
    metrics.record(metrics.SOLVER_SECONDS, time.perf_counter() - start, deal.variant.id, verdict)

    def checked_moves() -> Sequence[Move]:
        line = find_moves()
        if verdict == "winnable" and not deal.after([*moves, *line]).table.is_won():
            raise RuntimeError("The solver's line does not win")
        return line

    return Decision(verdict, checked_moves)


def solve(deal: Deal, moves: Sequence[Move], budget: Budget) -> Solution:
    """As `decide`, with the winning moves."""
    decision = decide(deal, moves, budget)
    return Solution(decision.verdict, decision.find_moves())


@dataclass(frozen=True)
class Findings:
    """What searches have established about one deal."""

    win: tuple[Move, ...] = ()  # From the deal, so every position along it is winnable.
    solved_at: int = 0  # Before this, `win` holds the player's own moves, which may wander.
    loss: tuple[Move, ...] | None = None  # From the deal to a position proven unwinnable.
    best: tuple[Move, ...] | None = None  # From the deal to the most points of a lost game.
    best_at: int = 0  # As `solved_at`.

    def solution_after(self, moves: Sequence[Move]) -> Solution:
        """What is known of the position after these moves, with no search."""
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
        if self.loss is None or tuple(moves[: len(self.loss)]) != self.loss:
            return None
        return len(self.loss)

    def open_span(self, moves: Sequence[Move]) -> range:
        """In a lost game, the move counts that are known neither as winnable nor as lost."""
        return range(self.doubtful_span(moves).start, self.first_lost(moves) or 0)

    def doubtful_span(self, moves: Sequence[Move]) -> range:
        """As `open_span`, for the earlier positions of any game."""
        winnable, lost = self.last_winnable(moves), self.first_lost(moves)
        return range(0 if winnable is None else winnable + 1, len(moves) if lost is None else lost)

    def best_after(self, moves: Sequence[Move]) -> Sequence[Move] | None:
        """The rest of the best-scoring line, if these moves are on it."""
        if (
            self.best is None
            or len(moves) < self.best_at
            or tuple(moves) != self.best[: len(moves)]
        ):
            return None
        return self.best[len(moves) :]

    def adding(self, moves: Sequence[Move], solution: Solution) -> Self:
        """These findings, and the solution of the position after `moves`."""
        if solution.verdict == "winnable":
            return replace(self, win=(*moves, *solution.moves), solved_at=len(moves))
        return replace(self, loss=tuple(moves)) if solution.verdict == "unwinnable" else self


def solve_position(deal: Deal, moves: Sequence[Move], known: Findings, budget: Budget) -> Findings:
    """Add the position after `moves` to the findings, unless they settle it."""
    return known if known.settles(moves) else known.adding(moves, solve(deal, moves, budget))


def find_way_back(deal: Deal, moves: Sequence[Move], known: Findings, budget: Budget) -> Findings:
    """Add the last of the game's positions that can be won, and the first that cannot."""
    span, last_win, share = known.open_span(moves), None, 0.5
    if not deal.solver.proves_losses:
        # A position that is not soon won stands in for a lost one, though nothing says that it is.
        span, share = known.doubtful_span(moves), 0.25
    search = Bisection(span)
    while search.untried and not budget.is_spent():
        # One hard position must not use up the time for the others.
        count, time_for_it = search.middle(), budget.part(share if len(search.untried) > 1 else 1)
        decision = decide(deal, moves[:count], time_for_it)
        search.narrow(count, decision.verdict)
        if decision.verdict == "winnable":
            last_win = count, decision
        else:
            known = known.adding(moves[:count], Solution(decision.verdict))
    if last_win is None:
        return known
    # Only the last winnable position needs its line.
    count, decision = last_win
    return known.adding(moves[:count], Solution("winnable", decision.find_moves()))


def analyse(deal: Deal, moves: Sequence[Move], known: Findings, budget: Budget) -> Findings:
    """All that a hint needs: a win from after `moves`, or else the best play and the way back."""
    needs_time_left = moves and not deal.solver.proves_losses
    known = solve_position(deal, moves, known, budget.part(0.6) if needs_time_left else budget)
    if lacks_best_line(deal, moves, known):
        line = deal.solver.best_line(deal.after(moves), budget.part(0.7).is_spent)
        deal.after([*moves, *line])  # Raises if the rules refuse it.
        known = replace(known, best=(*moves, *line), best_at=len(moves))
    return find_way_back(deal, moves, known, budget)


def lacks_best_line(deal: Deal, moves: Sequence[Move], known: Findings) -> bool:
    """Whether the game is lost, is still played for points, and has no line for that."""
    if known.first_lost(moves) is None or known.best_after(moves) is not None:
        return False
    return deal.solver.pays_without_a_win(deal.after().table)


class Outcome(NamedTuple):
    """What the real deal says of a game. The last two count moves in effect."""

    deal_verdict: str
    verdict: str
    last_winnable_move: int | None
    first_lost_move: int | None


def post_mortem(deal: Deal, moves: Sequence[Move], known: Findings, budget: Budget) -> Outcome:
    """Whether the deal could be won, and where the game was lost."""
    known = find_way_back(deal, moves, solve_position(deal, moves, known, budget.part(0.5)), budget)
    if known.solution_after([]).verdict == "unknown":
        known = solve_position(deal, [], known, budget)
    first, last = known.solution_after([]), known.solution_after(moves)
    return Outcome(first.verdict, last.verdict, known.last_winnable(moves), known.first_lost(moves))
