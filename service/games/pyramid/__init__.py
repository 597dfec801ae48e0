"""Pyramid. This file describes the game to the engine, and names the parts that play it."""

from service.engine.options import Options
from service.engine.rulebook import paragraph
from service.engine.variant import Variant
from service.games.pyramid.coach import PyramidCoach
from service.games.pyramid.rules import PyramidTable
from service.games.pyramid.solver import PyramidAimer, PyramidSolver


class Pyramid(Variant[PyramidTable]):
    id = "pyramid"
    name = "Pyramid"
    family = "pyramid"
    rulebook = (
        paragraph("pyramid_win", "pyramid_rest"),
        paragraph("pyramid_pairs", "pyramid_values", "pyramid_king"),
        paragraph("pyramid_free"),
        paragraph("pyramid_draw", "redeal_freely", "pyramid_twice"),
    )
    solver = PyramidSolver()
    coach = PyramidCoach(solver)
    aimer = PyramidAimer()
    covers = PyramidTable.covers

    def empty_table(self, options: Options) -> PyramidTable:
        return PyramidTable()
