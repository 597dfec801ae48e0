"""Klondike's piles, and which card goes on which."""

from service.engine.moves import Slot
from service.engine.piles import KINGS, STOCK, DownInOtherColour, foundations, numbered

LAYOUT = (
    STOCK,
    Slot("waste", "waste", "waste", 0, 1, "right"),
    *foundations(left=3),
    *numbered("column", 7, row=1, fan="down"),
)
KIND = {slot.id: slot.kind for slot in LAYOUT}
COLUMNS = tuple(pile for pile, kind in KIND.items() if kind == "column")
IN_COLUMNS = DownInOtherColour(first=KINGS)
CHILDREN = IN_COLUMNS.takes
