"""Challenges: making one, the daily, and entering."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from service import clock
from service.caller import Caller, Credential, Scope
from service.engine.errors import InvalidInput, Problem
from service.engine.game import Deal, Game
from service.engine.moves import Move, format_moves
from service.games import new_game
from service.hints.analysis import solve
from service.hints.dealing import winnable_seed
from service.hints.queue import SearchQueue
from service.storage import boards, challenges, games
from service.storage.boards import EntryRow
from service.storage.challenges import ChallengeRow
from service.storage.database import Database
from service.storage.games import GameRow
from service.storage.options import format_options
from service.storage.players import PlayerRow
from service.usecases.boards import line_hash, require_challenge, won_entry
from service.usecases.moves import (
    GAME_IN_EVENTS,
    IdempotencyKey,
    require_quota,
    require_same_request,
)
from service.usecases.paging import Page, page_of, read_place
from service.usecases.players import callers_row, new_id, require_player
from service.usecases.replay import SavedGame, load, replay, stored_deal, updated_row

DEFAULT_DAYS = 7
MAX_DAYS = 30
PAST_DAILIES = 365  # How far back a day that nobody asked for is still given a daily.


@dataclass(frozen=True)
class NewChallenge:
    """What a player asks for. `from_game` takes the place of the first three."""

    variant: str = ""
    options: Mapping[str, object] = field(default_factory=dict)
    difficulty: str | None = None
    from_game: str | None = None
    allow_undo: bool = True
    allow_hints: str = "none"
    rank_by: str = "moves"
    closes_at: int | None = None
    signed_in_only: bool = False


class Challenge(NamedTuple):
    """As one player sees it."""

    row: ChallengeRow
    my_game_id: str | None = None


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
        if earlier := _made_with(connection, player.scope, maker, key):
            return earlier
        source = _source_game(connection, player, wanted.from_game) if wanted.from_game else None
    closes_at = _closing_time(wanted.closes_at)
    game = source.game if source else new_game(wanted.variant, seed=0, options=wanted.options)
    if wanted.rank_by == "score" and game.table.score is None:
        raise InvalidInput(("rank_by", f"{game.deal.variant.name} has no score."))
    player.allowance.spend_challenge()
    if source:
        _require_admitted(maker, wanted.signed_in_only)
        found = searches.run(
            player, partial(solve, game.deal, []), charge=player.allowance.spend_search
        )
        row = _new_row(
            game.deal,
            source.row.seed or "",
            found.moves or game.history.moves,
            source.row.difficulty,
        )
    else:
        row = _on_a_fresh_deal(searches, player, wanted.variant, wanted.options, wanted.difficulty)
    row = row._replace(
        closes_at=closes_at,
        allow_undo=wanted.allow_undo,
        allow_hints=wanted.allow_hints,
        rank_by=wanted.rank_by,
        signed_in_only=wanted.signed_in_only,
        maker_id=maker.id,
        key=key.key if key else None,
        fingerprint=key.fingerprint if key else None,
    )
    with database.write() as connection:
        require_player(connection, player, lock=True)
        if earlier := _made_with(connection, player.scope, maker, key):
            return earlier
        challenges.add(connection, row)
        if source is None:
            return Challenge(row)
        _require_unshared(connection, source.row)
        entry = _new_entry(row, source.row)
        boards.add(connection, won_entry(entry, row.rank_by, source.row, game))
        return Challenge(row._replace(entrants=1), source.row.id)


def _made_with(
    connection: Connection, scope: Scope, maker: PlayerRow, key: IdempotencyKey | None
) -> Challenge | None:
    if key is None or not (row := challenges.find(connection, maker_id=maker.id, key=key.key)):
        return None
    require_same_request(key, row.fingerprint)
    return _seen_by(connection, maker.id, [require_challenge(connection, scope, row.id)])[0]


def _source_game(connection: Connection, player: Credential, game_id: str) -> SavedGame:
    row, actions = load(connection, player, game_id)
    if row.status != "won":
        raise InvalidInput(("from_game", "Must be a game that you have won."))
    if row.chosen_by != "server" or row.challenge_id:
        raise InvalidInput(("from_game", "Must be on a deal that the server chose for you alone."))
    _require_unshared(connection, row)
    return SavedGame(row, replay(row, actions))


def _require_unshared(connection: Connection, row: GameRow) -> None:
    if shared := boards.challenge_of(connection, row.player_id, row.id):
        raise InvalidInput(("from_game", f"It is shared already, as challenge {shared}."))


def _closing_time(wanted: int | None) -> int:
    """A whole second, so that the time shown is the time that it closes."""
    now = clock.now()
    closes_at = now + DEFAULT_DAYS * clock.DAY if wanted is None else wanted
    closes_at -= closes_at % clock.SECOND
    if not now < closes_at <= now + MAX_DAYS * clock.DAY:
        raise InvalidInput(
            ("closes_at", f"Must be in the next {MAX_DAYS} days. It is now {clock.timestamp(now)}.")
        )
    return closes_at


def _on_a_fresh_deal(
    searches: SearchQueue,
    player: Credential,
    variant: str,
    options: Mapping[str, object],
    difficulty: str | None,
    day: date | None = None,
) -> ChallengeRow:
    search = partial(winnable_seed, variant, options, difficulty=difficulty)
    question = (variant, day) if day else None
    seed, found, rating = searches.run(
        player, search, question=question, charge=player.allowance.spend_search
    )
    return _new_row(new_game(variant, seed=seed, options=options).deal, seed, found.win, rating)


def _new_row(deal: Deal, seed: str, line: Sequence[Move], difficulty: str | None) -> ChallengeRow:
    return ChallengeRow(
        id=new_id(),
        variant=deal.variant.id,
        rules_version=deal.variant.rules_version,
        options=format_options(deal),
        deck=" ".join(deal.deck),
        seed=seed,
        line=format_moves(line),
        line_hash=line_hash(deal, line),
        created_at=clock.now(),
        closes_at=0,
        difficulty=difficulty,
    )


def daily(
    database: Database, searches: SearchQueue, player: Credential, variant: str, day: date | None
) -> Challenge:
    """The day's challenge. The first to ask deals it at random, so nobody knows it sooner."""
    today = clock.day_of(clock.now())
    day = day or today
    with database.read() as connection:
        player_id = require_player(connection, player)
        if day > today:
            raise Problem("not_found", f"That day has not come. Today is {today}, in UTC.")
        if row := challenges.find(connection, variant=variant, date=str(day)):
            return _seen_by(connection, player_id, [row])[0]
    if (today - day).days > PAST_DAILIES:
        raise Problem("not_found", "That day had no daily.")
    row = _on_a_fresh_deal(searches, player, variant, {}, "medium", day)
    with database.write() as connection:
        challenges.add(
            connection, row._replace(date=str(day), closes_at=clock.start_of(day) + clock.DAY)
        )
    # Whichever replica stored one first, that is the one.
    return daily(database, searches, player, variant, day)


def read_challenge(database: Database, caller: Caller, challenge_id: str) -> Challenge:
    """Any challenge: knowing its id is enough."""
    with database.read() as connection:
        player_id = require_player(connection, caller) if isinstance(caller, Credential) else ""
        row = require_challenge(connection, caller.scope, challenge_id)
        return _seen_by(connection, player_id, [row])[0]


def list_challenges(
    database: Database,
    scope: Scope,
    player_id: str | None,
    limit: int,
    cursor: str | None = None,
    backwards: bool = False,
) -> Page[Challenge]:
    """A page of those that the player made or entered, or with None of all, newest first."""
    with database.read() as connection:
        rows = challenges.newest_first(
            connection, scope, player_id, read_place(cursor), limit + 1, backwards
        )
        found = _seen_by(connection, player_id or "", rows)
    return page_of(found, limit, lambda each: f"{each.row.created_at}-{each.row.id}")


def _seen_by(
    connection: Connection, player_id: str, rows: Sequence[ChallengeRow]
) -> list[Challenge]:
    own = boards.game_ids(connection, player_id, [row.id for row in rows])
    return [Challenge(row, own.get(row.id)) for row in rows]


def enter(
    database: Database, player: Credential, challenge_id: str, quota: int
) -> tuple[SavedGame, bool]:
    """The player's one game in the challenge, and whether this call dealt it."""
    with database.read() as connection:
        player_id = require_player(connection, player)
        challenge = require_challenge(connection, player.scope, challenge_id)
        if not boards.find(connection, challenge.id, player_id):
            require_quota(connection, player, player_id, GAME_IN_EVENTS, quota)
    game = Game(stored_deal(challenge))
    with database.write() as connection:
        entrant = callers_row(connection, player, lock=True)
        entry = boards.find(connection, challenge.id, entrant.id)
        if entry is None:
            row = updated_row(_game_row(challenge, entrant.id), game)
            if row.created_at >= challenge.closes_at:
                raise Problem(
                    "challenge_closed", f"It closed at {clock.timestamp(challenge.closes_at)}."
                )
            _require_admitted(entrant, challenge.signed_in_only)
            boards.add(connection, _new_entry(challenge, row))
            return SavedGame(games.add(connection, row), game), True
        found = games.load(connection, player, entry.game_id)
    if found is None:
        raise Problem("already_entered", "You have had your one attempt, and its game is deleted.")
    player.allowance.spend_work(len(found[1]))
    return SavedGame(found[0], replay(*found)), False


def _require_admitted(player: PlayerRow, signed_in_only: bool) -> None:
    if signed_in_only and not player.is_signed_in:
        raise Problem(
            "sign_in_required", "Only players who have signed in may enter this challenge."
        )


def _game_row(challenge: ChallengeRow, player_id: str) -> GameRow:
    shared = (
        "variant",
        "rules_version",
        "options",
        "deck",
        "seed",
        "difficulty",
        "allow_undo",
        "allow_hints",
    )
    now = clock.now()
    return GameRow(
        number=0,
        id=new_id(),
        player_id=player_id,
        chosen_by="server",
        created_at=now,
        updated_at=now,
        challenge_id=challenge.id,
        secret_until=challenge.closes_at,
        **{name: getattr(challenge, name) for name in shared},
    )


def _new_entry(challenge: ChallengeRow, game: GameRow) -> EntryRow:
    return EntryRow(game.player_id, challenge.id, game.id, game.created_at, game.created_at)


def closed_before(database: Database, moment: int) -> Sequence[str]:
    """The ids of the challenges between friends that closed before then."""
    with database.read() as connection:
        return challenges.closed_before(connection, moment)


def remove_challenge(database: Database, challenge_id: str) -> None:
    """Remove a challenge and its board. The games that were played in it stay."""
    with database.write() as connection:
        challenges.remove(connection, challenge_id)
