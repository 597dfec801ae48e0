"""Publishes a pack, once each of its levels is proved by a win."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy import Connection

from service import clock
from service.caller import ADMIN
from service.engine.errors import InvalidInput, Problem
from service.engine.game import Deal, QuickGame
from service.engine.goals import GivenGoal
from service.engine.moves import Move, MoveRequest, format_moves
from service.games import new_game
from service.hints.analysis import Budget, solve
from service.hints.levels import Level, make_level
from service.hints.queue import SearchQueue, solver_is_busy
from service.rows import LevelRow, Pack, PackRow
from service.storage import packs
from service.storage.database import Database, lock_name
from service.storage.options import deal_columns
from service.usecases.events import opening_time
from service.usecases.moves import IdempotencyKey, play_all, require_same_request
from service.usecases.players import new_id
from service.usecases.variants import require_offered

MAX_LEVELS = 200
_NO_WIN = {
    "unwinnable": "It cannot be won.",
    "unknown": "The solver found no win in time. Give its `solution`, or another deal.",
}


@dataclass(frozen=True)
class NewLevel:
    """What an operator asks for. Without a solution, the solver must find one."""

    variant: str
    options: Mapping[str, object] = field(default_factory=dict)
    seed: str | None = None
    deck: Sequence[str] | None = None
    setup: Sequence[MoveRequest] = ()
    goal: GivenGoal = None
    allow_undo: bool = True
    allow_hints: str = "all"
    solution: Sequence[MoveRequest] = ()


def publish(
    database: Database,
    searches: SearchQueue,
    title: str,
    levels: Sequence[NewLevel],
    opens_at: int | None = None,
    key: IdempotencyKey | None = None,
) -> str:
    """Store a pack, and return its id. A refusal has the level's `index`, and stores nothing."""
    with database.read() as connection:
        if earlier := _made_with(connection, key):
            return earlier
    row = PackRow(new_id(), title, clock.now(), opening_time(opens_at))
    if key:
        row = row._replace(key=key.key, fingerprint=key.fingerprint)
    # All that needs no search is checked first, so that a slip in the last level costs none.
    checked, proved = [], []
    for index, level in enumerate(levels):
        with _blaming(index):
            checked.append(check_level(database, level))
    for index, (level, (deal, win)) in enumerate(zip(levels, checked, strict=True)):
        with _blaming(index):
            proved.append(level_row(row.id, index + 1, level, deal, win or _solved(searches, deal)))
    with database.write() as connection:
        lock_name(connection, "packs")
        if earlier := _made_with(connection, key):
            return earlier
        packs.add(connection, Pack(row, proved))
    return row.id


def level_row(
    pack_id: str, number: int, level: NewLevel, deal: Deal, win: Sequence[Move]
) -> LevelRow:
    """For a level that is proved."""
    row = LevelRow(pack_id, number, seed=level.seed, line=format_moves(win), **deal_columns(deal))
    return row._replace(allow_undo=level.allow_undo, allow_hints=level.allow_hints)


def generate_level(
    database: Database,
    searches: SearchQueue,
    variants: Sequence[str],
    count: int,
    seed: str,
    index: int,
) -> Level:
    """As `make_level`. A busy solver may refuse it, but never makes it another level."""
    with database.read() as connection:
        games = [require_offered(connection, name) for name in variants]

    def search(budget: Budget) -> Level:
        def pause() -> bool:
            if budget.must_give_way():
                raise solver_is_busy()
            return False

        return make_level(games, count, seed, index, pause)

    return searches.run(ADMIN, search)


def check_level(database: Database, level: NewLevel) -> tuple[Deal, list[Move]]:
    """Its deal, and the win that was given for it, if any. Nothing is searched."""
    with database.read() as connection:
        variant = require_offered(connection, level.variant)
    deal = new_game(
        variant,
        seed=level.seed,
        deck=level.deck,
        options=level.options,
        goal=level.goal,
        setup=level.setup,
    ).deal
    return deal, _replayed(deal, level.solution) if level.solution else []


def _replayed(deal: Deal, solution: Sequence[MoveRequest]) -> list[Move]:
    game = QuickGame(deal)
    try:
        play_all(game, solution)
    except Problem as problem:
        cause = problem.extra["errors"][0]["message"] if "errors" in problem.extra else problem
        said = "The level is won before this move." if game.is_over else str(cause)
        raise InvalidInput((f"solution.{problem.extra['index']}", said)) from None
    if not game.is_over:
        raise InvalidInput(("solution", "The level is not won after its last move."))
    return game.history.moves


def _solved(searches: SearchQueue, deal: Deal) -> Sequence[Move]:
    """Each level takes a turn of its own, so players' hints go in between."""
    verdict, win = searches.run(ADMIN, partial(solve, deal, []))
    if verdict != "winnable":
        raise InvalidInput(("", _NO_WIN[verdict]))
    return win


@contextmanager
def _blaming(index: int) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        if errors := problem.extra.get("errors"):
            named = ((f"levels.{index}.{it['field']}".rstrip("."), it["message"]) for it in errors)
            problem = InvalidInput(*named)
        problem.extra["index"] = index
        raise problem from None


def _made_with(connection: Connection, key: IdempotencyKey | None) -> str | None:
    if key is None or not (row := packs.find(connection, key=key.key)):
        return None
    require_same_request(row.fingerprint == key.fingerprint)
    return row.id
