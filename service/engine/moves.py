"""Piles, and moves between them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

PILE_KINDS = ("stock", "waste", "foundation", "column", "hand")


class Pile(NamedTuple):
    """A pile as the player sees it. `cards` are the face-up ones, bottom first."""

    id: str
    kind: str
    face_down: int
    cards: tuple[str, ...]


class Move(NamedTuple):
    """The top `size` cards of `source` go to `target`."""

    source: str
    target: str
    size: int

    def __str__(self) -> str:
        return f"{self.source}>{self.target}*{self.size}"


class MoveRequest(NamedTuple):
    """A move as a client asks for it: the size may be left out, and the target may be an alias."""

    source: str
    target: str
    size: int | None = None


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    """Read the stored form, `column3>column5*2`."""
    piles, size = text.split("*")
    source, target = piles.split(">")
    return Move(source, target, int(size))


def parse_moves(text: str) -> list[Move]:
    return list(map(parse_move, text.split()))


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def pile_name(pile: str) -> str:
    """A pile in a sentence: `column 4`, `the waste`, `the hearts foundation`."""
    if pile.startswith("column"):
        return f"column {pile.removeprefix('column')}"
    return f"the {pile}" if pile in PILE_KINDS else f"the {pile} foundation"


def count_of(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
