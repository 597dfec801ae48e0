"""Advice in a defined game: the fewest moves to a new card, or to one more on the foundations."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from service.engine.coach import Coach
from service.engine.explain import explain
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.search import TooManyPositions, shortest_path
from service.engine.tableau import Tableau

_MAX_POSITIONS = 300


class DefinedCoach(Coach[Tableau]):
    def work_left(self, table: Tableau) -> int:
        return len(table.pack) - table.founded + sum(table.unseen.values())

    def explain(self, table: Tableau, line: Sequence[Move]) -> list[Message]:
        return explain(table, line)

    def rule_of_thumb(self, tables: Iterable[Tableau]) -> tuple[Tableau, list[Move]]:
        *_, table = tables

        def moves_from(start: Tableau | None) -> Iterator[tuple[Move, Tableau | None]]:
            """None stands for progress. The stock comes last, and no card comes down."""
            for move in sorted(start.legal_moves(), key=lambda it: "stock" in it) if start else ():
                if start and start.kinds[move.source] != "foundation":
                    yield move, None if start.is_progress(move) else start.after(move)

        def identity(each: Tableau | None) -> object:
            return each and tuple(map(tuple, each.cards.values()))

        with suppress(TooManyPositions):
            start: Tableau | None = table
            path = shortest_path(start, moves_from, lambda end: not end, identity, _MAX_POSITIONS)
            return table, path or []
        return table, []
