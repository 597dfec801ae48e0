"""Reads a pasted deal or position of any game. A text that could mean two things is refused."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby, pairwise
from string import digits
from typing import NamedTuple

from service.engine import notations
from service.engine.errors import InvalidInput, blaming, count_of, quote
from service.engine.given import GivenPile, GivenPiles, invalid
from service.engine.notations import Lines, count_cards
from service.engine.shape import UNKNOWN, Piles, Shape, cards_of, without

MAX_TEXT_LENGTH = 20_000

_LIST = "a list of cards"
_BOARD = "a PySol or Freecell Solver board"
_ARRAY = re.compile(r"\[([^\[\]]*)\]")
_SAY_WHICH = (
    "Put each column on its own line after a colon, or list the cards in dealing order with only "
    "spaces between."
)


class Pasted(NamedTuple):
    """A deal, or else a position. `cards` are all that it names, and so a deal's deck."""

    context: str  # A sentence to put before an error.
    cards: Sequence[str]
    piles: GivenPiles | None = None


def read_text(text: str, shape: Shape) -> Pasted:
    """Whichever notation the text is in. Raises InvalidInput, which names it and the error."""
    if not (lines := notations.numbered_lines(text)):
        raise InvalidInput(("deal_text", "This is empty. Give a deal, such as a list of cards."))
    if len(lines) > 1 and notations.is_title(lines[0][1], shape) and not _is_digits(lines):
        del lines[0]
    joined = "\n".join(line for _, line in lines)
    if (count := count_cards(joined)) > 4 * len(shape.pack):  # Too many to be worth naming.
        raise InvalidInput(("deal_text", f"It has {count} cards, not {len(shape.pack)}."))
    if _is_digits(lines):
        with _reading("Klondike-Solver's 156 digits") as context:
            return _from_deck(context, notations.from_digits(joined), shape)
    if re.match(r'\{\s*"[^"]*"\s*:', joined):
        with _reading("Solvitaire or lonelybot JSON") as context:
            return _from_piles(context, notations.from_solvitaire(joined, shape), shape)
    if re.match(r"0\s*:", joined):
        with _reading("Klondike-Solver's diagram") as context:
            return _from_piles(context, notations.from_diagram(lines, shape), shape)
    is_board = ":" in joined or len(lines) == len(shape.columns) > 1
    notation = "Klondike-Solver's board" if "==" in joined else _BOARD if is_board else _LIST
    with _reading(notation) as context:
        found = _Text(lines, shape).read()
        if isinstance(found, list):
            return _from_deck(context, found, shape)
        return _from_piles(context, found, shape)


@contextmanager
def _reading(notation: str) -> Iterator[str]:
    with blaming("deal_text", context := f"This looks like {notation}."):
        yield context


def _is_digits(lines: Lines) -> bool:
    text = "".join(line for _, line in lines)
    return re.sub(r"[\s\"'`]", "", text).isdecimal()


def _from_deck(context: str, deck: list[str], shape: Shape) -> Pasted:
    if len(deck) == len(shape.dealt_to):
        deck = shape.taken_out + deck
    if UNKNOWN not in deck:
        return Pasted(context, deck)
    if len(dealt := without(deck, shape.taken_out)) != len(shape.dealt_to):
        raise invalid(f"It has {count_of(len(deck), 'card')}, not {len(shape.pack)}.")
    return Pasted(context, deck, shape.position(shape.deal(shape.dealt_to, dealt)))


def _from_piles(context: str, piles: Piles, shape: Shape) -> Pasted:
    if (deck := shape.deck(piles)) is not None:
        return _from_deck(context, deck, shape)
    return Pasted(context, cards_of(*piles.values()), shape.position(piles))


class _Text:
    """Lines or arrays of cards, whose sizes tell whether they are columns, rows or a list."""

    def __init__(self, lines: Lines, shape: Shape) -> None:
        self.shape, self.text = shape, "\n".join(line for _, line in lines)
        self.labelled: Piles = {}
        self.lines: list[GivenPile] = []  # Those with no label.
        self.numbers: list[int] = []
        self.has_colons = False
        for number, line in lines:
            self._add(number, line)
        # Brackets around each single card group nothing.
        arrays = list(map(count_cards, _ARRAY.findall(self.text)))
        self.has_arrays = len(arrays) > 1 and max(arrays) > 1 and ":" not in self.text
        self.is_one_array = bool(_ARRAY.fullmatch(self.text))
        if self.has_arrays:
            parts = enumerate(_ARRAY.split(self.text))  # The odd ones were in brackets.
            arrays_and_rest = [part for n, part in parts if n % 2 or count_cards(part)]
            self.lines = [notations.pile_in(part, 1) for part in arrays_and_rest]
            self.numbers = list(range(len(self.lines)))
        self.sizes = [len(cards_of(line)) for line in self.lines]

    def _add(self, number: int, line: str) -> None:
        label, colon, rest = line.rpartition(":")
        kind = notations.kind_named(label, self.shape) if label else "column"
        if kind is None:
            raise invalid(f"Line {number} starts with {quote(label)}, which names no pile here.")
        if kind != "column":
            self.labelled |= notations.labelled_piles(kind, rest, number, self.shape)
            return
        if label and "".join(label.lower().split()) != f"column{len(self.lines) + 1}":
            raise invalid(f"Line {number} has {quote(label)} out of its order.")
        if cards_of(pile := notations.pile_in(rest, number)) or colon or "[]" in rest:
            self.has_colons |= bool(colon)
            self.lines.append(pile)
            self.numbers.append(number)

    def read(self) -> Piles | list[str]:
        """The piles, or for a list its deck."""
        columns, rows = self._as_dealt_columns(), self._as_rows()
        if columns and rows and not self.has_arrays and self._differ(columns, rows):
            raise invalid(f"Its lines could be the columns or the rows. {_SAY_WHICH}")
        return columns or rows or self._as_list() or self._as_played_columns()

    def _differ(self, columns: Piles, rows: Piles) -> bool:
        return any(cards_of(columns[name]) != cards_of(rows[name]) for name in self.shape.columns)

    def _starts_with(self, sizes: Sequence[int]) -> bool:
        return bool(sizes) and self.sizes[: len(sizes)] == sizes

    def _as_dealt_columns(self) -> Piles | None:
        count = len(sizes := list(self.shape.columns.values()))
        if not self._starts_with(sizes) or (others := self._other_piles(count)) is None:
            return None
        return others | notations.named_columns(self.lines[:count], self.shape)

    def _as_rows(self) -> Piles | None:
        shape, count = self.shape, len(self.shape.rows)
        if self.has_colons or not self._starts_with(shape.rows):
            return None
        if (others := self._other_piles(count)) is None:
            return None
        cards = cards_of(*self.lines[:count])
        piles = others | shape.deal(shape.dealt_to[: len(cards)], cards)
        # A board of a game in progress has columns, even if they have the sizes of the rows.
        is_board = self.labelled and shape.columns
        if is_board and (any(line.face_down for line in self.lines) or not shape.deck(piles)):
            return None
        return piles

    def _other_piles(self, first: int) -> Piles | None:
        """The labelled ones, and those of the cards from this line on. None if they do not fit."""
        shape, cards = self.shape, cards_of(*self.lines[first:])
        labelled = {shape.dealt_as(name) for name in self.labelled}
        due = [name for name in shape.dealt_to[sum(shape.rows) :] if name not in labelled]
        if len(cards) == len(due) + len(shape.fixed_cards):
            cards = without(cards, shape.fixed_cards)
        if len(cards) != len(due):
            return None
        kinds = [(kind, len(list(run))) for kind, run in groupby(due, lambda n: n.strip(digits))]
        sizes, given = [size for _, size in kinds], self.sizes[first:]
        if given != sizes and sorted(given) == sorted(sizes):
            order = ", then the ".join(kind for kind, _ in kinds)
            raise invalid(f"Its last lines are out of order. Give the {order}.")
        return self.labelled | shape.deal(due, cards)

    def _as_list(self) -> list[str] | None:
        if self.labelled or self.has_colons or self.has_arrays or not self.lines:
            return None
        *full, last = self.sizes
        if not (self.is_one_array or all(size == full[0] >= last for size in full)):
            return None
        columns = list(self.shape.columns.values())
        if sum(columns) > len(columns) > 1:  # Otherwise they are in dealing order.
            for mark in (",", ";", r"\|", r"\.", r"\)", "}", '"', "'", "\t", "  "):
                sizes = [size for size in map(count_cards, re.split(mark, self.text)) if size]
                if sizes[: len(columns)] == columns:
                    raise invalid(f"Its cards are grouped like the columns. {_SAY_WHICH}")
        return cards_of(*self.lines)

    def _as_played_columns(self) -> Piles:
        shape, lines = self.shape, self.lines[:1]
        for (before, number), line in zip(pairwise(self.numbers), self.lines[1:], strict=True):
            lines += [*[GivenPile()] * min(number - before - 1, len(shape.columns)), line]
        if len(lines) != len(shape.columns):  # Then a blank line is no empty column.
            lines = self.lines
        # In a game with a stock, bare lines of every card are more likely a list that broke.
        is_marked = self.labelled or self.has_colons or UNKNOWN in self.text or "<" in self.text
        if lines and len(lines) == len(shape.columns) and (is_marked or "stock" not in shape.kinds):
            return self.labelled | notations.named_columns(lines, shape)
        raise invalid(self._misfit())

    def _misfit(self) -> str:
        shape, count = self.shape, len(self.lines)
        columns = list(shape.columns.values())
        if self._starts_with(columns) or self._starts_with(shape.rows):
            cards = sum(self.sizes) + len(cards_of(*self.labelled.values()))
            if cards != len(shape.dealt_to):
                return f"It has {cards} cards, not {len(shape.dealt_to)}."
        if count < len(columns):
            found = f"It has {count_of(count, 'column')}, not {len(columns)}."
        elif count > len(columns) > 0 and len(shape.dealt_to) == sum(columns):
            found = f"It has {count} lines, not {len(columns)} columns."
        else:
            found = f"It has {count_of(count, 'line')}, of {_listed(self.sizes)} cards."
        shapes = f"rows of {_listed(shape.rows)}"
        if columns:
            shapes = f"{len(columns)} columns of {_listed(columns)} cards, or {shapes}"
        rest = ", and then the other cards" if len(shape.dealt_to) > sum(shape.rows) else ""
        return f"{found} A deal is {shapes}{rest}; or one line in dealing order."


def _listed(sizes: Sequence[int]) -> str:
    return " ".join(map(str, sizes[:24])) + (" …" if len(sizes) > 24 else "")
