"""Spider. This file describes the game to the engine, and names the parts that play it."""

from collections.abc import Mapping

from service.engine.options import Option, Options
from service.engine.variant import Variant
from service.games.defined.aiming import ColumnsAimer
from service.games.spider.coach import SpiderCoach
from service.games.spider.rules import DEAL, PACKS, SpiderTable
from service.games.spider.solver import SpiderSolver


class SpiderAimer(ColumnsAimer[SpiderTable]):
    def points(self, table: SpiderTable) -> Mapping[str, int]:
        return {"move": -1, "run": 100}


class Spider(Variant[SpiderTable]):
    id = "spider"
    name = "Spider"
    family = "spider"
    rules = (
        "Win by building eight runs from King down to Ace, each in one suit. A whole run leaves "
        "the table by itself.",
        "A card goes on one that is a rank higher, of any suit, or to an empty column. Cards move "
        "together only if they run down in one suit.",
        "The stock deals one card to each column, but not while a column is empty.",
        "The score starts at 500. Each move or deal costs 1, and each whole run earns 100.",
    )
    options = (Option("suits", "How many suits the 104 cards are of.", 1, tuple(PACKS)),)
    solver: SpiderSolver = SpiderSolver()
    coach = SpiderCoach(solver)
    aimer = SpiderAimer()
    target_aliases = (DEAL.target,)
    cannot_finish = "Spider does not finish itself: its last move is the one that wins."

    def empty_table(self, options: Options) -> SpiderTable:
        return SpiderTable(int(options["suits"] or 1))
