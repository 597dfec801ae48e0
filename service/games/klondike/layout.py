"""Klondike's definition, its piles, and which card goes on which."""

from service.engine.definition import read_definition
from service.engine.ruleset import ruleset

DEFINITION = read_definition(
    {
        "id": "klondike",
        "name": "Klondike",
        "columns": {
            "sizes": [1, 2, 3, 4, 5, 6, 7],
            "face_down": [0, 1, 2, 3, 4, 5, 6],
            "build": "other_colour",
            "moves": "run",
            "empty": "king",
        },
        "stock": {"to": "waste"},
        "foundations": {"reversible": True},
    }
)
_RULES = ruleset(DEFINITION)
LAYOUT, KIND, COLUMNS = _RULES.layout, _RULES.kinds, _RULES.columns
CHILDREN = _RULES.builds[COLUMNS[0]].takes
