"""Pyramid. This file describes the game to the engine, and names the parts that play it."""

from service.engine.options import Options
from service.engine.variant import Variant
from service.games.pyramid.coach import PyramidCoach
from service.games.pyramid.rules import PyramidTable
from service.games.pyramid.solver import PyramidAimer, PyramidSolver


class Pyramid(Variant[PyramidTable]):
    id = "pyramid"
    name = "Pyramid"
    family = "pyramid"
    rules = (
        "Win by clearing the pyramid. The other cards may stay where they are.",
        "Remove two free cards that add up to 13. An Ace is 1, a Jack 11 and a Queen 12. A King "
        "is 13, and leaves alone.",
        "A card is free in the hand, on top of the waste, or in the pyramid with no card on it.",
        "A draw puts the hand's card on the waste, and the stock's next card in the hand. When "
        "the stock is empty, turn the waste over to go through it again. You may do that twice.",
    )
    solver = PyramidSolver()
    coach = PyramidCoach(solver)
    aimer = PyramidAimer()
    covers = PyramidTable.covers

    def empty_table(self, options: Options) -> PyramidTable:
        return PyramidTable()
