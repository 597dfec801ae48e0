"""Players: starting one, knowing which is calling, and their name, export and deletion."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from service import clock
from service.caller import Allowance, Credential, hash_token
from service.engine.errors import InvalidInput, Problem, quote
from service.engine.messages import translatable
from service.rows import (
    ChallengeRow,
    DayRow,
    EntryRow,
    GameFilter,
    IdentityRow,
    MarkRow,
    PlayerRow,
    RecordRow,
    ResultRow,
    StarsRow,
    TokenRow,
    WholeGame,
)
from service.storage import archive, deletion, erasure, games, identities, players, records
from service.storage.database import Database
from service.usecases import feed, work

MAX_TOKENS = 100


class Holdings(NamedTuple):
    """All that is stored about a player. The iterators read a batch at a time."""

    player: PlayerRow
    tokens: Sequence[TokenRow]
    identities: Sequence[IdentityRow]
    records: Sequence[RecordRow]
    deleted_games: Iterator[ResultRow]
    games: Iterator[WholeGame]
    entries: Iterator[EntryRow]
    challenges: Iterator[ChallengeRow]  # Those that they made.
    marks: Iterator[MarkRow]
    stars: Iterator[StarsRow]
    days: Iterator[DayRow]
    feed: Iterator[feed.Item]


def new_id() -> str:
    """A random id for a player, a token or a game."""
    return secrets.token_hex(12)


def start_player(
    database: Database, device: str | None = None, time_zone: str | None = None
) -> tuple[str, str]:
    """Store a new player, and return their id and token."""
    with database.write() as connection:
        player_id = add_player(database, connection)
        if time_zone:
            players.change(connection, player_id, time_zone=time_zone)
        return player_id, add_token(connection, player_id, device)


def add_player(database: Database, connection: Connection) -> str:
    """Store a new player with no token yet, and return their id."""
    player_id = new_id()
    players.add(connection, PlayerRow(player_id, clock.now()))
    feed.tell_creation(database, connection, player_id)
    return player_id


def add_token(
    connection: Connection, player_id: str, device: str | None = None, session: str | None = None
) -> str:
    """A new token for a locked player. One more than MAX_TOKENS pushes out the oldest."""
    token, now = secrets.token_hex(32), clock.now()
    for surplus in players.tokens_of(connection, [player_id])[: 1 - MAX_TOKENS]:
        players.remove_token(connection, surplus.hash)
    row = TokenRow(hash_token(token), new_id(), player_id, now, device, str(clock.day_of(now)))
    players.add_token(connection, row._replace(session_id=session or new_id()))
    return token


def note_use(database: Database, player: Credential) -> str:
    """As `identify`, and once a day it notes that the token is in use."""
    with database.read() as connection:
        if not (token := players.load_token(connection, player)):
            raise _unknown_token()
    if (token.last_used_on or "") < (today := str(clock.day_of(clock.now()))):
        # Games can still be read while nothing can be written.
        with suppress(Problem, DBAPIError), database.write() as connection:
            players.change_token(connection, token.hash, last_used_on=today)
    return token.player_id


def identify(database: Database, player: Credential) -> str:
    """The player's id. Raises `unauthorized` if the token is not known."""
    with database.read() as connection:
        return require_player(connection, player)


def require_player(connection: Connection, player: Credential, *, lock: bool = False) -> str:
    """As `identify`, on the caller's connection. `lock` queues the player's other changes."""
    player_id = players.find(connection, player, lock=lock)
    if player_id is None:
        raise _unknown_token()
    return player_id


def callers_row(connection: Connection, player: Credential, *, lock: bool = False) -> PlayerRow:
    """The caller's row. Raises `unauthorized` if the token is not known."""
    if lock:
        # Apart from the read, so that a token revoked during the wait is seen to be gone.
        require_player(connection, player, lock=True)
    row = players.load_caller(connection, player)
    if row is None:
        raise _unknown_token()
    return row


def _unknown_token() -> Problem:
    return Problem("unauthorized", "That token is not known. Get one from POST /v2/players.")


def read_own(database: Database, player: Credential) -> PlayerRow:
    """The caller."""
    with database.read() as connection:
        return callers_row(connection, player)


def find_player(database: Database, player_id: str) -> PlayerRow | None:
    """The player with this id, if there is one."""
    with database.read() as connection:
        return players.load(connection, player_id)


def read_any(database: Database, typed_id: str) -> PlayerRow:
    """The player with this id, for an admin. Raises `not_found`."""
    player_id = typed_id.strip().lower()
    if player_id.isalnum() and (row := find_player(database, player_id)):
        return row
    raise Problem("not_found", f"No player has the id {quote(typed_id)}.")


def rename(database: Database, player: Credential, name: str | None) -> PlayerRow:
    """Set or clear the caller's name."""
    with database.write() as connection:
        row = callers_row(connection, player, lock=True)
        if row.name_is_locked and name != row.name:
            error = "An admin has locked your name, so it cannot be changed."
            raise InvalidInput(("name", translatable(error, "name_locked")))
        players.change(connection, row.id, name=name)
    return row._replace(name=name)


def holdings(database: Database, row: PlayerRow, allowance: Allowance) -> Holdings:
    """What is stored about a player. The caller pays first for every event in it."""
    with database.snapshot() as connection:
        tokens = players.tokens_of(connection, [row.id])
        kept = records.of_player(connection, row.id)
        known_as = identities.of_players(connection, [row.id])
        work.pay_for_games(connection, allowance, row.id)
        work.pay_for_challenges(connection, allowance, row.id)
        stored_games, stored_events = games.stored_by(connection, row.id)
    listed = max(stored_games, sum(each.played for each in kept))
    allowance.spend_work(work.GAME_EXPORTED * listed + work.EVENT_READ * stored_events)

    deleted = archive.owned(database, "results", row.id)
    return Holdings(
        row,
        tokens,
        known_as,
        kept,
        (result for _, results in deleted for result in results),
        (game for _, game in archive.oldest_first(database, GameFilter(row.id))),
        (entry for _, entries in archive.owned(database, "entries", row.id) for entry in entries),
        (each for each in archive.every_challenge(database, row.id) if each.maker_id == row.id),
        (mark for _, marks in archive.owned(database, "marks", row.id) for mark in marks),
        (each for _, stars in archive.owned(database, "stars", row.id) for each in stars),
        (day for _, days in archive.owned(database, "days", row.id) for day in days),
        map(feed.Item.of, archive.feed_items_of(database, row.id)),
    )


def remove_own(database: Database, player: Credential) -> None:
    """Remove the caller. If they are merged meanwhile, the account is not removed unasked."""
    try:
        remove_player(database, identify(database, player))
    except Problem as problem:
        if problem.code != "not_found":
            raise
        identify(database, player)
        detail = "This guest has just been merged. Asking again would delete the whole account."
        raise Problem("unavailable", detail) from None


def remove_player(database: Database, player_id: str) -> None:
    """Remove a player and all that is theirs, or else raise and remove nothing.

    Raises `not_found` if a merge or another deletion comes first.
    """
    with database.write() as connection:
        if not players.load(connection, player_id, lock=True):
            raise Problem("not_found", "That player has just been merged or deleted.")
        deletion.begin(connection, player_id)
        feed.tell_deletion(database, connection, player_id)
    # They are gone whatever happens now, and `finish_deletions` sweeps what this leaves.
    with suppress(Problem, DBAPIError):
        deletion.sweep(database, player_id)


def finish_deletions(database: Database) -> None:
    """Sweep what is left of players whose deletion was cut off."""
    with database.read() as connection:
        player_ids = deletion.unfinished(connection)
    for player_id in player_ids:
        deletion.sweep(database, player_id)


def erase_traces(database: Database) -> bool:
    """Get deleted players out of a SQLite file's bytes. False if that must wait."""
    return erasure.finish(database)
