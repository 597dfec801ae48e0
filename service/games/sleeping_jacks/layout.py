"""The piles of Sleeping Jacks, and what its cards are."""

from collections.abc import Sequence

from service.engine.moves import Slot
from service.engine.piles import numbered

LAYOUT = (Slot("hand", "hand", "hand", 0, 2, "centre"), *numbered("column", 5, row=1, fan="down"))
COLUMNS = tuple(slot.id for slot in LAYOUT[1:])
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
