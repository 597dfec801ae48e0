"""Klondike. This file describes the game to the engine, and names the parts that play it."""

from collections.abc import Mapping
from typing import cast

from service.engine.options import Option, Options, OptionValue
from service.engine.rulebook import paragraph
from service.engine.variant import Variant
from service.games.defined.aiming import ColumnsAimer
from service.games.klondike.coach import KlondikeCoach
from service.games.klondike.deal_numbers import SOURCES
from service.games.klondike.rules import KlondikeTable
from service.games.klondike.scoring import SCORING
from service.games.klondike.solver import SOLVER


class KlondikeAimer(ColumnsAimer[KlondikeTable]):
    def points(self, table: KlondikeTable) -> Mapping[str, int]:
        points = table.scoring._asdict()
        del points["start"], points["is_money"]
        return points | {"free_redeals": max(table.scoring.free_redeals - table.redeals, 0)}


class Klondike(Variant[KlondikeTable]):
    id = "klondike"
    name = "Klondike"
    family = "klondike"
    rulebook = (
        paragraph("win_up_four"),
        paragraph("build_other_colour", "klondike_runs", "opens_king"),
        paragraph("turns_up"),
        paragraph("klondike_draw", "klondike_redeal"),
        paragraph("comes_back"),
    )
    solver = SOLVER
    coach = KlondikeCoach()
    aimer = KlondikeAimer()
    deal_numbers = SOURCES
    target_aliases = ("foundation",)
    options = (
        Option("draw", "How many cards each draw turns over.", 3, (3, 1)),
        Option(
            "passes",
            "Times through the stock. If left out, Vegas scoring allows as many as the draw.",
            None,
            range(1, 100),
            nullable=True,
        ),
        Option("scoring", "How points are counted.", "standard", ("standard", "vegas")),
    )

    def read_options(self, given: Mapping[str, object]) -> dict[str, OptionValue]:
        options = super().read_options(given)
        if options["scoring"] == "vegas" and "passes" not in given:
            options["passes"] = options["draw"]
        return options

    def empty_table(self, options: Options) -> KlondikeTable:
        draw, passes = cast(int, options["draw"]), cast("int | None", options["passes"])
        return KlondikeTable(draw, passes, SCORING[str(options["scoring"]), draw])
