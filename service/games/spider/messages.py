"""Spider's own sentences. Keys and their parameters are released: only add."""

from collections.abc import Iterable

from service.engine.messages import Catalog, own_copies
from service.engine.moves import Slot

_REFUSALS = {
    **own_copies("empty_column", "stock_to_columns_only", "only_the_stock_deals"),
    **own_copies("leaves_by_itself", "needs_rank"),
    "empty_stock": "The stock is empty, so there is nothing to deal.",
    "draw_count": "A deal takes exactly {number} cards.",
    "not_a_run_one": "Only a run in one suit moves together, and the one on {pile} has 1 card.",
    "not_a_run": "Only a run in one suit moves together, and the one on {pile} has {number} cards.",
}

_HINTS = {
    "joins_one": "That joins the {card} to its own suit.",
    "nothing_left": "No way was found to turn up a card or to complete a run.",
    "dealt_early": "It dealt a row over cards that still had a use.",
}


def catalog(layout: Iterable[Slot]) -> Catalog:
    return Catalog("spider", _REFUSALS | _HINTS, layout)
