"""Decides a position by depth-first search, with beams in between, and shortens the win."""

from collections.abc import Iterator, Sequence
from typing import Any

from service.engine.cards import RANK
from service.engine.goal_solver import Aimer
from service.engine.moves import Move
from service.engine.piles import KINGS
from service.engine.places_solver import PlacesSolver
from service.engine.solver import Attempt
from service.engine.table import Position
from service.games.pyramid import kernel
from service.games.pyramid.kernel.model import PASS
from service.games.pyramid.rules import PyramidTable

WEIGHTS = (30, -38, 51, 21, 4)  # Of the model's estimate. `benchmarks/tune_beams.py` tunes them.


class PyramidSolver(PlacesSolver[PyramidTable]):
    def __init__(self) -> None:
        super().__init__(kernel)
        self.levels = {"easy": (0.55, 1.0), "medium": (0.15, 0.35), "hard": (0.0, 0.02)}
        self.shortening_width, self.rating_games = (100, 200) if self.is_compiled else (8, 20)
        self.attempts_per_hint, self.patience = (3, 400) if self.is_compiled else (1, 60)

    def drawn(self, table: PyramidTable) -> list[str]:
        return table.cards["waste"] + table.cards["hand"]

    def model(self, position: Position[PyramidTable], weights: Sequence[int] = WEIGHTS) -> Any:
        table = position.table
        hand = len(table.covers) + len(table.cards["waste"])
        clock = hand + PASS * (2 - (table.redeals_left or 0))
        return self.kernel.PyramidModel(*self.ranks_and_covers(position), clock, list(weights))

    def attempts(self, position: Position[PyramidTable]) -> Iterator[Attempt]:
        proof = self.kernel.DepthFirst(model := self.model(position))
        for positions, width in ((5000, 100), (500_000, 3000)):
            yield Attempt(proof, positions)
            yield Attempt(self.kernel.Beam(model, width, []))
        yield Attempt(proof)

    def wider_beams(self, table: PyramidTable) -> Sequence[tuple[float, int]]:
        return [(0, 10 * self.shortening_width)]

    def player(self, model: Any, unseen_slots: list[int]) -> Any:
        return self.kernel.SearchingPlayer(model, unseen_slots, self.patience)

    def step_for(self, position: Position[PyramidTable], move: Move) -> int:
        cards, slots = position.table.cards, self.slots(position)
        first, second = sorted(slots.index(cards[pile][-1]) for pile in move[:2])
        return first + 64 * second

    def real_moves(
        self, position: Position[PyramidTable], steps: Sequence[int], sheds_kings: bool = True
    ) -> list[Move]:
        slots, position, moves = self.slots(position), position.copy(), list[Move]()
        for step in steps:
            card, partner = slots[step >> 6], slots[step & 63]
            while card not in position.table.cards["foundation"]:
                move = _towards(position.table, card, partner, sheds_kings)
                moves.append(position.play(move).move)
        return moves


class PyramidAimer(Aimer[PyramidTable]):
    _solver = PyramidSolver()

    def __init__(self) -> None:
        super().__init__(kernel)

    def number_of(self, table: PyramidTable, rank: str) -> int:
        return RANK[f"{rank}S"]

    def model(self, position: Position[PyramidTable], aim: Any, size: int) -> Any:
        return self.kernel.PyramidAiming(self._solver.model(position), aim)

    def moves(self, position: Position[PyramidTable], steps: Sequence[int]) -> list[Move]:
        return self._solver.real_moves(position, steps, sheds_kings=False)


def _towards(table: PyramidTable, card: str, partner: str, sheds_kings: bool) -> Move:
    """The removal if it can be made, or else a move that brings it nearer."""
    piles = {card: pile for pile, card in table.free_cards("hand", "waste").items()}
    if card in piles and partner in piles:
        return Move(piles[card], "foundation" if card == partner else piles[partner], 1)
    kings = (pile for card, pile in piles.items() if card in KINGS and pile not in table.covers)
    king = next(kings, None) if sheds_kings else None
    move = Move(king, "foundation", 1) if king else table.stock_move()
    assert move
    return move
