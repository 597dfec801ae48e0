"""Tells a dead end, and finds the way out of a position that is not one.

Progress is a card turned up, a card played off the waste, or more cards on the foundations than
ever before. Until one of those happens, drawing and rearranging do not affect each other. So both
searches only rearrange, and take the cards that drawing can reach as a fixed set. Neither needs an
unseen card.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from service.engine.cards import NUMBER, RANK, RANKS, SUITS
from service.engine.moves import Move
from service.engine.piles import FOUNDATIONS, KINGS
from service.engine.search import is_shut_in, shortest_path
from service.games.klondike.layout import CHILDREN, COLUMNS
from service.native.masks import (
    ACES,
    CLUBS,
    children,
    exposed_among,
    one_of,
    whole_pairs,
)
from service.native.masks import KINGS as KING_BITS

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


_BIT = {card: 1 << number for card, number in NUMBER.items()}
_SUIT_SHIFTS = [NUMBER[ace] for ace in ("AC", "AD", "AH", "AS")]


def is_dead_end(start: Arrangement, reachable: set[str], most_founded: int) -> bool:
    """Whether `path_to_progress` would find nothing, but quick enough for every request.

    It sees the table as the solver does, as sets of cards. Where a card lies on its parents does
    not matter, since a run can hop between twins, and that leaves few positions to visit.
    """
    founded = sum(
        (CLUBS & (16**height - 1)) << shift
        for height, shift in zip(start.heights, _SUIT_SHIFTS, strict=True)
    )
    face_up = founded + _mask(card for _, run in start.columns for card in run)
    over_hidden = _mask(run[0] for hides, run in start.columns if hides)
    over_nothing = _mask(run[0] for hides, run in start.columns if run and not hides) & ~KING_BITS
    in_reach = _mask(reachable)

    def neighbours(masks: tuple[int, int]) -> Iterator[tuple[int, int] | None]:
        founded, over_nothing = masks
        showing, locked = face_up & ~founded, over_hidden | over_nothing
        exposed, next_up = exposed_among(showing, locked), (founded << 4 | ACES) & ~founded
        has_space = (locked | showing & KING_BITS).bit_count() < 7
        with_a_place = whole_pairs(one_of(children(exposed))) | (KING_BITS if has_space else 0)
        going_up = exposed & next_up
        if (
            in_reach & (next_up | with_a_place)
            or over_hidden & (going_up | with_a_place)
            or (going_up and founded.bit_count() == most_founded)
        ):
            yield None
        for card in _cards(going_up | founded & ~(founded >> 4) & with_a_place):
            yield founded ^ card, over_nothing & ~card
        for card in _cards(over_nothing & with_a_place):
            yield founded, over_nothing ^ card

    return is_shut_in((founded, over_nothing), neighbours, MAX_POSITIONS)


def _mask(cards: Iterable[str]) -> int:
    return sum(map(_BIT.__getitem__, cards))


def _cards(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1
