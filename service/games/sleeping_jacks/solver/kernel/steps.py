"""Which moves are legal. A step is a source, a target and a size, in one word."""

from service.games.sleeping_jacks.solver.kernel.position import (
    JACK,
    PILLOW,
    holds_jack,
    is_run,
    top_rank,
)
from service.native.words import i64, native

HAND: i64 = 5
STEP_BITS: i64 = 8


@native
def step_of(source: i64, target: i64, size: i64) -> i64:
    return source << 5 | target << 2 | size


@native
def fits(source: i64, target: i64, hard: bool) -> bool:
    if target == 0:
        return True
    if target & 3 == JACK:
        return source & 3 != JACK
    if source & 3 == JACK:
        return (target & 3 == PILLOW and not hard) or not holds_jack(target)
    return is_run(source) and is_run(target) and top_rank(source) == top_rank(target)
