"""FreeCell. This file describes the game to the engine, and names the parts that play it."""

from types import MappingProxyType

from service.engine.deal_numbers import as_in_microsoft_freecell, read_number
from service.engine.options import Options
from service.engine.variant import Variant
from service.games.defined.aiming import ColumnsAimer
from service.games.freecell.coach import FreeCellCoach
from service.games.freecell.rules import FreeCellTable
from service.games.freecell.solver import FreeCellSolver


def _microsoft(text: str) -> list[str]:
    return as_in_microsoft_freecell(read_number(text, 1, 2**33 - 1))[::-1]


class FreeCell(Variant[FreeCellTable]):
    id = "freecell"
    name = "FreeCell"
    family = "freecell"
    rules = (
        "Win by building all four foundations, each in one suit from Ace to King. Every card is "
        "face up, and none comes back from a foundation.",
        "Build the columns downwards in alternating colours. Any card opens an empty column.",
        "Each of the four cells holds any one card.",
        "A run moves together if there is room to move it a card at a time: one card more than "
        "there are empty cells, and twice as many for each other empty column.",
    )
    solver = FreeCellSolver()
    coach = FreeCellCoach()
    aimer = ColumnsAimer[FreeCellTable]()
    deal_numbers = MappingProxyType({"microsoft": _microsoft})
    target_aliases = ("foundation",)

    def empty_table(self, options: Options) -> FreeCellTable:
        return FreeCellTable()
