"""FreeCell's coach: what a table has left to do."""

from collections.abc import Iterator, Sequence

from service.engine.cards import RANK
from service.engine.coach import OpenCoach
from service.engine.explain import explain
from service.engine.messages import Message
from service.engine.moves import Move
from service.games.freecell.rules import CELLS, COLUMNS, FreeCellTable


class FreeCellCoach(OpenCoach[FreeCellTable]):
    max_positions = 400

    def work_left(self, table: FreeCellTable) -> int:
        """Cards not yet home. Those in a cell or above a lower card count more."""
        work = 4 * sum(len(table.cards[name]) for name in CELLS)
        for name in COLUMNS:
            lowest = 13
            for card in table.cards[name]:
                work += 4 if RANK[card] > lowest else 2
                lowest = min(lowest, RANK[card])
        return work

    def identity(self, table: FreeCellTable) -> tuple[frozenset[tuple[str, ...]], ...]:
        return tuple(
            frozenset(tuple(table.cards[name]) for name in piles) for piles in (CELLS, COLUMNS)
        )

    def worth_trying(self, table: FreeCellTable) -> Iterator[Move]:
        """One empty cell is as good as another, and so is one empty column."""
        spare = [[name for name in row if not table.cards[name]][1:] for row in (CELLS, COLUMNS)]
        skipped = {*spare[0], *spare[1]}
        return (move for move in table.legal_moves() if move.target not in skipped)

    def explain(self, table: FreeCellTable, line: Sequence[Move]) -> list[Message]:
        return explain(table, line)
