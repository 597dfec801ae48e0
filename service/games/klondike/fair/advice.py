"""The fair hint: a move, its chance, and a verdict where the seen cards give one."""

from collections.abc import Iterable

from service.engine.rules import Hint
from service.games.klondike.fair.chance import win_chance
from service.games.klondike.fair.choice import choose
from service.games.klondike.fair.trail import Trail
from service.games.klondike.position import KlondikePosition
from service.games.klondike.solver.strategy import IS_COMPILED, KERNEL
from service.games.klondike.solver.translation import describe
from service.games.klondike.table import KlondikeTable
from service.games.klondike.wording import NOTHING_LEFT, explain
from service.native.outcomes import EXHAUSTED

_PROOF_POSITIONS = 100_000 if IS_COMPILED else 3000


def fair_advice(tables: Iterable[KlondikeTable]) -> Hint:
    trail = Trail()
    for table in tables:
        trail.add(table)
    if table.is_lost():
        return Hint(None, NOTHING_LEFT, "unwinnable", win_chance=0.0)
    moves, share_won = choose(table, trail)
    hint = Hint(moves[0] if moves else None, explain(table, moves))
    # A single unseen card is as good as seen.
    if not table.unseen["stock"] and sum(table.unseen.values()) < 2:
        if length := _moves_to_win(KlondikePosition.imagined(table), trail):
            return hint._replace(verdict="winnable", moves_to_win=length, win_chance=1.0)
        if _is_proven_lost(KlondikePosition.imagined(table)):
            explanation = f"This game cannot be won. {hint.explanation}"
            return Hint(hint.move, explanation, "unwinnable", win_chance=0.0)
    return hint._replace(win_chance=win_chance(table, share_won) if moves else 0.0)


def _moves_to_win(position: KlondikePosition, trail: Trail) -> int | None:
    """Follows these same hints through the rules, so the count is the one that the player meets."""
    table, length = position.table, 0
    while not table.is_won():
        if table.is_lost() or not (moves := choose(table, trail).moves):
            return None
        position.play(moves[0])
        trail.add(table)
        length += 1
    return length


def _is_proven_lost(position: KlondikePosition) -> bool:
    layout = KERNEL.State(**describe(position.table, position.hidden_cards()))
    return bool(KERNEL.Search(layout).run(_PROOF_POSITIONS) == EXHAUSTED)
