"""Whole games, players and challenges, read and written in bulk."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, groupby, starmap
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Row, Table, and_, case, select, tuple_, union

from service.rows import (
    OWNED,
    Account,
    ChallengeRow,
    GameFilter,
    GameRow,
    ItemRow,
    Pack,
    PackRow,
    PlayerRow,
    RecordKey,
    ResultRow,
    Stretch,
    WholeGame,
)
from service.storage import deal_keys, feed, history, identities, tables
from service.storage import games as one_game
from service.storage.challenges import is_players
from service.storage.database import Database
from service.storage.games import matching
from service.storage.packs import with_levels
from service.storage.players import DELETED_IDS, players_with, tokens_of
from service.storage.queries import first
from service.storage.tables import (
    challenges,
    entries,
    games,
    marks,
    packs,
    players,
    records,
    results,
    stars,
)

Item = TypeVar("Item")
Rows = Sequence[Row[Any]]
Conditions = Sequence[ColumnElement[bool]]

BATCH_GAMES = 500
_BATCH_EVENTS = 20_000
_IS_ITS_RECORD = and_(*(records.c[name] == results.c[name] for name in RecordKey._fields))
# An offline game's result is placed at its first move.
_LAST_PLACE = case((games.c.is_offline, games.c.updated_at), else_=games.c.created_at)
_IS_ITS_RESULT = (
    (results.c.player_id == games.c.player_id)
    & (results.c.variant == games.c.variant)
    & (results.c.options == games.c.options)
    & results.c.dealt_at.between(games.c.created_at, _LAST_PLACE)
    & (results.c.game_id == games.c.id)
)


def oldest_first(database: Database, wanted: GameFilter) -> Iterator[tuple[Account, WholeGame]]:
    """Holds one bounded batch at a time, each from a snapshot of its own."""
    query = select(games).where(*matching(wanted), games.c.player_id.not_in(DELETED_IDS))
    query = query.order_by(games.c.number).limit(BATCH_GAMES)
    after = 0
    while True:
        with database.snapshot() as connection:
            rows = [GameRow(*r) for r in connection.execute(query.where(games.c.number > after))]
            batch = _complete(connection, rows[: _batch_length([row.version for row in rows])])
        if not batch:
            return
        yield from batch
        after = batch[-1][1].row.number


def _batch_length(versions: Sequence[int]) -> int:
    """How many of these games make a batch. The one that fills it is the last."""
    return 1 + sum(events < _BATCH_EVENTS for events in accumulate(versions[:-1]))


def _complete(connection: Connection, rows: list[GameRow]) -> list[tuple[Account, WholeGame]]:
    numbers = [row.number for row in rows]
    keys = deal_keys.of_games(connection, numbers)
    counted = select(results).join_from(games, results, _IS_ITS_RESULT)
    counted = counted.join(records, _IS_ITS_RECORD).where(games.c.number.in_(numbers))
    outcomes = {found.game_id: ResultRow._make(found) for found in connection.execute(counted)}
    owners = _accounts(connection, [row.player_id for row in rows])
    return [
        (owners[row.player_id], WholeGame(row, events, keys.get(row.number), outcomes.get(row.id)))
        for row, events in zip(rows, history.read_many(connection, rows), strict=True)
    ]


def _accounts(connection: Connection, player_ids: Sequence[str]) -> dict[str, Account]:
    # A game whose owner is missing is damaged, and must still be seen to be reported.
    found = {player_id: PlayerRow(player_id, 0) for player_id in player_ids}
    found |= {row.id: row for row in players_with(connection, list(found))}
    held, known_as = defaultdict(list), defaultdict(list)
    for token in tokens_of(connection, list(found)):
        held[token.player_id].append(token)
    for identity in identities.of_players(connection, list(found)):
        known_as[identity.player_id].append(identity)
    return {row.id: Account(row, held[row.id], known_as[row.id]) for row in found.values()}


def players_without_games(database: Database, only: str | None) -> Iterator[Account]:
    """In order of id. `only` narrows them to that one."""
    owns_a_game = select(games.c.number).where(games.c.player_id == players.c.id).exists()

    def accounts(connection: Connection, rows: Rows) -> Iterable[Account]:
        return _accounts(connection, [row.id for row in rows]).values()

    return _in_batches(database, players, [~owns_a_game, ~players.c.is_deleted], only, accounts)


def owned(database: Database, name: str, only: str | None) -> Iterator[tuple[Account, list[Any]]]:
    """The rows of one of the `OWNED` tables, a few hundred of one player's at a time.

    The result of a game that is still stored is left out, since it goes with the game.
    """

    def by_owner(connection: Connection, rows: Rows) -> Iterator[tuple[Account, list[Any]]]:
        owners = _accounts(connection, [row.player_id for row in rows])
        for player_id, own in groupby(rows, key=lambda row: row.player_id):
            yield owners[player_id], [OWNED[name](*row) for row in own]

    table, conditions = tables.metadata.tables[name], []
    if table is results:
        conditions.append(~select(games.c.number).where(games.c.id == results.c.game_id).exists())
    return _in_batches(database, table, conditions, only, by_owner)


def feed_items_of(database: Database, owner_id: str) -> Iterator[ItemRow]:
    """In the order of writing. One that no reader has seen has no position yet."""
    theirs = [tables.feed.c.owner_id == owner_id]
    return _every(database, tables.feed, theirs, lambda _number, *item: ItemRow(*item))


def whole_feed(database: Database) -> Iterator[Stretch]:
    """A stretch at a time. New items are given their positions first, as a reader would."""
    while True:
        with database.read() as connection:
            if not feed.unplaced(connection):
                start, last = feed.ends(connection)
                break
        with database.write() as connection:
            feed.lock(connection)
            feed.place(connection)
    has_more = last > 0
    while has_more:
        with database.read() as connection:
            items = [it for it in feed.after(connection, start, BATCH_GAMES) if it.position <= last]
        end = items[-1].position if len(items) == BATCH_GAMES else last
        yield Stretch(start, end, items)
        start, has_more = end, end < last


def misdealt_practice(database: Database, only: str | None) -> Iterator[GameRow]:
    """Practice games that differ from their stored challenge in the deal, or in what is secret."""
    copies = ("variant", "options", "deck", "goal", "setup", "allow_undo", "allow_hints")
    is_same = and_(
        games.c.secret_until.is_not_distinct_from(challenges.c.closes_at),
        *(games.c[name].is_not_distinct_from(challenges.c[name]) for name in copies),
    )
    differs = select(challenges.c.id).where(challenges.c.id == games.c.challenge_id, ~is_same)
    conditions = [games.c.practice.is_not(None), differs.exists(), *matching(GameFilter(only))]
    return _every(database, games, conditions, GameRow)


def games_without_entries(database: Database, only: str | None) -> Iterator[GameRow]:
    """Attempts at a stored challenge in which their player has no entry, or another one."""
    its_challenge = select(challenges.c.id).where(challenges.c.id == games.c.challenge_id)
    its_entry = select(entries.c.game_id).where(
        entries.c.player_id == games.c.player_id,
        entries.c.challenge_id == games.c.challenge_id,
        entries.c.game_id == games.c.id,
    )
    conditions = [games.c.practice.is_(None), its_challenge.exists(), ~its_entry.exists()]
    conditions += matching(GameFilter(only))
    return _every(database, games, conditions, GameRow)


def every_challenge(database: Database, only: str | None) -> Iterator[ChallengeRow]:
    """`only` narrows them to those which that player made, entered or has a mark for."""
    marked = select(marks.c.challenge_id).where(marks.c.player_id == only)
    conditions = [is_players(only) | challenges.c.id.in_(marked)] if only else []
    return _every(database, challenges, conditions, ChallengeRow)


def every_pack(database: Database, only: str | None) -> Iterator[Pack]:
    """`only` narrows them to those that this player has dealt. One is in memory at a time."""
    tried = union(*(select(it.c.pack_id).filter_by(player_id=only) for it in (stars, games)))
    for row in _every(database, packs, [packs.c.id.in_(tried)] if only else [], PackRow):
        with database.read() as connection:
            pack = with_levels(connection, row)
        yield pack


def check_level_games(
    database: Database, only: str | None, check: Callable[[Connection, GameRow], Item]
) -> Iterator[Item]:
    """As `check_each`, for the games of levels."""

    def checked(connection: Connection, rows: Rows) -> Iterable[Item]:
        return (check(connection, GameRow._make(row)) for row in rows)

    conditions = [games.c.pack_id.is_not(None), *matching(GameFilter(only))]
    return _in_batches(database, games, conditions, None, checked)


def check_each(
    database: Database,
    table: Table,
    only: str | None,
    check: Callable[[Connection, Row[Any]], Item],
) -> Iterator[Item]:
    """What `check` makes of each row, on a connection that sees the moment it was read."""

    def checked(connection: Connection, rows: Rows) -> Iterable[Item]:
        return (check(connection, row) for row in rows)

    return _in_batches(database, table, [], only, checked)


def _every(
    database: Database, table: Table, conditions: Conditions, kind: Callable[..., Item]
) -> Iterator[Item]:
    return _in_batches(database, table, conditions, None, lambda _, rows: starmap(kind, rows))


def _in_batches(
    database: Database,
    table: Table,
    conditions: Conditions,
    player_id: str | None,
    read: Callable[[Connection, Rows], Iterable[Item]],
) -> Iterator[Item]:
    """Pages through a table by its primary key. `player_id` narrows the first column of that.

    Each page is read in a snapshot, which is closed before a slow reader gets any of it.
    """
    key = list(table.primary_key)
    query = select(table).where(*conditions).order_by(*key).limit(BATCH_GAMES)
    if "player_id" in table.c:
        query = query.where(table.c.player_id.not_in(DELETED_IDS))
    page = query = query.where(key[0] == player_id) if player_id else query
    while True:
        with database.snapshot() as connection:
            rows = connection.execute(page).all()
            items = list(read(connection, rows))
        if not rows:
            return
        yield from items
        page = query.where(tuple_(*key) > tuple(rows[-1][: len(key)]))


def result_in_record(connection: Connection, row: GameRow | ResultRow) -> ResultRow | None:
    """How a game stands in its player's record, which outlives it."""
    place = results.c.dealt_at
    # An offline game's place is its first move, which this copy may not have had.
    if isinstance(row, GameRow):
        game_id = row.id
        is_placed = place >= row.created_at if row.is_offline else place == row.created_at
    else:
        game_id = row.game_id
        is_placed = results.c.offline if row.offline else place == row.dealt_at
    key = {name: getattr(row, name) for name in RecordKey._fields}
    query = select(results).filter_by(game_id=game_id, **key).where(is_placed)
    return first(ResultRow, connection.execute(query))


def add(connection: Connection, game: WholeGame) -> None:
    """Store a game with its events and keys."""
    row = one_game.add(connection, game.row)
    history.append(connection, row, game.events, stored=0)
    if game.deal_key:
        deal_keys.add(connection, row.number, row.player_id, game.deal_key)


def remove_in_batches(database: Database, wanted: GameFilter) -> Iterator[int]:
    """Yields how many games each batch removed. Short transactions let play go on meanwhile."""
    conditions, after = matching(wanted), 0
    query = select(games.c.number, games.c.version).where(*conditions)
    query = query.order_by(games.c.number).limit(BATCH_GAMES)
    while True:
        with database.read() as connection:
            rows = connection.execute(query.where(games.c.number > after)).all()
        numbers = [row.number for row in rows[: _batch_length([row.version for row in rows])]]
        if not numbers:
            return
        with database.write() as connection:
            # Checked again, since a game may have been played in the meantime.
            removed = one_game.remove_all(connection, games.c.number.in_(numbers), *conditions)
        yield removed
        after = numbers[-1]
