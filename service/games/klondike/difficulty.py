"""Rates a deal by how often a fallible player wins it."""

from service.engine.rules import TimeIsUp
from service.games.klondike.rules import KlondikePosition
from service.games.klondike.solver import IS_COMPILED, KERNEL, describe

_GAMES = 100 if IS_COMPILED else 8
# The share of wins that makes a deal easy: by the draw, then for 1, 2, 3 and more passes.
# With few passes hardly any deal is won often, so the bar is lower.
_EASY = {1: (0.45, 0.75, 0.85, 0.85), 3: (0.06, 0.2, 0.35, 0.55)}
# As parts of that share. The gaps on both sides keep the levels apart.
_MEDIUM = (0.2, 0.6)


def rate(position: KlondikePosition, time_is_up: TimeIsUp) -> str | None:
    """The deal's level. It is hard if the player never wins, even if nobody could."""
    if time_is_up():
        return None
    table = position.table
    state = KERNEL.State(**describe(table, position.hidden_cards()))
    share = KERNEL.CasualPlayer(state).wins(_GAMES) / _GAMES
    ease = share / _EASY[table.draw][: table.passes][-1]
    if ease >= 1:
        return "easy"
    if _MEDIUM[0] <= ease <= _MEDIUM[1]:
        return "medium"
    return None if ease else "hard"
