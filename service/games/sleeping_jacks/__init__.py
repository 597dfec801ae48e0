"""Sleeping Jacks. This file describes the game to the engine, and names the parts that play it."""

from service.engine.given import GivenPiles
from service.engine.options import Option, Options
from service.engine.rulebook import paragraph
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
    rulebook = (
        paragraph("jacks_win"),
        paragraph("jacks_stack", "jacks_stack_moves", "jacks_suits"),
        paragraph("jacks_pillow", "jacks_pillow_moves"),
        paragraph("jacks_jack_moves"),
        paragraph("jacks_hard"),
        paragraph("jacks_lost"),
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
