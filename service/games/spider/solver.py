"""Wins by ever wider beams. Only a position with little room left can be proven lost."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from service.engine.cards import RANK, SUITS
from service.engine.errors import InvalidInput
from service.engine.moves import Move
from service.engine.solver import Attempt, Solver
from service.engine.table import Position
from service.games.spider import kernel, weights
from service.games.spider.kernel.columns import BLANK, FACE_DOWN, as_run
from service.games.spider.kernel.model import DEAL_STEP, PAR, TO_PLAN, TO_PROVE, TO_WIN
from service.games.spider.rules import COLUMNS, DEAL, SpiderTable
from service.native.runtime import NO_LIMIT

_UNSEEN = ""
_RUNS = {card: as_run(rank, SUITS.index(card[1])) for card, rank in RANK.items()}
_RUNS[_UNSEEN] = as_run(BLANK, 0)
_FIRST_WIDTH = {1: 12, 2: 24, 4: 48}
_RATING_BEAM = {1: (1, 500), 2: (2, 100), 4: (14, 100)}
_SHORTENING = {1: (100, 60), 2: (120, 150), 4: (155, 300)}  # Above so many moves, this width.
_WIDEST = 1536  # Its nodes, queues and tables take at most 100 MB.
_PATIENCE = 7


class SpiderSolver(Solver[SpiderTable]):
    proves_losses = False
    attempts_per_deal = 4

    def __init__(self) -> None:
        super().__init__(kernel)
        self.levels = {"easy": (0.7, 1.0), "medium": (0.3, 0.5), "hard": (0.0, 0.1)}
        self.rating_games = 10 if self.is_compiled else 2

    def model(
        self, position: Position[SpiderTable], weights: Sequence[int] = (), width: int = 64
    ) -> Any:
        return self._model(position.table, position.hidden_cards(), TO_WIN, width, weights)

    def _model(
        self,
        table: SpiderTable,
        hidden: Mapping[str, Sequence[str]],
        purpose: int,
        width: int,
        given: Sequence[int] = (),
        patience: int = _PATIENCE,
    ) -> Any:
        columns = [
            [_RUNS[card] | FACE_DOWN for card in hidden[name]]
            + [_RUNS[card] for card in table.cards[name]]
            for name in COLUMNS
        ]
        stock = [_RUNS[card] for card in hidden["stock"]]
        tuned = (weights.TO_PLAN if purpose == TO_PLAN else weights.TO_WIN)[table.suits]
        bits = min(max(width.bit_length() + (5 if purpose == TO_PLAN else 8), 11), 18)
        return self.kernel.SpiderModel(
            columns, stock, list(given or tuned), purpose, bits, patience
        )

    def beam(self, position: Position[SpiderTable], width: int, guide: Sequence[int] = ()) -> Any:
        return self.kernel.Beam(self.model(position, width=width), width, list(guide))

    def attempts(self, position: Position[SpiderTable]) -> Iterator[Attempt]:
        width = _FIRST_WIDTH[position.table.suits] if self.is_compiled else 3
        yield Attempt(self.beam(position, width))
        yield self._proof(position, 2000)
        while (width := 2 * width) <= _WIDEST:
            yield Attempt(self.beam(position, width))
        yield self._proof(position, 400_000)

    def _proof(self, position: Position[SpiderTable], nodes: int) -> Attempt:
        model = self._model(position.table, position.hidden_cards(), TO_PROVE, nodes // 100)
        return Attempt(self.kernel.BestFirst(model, nodes))

    def wider_beams(self, table: SpiderTable) -> Sequence[tuple[float, int]]:
        runs_left = 8 - len(table.cards["foundation"]) // 13
        moves, width = _SHORTENING[table.suits]
        return [(moves * runs_left / 8, width)] if self.is_compiled else []

    def check_can_deal(self, table: SpiderTable) -> None:
        if table.suits > 1 and not self.is_compiled:
            message = (
                "This server's solver is not compiled, so it offers winnable deals, difficulties "
                "and challenges only with one suit."
            )
            raise InvalidInput(("options.suits", message))

    def rating_beam(self, table: SpiderTable) -> tuple[int, int]:
        return _RATING_BEAM[table.suits]

    def real_moves(self, position: Position[SpiderTable], steps: Sequence[int]) -> list[Move]:
        return _moves(self.model(position, width=len(steps)), steps)

    def plan(
        self,
        table: SpiderTable,
        width: int,
        patience: int,
        first: Move | None = None,
        weights: Sequence[int] = (),
    ) -> tuple[list[Move], int | None]:
        """By the seen cards: the best line to some progress, and its worth if it has any."""
        blanks = {name: [_UNSEEN] * table.pile(name).face_down for name in table.kinds}
        model = self._model(table, blanks, TO_PLAN, width, weights, patience)
        line = _moves(model, [_step(first)] if first else [])
        beam = self.kernel.Beam(model, width, [])
        beam.run(NO_LIMIT)
        return line + _moves(model, beam.line()), beam.gain() - PAR if beam.gain() else None


def _step(move: Move) -> int:
    source, target, size = move
    if move == DEAL:
        return DEAL_STEP
    return size << 8 | COLUMNS.index(source) << 4 | COLUMNS.index(target)


def _moves(model: Any, steps: Sequence[int]) -> list[Move]:
    return [
        DEAL if move == DEAL_STEP else Move(COLUMNS[move >> 4 & 15], COLUMNS[move & 15], move >> 8)
        for step in steps
        for move in model.play(step)
    ]
