"""The piles of Sleeping Jacks, and what its cards are."""

from collections.abc import Sequence

from service.engine.moves import Slot

COLUMNS = tuple(f"column{number}" for number in range(1, 6))
LAYOUT = (
    Slot("hand", "hand", "hand", 0, 2, "centre"),
    *(Slot(id, "column", f"column {n + 1}", 1, n, "down") for n, id in enumerate(COLUMNS)),
)
KIND = {slot.id: slot.kind for slot in LAYOUT}
JACKS = frozenset(("JC", "JD", "JH", "JS"))


def is_pillow(card: str) -> bool:
    """Whether the card is a pillow, such as `5P`."""
    return card[1] == "P"


def stack_size(pile: Sequence[str]) -> int:
    """How many cards at the top of the pile may move together."""
    if not pile or pile[-1] in JACKS:
        return min(len(pile), 1)
    rank, size = pile[-1][0], 1
    while size < len(pile) and pile[-size - 1][0] == rank:
        size += 1
    return size


def is_bed(column: Sequence[str]) -> bool:
    """Whether the column is exactly pillow, Jack, pillow."""
    return len(column) == 3 and column[1] in JACKS and column[0][1] == column[2][1] == "P"
