"""Spider. This file describes the game to the engine, and names the parts that play it."""

from collections.abc import Mapping

from service.engine.options import Option, Options
from service.engine.rulebook import paragraph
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
    rulebook = (
        paragraph("win_runs_eight", "run_leaves_table"),
        paragraph("build_any", "run_same_suit", "opens_any"),
        paragraph("stock_to_columns", "deal_needs_cards"),
        paragraph("spider_score", "spider_points"),
    )
    options = (Option("suits", "How many suits the 104 cards are of.", 1, tuple(PACKS)),)
    solver: SpiderSolver = SpiderSolver()
    coach = SpiderCoach(solver)
    aimer = SpiderAimer()
    target_aliases = (DEAL.target,)
    cannot_finish = "Spider does not finish itself: its last move is the one that wins."

    def empty_table(self, options: Options) -> SpiderTable:
        return SpiderTable(int(options["suits"] or 1))
