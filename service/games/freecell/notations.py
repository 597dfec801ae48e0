"""FreeCell deals and positions as other programs number and write them."""

import re

from service.engine.deal_numbers import LARGEST_31_BITS, as_in_microsoft_freecell, read_number
from service.engine.errors import blaming, quote
from service.engine.given import GivenPile, fault
from service.engine.pasted import (
    Lines,
    Pasted,
    Piles,
    cards_in,
    foundations_by_top,
    named_columns,
    numbered_lines,
    read_list,
    seems_to_be,
)
from service.games.freecell.rules import CELLS, COLUMNS

_BOARD = "a Freecell Solver board"
# The title in a list of deals, and the rules that Freecell Solver prints between its boards.
_DECORATION = re.compile(r"(game|deal)[\s#]*[0-9]+:?|[-=]{4,}", re.IGNORECASE)

SOURCES = {
    "microsoft": lambda text: as_in_microsoft_freecell(read_number(text, 1, LARGEST_31_BITS))[::-1]
}


def read_text(text: str) -> Pasted:
    """A board, or else a list, as the table's rows are too. Raises InvalidInput."""
    lines = [(n, line) for n, line in numbered_lines(text) if not _DECORATION.fullmatch(line)]
    if not any(":" in line for _, line in lines):
        listed = read_list(text, lines)
        # Eight lines are columns, unless they are a list that was wrapped at every seventh card.
        sizes = [len(cards_in(line, number)) for number, line in lines]
        if len(sizes) != len(COLUMNS) or set(sizes[:-1]) == {7}:
            return listed
    with blaming("deal_text", seems_to_be(_BOARD)):
        piles = _from_board(lines)
    columns = [piles[name].cards for name in COLUMNS]
    is_played = any(piles[name].cards for name in piles.keys() - COLUMNS)
    if is_played or list(map(len, columns)) != [7, 7, 7, 7, 6, 6, 6, 6]:
        return Pasted(_BOARD, piles=piles)
    return Pasted(_BOARD, [card for n in range(7) for each in columns for card in each[n : n + 1]])


def _from_board(lines: Lines) -> Piles:
    piles: Piles = {}
    columns = []
    for number, line in lines:
        label, _, rest = line.rpartition(":")
        match "".join(label.lower().split()):
            case "":
                columns.append(GivenPile(cards_in(rest, number)))
            case "foundations" | "founds":
                piles |= foundations_by_top(rest, number)
            case "freecells" | "fc":
                piles |= _cells(rest, number)
            case _:
                raise fault(
                    f"Line {number} starts with {quote(label)}, not Foundations or Freecells."
                )
    return piles | named_columns(columns, COLUMNS)


def _cells(text: str, number: int) -> Piles:
    """An empty cell is `-`, or four spaces where the solver prints each cell in four."""
    if re.fullmatch(r"( {4}|  \w\w| 10\w)*", text):
        text = text.replace("    ", "-")
    cells = []
    for part in text.split("-"):
        cells += [*(GivenPile([card]) for card in cards_in(part, number)), GivenPile()]
    if any(cell.cards for cell in cells[len(CELLS) :]):
        raise fault(f"Line {number} has more than {len(CELLS)} cells.")
    return dict(zip(CELLS, cells, strict=False))
