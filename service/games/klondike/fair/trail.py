"""Keeps the advice from circling.

Turning a card, playing one off the waste and emptying a column cannot be taken back. Between such
steps only the foundations can go up and down, and the advice never repeats a state of theirs.
"""

from collections import defaultdict

from service.games.klondike.layout import COLUMNS, FOUNDATIONS, KINGS
from service.games.klondike.solver.numbering import NUMBER
from service.games.klondike.table import KlondikeTable


class Trail:
    def __init__(self) -> None:
        self._founded: defaultdict[int, set[int]] = defaultdict(set)  # By the stage of the game.

    def add(self, table: KlondikeTable) -> None:
        self._founded[_stage(table)].add(_founded(table))

    def to_avoid(self, table: KlondikeTable) -> tuple[int, ...]:
        """The sets of founded cards that the game has had at this stage."""
        return tuple(sorted(self._founded[_stage(table)]))


def _is_king_home(table: KlondikeTable, column: str) -> bool:
    return bool(run := table.cards[column]) and run[0] in KINGS and not table.unseen[column]


def _stage(table: KlondikeTable) -> int:
    """How many cards are in the stock or where they were dealt. It never rises."""
    in_columns = sum(
        table.unseen[name] + 1
        for name in COLUMNS
        if table.cards[name] and not _is_king_home(table, name)
    )
    return in_columns + table.stock_size + len(table.cards["waste"])


def _founded(table: KlondikeTable) -> int:
    return sum(1 << NUMBER[card] for name in FOUNDATIONS for card in table.cards[name])
