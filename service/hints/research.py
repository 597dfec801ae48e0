"""Adds to the findings: solves a position, and finds where a lost game went wrong."""

from collections.abc import Sequence

from service.engine.game import Deal
from service.engine.moves import Move
from service.hints.findings import Findings
from service.hints.solving import Budget, solve


def solve_position(deal: Deal, moves: Sequence[Move], known: Findings, budget: Budget) -> Findings:
    return known if known.settles(moves) else known.adding(moves, solve(deal, moves, budget))


def find_way_back(deal: Deal, moves: Sequence[Move], known: Findings, budget: Budget) -> Findings:
    """Bisect: all before a winnable position is winnable, and all after a lost one is lost."""
    span = known.open_span(moves)
    while span and not budget.is_spent():
        middle = span[len(span) // 2]
        # One hard position must not use up the time for the others.
        solution = solve(deal, moves[:middle], budget.part(0.5 if len(span) > 1 else 1))
        known = known.adding(moves[:middle], solution)
        won = solution.verdict == "winnable"
        span = range(known.open_span(moves).start, span.stop) if won else range(span.start, middle)
    return known


def research(deal: Deal, moves: Sequence[Move], known: Findings, budget: Budget) -> Findings:
    return find_way_back(deal, moves, solve_position(deal, moves, known, budget), budget)
