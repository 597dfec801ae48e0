"""Leaderboards: the entry that a win makes, pages of a board, and an admin's hand on it."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection

from service import clock
from service.caller import Credential, Scope
from service.engine.errors import Problem
from service.engine.game import Deal, Game
from service.engine.moves import Move, format_moves
from service.storage import boards, challenges
from service.storage.boards import TOP, EntryRow, Listed, Place
from service.storage.challenges import ChallengeRow
from service.storage.database import Database
from service.storage.games import GameRow
from service.usecases.paging import Page, page_of, read_cursor
from service.usecases.players import callers_row
from service.usecases.replay import clean_id

RANK_BY = ("moves", "score", "seconds")


class Board(NamedTuple):
    page: Page[Listed]
    first_rank: int
    me: tuple[int, Listed] | None  # The caller's rank and entry.


def line_hash(deal: Deal, moves: Sequence[Move]) -> str:
    """Equal for wins that differ only after their last move to a column, as `finish` makes them.

    A win with no such move is hashed whole. The hashes are stored, so none may change.
    """
    kinds = deal.variant.piles
    # A target that is no pile stands for several, as in a deal to every column.
    ends = [
        number
        for number, move in enumerate(moves, 1)
        if kinds.get(move.target, "column") == "column"
    ]
    return sha256(format_moves(moves[: max(ends, default=len(moves))]).encode()).hexdigest()[:24]


def won_entry(entry: EntryRow, rank_by: str, row: GameRow, game: Game) -> EntryRow:
    """The entry, with the result of its game's win."""
    history = game.history
    moves = len(history.moves) + history.taken_back
    seconds = (row.updated_at - entry.entered_at) // clock.SECOND
    return entry._replace(
        at=row.updated_at,
        cost={"moves": moves, "score": -(row.score or 0), "seconds": seconds}[rank_by],
        moves=moves,
        score=row.score,
        hints_used=row.hints_used,
        undos_used=row.undos_used,
        play_seconds=row.play_time // clock.SECOND,
        line_hash=line_hash(game.deal, history.moves),
        line=format_moves(history.moves),
    )


def is_won_in_time(row: GameRow) -> bool:
    """Whether the game is a challenge's, and was won before that closed."""
    return row.status == "won" and row.updated_at < (row.secret_until or 0)


def rank_win(connection: Connection, row: GameRow, game: Game) -> None:
    """Put a challenge's game on its board, in the transaction of the winning move."""
    if found := boards.find_locking(connection, row.challenge_id or "", row.player_id):
        rank_by, entry = found
        if entry.game_id == row.id and not entry.has_won:
            boards.change(connection, entry, won_entry(entry, rank_by, row, game))


def require_challenge(
    connection: Connection, scope: Scope, challenge_id: str, *, lock: bool = False
) -> ChallengeRow:
    """The challenge with this id. Raises `not_found`."""
    row = challenges.find(connection, id=clean_id(challenge_id), lock=lock)
    if row and row.variant in scope:
        return row
    raise Problem("not_found", "There is no such challenge. Check the id.")


def read_board(
    database: Database,
    player: Credential,
    challenge_id: str,
    limit: int,
    cursor: str | None = None,
    around: str | None = None,
) -> Board:
    """A page of the board: after the cursor, or else around the caller, or else from the top."""
    with database.snapshot() as connection:
        caller, place, me = callers_row(connection, player), _read_place(cursor), None
        challenge_id = require_challenge(connection, player.scope, challenge_id).id
        own = boards.find(connection, challenge_id, caller.id)
        if own and own.is_ranked:
            me = boards.rank_of(connection, own), Listed(own, caller.name)
            if around and not cursor:
                place = boards.place_above(connection, own, (limit + 1) // 2)
        found = boards.ranked_after(connection, challenge_id, place, limit + 1)
        first_rank = boards.rank_of(connection, found[0].entry) if found else 1
    return Board(page_of(found, limit, _cursor_at), first_rank, me)


def list_entries(
    database: Database,
    scope: Scope,
    challenge_id: str,
    limit: int,
    cursor: str | None = None,
    flagged: bool = False,
    backwards: bool = False,
) -> Page[Listed]:
    """A page of every entry, for an admin."""
    with database.read() as connection:
        challenge_id = require_challenge(connection, scope, challenge_id).id
        place = _read_place(cursor)
        found = boards.all_after(connection, challenge_id, place, limit + 1, flagged, backwards)
    return page_of(found, limit, _cursor_at)


def read_entry(
    database: Database, scope: Scope, challenge_id: str, player_id: str
) -> tuple[ChallengeRow, EntryRow]:
    """Any entry, with its line. Raises `not_found`."""
    with database.read() as connection:
        challenge = require_challenge(connection, scope, challenge_id)
        return challenge, _require_entry(connection, challenge, player_id)


def strike(
    database: Database, scope: Scope, challenge_id: str, player_id: str, is_struck: bool
) -> None:
    """Take an entry off its board, or put it back."""
    with database.write() as connection:
        challenge = require_challenge(connection, scope, challenge_id, lock=True)
        entry = _require_entry(connection, challenge, player_id)
        boards.change(connection, entry, entry._replace(is_struck=is_struck))


def _require_entry(connection: Connection, challenge: ChallengeRow, player_id: str) -> EntryRow:
    if entry := boards.find(connection, challenge.id, clean_id(player_id)):
        return entry
    raise Problem("not_found", "That player has no entry in this challenge.")


def _cursor_at(listed: Listed) -> str:
    return "_".join(map(str, listed.entry.place))


def _read_place(cursor: str | None) -> Place:
    if not cursor:
        return TOP
    pattern = f"(-?[0-9]{{1,9}}|{boards.UNRANKED})_[0-9]{{1,18}}_[0-9a-f]{{24}}"
    cost, at, player_id = read_cursor(cursor, pattern).split("_")
    return int(cost), int(at), player_id
