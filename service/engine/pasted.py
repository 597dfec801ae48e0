"""Reads cards from text that people paste, and the parts that several notations share."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from service.engine.cards import RANKS, SUITS, read_card
from service.engine.errors import InvalidInput, blaming, quote
from service.engine.given import GivenPile, GivenPiles, fault
from service.engine.piles import HOME

Lines = Sequence[tuple[int, str]]
Piles = dict[str, GivenPile]

MAX_TEXT_LENGTH = 20_000

_CARD = re.compile(r"(?:1[0-3]|[0-9ATJQK])[ \t]*[CDHS♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?", re.IGNORECASE)
_BETWEEN_CARDS = r"""\s,;.|\[\](){}<>"'`\u2018\u2019\u201c\u201d"""
_WORD = re.compile(rf"({_CARD.pattern})|[^{_BETWEEN_CARDS}]+", re.IGNORECASE)


class Pasted(NamedTuple):
    """A deal, or else a game in progress."""

    notation: str
    deck: Sequence[str] = ()
    piles: GivenPiles | None = None

    @property
    def context(self) -> str:
        """A sentence to put before an error."""
        return seems_to_be(self.notation)


def seems_to_be(notation: str) -> str:
    """A sentence to put before an error."""
    return f"This looks like {notation}."


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that say something, without the marks that copying and Markdown add."""
    cleaned = re.sub("[\ufeff\u200b]", "", normalize("NFKC", text))
    for number, line in enumerate(cleaned.splitlines(), 1):
        if line.strip() and not re.fullmatch(r"\s*```\w{0,10}\s*", line):
            yield number, line.strip()


def cards_in(line: str, number: int) -> list[str]:
    """The cards on one line. Raises InvalidInput at anything else."""
    words = list(_WORD.finditer(line))
    if strange := next((word[0] for word in words if not word[1]), None):
        raise fault(f"Line {number} has {quote(strange)}, which is not a card.")
    return [read_card(word[0]) for word in words]


def read_list(text: str, lines: Lines = ()) -> Pasted:
    """A deck in dealing order, from the text or from some of its lines."""
    if not (lines := lines or list(numbered_lines(text))):
        raise InvalidInput(("deal_text", "This is empty. Give a deal, such as a list of cards."))
    notation = "a list of cards"
    with blaming("deal_text", seems_to_be(notation)):
        return Pasted(notation, [card for n, line in lines for card in cards_in(line, n)])


def foundations_by_top(text: str, number: int) -> Piles:
    """`H-0 C-A D-3 S-T`, where 0 is an empty one."""
    piles = {}
    for word in text.upper().replace("10", "T").split():
        if not (found := re.fullmatch(f"([{SUITS}])-([0{RANKS}])", word)):
            raise fault(f"Line {number} has {quote(word)}, which is not a foundation such as H-3.")
        suit, height = found[1], f"0{RANKS}".index(found[2])
        piles[HOME[f"A{suit}"]] = GivenPile([rank + suit for rank in RANKS[:height]])
    return piles


def named_columns(columns: Sequence[GivenPile], names: Sequence[str]) -> Piles:
    """Raises InvalidInput unless there is one for each name."""
    if len(columns) != len(names):
        raise fault(f"It has {len(columns)} columns, not {len(names)}.")
    return dict(zip(names, columns, strict=True))
