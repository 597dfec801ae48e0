"""Points for each kind of move."""

from typing import NamedTuple

from service.games.klondike.routes import Route, routes


class Scoring(NamedTuple):
    start: int
    routes: dict[str, dict[str, Route]]
    turn_up: int
    free_redeals: int
    redeal: int
    floored: bool


def _points(waste_to_column: int, up: int, down: int) -> dict[str, dict[str, Route]]:
    by_kinds = {
        ("waste", "column"): waste_to_column,
        ("waste", "foundation"): up,
        ("column", "foundation"): up,
        ("column", "column"): 0,
        ("foundation", "column"): down,
    }
    return routes(by_kinds)


_STANDARD = Scoring(0, _points(5, 10, -15), turn_up=5, free_redeals=3, redeal=-20, floored=True)
_VEGAS = Scoring(-52, _points(0, 5, -5), turn_up=0, free_redeals=0, redeal=0, floored=False)

# By the `scoring` and `draw` options.
SCORING = {
    ("standard", 3): _STANDARD,
    ("standard", 1): _STANDARD._replace(free_redeals=0, redeal=-100),
    ("vegas", 3): _VEGAS,
    ("vegas", 1): _VEGAS,
}
