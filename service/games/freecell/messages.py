"""FreeCell's own sentences. Keys and their parameters are released: only add."""

from collections.abc import Iterable

from service.engine.messages import Catalog
from service.engine.moves import Slot

_REFUSALS = {
    "cell_taken": "A cell holds one card, and {pile} already has the {top:card}.",
    "no_room_one": "With no empty cell or other column, only 1 card can move to {pile}.",
    "no_room": "The empty cells and columns make room for only {number} cards to move to {pile}.",
}

# A hint's key is where the card goes, then why.
_PLACES = {
    "up": "up to its foundation",
    "onto": "onto the {onto:card}",
    "cell": "to a cell",
    "space": "to the empty {target:pile}",
}
_PURPOSES = {
    "free_cell": "to free its cell",
    "empty": "to empty {pile}",
    "send_up": "so that the {other:card} can go up",
    "reach": "to reach the {other:card}",
    "uncover": "to uncover the {other:card}",
}
_HINTS = {
    f"{place}_to_{purpose}": f"Move the {{card}} {where} {why}."
    for place, where in _PLACES.items()
    for purpose, why in _PURPOSES.items()
}


def catalog(layout: Iterable[Slot]) -> Catalog:
    return Catalog("freecell", _REFUSALS | _HINTS, layout)
