"""Finds the finish of a game that is as good as won. It is asked on every read."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from service.engine.cards import RANK, RANKS, SUITS
from service.engine.piles import FOUNDATIONS
from service.games.klondike.layout import COLUMNS

Cards = Mapping[str, Sequence[str]]

_NEXT_IN_SUIT = {RANKS[n] + suit: RANKS[n + 1 : n + 2] + suit for n in range(13) for suit in SUITS}
_MAX_POSITIONS = 60


def order_of_finishing(
    cards: Cards, stock: Sequence[str], draw: int, redeals: int
) -> list[str] | None:
    """With no column card face down: every card left, in an order in which it can go up.

    It uses only draws and moves to the foundations. None if no such order is found.
    """
    beneath = {card: under for name in COLUMNS for under, card in pairwise(("", *cards[name]))}
    tried: set[tuple[tuple[str, ...], int, int]] = set()

    def finish(
        tops: set[str], due: set[str], rest: tuple[str, ...], drawn: int, redeals: int
    ) -> list[str] | None:
        sent = []
        while ready := tops & due:
            card = min(ready, key=lambda each: (RANK[each], each))
            tops, due = tops - {card} | {beneath[card]}, due - {card} | {_NEXT_IN_SUIT[card]}
            sent.append(card)
        if not rest:
            return sent
        if (rest, drawn, redeals) in tried or len(tried) > _MAX_POSITIONS:
            return None
        tried.add((rest, drawn, redeals))
        # Each size that the waste can come to have, nearest first, with the redeals then left.
        stops = [(size, redeals) for size in (*range(drawn, len(rest), draw), len(rest))]
        stops += [(size, redeals - 1) for size in range(draw, len(rest), draw) if redeals]
        for size, left in stops:
            if size and (card := rest[size - 1]) in due:
                after = due - {card} | {_NEXT_IN_SUIT[card]}
                later = finish(tops, after, rest[: size - 1] + rest[size:], size - 1, left)
                if later is not None:
                    return [*sent, card, *later]
        return None

    tops = {cards[name][-1] for name in COLUMNS if cards[name]}
    due = {
        RANKS[len(cards[name]) :][:1] + suit for name, suit in zip(FOUNDATIONS, SUITS, strict=True)
    }
    return finish(tops, due, (*cards["waste"], *reversed(stock)), len(cards["waste"]), redeals)
