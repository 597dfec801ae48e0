"""The shared sentences that Klondike was released with keys of its own for."""

from service.engine.messages import Catalog, own_copies
from service.games.klondike.layout import LAYOUT

_AS_SHARED = own_copies(
    "game_won", "same_pile", "empty_pile", "empty_stock", "empty_waste", "stock_to_waste_only",
    "stock_takes_waste_only", "stock_not_empty", "no_passes_left", "draw_count", "redeal_count",
    "one_card_only", "not_enough_cards", "wrong_suit", "foundation_needs_ace",
    "foundation_not_ready", "king_required", "needs_empty_column", "needs_black", "needs_red",
    "waste_takes_draws_only", "nothing_left", "undo_or_deal",
)  # fmt: skip

MESSAGES = Catalog("klondike", _AS_SHARED, LAYOUT)
