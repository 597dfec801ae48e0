"""The deals that other programs give a number to. The same number is another deal in each."""

import math
import random
import re
from collections.abc import Callable

from service.engine.cards import RANKS
from service.engine.errors import InvalidInput

_LARGEST_31_BITS = 2**31 - 1
_FIRST_OF_PYSOLS_OWN = 32_000  # Below this it shuffles as Microsoft FreeCell does.


def numbered_deal(source: str, typed: str) -> list[str]:
    """The deck. Raises InvalidInput for an unknown source, or a number that it does not have."""
    if source not in SOURCES:
        raise InvalidInput(("deal_number.source", f"Must be {' or '.join(SOURCES)}."))
    return SOURCES[source](re.sub(r"^\s*#|[\s,_]", "", typed).lower())


def _number(text: str, least: int, most: int) -> int:
    if not (re.fullmatch("[0-9]{1,100}", text) and least <= int(text) <= most):
        raise InvalidInput(
            ("deal_number.number", f"Must be a whole number from {least} to {most}.")
        )
    return int(text)


def _by_suit(suits: str) -> list[str]:
    return [rank + suit for suit in suits for rank in RANKS]


def _shuffled(cards: list[str], pick: Callable[[int], int]) -> list[str]:
    """Fisher and Yates's shuffle, from the end. `pick` chooses one of so many places."""
    for place in range(51, 0, -1):
        other = pick(place + 1)
        cards[place], cards[other] = cards[other], cards[place]
    return cards


def _greenfelt(text: str) -> list[str]:
    state, cards = _number(text, 1, _LARGEST_31_BITS - 1), _by_suit("CDHS")
    for place in list(range(52)) * 7:
        state = 16807 * state % _LARGEST_31_BITS
        cards[place], cards[state % 52] = cards[state % 52], cards[place]
    return cards[::-1]


def _microsoft(text: str) -> list[str]:
    rest = _number(text, 0, math.factorial(52) - 1)

    def pick(places: int) -> int:
        nonlocal rest
        rest, digit = divmod(rest, places)
        return digit

    return _shuffled(_by_suit("SHCD"), pick)[::-1]


def _pysol(text: str) -> list[str]:
    text = re.sub(r"(?<=[0-9])[-.](?=[0-9])", "", text)  # PySol shows a long number in groups.
    if text.startswith("ms"):
        cards = _as_in_freecell(_number(text[2:], 0, _LARGEST_31_BITS))
    elif (number := _number(text, 0, 10**20 - 1)) < _FIRST_OF_PYSOLS_OWN:
        cards = _as_in_freecell(number)
    else:
        chance = random.Random(number).random
        cards = _shuffled(_by_suit("CSHD"), lambda places: int(chance() * places))
    # It deals from the end and from the right: the face-down rows, then every face-up card.
    columns: list[list[str]] = [[] for _ in range(7)]
    for leftmost in (1, 2, 3, 4, 5, 6, 0):
        for column in reversed(columns[leftmost:]):
            column.append(cards.pop())
    return [column[row] for row in range(7) for column in columns[row:]] + cards[::-1]


def _as_in_freecell(state: int) -> list[str]:
    def pick(places: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**31
        return (state >> 16) % places

    return _shuffled([rank + suit for rank in RANKS for suit in "CDHS"], pick)


SOURCES = {"greenfelt": _greenfelt, "pysol": _pysol, "microsoft": _microsoft}
