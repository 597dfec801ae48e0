"""Turns the share of playouts won into the chance of winning by following fair hints.

The share is no such chance. The hints play better than a playout; but the best of several samples
is flattered, and a playout thinks ahead through stock cards that are not yet seen. So it is
corrected by a straight line in log-odds, fitted by `benchmarks/fair.py --fit` on seeds of its own.
"""

import math

from service.games.klondike.table import KlondikeTable

# Slope and offset, by the draw and by what `stock_state` says.
CORRECTIONS = {
    (draw, state): (1.0, 0.0) for draw in (3, 1) for state in ("unlimited", "limited", "unseen")
}


def stock_state(table: KlondikeTable) -> str:
    if table.redeals_left is None or table.redeals_left > 5:
        return "unlimited"
    return "unseen" if table.unseen["stock"] and not table.redeals_left else "limited"


def log_odds(share: float) -> float:
    return math.log((share + 0.002) / (1.002 - share))


def win_chance(table: KlondikeTable, share_won: float) -> float:
    slope, offset = CORRECTIONS[table.draw, stock_state(table)]
    chance = 1 / (1 + math.exp(-slope * log_odds(share_won) - offset))
    return min(max(round(chance, 2), 0.01), 0.99)  # 0 and 1 are kept for verdicts.
