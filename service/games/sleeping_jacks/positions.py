"""Checks a position that comes without a history."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from service.engine.given import GivenPiles, checked_piles, invalid
from service.games.sleeping_jacks.layout import COLUMNS, JACKS, is_pillow
from service.games.sleeping_jacks.rules import JacksTable

_NUMBER_CARDS = JacksTable.pack
_CARDS = {*_NUMBER_CARDS, *JACKS, *(card[0] + "P" for card in _NUMBER_CARDS)}
_DEALT = dict(zip(COLUMNS, (7, 6, 6, 6, 7), strict=True))
# A letter for each Jack and pillow, and a digit for the size of each stack. What is left of the
# deal comes first. Then a Jack takes a pillow or one stack, and only a pillow takes another Jack.
_COLUMN = re.compile("([1-4]*P|[1-4]*[1-3]|)(?:JP)*(?:J[1-3]?)?")


def set_up(table: JacksTable, given: GivenPiles) -> JacksTable:
    """Fill the table. Raises InvalidInput for piles that could not arise."""
    piles = checked_piles(given, table.kinds, _CARDS)
    if hidden := next((name for name, pile in piles.items() if pile.face_down), None):
        raise invalid(f"{hidden} has face-down cards, and this game has none.")
    table.cards = cards = {name: list(pile.cards) for name, pile in piles.items()}
    held = Counter(card for pile in cards.values() for card in pile)
    if doubled := [card for card in _NUMBER_CARDS if held[card] and held[card[0] + "P"]]:
        raise invalid(f"Both on the table and in a pillow: {', '.join(doubled)}.")
    if missing := [
        card for card in (*_NUMBER_CARDS, *sorted(JACKS)) if not (held[card] or held[card[0] + "P"])
    ]:
        raise invalid(f"Missing: {', '.join(missing)}.")
    if not JACKS.issuperset(cards["hand"]):
        raise invalid("The hand holds only Jacks.")
    for name in COLUMNS:
        _check_column(name, cards[name], table.hard)
    return table


def _check_column(name: str, column: Sequence[str], hard: bool) -> None:
    shape = ""
    for rank, group in groupby(column, key=lambda card: "P" if is_pillow(card) else card[0]):
        size = len(list(group))
        shape += rank * size if rank in "JP" else str(size)
    if not (found := _COLUMN.fullmatch(shape)):
        raise invalid(
            f"{name} has cards that no moves could leave so, or four that would be a pillow."
        )
    if sum(map(int, found[1][:-1])) >= _DEALT[name]:
        raise invalid(f"{name} has more mixed cards than the {_DEALT[name]} that are dealt to it.")
    if hard and shape.count("J") > 1:
        raise invalid(f"{name} has more than one Jack, which the hard game forbids.")
