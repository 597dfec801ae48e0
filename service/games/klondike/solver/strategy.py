"""Decides a position by turns of complete search and beam search, then shortens the win."""

from types import ModuleType
from typing import Any

from service.engine.solving import UNKNOWN, UNWINNABLE, Solution, TimeIsUp
from service.games.klondike import kernel as source
from service.games.klondike.kernel.state import UNLIMITED
from service.games.klondike.position import KlondikePosition
from service.games.klondike.solver.translation import describe, real_moves
from service.native.outcomes import EXHAUSTED, FOUND
from service.native.runtime import NO_LIMIT, fastest, run_in_slices

KERNEL = fastest(source)
IS_COMPILED = KERNEL is not source

# Positions of complete search, then the width of a beam. A depth-first search can spend all its
# time below one early mistake; a beam cannot prove anything, but it tries many openings at once.
_TURNS = ((20_000, 50), (200_000, 300), (1_500_000, 1000))
_SHORTENING_WIDTH = 150 if IS_COMPILED else 6

# Any win is also a win with these options, and their search is far smaller. So a loss with them
# is a quick proof.
_EASIEST = {"draw": 1, "redeals": UNLIMITED}
_EASIEST_POSITIONS = 500_000


def solve(
    position: KlondikePosition, time_is_up: TimeIsUp, kernel: ModuleType = KERNEL
) -> Solution:
    if position.table.is_won():
        return Solution("winnable")
    cards = describe(position.table, position.hidden_cards())
    outcome, steps = _decide(kernel, cards, time_is_up)
    if outcome != FOUND:
        return UNWINNABLE if outcome == EXHAUSTED else UNKNOWN
    # This is a small, fixed amount of work, and a first win is too long to show: it always runs.
    beam = kernel.Beam(kernel.State(**cards), _SHORTENING_WIDTH, steps)
    shortest = beam.line() if beam.run(NO_LIMIT) == FOUND else steps
    return Solution("winnable", real_moves(position, shortest))


def _decide(
    kernel: ModuleType, cards: dict[str, Any], time_is_up: TimeIsUp
) -> tuple[int, list[int]]:
    search = kernel.Search(kernel.State(**cards))
    for turn, (positions, width) in enumerate(_TURNS):
        outcome = run_in_slices(search, time_is_up, positions)
        if outcome in (FOUND, EXHAUSTED) or time_is_up():
            return outcome, search.line()
        if steps := _beam_win(kernel, cards, width, time_is_up):
            return FOUND, steps
        if turn == 0 and _loses_easiest_game(kernel, cards, time_is_up):
            return EXHAUSTED, []
    return run_in_slices(search, time_is_up), search.line()


def _beam_win(
    kernel: ModuleType, cards: dict[str, Any], width: int, time_is_up: TimeIsUp
) -> list[int]:
    beam = kernel.Beam(kernel.State(**cards), width, [])
    return beam.line() if run_in_slices(beam, time_is_up) == FOUND else []


def _loses_easiest_game(kernel: ModuleType, cards: dict[str, Any], time_is_up: TimeIsUp) -> bool:
    easiest = cards | _EASIEST
    if easiest == cards:
        return False
    search = kernel.Search(kernel.State(**easiest))
    return run_in_slices(search, time_is_up, _EASIEST_POSITIONS) == EXHAUSTED
