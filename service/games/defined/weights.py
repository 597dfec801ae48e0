"""The weights of the estimate, in the kernel's order, for each kind of game.

`benchmarks/tune_beams.py` tunes them. The kind follows from the definition, so an operator's game
has the weights of the shipped games that are most like it.
"""

from service.engine.definition import Definition

GUESS = (30, 40, 60, 10, 0, 40, 20, 20, 10, 10, 0, 0, 0, 5, 0, 20, 20, 0,
40, 60, 50, 40, 40, 0, 20, 30, 60, 30, 10, 0, 0, 10, 10, 48)  # fmt: skip
WEIGHTS = dict.fromkeys(
    ("cells", "open", "groups", "runs", "neighbours", "rationed", "stock"), GUESS
)


def kind_of(game: Definition) -> str:
    if game.foundations == "neighbours":
        return "neighbours"
    if game.moves == "group":
        return "groups"
    if game.foundations == "runs":
        return "runs"
    if game.stock_to:
        return "rationed" if game.passes else "stock"
    return "cells" if game.cells else "open"
