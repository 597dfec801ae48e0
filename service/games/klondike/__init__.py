"""Klondike. This file describes the game to the engine, and names the parts that play it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import cast

from service.engine.cards import FULL_PACK
from service.engine.errors import InvalidInput
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.options import Option, Options, OptionValue
from service.engine.pasted import GivenPiles, Pasted
from service.engine.rules import Decision, Hint, Judgement, TimeIsUp, Variant
from service.games.klondike import deal_numbers, difficulty, notations, positions, solver, vegas
from service.games.klondike.explain import explain
from service.games.klondike.heuristic import advised_moves
from service.games.klondike.judge import judge
from service.games.klondike.layout import LAYOUT
from service.games.klondike.messages import MESSAGES
from service.games.klondike.monte_carlo import fair_advice
from service.games.klondike.rules import KlondikePosition, KlondikeTable
from service.games.klondike.scoring import SCORING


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
    layout = LAYOUT
    messages = MESSAGES
    target_aliases = ("foundation",)
    hides_cards = True
    cannot_finish = (
        "Klondike finishes itself once every column is face up, "
        "and drawing and sending cards up is certain to win."
    )
    has_solver = True
    solver_is_compiled = solver.IS_COMPILED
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

    def read_text(self, text: str) -> Pasted:
        return notations.read_text(text)

    def numbered_deal(self, source: str, number: str) -> list[str]:
        return deal_numbers.numbered_deal(source, number)

    def set_up(
        self, piles: GivenPiles, options: Options, redeals_left: int | None
    ) -> tuple[KlondikePosition, bool]:
        draw, passes = cast(int, options["draw"]), cast("int | None", options["passes"])
        if redeals_left is not None:
            if passes is not None and redeals_left >= passes:
                raise InvalidInput(
                    ("redeals_left", f"Must be less than passes, which is {passes}.")
                )
            passes = redeals_left + 1
        return positions.set_up(piles, draw, passes, SCORING[str(options["scoring"]), draw])

    def fair_line(self, table: KlondikeTable, time_is_up: TimeIsUp) -> tuple[Hint, Sequence[Move]]:
        return positions.fair_line(table, time_is_up)

    def advise(self, tables: Iterable[KlondikeTable]) -> Hint:
        *_, table = tables
        line = advised_moves(table)
        return Hint(line[0] if line else None, explain(table, line))

    def advise_fairly(self, tables: Iterable[KlondikeTable]) -> Hint:
        return fair_advice(tables)

    def judge(
        self, tables: Iterable[KlondikeTable], moves: Sequence[Move], first: int
    ) -> Iterator[Judgement]:
        return judge(tables, moves, first)

    def pays_without_a_win(self, options: Options) -> bool:
        return options["scoring"] == "vegas"

    def decide(self, position: KlondikePosition, time_is_up: TimeIsUp) -> Decision:
        return solver.decide(position, time_is_up)

    def best_line(self, position: KlondikePosition, time_is_up: TimeIsUp) -> list[Move] | None:
        is_for_money = position._scoring is SCORING["vegas", position.table.draw]
        return vegas.best_line(position, time_is_up) if is_for_money else None

    def rate(self, position: KlondikePosition, time_is_up: TimeIsUp) -> str | None:
        return difficulty.rate(position, time_is_up)

    def reasons(self, table: KlondikeTable, line: Sequence[Move]) -> list[Message]:
        return explain(table, line)
