"""Klondike as the registry sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

from service.engine.cards import FULL_PACK
from service.engine.moves import Move
from service.engine.options import Option, Options, OptionValue
from service.engine.rules import Hint, Variant
from service.engine.solving import Solution, TimeIsUp
from service.games.klondike.advice import advised_moves
from service.games.klondike.fair.advice import fair_advice
from service.games.klondike.layout import KIND
from service.games.klondike.position import KlondikePosition
from service.games.klondike.scoring import SCORING
from service.games.klondike.solver import strategy
from service.games.klondike.table import KlondikeTable
from service.games.klondike.wording import explain


class Klondike(Variant[KlondikeTable]):
    id = "klondike"
    name = "Klondike"
    rules = (
        "Win by building all four foundations, each in one suit from Ace to King.",
        "Build the columns downwards in alternating colours. Any number of a column's face-up "
        "cards may move together, and only a King opens an empty column.",
        "A face-down card turns up as soon as it is uncovered.",
        "Draw from the stock at any time, and play the top card of the waste. When the stock is "
        "empty, turn the waste over to go through it again, if a pass is left.",
        "The top card of a foundation may come back down to a column.",
    )
    cards = FULL_PACK
    piles = KIND
    target_aliases = ("foundation",)
    hides_cards = True
    solver_is_compiled = strategy.IS_COMPILED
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

    def deal(self, deck: Sequence[str], options: Options) -> KlondikePosition:
        draw, passes = cast(int, options["draw"]), cast("int | None", options["passes"])
        return KlondikePosition.dealt(deck, draw, passes, SCORING[str(options["scoring"]), draw])

    def advise(self, tables: Iterable[KlondikeTable]) -> Hint:
        *_, table = tables
        line = advised_moves(table)
        return Hint(line[0] if line else None, explain(table, line))

    def advise_fairly(self, tables: Iterable[KlondikeTable]) -> Hint:
        return fair_advice(tables)

    def solve(self, position: KlondikePosition, time_is_up: TimeIsUp) -> Solution:
        return strategy.solve(position, time_is_up)

    def explain(self, table: KlondikeTable, line: Sequence[Move]) -> str:
        return explain(table, line)
