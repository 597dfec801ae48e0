"""Fair hints: the step that wins most often over random deals of the unseen cards.

Everything here starts from tables, which have no room for an unseen card.
"""

import json
import math
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from service.engine.messages import SHARED
from service.engine.moves import Move
from service.engine.rules import Hint
from service.games.klondike.explain import explain
from service.games.klondike.heuristic import advised_moves
from service.games.klondike.kernel.playouts import DRAW, STAY
from service.games.klondike.kernel.state import UNLIMITED, UP
from service.games.klondike.layout import COLUMNS, FOUNDATIONS, KINGS, NUMBER
from service.games.klondike.rules import KlondikePosition, KlondikeTable
from service.games.klondike.solver import IS_COMPILED, KERNEL, describe, real_moves
from service.native.outcomes import EXHAUSTED


class Trail:
    """Where the game has been, which keeps the advice from circling.

    Turning a card, playing one off the waste and emptying a column cannot be taken back. Between
    such steps only the foundations can go up and down, and the advice never repeats a state of
    theirs.
    """

    def __init__(self) -> None:
        self._founded: defaultdict[int, set[int]] = defaultdict(set)  # By the stage of the game.

    def add(self, table: KlondikeTable) -> None:
        self._founded[_stage(table)].add(_founded(table))

    def to_avoid(self, table: KlondikeTable) -> tuple[int, ...]:
        """The sets of founded cards that the game has had at this stage."""
        return tuple(sorted(self._founded[_stage(table)]))


def _is_king_home(table: KlondikeTable, column: str) -> bool:
    return bool(run := table.cards[column]) and run[0] in KINGS and not table.unseen[column]


def _stage(table: KlondikeTable) -> int:
    """How many cards are in the stock or where they were dealt. It never rises."""
    in_columns = sum(
        table.unseen[name] + 1
        for name in COLUMNS
        if table.cards[name] and not _is_king_home(table, name)
    )
    return in_columns + table.stock_size + len(table.cards["waste"])


def _founded(table: KlondikeTable) -> int:
    return sum(1 << NUMBER[card] for name in FOUNDATIONS for card in table.cards[name])


_PROOF_POSITIONS = 100_000 if IS_COMPILED else 3000


def fair_advice(tables: Iterable[KlondikeTable]) -> Hint:
    """A move, its chance, and a verdict where the seen cards give one."""
    trail = Trail()
    for table in tables:
        trail.add(table)
    if table.is_lost():
        return Hint(None, explain(table, []), "unwinnable", win_chance=0.0)
    moves, share_won = choose(table, trail)
    hint = Hint(moves[0] if moves else None, explain(table, moves))
    # A single unseen card is as good as seen.
    if not table.unseen["stock"] and sum(table.unseen.values()) < 2:
        if length := _moves_to_win(KlondikePosition.imagined(table), trail):
            return hint._replace(verdict="winnable", moves_to_win=length, win_chance=1.0)
        if _is_proven_lost(KlondikePosition.imagined(table)):
            messages = [SHARED.say("unwinnable"), *hint.messages]
            return Hint(hint.move, messages, "unwinnable", win_chance=0.0)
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


class Choice(NamedTuple):
    moves: list[Move]  # The move to make, then any that it prepares.
    share_won: float


def choose(table: KlondikeTable, trail: Trail) -> Choice:
    """The next step, as real moves. The same table and trail always give the same one."""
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


# Budgeted by positions, not time, so that every worker gives the same answer.
_POSITIONS = 200_000 if IS_COMPILED else 4000
_BATCH = 32 if IS_COMPILED else 4
_SAMPLES_FOR_A_CHANCE = 4 * _BATCH
_STANDARD_ERRORS = 2.5
# Of steps that sample about alike, the most natural is more often the better.
_NATURAL_BONUS = 1.02


def best_step(sampler: Any, steps: Sequence[int], is_certain: bool) -> tuple[int, float]:
    """The step, and the share of its playouts that were won. `steps` has the most natural first."""
    if is_certain:
        return next(((step, 1.0) for step in steps if sampler.wins(step, 0, 1)), (steps[0], 0.0))
    wins, samples = dict.fromkeys(steps, 0), 0  # A bit for each sample.
    while sampler.work_done() < _POSITIONS and (len(wins) > 1 or samples < _SAMPLES_FOR_A_CHANCE):
        for step in wins:
            wins[step] |= sampler.wins(step, samples, _BATCH) << samples
        samples += _BATCH
        leader = max(wins, key=lambda step: wins[step].bit_count())
        wins = {
            step: won
            for step, won in wins.items()
            if step == leader or _may_be_better(won, wins[leader], samples)
        }
    best = max(wins, key=lambda s: wins[s].bit_count() * (_NATURAL_BONUS if s == steps[0] else 1))
    return best, wins[best].bit_count() / samples


def _may_be_better(won: int, leader: int, samples: int) -> bool:
    """Both played the same deals, so only those that they disagree on tell them apart."""
    disagreements = (won ^ leader).bit_count()
    if not disagreements:
        return samples < _SAMPLES_FOR_A_CHANCE or not leader
    lead = leader.bit_count() - won.bit_count()
    return lead * lead <= _STANDARD_ERRORS**2 * disagreements


# Slope and offset, by the draw and whether passes are limited. The latter were fitted with 3.
CORRECTIONS = {
    (3, False): (1.18, 0.45),
    (1, False): (0.79, 0.22),
    (3, True): (0.9, 0.28),
    (1, True): (1.08, -0.01),
}


def kind_of(table: KlondikeTable) -> tuple[int, bool]:
    """The table's key in CORRECTIONS."""
    return table.draw, table.redeals_left is not None and table.redeals_left <= 5


def log_odds(share: float) -> float:
    """The log-odds of a share, kept finite at 0 and 1."""
    return math.log((share + 0.002) / (1.002 - share))


def win_chance(table: KlondikeTable, share_won: float) -> float:
    """The chance of winning by following fair hints, from the share of playouts won.

    The share is no such chance. The hints play better than a playout; but the best of several
    samples is flattered, and a playout thinks ahead through stock cards that are not yet seen. So
    it is corrected by a straight line in log-odds, fitted by `benchmarks/fair.py --fit`.
    """
    slope, offset = CORRECTIONS[kind_of(table)]
    chance = 1 / (1 + math.exp(-slope * log_odds(share_won) - offset))
    return min(max(round(chance, 2), 0.01), 0.99)  # 0 and 1 are kept for verdicts.


def sampler_for(table: KlondikeTable, trail: Trail, seed: int) -> Any:
    cards = describe(table, KlondikePosition.imagined(table).hidden_cards())
    return KERNEL.Sampler(
        KERNEL.State(**cards), list(trail.to_avoid(table)), not table.unseen["stock"], seed
    )
