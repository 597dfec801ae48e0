"""The deals that other programs give a number to. The same number is another deal in each."""

import math
import random
import re

from service.engine.cards import RANKS
from service.engine.deal_numbers import (
    LARGEST_31_BITS,
    as_in_microsoft_freecell,
    read_number,
    shuffled,
    tidied,
)

_FIRST_OF_PYSOLS_OWN = 32_000  # Below this it shuffles as Microsoft FreeCell does.


def _by_suit(suits: str) -> list[str]:
    return [rank + suit for suit in suits for rank in RANKS]


def _greenfelt(text: str) -> list[str]:
    state, cards = read_number(text, 1, LARGEST_31_BITS - 1), _by_suit("CDHS")
    for place in list(range(52)) * 7:
        state = 16807 * state % LARGEST_31_BITS
        cards[place], cards[state % 52] = cards[state % 52], cards[place]
    return cards[::-1]


def _microsoft(text: str) -> list[str]:
    rest = read_number(text, 0, math.factorial(52) - 1)

    def pick(places: int) -> int:
        nonlocal rest
        rest, digit = divmod(rest, places)
        return digit

    return shuffled(_by_suit("SHCD"), pick)[::-1]


def _pysol(text: str) -> list[str]:
    text = re.sub(r"(?<=[0-9])[-.](?=[0-9])", "", tidied(text))  # It shows digits in groups.
    if text.startswith("ms"):
        cards = as_in_microsoft_freecell(read_number(text[2:], 0, LARGEST_31_BITS))
    elif (number := read_number(text, 0, 10**20 - 1)) < _FIRST_OF_PYSOLS_OWN:
        cards = as_in_microsoft_freecell(number)
    else:
        chance = random.Random(number).random
        cards = shuffled(_by_suit("CSHD"), lambda places: int(chance() * places))
    # It deals from the end and from the right: the face-down rows, then every face-up card.
    columns: list[list[str]] = [[] for _ in range(7)]
    for leftmost in (1, 2, 3, 4, 5, 6, 0):
        for column in reversed(columns[leftmost:]):
            column.append(cards.pop())
    return [column[row] for row in range(7) for column in columns[row:]] + cards[::-1]


SOURCES = {"greenfelt": _greenfelt, "pysol": _pysol, "microsoft": _microsoft}
