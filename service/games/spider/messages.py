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

# A hint is a move, and then its point. A `number` of moves includes the hinted one.
_HINTS = {
    "deal": "Deal a new row.",
    "card_onto": "Move the {card} from {pile} onto the {onto:card} in {target:pile}.",
    "run_onto": "Move the run from the {card} in {pile} onto the {onto:card} in {target:pile}.",
    "card_to_space": "Move the {card} from {pile} to the empty {target:pile}.",
    "run_to_space": "Move the run from the {card} in {pile} to the empty {target:pile}.",
    "completes_one": "That completes a run of {suit}.",
    "completes": "In {number} moves, that completes a run of {suit}.",
    "turns_up_one": "That turns up a card in {pile}.",
    "turns_up": "In {number} moves, that turns up a card in {pile}.",
    "empties_one": "That empties {pile}.",
    "empties": "In {number} moves, that empties {pile}.",
    "joins_one": "That joins the {card} to its own suit.",
    "joins": "In {number} moves, that joins the {card} to its own suit.",
    "fills": "Every column needs a card before the next deal.",
    "tidies_one": "That is the last move to make before the next deal.",
    "tidies": "It is the first of {number} moves that arrange the columns for the next deal.",
    "uncovers": "That uncovers the {card}.",
    "nothing_left": "No way was found to turn up a card or to complete a run.",
    "dealt_early": "It dealt a row over cards that still had a use.",
}


def catalog(layout: Iterable[Slot]) -> Catalog:
    return Catalog("spider", _REFUSALS | _HINTS, layout)
