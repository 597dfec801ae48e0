"""Judges each move of a game against the fair hint, from the cards that had been seen.

Both are played out on the same random deals of the unseen cards, so luck cancels.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from service.engine.cards import NUMBER
from service.engine.coach import Judgement
from service.engine.moves import Move
from service.engine.piles import KINGS
from service.engine.table import Position
from service.games.klondike.kernel.playouts import DRAW, STAY
from service.games.klondike.kernel.state import UP
from service.games.klondike.layout import KIND
from service.games.klondike.monte_carlo import Trail, choose, sampler_for, win_chance
from service.games.klondike.rules import KlondikeTable
from service.games.klondike.solver import SOLVER

_BATCH = 62 if SOLVER.is_compiled else 8
_FIRST_LOOK = range(3)  # In batches. A move that looks worse is confirmed on other deals.
_SECOND_LOOK = range(3, 15)
_SUSPICIOUS_LOSS = 0.02
_STANDARD_ERRORS = 2.5
_SEED = 20_000  # Not the hint's own, whose deals flatter the step that they chose.


def judge(
    tables: Iterable[KlondikeTable], moves: Sequence[Move], first: int
) -> Iterator[Judgement]:
    """See `Variant.judge`."""
    trail = Trail()
    for index, (table, move) in enumerate(zip(tables, moves, strict=False)):
        trail.add(table)
        if not table.unseen["stock"] and sum(table.unseen.values()) < 2:
            return
        if index >= first:
            yield _judge(table, trail, move)


def _judge(table: KlondikeTable, trail: Trail, move: Move) -> Judgement:
    if table.is_lost():
        return Judgement(0, 0)
    advice = choose(table, trail)
    chance = win_chance(table, advice.share_won)
    made, advised = _step_of(table, [move]), _step_of(table, advice.moves)
    if made == STAY or (made == DRAW and _is_free_to_draw(table)):
        return Judgement(chance, chance)
    sampler = sampler_for(table, trail, _SEED)
    is_choice = _is_for_good(table, move) and len({made, advised, *sampler.choices()}) > 1
    if made != advised and advice.moves[:1] != [move]:
        after, best = _chances(table, sampler, made, advised, _FIRST_LOOK)
        if best - after >= _SUSPICIOUS_LOSS:
            after, best = _chances(table, sampler, made, advised, _SECOND_LOOK)
        if after < best and advice.moves:
            return Judgement(after, best, advice.moves, is_choice)
    return Judgement(chance, chance, (), is_choice)


def _chances(
    table: KlondikeTable, sampler: Any, made: int, advised: int, batches: range
) -> tuple[float, float]:
    """The chance after each step. The second look calls them equal unless it is sure."""
    mine, theirs = (
        sum(
            (p == 52) << n
            for n, p in enumerate(sampler.payoffs(step, batches[0] * _BATCH, len(batches) * _BATCH))
        )
        for step in (made, advised)
    )
    lead, noise = theirs.bit_count() - mine.bit_count(), math.sqrt((mine ^ theirs).bit_count())
    if batches == _SECOND_LOOK and lead < _STANDARD_ERRORS * noise:
        mine = theirs
    samples = len(batches) * _BATCH
    return win_chance(table, mine.bit_count() / samples), win_chance(
        table, theirs.bit_count() / samples
    )


def _step_of(start: KlondikeTable, moves: Sequence[Move]) -> int:
    """The kernel's name for the first thing that these moves do, beyond drawing and hopping."""
    position = Position.imagined(start)
    table = position.table
    for move in moves:
        if "stock" not in move[:2]:
            card = NUMBER[table.cards[move.source][-move.size]]
            if KIND[move.target] == "foundation":
                return card + UP
            if KIND[move.source] == "foundation" or _is_for_good(table, move):
                return card
        position.play(move)
    return DRAW if moves and moves[0].source == "stock" else STAY


def _is_for_good(table: KlondikeTable, move: Move) -> bool:
    """Whether it plays a card off the waste, or from where it was dealt."""
    source, target, size = move
    if KIND[source] != "column":
        return source == "waste" and target != "stock"
    run = table.cards[source]
    return size == len(run) and (table.unseen[source] > 0 or run[0] not in KINGS)


def _is_free_to_draw(table: KlondikeTable) -> bool:
    """Whether the next pass will offer every card that this one would."""
    return table.redeals_left is None and len(table.cards["waste"]) % table.draw == 0
