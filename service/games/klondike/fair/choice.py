"""Chooses the next step from a table."""

import json
import zlib
from functools import lru_cache
from typing import NamedTuple

from service.engine.moves import Move
from service.games.klondike.advice import advised_moves
from service.games.klondike.fair.race import best_step
from service.games.klondike.fair.trail import Trail
from service.games.klondike.kernel.playouts import DRAW, STAY
from service.games.klondike.kernel.state import UNLIMITED, UP
from service.games.klondike.position import KlondikePosition
from service.games.klondike.solver.strategy import KERNEL
from service.games.klondike.solver.translation import describe, real_moves
from service.games.klondike.table import KlondikeTable


class Choice(NamedTuple):
    moves: list[Move]  # The move to make, then any that it prepares.
    share_won: float


def choose(table: KlondikeTable, trail: Trail) -> Choice:
    if finishing := table.finishing_moves():
        return Choice(finishing, 1.0)
    position = KlondikePosition.imagined(table)
    cards = describe(table, position.hidden_cards())
    is_stock_seen = not table.unseen["stock"]
    has_no_limit = cards["redeals"] == UNLIMITED or cards["redeals"] >= len(cards["order"])
    is_in_step = cards["drawn"] % table.draw == 0 or cards["drawn"] == len(cards["order"])
    if is_stock_seen and has_no_limit and is_in_step:
        # The same cards are in reach all the way round, so drawing towards one changes no mind.
        cards["drawn"], cards["redeals"] = 0, UNLIMITED

    looks_first = has_no_limit and not is_stock_seen
    step, share = _sample(json.dumps(cards), is_stock_seen, looks_first, trail.to_avoid(table))
    if step == DRAW:
        return Choice([Move("stock", "waste", min(table.draw, table.stock_size))], share)
    return Choice(advised_moves(table) if step == STAY else real_moves(position, [step]), share)


@lru_cache(maxsize=512)
def _sample(
    described: str, is_stock_seen: bool, looks_first: bool, trail: tuple[int, ...]
) -> tuple[int, float]:
    cards = json.loads(described)
    # The seed leaves out where the waste ends, so that each draw is judged on the same deals.
    seed = zlib.crc32(repr((cards["columns"], cards["order"], cards["on_foundations"])).encode())
    sampler = KERNEL.Sampler(KERNEL.State(**cards), list(trail), is_stock_seen, seed)
    steps = sampler.choices()
    if looks_first:
        # A pass costs nothing, so every choice can wait until the stock is known.
        aces = [step for step in steps if _is_ace_from_a_column(step, cards["order"])]
        steps = aces[:1] or [DRAW]
    elif not is_stock_seen:
        steps.append(DRAW)
    face_down = sum(len(column[1:]) for column in cards["columns"])
    return best_step(sampler, steps or [STAY], is_certain=is_stock_seen and face_down < 2)


def _is_ace_from_a_column(step: int, stock: list[int]) -> bool:
    return UP <= step < UP + 4 and step - UP not in stock
