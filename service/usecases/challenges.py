"""Challenges: making a player's, and reading and listing any."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, tzinfo
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection

from service import clock
from service.caller import Admin, Allowance, Caller, Credential
from service.engine.errors import InvalidInput
from service.engine.game import Deal, Game
from service.engine.goals import GivenGoal
from service.engine.messages import translatable
from service.engine.moves import Move, format_moves
from service.engine.variant import Variant
from service.games import new_game
from service.hints.analysis import Budget, solve
from service.hints.dealing import random_game, winnable_seed
from service.hints.queue import SearchQueue
from service.rows import ChallengeRow, GameRow, PlayerRow
from service.storage import boards, challenges, players
from service.storage.database import Database
from service.storage.options import deal_columns
from service.usecases.attempts import new_entry, require_admitted
from service.usecases.boards import line_hash, require_challenge, require_opened, won_entry
from service.usecases.moves import IdempotencyKey, require_same_request
from service.usecases.paging import Page, page_of, read_place
from service.usecases.players import callers_row, new_id, require_player
from service.usecases.replay import SavedGame, load, replay
from service.usecases.variants import require_offered
from service.usecases.work import pay_for_challenges

DEFAULT_DAYS = 7
MAX_DAYS = 30


@dataclass(frozen=True)
class NewChallenge:
    """What a player asks for. `from_game` takes the place of the variant and its deal."""

    variant: str = ""
    options: Mapping[str, object] = field(default_factory=dict)
    difficulty: str | None = None
    from_game: str | None = None
    allow_undo: bool = True
    allow_hints: str = "none"
    rank_by: str = "moves"
    closes_at: int | None = None
    signed_in_only: bool = False
    goal: GivenGoal = None


class Maker(NamedTuple):
    player_id: str
    name: str | None


class Challenge(NamedTuple):
    """As one player sees it."""

    row: ChallengeRow
    my_game_id: str | None = None
    maker: Maker | None = None
    viewer: PlayerRow | None = None  # Of a daily.

    def closes_at(self, zone: tzinfo) -> int:
        """A daily closes when the player's day ends. `zone` is the operator's."""
        if not self.row.date:
            return self.row.closes_at
        own = self.viewer.zone(zone) if self.viewer else zone
        return min(self.row.closes_at, clock.end_of(date.fromisoformat(self.row.date), own))


def create_challenge(
    database: Database,
    searches: SearchQueue,
    player: Credential,
    wanted: NewChallenge,
    key: IdempotencyKey | None,
) -> Challenge:
    """Store a challenge on a fresh winnable deal, or on that of a game which the player won."""
    with database.read() as connection:
        maker = callers_row(connection, player)
        if earlier := made_with(connection, maker.id, key):
            return earlier
        source = _source_game(connection, player, wanted.from_game) if wanted.from_game else None
        variant = require_offered(connection, source.row.variant if source else wanted.variant)
    closes_at = _closing_time(wanted.closes_at)
    game = source.game if source else random_game(variant, wanted.options, wanted.goal)[1]
    require_rankable(game, wanted.rank_by)
    player.allowance.spend_challenge()
    if source:
        require_admitted(maker, wanted.signed_in_only)
        search = partial(_on_the_deal_of, source, wanted.rank_by)
        row = searches.run(player, search, charge=player.allowance.spend_search)
    else:
        row = on_a_fresh_deal(searches, player, player.allowance, variant, wanted)
    with database.write() as connection:
        maker = callers_row(connection, player, lock=True)  # They may have been merged meanwhile.
        if earlier := made_with(connection, maker.id, key):
            return earlier
        row = with_rules(row, wanted, closes_at, key)._replace(maker_id=maker.id)
        challenges.add(connection, row)
        if source:
            won = source.row._replace(player_id=maker.id)
            _require_unshared(connection, won)
            boards.add(connection, won_entry(new_entry(row, won, maker), row.rank_by, won, game))
            row = row._replace(entrants=1)
        return seen_by(connection, maker.id, [row])[0]


def require_rankable(game: Game, rank_by: str) -> None:
    """Raise InvalidInput if such games cannot be ranked in this way."""
    if rank_by == "score" and game.table.score is None:
        raise InvalidInput(("rank_by", f"{game.deal.variant.name} has no score."))


def with_rules(
    row: ChallengeRow, wanted: NewChallenge, closes_at: int, key: IdempotencyKey | None = None
) -> ChallengeRow:
    """The row of a deal, with all else that was asked for."""
    return row._replace(
        closes_at=closes_at,
        allow_undo=wanted.allow_undo,
        allow_hints=wanted.allow_hints,
        rank_by=wanted.rank_by,
        signed_in_only=wanted.signed_in_only,
        key=key.key if key else None,
        fingerprint=key.fingerprint if key else None,
    )


def made_with(
    connection: Connection, maker_id: str | None, key: IdempotencyKey | None
) -> Challenge | None:
    """What an earlier request with this key made. Only events have a key and no maker."""
    if key is None or not (row := challenges.find(connection, maker_id=maker_id, key=key.key)):
        return None
    require_same_request(row.fingerprint == key.fingerprint)
    return seen_by(connection, maker_id or "", [row])[0]


def _source_game(connection: Connection, player: Credential, game_id: str) -> SavedGame:
    row, actions = load(connection, player, game_id)
    if row.status != "won":
        raise _unshareable("Must be a game that you have won.", "share_needs_win")
    if row.is_offline:
        raise _unshareable("Must not be an offline game, whose deck was known.", "share_offline")
    if row.chosen_by != "server" or row.challenge_id:
        raise _unshareable(
            "Must be on a deal that the server chose for you alone.", "share_needs_own_deal"
        )
    _require_unshared(connection, row)
    return SavedGame(row, replay(row, actions))


def _require_unshared(connection: Connection, row: GameRow) -> None:
    if shared := boards.challenge_of(connection, row.player_id, row.id):
        raise _unshareable(f"It is shared already, as challenge {shared}.", "already_shared")


def _unshareable(error: str, sentence: str) -> InvalidInput:
    return InvalidInput(("from_game", translatable(error, sentence)))


def _closing_time(wanted: int | None) -> int:
    """A whole second, so that the time shown is the time that it closes."""
    now = clock.now()
    closes_at = now + DEFAULT_DAYS * clock.DAY if wanted is None else wanted
    closes_at -= closes_at % clock.SECOND
    if not now < closes_at <= now + MAX_DAYS * clock.DAY:
        error = f"Must be in the next {MAX_DAYS} days. It is now {clock.timestamp(now)}."
        raise InvalidInput(("closes_at", translatable(error, "closing_time", number=MAX_DAYS)))
    return closes_at


def on_a_fresh_deal(
    searches: SearchQueue,
    caller: Caller,
    allowance: Allowance,
    variant: Variant[Any],
    wanted: NewChallenge,
    question: Hashable | None = None,
) -> ChallengeRow:
    """The row of a winnable deal. Callers with an equal `question` share one."""

    def search(budget: Budget) -> ChallengeRow:
        options, goal = wanted.options, wanted.goal
        seed, found, rating = winnable_seed(variant, options, budget, wanted.difficulty, goal)
        deal = new_game(variant, seed=seed, options=options, goal=goal).deal
        return new_row(deal, seed, found.win, rating, wanted.rank_by, budget)

    return searches.run(caller, search, question=question, charge=allowance.spend_search)


def _on_the_deal_of(source: SavedGame, rank_by: str, budget: Budget) -> ChallengeRow:
    row, deal = source.row, source.game.deal
    win = solve(deal, [], budget).moves or source.game.history.moves
    return new_row(deal, row.seed, win, row.difficulty, rank_by, budget)


def new_row(
    deal: Deal,
    seed: str | None,
    win: Sequence[Move],
    difficulty: str | None,
    rank_by: str,
    budget: Budget,
) -> ChallengeRow:
    """`win` is the one that hints would follow, so it is the one that a player could copy."""
    par = win
    if rank_by != "score":
        par = deal.solver.shortest(deal.after(), win, budget.is_spent)
    return ChallengeRow(
        id=new_id(),
        seed=seed,
        line=format_moves(par),
        line_hash=line_hash(deal, win),
        created_at=clock.now(),
        closes_at=0,
        difficulty=difficulty,
        **deal_columns(deal),
    )


def read_challenge(database: Database, caller: Caller, challenge_id: str) -> Challenge:
    """Any challenge: knowing its id is enough."""
    with database.read() as connection:
        if isinstance(caller, Admin):
            return seen_by(connection, "", [require_challenge(connection, challenge_id)])[0]
        player_id = require_player(connection, caller)
        return seen_by(connection, player_id, [require_opened(connection, caller, challenge_id)])[0]


def list_featured(
    database: Database, player: Credential, limit: int, cursor: str | None = None
) -> Page[Challenge]:
    """A page of the events that are open, the first to close first."""
    with database.read() as connection:
        player_id, place = require_player(connection, player), read_place(cursor)
        rows = challenges.open_events(connection, clock.now(), place, limit + 1)
        found = seen_by(connection, player_id, rows)
    return page_of(found, limit, lambda each: f"{each.row.closes_at}-{each.row.id}")


def list_challenges(
    database: Database,
    player_id: str | None,
    limit: int,
    cursor: str | None = None,
    backwards: bool = False,
) -> Page[Challenge]:
    """A page of those that the player made or entered, or with None of all, newest first."""
    with database.read() as connection:
        rows = challenges.newest_first(
            connection, player_id, read_place(cursor), limit + 1, backwards
        )
        found = seen_by(connection, player_id or "", rows)
    return page_of(found, limit, lambda each: f"{each.row.created_at}-{each.row.id}")


def list_own_challenges(
    database: Database, player: Credential, limit: int, cursor: str | None = None
) -> Page[Challenge]:
    """A page of those that the caller made or entered, newest first."""
    with database.read() as connection:
        player_id = require_player(connection, player)
        pay_for_challenges(connection, player.allowance, player_id)
    return list_challenges(database, player_id, limit, cursor)


def seen_by(
    connection: Connection, player_id: str, rows: Sequence[ChallengeRow]
) -> list[Challenge]:
    """With the player's game in each, and its maker unless they are banned."""
    own = boards.game_ids(connection, player_id, [row.id for row in rows])
    makers = {each[0]: Maker(*each) for each in challenges.makers_names(connection, rows).items()}
    viewer = players.load(connection, player_id) if any(row.date for row in rows) else None
    return [Challenge(row, own.get(row.id), makers.get(row.maker_id or ""), viewer) for row in rows]


def closed_before(database: Database, moment: int) -> Sequence[str]:
    """The ids of the challenges, other than dailies, that closed before then."""
    with database.read() as connection:
        return challenges.closed_before(connection, moment)


def remove_challenge(database: Database, challenge_id: str) -> None:
    """Remove a challenge and its board. The games that were played in it stay."""
    with database.write() as connection:
        challenges.remove(connection, challenge_id)
