"""Deals a challenge's games: each player's one attempt, and practice."""

from datetime import date, tzinfo

from sqlalchemy import Connection

from service import clock
from service.caller import Credential
from service.engine.errors import Problem
from service.engine.game import FINAL_STATUSES, Game
from service.rows import ChallengeRow, EntryRow, GameRow, LevelRow, MarkRow, PlayerRow
from service.storage import boards, challenges, dailies, games
from service.storage.database import Database
from service.usecases.boards import require_challenge, require_opened
from service.usecases.moves import (
    GAME_IN_EVENTS,
    IdempotencyKey,
    dealt_with,
    require_quota,
    require_same_request,
    store_deal,
)
from service.usecases.players import callers_row, new_id, require_player
from service.usecases.replay import (
    SavedGame,
    load,
    replay,
    require_open_deal,
    stored_deal,
    updated_row,
)

_COPIED = (
    "variant", "rules_version", "options", "deck", "seed", "allow_undo",
    "allow_hints", "definition", "goal", "setup",
)  # fmt: skip


def enter(
    database: Database, zone: tzinfo, player: Credential, challenge_id: str, quota: int
) -> tuple[SavedGame, bool]:
    """The player's one game in the challenge, and whether this call dealt it."""
    with database.read() as connection:
        player_id = require_player(connection, player)
        challenge = require_opened(connection, player, challenge_id)
        if entry := boards.find(connection, challenge.id, player_id):
            return _resume(connection, player, entry), False
        require_quota(connection, player, player_id, GAME_IN_EVENTS, quota)
    game = Game(stored_deal(challenge))
    with database.write() as connection:
        entrant = callers_row(connection, player, lock=True)
        challenge = _held_still(connection, challenge)
        entry = boards.find(connection, challenge.id, entrant.id)
        if entry is None:
            row = updated_row(_game_row(challenge, entrant, zone), game)
            _require_enterable(connection, challenge, row, entrant.zone(zone))
            require_admitted(entrant, challenge.signed_in_only)
            boards.add(connection, new_entry(challenge, row, entrant))
            return SavedGame(games.add(connection, row), game), True
        return _resume(connection, player, entry), False


def _require_enterable(
    connection: Connection, challenge: ChallengeRow, row: GameRow, zone: tzinfo
) -> None:
    if row.created_at >= row.closes_at:
        raise Problem("challenge_closed", f"It closed at {clock.timestamp(row.closes_at)}.")
    if challenge.date and challenge.date > (today := str(clock.day_of(row.created_at, zone))):
        raise Problem("not_found", f"That day has not come. Today is {today}, in {zone}.")
    if dailies.find_mark(connection, row.player_id, challenge.id):
        raise Problem("already_entered", "You gave up your one attempt by practising this deal.")


def _resume(connection: Connection, player: Credential, entry: EntryRow) -> SavedGame:
    if not games.find(connection, entry.game_id):
        raise Problem("already_entered", "You have had your one attempt, and its game is deleted.")
    row, actions = load(connection, player, entry.game_id)
    return SavedGame(row, replay(row, actions))


def practise(
    database: Database,
    zone: tzinfo,
    player: Credential,
    challenge_id: str,
    key: IdempotencyKey | None,
    quota: int,
    offline: bool = False,
) -> SavedGame:
    """An unranked game on the challenge's deal. It keeps the challenge's rules and its secret."""
    with database.read() as connection:
        player_id = require_player(connection, player)
        challenge = require_opened(connection, player, challenge_id)
        if earlier := _practice_dealt_with(connection, challenge, player_id, key):
            return earlier
        require_quota(connection, player, player_id, GAME_IN_EVENTS, quota)
    game = Game(stored_deal(challenge))
    with database.write() as connection:
        owner = callers_row(connection, player, lock=True)
        player_id = owner.id
        if earlier := _practice_dealt_with(connection, challenge, player_id, key):
            return earlier
        challenge = _held_still(connection, challenge)
        row = updated_row(_game_row(challenge, owner, zone), game)._replace(practice="asked")
        if offline:
            require_open_deal(row)
            row = row._replace(is_offline=True)
        if not _is_attempt_over(connection, challenge, row):
            detail = "While the challenge is open, win or resign your one attempt first."
            raise Problem("attempt_unfinished", detail)
        saved = store_deal(connection, row, game, key)
        if not offline:  # A deal in hand is marked at its first event.
            mark = MarkRow(player_id, challenge.id, row.id, "played", row.created_at)
            dailies.store_mark(connection, mark)
    return saved


def _practice_dealt_with(
    connection: Connection, challenge: ChallengeRow, player_id: str, key: IdempotencyKey | None
) -> SavedGame | None:
    earlier = dealt_with(connection, player_id, key)
    if earlier:  # A fingerprint leaves out the ids in a path.
        require_same_request(earlier.row.challenge_id == challenge.id)
    return earlier


def _is_attempt_over(connection: Connection, challenge: ChallengeRow, practice: GameRow) -> bool:
    """Whether it is finished, deleted, too late, or given up by earlier practice."""
    now, player_id = practice.created_at, practice.player_id
    if not (entry := boards.find(connection, challenge.id, player_id)):
        is_given_up = dailies.find_mark(connection, player_id, challenge.id) is not None
        return is_given_up or now >= practice.closes_at
    attempt = games.find(connection, entry.game_id)
    return attempt is None or attempt.status in FINAL_STATUSES or now >= attempt.closes_at


def require_admitted(player: PlayerRow, signed_in_only: bool) -> None:
    """Raise `sign_in_required` for a guest, if guests are kept out."""
    if signed_in_only and not player.is_signed_in:
        raise Problem(
            "sign_in_required", "Only players who have signed in may enter this challenge."
        )


def game_row(dealt: ChallengeRow | LevelRow, player_id: str, chosen_by: str) -> GameRow:
    """A new game on that deal, under its rules."""
    now, copies = clock.now(), {name: getattr(dealt, name) for name in _COPIED}
    return GameRow(
        0, new_id(), player_id, chosen_by=chosen_by, created_at=now, updated_at=now, **copies
    )


def _game_row(challenge: ChallengeRow, player: PlayerRow, zone: tzinfo) -> GameRow:
    is_arranged = challenge.seed is None or challenge.setup
    day = date.fromisoformat(challenge.date) if challenge.date else None
    return game_row(challenge, player.id, "operator" if is_arranged else "server")._replace(
        difficulty=challenge.difficulty,
        challenge_id=challenge.id,
        secret_until=challenge.closes_at,
        day_ends_at=clock.end_of(day, player.zone(zone)) if day else None,
    )


def _held_still(connection: Connection, challenge: ChallengeRow) -> ChallengeRow:
    """An event may have been changed or withdrawn since it was read. Now that must wait."""
    if not challenge.opens_at:
        return challenge
    challenges.lock_event(connection, challenge.id)
    return require_challenge(connection, challenge.id)


def new_entry(challenge: ChallengeRow, game: GameRow, player: PlayerRow) -> EntryRow:
    """The entry that this game makes, as yet with no win."""
    entry = EntryRow(player.id, challenge.id, game.id, game.created_at, game.created_at)
    return entry.judged(player.is_banned)
