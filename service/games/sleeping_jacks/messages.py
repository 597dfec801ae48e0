"""Every sentence that Sleeping Jacks says. Keys and their parameters are released: only add."""

from service.engine.cards import RANKS, rank_name
from service.engine.messages import Catalog, own_copies
from service.games.sleeping_jacks.layout import LAYOUT

_REFUSALS = {
    **own_copies("game_won", "same_pile", "empty_pile", "undo_or_deal"),
    "wrong_target": "Nothing goes back to the hand.",
    "one_card_only": "The {card} moves alone.",
    "not_a_stack_one": "Only cards of one rank move together; the stack on {pile} has 1 card.",
    "not_a_stack": "Only cards of one rank move together; the stack on {pile} has {number} cards.",
    "wrong_rank":
        "The {card} needs its own rank, a Jack or an empty column; {pile} ends in the {top:card}.",
    "card_on_pillow": "Only a Jack may lie on a pillow; {pile} ends in the {top:card}.",
    "pillow_needs_jack": "A pillow needs a Jack or an empty column; {pile} ends in the {top:card}.",
    "jack_on_jack": "A Jack cannot lie on a Jack; {pile} ends in the {top:card}.",
    "column_has_jack": "The {card} cannot join {pile}, which already holds a Jack.",
}  # fmt: skip

# A hint's key is what moves, whether to an empty column ("out"), then why.
_HINTS = {
    "nothing_left": "No useful move is in sight.",
    "card_to_tuck_in": "Move the {card} onto the {onto:card} to tuck a Jack in.",
    "card_to_make_pillow": "Move the {card} onto the {onto:card} to make a pillow.",
    "card_to_gather": "Move the {card} onto the {onto:card} to gather the {rank}s.",
    "card_to_put_to_bed": "Move the {card} onto the {onto:card} to put him to bed.",
    "card_to_make_place": "Move the {card} onto the {onto:card} to make a place for other cards.",
    "card_to_leave_hand": "Move the {card} onto the {onto:card} to bring him into play.",
    "card_to_uncover": "Move the {card} onto the {onto:card} to uncover the {other:card}.",
    "card_to_empty": "Move the {card} onto the {onto:card} to empty {pile}.",
    "card_out_to_make_place":
        "Move the {card} to the empty {target:pile} to make a place for other cards.",
    "card_out_to_leave_hand": "Move the {card} to the empty {target:pile} to bring him into play.",
    "card_out_to_start_bed": "Move the {card} to the empty {target:pile} to start a bed.",
    "card_out_to_uncover":
        "Move the {card} to the empty {target:pile} to uncover the {other:card}.",
    "card_out_to_empty": "Move the {card} to the empty {target:pile} to empty {pile}.",
    "two_to_tuck_in": "Move the two {rank}s onto the {onto:card} to tuck a Jack in.",
    "two_to_make_pillow": "Move the two {rank}s onto the {onto:card} to make a pillow.",
    "two_to_gather": "Move the two {rank}s onto the {onto:card} to gather the {rank}s.",
    "two_to_uncover": "Move the two {rank}s onto the {onto:card} to uncover the {other:card}.",
    "two_to_empty": "Move the two {rank}s onto the {onto:card} to empty {pile}.",
    "two_out_to_uncover":
        "Move the two {rank}s to the empty {target:pile} to uncover the {other:card}.",
    "two_out_to_empty": "Move the two {rank}s to the empty {target:pile} to empty {pile}.",
    "three_to_tuck_in": "Move the three {rank}s onto the {onto:card} to tuck a Jack in.",
    "three_to_make_pillow": "Move the three {rank}s onto the {onto:card} to make a pillow.",
    "three_to_uncover": "Move the three {rank}s onto the {onto:card} to uncover the {other:card}.",
    "three_to_empty": "Move the three {rank}s onto the {onto:card} to empty {pile}.",
    "three_out_to_uncover":
        "Move the three {rank}s to the empty {target:pile} to uncover the {other:card}.",
    "three_out_to_empty": "Move the three {rank}s to the empty {target:pile} to empty {pile}.",
}  # fmt: skip

_PILLOWS = {f"{rank}P": f"pillow of {rank_name(rank)}s" for rank in RANKS[:8]}

MESSAGES = Catalog("sleeping-jacks", _REFUSALS | _HINTS, LAYOUT, _PILLOWS)
