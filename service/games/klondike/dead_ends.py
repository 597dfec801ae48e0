"""Tells a dead end: no play turns up a card, takes one off the waste or sets a foundation record.

It sees the table as the solver does, as sets of cards. Where a card lies on its parents does not
matter, since a run can hop between twins, and that leaves few positions to visit.
"""

from collections.abc import Iterable, Iterator

from service.games.klondike.kernel.masks import (
    ACES,
    CLUBS,
    KINGS,
    children,
    exposed_among,
    one_of,
    whole_pairs,
)
from service.games.klondike.progress import MAX_POSITIONS, Arrangement
from service.games.klondike.solver.numbering import NUMBER

_BIT = {card: 1 << number for card, number in NUMBER.items()}
_SUIT_SHIFTS = [NUMBER[ace] for ace in ("AC", "AD", "AH", "AS")]


def is_dead_end(start: Arrangement, reachable: set[str], most_founded: int) -> bool:
    founded = sum(
        (CLUBS & (16**height - 1)) << shift
        for height, shift in zip(start.heights, _SUIT_SHIFTS, strict=True)
    )
    face_up = founded + _mask(card for _, run in start.columns for card in run)
    over_hidden = _mask(run[0] for hides, run in start.columns if hides)
    over_nothing = _mask(run[0] for hides, run in start.columns if run and not hides) & ~KINGS
    in_reach = _mask(reachable)

    waiting = [(founded, over_nothing)]
    seen = set(waiting)
    for founded, over_nothing in waiting:
        showing, locked = face_up & ~founded, over_hidden | over_nothing
        exposed, next_up = exposed_among(showing, locked), (founded << 4 | ACES) & ~founded
        has_space = (locked | showing & KINGS).bit_count() < 7
        with_a_place = whole_pairs(one_of(children(exposed))) | KINGS * has_space
        going_up = exposed & next_up
        if (
            in_reach & (next_up | with_a_place)
            or over_hidden & (going_up | with_a_place)
            or (going_up and founded.bit_count() == most_founded)
            or len(seen) > MAX_POSITIONS  # A false "lost" is the worse fault.
        ):
            return False
        coming_down = founded & ~(founded >> 4) & with_a_place
        following = {(founded ^ c, over_nothing & ~c) for c in _cards(going_up | coming_down)}
        following |= {(founded, over_nothing ^ c) for c in _cards(over_nothing & with_a_place)}
        waiting += following - seen
        seen |= following
    return True


def _mask(cards: Iterable[str]) -> int:
    return sum(map(_BIT.__getitem__, cards))


def _cards(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1
