"""Wins by ever wider beams. Only a position with little room left can be proven lost."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from service.engine.cards import RANK, SUITS
from service.engine.errors import InvalidInput
from service.engine.moves import Move
from service.engine.solver import Attempt, Solver
from service.engine.table import Position
from service.games.spider import kernel, weights
from service.games.spider.kernel.columns import BLANK, FACE_DOWN, as_run
from service.games.spider.kernel.model import DEAL_STEP, TO_DEAL, TO_PROVE, TO_TURN_UP, TO_WIN
from service.games.spider.rules import COLUMNS, DEAL, SpiderTable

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
        is_plan = purpose in (TO_TURN_UP, TO_DEAL)
        tuned = list(given or (weights.TO_PLAN if is_plan else weights.TO_WIN)[table.suits])
        if is_plan:
            tuned = _for_the_stage(tuned, len(stock) // len(COLUMNS), purpose == TO_DEAL)
        bits = min(max(width.bit_length() + (6 if is_plan else 8), 11), 18)
        return self.kernel.SpiderModel(columns, stock, tuned, purpose, bits, patience)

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
            raise InvalidInput(("options.suits", message), reason="no_winnable_deal")

    def rating_beam(self, table: SpiderTable) -> tuple[int, int]:
        return _RATING_BEAM[table.suits]

    def real_moves(self, position: Position[SpiderTable], steps: Sequence[int]) -> list[Move]:
        return _moves(self.model(position, width=len(steps)), steps)

    def plan(
        self, table: SpiderTable, width: int, patience: int, weights: Sequence[int] = ()
    ) -> tuple[list[Move], int]:
        """By the seen cards: the best line to progress without a deal, and the table's worth."""
        model = self._model(table, _blanks(table), TO_TURN_UP, width, weights, patience)
        planner = self.kernel.Planner(model, width)
        worth = planner.worth()
        return _moves(model, planner.line()), worth

    def ways_to_deal(
        self, table: SpiderTable, width: int, patience: int, count: int, weights: Sequence[int] = ()
    ) -> list[tuple[list[Move], int]]:
        """The best lines that end in a deal, with their worths. Few leave the same ranks on top."""
        model = self._model(table, _blanks(table), TO_DEAL, width, weights, patience)
        endings = sorted(self.kernel.Planner(model, width).endings(), reverse=True)
        ways, alike = list[tuple[list[Move], int]](), Counter[int]()
        for worth, tops, steps in endings:
            alike[tops] += 1
            if alike[tops] <= 2 and len(ways) < count:
                ways.append((_moves(model, steps), worth))
                model.start_again()
        return ways

    def worths_after(
        self, table: SpiderTable, rows: Sequence[Sequence[str]], width: int, patience: int
    ) -> list[int]:
        """The worth that `plan` would give the table, if it were dealt each of these rows."""
        hidden = _blanks(table)
        del hidden["stock"][: len(COLUMNS)]
        model = self._model(table, hidden, TO_TURN_UP, width * len(rows), (), patience)
        runs = [[_RUNS[card] for card in row] for row in rows]
        return list(self.kernel.worths_after(model, runs, width))


def _blanks(table: SpiderTable) -> dict[str, list[str]]:
    return {name: [_UNSEEN] * count for name, count in table.unseen.items()}


def _for_the_stage(tuned: Sequence[int], rows: int, is_dealing: bool) -> list[int]:
    parts = zip(tuned, weights.PER_ROW, weights.NO_ROWS, weights.DEALING, strict=True)
    return [
        weight + (per_row * (rows - 3) if rows else no_rows) + dealing * is_dealing
        for weight, per_row, no_rows, dealing in parts
    ]


def _moves(model: Any, steps: Sequence[int]) -> list[Move]:
    return [
        DEAL if move == DEAL_STEP else Move(COLUMNS[move >> 4 & 15], COLUMNS[move & 15], move >> 8)
        for step in steps
        for move in model.play(step)
    ]
