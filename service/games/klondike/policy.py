"""Which steps a fair hint compares, and which of those that do about equally well it gives."""

import zlib
from typing import NamedTuple

from service.engine.racing import Estimate, Trial
from service.games.klondike.effort import effort, free_step, is_safe, turns_before
from service.games.klondike.kernel.playouts import DRAW, PACK, STAY
from service.games.klondike.kernel.state import CARD, UNLIMITED
from service.games.klondike.rollout_weights import WEIGHTS
from service.games.klondike.rules import KlondikeTable
from service.games.klondike.solver import SOLVER, Cards
from service.games.klondike.trail import Trail

# What a step may give up, in standard deviations of the payoff: for each draw that it saves, and
# for being the one that a playout tries first.
_PER_TURN = 0.004
_FOR_BEING_NATURAL = 0.02


class Situation(NamedTuple):
    """All that the playouts depend on. Its unseen cards are imagined."""

    cards: Cards
    is_stock_seen: bool
    is_for_money: bool
    to_avoid: tuple[int, ...]
    at_hand: int | None  # A step so plainly right that no other is tried.


def situation(table: KlondikeTable, trail: Trail, cards: Cards) -> Situation:
    is_stock_seen, at_hand = not table.unseen["stock"], free_step(cards, 0)
    is_in_step = cards.drawn % cards.draw == 0 or cards.drawn == len(cards.order)
    if is_stock_seen and _has_no_limit(cards) and is_in_step:
        # The same cards are in reach all the way round, so one sample serves the whole pass.
        cards = cards._replace(drawn=0, redeals=UNLIMITED)
    return Situation(cards, is_stock_seen, table.is_for_money, trail.to_avoid(table), at_hand)


def trial(state: Situation) -> Trial:
    cards, is_stock_seen, is_for_money, to_avoid, at_hand = state
    # The seed leaves out where the waste ends, so that each draw is judged on the same deals.
    dealt = list(map(list, cards.columns)), list(cards.order), cards.on_foundations
    seed = zlib.crc32(repr(dealt).encode())
    kind = "unlimited" if _has_no_limit(cards) else "vegas" if is_for_money else "limited"
    sampler = SOLVER.kernel.Playouts(
        SOLVER.state(cards), list(to_avoid), is_stock_seen, seed, WEIGHTS[cards.draw, kind]
    )
    steps = [at_hand] if at_hand else _candidates(sampler.choices(), cards, is_stock_seen)
    is_certain = is_stock_seen and sum(len(column[1:]) for column in cards.columns) < 2
    return Trial(sampler, steps, PACK, is_for_money, is_certain)


def best_step(
    estimates: dict[int, Estimate], cards: Cards, is_for_money: bool
) -> tuple[int, float]:
    """Of the steps that do about equally well, the near and natural one, and its share won."""
    founded = cards.on_foundations
    if is_for_money and max(estimates.values()).mean <= founded.bit_count():
        # Nothing more will come home, so no card should come down.
        kept = {s: e for s, e in estimates.items() if s >= DRAW or not founded >> (s & CARD) & 1}
        estimates = kept or {STAY: max(estimates.values())}
    natural, top = next(iter(estimates)), max(estimates.values())

    def merit(step: int) -> tuple[float, int]:
        cost = effort(step, cards)
        allowance = (_FOR_BEING_NATURAL if step == natural else 0) - _PER_TURN * cost
        return estimates[step].mean + allowance * top.deviation, -cost

    best = max(estimates, key=merit)
    return free_step(cards, turns_before(best, cards)) or best, estimates[best].share_won


def _candidates(steps: list[int], cards: Cards, is_stock_seen: bool) -> list[int]:
    safe = [step for step in steps if is_safe(step, cards)]
    if is_stock_seen or (safe and safe[0] & CARD not in cards.order):
        return steps or [STAY]
    # When a pass costs nothing, every real choice can wait until the stock is known.
    return [*(safe if _has_no_limit(cards) else steps), DRAW]


def _has_no_limit(cards: Cards) -> bool:
    return cards.redeals == UNLIMITED or cards.redeals >= len(cards.order)
