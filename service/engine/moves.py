"""Piles, moves between them, and what a move does."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

AUTO = "auto"  # As a move's target: wherever a tap would send the cards.

# How a pile's cards are spread: not at all, downwards, the top three to the right, or all of them
# to both sides.
Fan = Literal["none", "down", "right", "centre"]


class Slot(NamedTuple):
    """A pile's place on the table, the same in every game of a variant.

    `row` and `column` count from 0 at the top left, in cards. Piles that overlap have fractions.
    """

    id: str
    kind: str
    label: str
    row: float
    column: float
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


class Effect(NamedTuple):
    """One of a variant's `effect_types`. Only in a `move` are the two piles different."""

    type: str
    source: str
    target: str
    cards: tuple[str, ...]  # Bottom first, as they lie when face up.
    replaced: tuple[str, ...] = ()  # Those that `cards` took the place of.


class PlayedMove(NamedTuple):
    """A move and all that it did, in order, which is enough to animate it."""

    move: Move
    effects: tuple[Effect, ...]

    @property
    def cards(self) -> tuple[str, ...]:
        """Those that left its source."""
        return self._at_source("move")[: self.move.size]

    @property
    def turned_up(self) -> str | None:
        """The card that it turned up in its source."""
        turned = self._at_source("turn_up")
        return turned[-1] if turned else None

    def _at_source(self, kind: str) -> tuple[str, ...]:
        cards: tuple[str, ...] = ()
        for effect in self.effects:
            if effect.type == kind and effect.source == self.move.source:
                cards += effect.cards
        return cards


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
