"""Rates a deal by how often a fallible player wins it.

Play with no planning hardly ever wins, so the player is a narrow beam that misjudges positions.
"""

from service.engine.rules import TimeIsUp
from service.games.sleeping_jacks.rules import JacksTable
from service.games.sleeping_jacks.solver import IS_COMPILED, new_beam
from service.native.outcomes import FOUND
from service.native.runtime import NO_LIMIT

_GAMES = 40 if IS_COMPILED else 4
_WIDTH = 2
# The least and the most of its games that the player wins. The gaps keep the levels apart.
_LEVELS = {"easy": (0.55, 1.0), "medium": (0.2, 0.4), "hard": (0.0, 0.05)}


def rate(table: JacksTable, time_is_up: TimeIsUp) -> str | None:
    """The deal's level. One that cannot be won is hard."""
    wins = 0
    for noise_seed in range(1, _GAMES + 1):
        if time_is_up():
            return None
        wins += new_beam(table, _WIDTH, False, noise_seed).run(NO_LIMIT) == FOUND
    share = wins / _GAMES
    return next((level for level, (low, high) in _LEVELS.items() if low <= share <= high), None)
