"""Makes the levels of a pack, from easy to hard.

Casual players try a deal, and so does the solver. Whatever they reach could be its goal, and the
share of them that reach it says how hard that is. Work is counted in moves and positions, so a
seed gives the same levels on any machine, compiled or not.
"""

import hashlib
import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from service.engine.cards import RANKS
from service.engine.casual import casual_moves
from service.engine.errors import InvalidInput
from service.engine.game import Deal
from service.engine.goal_solver import GoalSolver
from service.engine.goals import Goal
from service.engine.moves import Move, MoveRequest
from service.engine.options import Options
from service.engine.solver import TimeIsUp, never
from service.engine.table import Table
from service.engine.variant import Variant
from service.games import new_game

USUAL_GAMES = "klondike", "tripeaks", "freecell", "pyramid", "spider"
# The options from so far through a pack on.
_OPTIONS: dict[str, list[tuple[float, Options]]] = {
    "klondike": [(0, {"draw": 1}), (0.45, {"draw": 3})],
    "spider": [(0, {"suits": 1}), (0.7, {"suits": 2})],
}
# What each game's levels ask for in turn, and whether within a limit of moves.
_KINDS = [
    ("cards", False),
    ("score", False),
    ("rank", False),
    ("cards", True),
    ("score", True),
    ("rank", True),
    ("win", True),
]
_WIN = Goal()
_SLIPS = 0, 0, 0, 0.05, 0.05, 0.1, 0.1, 0.15, 0.2, 0.25  # One for each casual player.
_MOST_DEALS = 70  # By then any goal will do.
_SHORTEST, _LONGEST = 6, 150  # Of a solution.
# Positions, for each beam. With more, a solver that is not compiled could run out of room.
_SCOUTING, _SHORTENING = 1000, 3600


class Level(NamedTuple):
    seed: str
    deal: Deal
    solution: Sequence[Move]

    @property
    def written(self) -> dict[str, Any]:
        """As `POST /admin/packs` takes it."""
        deal = self.deal
        position, moves = deal.variant.deal(deal.deck, deal.options), list[dict[str, Any]]()
        for move in (*deal.setup, *self.solution):
            moves.append({"from": move.source, "to": move.target})
            # Counts that go without saying would make the longest packs too big to send.
            if position.table.complete(MoveRequest(move.source, move.target)) != move:
                moves[-1]["count"] = move.size
            position.play_all([move])
        level = {
            "variant": deal.variant.id,
            "options": {name: value for name, value in deal.options.items() if value is not None},
            "seed": self.seed,
            "goal": deal.goal and deal.goal.written,
            "setup": moves[: len(deal.setup)],
            "solution": moves[len(deal.setup) :],
        }
        return {name: value for name, value in level.items() if value}


class _Reached(NamedTuple):
    """How one game met a goal."""

    moves: Sequence[Move]
    cards: int  # That it was done with on the way.
    is_casual: bool


class _Choice(NamedTuple):
    """A level as it would be with this goal, before its solution is shortened."""

    misfit: float
    level: Level
    goal: Goal
    games: list[_Reached]


class _Brief(NamedTuple):
    """What a level should be like."""

    stage: float  # From 0 for a pack's first level to 1 for its last.
    kind: str
    is_limited: bool
    cards: int

    @property
    def share(self) -> float:
        """Of casual games, that should meet it."""
        return min(max(1.1 - 1.3 * self.stage, 0), 1)

    def misfit(self, goal: Goal, games: Sequence[_Reached]) -> float:
        """In difficulty above all, and then in size and kind."""
        wins = sum(it.is_casual and len(it.moves) <= (goal.max_moves or math.inf) for it in games)
        cards = statistics.median(each.cards for each in games)
        size = abs(cards - self.cards) / (cards + self.cards)
        kind = "rank" if goal.rank else "cards" if goal.cards else "score" if goal.score else "win"
        unlike = 0.15 * (kind != self.kind) + 0.1 * (bool(goal.max_moves) != self.is_limited)
        return abs(wins / len(_SLIPS) - self.share) + 0.4 * size + unlike

    def limited(self, goal: Goal, games: Sequence[_Reached], par: int) -> Goal:
        """With the limit that fits best, or none. Even the least is well above three stars'."""
        least = 5 * math.ceil((par * (1.8 - self.stage / 2) + 3) / 5)
        goals = [replace(goal, max_moves=limit) for limit in range(least, 2 * least, 5)]
        return min(
            goals if goal == _WIN else [goal, *goals], key=lambda each: self.misfit(each, games)
        )


def make_level(
    variants: Sequence[Variant[Any]], count: int, seed: str, index: int, pause: TimeIsUp = never
) -> Level:
    """One of `count`, from 0. The games take turns. `pause` may wait or raise, and says False."""
    turn, place = divmod(index, len(variants))
    variant, stage = variants[place], index / max(count - 1, 1)
    options = [{}, *(each for start, each in _OPTIONS.get(variant.id, ()) if start <= stage)][-1]
    kind, is_limited = _KINDS[(turn + place) % len(_KINDS)]
    size = 1 if kind == "win" and stage > 0.5 else 0.12 + 0.6 * stage
    choices: list[_Choice] = []
    for tried in range(_MOST_DEALS):
        dealt = hashlib.sha256(f"{seed} {index} {tried}".encode()).hexdigest()[:16]
        deal = new_game(variant, seed=dealt, options=options).deal
        cards = math.ceil(size * min(deal.after().table.most_done, 52))
        brief = _Brief(stage, kind, is_limited and stage > 0.2, cards)
        scouted = _scouted(deal, cards, pause)
        # Some games have no easy deal, so a level may start near its goal.
        if tried > 2 and tried % 2 and (start := len(scouted) - int(8 + 60 * stage)) > 0:
            deal, scouted = replace(deal, setup=tuple(scouted[:start])), scouted[start:]
        for goal, games in _goals_reached(deal, scouted, 2 * cards, Random(dealt), pause):
            line = min((each.moves for each in games), key=len)
            if _SHORTEST <= len(line) <= _LONGEST:
                misfit = brief.misfit(brief.limited(goal, games, len(line)), games)
                choices.append(_Choice(misfit, Level(dealt, deal, line), goal, games))
        choices.sort(key=lambda choice: choice.misfit)
        allowed = 0.12 + 0.04 * tried  # It asks less the longer it has looked.
        while choices and choices[0].misfit < allowed:
            misfit, (dealt, deal, line), goal, games = choices.pop(0)
            # The best of many goals may only have looked hard by luck.
            aimed = replace(deal, goal=brief.limited(goal, games, len(line)))
            if stage > 0.7 and misfit + _share_met(aimed, pause) - brief.share > allowed:
                choices = [each for each in choices if each.level.seed != dealt]
                continue
            line = _line(deal, goal, line, _SHORTENING, pause)
            if len(line) >= _SHORTEST:
                return Level(dealt, replace(deal, goal=brief.limited(goal, games, len(line))), line)
    raise InvalidInput(("variant", f"{variant.name} gets stuck too soon to make levels of."))


def _share_met(deal: Deal, pause: TimeIsUp) -> float:
    """In new games, by casual players who seldom slip."""
    wins = 0
    for seed in range(len(_SLIPS)):
        pause()
        position = deal.after()
        moves = islice(casual_moves(position, Random(seed), 0.02), 2 * _LONGEST)
        ended = any(position.table.is_won() or position.table.is_missed() for _ in moves)
        wins += ended and position.table.is_won()
    return wins / len(_SLIPS)


def _scouted(deal: Deal, cards: int, pause: TimeIsUp) -> Sequence[Move]:
    """The solver's way to so many more cards, if it soon finds one."""
    table = deal.after().table
    cards += len(table.done_cards())
    return _line(deal, Goal(cards) if cards < table.most_done else _WIN, (), _SCOUTING, pause)


def _goals_reached(
    deal: Deal, scouted: Sequence[Move], enough: int, chance: Random, pause: TimeIsUp
) -> list[tuple[Goal, list[_Reached]]]:
    """The greatest first, so that it stands for those met with it, as 13 cards do for a run."""
    found = defaultdict(list)
    for slips in (*_SLIPS, None):
        pause()
        position = deal.after()
        moves: Iterable[Move] = (position.play(move).move for move in scouted)
        if slips is not None:
            moves = islice(casual_moves(position, chance, slips), 2 * _LONGEST)
        for goal, line, cards in _milestones(position.table, moves, enough):
            found[goal].append(_Reached(line, cards, slips is not None))
    return sorted(found.items(), key=lambda item: -(item[0].cards or item[0].score or 0))


def _milestones(
    table: Table, moves: Iterable[Move], enough: int
) -> Iterator[tuple[Goal, list[Move], int]]:
    """Each goal as it is first met, with the moves and cards so far. `moves` plays as it goes."""
    line, first = list[Move](), len(table.done_cards())
    most, tens, ranks = first, (table.score or 0) // 10, Counter(c[0] for c in table.done_cards())
    for move in moves:
        line.append(move)
        cards, goals = table.done_cards(), list[Goal]()
        if table.is_won():
            goals.append(_WIN)
        elif len(cards) > most:
            goals += map(Goal, range(most + 1, len(cards) + 1))
            now = Counter(card[0] for card in cards)
            if len(cards) - most < len(RANKS):  # In a whole run, one rank is as good as another.
                goals += (Goal(now[rank], rank) for rank in now - ranks if now[rank] > 1)
            most, ranks = len(cards), ranks | now
        while (table.score or 0) // 10 > tens:
            tens += 1
            goals.append(Goal(score=10 * tens))
        yield from ((goal, line[:], len(cards) - first) for goal in goals)
        if most - first > enough:
            break


def _line(
    deal: Deal, goal: Goal, known: Sequence[Move], positions: int, pause: TimeIsUp
) -> Sequence[Move]:
    position = replace(deal, goal=replace(goal, max_moves=_LONGEST)).after()
    solver = GoalSolver(deal.variant.solver, deal.variant.aimer)
    return solver.short_line(position, known, positions, pause)
