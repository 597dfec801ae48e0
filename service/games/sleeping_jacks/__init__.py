"""Sleeping Jacks. This file describes the game to the engine, and names the parts that play it."""

from service.engine.given import GivenPiles
from service.engine.options import Option, Options
from service.engine.table import Position
from service.engine.variant import Variant
from service.games.sleeping_jacks import positions
from service.games.sleeping_jacks.coach import JacksCoach
from service.games.sleeping_jacks.rules import JacksTable
from service.games.sleeping_jacks.solver import JacksAimer, JacksSolver


class SleepingJacks(Variant[JacksTable]):
    id = "sleeping-jacks"
    name = "Sleeping Jacks"
    family = "other"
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
    solver = JacksSolver()
    coach = JacksCoach()
    aimer = JacksAimer()
    effect_types = ("move", "pillow")
    options = (
        Option("hard", "A Jack never joins a column that holds another.", False, (False, True)),
    )

    def empty_table(self, options: Options) -> JacksTable:
        return JacksTable(bool(options["hard"]))

    def set_up(
        self, piles: GivenPiles, options: Options, redeals_left: int | None
    ) -> tuple[Position[JacksTable], bool]:
        return Position(positions.set_up(self.empty_table(options), piles)), True
