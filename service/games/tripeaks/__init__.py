"""TriPeaks. This file describes the game to the engine, and names the parts that play it."""

from service.engine.options import Options
from service.engine.variant import Variant
from service.games.tripeaks.coach import TriPeaksCoach
from service.games.tripeaks.rules import TriPeaksTable
from service.games.tripeaks.solver import TriPeaksAimer, TriPeaksSolver


class TriPeaks(Variant[TriPeaksTable]):
    id = "tripeaks"
    name = "TriPeaks"
    family = "golf"
    rules = (
        "Win by clearing the three peaks.",
        "Take any face-up card that is one rank above or below the top of the waste, in any "
        "suit. King and Ace are neighbours.",
        "A face-down card turns up as soon as both cards on it are gone.",
        "Draw from the stock at any time. You go through it once.",
        "The first card that you take after a draw scores 1, the next 2, and so on. The top card "
        "of each peak scores 15 more.",
    )
    solver = TriPeaksSolver()
    coach = TriPeaksCoach(solver)
    aimer = TriPeaksAimer()
    covers = TriPeaksTable.covers

    def empty_table(self, options: Options) -> TriPeaksTable:
        return TriPeaksTable()
