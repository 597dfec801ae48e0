"""Klondike's piles, and which card goes on which."""

from service.engine.cards import FULL_PACK, RANK, RANKS, SUITS, is_red
from service.engine.moves import Slot

COLUMNS = tuple(f"column{number}" for number in range(1, 8))
FOUNDATIONS = ("clubs", "diamonds", "hearts", "spades")
LAYOUT = (
    Slot("stock", "stock", "stock", 0, 0),
    Slot("waste", "waste", "waste", 0, 1, "right"),
    *(Slot(id, "foundation", f"{id} foundation", 0, 3 + n) for n, id in enumerate(FOUNDATIONS)),
    *(Slot(id, "column", f"column {n + 1}", 1, n, "down") for n, id in enumerate(COLUMNS)),
)
KIND = {slot.id: slot.kind for slot in LAYOUT}
HOME = {card: FOUNDATIONS[SUITS.index(card[1])] for card in FULL_PACK}
KINGS = tuple(card for card in FULL_PACK if RANK[card] == 13)

# The cards that may lie on a card in a column.
CHILDREN = {
    parent: tuple(
        card
        for card in FULL_PACK
        if RANK[card] == RANK[parent] - 1 and is_red(card) != is_red(parent)
    )
    for parent in FULL_PACK
}

# The kernel's numbers for cards.
CARDS = [rank + suit for rank in RANKS for suit in "CSDH"]
NUMBER = {card: number for number, card in enumerate(CARDS)}
