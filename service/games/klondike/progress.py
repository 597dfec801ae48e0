"""The search for progress: a card turned up, a card played off the waste, or a foundation record.

Until one of those happens, drawing and rearranging do not affect each other. So the search only
rearranges, and takes the cards that drawing can reach as a fixed set. It needs no unseen card.
"""

from collections.abc import Iterator
from typing import NamedTuple

from service.engine.cards import RANK, RANKS, SUITS
from service.engine.moves import Move
from service.engine.paths import shortest_path
from service.games.klondike.layout import CHILDREN, COLUMNS, FOUNDATIONS, KINGS

MAX_POSITIONS = 5000

# By suit, then by the height of its foundation: the card it takes next.
_NEXT_UP = [[rank + suit for rank in RANKS] + [""] for suit in SUITS]


class Arrangement(NamedTuple):
    columns: tuple[tuple[bool, tuple[str, ...]], ...]  # Whether it hides cards; its face-up cards.
    heights: tuple[int, ...]


def path_to_progress(
    start: Arrangement, reachable: set[str], most_founded: int
) -> list[Move] | None:
    """The fewest moves after which progress needs only draws and one more move."""

    def opens_something(arrangement: Arrangement) -> bool:
        columns, heights = arrangement
        going_up = {cards[height] for cards, height in zip(_NEXT_UP, heights, strict=True)}
        going_across = {
            card for _, run in columns for card in (CHILDREN[run[-1]] if run else KINGS)
        }
        if not (reachable.isdisjoint(going_up) and reachable.isdisjoint(going_across)):
            return True
        at_record = sum(heights) == most_founded
        for hides, run in columns:
            if hides and run[0] in going_across:
                return True
            if run and run[-1] in going_up and (at_record or (hides and len(run) == 1)):
                return True
        return False

    return shortest_path(start, _rearrangements, opens_something, _ignoring_order, MAX_POSITIONS)


def _ignoring_order(arrangement: Arrangement) -> frozenset[tuple[bool, tuple[str, ...]]]:
    # The foundations hold whatever the columns do not, so they add nothing to the identity.
    return frozenset(arrangement.columns)


def _rearrangements(arrangement: Arrangement) -> Iterator[tuple[Move, Arrangement]]:
    columns, heights = arrangement
    takers: dict[str, list[int]] = {}
    for index, (_, run) in enumerate(columns):
        for card in CHILDREN[run[-1]] if run else KINGS:
            takers.setdefault(card, []).append(index)

    def changed(runs: dict[int, tuple[str, ...]], suit: int = 0, rise: int = 0) -> Arrangement:
        new_columns, new_heights = list(columns), list(heights)
        for index, run in runs.items():
            new_columns[index] = (columns[index][0], run)
        new_heights[suit] += rise
        return Arrangement(tuple(new_columns), tuple(new_heights))

    for source, (_, run) in enumerate(columns):
        if run and heights[suit := SUITS.index(run[-1][1])] + 1 == RANK[run[-1]]:
            yield Move(COLUMNS[source], FOUNDATIONS[suit], 1), changed({source: run[:-1]}, suit, 1)
        for depth, card in enumerate(run):
            for target in takers.get(card, ()):
                moved = {source: run[:depth], target: columns[target][1] + run[depth:]}
                yield Move(COLUMNS[source], COLUMNS[target], len(run) - depth), changed(moved)
    for suit, height in enumerate(heights):
        card = _NEXT_UP[suit][height - 1]
        for target in takers.get(card, ()):
            moved = {target: (*columns[target][1], card)}
            yield Move(FOUNDATIONS[suit], COLUMNS[target], 1), changed(moved, suit, -1)
