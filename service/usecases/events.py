"""The operator's events: making, changing and withdrawing them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from service import clock
from service.caller import ADMIN, Allowance
from service.engine.errors import InvalidInput, Problem
from service.engine.moves import MoveRequest
from service.engine.variant import Variant
from service.games import new_game
from service.hints.analysis import Budget, solve
from service.hints.dealing import random_game
from service.hints.queue import SearchQueue
from service.rows import ChallengeRow
from service.storage import challenges
from service.storage.database import Database, lock_name
from service.usecases.boards import require_challenge
from service.usecases.challenges import (
    DEFAULT_DAYS,
    Challenge,
    NewChallenge,
    made_with,
    new_row,
    on_a_fresh_deal,
    require_rankable,
    with_rules,
)
from service.usecases.moves import IdempotencyKey
from service.usecases.variants import require_offered

MAX_DAYS_OPEN = 366
MAX_DAYS_AHEAD = 365  # By which an event or a pack may be made before it opens.
_NO_WIN = {
    "unwinnable": "This deal cannot be won.",
    "unknown": "The solver found no win for this deal in time. Choose another.",
}


@dataclass(frozen=True)
class NewEvent(NewChallenge):
    """With neither a seed nor a deck, the server chooses the deal."""

    title: str | None = None
    opens_at: int | None = None
    seed: str | None = None
    deck: Sequence[str] | None = None
    setup: Sequence[MoveRequest] = ()
    ranks_resigned: bool = False


def create_event(
    database: Database, searches: SearchQueue, wanted: NewEvent, key: IdempotencyKey | None
) -> Challenge:
    """Store a challenge of the operator's, which is listed for all once it opens."""
    with database.read() as connection:
        if earlier := made_with(connection, None, key):
            return earlier
        variant = require_offered(connection, wanted.variant)
    opens_at = opening_time(wanted.opens_at)
    opens_at -= opens_at % clock.SECOND
    closes_at = _closing_time(wanted.closes_at, opens_at)
    row = with_rules(_winnable_row(searches, variant, wanted), wanted, closes_at, key)
    row = row._replace(title=wanted.title, opens_at=opens_at, ranks_resigned=wanted.ranks_resigned)
    with database.write() as connection:
        if key:
            lock_name(connection, f"event {key.key}")
        if earlier := made_with(connection, None, key):
            return earlier
        challenges.add(connection, row)
    return Challenge(row)


def _winnable_row(searches: SearchQueue, variant: Variant[Any], wanted: NewEvent) -> ChallengeRow:
    seed, deck, options, goal = wanted.seed, wanted.deck, wanted.options, wanted.goal
    if seed is None and deck is None:
        require_rankable(random_game(variant, options, goal)[1], wanted.rank_by)
        return on_a_fresh_deal(searches, ADMIN, Allowance(), variant, wanted)
    game = new_game(variant, seed=seed, deck=deck, options=options, goal=goal, setup=wanted.setup)
    require_rankable(game, wanted.rank_by)

    def search(budget: Budget) -> ChallengeRow:
        verdict, win = solve(game.deal, [], budget)
        if verdict != "winnable":
            raise InvalidInput(("deck" if seed is None else "seed", _NO_WIN[verdict]))
        return new_row(game.deal, seed, win, None, wanted.rank_by, budget)

    return searches.run(ADMIN, search)


def opening_time(wanted: int | None) -> int:
    """Now, unless a later time is wanted. Raises InvalidInput for one that is too far ahead."""
    now = clock.now()
    if (wanted or 0) > now + MAX_DAYS_AHEAD * clock.DAY:
        raise InvalidInput(("opens_at", f"Must be in the next {MAX_DAYS_AHEAD} days."))
    return max(wanted or 0, now)


def _closing_time(wanted: int | None, opens_at: int) -> int:
    """A whole second, so that the time shown is the time that it closes."""
    now = clock.now()
    closes_at = opens_at + DEFAULT_DAYS * clock.DAY if wanted is None else wanted
    closes_at -= closes_at % clock.SECOND
    if not max(now, opens_at) < closes_at <= opens_at + MAX_DAYS_OPEN * clock.DAY:
        span = f"ahead, and in the {MAX_DAYS_OPEN} days after it opens"
        raise InvalidInput(("closes_at", f"Must be {span}. It is now {clock.timestamp(now)}."))
    return closes_at


def change_event(
    database: Database, challenge_id: str, title: str | None = None, closes_at: int | None = None
) -> Challenge:
    """Retitle an event, or move the close of one that has not closed."""
    with database.write() as connection:
        before = _locked_event(connection, challenge_id)
        row = before._replace(title=title or before.title)
        if closes_at not in (None, before.closes_at):
            if clock.now() >= before.closes_at:
                closed = clock.timestamp(before.closes_at)
                raise Problem("challenge_closed", f"It closed at {closed}, and its seed is out.")
            row = row._replace(closes_at=_closing_time(closes_at, row.opens_at or 0))
            challenges.change_games(connection, before, secret_until=row.closes_at)
        challenges.change(connection, row.id, title=row.title, closes_at=row.closes_at)
    return Challenge(row)


def withdraw_event(database: Database, challenge_id: str) -> None:
    """Remove an event and its board. Its games go on as practice, and keep their secret."""
    with database.write() as connection:
        row = _locked_event(connection, challenge_id)
        challenges.change_games(connection, row, practice="withdrawn")
        challenges.remove(connection, row.id)


def _locked_event(connection: Connection, challenge_id: str) -> ChallengeRow:
    row = require_challenge(connection, challenge_id)
    if not row.opens_at:
        raise InvalidInput(("id", "Must be an event's, not a daily's or a player's challenge's."))
    challenges.lock_event(connection, row.id)
    return require_challenge(connection, row.id)
