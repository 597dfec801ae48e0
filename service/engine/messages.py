"""Sentences as data: a key and its parameters, from which a client can write any language.

A key's meaning and parameters never change. Its English may.
"""

from collections.abc import Iterable, Mapping
from string import Formatter
from typing import NamedTuple

from service.engine.cards import FULL_PACK, RANKS, SUIT_NAMES, card_name, rank_name
from service.engine.errors import IllegalMove, Translatable
from service.engine.moves import Slot
from service.engine.ruleset import every_slot


class Message(NamedTuple):
    """One sentence. `text` is its English."""

    key: str
    params: dict[str, str]
    text: str


class Template(NamedTuple):
    """An English sentence with `{name}` placeholders, and the kind of each."""

    text: str
    kinds: dict[str, str]


class Catalog:
    """All that one game can say, and the English for each value that a sentence can hold.

    In `sentences`, a placeholder is `{name:kind}`, or just `{kind}`. The kinds are `card`, `rank`,
    `suit`, `pile` and `number`. A game can also say any sentence of SHARED, under its shared key.
    """

    def __init__(
        self,
        prefix: str,
        sentences: Mapping[str, str],
        layout: Iterable[Slot] = (),
        own_cards: Mapping[str, str] | None = None,
    ) -> None:
        self._prefix = prefix
        self.templates = {f"{prefix}.{name}": _parse(text) for name, text in sentences.items()}
        self.terms: dict[str, Mapping[str, str]] = {
            "card": {**{card: card_name(card) for card in FULL_PACK}, **(own_cards or {})},
            "rank": {rank: rank_name(rank) for rank in RANKS},
            "suit": SUIT_NAMES,
            "pile": {slot.id: _with_article(slot.label) for slot in layout},
        }

    def say(self, name: str, **values: object) -> Message:
        """The sentence called `name`. Values that it has no placeholder for are left out.

        With a `number` of 1 it is the sentence `<name>_one`, if there is one.
        """
        owner = self if f"{self._prefix}.{name}" in self.templates else SHARED
        key = f"{owner._prefix}.{name}"
        if values.get("number") == 1 and f"{key}_one" in owner.templates:
            key += "_one"
        template = owner.templates[key]
        params = {param: str(values[param]) for param in template.kinds}
        words = {
            param: params[param] if kind == "number" else self.terms[kind][params[param]]
            for param, kind in template.kinds.items()
        }
        text = template.text.format_map(words)
        return Message(key, params, text[0].upper() + text[1:])

    def refusal(self, reason: str, name: str | None = None, **values: object) -> IllegalMove:
        """The error for a move that breaks the rule `reason`. `name` defaults to the reason."""
        message = self.say(name or reason, **values)
        return IllegalMove(reason, message.text, [message])


def in_english(messages: Iterable[Message]) -> str:
    """The sentences as one text."""
    return " ".join(message.text for message in messages)


def translatable(text: str, name: str, **values: object) -> Translatable:
    """A field's error, which a player is told as the shared sentence called `name`."""
    error = Translatable(text)
    error.message = SHARED.say(name, **values)
    return error


def _parse(sentence: str) -> Template:
    fields = Formatter().parse(sentence)
    kinds = {name: kind or name for _, name, kind, _ in fields if name}
    for name, kind in kinds.items():
        sentence = sentence.replace(f"{{{name}:{kind}}}", f"{{{name}}}")
    return Template(sentence, kinds)


def _with_article(label: str) -> str:
    """`the waste`, but `column 4`."""
    return label if label[-1].isdigit() else f"the {label}"


def own_copies(*names: str) -> dict[str, str]:
    """Shared sentences, for a game that was released with keys of its own for them."""
    return {name: text for name, text in _ON_PILES.items() if name.removesuffix("_one") in names}


_ON_PILES = {
    "game_won": "The game is won, so no move is left.",
    "same_pile": "A move must go to a different pile.",
    "empty_pile": "There is no card in {pile}.",
    "wrong_source": "No card leaves {pile}.",
    "wrong_target": "No card can be moved to {pile}.",
    "empty_stock": "The stock is empty, so there is nothing to draw.",
    "empty_waste": "The waste is empty, so there is nothing to turn over.",
    "stock_to_waste_only": "Cards from the stock go only to the waste.",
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
    "not_a_run_one": "Only a run moves together, and the one on {pile} has 1 card.",
    "not_a_run": "Only a run moves together, and the one on {pile} has {number} cards.",
    "wrong_suit": "The {card} does not belong on {pile}.",
    "foundation_needs_ace": "The {card} cannot go up yet: {pile} starts with an Ace.",
    "foundation_not_ready": "The {card} cannot go up yet: {pile} ends in the {top:card}.",
    "king_required": "Only a King opens an empty column, not the {card}.",
    "needs_empty_column": "The {card} needs an empty column; {pile} ends in the {top:card}.",
    "needs_black": "The {card} needs a black {rank}; {pile} ends in the {top:card}.",
    "needs_red": "The {card} needs a red {rank}; {pile} ends in the {top:card}.",
    "waste_takes_draws_only": "Only cards drawn from the stock go on the waste.",
    "stock_to_columns_only": "The stock deals only a whole row, one card to each column.",
    "stock_to_foundation_only": "Cards from the stock go only to the foundation.",
    "only_the_stock_deals": "Only the stock deals to all the columns.",
    "empty_column": "No row is dealt while a column is empty: move a card to {pile} first.",
    "leaves_by_itself": "A run goes to the foundation by itself, once it is whole.",
    "one_at_a_time": "Cards move one at a time in this game.",
    "cell_taken": "A cell holds one card, and {pile} already has the {top:card}.",
    "no_room_one": "There is room for only 1 card to move to {pile}.",
    "no_room": "There is room for only {number} cards to move to {pile}.",
    "foundation_needs_rank": "The {card} cannot go up yet: {pile} starts with its suit's {rank}.",
    "comes_down_to_a_column": "A card from a foundation goes only to a column.",
    "not_a_neighbour": "The {card} is not one rank above or below the {top:card}.",
    "rank_required": "An empty column needs any {rank}, not the {card}.",
    "stays_empty": "No card can be moved to an empty column in this game.",
    "no_building": "No card goes on another in this game's columns.",
    "goes_on_no_card": "The {card} goes on no other card in the columns.",
    "needs_rank": "The {card} needs any {rank}; {pile} ends in the {top:card}.",
    "needs_same_suit": "The {card} needs the {rank} of its suit; {pile} ends in the {top:card}.",
    "needs_other_suit": "The {card} needs another suit's {rank}; {pile} ends in the {top:card}.",
    "nothing_left": "No useful move is left.",
    "undo_or_deal": "Undo some moves, or start a new game.",
}

# One that is named for a problem's code is said for it, unless the problem has its own.
_REFUSALS = {
    "nothing_to_undo": "No move can be undone.",
    "too_few_to_undo_one": "Only 1 move can be undone.",
    "too_few_to_undo": "Only {number} moves can be undone.",
    "nothing_to_redo": "No move can be redone.",
    "too_few_to_redo_one": "Only 1 move can be redone.",
    "too_few_to_redo": "Only {number} moves can be redone.",
    "cannot_finish": "This game cannot finish itself from here.",
    "undo_disabled": "This game was dealt without undo or restart.",
    "no_hints": "Hints are turned off.",
    "fair_hints_only": "Only fair hints are allowed.",
    "game_not_over": "Win or resign this game first.",
    "secret_until_over": "The deal is secret until the game is won or resigned.",
    "secret_until_closed": "The deal is secret until its challenge closes.",
    "too_many_games": "Delete some of your games to make room.",
    "challenge_closed": "This challenge has closed.",
    "not_offered": "This game is no longer offered.",
    "already_entered": "You have had your one attempt at this challenge.",
    "sign_in_required": "Only players who have signed in may enter this challenge.",
    "attempt_unfinished": "Win or resign your attempt at this challenge before you practise it.",
    "identity_taken": "Another player already signs in with that account.",
    "not_a_guest": "A player who has signed in cannot be merged into another.",
    "last_token": "Without this device you would have no way back in.",
    "unauthorized": "This device is not signed in.",
    "bad_link_code": "That code is mistyped, used or expired.",
    "bad_id_token": "That sign-in was not accepted, so sign in again.",
    "too_many_identities": "You can have at most {number} ways to sign in.",
    "name_length": "A name must have 1 to {number} characters.",
    "name_has_control": "A name cannot have line breaks or other control characters.",
    "name_is_invisible": "A name must have a character that can be seen.",
    "name_locked": "Your name is locked, so you cannot change it.",
    "share_needs_win": "Only a game that you have won can be shared.",
    "share_offline": "An offline game cannot be shared.",
    "share_needs_own_deal": "Only a deal that was chosen for you alone can be shared.",
    "already_shared": "You have shared this game already.",
    "closing_time": "A challenge must close within {number} days.",
    "not_found": "That cannot be found.",
    "internal_error": "Something went wrong on the server.",
    "stale_version": "This game has changed since you last saw it.",
    "rate_limited_one": "That was too much at once, so try again in 1 second.",
    "rate_limited": "That was too much at once, so try again in {number} seconds.",
    "unavailable": "That cannot be done right now, so try again shortly.",
}

# For `explain.py`. A move of the stock is one sentence. Any other is followed by its point.
_HINTS = {
    "deal_row": "Deal a new row to bring more cards into play.",
    "draw_as_stuck": "No free card goes on the {top:card}, so draw.",
    "draw_to_see": "Draw from the stock to see new cards.",
    "draw_to_reach": "Draw from the stock to reach the {card}.",
    "draw_to_play": "Draw from the stock to reach a card that can be played.",
    "redeal_to_see": "Turn the waste over to go through it again.",
    "redeal_to_reach": "Turn the waste over to reach the {card}.",
    "would_regroup": "Leave the {card} for now, since taking it would regroup the cards after it "
    "in the next pass.",
    "card_to": "Move the {card} from {pile} to {target:pile}.",
    "card_onto": "Move the {card} from {pile} onto the {onto:card} in {target:pile}.",
    "card_to_space": "Move the {card} from {pile} to the empty {target:pile}.",
    "cards_onto": "Move the {card} and the cards on it from {pile} onto the {onto:card} "
    "in {target:pile}.",
    "cards_to_space": "Move the {card} and the cards on it from {pile} to the empty {target:pile}.",
    "wins": "This wins the game.",
    "run_leaves": "This sends a whole run to the foundation.",
    "turns_up_card": "This turns up a card in {pile}.",
    "refills": "The {card} from the reserve then fills {pile}.",
    "is_safe": "No other card needs it.",
    "lets_up": "Then the {card} can go up.",
    "digs": "This digs for the {card}, to send it up.",
    "aims_to_build": "The aim is to put the {card} on the {onto:card}.",
    "aims_to_turn_up": "The aim is to turn up a card in {pile}.",
    "aims_to_empty": "The aim is to empty {pile}.",
    "makes_place": "This makes a place for another card.",
    "makes_room": "This makes room to move the {card} and its run, {number} cards in all.",
    "space_for": "This empties {pile} for the {card}.",
    "brings_in_reach": "This brings the {card} within reach of the draws.",
    "empties_pile": "This empties {pile}.",
    "cards_left_one": "That leaves 1 card to go.",
    "cards_left": "That leaves {number} cards to go.",
    "lets_deal": "Every column needs a card before the next deal.",
    "uncovers_card": "This uncovers the {card}.",
    "offers_place": "There it can take the {card}.",
    "into_play": "This brings the {card} into play.",
}

_GOALS = {
    "goal_win": "Win the game.",
    "goal_cards_one": "Clear 1 card.",
    "goal_cards": "Clear {number} cards.",
    "goal_rank_one": "Clear any {rank}.",
    "goal_rank": "Clear {number} cards of the rank {rank}.",
    "goal_score": "Reach a score of {score:number}.",
    "goal_moves_one": "Use only 1 move.",
    "goal_moves": "Use at most {number} moves.",
    "meets_goal": "This meets the goal.",
    "goal_cards_left_one": "The goal then needs 1 more card.",
    "goal_cards_left": "The goal then needs {number} more cards.",
    "goal_points_left_one": "The goal then needs 1 more point.",
    "goal_points_left": "The goal then needs {number} more points.",
    "goal_out_of_reach": "No play of this deal meets the goal.",
    "goal_missed": "The goal was missed, so no move is left.",
}

SHARED: Catalog = Catalog(
    "game",
    {
        **_ON_PILES,
        **_REFUSALS,
        **_HINTS,
        **_GOALS,
        "won": "This game is won.",
        "resigned": "This game was resigned.",
        "full": "This game has no room for another move.",
        "win_does_not_fit": "This game has too little room left for the win that was found.",
        "no_place": "Those cards have no place to go.",
        "unseen_card": "This move depends on a card that you had not seen when you sent it.",
        "deal_again": "Start a new game.",
        "no_more_points": "No further card can be brought home.",
        "cut_chance": "This move cut the chance to win from {before:number}% to {after:number}%.",
        "cost_chance": "On average, this move costs about {number} points of the chance to win.",
        "too_little_to_judge": "For an accuracy, too few choices of your own mattered.",
        "doubtful_moves_one": "1 move seems to have cost some chance, but not clearly.",
        "doubtful_moves": "{number} moves seem to have cost some chance, but none clearly.",
        "idle_moves_one": "1 move wandered, and made no progress.",
        "idle_moves": "{number} moves wandered, and made no progress.",
        "threw_win_away": "This move threw the win away.",
        "lost_by_burying": "It buried the {card}.",
        "lost_place": "It took the place on the {card}, where the {other:card} could have gone.",
        "lost_parent": "It sent up the {card}, on which the {other:card} could have gone.",
        "lost_space": "It filled the empty {pile}.",
        "lost_last_space": "It filled {pile}, the last that was empty.",
        "lost_space_for": "It filled the empty {pile}, where the {other:card} could have gone.",
        "lost_reach": "It put the {card} out of reach of the draws.",
        "lost_pass": "It used up a pass through the stock.",
        "wasted_moves": "This move made the win about {number} moves longer.",
        "takes_back": "That takes your last move back.",
        "no_advice": "There is no hint for this position.",
        "unwinnable": "This game cannot be won.",
        "deal_unwinnable": "This deal cannot be won by any play.",
        "was_winnable_one": "This game can no longer be won, but it could 1 move ago.",
        "was_winnable": "This game can no longer be won, but it could {number} moves ago.",
        "last_known_win_one": "No win was found from here, but there was one 1 move ago.",
        "last_known_win": "No win was found from here, but there was one {number} moves ago.",
        "went_wrong_one": "This game went wrong 1 move ago, and can no longer be won.",
        "went_wrong": "This game went wrong {number} moves ago, and can no longer be won.",
    },
    every_slot(),
)
