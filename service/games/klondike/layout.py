"""Klondike's piles, and which card goes on which."""

from service.engine.cards import FULL_PACK, RANK, SUITS, is_red

COLUMNS = tuple(f"column{number}" for number in range(1, 8))
FOUNDATIONS = ("clubs", "diamonds", "hearts", "spades")
KIND = {
    "stock": "stock",
    "waste": "waste",
    **dict.fromkeys(FOUNDATIONS, "foundation"),
    **dict.fromkeys(COLUMNS, "column"),
}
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
