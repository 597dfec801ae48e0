"""Tells whether a table is one of a game's own, or follows from one, by the seen cards alone."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from math import ceil, log2

from service.engine.cards import RANKS
from service.engine.table import Table

# A card and what it lies on, which is the same whatever the order of the columns and cells.
Placings = Counter[tuple[str, object]]

_TALON = ("stock", "hand", "waste")  # A draw takes cards between these, and places none.
_MOVES_AHEAD = 2
# Cards that still lie as dealt tell a deal from far ahead, if they are too many to be chance.
_SHARE_AS_DEALT = 0.7
_BITS_AS_DEALT = 28


def resembles(table: Table, seen: Iterable[Table]) -> bool:
    """Whether it is within two moves of a seen table, or most of what it has unsorted is theirs."""
    placed, unsorted = _placings(table)
    enough = ceil(_BITS_AS_DEALT / log2(len(set(table.pack))))
    for other in seen:
        other_placed, other_unsorted = _placings(other)
        if (other_placed - placed).total() <= _MOVES_AHEAD:
            return True
        fewer = min(unsorted.total(), other_unsorted.total())
        if (unsorted & other_unsorted).total() >= max(enough, _SHARE_AS_DEALT * fewer):
            return True
    return False


def _placings(table: Table) -> tuple[Placings, Placings]:
    """Those of every seen card, and those that play is unlikely to have made."""
    made, unsorted = list[tuple[str, object]](), list[tuple[str, object]]()
    for pile, cards in table.cards.items():
        kind = table.kinds[pile]
        if kind == "place":
            unsorted += ((card, pile) for card in cards)
        elif kind != "column":
            made += ((card, "talon" if kind in _TALON else kind) for card in cards)
        elif cards:
            unsorted.append((cards[0], table.unseen[pile]))
            for under, card in pairwise(cards):
                is_built = RANKS.index(under[0]) - RANKS.index(card[0]) in (0, 1)
                (made if is_built else unsorted).append((card, under))
    return Counter(made + unsorted), Counter(unsorted)
