"""What other programs' ways of numbering deals have in common."""

import re
from collections.abc import Callable

from service.engine.cards import RANKS, SUITS
from service.engine.errors import InvalidInput

LARGEST_31_BITS = 2**31 - 1


def tidied(typed: str) -> str:
    """A deal's number without the marks that people write around and within it."""
    return re.sub(r"^\s*#|[\s,_]", "", typed).lower()


def plain_number(typed: str) -> str:
    """A valid number as it is kept and shown: with no marks, groups or leading zeros."""
    return re.sub(r"(?<![0-9])0+(?=[0-9])", "", re.sub(r"[-.]", "", tidied(typed)))


def read_number(typed: str, least: int, most: int) -> int:
    """Raises InvalidInput for any other."""
    text = tidied(typed)
    if not (re.fullmatch("[0-9]{1,100}", text) and least <= int(text) <= most):
        raise InvalidInput(
            ("deal_number.number", f"Must be a whole number from {least} to {most}.")
        )
    return int(text)


def shuffled(cards: list[str], pick: Callable[[int], int]) -> list[str]:
    """Fisher and Yates's shuffle, from the end. `pick` chooses one of so many places."""
    for place in range(len(cards) - 1, 0, -1):
        other = pick(place + 1)
        cards[place], cards[other] = cards[other], cards[place]
    return cards


def as_in_microsoft_freecell(number: int) -> list[str]:
    """That program's pack for a number, with the card that it deals first at the end.

    From 2**31 the numbers are FreeCell Pro's.
    """
    state = number

    def pick(places: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**32
        drawn = state >> 16
        if number < 2**31:
            return (drawn & 0x7FFF) % places
        if number < 2**32:
            return (drawn | 0x8000) % places
        return (drawn + 1) % places

    return shuffled([rank + suit for rank in RANKS for suit in SUITS], pick)
