"""Deals Klondike and makes its moves."""

from collections.abc import Sequence

from service.engine.errors import IllegalMove
from service.engine.moves import Move
from service.engine.rules import Position
from service.games.klondike.layout import COLUMNS, KIND
from service.games.klondike.referee import check_draw, check_redeal, check_transfer
from service.games.klondike.scoring import Scoring
from service.games.klondike.table import KlondikeTable

# Where each column's cards are in the deck: row r starts at column r.
_DEALT_TO = [column for row in range(7) for column in COLUMNS[row:]]
_PLACES = {
    column: [place for place, taker in enumerate(_DEALT_TO) if taker == column]
    for column in COLUMNS
}


class KlondikePosition(Position[KlondikeTable]):
    def __init__(
        self, deck: Sequence[str], draw: int, passes: int | None, scoring: Scoring
    ) -> None:
        self.table = table = KlondikeTable(draw, passes, scoring.start)
        self._scoring = scoring
        self._unseen = {"stock": list(deck[:27:-1])}
        table.unseen["stock"] = 24
        for column, places in _PLACES.items():
            self._unseen[column] = dealt = [deck[place] for place in places]
            table.cards[column].append(dealt.pop())
            table.unseen[column] = len(dealt)

    def hidden_cards(self) -> dict[str, list[str]]:
        hidden = {pile: list(cards) for pile, cards in self._unseen.items()}
        hidden["stock"] += self.table.cards["stock"]
        return hidden

    def play(self, move: Move) -> None:
        source, target, size = move
        table = self.table
        if source == "stock":
            check_draw(table, target, size)
            stock = self._unseen["stock"] or table.cards["stock"]
            table.cards["waste"] += stock[: -size - 1 : -1]
            del stock[-size:]
            if not table.redeals:
                table.unseen["stock"] -= size
        elif target == "stock":
            check_redeal(table, source, size)
            self._redeal()
        elif table.founded == 52:
            raise IllegalMove("game_won", "The game is won, so no move is left.")
        else:
            check_transfer(table, source, target, size)
            self._transfer(source, target, size)

    def _redeal(self) -> None:
        table = self.table
        table.cards["stock"], table.cards["waste"] = table.cards["waste"][::-1], []
        table.redeals += 1
        if table.redeals > self._scoring.free_redeals:
            self._score(self._scoring.redeal)

    def _transfer(self, source: str, target: str, size: int) -> None:
        table = self.table
        taken = table.cards[source]
        table.cards[target] += taken[-size:]
        del taken[-size:]

        source_kind, target_kind = kinds = KIND[source], KIND[target]
        points = self._scoring.points[kinds]
        if target_kind == "foundation":
            table.founded += 1
            if table.founded > table.most_founded:
                table.most_founded = table.founded
        elif source_kind == "foundation":
            table.founded -= 1
        if not taken and table.unseen[source]:
            taken.append(self._unseen[source].pop())
            table.unseen[source] -= 1
            points += self._scoring.turn_up
        if points:
            self._score(points)

    def _score(self, points: int) -> None:
        score = self.table.score + points
        self.table.score = 0 if score < 0 and self._scoring.floored else score
