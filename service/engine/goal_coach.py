"""The coach of a game that is played for a goal."""

from collections.abc import Iterable, Sequence
from typing import Any

from service.engine.coach import Coach
from service.engine.messages import Message
from service.engine.moves import Move


class GoalCoach(Coach[Any]):
    """It advises as for the whole win."""

    def __init__(self, plain: Coach[Any]) -> None:
        self.plain = plain

    def explain(self, table: Any, line: Sequence[Move]) -> list[Message]:
        return self.plain.explain(table.plain(), line)

    def work_left(self, table: Any) -> int:
        return self.plain.work_left(table.plain())

    def rule_of_thumb(self, tables: Iterable[Any]) -> tuple[Any, list[Move]]:
        seen = [table.copy() for table in tables]
        _, line = self.plain.rule_of_thumb(table.plain() for table in seen)
        return seen[-1], line[: seen[-1].moves_left] if seen[-1].legal_moves() else []
