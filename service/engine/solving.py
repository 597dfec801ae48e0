"""What a game's solver is given, and what it answers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from service.engine.moves import Move

VERDICTS = ("winnable", "unwinnable", "unknown")

TimeIsUp = Callable[[], bool]


class Solution(NamedTuple):
    """`winnable` comes with the moves that win. `unwinnable` is a proof."""

    verdict: str
    moves: Sequence[Move] = ()


UNWINNABLE = Solution("unwinnable")
UNKNOWN = Solution("unknown")
