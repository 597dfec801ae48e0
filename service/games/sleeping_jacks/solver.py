"""Tries ever wider beams until one wins, or is wide enough to prove that none can."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from service.engine.cards import RANKS
from service.engine.moves import Move
from service.engine.rules import Decision, TimeIsUp
from service.games.sleeping_jacks import kernel as plain_kernel
from service.games.sleeping_jacks.kernel.columns import JACK, PILLOW, run_of
from service.games.sleeping_jacks.layout import COLUMNS, is_pillow
from service.games.sleeping_jacks.rules import JacksTable
from service.games.sleeping_jacks.weights import WEIGHTS
from service.native.outcomes import EXHAUSTED, FOUND
from service.native.runtime import fastest, run_in_slices

KERNEL = fastest(plain_kernel)
IS_COMPILED = KERNEL is not plain_kernel

# Each beam's width, and whether it splits stacks.
_BEAMS = ((120, False), (1000, False), (3000, True), (40_000, True))
if not IS_COMPILED:
    _BEAMS = ((8, False), (30, False), (300, True), (3000, True))


def decide(table: JacksTable, time_is_up: TimeIsUp) -> Decision:
    """The verdict on a table, which is left unchanged."""
    if table.is_won():
        return Decision("winnable")
    for width, splits in _BEAMS:
        search = new_beam(table, width, splits)
        outcome = run_in_slices(search, time_is_up)
        if outcome == FOUND:
            return Decision("winnable", partial(_real_moves, table, search.line()))
        if outcome == EXHAUSTED and search.was_complete():
            return Decision("unwinnable")
        if time_is_up():
            break
        del search  # Before the next one takes its memory.
    return Decision("unknown")


def new_beam(table: JacksTable, width: int, splits: bool, noise_seed: int = 0) -> Any:
    """The kernel's Search from this table."""
    columns, hand = [encode(table.cards[name]) for name in COLUMNS], len(table.cards["hand"])
    return KERNEL.Search(columns, hand, table.hard, width, splits, list(WEIGHTS), noise_seed)


def encode(column: Sequence[str]) -> int:
    """The column as the kernel's word."""
    word = 0
    for rank, group in groupby(column, key=lambda card: card[0]):
        cards = list(group)
        if rank == "J":
            word = word << 2 | JACK
        elif len(cards) == 4 or is_pillow(cards[0]):
            word = word << 2 | PILLOW
        else:
            word = word << 6 | run_of(RANKS.index(rank), len(cards))
    return word


def _real_moves(table: JacksTable, steps: Iterable[tuple[int, int, int]]) -> list[Move]:
    moves = []
    for source, target, size in steps:
        words = {name: encode(table.cards[name]) for name in COLUMNS}
        piles = [*sorted(COLUMNS, key=words.__getitem__), "hand"]
        moves.append(Move(piles[source], piles[target], size))
        table = table.after(moves[-1])
    return moves
