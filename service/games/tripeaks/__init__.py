"""TriPeaks. This file describes the game to the engine, and names the parts that play it."""

from service.engine.options import Options
from service.engine.rulebook import paragraph
from service.engine.variant import Variant
from service.games.tripeaks.coach import TriPeaksCoach
from service.games.tripeaks.rules import TriPeaksTable
from service.games.tripeaks.solver import TriPeaksAimer, TriPeaksSolver


class TriPeaks(Variant[TriPeaksTable]):
    id = "tripeaks"
    name = "TriPeaks"
    family = "golf"
    rulebook = (
        paragraph("tripeaks_win"),
        paragraph("tripeaks_take", "ranks_wrap"),
        paragraph("turns_up"),
        paragraph("draw_freely", "stock_passes_one"),
        paragraph("tripeaks_score", "tripeaks_bonus"),
    )
    solver = TriPeaksSolver()
    coach = TriPeaksCoach(solver)
    aimer = TriPeaksAimer()
    covers = TriPeaksTable.covers

    def empty_table(self, options: Options) -> TriPeaksTable:
        return TriPeaksTable()
