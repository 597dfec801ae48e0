"""FreeCell's own sentences. Keys and their parameters are released: only add."""

from collections.abc import Iterable

from service.engine.messages import Catalog, own_copies
from service.engine.moves import Slot

_REFUSALS = {
    **own_copies("cell_taken"),
    "no_room_one": "With no empty cell or other column, only 1 card can move to {pile}.",
    "no_room": "The empty cells and columns make room for only {number} cards to move to {pile}.",
}

_HINTS = {
    "send_up": "Move the {card} up to its foundation.",
    "to_cell": "Move the {card} to a cell.",
    "card_onto": "Move the {card} onto the {onto:card}.",
    "run_onto": "Move the {card} and its run onto the {onto:card}.",
    "card_to_space": "Move the {card} to the empty {pile}.",
    "run_to_space": "Move the {card} and its run to the empty {pile}.",
    # Then its point.
    "is_safe": "No other card needs it.",
    "lets_up": "Then the {card} can go up.",
    "digs": "This digs for the {card}, to send it up.",
    "clears": "The aim is to empty {pile}.",
    "builds": "The aim is to put the {card} on the {onto:card}.",
    "makes_room": "This makes room to move the {card} and its run, {number} cards in all.",
    "empties_for": "This empties {pile} for the {card}.",
    "empties": "This empties {pile}.",
    "frees_cell": "This frees a cell.",
    "uncovers": "This uncovers the {card}.",
}


def catalog(layout: Iterable[Slot]) -> Catalog:
    return Catalog("freecell", _REFUSALS | _HINTS, layout)
