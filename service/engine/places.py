"""The table of a game that is won by clearing places, which hold a card each and overlap."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from statistics import fmean
from typing import Any, ClassVar

from service.engine.given import invalid
from service.engine.moves import Move, Slot
from service.engine.table import Position, Table

Covers = Mapping[str, tuple[str, ...]]  # For each place, in dealing order, those that lie on it.

_LAST_PLACES = 10  # With more, a finish is too rare to look for on every read.

# Every such game has these in its catalog.
REFUSALS = {
    "covered": "The card in {pile} is still covered.",
    "one_card_only": "A move here takes exactly 1 card.",
}


def covered_in_pairs(name: str, count: int, left_covers: Sequence[int]) -> Covers:
    """Places from `<name>1` on. The first ones each lie under the given place and the next."""
    under = {n: (f"{name}{left}", f"{name}{left + 1}") for n, left in enumerate(left_covers, 1)}
    return {f"{name}{n}": under.get(n, ()) for n in range(1, count + 1)}


def overlapping(covers: Covers) -> tuple[Slot, ...]:
    """The uncovered places in a row, and each other one half a card above its covers."""
    front = [place for place, over in covers.items() if not over]
    x, rise = {place: float(n) for n, place in enumerate(front)}, dict.fromkeys(front, 0.0)
    for place, over in reversed(list(covers.items())):
        if over:
            x[place], rise[place] = fmean(x[cover] for cover in over), rise[over[0]] + 0.5
    top = max(rise.values())
    return tuple(
        Slot(place, "place", f"row {row}, place {n}", top - height, x[place])
        for row, (height, places) in enumerate(groupby(covers, rise.__getitem__), 1)
        for n, place in enumerate(places, 1)
    )


class PlacesTable(Table):
    covers: ClassVar[Covers]
    hides_covered: ClassVar[bool] = False  # Whether a card lies face down while it is covered.
    # From `covers`: the places that each pile lies on, and each place's covers as a kernel's bits.
    beneath: ClassVar[Mapping[str, Sequence[str]]]
    cover_masks: ClassVar[list[int]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        covers = cls.covers.items()
        cls.dealt_to = (*cls.covers, cls.draws_to)
        cls.beneath = {pile: [p for p, over in covers if pile in over] for pile in cls.kinds}
        bits = {place: 1 << number for number, place in enumerate(cls.covers)}
        cls.cover_masks = [sum(bits[cover] for cover in over) for _, over in covers]

    def deal(self, position: Position[Any], deck: Sequence[str]) -> None:
        """A card for each place, one as if it had been drawn, and the stock."""
        for (place, over), card in zip(self.covers.items(), deck, strict=False):
            position.lay(place, [card], face_up=not (over and self.hides_covered))
        drawn, *stock = deck[len(self.covers) :]
        self.cards[self.draws_to].append(drawn)
        position.lay("stock", stock[::-1], face_up=0)

    def holds(self, pile: str) -> bool:
        return bool(self.cards[pile] or self.unseen[pile])

    def is_covered(self, pile: str) -> bool:
        return any(map(self.holds, self.covers.get(pile, ())))

    def free_cards(self, *piles: str) -> dict[str, str]:
        """By pile: the top card of each of these, and then of each place that nothing lies on."""
        showing = (pile for pile in (*piles, *self.covers) if self.cards[pile])
        return {pile: self.cards[pile][-1] for pile in showing if not self.is_covered(pile)}

    def freed_by(self, *piles: str) -> list[str]:
        """The places that only these still cover."""
        return [
            place
            for place in dict.fromkeys(place for pile in piles for place in self.beneath[pile])
            if not any(self.holds(cover) for cover in self.covers[place] if cover not in piles)
        ]

    def places_left(self) -> int:
        return sum(map(self.holds, self.covers))

    def is_won(self) -> bool:
        return not any(map(self.holds, self.covers))

    def finishing_moves(self) -> list[Move]:
        return super().finishing_moves() if self.places_left() <= _LAST_PLACES else []

    def check_free(self, pile: str) -> str:
        """The pile's top card. Raises IllegalMove unless it can be played."""
        if not self.holds(pile):
            raise self.messages.refusal("empty_pile", pile=pile)
        if self.is_covered(pile):
            raise self.messages.refusal("covered", pile=pile)
        return self.cards[pile][-1]

    def appeal(self, move: Move) -> tuple[int, ...]:
        """The move that frees the most cards, and then the one that empties the most places."""
        piles = move[:2]
        return len(self.freed_by(*piles)), sum(pile in self.covers for pile in piles)

    def check_set_up(self) -> None:
        self.check_single(self.covers)
        for place in self.covers:
            if self.is_covered(place) and not self.holds(place):
                raise invalid(f"{place} is empty, but a card still lies on it.")
            is_down = self.hides_covered and self.is_covered(place)
            if self.holds(place) and is_down != bool(self.unseen[place]):
                state = "covered, so it is face down" if is_down else "free, so it is face up"
                raise invalid(f"The card in {place} is {state}.")

    def check_single(self, piles: Iterable[str]) -> None:
        for pile in piles:
            if (count := len(self.cards[pile]) + self.unseen[pile]) > 1:
                raise invalid(f"{pile} has {count} cards, but it holds one.")
