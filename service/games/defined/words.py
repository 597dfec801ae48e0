"""A definition's rules in words, and the family that a menu lists it under."""

from collections.abc import Iterator

from service.engine.definition import Definition
from service.engine.errors import count_of

_IN_SUITS = {
    "any": "in any suit",
    "same_suit": "in one suit",
    "other_suit": "with each card in another suit than the last",
    "same_colour": "in one colour",
    "other_colour": "in alternating colours",
}


def family_of(game: Definition) -> str:
    """Named for the best-known game that is like it."""
    if game.foundations != "up":
        return "spider" if game.foundations == "runs" else "golf"
    if game.moves == "group":
        return "yukon"
    if game.cells:
        return "freecell"
    if not game.stock_to:
        return "castle"
    return "forty-thieves" if game.packs == 2 and not any(game.face_down) else "klondike"


def rules_in_words(game: Definition) -> tuple[str, ...]:
    """A paragraph each, for the default options."""
    paragraphs = (" ".join(part(game)) for part in (_goal, _columns, _other_piles, _stock))
    return tuple(filter(None, paragraphs))


def _goal(game: Definition) -> Iterator[str]:
    count = "eight" if game.packs == 2 else "four"
    if game.foundations == "runs":
        yield f"Win by building {count} runs from King down to Ace, each in one suit."
        yield "A whole run leaves the table by itself."
    elif game.foundations == "neighbours":
        if game.stock_to == "foundation":
            yield "Win by moving every card to the foundation. Cards may stay in the stock."
        else:
            yield "Win by moving every card to the foundation."
        yield "It takes a card one rank above or below its top card, in any suit."
        yield f"King and Ace are {'' if game.wraps else 'not '}neighbours."
    elif game.start == "dealt":
        yield f"Win by building all {count} foundations upwards, each in one suit."
        yield "All start with the rank of the card that is dealt to one, and Ace follows King."
        yield "The rank below that first one is the highest, in the columns too."
    else:
        yield f"Win by building all {count} foundations, each in one suit from Ace to King."
    if game.reversible:
        yield "The top card of a foundation may come back down to a column."


def _columns(game: Definition) -> Iterator[str]:
    if game.build == "none":
        yield "No card goes on another in the columns."
    else:
        yield f"Build the columns downwards {_IN_SUITS[game.build]}."
    if game.moves == "group":
        yield "Any face-up card can move, and takes all that lies on it along."
    elif game.moves == "card" or game.run == "none":
        yield "Move one card at a time."
    elif game.moves == "run":
        yield f"Cards move together if they run down {_IN_SUITS[game.run]}."
    else:
        yield "A run moves together if there is room to move it a card at a time."
    if game.refill:
        yield "While the reserve has cards, it fills an empty column at once."
    if game.empty == "king":
        highest = (
            "the highest rank" if game.start == "dealt" and game.foundations == "up" else "a King"
        )
        yield f"Only {highest} opens an empty column."
    elif game.empty == "any":
        yield "Any card opens an empty column."
    else:
        yield "No card can be moved to an empty column."
    if game.kings_under:
        yield "After the deal, each King goes to the bottom of its column."
    if any(game.face_down):
        yield "A face-down card turns up as soon as it is uncovered."


def _other_piles(game: Definition) -> Iterator[str]:
    if game.cells or "cells" in dict(game.options):
        yield "A cell holds any one card."
    if game.reserve and game.stacked:
        yield "The top card of the reserve can be played. No card goes back to it."
    elif game.reserve:
        yield "Every card of the reserve can be played. No card goes back to it."


def _stock(game: Definition) -> Iterator[str]:
    if game.stock_to == "waste":
        yield f"Draw {count_of(game.draw, 'card')} at a time, and play the top card of the waste."
        if game.passes is None:
            yield "When the stock is empty, turn the waste over to go through it again."
        elif game.passes == 1:
            yield "You go through the stock only once."
        else:
            yield f"You may go through the stock {game.passes} times."
    elif game.stock_to == "foundation":
        yield "At any time, turn a card from the stock onto the foundation."
    elif game.stock_to == "columns":
        yield "The stock deals one card to each column from the left, while it has cards."
        if game.needs_full_columns:
            yield "It does not deal while a column is empty."
