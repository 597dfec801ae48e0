"""Plays a lost game for money: the line that brings the most cards home."""

from service.engine.moves import Move
from service.engine.rules import TimeIsUp
from service.games.klondike.rules import KlondikePosition
from service.games.klondike.solver import IS_COMPILED, describe, new_beam, real_moves
from service.native.runtime import NO_LIMIT, run_in_slices

_NARROW, _WIDE = (100, 4000) if IS_COMPILED else (6, 60)


def best_line(position: KlondikePosition, time_is_up: TimeIsUp) -> list[Move]:
    """It ends on the last move that gains, and is empty if none does."""
    cards = describe(position.table, position.hidden_cards())
    narrow, wide = (new_beam(cards, width, [], must_win=False) for width in (_NARROW, _WIDE))
    # No clock stops the first, or an empty line could mean only that the time was up.
    narrow.run(NO_LIMIT)
    run_in_slices(wide, time_is_up)
    best = max(wide, narrow, key=lambda beam: beam.cards_home())
    return real_moves(position, best.line())
