"""FreeCell's rules: its definition, and which cards are safe to send up."""

from service.engine.definition import read_definition
from service.engine.piles import is_safe_in_alternating_colours
from service.engine.ruleset import ruleset
from service.engine.tableau import Tableau
from service.games.freecell.messages import catalog

DEFINITION = read_definition(
    {
        "id": "freecell",
        "name": "FreeCell",
        "columns": {"sizes": [7] * 4 + [6] * 4, "build": "other_colour", "moves": "supermove"},
        "cells": {"count": 4},
    }
)
CELLS, COLUMNS = ruleset(DEFINITION).cells, ruleset(DEFINITION).columns


class FreeCellTable(Tableau):
    messages = catalog(ruleset(DEFINITION).layout)
    is_safe = staticmethod(is_safe_in_alternating_colours)

    def __init__(self) -> None:
        super().__init__(DEFINITION)
