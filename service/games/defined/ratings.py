"""Rates a deal against others of its game, since one game is nearly always won and another seldom.

Those others are the same on every server, and each worker looks at them once.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import count, islice

from service.engine.cards import shuffle
from service.engine.definition import Definition
from service.engine.solver import Solver, TimeIsUp
from service.engine.table import Position
from service.engine.tableau import Tableau
from service.native.outcomes import FOUND
from service.native.runtime import run_in_slices

HARDLY_WON = (
    "The solver wins almost no deal of this game, "
    "so it has no winnable deals, difficulties, dailies or challenges."
)
QUICK_ATTEMPTS = 3  # A deal that takes more is left for the next.
_WINNABLE_DEALS = 10
_PATIENCE = 400
_EFFORT = {"winnable": 0, "unwinnable": 1, "unknown": 4}  # What a verdict takes of that patience.
_WIDTHS = 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 8
_NOISE = 200


def ease(solver: Solver[Tableau], position: Position[Tableau], time_is_up: TimeIsUp) -> float:
    """How far narrow, noisy beams get. A win counts double, and the more the shorter it is."""
    total, model, cards = 0.0, solver.model(position), len(position.table.pack)
    for seed, width in enumerate(_WIDTHS, 1):
        beam = solver.kernel.Beam(model, width, [], _NOISE, seed)
        is_won = run_in_slices(beam, time_is_up) == FOUND
        total += beam.gain() / cards + (cards / (cards + len(beam.line()) / 8) if is_won else 0)
    return total


class Sample:
    """The first few deals of a game that are soon won. Work that is cut short goes on next time."""

    def __init__(self, solver: Solver[Tableau], game: Definition) -> None:
        self._solver, self._game = solver, game
        self._verdicts: dict[int, str] = {}
        self._eases: dict[int, float] = {}

    def is_hardly_won(self, time_is_up: TimeIsUp) -> bool:
        """False too if the time ran out."""
        return next(self._winnable(time_is_up), None) is None and not time_is_up()

    def share_harder(self, position: Position[Tableau], time_is_up: TimeIsUp) -> float | None:
        """Of the game's winnable deals, than this one. None if the time ran out."""
        own, others = ease(self._solver, position, time_is_up), []
        for number in islice(self._winnable(time_is_up), _WINNABLE_DEALS):
            if number not in self._eases:
                found = ease(self._solver, self._deal(number), time_is_up)
                if time_is_up():
                    return None
                self._eases[number] = found
            others.append(self._eases[number])
        harder = sum((other < own) + (other == own) / 2 for other in others)
        return None if time_is_up() else (harder + 0.5) / (len(others) + 1)

    def _winnable(self, time_is_up: TimeIsUp) -> Iterator[int]:
        effort = 0
        for number in count():
            if number not in self._verdicts:
                verdict, _ = self._solver.search(self._deal(number), time_is_up, QUICK_ATTEMPTS)
                if time_is_up():
                    return
                self._verdicts[number] = verdict
            if self._verdicts[number] == "winnable":
                yield number
            if (effort := effort + _EFFORT[self._verdicts[number]]) >= _PATIENCE:
                return

    def _deal(self, number: int) -> Position[Tableau]:
        position = Position(Tableau(self._game))
        position.table.deal(position, shuffle(position.table.pack, f"sample {number}"))
        return position


_sample = lru_cache(maxsize=512)(Sample)


def sample_of(solver: Solver[Tableau], game: Definition) -> Sample:
    """For a definition whose options are chosen."""
    return _sample(solver, replace(game, id="", name="", options=()))
