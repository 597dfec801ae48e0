"""A casual player of any game, for rating levels. It neither peeks, undoes nor looks ahead."""

from collections.abc import Iterator
from random import Random
from typing import Any

from service.engine.cards import RANK
from service.engine.moves import Move
from service.engine.table import Position, Table

_PATIENCE = 20  # In moves with no card shown and no plain gain, besides a pass through the stock.
_NEVER, _PARKING, _DRAW, _USEFUL, _TURNS_UP = range(5)

Placing = tuple[str, str]  # A card, and the card under it or else its pile's kind.


def casual_moves(position: Position[Any], chance: Random, slips: float) -> Iterator[Move]:
    """Play until stuck, and yield each move once it is made. A share of `slips` are at random."""
    table, idle, left_behind = position.table, 0, set[Placing]()
    whim = min(0.1 + 4 * slips, 1)  # The careless also weigh their moves less well.
    patience = _PATIENCE + (table.stock_size // table.draw if "waste" in table.kinds else 0)
    while idle < patience and not table.is_won():
        plain = table.plain_moves()
        if chance.random() < slips:
            merits = dict.fromkeys(table.legal_moves(), 1.0)
        elif plain:
            # It leans to the one that a tap would prefer, such as that which frees the most cards.
            liked = max(plain, key=lambda move: table.appeal(move) or ())
            merits = {move: 1 + 0.05 * (move == liked) for move in plain}
        else:
            merits = {move: _merit(table, move, left_behind) for move in table.legal_moves()}
            if not any(merits.values()):
                return
        if not merits:
            return
        move = max(merits, key=lambda it: merits[it] + chance.random() * whim)
        if "stock" not in move:
            left_behind.add(_placing(table, move, move.source))
        unseen = sum(table.unseen.values())
        position.play_all([move])
        idle = 0 if move in plain or sum(table.unseen.values()) < unseen else idle + 1
        yield move


def _placing(table: Table, move: Move, pile: str) -> Placing:
    cards = table.cards[move.source]
    under = cards[: -move.size] if pile == move.source else table.cards[pile]
    return cards[-move.size], under[-1] if under else table.kinds[pile]


def _merit(table: Table, move: Move, left_behind: set[Placing]) -> float:
    """Of a move that is no plain gain."""
    source, target, size = move
    if "stock" in move:
        return _DRAW
    rest, landing = table.cards[source][:-size], table.cards[target]
    if not rest and table.unseen[source]:
        return _TURNS_UP
    if table.kinds[source] == "foundation" or _placing(table, move, target) in left_behind:
        return _NEVER
    if table.kinds[source] != "column" or not rest:
        is_onward = landing or table.kinds[source] != "column"
        return _USEFUL if is_onward and table.kinds[target] == "column" else _NEVER
    if landing:
        return _NEVER if rest[-1][0] == landing[-1][0] else _USEFUL
    # It digs where a low card lies near the top.
    return _PARKING + 2 / min(2 + RANK.get(card, 13) + up for up, card in enumerate(rest[::-1]))
