"""Between the rules engine and the kernel: columns into words, and steps into real moves."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from service.engine.cards import RANKS
from service.engine.moves import Move
from service.games.sleeping_jacks.kernel.columns import JACK, PILLOW, run_of
from service.games.sleeping_jacks.table import COLUMNS, JacksTable, is_pillow


def encode(column: Sequence[str]) -> int:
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


def real_moves(table: JacksTable, steps: Iterable[tuple[int, int, int]]) -> list[Move]:
    moves = []
    for source, target, size in steps:
        words = {name: encode(table.cards[name]) for name in COLUMNS}
        piles = [*sorted(COLUMNS, key=words.__getitem__), "hand"]
        moves.append(Move(piles[source], piles[target], size))
        table = table.after(moves[-1])
    return moves
