"""Whole games, players and challenges, read and written in bulk."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, groupby
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Connection, Row, Table, and_, case, select, tuple_

from service.storage import deal_keys, feed, history, identities, tables
from service.storage import games as one_game
from service.storage.boards import EntryRow
from service.storage.challenges import ChallengeRow, is_players
from service.storage.dailies import MarkRow, RulesRow
from service.storage.database import Database
from service.storage.deal_keys import DealKey
from service.storage.feed import ItemRow, Stretch
from service.storage.games import IS_OFFLINE, GameFilter, GameRow
from service.storage.identities import IdentityRow
from service.storage.packing import EventRow
from service.storage.players import DELETED_IDS, PlayerRow, TokenRow, tokens_of
from service.storage.records import RecordKey, ResultRow
from service.storage.tables import (
    challenges,
    entries,
    games,
    marks,
    players,
    records,
    results,
)

Item = TypeVar("Item")
Rows = Sequence[Row[Any]]

BATCH_GAMES = 500
_BATCH_EVENTS = 20_000
_IS_ITS_RECORD = and_(*(records.c[name] == results.c[name] for name in RecordKey._fields))
# An offline game's result is placed at its first move.
_LAST_PLACE = case((IS_OFFLINE, games.c.updated_at), else_=games.c.created_at)
_IS_ITS_RESULT = (
    (results.c.player_id == games.c.player_id)
    & (results.c.variant == games.c.variant)
    & (results.c.options == games.c.options)
    & results.c.dealt_at.between(games.c.created_at, _LAST_PLACE)
    & (results.c.game_id == games.c.id)
)


class Account(NamedTuple):
    player: PlayerRow
    tokens: Sequence[TokenRow]
    identities: Sequence[IdentityRow] = ()


class WholeGame(NamedTuple):
    row: GameRow
    events: Sequence[EventRow]
    deal_key: DealKey | None
    result: ResultRow | None = None

    @property
    def idempotency_keys(self) -> list[str]:
        digests = [f"sha256:{each.key_record.key.hex()}" for each in self.events if each.key_record]
        return [self.deal_key.key, *digests] if self.deal_key else digests

    @property
    def hinted_versions(self) -> list[int] | None:
        """Those at which a hint was given, the latest too. None if hints were not counted."""
        if self.row.hints_used is None:
            return None
        earlier = [event.version - 1 for event in self.events if event.after_hint]
        return [*earlier, self.row.version] if self.row.is_hinted else earlier


class Line(NamedTuple):
    """One line of an export: a player and perhaps things of theirs, or one of the last three."""

    account: Account | None = None
    game: WholeGame | None = None
    results: Sequence[ResultRow] = ()
    entries: Sequence[EntryRow] = ()
    marks: Sequence[MarkRow] = ()
    challenge: ChallengeRow | None = None
    daily_rules: RulesRow | None = None
    feed: Stretch | None = None


def oldest_first(database: Database, wanted: GameFilter) -> Iterator[tuple[Account, WholeGame]]:
    """Holds one bounded batch at a time, each from a snapshot of its own."""
    query = select(games).where(*wanted.conditions(), games.c.player_id.not_in(DELETED_IDS))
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
    for row in connection.execute(
        select(*players.c[PlayerRow._fields]).where(players.c.id.in_(found))
    ):
        found[row.id] = PlayerRow._make(row)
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


def results_without_games(
    database: Database, only: str | None
) -> Iterator[tuple[Account, list[ResultRow]]]:
    """What records keep of games that are gone, a few hundred of one player's at a time."""
    has_its_game = select(games.c.number).where(games.c.id == results.c.game_id).exists()
    conditions = [~has_its_game]
    return _in_batches(database, results, conditions, only, partial(_by_owner, ResultRow._make))


def every_entry(database: Database, only: str | None) -> Iterator[tuple[Account, list[EntryRow]]]:
    """A few hundred of one player's at a time."""
    return _in_batches(database, entries, [], only, partial(_by_owner, EntryRow._make))


def every_mark(database: Database, only: str | None) -> Iterator[tuple[Account, list[MarkRow]]]:
    """A few hundred of one player's at a time."""
    return _in_batches(database, marks, [], only, partial(_by_owner, MarkRow._make))


def feed_items_of(database: Database, owner_id: str) -> Iterator[ItemRow]:
    """In the order of writing. One that no reader has seen has no position yet."""

    def items(_: Connection, rows: Rows) -> Iterable[ItemRow]:
        return (ItemRow._make(row[1:]) for row in rows)

    return _in_batches(database, tables.feed, [tables.feed.c.owner_id == owner_id], None, items)


def whole_feed(database: Database) -> Iterator[Stretch]:
    """A stretch at a time. New items are given their positions first, as a reader would."""
    with database.read() as connection:
        has_more = bool(feed.unplaced(connection))
    while has_more:
        with database.write() as connection:
            feed.lock(connection)
            feed.place(connection)
            has_more = len(feed.unplaced(connection)) > 0
    with database.read() as connection:
        start, last = feed.ends(connection)
    has_more = last > 0
    while has_more:
        with database.read() as connection:
            items = [it for it in feed.after(connection, start, BATCH_GAMES) if it.position <= last]
        end = items[-1].position if len(items) == BATCH_GAMES else last
        yield Stretch(start, end, items)
        start, has_more = end, end < last


def misdealt_practice(database: Database, only: str | None) -> Iterator[GameRow]:
    """Practice games that differ from their stored challenge in the deal, or in what is secret."""
    copies = ("variant", "options", "deck", "allow_undo", "allow_hints")
    is_same = and_(
        games.c.secret_until.is_not_distinct_from(challenges.c.closes_at),
        *(games.c[name] == challenges.c[name] for name in copies),
    )
    differs = select(challenges.c.id).where(challenges.c.id == games.c.challenge_id, ~is_same)
    conditions = [games.c.practice.is_not(None), differs.exists(), *GameFilter(only).conditions()]
    return _in_batches(database, games, conditions, None, lambda _, rows: map(GameRow._make, rows))


def games_without_entries(database: Database, only: str | None) -> Iterator[GameRow]:
    """Attempts at a stored challenge in which their player has no entry, or another one."""
    its_challenge = select(challenges.c.id).where(challenges.c.id == games.c.challenge_id)
    its_entry = select(entries.c.game_id).where(
        entries.c.player_id == games.c.player_id,
        entries.c.challenge_id == games.c.challenge_id,
        entries.c.game_id == games.c.id,
    )
    conditions = [games.c.practice.is_(None), its_challenge.exists(), ~its_entry.exists()]
    conditions += GameFilter(only).conditions()
    return _in_batches(database, games, conditions, None, lambda _, rows: map(GameRow._make, rows))


def _by_owner(
    make: Callable[[Row[Any]], Item], connection: Connection, rows: Rows
) -> Iterable[tuple[Account, list[Item]]]:
    owners = _accounts(connection, [row.player_id for row in rows])
    for player_id, own in groupby(rows, key=lambda row: row.player_id):
        yield owners[player_id], list(map(make, own))


def every_challenge(database: Database, only: str | None) -> Iterator[ChallengeRow]:
    """`only` narrows them to those which that player made, entered or has a mark for."""
    marked = select(marks.c.challenge_id).where(marks.c.player_id == only)
    conditions = [is_players(only) | challenges.c.id.in_(marked)] if only else []
    return _in_batches(
        database, challenges, conditions, None, lambda _, rows: map(ChallengeRow._make, rows)
    )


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


def _in_batches(
    database: Database,
    table: Table,
    conditions: Sequence[ColumnElement[bool]],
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
    found = connection.execute(query).first()
    return ResultRow._make(found) if found else None


def add(connection: Connection, game: WholeGame) -> None:
    """Store a game with its events and keys."""
    row = one_game.add(connection, game.row)
    history.append(connection, row, game.events, stored=0)
    if game.deal_key:
        deal_keys.add(connection, row.number, row.player_id, game.deal_key)


def remove_in_batches(database: Database, wanted: GameFilter) -> Iterator[int]:
    """Yields how many games each batch removed. Short transactions let play go on meanwhile."""
    conditions, after = wanted.conditions(), 0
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
