"""Pyramid's own sentences. Keys and their parameters are released: only add."""

from service.engine.places import REFUSALS

_PAIR = "Pair the {card} with the {partner:card}"

SENTENCES = REFUSALS | {
    "stock_to_hand_only": "Cards from the stock go only to the hand.",
    "needs_partner": "Only a King leaves alone; the {card} pairs with any {rank}.",
    "no_partner": "The {card} pairs with any {rank}, but none is free.",
    "king_alone": "A King has no partner, and goes to the foundation alone.",
    "not_thirteen": "The {card} and the {other:card} add up to {number}, not 13.",
    "king": "Remove the {card}, which needs no partner.",
    "king_to_free": "Remove the {card} to free the {other:card}.",
    "king_to_win": "Remove the {card} to clear the pyramid.",
    "pair_to_win": f"{_PAIR} to clear the pyramid.",
    "pair_to_use": f"{_PAIR} to free the {{other:card}} for the {{next:card}}.",
    "pair_to_free": f"{_PAIR} to free the {{other:card}}.",
    "pair_to_dig": f"{_PAIR} to start uncovering the {{other:card}}.",
    "pair_to_thin": f"{_PAIR}, which leaves fewer cards to draw through.",
    "draw_to_pair": "Draw, so as to pair the {card} with the {partner:card}.",
    "draw_not_to_strand": "Draw, as pairing the {card} with the {partner:card} would leave the "
    "{other:card} with no partner.",
    "draw_and_save": "Draw, and keep the {card} as a partner for the {other:card}.",
    "draw": "No two free cards add up to 13, so draw.",
    "redeal_to_pair": "Turn the waste over, so as to pair the {card} with the {partner:card}.",
    "redeal": "Turn the waste over to go through it again.",
    "lost_last_partner": "It left the {card} with no partner that can be free at the same time.",
    "lost_partner": "It used up the {card}, so the {other:card} needs another partner.",
}
