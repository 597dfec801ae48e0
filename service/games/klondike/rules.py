"""Klondike's rules."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from service.engine.cards import RANK
from service.engine.given import invalid
from service.engine.moves import Move
from service.engine.piles import FOUNDATIONS, HOME, UP_IN_SUIT
from service.engine.table import Position
from service.engine.tableau import Tableau, is_safe
from service.games.klondike.dead_ends import Arrangement, is_dead_end
from service.games.klondike.finishing import order_of_finishing
from service.games.klondike.layout import CHILDREN, COLUMNS, IN_COLUMNS, KIND, LAYOUT
from service.games.klondike.messages import MESSAGES
from service.games.klondike.scoring import Scoring

# Where each column's cards are in the deck: row r starts at column r.
_DEALT_TO = [column for row in range(7) for column in COLUMNS[row:]]
_PLACES = {name: [n for n, column in enumerate(_DEALT_TO) if column == name] for name in COLUMNS}


class KlondikeTable(Tableau):
    layout = LAYOUT
    messages = MESSAGES
    dealt_to = _DEALT_TO
    sources = ("waste", *COLUMNS, *FOUNDATIONS)
    builds = UP_IN_SUIT | dict.fromkeys(COLUMNS, IN_COLUMNS)
    score: int

    def __init__(self, draw: int, passes: int | None, scoring: Scoring) -> None:
        super().__init__()
        self.draw, self.passes, self.scoring = draw, passes, scoring
        self.score, self.is_for_money = scoring.start, scoring.is_money
        self.founded = 0  # Cards on the foundations.
        self.most_founded = 0  # The most that they have held.

    def deal(self, position: Position[Any], deck: Sequence[str]) -> None:
        position.lay("stock", deck[:27:-1], face_up=0)
        for column, places in _PLACES.items():
            position.lay(column, [deck[place] for place in places], face_up=1)

    def run_length(self, column: str) -> int:
        return len(self.cards[column])

    def check_transfer(self, source: str, target: str, size: int) -> None:
        if target == "waste":
            raise MESSAGES.refusal("wrong_target", "waste_takes_draws_only")
        super().check_transfer(source, target, size)

    def make(self, position: Position[Any], source: str, target: str, size: int) -> None:
        scoring = self.scoring
        if source == "stock":
            position.draw(target, size)
            return
        if target == "stock":
            position.redeal()
            self._penalise(scoring.redeal if self.redeals > scoring.free_redeals else 0)
            return
        position.shift(source, target, size)
        if KIND[target] == "foundation":
            self.founded += 1
            self.most_founded = max(self.most_founded, self.founded)
            self.score += scoring.to_foundation
        elif KIND[source] == "foundation":
            self.founded -= 1
            self._penalise(scoring.from_foundation)
        elif source == "waste":
            self.score += scoring.waste_to_column
        if self.unseen[source] and not self.cards[source]:
            position.turn_up(source)
            self.score += scoring.turn_up

    def _penalise(self, points: int) -> None:
        self.score = max(self.score + points, 0) if self.scoring.floored else self.score + points

    def is_won(self) -> bool:
        return self.founded == 52

    def is_lost(self) -> bool:
        if self.unseen["stock"] or self.is_won():
            return False
        return is_dead_end(self.arrangement(), self.reachable_cards(), self.most_founded)

    def check_set_up(self) -> None:
        for name in COLUMNS:
            for parent, card in pairwise(self.cards[name]):
                if card not in CHILDREN[parent]:
                    raise invalid(f"{name} has a broken run: {card} cannot lie on {parent}.")
        if (undealt := self.stock_size + len(self.cards["waste"])) > 24:
            raise invalid(f"The stock and the waste have {undealt} cards, but only 24 start there.")
        self.founded = self.most_founded = sum(len(self.cards[name]) for name in FOUNDATIONS)

    def safe_moves(self) -> list[Move]:
        # In draw 3, taking a card off the waste changes which ones a later pass offers.
        shifts_draws = self.draw == 3 and self.stock_size > 0 and self.redeals_left != 0
        return self.sent_up(COLUMNS if shifts_draws else ("waste", *COLUMNS), is_safe)

    def finishing_moves(self) -> list[Move]:
        if self.cards["waste"] or self.cards["stock"] or any(self.unseen.values()):
            return []
        # Columns descend, so the lowest card left is always on top of one.
        left = sorted(
            (RANK[card], card, column) for column in COLUMNS for card in self.cards[column]
        )
        return [Move(column, HOME[card], 1) for _, card, column in left]

    def can_finish(self, room: int) -> bool:
        if self.is_won() or sum(self.unseen.values()) > self.unseen["stock"]:
            return False
        # In draw 1 each pass brings at least one card home, however the stock lies.
        waiting = self.stock_size + len(self.cards["waste"])
        is_certain = self.draw == 1 and (self.redeals_left is None or self.redeals_left >= waiting)
        if room >= 52 + waiting * (waiting + 1):
            if is_certain:
                return True
            if not self.unseen["stock"]:
                return self.order_of_finishing(self.cards["stock"]) is not None
        # A single unseen card is as good as seen.
        return (
            self.unseen["stock"] < 2 and 0 < len(Position.imagined(self).finishing_moves()) <= room
        )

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


KlondikePosition = Position[KlondikeTable]
