"""Turns the share of playouts won into the chance of winning by following fair hints.

The share is no such chance. The hints play better than a playout; but the best of several samples
is flattered, and a playout thinks ahead through stock cards that are not yet seen. So it is
corrected by a straight line in log-odds, fitted by `benchmarks/fair.py --fit` on seeds of its own.
"""

import math

from service.games.klondike.table import KlondikeTable

# Slope and offset, by the draw and whether passes are limited. The latter were fitted with 3.
CORRECTIONS = {
    (3, False): (1.18, 0.45),
    (1, False): (0.79, 0.22),
    (3, True): (0.9, 0.28),
    (1, True): (1.08, -0.01),
}


def kind_of(table: KlondikeTable) -> tuple[int, bool]:
    return table.draw, table.redeals_left is not None and table.redeals_left <= 5


def log_odds(share: float) -> float:
    return math.log((share + 0.002) / (1.002 - share))


def win_chance(table: KlondikeTable, share_won: float) -> float:
    slope, offset = CORRECTIONS[kind_of(table)]
    chance = 1 / (1 + math.exp(-slope * log_odds(share_won) - offset))
    return min(max(round(chance, 2), 0.01), 0.99)  # 0 and 1 are kept for verdicts.
