"""Leaderboards: the entry that a win makes, and pages of a board."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection

from service import clock
from service.caller import Credential
from service.engine.errors import Problem
from service.engine.game import Deal, Game
from service.engine.moves import Move, format_moves
from service.rows import (
    UNRANKED,
    ChallengeRow,
    DayRow,
    EntryRow,
    GameRow,
    Listed,
    MarkRow,
    Place,
    PlayerRow,
)
from service.storage import boards, challenges, dailies, days, streaks
from service.storage.boards import TOP
from service.storage.dailies import GRACE
from service.storage.database import Database
from service.usecases.paging import Page, page_of, read_cursor
from service.usecases.players import callers_row
from service.usecases.replay import clean_id

MAX_FRIENDS = 200
_BOTTOM: Place = (UNRANKED, 0, "")
_NO_SUCH_CHALLENGE = "There is no such challenge. Check the id."
_UPWARDS = "up_"  # Begins a cursor to the page before.


class Board(NamedTuple):
    """Entries with their ranks."""

    items: list[tuple[int, Listed]]
    has_previous: bool
    has_next: bool
    me: tuple[int, Listed] | None = None
    is_mine_struck: bool = False

    @property
    def previous_cursor(self) -> str | None:
        return _UPWARDS + _cursor_at(self.items[0][1]) if self.items and self.has_previous else None

    @property
    def next_cursor(self) -> str | None:
        return _cursor_at(self.items[-1][1]) if self.items and self.has_next else None


def line_hash(deal: Deal, moves: Sequence[Move]) -> str:
    """Equal for wins that differ only after their last move to a column, as `finish` makes them.

    A win with no such move is hashed whole. The hashes are stored, so none may change.
    """
    kinds = deal.variant.empty_table(deal.options).kinds
    # A target that is no pile stands for several, as in a deal to every column.
    ends = [
        number
        for number, move in enumerate(moves, 1)
        if kinds.get(move.target, "column") == "column"
    ]
    return sha256(format_moves(moves[: max(ends, default=len(moves))]).encode()).hexdigest()[:24]


def won_entry(entry: EntryRow, rank_by: str, row: GameRow, game: Game) -> EntryRow:
    """The entry, with the result of its game's win, or of a resignation that is ranked."""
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
        is_resigned=history.resigned,
        # Many who give up early make the same moves, and have copied nobody.
        line_hash=None if history.resigned else line_hash(game.deal, history.moves),
        line=format_moves(history.moves),
    )


def had_extra_help(challenge: ChallengeRow, entry: EntryRow) -> bool:
    """Whether it is the win that the challenge was made from, with help that others are denied.

    Which kind each hint was is not stored, so any may have been a perfect one.
    """
    hints = entry.hints_used and challenge.allow_hints != "all"
    undos = entry.undos_used and not challenge.allow_undo
    return entry.entered_at < challenge.created_at and bool(hints or undos)


def is_won_in_time(row: GameRow) -> bool:
    """Whether the game is a challenge's, and was won before that closed for its player."""
    return row.status == "won" and row.updated_at < row.closes_at


def is_resigned_in_time(row: GameRow) -> bool:
    """As `is_won_in_time`."""
    return row.status == "resigned" and row.updated_at < row.closes_at


def state_of_win(row: GameRow) -> str:
    """What a won game makes of its day."""
    if row.updated_at < (row.day_starts_at or 0):
        return "played"
    if row.day_ends_at is None and row.practice == "asked":
        return "won_late"  # Practice won no day in the release that dealt it.
    return "won" if row.updated_at < (row.day_ends_at or row.closes_at) + GRACE else "won_late"


def day_of_stand_in(row: GameRow) -> DayRow:
    """What a stand-in that has begun makes of its day."""
    state = state_of_win(row) if row.status == "won" else "played"
    return DayRow(row.player_id, row.stands_in_for or "", row.variant, row.id, state)


def store_stand_in(connection: Connection, row: GameRow) -> None:
    """Put a locked player's stand-in in their calendar."""
    day = day_of_stand_in(row)
    days.store(connection, day)
    streaks.note_date(connection, day.player_id, day.date)


def store_win(connection: Connection, owner: PlayerRow, row: GameRow, game: Game) -> None:
    """Put a challenge's game on its board, or else in the calendar, with the winning move."""
    challenge_id = row.challenge_id or ""
    # The entry says which game is the attempt: a merge may have changed that since `row` was read.
    found = None if row.practice else boards.find_locking(connection, challenge_id, owner.id)
    if found and found[1].game_id == row.id and is_won_in_time(row):
        rank_by, entry = found
        if not entry.has_won:
            won = won_entry(entry, rank_by, row, game).judged(owner.is_banned)
            boards.change(connection, entry, won)
    else:
        dailies.store_mark(connection, MarkRow(owner.id, challenge_id, row.id, state_of_win(row)))
    streaks.note_day(connection, owner.id, challenge_id)


def store_resignation(connection: Connection, owner: PlayerRow, row: GameRow, game: Game) -> None:
    """Put a resigned attempt on the board, if its event ranks those."""
    event = challenges.find(connection, id=row.challenge_id) if is_resigned_in_time(row) else None
    if event and event.ranks_resigned:
        found = boards.find_locking(connection, event.id, owner.id)
        if found and (entry := found[1]).game_id == row.id:
            ranked = won_entry(entry, event.rank_by, row, game).judged(owner.is_banned)
            boards.change(connection, entry, ranked)


def require_challenge(
    connection: Connection, challenge_id: str, *, lock: bool = False
) -> ChallengeRow:
    """The challenge with this id. Raises `not_found`."""
    row = challenges.find(connection, id=clean_id(challenge_id), lock=lock)
    if row:
        return row
    raise Problem("not_found", _NO_SUCH_CHALLENGE)


def require_opened(connection: Connection, player: Credential, challenge_id: str) -> ChallengeRow:
    """As `require_challenge`. To a player, an event does not exist until it opens."""
    row = require_challenge(connection, challenge_id)
    if (row.opens_at or 0) > clock.now():
        raise Problem("not_found", _NO_SUCH_CHALLENGE)
    return row


def read_board(
    database: Database,
    player: Credential,
    challenge_id: str,
    limit: int,
    cursor: str | None = None,
    around: str | None = None,
    players: Collection[str] | None = None,
) -> tuple[ChallengeRow, Board]:
    """A page of the board: from the cursor, or else around the caller, or else from the top."""
    is_upwards = bool(cursor and cursor.startswith(_UPWARDS))
    with database.snapshot() as connection:
        caller = callers_row(connection, player)
        place = _read_place(cursor and (cursor.removeprefix(_UPWARDS) or cursor))
        challenge = require_opened(connection, player, challenge_id)
        own, me = boards.find(connection, challenge.id, caller.id), None
        if own and own.is_ranked:
            me = boards.rank_of(connection, own), Listed(own, caller.name)
        middle = own if me and around and not cursor else None
        read = _page_of_all if players is None else partial(_page_of_friends, players)
        board = read(connection, challenge.id, limit, place, is_upwards, middle)
    return challenge, board._replace(me=me, is_mine_struck=bool(own and own.is_struck_by_admin))


def _page_of_all(
    connection: Connection,
    challenge_id: str,
    limit: int,
    place: Place,
    is_upwards: bool,
    middle: EntryRow | None,
) -> Board:
    if is_upwards:
        found = boards.ranked_before(connection, challenge_id, min(place, _BOTTOM), limit)
    else:
        place = boards.place_above(connection, middle, (limit + 1) // 2) if middle else place
        found = boards.ranked_after(connection, challenge_id, place, limit + 1)
    first = boards.rank_of(connection, found[0].entry) if found else 1
    return Board(list(enumerate(found[:limit], first)), first > 1, is_upwards or len(found) > limit)


def _page_of_friends(
    player_ids: Collection[str],
    connection: Connection,
    challenge_id: str,
    limit: int,
    place: Place,
    is_upwards: bool,
    middle: EntryRow | None,
) -> Board:
    found = boards.ranked_among(connection, challenge_id, player_ids)
    places = [each.entry.place for each in found]
    if is_upwards:
        end = bisect_left(places, place)
        start = max(end - limit, 0)
    else:
        start = bisect_right(places, place)
        if middle:
            start = max(bisect_left(places, middle.place) - (limit - 1) // 2, 0)
        end = start + limit
    ranks = boards.ranks_of(connection, challenge_id, places[start:end])
    return Board(list(zip(ranks, found[start:end], strict=True)), start > 0, end < len(found))


def list_entries(
    database: Database,
    challenge_id: str,
    limit: int,
    cursor: str | None = None,
    flagged: bool = False,
    backwards: bool = False,
) -> Page[Listed]:
    """A page of every entry, for an admin."""
    with database.read() as connection:
        challenge_id = require_challenge(connection, challenge_id).id
        place = _read_place(cursor)
        found = boards.all_after(connection, challenge_id, place, limit + 1, flagged, backwards)
    return page_of(found, limit, _cursor_at)


def read_entry(
    database: Database, challenge_id: str, player_id: str
) -> tuple[ChallengeRow, EntryRow]:
    """Any entry, with its line. Raises `not_found`."""
    with database.read() as connection:
        challenge = require_challenge(connection, challenge_id)
        return challenge, require_entry(connection, challenge, player_id)


def require_entry(connection: Connection, challenge: ChallengeRow, player_id: str) -> EntryRow:
    """The player's entry. Raises `not_found`."""
    if entry := boards.find(connection, challenge.id, clean_id(player_id)):
        return entry
    raise Problem("not_found", "That player has no entry in this challenge.")


def _cursor_at(listed: Listed) -> str:
    return "_".join(map(str, listed.entry.place))


def _read_place(cursor: str | None) -> Place:
    if not cursor:
        return TOP
    pattern = f"(-?[0-9]{{1,9}}|{UNRANKED})_[0-9]{{1,18}}_[0-9a-f]{{24}}"
    cost, at, player_id = read_cursor(cursor, pattern).split("_")
    return int(cost), int(at), player_id
