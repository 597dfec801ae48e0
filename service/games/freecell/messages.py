"""FreeCell's own sentences. Keys and their parameters are released: only add."""

from collections.abc import Iterable

from service.engine.messages import Catalog, own_copies
from service.engine.moves import Slot

_REFUSALS = {
    **own_copies("cell_taken"),
    "no_room_one": "With no empty cell or other column, only 1 card can move to {pile}.",
    "no_room": "The empty cells and columns make room for only {number} cards to move to {pile}.",
}


def catalog(layout: Iterable[Slot]) -> Catalog:
    return Catalog("freecell", _REFUSALS, layout)
