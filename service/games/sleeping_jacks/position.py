"""Deals Sleeping Jacks and makes its moves."""

from collections.abc import Sequence

from service.engine.moves import Move
from service.engine.rules import Position
from service.games.sleeping_jacks.table import COLUMNS, JACKS, JacksTable, make_pillow


class JacksPosition(Position[JacksTable]):
    def __init__(self, deck: Sequence[str], hard: bool) -> None:
        columns = {column: list(deck[index:30:5]) for index, column in enumerate(COLUMNS)}
        columns["column1"].append(deck[30])
        columns["column5"].append(deck[31])
        for column in columns.values():
            make_pillow(column)
        self.table = JacksTable({"hand": sorted(JACKS), **columns}, hard)

    def play(self, move: Move) -> None:
        self.table.check(move)
        self.table.shift(move)
