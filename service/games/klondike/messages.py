"""Every sentence that Klondike says. Keys and their parameters are released: only add."""

from service.engine.messages import Catalog, own_copies
from service.games.klondike.layout import LAYOUT

_AS_SHARED = own_copies(
    "game_won", "same_pile", "empty_pile", "empty_stock", "empty_waste", "stock_to_waste_only",
    "stock_takes_waste_only", "stock_not_empty", "no_passes_left", "draw_count", "redeal_count",
    "one_card_only", "not_enough_cards", "wrong_suit", "foundation_needs_ace",
    "foundation_not_ready", "king_required", "needs_empty_column", "needs_black", "needs_red",
    "waste_takes_draws_only", "nothing_left", "undo_or_deal",
)  # fmt: skip

# A hint's key is what to do, then why.
_HINTS = {
    "draw_to_see": "Draw from the stock to see new cards.",
    "draw_to_reach": "Draw from the stock to reach the {card}.",
    "draw_to_play": "Draw from the stock to reach a card that can be played.",
    "draw_past_ace":
        "Draw from the stock and leave the {ace:card} for now, "
        "since taking it would regroup the cards after it in the next pass.",
    "draw_past_ace_to_reach":
        "Draw from the stock to reach the {card}, and leave the {ace:card} for now, "
        "since taking it would regroup the cards after it in the next pass.",
    "redeal_to_reach": "Turn the waste over to reach the {card}.",
    "redeal_to_play": "Turn the waste over to reach a card that can be played.",
    # From a column.
    "move_to_turn_up": "Move the {card} onto the {onto:card} to turn up a card in {pile}.",
    "move_to_empty": "Move the {card} onto the {onto:card} to empty {pile} for a King.",
    "move_to_clear": "Move the {card} onto the {onto:card} to empty {pile}.",
    "move_to_free": "Move the {card} onto the {onto:card} to free the {other:card}.",
    "move_to_free_for_foundation":
        "Move the {card} onto the {onto:card} to free the {other:card} for its foundation.",
    "move_king_to_turn_up":
        "Move the {card} to the empty {target:pile} to turn up a card in {pile}.",
    "move_king_to_empty": "Move the {card} to the empty {target:pile} to empty {pile} for a King.",
    "move_king_to_clear": "Move the {card} to the empty {target:pile} to empty {pile}.",
    "move_up_to_turn_up": "Move the {card} up to its foundation to turn up a card in {pile}.",
    "move_up_to_free":
        "Move the {card} up to its foundation to free the {other:card} for another card.",
    "move_up_to_start": "Move the {card} up to its foundation to start the {suit}.",
    "move_up_to_build": "Move the {card} up to its foundation to build up the {suit}.",
    # From the waste.
    "play_up_to_start": "Move the {card} from the waste up to its foundation to start the {suit}.",
    "play_up_to_build":
        "Move the {card} from the waste up to its foundation to build up the {suit}.",
    "play_to_make_place":
        "Move the {card} from the waste onto the {onto:card} to make a place for the {other:card}.",
    "play_to_take_card":
        "Move the {card} from the waste onto the {onto:card} to make a place for another card.",
    "play_to_uncover":
        "Move the {card} from the waste onto the {onto:card} to uncover the {other:card}.",
    "play_to_reach":
        "Move the {card} from the waste onto the {onto:card} "
        "to bring the {other:card} within reach of the draws.",
    "play_to_offer":
        "Move the {card} from the waste onto the {onto:card}, where it can take the {other:card}.",
    "play_to_use": "Move the {card} from the waste onto the {onto:card} to bring it into play.",
    "play_king_to_make_place":
        "Move the {card} from the waste to the empty {target:pile} "
        "to make a place for the {other:card}.",
    "play_king_to_take_card":
        "Move the {card} from the waste to the empty {target:pile} "
        "to make a place for another card.",
    "play_king_to_uncover":
        "Move the {card} from the waste to the empty {target:pile} to uncover the {other:card}.",
    "play_king_to_reach":
        "Move the {card} from the waste to the empty {target:pile} "
        "to bring the {other:card} within reach of the draws.",
    "play_king_to_offer":
        "Move the {card} from the waste to the empty {target:pile}, "
        "where it can take the {other:card}.",
    "play_king_to_use":
        "Move the {card} from the waste to the empty {target:pile} to bring it into play.",
    # From a foundation.
    "lower_to_make_place":
        "Move the {card} down from its foundation onto the {onto:card} "
        "to make a place for the {other:card}.",
    "lower_to_take_card":
        "Move the {card} down from its foundation onto the {onto:card} "
        "to make a place for another card.",
    "lower_to_free":
        "Move the {card} down from its foundation onto the {onto:card} "
        "so that the {other:card} can come down too.",
    "lower_to_offer":
        "Move the {card} down from its foundation onto the {onto:card}, "
        "where it can take the {other:card}.",
    "lower_to_return": "Move the {card} down from its foundation onto the {onto:card}.",
    "lower_king_to_make_place":
        "Move the {card} down from its foundation to the empty {target:pile} "
        "to make a place for the {other:card}.",
    "lower_king_to_take_card":
        "Move the {card} down from its foundation to the empty {target:pile} "
        "to make a place for another card.",
    "lower_king_to_free":
        "Move the {card} down from its foundation to the empty {target:pile} "
        "so that the {other:card} can come down too.",
    "lower_king_to_offer":
        "Move the {card} down from its foundation to the empty {target:pile}, "
        "where it can take the {other:card}.",
    "lower_king_to_return": "Move the {card} down from its foundation to the empty {target:pile}.",
    # Released, but no hint says them.
    "lower_to_use": "Move the {card} down from its foundation onto the {onto:card} to build on it.",
    "lower_king_to_use":
        "Move the {card} down from its foundation to the empty {target:pile} to build on it.",
}  # fmt: skip

MESSAGES = Catalog("klondike", _AS_SHARED | _HINTS, LAYOUT)
