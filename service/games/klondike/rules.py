"""What Klondike adds to its definition: a score, and its own taps, dead ends and finish."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

from service.engine.cards import RANK
from service.engine.definition import Definition
from service.engine.given import invalid
from service.engine.moves import Move
from service.engine.piles import FOUNDATIONS, HOME, is_safe_in_alternating_colours
from service.engine.table import Position
from service.engine.tableau import Tableau
from service.games.klondike.dead_ends import Arrangement, is_dead_end
from service.games.klondike.finishing import order_of_finishing
from service.games.klondike.layout import CHILDREN, COLUMNS, DEFINITION, KIND
from service.games.klondike.messages import MESSAGES
from service.games.klondike.scoring import Scoring


@cache
def _definition(draw: int, passes: int | None) -> Definition:
    return replace(DEFINITION, draw=draw, passes=passes)


class KlondikeTable(Tableau):
    messages = MESSAGES
    is_safe = staticmethod(is_safe_in_alternating_colours)
    score: int

    def __init__(self, draw: int, passes: int | None, scoring: Scoring) -> None:
        super().__init__(_definition(draw, passes))
        self.scoring, self.score, self.is_for_money = scoring, scoring.start, scoring.is_money
        self.most_founded = 0  # The most cards that the foundations have held.
        self._fewer_founded = 0  # How many fewer they hold now.

    def make(self, position: Position[Any], source: str, target: str, size: int) -> None:
        if source == "stock":  # Half of all moves, and they score nothing.
            position.draw(target, size)
            return
        scoring, unseen = self.scoring, self.unseen[source]
        Tableau.make(self, position, source, target, size)
        if target == "stock":
            self._penalise(scoring.redeal if self.redeals > scoring.free_redeals else 0)
        elif KIND[target] == "foundation":
            if self._fewer_founded:
                self._fewer_founded -= 1
            else:
                self.most_founded += 1
            self.score += scoring.to_foundation
        elif KIND[source] == "foundation":
            self._fewer_founded += 1
            self._penalise(scoring.from_foundation)
        elif source == "waste":
            self.score += scoring.waste_to_column
        if self.unseen[source] < unseen:
            self.score += scoring.turn_up

    def _penalise(self, points: int) -> None:
        self.score = max(self.score + points, 0) if self.scoring.floored else self.score + points

    def top_score(self, moves: int) -> int:
        up, across, turn = (
            self.scoring.to_foundation,
            self.scoring.waste_to_column,
            self.scoring.turn_up,
        )
        in_all = len(self.pack) * up + self.stock_size * across
        in_all += sum(self.unseen[name] for name in COLUMNS) * turn
        return self.score + min(in_all, moves * (up + turn))

    def forget_moves(self) -> None:
        self.most_founded, self._fewer_founded = self.founded, 0

    def appeal(self, move: Move) -> tuple[int, ...] | None:
        """Its foundation, then the most cards. A King may go from one empty column to another."""
        if KIND[move.target] == "foundation":
            return (1,)
        return 0, move.size, -self.distance(move.source, move.target)

    def is_lost(self) -> bool:
        if self.unseen["stock"] or self.is_won():
            return False
        return is_dead_end(self.arrangement(), self.reachable_cards(), self.most_founded)

    def check_set_up(self) -> None:
        super().check_set_up()
        for name in COLUMNS:
            for parent, card in pairwise(self.cards[name]):
                if card not in CHILDREN[parent]:
                    raise invalid(f"{name} has a broken run: {card} cannot lie on {parent}.")
        self.most_founded = self.founded

    def finishing_moves(self) -> list[Move]:
        if self.cards["waste"] or self.cards["stock"] or any(self.unseen.values()):
            return []
        # Columns descend, so the lowest card left is always on top of one.
        left = sorted(
            (RANK[card], card, column) for column in COLUMNS for card in self.cards[column]
        )
        return [Move(column, HOME[card], 1) for _, card, column in left]

    def order_of_finishing(self, stock: Sequence[str]) -> list[str] | None:
        """The cards in an order in which drawing and sending up wins, if the stock lies so."""
        redeals = 52 if self.redeals_left is None else self.redeals_left
        return order_of_finishing(self.cards, stock, self.draw, redeals)

    def finish(self, position: Position[Any]) -> list[Move]:
        position, moves = position.copy(), []
        table = position.table
        for card in table.order_of_finishing(position.hidden_cards()["stock"]) or ():
            source = next((name for name in COLUMNS if card in table.cards[name]), "waste")
            while table.cards[source][-1:] != [card] and (turn := table.stock_move()):
                moves.append(position.play(turn).move)
            moves.append(position.play(Move(source, HOME[card], 1)).move)
        return moves

    def arrangement(self) -> Arrangement:
        """The columns and foundations, as the searches for progress take them."""
        return Arrangement(
            tuple([(self.unseen[column] > 0, tuple(self.cards[column])) for column in COLUMNS]),
            tuple([len(self.cards[foundation]) for foundation in FOUNDATIONS]),
        )


KlondikePosition = Position[KlondikeTable]
