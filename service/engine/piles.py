"""The piles that many games have, and the rules by which they are built."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from service.engine.cards import FULL_PACK, RANK, RANKS, SUIT_NAMES, is_red
from service.engine.moves import Fan, Slot

FOUNDATIONS = tuple(SUIT_NAMES.values())
HOME = {card: SUIT_NAMES[card[1]] for card in FULL_PACK}
KINGS = tuple(card for card in FULL_PACK if RANK[card] == 13)
_TWIN_AND_OPPOSITES = {
    "C": ("spades", "diamonds", "hearts"),
    "S": ("clubs", "diamonds", "hearts"),
    "D": ("hearts", "clubs", "spades"),
    "H": ("diamonds", "clubs", "spades"),
}

# For each `build` of a definition: whether the suits let a card lie on another.
SUITS_FIT: dict[str, Callable[[str, str], bool]] = {
    "any": lambda card, top: True,
    "same_suit": lambda card, top: card[1] == top[1],
    "other_suit": lambda card, top: card[1] != top[1],
    "same_colour": lambda card, top: is_red(card) == is_red(top),
    "other_colour": lambda card, top: is_red(card) != is_red(top),
    "none": lambda card, top: False,
}


def numbered(kind: str, count: int, row: int, fan: Fan = "none") -> tuple[Slot, ...]:
    """A row such as `column1` to `column7`, from the left edge."""
    return tuple(Slot(f"{kind}{n + 1}", kind, f"{kind} {n + 1}", row, n, fan) for n in range(count))


def heights_from(first_rank: str) -> dict[str, int]:
    """Each card's place on a foundation that starts with this rank, from 1 to 13."""
    return {card: (RANK[card] - 1 - RANKS.index(first_rank)) % 13 + 1 for card in FULL_PACK}


def is_safe_in_alternating_colours(card: str, heights: Mapping[str, int]) -> bool:
    """Whatever could lie on it has gone up, or could, and so could whatever could lie on those."""
    rank, (twin, *others) = RANK[card], _TWIN_AND_OPPOSITES[card[1]]
    opposite = min(heights[name] for name in others)
    return rank <= 2 or opposite >= rank - 1 or (opposite >= rank - 2 and heights[twin] >= rank - 3)


class Misfit(NamedTuple):
    """Why a pile does not take a card: the `reason`, its sentence, and any rank that it names."""

    reason: str
    sentence: str
    rank: str = ""


class Building(ABC):
    """Which card goes on which. `takes` has them by the top card, and under "" for no card."""

    def __init__(self, first: Iterable[str]) -> None:
        self.takes = {top: tuple(c for c in FULL_PACK if self.fits(c, top)) for top in FULL_PACK}
        self.pairs = frozenset((top, card) for top, cards in self.takes.items() for card in cards)
        self.takes[""] = tuple(first)

    @abstractmethod
    def fits(self, card: str, top: str) -> bool:
        """Whether the card may lie on the other."""

    @abstractmethod
    def misfit(self, card: str, top: str) -> Misfit:
        """For a card that it does not take. `top` is empty if the pile is."""


class UpInSuit(Building):
    def __init__(self, suit: str, first_rank: str) -> None:
        self._first, self._height = first_rank + suit, heights_from(first_rank)
        super().__init__([self._first])

    def fits(self, card: str, top: str) -> bool:
        return card[1] == top[1] and self._height[card] == self._height[top] + 1

    def misfit(self, card: str, top: str) -> Misfit:
        rank, suit = self._first[0], self._first[1]
        if card[1] != suit:
            return Misfit("wrong_suit", "wrong_suit")
        if top:  # The card that is needed goes unnamed: the player may not have seen it.
            return Misfit("wrong_rank", "foundation_not_ready")
        sentence = "foundation_needs_ace" if rank == "A" else "foundation_needs_rank"
        return Misfit("wrong_rank", sentence, rank)


class Down(Building):
    """A column's rule, from a definition's `build` and `empty`."""

    def __init__(self, build: str, empty: str, first_rank: str) -> None:
        self._build, self._empty, self._height = build, empty, heights_from(first_rank)
        highest = [card for card in FULL_PACK if self._height[card] == 13]
        super().__init__({"any": FULL_PACK, "king": highest, "none": ()}[empty])

    def fits(self, card: str, top: str) -> bool:
        return self._height[card] + 1 == self._height[top] and SUITS_FIT[self._build](card, top)

    def misfit(self, card: str, top: str) -> Misfit:
        if not top and self._empty == "none":
            return Misfit("wrong_target", "stays_empty")
        if not top:
            rank = self.takes[""][0][0]
            return Misfit(
                "king_required", "king_required" if rank == "K" else "rank_required", rank
            )
        if self._build == "none":
            return Misfit("wrong_target", "no_building")
        if self._height[card] == 13:
            sentence = "goes_on_no_card" if self._empty == "none" else "needs_empty_column"
            return Misfit("wrong_rank", sentence)
        reason, sentence = "wrong_suit", f"needs_{self._build}"
        if self._build == "any":
            sentence = "needs_rank"
        elif self._build.endswith("colour"):
            needs_red = is_red(card) == (self._build == "same_colour")
            reason, sentence = "wrong_colour", "needs_red" if needs_red else "needs_black"
        if self._height[card] + 1 != self._height[top]:
            reason = "wrong_rank"
        return Misfit(reason, sentence, RANKS[RANK[card] % 13])


class Neighbours(Building):
    def __init__(self, wraps: bool) -> None:
        self._gaps = (1, 12) if wraps else (1,)
        super().__init__(())

    def fits(self, card: str, top: str) -> bool:
        return abs(RANK[card] - RANK[top]) in self._gaps

    def misfit(self, card: str, top: str) -> Misfit:
        return Misfit("wrong_rank", "not_a_neighbour")


class AnyOneCard(Building):
    def __init__(self) -> None:
        super().__init__(FULL_PACK)

    def fits(self, card: str, top: str) -> bool:
        return False

    def misfit(self, card: str, top: str) -> Misfit:
        return Misfit("cell_taken", "cell_taken")
