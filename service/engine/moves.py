"""Piles, moves between them, and what a move does."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

# How a pile's cards are spread: not at all, downwards, the top three to the right, or all of them
# to both sides.
Fan = Literal["none", "down", "right", "centre"]


class Slot(NamedTuple):
    """A pile's place on the table, the same in every game of a variant.

    `row` and `column` count from 0 at the top left, in cards.
    """

    id: str
    kind: str
    label: str
    row: int
    column: int
    fan: Fan = "none"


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


class Merge(NamedTuple):
    """The cards `replaced`, on top of `pile`, became the one `card`."""

    pile: str
    card: str
    replaced: tuple[str, ...]


class PlayedMove(NamedTuple):
    """A move and its effects: enough to animate it without knowing the rules."""

    move: Move
    cards: tuple[str, ...]  # Those that moved, bottom first, as they lie when face up.
    turned_up: str | None = None
    merges: tuple[Merge, ...] = ()

    @property
    def pillows(self) -> tuple[Merge, ...]:
        """The released name of `merges`."""
        return self.merges


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    """Read the stored form, `column3>column5*2`. Raises ValueError for anything else."""
    piles, size = text.split("*")
    source, target = piles.split(">")
    return Move(source, target, int(size))


def parse_moves(text: str) -> list[Move]:
    """Read what `format_moves` wrote."""
    return list(map(parse_move, text.split()))


def format_moves(moves: Iterable[Move]) -> str:
    """The stored form of each move, with spaces between."""
    return " ".join(map(str, moves))
