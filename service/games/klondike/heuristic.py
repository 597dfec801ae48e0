"""A sensible move by rule of thumb.

Each move advised is progress, shows an unseen stock card, or shortens the way to progress.
Progress cannot be repeated, so following the advice ends.
"""

from service.engine.cards import RANK
from service.engine.moves import Move
from service.engine.piles import FOUNDATIONS
from service.engine.search import TooManyPositions
from service.games.klondike.dead_ends import path_to_progress
from service.games.klondike.layout import KIND
from service.games.klondike.rules import KlondikeTable


def advised_moves(table: KlondikeTable) -> list[Move]:
    """The move to make, then any that it prepares. Empty when nothing useful is left."""
    if finishing := table.finishing_moves():
        return finishing
    if table.is_lost():
        return []
    merits = {move: _merit(table, move) for move in table.legal_moves()}
    if any(merits.values()):
        return [max(merits, key=merits.__getitem__)]

    try:
        path = path_to_progress(table.arrangement(), table.reachable_cards(), table.most_founded)
    except TooManyPositions:
        path = None
    is_cheap = path and all(KIND[move.source] == "column" for move in path)
    if path and (is_cheap or not table.unseen["stock"]):
        return path
    stock_move = table.stock_move()
    return [stock_move] if stock_move and (table.unseen["stock"] or path == []) else []


def _merit(table: KlondikeTable, move: Move) -> int:
    """How good a move is as progress; 0 if it is none."""
    source, target, size = move
    if "stock" in (source, target):
        return 0
    turns_up = table.unseen[source] > 0 and size == len(table.cards[source])
    goes_up = KIND[target] == "foundation"
    if not (turns_up or source == "waste" or (goes_up and table.founded == table.most_founded)):
        return 0
    lowest = min(len(table.cards[foundation]) for foundation in FOUNDATIONS)
    if goes_up and RANK[table.cards[source][-1]] <= lowest + 2:
        return 30
    if turns_up:
        return 20 + table.unseen[source]
    return 10 if goes_up else 5
