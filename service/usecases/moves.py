"""Changes a game: replay it, apply the change, and append the new events.

A change that came with an idempotency key is stored with a digest of that key.
History never changes, so replaying its events gives the first reply again, and no reply is stored.
"""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import compress
from typing import NamedTuple

from sqlalchemy import Connection

from service import clock
from service.caller import ADMIN, Credential
from service.engine.errors import InvalidInput, Problem
from service.engine.game import Game
from service.engine.history import Event, parse_event
from service.engine.messages import SHARED
from service.engine.moves import MoveRequest
from service.engine.unseen import mark_never_seen, require_seen
from service.rows import REQUEST_BYTES, DealKey, EventRow, GameRow, KeyRecord, MarkRow, digest
from service.storage import activity, dailies, deal_keys, games, history, packs, players
from service.storage.database import Database
from service.usecases.boards import store_resignation, store_stand_in, store_win
from service.usecases.feed import tell_play
from service.usecases.players import require_player
from service.usecases.records import count_result, counts_for_record, result_of
from service.usecases.replay import (
    DamagedGame,
    SavedGame,
    load,
    replay,
    row_at,
    time_played,
    updated_row,
)
from service.usecases.work import MOVE_SHOWN, pay_for_games

# Adding up a player's games is too slow for every move, so it is done at each this many events.
QUOTA_STRIDE = 500
GAME_IN_EVENTS = 20  # What a game's own row counts as.
UNDO_IN_EVENTS = 10  # What it costs to go back along a line, as to find the cards that it showed.
TIME_TOLERANCE = 2 * clock.SECOND  # How far an event's stored time may be from its true one.


class IdempotencyKey(NamedTuple):
    key: str
    fingerprint: str  # Of the request, to tell a retry from a key used twice.
    spellings: Sequence[str]  # Under which it may be stored, the likeliest first.


class Conditions(NamedTuple):
    """`versions` are those that the client expects to change; None accepts any."""

    versions: Collection[str] | None = None
    key: IdempotencyKey | None = None

    def require_version(self, version: int) -> None:
        """Raise `stale_version` unless the client expects this one."""
        if self.versions is not None and str(version) not in self.versions:
            detail = f"The game has moved on to version {version}. Read it again, then retry."
            raise Problem("stale_version", detail, version=version)


class Draft(NamedTuple):
    """A change that is checked, and not yet stored."""

    saved: SavedGame
    before: GameRow | None = None  # None for a retry, which has nothing to store.
    events: Sequence[EventRow] = ()
    changes_result: bool = False


def change_game(
    database: Database,
    player: Credential,
    game_id: str,
    conditions: Conditions,
    change: Callable[[SavedGame], None],
    quota: int,
    *,
    is_undo: bool = False,
    steps: int = 1,
    delay: int = 0,
) -> SavedGame:
    """Apply `change` to the game, and return once its events are on disk.

    `quota` is how many events the player may store, and `delay` how long ago they made the change.
    Its events get the time of their arrival all the same, so a delay can shorten no time.
    `steps` is the most moves that it takes back or makes again.
    """

    def draft(connection: Connection, lock: bool) -> Draft:
        before, actions = load(connection, player, game_id, lock=lock)
        if not lock:
            player.allowance.spend_work(MOVE_SHOWN * min(steps, before.version))
        if earlier := _changed_with(connection, before, actions, conditions.key):
            return Draft(earlier)
        if is_undo:
            require_undo(before)
        conditions.require_version(len(actions))
        game = replay(before, actions)
        had_begun = game.history.has_begun
        change(SavedGame(before, game))
        events = new_events(game, max(clock.now(), before.updated_at), before.is_hinted)
        after = advanced(before, game, events)
        if events and delay > TIME_TOLERANCE:
            after = untimed(after, events[0].version)
        if is_quota_due(before, after) and not game.is_over:
            require_quota(connection, player, before.player_id, len(events), quota)
        return Draft(SavedGame(after, game), before, events, game.is_over or not had_begun)

    return commit(database, player, draft, conditions.key)


def commit(
    database: Database,
    player: Credential,
    draft: Callable[[Connection, bool], Draft],
    key: IdempotencyKey | None,
) -> SavedGame:
    """Store what `draft` makes of a game, which it is told whether to lock.

    The first draft is made before the transaction, so that it keeps no other writer waiting.
    """
    with database.read() as connection:
        drafted = draft(connection, False)
    if drafted.before is None:
        return drafted.saved
    with database.write() as connection:
        if _store(database, connection, player, drafted, key):
            return drafted.saved
    # Another change came first. With the game locked, none can come again. The first try may have
    # left it locked, and its player must be locked before it, so this is a new transaction.
    with database.write() as connection:
        require_player(connection, player, lock=True)
        drafted = draft(connection, True)
        is_stored = _store(database, connection, player, drafted, key)
        assert is_stored
    return drafted.saved


def require_undo(row: GameRow) -> None:
    """Raise `undo_disabled` if the game forbids it."""
    if not row.allow_undo:
        raise Problem("undo_disabled", "This game was dealt without undo or restart.")


def advanced(before: GameRow, game: Game, events: Sequence[EventRow]) -> GameRow:
    """The row after these events, which the game has had."""
    at, played, hints = before.updated_at, before.play_time, 0
    for event in events:
        if event.version > 1:
            played += time_played(at, event.at)
        at, hints = event.at, hints + event.after_hint
    return updated_row(before, game)._replace(
        updated_at=at,
        is_hinted=False,
        hints_used=None if before.hints_used is None else before.hints_used + hints,
        play_time=played,
    )


def untimed(row: GameRow, version: int) -> GameRow:
    """The row of a game whose event at this version has no true time."""
    return row._replace(untimed_from=row.untimed_from or version)


def _store(
    database: Database,
    connection: Connection,
    player: Credential,
    drafted: Draft,
    key: IdempotencyKey | None,
) -> bool:
    """False, with nothing stored, if the game has changed since the draft was made."""
    before, after, game = drafted.before, drafted.saved.row, drafted.saved.game
    if before is None:
        return True
    counts = drafted.changes_result and counts_for_record(after, game.history.has_begun)
    wins_challenge = after.status == "won" and after.challenge_id
    starts_practice = not before.version and after.is_offline and after.challenge_id
    stars = after.stars_row if drafted.changes_result else None
    stands_in = drafted.changes_result and after.stands_in_for
    owner = players.load(connection, after.player_id, lock=True) if drafted.changes_result else None
    if drafted.changes_result and not owner:
        return False  # Merged or deleted.
    if not games.advance(connection, before, after):
        return False
    events = list(drafted.events)
    if events[0].version != before.version + 1:
        raise DamagedGame(f"Game {before.id} is listed with another number of events.")
    if key:
        record = KeyRecord.of(key.key, key.fingerprint, len(events))
        events[-1] = events[-1]._replace(key_record=record)
    history.append(connection, after, events, stored=before.version)
    if owner:
        # A sync may bring both the first event and the last, from different days.
        ends = compress((events[0], events[-1]), (not before.version, game.is_over))
        zone = owner.zone(database.zone)
        activity.note(connection, owner, (clock.day_of(event.at, zone) for event in ends))
    if counts:
        result = result_of(after, partial(history.first_move_at, connection, after))
        count_result(connection, player.allowance, result)
    if starts_practice:
        mark = MarkRow(after.player_id, after.challenge_id or "", after.id, "played")
        dailies.store_mark(connection, mark)
    if stands_in:
        store_stand_in(connection, after)
    if stars:
        packs.store_stars(connection, stars)
    if wins_challenge and owner:
        store_win(connection, owner, after, game)
    elif owner:
        store_resignation(connection, owner, after, game)
    tell_play(database, connection, after, game, before.version)
    return True


def is_quota_due(before: GameRow, after: GameRow) -> bool:
    """Whether this change is one of those at which the player's games are added up."""
    return after.version // QUOTA_STRIDE > before.version // QUOTA_STRIDE


def require_quota(
    connection: Connection, player: Credential, player_id: str, events: int, quota: int
) -> None:
    """Raise `history_full` if that many more events would take the player over their quota."""
    pay_for_games(connection, player.allowance, player_id)
    stored_games, stored_events = games.stored_by(connection, player_id)
    if stored_games and stored_games * GAME_IN_EVENTS + stored_events + events > quota:
        detail = f"A player stores at most {quota:,} events. Delete some games to make room."
        raise Problem("history_full", detail, [SHARED.say("too_many_games")])


def play_batch(player: Credential, moves: Sequence[MoveRequest], saved: SavedGame) -> None:
    """As `play_all`. On a secret deal, no move may depend on a card that an earlier one shows."""
    game = saved.game
    is_guarded = len(moves) > 1 and saved.is_secret and game.deal.variant.hides_cards
    if is_guarded:
        player.allowance.spend_work(UNDO_IN_EVENTS * game.history.undos)
        mark_never_seen(game)
    play_all(game, moves, is_guarded=is_guarded)


def play_all(game: Game, moves: Sequence[MoveRequest], *, is_guarded: bool = False) -> None:
    """Play the moves in order. A refusal carries the `index` of the move that failed."""
    variant = game.deal.variant
    for index, move in enumerate(moves):
        try:
            variant.check_piles(game.table, move, f"moves.{index}.")
            if is_guarded:
                require_seen(game.table, move)
            game.apply(Event("move", game.table.resolve(move)))
        except Problem as problem:
            problem.extra["index"] = index
            raise


def new_events(game: Game, at: int, after_hint: bool = False) -> list[EventRow]:
    """The rows of what has happened since the replay, all at one time."""
    first = game.history.version - len(game.new_events)
    return [
        EventRow(first + number, str(event), at, after_hint and number == 1)
        for number, event in enumerate(game.new_events, 1)
    ]


def store_deal(
    connection: Connection, row: GameRow, game: Game, key: IdempotencyKey | None
) -> SavedGame:
    """Store a new game, with any moves that came with it."""
    row = games.add(connection, row)
    history.append(connection, row, new_events(game, row.created_at), stored=0)
    if key:
        record = DealKey(key.key, key.fingerprint, row.version)
        deal_keys.add(connection, row.number, row.player_id, record)
    return SavedGame(row, game)


def dealt_with(
    connection: Connection, player_id: str, key: IdempotencyKey | None
) -> SavedGame | None:
    """The game that an earlier request with this key dealt, as it left it."""
    if key is None or (found := deal_keys.find(connection, player_id, key.spellings)) is None:
        return None
    game_id, record = found
    require_same_request(record.fingerprint == key.fingerprint)
    return _as_it_was(connection, *load(connection, ADMIN, game_id), 0, record.version)


def _changed_with(
    connection: Connection, row: GameRow, actions: Sequence[str], key: IdempotencyKey | None
) -> SavedGame | None:
    """The game as an earlier change with this key left it."""
    if key is None or (found := history.find_key(connection, row, key.spellings)) is None:
        return None
    version, record = found
    if version > row.version:  # It has been stored since the game was read.
        row, actions = load(connection, ADMIN, row.id)
    require_same_request(record.request == digest(key.fingerprint, REQUEST_BYTES))
    return _as_it_was(connection, row, actions, version - record.events, version)


def _as_it_was(
    connection: Connection, row: GameRow, actions: Sequence[str], start: int, end: int
) -> SavedGame:
    game = replay(row, actions[:start])
    for action in actions[start:end]:
        game.apply(parse_event(action))
    return SavedGame(updated_row(row_at(connection, row, end), game), game)


def require_same_request(is_same: bool) -> None:
    """Raise InvalidInput if the key was first used for something else."""
    if not is_same:
        message = "This key was used for a different request. Send a new key with each change."
        raise InvalidInput(("Idempotency-Key", message))
