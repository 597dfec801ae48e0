"""Deals Klondike and makes its moves."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Self

from service.engine.cards import FULL_PACK
from service.engine.moves import Move
from service.engine.rules import Position
from service.games.klondike.layout import COLUMNS
from service.games.klondike.referee import check_draw, check_redeal, check_transfer
from service.games.klondike.scoring import SCORING, Scoring
from service.games.klondike.table import KlondikeTable

# Where each column's cards are in the deck: row r starts at column r.
_DEALT_TO = [column for row in range(7) for column in COLUMNS[row:]]
_PLACES = {
    column: [place for place, taker in enumerate(_DEALT_TO) if taker == column]
    for column in COLUMNS
}


class KlondikePosition(Position[KlondikeTable]):
    def __init__(
        self, table: KlondikeTable, unseen: dict[str, list[str]], scoring: Scoring
    ) -> None:
        self.table = table
        self._unseen = unseen
        self._scoring = scoring

    @classmethod
    def dealt(cls, deck: Sequence[str], draw: int, passes: int | None, scoring: Scoring) -> Self:
        table = KlondikeTable(draw, passes, scoring.start)
        unseen = {"stock": list(deck[:27:-1])}
        table.unseen["stock"] = 24
        for column, places in _PLACES.items():
            unseen[column] = cards = [deck[place] for place in places]
            table.cards[column].append(cards.pop())
            table.unseen[column] = len(cards)
        return cls(table, unseen, scoring)

    @classmethod
    def imagined(cls, table: KlondikeTable) -> Self:
        """A position that looks like the table, with the unseen cards in pack order."""
        seen = {card for pile in table.cards.values() for card in pile}
        rest = (card for card in FULL_PACK if card not in seen)
        unseen = {pile: list(islice(rest, table.unseen[pile])) for pile in ("stock", *COLUMNS)}
        return cls(table.copy(), unseen, SCORING["standard", table.draw])

    def copy(self) -> Self:
        unseen = {pile: list(cards) for pile, cards in self._unseen.items()}
        return type(self)(self.table.copy(), unseen, self._scoring)

    def hidden_cards(self) -> dict[str, list[str]]:
        hidden = {pile: list(cards) for pile, cards in self._unseen.items()}
        hidden["stock"] += self.table.cards["stock"]
        return hidden

    def play(self, move: Move) -> None:
        self.play_all((move,))

    def play_all(self, moves: Iterable[Move]) -> None:
        """Every request runs this loop. It tests the usual moves itself, since calls cost more
        than the rules do, and leaves the rest to the referee, which words each refusal."""
        table, scoring = self.table, self._scoring
        cards, unseen, draw = table.cards, table.unseen, table.draw
        waste, stock = cards["waste"], self._unseen["stock"] or cards["stock"]
        for move in moves:
            source, target, size = move[:]  # A plain tuple unpacks faster.
            if source == "stock":
                if target != "waste" or size != draw or len(stock) < size:
                    check_draw(table, target, size)
                waste += stock[: -size - 1 : -1]
                del stock[-size:]
                if not table.redeals:
                    unseen["stock"] -= size
                continue
            if target == "stock":
                check_redeal(table, source, size)
                stock = cards["stock"]
                self._redeal()
                continue

            taken, landing = cards[source], cards[target]
            points, rise, takes_runs, fits = scoring.routes[source][target]
            if not (
                (size == 1 or (takes_runs and size > 0))
                and size <= len(taken)
                and taken[-size] in fits[landing[-1] if landing else target]
                and table.founded < 52
            ):
                check_transfer(table, source, target, size)
            if size == 1:
                landing.append(taken.pop())
            else:
                landing += taken[-size:]
                del taken[-size:]
            if rise:
                table.founded += rise
                if table.founded > table.most_founded:
                    table.most_founded = table.founded
            if not taken and unseen[source]:
                taken.append(self._unseen[source].pop())
                unseen[source] -= 1
                points += scoring.turn_up
            if points > 0:
                table.score += points
            elif points:
                self._penalise(points)

    def _redeal(self) -> None:
        table = self.table
        table.cards["stock"] += table.cards["waste"][::-1]
        table.cards["waste"].clear()
        table.redeals += 1
        if table.redeals > self._scoring.free_redeals:
            self._penalise(self._scoring.redeal)

    def _penalise(self, points: int) -> None:
        score = self.table.score + points
        self.table.score = 0 if score < 0 and self._scoring.floored else score
