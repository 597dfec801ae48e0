"""Between the rules engine and the kernel: positions into numbers, and steps into real moves."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from service.engine.cards import RANK
from service.engine.moves import Move
from service.games.klondike.kernel.state import CARD, UNLIMITED, UP
from service.games.klondike.layout import CHILDREN, COLUMNS, FOUNDATIONS, HOME
from service.games.klondike.position import KlondikePosition
from service.games.klondike.solver.numbering import CARDS, NUMBER
from service.games.klondike.table import KlondikeTable


def describe(table: KlondikeTable, hidden: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """The arguments for the kernel's State."""
    cards = table.cards
    return {
        "columns": [
            [NUMBER[card] for card in (*hidden[name], *cards[name][:1])] for name in COLUMNS
        ],
        "order": [NUMBER[card] for card in (*cards["waste"], *reversed(hidden["stock"]))],
        "drawn": len(cards["waste"]),
        "on_foundations": sum(1 << NUMBER[card] for name in FOUNDATIONS for card in cards[name]),
        "draw": table.draw,
        "redeals": UNLIMITED if table.redeals_left is None else table.redeals_left,
    }


def real_moves(start: KlondikePosition, steps: Sequence[int]) -> list[Move]:
    position = start.copy()
    moves = []
    for index in range(len(steps)):
        for move in moves_for_step(position.table, steps[index:]):
            position.play(move)
            moves.append(move)
    return moves


def moves_for_step(table: KlondikeTable, steps: Sequence[int]) -> Iterator[Move]:
    """The moves of the first step. Make each on the table before asking for the next."""
    card, cards = CARDS[steps[0] & CARD], table.cards
    source = next((name for name in (*COLUMNS, HOME[card]) if card in cards[name]), "waste")
    while source == "waste" and cards["waste"][-1:] != [card]:
        turn = table.stock_move()
        assert turn is not None
        yield turn
    size = len(cards[source]) - cards[source].index(card)
    if not steps[0] & UP:
        yield Move(source, _best_column(table, card, steps), size)
        return
    if size > 1:
        yield Move(source, _best_column(table, cards[source][1 - size], steps), size - 1)
    yield Move(source, HOME[card], 1)


def _best_column(table: KlondikeTable, card: str, steps: Sequence[int]) -> str:
    """Of two parents, the one that will not need this card to hop off it."""
    if RANK[card] == 13:
        return next(name for name in COLUMNS if not table.cards[name])
    tops = {run[-1]: name for name in COLUMNS if (run := table.cards[name])}
    parents = {top: name for top, name in tops.items() if card in CHILDREN[top]}
    has_left = False
    for step in steps:
        going_up = CARDS[step & CARD] if step & UP else None
        has_left = has_left or going_up == card
        if going_up in parents and len(parents) == 2:
            # If this card has left by then, it keeps that parent clear of its own twin.
            return next(name for top, name in parents.items() if (top == going_up) == has_left)
    return next(iter(parents.values()))
