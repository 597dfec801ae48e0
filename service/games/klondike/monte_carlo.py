"""Fair hints: the step that does best over random deals of the unseen cards.

Everything here starts from tables, which have no room for an unseen card.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from service.engine.cards import NUMBER
from service.engine.coach import Hint
from service.engine.messages import SHARED
from service.engine.moves import Move
from service.engine.piles import FOUNDATIONS, KINGS
from service.engine.racing import Estimate, corrected, race
from service.engine.table import Position
from service.games.klondike.effort import effort, free_step, is_safe, turns_before
from service.games.klondike.explain import explain
from service.games.klondike.heuristic import advised_moves
from service.games.klondike.kernel.playouts import DRAW, PACK, STAY
from service.games.klondike.kernel.state import CARD, UNLIMITED
from service.games.klondike.layout import COLUMNS, KIND
from service.games.klondike.rollout_weights import WEIGHTS
from service.games.klondike.rules import KlondikePosition, KlondikeTable
from service.games.klondike.solver import SOLVER, describe
from service.native.outcomes import EXHAUSTED


class Trail:
    """Where the game has been, which keeps the advice from circling or changing its mind.

    Turning a card, playing one off the waste and emptying a column cannot be taken back. Between
    such steps only the foundations can go up and down, and the advice never repeats a state of
    theirs.
    """

    def __init__(self) -> None:
        self._founded: defaultdict[int, set[int]] = defaultdict(set)  # By the stage of the game.
        self._scene = (0, 0, 0)
        self._draws: list[dict[str, int]] = []  # Each state of the stock in this scene.

    def add(self, table: KlondikeTable) -> None:
        stage, founded, _ = scene = _scene(table)
        self._founded[stage].add(founded)
        if scene != self._scene:
            self._scene, self._draws = scene, []
        if self._draws[-1:] != [_stock_state(table)]:
            self._draws.append(_stock_state(table))

    def before_drawing(self, table: KlondikeTable) -> tuple[dict[str, int], int]:
        """The stock's state before the draws that led to the table, and how many those were."""
        if (self._scene, self._draws[-1:]) != (_scene(table), [_stock_state(table)]):
            return _stock_state(table), 0
        return self._draws[0], len(self._draws) - 1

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


def _scene(table: KlondikeTable) -> tuple[int, int, int]:
    """Changes with every step, and with every card that is seen for the first time."""
    return _stage(table), _founded(table), table.unseen["stock"]


def _stock_state(table: KlondikeTable) -> dict[str, int]:
    redeals = UNLIMITED if table.redeals_left is None else table.redeals_left
    return {"drawn": len(table.cards["waste"]), "redeals": redeals}


_PROOF_POSITIONS = 100_000 if SOLVER.is_compiled else 3000


def fair_advice(tables: Iterable[KlondikeTable]) -> Hint:
    """A move, its chance, and a verdict where the seen cards give one."""
    trail = Trail()
    for table in tables:
        trail.add(table)
    if table.is_lost():
        return Hint(None, explain(table, []), "unwinnable", win_chance=0.0)
    moves, share_won = choose(table, trail)
    hint = Hint(moves[0] if moves else None, explain(table, moves))
    position = Position.imagined(table)
    # A single unseen card is as good as seen.
    if not table.unseen["stock"] and sum(table.unseen.values()) < 2:
        end = position.copy()
        line = list(_follow(end, trail))
        hint = hint._replace(messages=explain(table, line))
        if end.table.is_won():
            return hint._replace(verdict="winnable", moves_to_win=len(line), win_chance=1.0)
        if _is_proven_lost(position):
            messages = [SHARED.say("unwinnable"), *hint.messages]
            return Hint(hint.move, messages, "unwinnable", win_chance=0.0)
    elif moves and _prepares(table, moves[0]):
        hint = hint._replace(messages=explain(table, _with_next_step(position, moves, trail)))
    return hint._replace(win_chance=win_chance(table, share_won) if moves else 0.0)


def _follow(position: KlondikePosition, trail: Trail) -> Iterator[Move]:
    """Plays these same hints through the rules, so the line is the one that the player meets."""
    table = position.table
    while not (table.is_won() or table.is_lost()) and (moves := choose(table, trail).moves):
        position.play(moves[0])
        trail.add(table)
        yield moves[0]


def _prepares(table: KlondikeTable, move: Move) -> bool:
    """Whether the move shows no new card and sends none up, so its reason lies in the next step."""
    turns_up = table.unseen[move.source] and move.size == len(table.cards[move.source])
    return KIND[move.target] == "column" and not turns_up


def _with_next_step(position: KlondikePosition, moves: list[Move], trail: Trail) -> list[Move]:
    if len(moves) > 1:
        return moves
    position.play(moves[0])
    trail.add(position.table)
    return moves if position.table.is_lost() else moves + choose(position.table, trail).moves


def _is_proven_lost(position: KlondikePosition) -> bool:
    search = SOLVER.proof(describe(position.table, position.hidden_cards()))
    return bool(search.run(_PROOF_POSITIONS) == EXHAUSTED)


class Choice(NamedTuple):
    moves: list[Move]  # The move to make, then any that it prepares.
    share_won: float


def choose(table: KlondikeTable, trail: Trail) -> Choice:
    """The next step, as real moves. The same table and trail always give the same one."""
    if finishing := table.finishing_moves():
        return Choice(finishing, 1.0)
    position = Position.imagined(table)
    cards = describe(table, position.hidden_cards())
    # The step that was chosen when the drawing began stands, unless the player has drawn past it.
    stock_state, turns = trail.before_drawing(table)
    step, share = _best_step(table, trail, cards | stock_state)
    if turns > turns_before(step, cards | stock_state):
        step, share = _best_step(table, trail, cards)
    if step == DRAW:
        return Choice([Move("stock", "waste", min(table.draw, table.stock_size))], share)
    return Choice(
        _last_resort(table) if step == STAY else SOLVER.real_moves(position, [step]), share
    )


def _last_resort(table: KlondikeTable) -> list[Move]:
    moves = advised_moves(table)
    if table.is_for_money and any(KIND[move.source] == "foundation" for move in moves):
        return [move for move in table.legal_moves() if KIND[move.target] == "foundation"][:1]
    return moves


# What a step may give up, in standard deviations of the payoff: for each draw that it saves, and
# for being the one that a playout tries first.
_PER_TURN = 0.004
_FOR_BEING_NATURAL = 0.02


def _best_step(table: KlondikeTable, trail: Trail, cards: dict[str, Any]) -> tuple[int, float]:
    """Of the steps that do about equally well, the near and natural one, and its share won."""
    is_stock_seen = not table.unseen["stock"]
    is_in_step = cards["drawn"] % table.draw == 0 or cards["drawn"] == len(cards["order"])
    sampled = cards
    if is_stock_seen and _has_no_limit(cards) and is_in_step:
        # The same cards are in reach all the way round, so one sample serves the whole pass.
        sampled = cards | {"drawn": 0, "redeals": UNLIMITED}
    at_hand = free_step(cards, 0)
    estimates = _sample(
        json.dumps(sampled), is_stock_seen, table.is_for_money, trail.to_avoid(table), at_hand
    )
    natural, top = next(iter(estimates)), max(estimates.values())

    def merit(step: int) -> tuple[float, int]:
        cost = effort(step, cards)
        allowance = _FOR_BEING_NATURAL * (step == natural) - _PER_TURN * cost
        return estimates[step].mean + allowance * top.deviation, -cost

    best = max(estimates, key=merit)
    return free_step(cards, turns_before(best, cards)) or best, estimates[best].share_won


def _has_no_limit(cards: dict[str, Any]) -> bool:
    return bool(cards["redeals"] == UNLIMITED or cards["redeals"] >= len(cards["order"]))


# Budgeted by positions, not time, so that every worker gives the same answer.
_POSITIONS = 300_000 if SOLVER.is_compiled else 3000
_BATCH = 32 if SOLVER.is_compiled else 4


@lru_cache(maxsize=512)
def _sample(
    described: str,
    is_stock_seen: bool,
    is_for_money: bool,
    to_avoid: tuple[int, ...],
    at_hand: int | None,
) -> dict[int, Estimate]:
    cards = json.loads(described)
    # The seed leaves out where the waste ends, so that each draw is judged on the same deals.
    seed = zlib.crc32(repr((cards["columns"], cards["order"], cards["on_foundations"])).encode())
    sampler = _sampler(cards, is_stock_seen, is_for_money, to_avoid, seed)
    steps = [at_hand] if at_hand else _candidates(sampler.choices(), cards, is_stock_seen)
    is_certain = is_stock_seen and sum(len(column[1:]) for column in cards["columns"]) < 2
    positions, batch = (1, 1) if is_certain else (_POSITIONS, _BATCH)
    estimates = race(sampler, steps, PACK, is_for_money, positions, batch)
    if is_for_money and max(estimates.values()).mean <= cards["on_foundations"].bit_count():
        # Nothing more will come home, so no card should come down.
        founded = cards["on_foundations"]
        kept = {s: e for s, e in estimates.items() if s >= DRAW or not founded >> (s & CARD) & 1}
        return kept or {STAY: max(estimates.values())}
    return estimates


def _candidates(steps: list[int], cards: dict[str, Any], is_stock_seen: bool) -> list[int]:
    safe = [step for step in steps if is_safe(step, cards)]
    if is_stock_seen or (safe and safe[0] & CARD not in cards["order"]):
        return steps or [STAY]
    # When a pass costs nothing, every real choice can wait until the stock is known.
    return [*(safe if _has_no_limit(cards) else steps), DRAW]


def _sampler(
    cards: dict[str, Any],
    is_stock_seen: bool,
    is_for_money: bool,
    to_avoid: tuple[int, ...],
    seed: int,
) -> Any:
    kind = "unlimited" if _has_no_limit(cards) else "vegas" if is_for_money else "limited"
    weights = WEIGHTS[cards["draw"], kind]
    state = SOLVER.kernel.State(**cards)
    return SOLVER.kernel.Playouts(state, list(to_avoid), is_stock_seen, seed, weights)


# Slope and offset, by the draw and whether passes are limited. The latter were fitted with 3.
CORRECTIONS = {
    (3, False): (1.18, 0.45),
    (1, False): (0.84, 0.24),
    (3, True): (0.89, 0.24),
    (1, True): (1.08, 0.38),
}


def kind_of(table: KlondikeTable) -> tuple[int, bool]:
    """The table's key in CORRECTIONS."""
    return table.draw, table.redeals_left is not None and table.redeals_left <= 5


def win_chance(table: KlondikeTable, share_won: float) -> float:
    """The chance of winning by following fair hints, from the share of playouts won.

    The share is no such chance. The hints play better than a playout; but the best of several
    samples is flattered, and a playout thinks ahead through stock cards that are not yet seen. So
    it is corrected by a straight line in log-odds, fitted by `benchmarks/fair.py --fit`.
    """
    return corrected(share_won, *CORRECTIONS[kind_of(table)])
