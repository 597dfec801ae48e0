"""Tries ever wider beams until one wins, or is wide enough to prove that none can."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from service.engine.cards import RANKS
from service.engine.goal_solver import Aimer
from service.engine.moves import Move
from service.engine.solver import Attempt, Solver
from service.engine.table import Position
from service.games.sleeping_jacks import kernel
from service.games.sleeping_jacks.kernel.columns import JACK, PILLOW, run_of
from service.games.sleeping_jacks.layout import COLUMNS, is_pillow
from service.games.sleeping_jacks.rules import JacksTable

# Of the model's estimate, in its order. `benchmarks/tune_beams.py` tunes them.
WEIGHTS = (13, -4, 6, 78, 4, 6, 10, 43, -12, 29, -26, -45, -37, -26, -51, -27, 3)


class JacksSolver(Solver[JacksTable]):
    noise = 160  # About the cost of two more runs.

    def __init__(self) -> None:
        super().__init__(kernel)
        self.levels = {"easy": (0.55, 1.0), "medium": (0.2, 0.4), "hard": (0.0, 0.05)}
        self.rating_games = 40 if self.is_compiled else 4

    def model(
        self, position: Position[JacksTable], weights: Sequence[int] = WEIGHTS, splits: bool = False
    ) -> Any:
        piles = _piles(position.table)
        return self.kernel.JacksModel(piles, position.table.hard, splits, list(weights))

    def attempts(self, position: Position[JacksTable]) -> Iterator[Attempt]:
        widths = (120, 1000, 3000, 40_000) if self.is_compiled else (8, 30, 300, 3000)
        for width, splits in zip(widths, (False, False, True, True), strict=True):
            yield Attempt(self.kernel.Beam(self.model(position, splits=splits), width, []))

    def real_moves(self, position: Position[JacksTable], steps: Sequence[int]) -> list[Move]:
        return _moves(position.table, steps)


class JacksAimer(Aimer[JacksTable]):
    def __init__(self) -> None:
        super().__init__(kernel)

    def number_of(self, table: JacksTable, rank: str) -> int:
        return RANKS.index(rank)

    def model(self, position: Position[JacksTable], aim: Any, size: int) -> Any:
        piles, hard = _piles(position.table, keeps_fours=True), position.table.hard
        model = self.kernel.JacksModel(piles, hard, aim.proves, list(WEIGHTS))
        return self.kernel.JacksAiming(model, aim)

    def moves(self, position: Position[JacksTable], steps: Sequence[int]) -> list[Move]:
        return _moves(position.table, steps, keeps_fours=True)


def _piles(table: JacksTable, keeps_fours: bool = False) -> list[int]:
    return [*(encode(table.cards[name], keeps_fours) for name in COLUMNS), len(table.cards["hand"])]


def _moves(table: JacksTable, steps: Sequence[int], keeps_fours: bool = False) -> list[Move]:
    moves = []
    for step in steps:
        words = dict(zip(COLUMNS, _piles(table, keeps_fours), strict=False))
        piles = [*sorted(COLUMNS, key=words.__getitem__), "hand"]
        moves.append(Move(piles[step >> 5], piles[step >> 2 & 7], step & 3))
        table = table.after(moves[-1])
    return moves


def encode(column: Sequence[str], keeps_fours: bool = False) -> int:
    """The column as the kernel's word. For a goal, a covered four is not yet a pillow."""
    word = 0
    for rank, group in groupby(column, key=lambda card: card[0]):
        cards = list(group)
        if rank == "J":
            word = word << 2 | JACK
        elif len(cards) == 4 and keeps_fours:
            word = word << 12 | run_of(RANKS.index(rank), 2) * 65
        elif len(cards) == 4 or is_pillow(cards[0]):
            word = word << 2 | PILLOW
        else:
            word = word << 6 | run_of(RANKS.index(rank), len(cards))
    return word
