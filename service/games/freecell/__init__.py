"""FreeCell. This file describes the game to the engine, and names the parts that play it."""

from types import MappingProxyType

from service.engine.deal_numbers import as_in_microsoft_freecell, read_number
from service.engine.options import Options
from service.engine.rulebook import paragraph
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
    rulebook = (
        paragraph("win_up_four", "freecell_open"),
        paragraph("build_other_colour", "opens_any"),
        paragraph("cell_holds"),
        paragraph("run_with_room", "freecell_room"),
    )
    solver = FreeCellSolver()
    coach = FreeCellCoach()
    aimer = ColumnsAimer[FreeCellTable]()
    deal_numbers = MappingProxyType({"microsoft": _microsoft})
    target_aliases = ("foundation",)

    def empty_table(self, options: Options) -> FreeCellTable:
        return FreeCellTable()
