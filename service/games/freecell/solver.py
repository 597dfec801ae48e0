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
QUICK = (89, -30, 61, 21, -12, 61, 115, 31, 92, 118, 57, -261, 78, -13, -26, 24, -83, 3)
SHORT = (85, 54, 42, 70, -21, 41, 56, 30, 24, 13, 34, -103, 59, 2, -76, 52, -10, -6)


class FreeCellSolver(Solver[FreeCellTable]):
    noise = 600

    def __init__(self) -> None:
        super().__init__(kernel)
        self.levels = {"easy": (0.85, 1.0), "medium": (0.3, 0.55), "hard": (0.0, 0.05)}
        self.shortening_width, self.rating_games = (300, 40) if self.is_compiled else (4, 4)

    def model(self, position: Position[FreeCellTable], weights: Sequence[int] = SHORT) -> Any:
        cards = position.table.cards
        columns = [[NUMBER[card] for card in cards[name]] for name in COLUMNS]
        cells = sum(1 << NUMBER[card] for name in CELLS for card in cards[name])
        return self.kernel.FreeCellModel(columns, cells, list(weights))

    def attempts(self, position: Position[FreeCellTable]) -> Iterator[Attempt]:
        # A deal that misleads one search seldom misleads the next, so each soon gives way.
        yield Attempt(self.kernel.BestFirst(quick := self.model(position, QUICK), 250))
        yield Attempt(self.kernel.BestFirst(short := self.model(position), 150))
        for model, width in ((quick, 4), (short, 8), (short, 25)):
            yield Attempt(self.kernel.Beam(model, width, []))
        for model, nodes, width in ((short, 3000, 200), (quick, 50_000, 1500)):
            yield Attempt(self.kernel.BestFirst(model, nodes))
            yield Attempt(self.kernel.Beam(short, width, []))
        yield Attempt(self.kernel.BestFirst(quick, NO_LIMIT))

    def real_moves(self, position: Position[FreeCellTable], steps: Sequence[int]) -> list[Move]:
        position, moves = position.copy(), []
        for step in steps:
            moves.append(position.play(_move_for(position.table, step)).move)
            moves += [position.play(move).move for move in position.table.safe_moves()]
        return moves


def _move_for(table: FreeCellTable, step: int) -> Move:
    card, place, cards = CARDS[step & 63], step >> 6, table.cards
    source = next(name for name in table.rules.sources if card in cards[name])
    if place == TO_HOME:
        return Move(source, HOME[card], 1)
    top = [] if place in (TO_CELL, TO_SPACE) else [CARDS[place]]
    target = next(n for n in (CELLS if place == TO_CELL else COLUMNS) if cards[n][-1:] == top)
    return Move(source, target, len(cards[source]) - cards[source].index(card))
