"""An admin's hand on players and entries: names, bans and strikes."""

from sqlalchemy import Connection

from service.engine.errors import Problem, quote
from service.rows import PlayerRow
from service.storage import boards, players, streaks
from service.storage.database import Database
from service.usecases import feed
from service.usecases.boards import require_challenge, require_entry
from service.usecases.replay import clean_id


def change_player(database: Database, player_id: str, **changes: str | bool | None) -> PlayerRow:
    """Set any of `name`, `name_is_locked` and `is_banned`. Raises `not_found`."""
    with database.write() as connection:
        if not (row := players.load(connection, clean_id(player_id), lock=True)):
            raise Problem("not_found", f"No player has the id {quote(player_id)}.")
        if changes:
            players.change(connection, row.id, **changes)
        if "is_banned" in changes:
            apply_ban(connection, row.id, bool(changes["is_banned"]))
        return players.load(connection, row.id) or row


def apply_ban(connection: Connection, player_id: str, is_banned: bool) -> None:
    """Take a locked player's entries off their boards, or put back those that are not struck."""
    for seen in boards.of_player(connection, player_id):
        if seen.judged(is_banned) == seen:
            continue
        if locked := boards.find_locking(connection, seen.challenge_id, player_id):
            boards.change(connection, locked[1], locked[1].judged(is_banned))


def strike(database: Database, challenge_id: str, player_id: str, is_struck: bool) -> None:
    """Take an entry off its board, or put it back unless its player is banned."""
    with database.write() as connection:
        owner = players.load(connection, clean_id(player_id), lock=True)
        challenge = require_challenge(connection, challenge_id, lock=True)
        entry = require_entry(connection, challenge, player_id)
        judged = entry.judged(bool(owner and owner.is_banned), is_struck)
        boards.change(connection, entry, judged)
        streaks.note_day(connection, entry.player_id, challenge.id)
        if is_struck != entry.is_struck_by_admin:
            feed.tell_strike(database, connection, challenge.variant, judged)
