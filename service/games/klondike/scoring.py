"""Points for each kind of move."""

from typing import NamedTuple


class Scoring(NamedTuple):
    start: int
    waste_to_column: int
    to_foundation: int
    from_foundation: int
    turn_up: int
    redeal: int
    free_redeals: int
    floored: bool  # Whether the score is raised to 0 after each move.
    is_money: bool  # Whether the score matters more than the win.


_STANDARD = Scoring(
    start=0,
    waste_to_column=5,
    to_foundation=10,
    from_foundation=-15,
    turn_up=5,
    redeal=-20,
    free_redeals=3,
    floored=True,
    is_money=False,
)
_VEGAS = Scoring(
    start=-52,
    waste_to_column=0,
    to_foundation=5,
    from_foundation=-5,
    turn_up=0,
    redeal=0,
    free_redeals=0,
    floored=False,
    is_money=True,
)

# By the `scoring` and `draw` options.
SCORING = {
    ("standard", 3): _STANDARD,
    ("standard", 1): _STANDARD._replace(free_redeals=0, redeal=-100),
    ("vegas", 3): _VEGAS,
    ("vegas", 1): _VEGAS,
}
