"""What a Klondike player sees, and the moves that it allows."""

import copy
from typing import Self

from service.engine.cards import RANK
from service.engine.moves import Move, MoveRequest, Pile
from service.engine.rules import Table
from service.games.klondike.dead_ends import is_dead_end
from service.games.klondike.layout import CHILDREN, COLUMNS, FOUNDATIONS, HOME, KIND, KINGS
from service.games.klondike.progress import Arrangement


class KlondikeTable(Table):
    score: int

    def __init__(self, draw: int, passes: int | None, score: int) -> None:
        self.draw = draw
        self.passes = passes
        self.score = score
        # `cards["stock"]` is empty until the waste is turned over: only then is its order known.
        self.cards: dict[str, list[str]] = {pile: [] for pile in KIND}
        self.unseen = dict.fromkeys(KIND, 0)
        self.redeals = 0
        self.founded = 0
        self.most_founded = 0

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.cards = {pile: list(cards) for pile, cards in self.cards.items()}
        twin.unseen = dict(self.unseen)
        return twin

    @property
    def redeals_left(self) -> int | None:
        return None if self.passes is None else self.passes - 1 - self.redeals

    @property
    def stock_size(self) -> int:
        return self.unseen["stock"] or len(self.cards["stock"])

    def pile(self, pile_id: str) -> Pile:
        if pile_id == "stock":
            return Pile(pile_id, "stock", self.stock_size, ())
        return Pile(pile_id, KIND[pile_id], self.unseen[pile_id], tuple(self.cards[pile_id]))

    def is_won(self) -> bool:
        return self.founded == 52

    def is_lost(self) -> bool:
        if self.unseen["stock"] or self.is_won():
            return False
        return is_dead_end(self.arrangement(), self.reachable_cards(), self.most_founded)

    def stock_move(self) -> Move | None:
        """The draw or the redeal, whichever is legal."""
        if self.stock_size:
            return Move("stock", "waste", min(self.draw, self.stock_size))
        if self.cards["waste"] and self.redeals_left != 0:
            return Move("waste", "stock", len(self.cards["waste"]))
        return None

    def legal_moves(self) -> list[Move]:
        if self.is_won():
            return []
        cards = self.cards
        takers: dict[str, list[str]] = {}
        for column in COLUMNS:
            for card in CHILDREN[cards[column][-1]] if cards[column] else KINGS:
                takers.setdefault(card, []).append(column)

        stock_move = self.stock_move()
        moves = [stock_move] if stock_move else []
        for source in ("waste", *COLUMNS, *FOUNDATIONS):
            pile = cards[source]
            if not pile:
                continue
            top = pile[-1]
            if len(cards[HOME[top]]) + 1 == RANK[top]:
                moves.append(Move(source, HOME[top], 1))
            for size, card in enumerate(pile[::-1] if KIND[source] == "column" else (top,), 1):
                if card in takers:
                    moves += [Move(source, target, size) for target in takers[card]]
        return moves

    def complete(self, request: MoveRequest) -> Move:
        source, target, size = request
        if target == "foundation":
            # With no face-up card to go by, the move is refused before its target matters.
            showing = self.pile(source).cards
            target = HOME[showing[-1]] if showing else FOUNDATIONS[source == FOUNDATIONS[0]]
        if size is None:
            sizes = (move.size for move in self.legal_moves() if move[:2] == (source, target))
            size = next(sizes, 1)
        return Move(source, target, size)

    def finishing_moves(self) -> list[Move]:
        if self.cards["waste"] or self.cards["stock"] or any(self.unseen.values()):
            return []
        # Columns descend, so the lowest card left is always on top of one.
        left = sorted(
            (RANK[card], card, column) for column in COLUMNS for card in self.cards[column]
        )
        return [Move(column, HOME[card], 1) for _, card, column in left]

    def arrangement(self) -> Arrangement:
        return Arrangement(
            tuple([(self.unseen[column] > 0, tuple(self.cards[column])) for column in COLUMNS]),
            tuple([len(self.cards[foundation]) for foundation in FOUNDATIONS]),
        )

    def reachable_cards(self) -> set[str]:
        """The seen cards that are on top of the waste, or that drawing alone can bring there."""
        waste = self.cards["waste"]
        if self.unseen["stock"]:
            return set(waste[-1:])
        order = waste + self.cards["stock"][::-1]
        reachable = {*waste[-1:], *order[len(waste) + self.draw - 1 :: self.draw], *order[-1:]}
        if self.redeals_left != 0:
            reachable.update(order[self.draw - 1 :: self.draw])
        return reachable
