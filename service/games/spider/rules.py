"""Spider's rules: its definition, its score, and how much a batch of moves may do unseen."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from service.engine.cards import RANKS
from service.engine.definition import read_definition
from service.engine.given import invalid
from service.engine.moves import AUTO, Move, MoveRequest
from service.engine.piles import KINGS
from service.engine.ruleset import ruleset
from service.engine.table import Position
from service.engine.tableau import Tableau, ends_in_a_whole_run
from service.games.spider.messages import catalog

DEFINITION = read_definition(
    {
        "id": "spider",
        "name": "Spider",
        "packs": 2,
        "columns": {
            "sizes": [6] * 4 + [5] * 6,
            "face_down": [5] * 4 + [4] * 6,
            "build": "any",
            "moves": "run",
            "run": "same_suit",
        },
        "stock": {"to": "columns", "needs_full_columns": True},
        "foundations": {"build": "runs"},
    }
)
BY_SUITS = {suits: replace(DEFINITION, suits=suits) for suits in (1, 2, 4)}
PACKS = {suits: ruleset(definition).pack for suits, definition in BY_SUITS.items()}
COLUMNS = ruleset(DEFINITION).columns
DEAL = Move("stock", "columns", len(COLUMNS))


class SpiderTable(Tableau):
    messages = catalog(ruleset(DEFINITION).layout)
    score: int

    def __init__(self, suits: int) -> None:
        super().__init__(BY_SUITS[suits])
        self.suits, self.score = suits, 500
        # While deals follow each other: how many more are legal, whatever cards they bring.
        self._sure_deals: int | None = None

    def make(self, position: Position[Any], source: str, target: str, size: int) -> None:
        if source != "stock":
            self._sure_deals = None
        elif self._sure_deals is None:
            self._sure_deals = min(map(self._cards_to_clear, COLUMNS)) - 1
        else:
            self._sure_deals -= 1
        gone = self.cards["foundation"]
        before = len(gone)
        Tableau.make(self, position, source, target, size)
        self.score += (len(gone) - before) // 13 * 100 - 1

    def top_score(self, moves: int) -> int:
        return self.score + len(self.pack) // 13 * 100 - 1

    def piles_that_decide(self, request: MoveRequest) -> Iterable[str]:
        """A dealt card may complete a run, so the foundation stands in for the column it left."""
        source, target, _ = request
        if source == "stock":
            return self.kinds if self._sure_deals is not None and self._sure_deals <= 0 else ()
        columns = COLUMNS if target == AUTO else {source, target}.intersection(COLUMNS)
        return (*columns, "foundation") if columns and target != "stock" else ()

    def _cards_to_clear(self, column: str) -> int:
        """The fewest dealt cards that could empty it, or at least as many as are ever dealt."""
        cards, takes = self.cards[column], self.rules.runs.takes
        if self.unseen[column] or not cards or cards[0] not in KINGS:
            return len(RANKS)
        if all(card in KINGS or card in takes[top] for top, card in pairwise(cards)):
            return len(RANKS) * sum(card in KINGS for card in cards) - len(cards)
        return len(RANKS)

    def check_set_up(self) -> None:
        super().check_set_up()
        for name in COLUMNS:
            cards = self.cards[name]
            if any(ends_in_a_whole_run(cards[: end + 1]) for end in range(len(cards))):
                raise invalid(f"{name} has a whole run, which would have left.")
