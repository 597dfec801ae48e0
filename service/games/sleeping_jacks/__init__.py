"""Sleeping Jacks. This file describes the game to the engine, and names the parts that play it."""

from collections.abc import Iterable, Sequence

from service.engine.cards import FULL_PACK, RANK
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.options import Option, Options
from service.engine.pasted import GivenPiles
from service.engine.rules import Decision, Hint, TimeIsUp, Variant
from service.games.sleeping_jacks import difficulty, positions, solver
from service.games.sleeping_jacks.explain import explain
from service.games.sleeping_jacks.heuristic import advised_moves
from service.games.sleeping_jacks.layout import LAYOUT
from service.games.sleeping_jacks.messages import MESSAGES
from service.games.sleeping_jacks.rules import JacksPosition, JacksTable


class SleepingJacks(Variant[JacksTable]):
    id = "sleeping-jacks"
    name = "Sleeping Jacks"
    rules = (
        "Win by putting all four Jacks to bed: four columns that are each pillow, Jack, pillow.",
        "Cards of one rank at the top of a column are a stack. A stack, or part of it, moves onto "
        "the same rank, a Jack or an empty column. Suits never matter.",
        "A stack of four becomes a pillow. A pillow moves onto a Jack or an empty column.",
        "A Jack moves from the hand or the top of a column to an empty column, onto a pillow, or "
        "onto a number card in a column that holds no Jack.",
        "In Sleep Harder, the hard game, a Jack never joins a column that holds another.",
        "The game is lost when no move is left.",
    )
    cards = tuple(card for card in FULL_PACK if RANK[card] <= 8)
    layout = LAYOUT
    messages = MESSAGES
    has_solver = True
    hides_cards = False
    solver_is_compiled = solver.IS_COMPILED
    options = (
        Option("hard", "A Jack never joins a column that holds another.", False, (False, True)),
    )

    def deal(self, deck: Sequence[str], options: Options) -> JacksPosition:
        return JacksPosition(deck, bool(options["hard"]))

    def set_up(
        self, piles: GivenPiles, options: Options, redeals_left: int | None
    ) -> tuple[JacksPosition, bool]:
        return JacksPosition.at(positions.set_up(piles, bool(options["hard"]))), True

    def fair_line(self, table: JacksTable, time_is_up: TimeIsUp) -> tuple[Hint, Sequence[Move]]:
        _, line = advised_moves([table])
        return Hint(line[0] if line else None, explain(table, line)), line

    def advise(self, tables: Iterable[JacksTable]) -> Hint:
        table, line = advised_moves(tables)
        return Hint(line[0] if line else None, explain(table, line))

    def decide(self, position: JacksPosition, time_is_up: TimeIsUp) -> Decision:
        return solver.decide(position.table, time_is_up)

    def rate(self, position: JacksPosition, time_is_up: TimeIsUp) -> str | None:
        return difficulty.rate(position.table, time_is_up)

    def reasons(self, table: JacksTable, line: Sequence[Move]) -> list[Message]:
        return explain(table, line)
