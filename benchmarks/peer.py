"""Runs pyksolve, the Python binding of Klondike-Solver, under a time limit."""

import multiprocessing

from benchmarks.report import timed
from service.engine.cards import RANK, SUITS

# Its search has no clock, so it is given more states than a second allows, and stopped.
_STATES = 2_000_000


def _answer(deal, pipe):
    from pyksolve.solver import Solitaire, SolveResult

    game = Solitaire()
    game.load_solitaire("".join(f"{RANK[card]:02}{SUITS.index(card[1]) + 1}" for card in deal.deck))
    game.reset_game(deal.options["draw"])
    result, seconds = timed(game.solve_fast, 0, 0, _STATES)
    won = result in (SolveResult.SolvedMinimal, SolveResult.SolvedMayNotBeMinimal)
    if not won:
        # The fast search skips moves, so only the full one can show that there is no win.
        game.reset_game(deal.options["draw"])
        result, more = timed(game.solve_minimal, _STATES)
        won = result in (SolveResult.SolvedMinimal, SolveResult.SolvedMayNotBeMinimal)
        seconds += more
    lost = result == SolveResult.Impossible
    pipe.send(("winnable" if won else "unwinnable" if lost else "unknown", seconds))


def peer_verdict(deal, seconds):
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(target=_answer, args=(deal, theirs))
    process.start()
    verdict, taken = ours.recv() if ours.poll(seconds + 0.05) else ("unknown", seconds)
    if process.exitcode:
        raise RuntimeError("pyksolve crashed")
    process.kill()
    process.join()
    return verdict if taken <= seconds else "unknown"
