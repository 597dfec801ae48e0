"""TriPeaks' own sentences. Keys and their parameters are released: only add."""

from service.engine.places import REFUSALS

SENTENCES = REFUSALS | {
    "one_pass": "The waste is never turned over in this game.",
    "to_waste_only": "Cards from the peaks go only to the waste.",
    "not_a_neighbour": "The {card} is not one rank above or below the {top:card}.",
    "take_to_win": "Take the {card} to clear the last peak.",
    "take_for_run": "Take the {card}, and go on to the {other:card}: {number} cards in a row.",
    "take_peak": "Take the {card} to clear a peak, for {number} extra points.",
    "take_to_turn_one": "Take the {card} to turn up a card.",
    "take_to_turn": "Take the {card} to turn up {number} cards.",
    "take_to_dig": "Take the {card} to start uncovering {pile}.",
    "draw": "No free card goes on the {top:card}, so draw.",
    "draw_for_run": "Draw, and keep the {card} for a later run of {number} cards.",
    "draw_for_link": "Draw, and keep the {card} as a link between the {number} cards that fit it "
    "and are still to be played.",
    "lost_top": "It buried the {top:card}, on which the {card} could have gone.",
    "lost_link": "It used up the {card}, which could have been kept for a later run.",
}
