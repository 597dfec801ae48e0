"""The finish of a game that builds its foundations up: draw as needed, and send every card up."""

from itertools import pairwise
from typing import TYPE_CHECKING, Any

from service.engine.moves import Move
from service.engine.table import Position

if TYPE_CHECKING:
    from service.engine.tableau import Tableau


def is_all_laid_out(table: "Tableau") -> bool:
    """Whether no card is still to turn up, or to come from the reserve by itself."""
    is_refilled = table.definition.refill and table.cards["reserve"]
    return sum(table.unseen.values()) == table.unseen.get("stock", 0) and not is_refilled


def is_in_order(table: "Tableau") -> bool:
    """Whether the lowest card left is always free, or else in the stock or the waste."""
    piles = (table.cards[pile] for pile in table.rules.in_play if pile != "waste")
    heights = (map(table.rules.height.__getitem__, cards) for cards in piles)
    return table.draws_to == "waste" and all(a >= b for row in heights for a, b in pairwise(row))


def is_certain(table: "Tableau", room: int) -> bool:
    """In draw 1 each pass brings at least one card home, however the stock lies."""
    if table.draw != 1 or not is_in_order(table):
        return False
    waiting = table.stock_size + len(table.cards["waste"])
    has_passes = table.redeals_left is None or table.redeals_left >= waiting
    return has_passes and room >= len(table.pack) + waiting * (waiting + 1)


def going_up(start: Position[Any]) -> list[Move]:
    """The moves that win so, or none. It draws only if the table `is_in_order`."""
    table, moves, redeals = start.table, list[Move](), 0
    if not is_in_order(table):
        moves = table.sent_up(table.rules.in_play, lambda *_: True)
        return moves if len(moves) + table.founded == len(table.pack) else []
    position = start.copy()
    table = position.table
    while not table.is_won():
        if step := table.sent_up(table.rules.in_play, lambda *_: True):
            redeals = 0
        elif (turn := table.stock_move()) and (redeals := redeals + (turn.target == "stock")) < 2:
            step = [turn]
        else:
            return []
        position.play_all(step)
        moves += step
    return moves
