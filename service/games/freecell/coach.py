"""FreeCell's coach: what a table has left to do, and why a move is worth making."""

from collections.abc import Sequence

from service.engine.cards import RANK
from service.engine.coach import OpenCoach
from service.engine.messages import Message
from service.engine.moves import Move
from service.games.freecell.rules import CELLS, COLUMNS, FreeCellTable


class FreeCellCoach(OpenCoach[FreeCellTable]):
    max_positions = 600

    def work_left(self, table: FreeCellTable) -> int:
        """Cards not yet home. Those in a cell or above a lower card count more."""
        work = 3 * sum(len(table.cards[name]) for name in CELLS)
        for name in COLUMNS:
            lowest = 13
            for card in table.cards[name]:
                work += 2 + 2 * (RANK[card] > lowest)
                lowest = min(lowest, RANK[card])
        return work

    def identity(self, table: FreeCellTable) -> tuple[frozenset[tuple[str, ...]], ...]:
        return tuple(
            frozenset(tuple(table.cards[name]) for name in piles) for piles in (CELLS, COLUMNS)
        )

    def explain(self, table: FreeCellTable, line: Sequence[Move]) -> list[Message]:
        source, target, size = line[0]
        left, landing = table.cards[source][:-size], table.cards[target]
        column = "onto" if landing else "space"
        place = {"foundation": "up", "cell": "cell", "column": column}[table.kinds[target]]
        purpose = "uncover" if left else "free_cell" if source in CELLS else "empty"
        message = table.messages.say(
            f"{place}_to_{purpose}",
            card=table.cards[source][-size],
            onto=landing[-1] if landing else None,
            pile=source,
            target=target,
            other=left[-1] if left else None,
        )
        return [message]
