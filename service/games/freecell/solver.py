"""Decides a position by best-first search, and shortens the win with a beam."""

from collections.abc import Iterator, Sequence
from typing import Any

from service.engine.cards import CARDS, NUMBER
from service.engine.moves import Move
from service.engine.piles import HOME
from service.engine.solver import Attempt, Solver
from service.engine.table import Position
from service.games.freecell import kernel
from service.games.freecell.kernel.model import TO_CELL, TO_HOME, TO_SPACE
from service.games.freecell.rules import CELLS, COLUMNS, FreeCellTable
from service.native.runtime import NO_LIMIT

# Of the model's estimate, in its order: for a quick win, and for a short one.
# `benchmarks/tune_beams.py` tunes them.
QUICK = (40, 30, 20, 30, 5, 10, 8, 3, 20, 30, 5, -40, 30, -2, 0, -10, -5, 0)
SHORT = (40, 60, 20, 60, 5, 5, 5, 2, 10, 30, 5, -30, 20, -2, 0, -10, -5, 0)


class FreeCellSolver(Solver[FreeCellTable]):
    noise = 100

    def __init__(self) -> None:
        super().__init__(kernel)
        self.levels = {"easy": (0.7, 1.0), "medium": (0.25, 0.5), "hard": (0.0, 0.05)}
        self.shortening_width, self.rating_games = (300, 40) if self.is_compiled else (4, 4)

    def model(self, position: Position[FreeCellTable], weights: Sequence[int] = SHORT) -> Any:
        cards = position.table.cards
        columns = [[NUMBER[card] for card in cards[name]] for name in COLUMNS]
        cells = sum(1 << NUMBER[card] for name in CELLS for card in cards[name])
        return self.kernel.FreeCellModel(columns, cells, list(weights))

    def attempts(self, position: Position[FreeCellTable]) -> Iterator[Attempt]:
        # A deal that misleads one estimate seldom misleads the other.
        for weights, nodes in ((QUICK, 1000), (SHORT, 8000), (QUICK, 40_000)):
            yield Attempt(self.kernel.BestFirst(self.model(position, weights), nodes))
        yield Attempt(self.beam(position, 1000))
        yield Attempt(self.kernel.BestFirst(self.model(position, QUICK), NO_LIMIT))

    def real_moves(self, position: Position[FreeCellTable], steps: Sequence[int]) -> list[Move]:
        position, moves = position.copy(), []
        for step in steps:
            moves.append(position.play(_move_for(position.table, step)).move)
            moves += [position.play(move).move for move in position.table.safe_moves()]
        return moves


def _move_for(table: FreeCellTable, step: int) -> Move:
    card, place, cards = CARDS[step & 63], step >> 6, table.cards
    source = next(name for name in table.sources if card in cards[name])
    if place == TO_HOME:
        return Move(source, HOME[card], 1)
    top = [] if place in (TO_CELL, TO_SPACE) else [CARDS[place]]
    target = next(n for n in (CELLS if place == TO_CELL else COLUMNS) if cards[n][-1:] == top)
    return Move(source, target, len(cards[source]) - cards[source].index(card))
