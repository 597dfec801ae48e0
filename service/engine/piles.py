"""The piles that many games have, and the rules by which they are built."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from service.engine.cards import FULL_PACK, RANK, SUIT_NAMES, is_red
from service.engine.moves import Fan, Slot

STOCK = Slot("stock", "stock", "stock", 0, 0)
FOUNDATIONS = tuple(SUIT_NAMES.values())
HOME = {card: SUIT_NAMES[card[1]] for card in FULL_PACK}
KINGS = tuple(card for card in FULL_PACK if RANK[card] == 13)


def numbered(kind: str, count: int, row: int, fan: Fan = "none") -> tuple[Slot, ...]:
    """A row such as `column1` to `column7`, from the left edge."""
    return tuple(Slot(f"{kind}{n + 1}", kind, f"{kind} {n + 1}", row, n, fan) for n in range(count))


def foundations(left: int) -> tuple[Slot, ...]:
    """One for each suit, in the top row."""
    places = enumerate(FOUNDATIONS, left)
    return tuple(Slot(id, "foundation", f"{id} foundation", 0, x) for x, id in places)


class Building(ABC):
    """Which card goes on which. `takes` has them by the top card, and under "" for no card."""

    def __init__(self, first: Iterable[str] = FULL_PACK) -> None:
        self.takes = {top: tuple(c for c in FULL_PACK if self.fits(c, top)) for top in FULL_PACK}
        self.takes[""] = tuple(first)

    @abstractmethod
    def fits(self, card: str, top: str) -> bool:
        """Whether the card may lie on the other."""

    @abstractmethod
    def misfit(self, card: str, top: str) -> tuple[str, str]:
        """For a card that it does not take: the `reason`, and the sentence that says so."""


class UpInSuit(Building):
    def __init__(self, suit: str) -> None:
        self._suit = suit
        super().__init__(first=[f"A{suit}"])

    def fits(self, card: str, top: str) -> bool:
        return card[1] == top[1] and RANK[card] == RANK[top] + 1

    def misfit(self, card: str, top: str) -> tuple[str, str]:
        if card[1] != self._suit:
            return "wrong_suit", "wrong_suit"
        # The card that is needed goes unnamed: the player may not have seen it.
        return "wrong_rank", "foundation_not_ready" if top else "foundation_needs_ace"


class DownInOtherColour(Building):
    def fits(self, card: str, top: str) -> bool:
        return RANK[card] + 1 == RANK[top] and is_red(card) != is_red(top)

    def misfit(self, card: str, top: str) -> tuple[str, str]:
        if not top:
            return "king_required", "king_required"
        if card in KINGS:
            return "wrong_rank", "needs_empty_column"
        reason = "wrong_colour" if RANK[card] + 1 == RANK[top] else "wrong_rank"
        return reason, "needs_black" if is_red(card) else "needs_red"


UP_IN_SUIT: dict[str, Building] = {name: UpInSuit(suit) for suit, name in SUIT_NAMES.items()}
