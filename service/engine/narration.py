"""What a move did to the table, so that a client can animate it without knowing the rules."""

from typing import Any, NamedTuple

from service.engine.moves import Move
from service.engine.rules import Position


class Pillow(NamedTuple):
    pile: str
    card: str
    replaced: tuple[str, ...]


class PlayedMove(NamedTuple):
    move: Move
    cards: tuple[str, ...]
    turned_up: str | None
    pillows: tuple[Pillow, ...]


def play_and_narrate(position: Position[Any], move: Move) -> PlayedMove:
    """Make the move, and describe it by comparing its two piles before and after."""
    table = position.table
    source, target = table.pile(move.source), table.pile(move.target)
    position.play(move)
    source_after, target_after = table.pile(move.source), table.pile(move.target)

    cards = (source.cards or target_after.cards)[-move.size :]
    uncovered = source.cards and source_after.face_down < source.face_down
    pillows = tuple(
        Pillow(after.id, after.cards[-1], expected[len(after.cards) - 1 :])
        for after, expected in (
            (target_after, target.cards + cards),
            (source_after, source.cards[: -move.size]),
        )
        if 0 < len(after.cards) < len(expected)
    )
    return PlayedMove(move, cards, source_after.cards[-1] if uncovered else None, pillows)
