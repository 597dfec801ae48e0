"""FreeCell's rules."""

from collections.abc import Sequence
from typing import Any

from service.engine.given import invalid
from service.engine.moves import Move
from service.engine.piles import UP_IN_SUIT, Building, DownInOtherColour, foundations, numbered
from service.engine.table import Position
from service.engine.tableau import Tableau, is_safe
from service.games.freecell.messages import catalog

LAYOUT = (*numbered("cell", 4, row=0), *foundations(left=4), *numbered("column", 8, 1, "down"))
CELLS = tuple(slot.id for slot in LAYOUT if slot.kind == "cell")
COLUMNS = tuple(slot.id for slot in LAYOUT if slot.kind == "column")


class AnyOneCard(Building):
    def fits(self, card: str, top: str) -> bool:
        return False

    def misfit(self, card: str, top: str) -> tuple[str, str]:
        return "cell_taken", "cell_taken"


class FreeCellTable(Tableau):
    layout = LAYOUT
    messages = catalog(LAYOUT)
    dealt_to = (COLUMNS * 7)[:52]
    sources = (*CELLS, *COLUMNS)
    runs = DownInOtherColour()
    builds = UP_IN_SUIT | dict.fromkeys(COLUMNS, runs) | dict.fromkeys(CELLS, AnyOneCard())

    def deal(self, position: Position[Any], deck: Sequence[str]) -> None:
        for index, column in enumerate(COLUMNS):
            self.cards[column] += deck[index :: len(COLUMNS)]

    def room_for(self, column: str) -> int:
        cells = sum(not self.cards[name] for name in CELLS)
        return cells + 1 << sum(not self.cards[name] for name in COLUMNS if name != column)

    def is_won(self) -> bool:
        return not any(map(self.cards.__getitem__, self.sources))

    def is_lost(self) -> bool:
        return self.is_boxed_in()

    def safe_moves(self) -> list[Move]:
        return self.sent_up(self.sources, is_safe)

    def finishing_moves(self) -> list[Move]:
        moves = self.sent_up(self.sources, lambda *_: True)
        return moves if len(moves) == sum(len(self.cards[name]) for name in self.sources) else []

    def appeal(self, move: Move) -> tuple[int, ...] | None:
        """Its foundation, then a card to lie on, then a cell, unless a run can take a space."""
        source, target, size = move
        kind, order = self.kinds[target], super().appeal(move) or ()
        if kind == "foundation" or self.cards[target]:
            return 2, *order
        if kind == self.kinds[source] and size == len(self.cards[source]):
            return None  # It would change nothing.
        return size > 1, kind == "cell", *order

    def check_set_up(self) -> None:
        if full := next((name for name in CELLS if len(self.cards[name]) > 1), None):
            raise invalid(f"{full} has {len(self.cards[full])} cards, but a cell holds one.")
