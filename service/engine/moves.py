"""Piles, moves between them, and what a move does."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, Self

AUTO = "auto"  # As a move's target: wherever a tap would send the cards.
EFFECT_TYPES = ("move", "turn_up", "pillow")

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


class Merge(NamedTuple):
    """The cards `replaced`, on top of `pile`, became the one `card`."""

    pile: str
    card: str
    replaced: tuple[str, ...]


class Effect(NamedTuple):
    """One of EFFECT_TYPES. Only in a `move` are the two piles different."""

    type: str
    source: str
    target: str
    cards: tuple[str, ...]  # Bottom first, as they lie when face up.
    replaced: tuple[str, ...] = ()  # By a pillow.


class _Summary(NamedTuple):
    move: Move
    cards: tuple[str, ...]  # Those that left its source.
    turned_up: str | None = None  # In its source.
    merges: tuple[Merge, ...] = ()


class PlayedMove(_Summary):
    """A move and its `effects`, which are enough to animate it. The tuple sums them up."""

    effects: tuple[Effect, ...] = ()

    @classmethod
    def of(cls, move: Move, effects: Iterable[Effect]) -> Self:
        """The move, with all that it did in order."""
        effects, moved, turned_up, merges = tuple(effects), list[str](), None, []
        for kind, source, _, cards, replaced in effects:
            if replaced:
                merges.append(Merge(source, cards[0], replaced))
            elif source == move.source and kind == "move":
                moved += cards
            elif source == move.source:
                turned_up = cards[0]
        played = cls(move, tuple(moved[: move.size]), turned_up, tuple(merges))
        played.effects = effects
        return played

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
