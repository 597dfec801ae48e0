"""Every sentence that Klondike says. Keys and their parameters are released: only add."""

from service.engine.messages import Catalog
from service.games.klondike.layout import LAYOUT

_REFUSALS = {
    "game_won": "The game is won, so no move is left.",
    "same_pile": "A move must go to a different pile.",
    "empty_pile": "There is no card in {pile}.",
    "empty_stock": "The stock is empty, so there is nothing to draw.",
    "empty_waste": "The waste is empty, so there is nothing to turn over.",
    "stock_to_waste_only": "Cards from the stock go only to the waste.",
    "waste_takes_draws_only": "Only cards drawn from the stock go on the waste.",
    "stock_takes_waste_only": "Only the waste can be turned over onto the stock.",
    "stock_not_empty": "Draw the whole stock before turning the waste over.",
    "no_passes_left": "That was the last pass through the stock.",
    "draw_count_one": "This draw takes exactly 1 card.",
    "draw_count": "This draw takes exactly {number} cards.",
    "redeal_count_one": "The whole waste turns over: 1 card.",
    "redeal_count": "The whole waste turns over: {number} cards.",
    "one_card_only": "Several cards move together only between columns.",
    "not_enough_cards_one": "{pile} has 1 face-up card.",
    "not_enough_cards": "{pile} has {number} face-up cards.",
    "wrong_suit": "The {card} does not belong on {pile}.",
    "foundation_needs_ace": "The {card} cannot go up yet: {pile} starts with an Ace.",
    "foundation_not_ready": "The {card} cannot go up yet: {pile} ends in the {top:card}.",
    "king_required": "Only a King opens an empty column, not the {card}.",
    "needs_empty_column": "The {card} needs an empty column; {pile} ends in the {top:card}.",
    "needs_black": "The {card} needs a black {rank}; {pile} ends in the {top:card}.",
    "needs_red": "The {card} needs a red {rank}; {pile} ends in the {top:card}.",
}

# A hint's key is what to do, then why.
_HINTS = {
    "nothing_left": "No useful move is left.",
    "undo_or_deal": "Undo some moves, or start a new game.",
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

MESSAGES = Catalog("klondike", _REFUSALS | _HINTS, LAYOUT)
