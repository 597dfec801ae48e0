"""Whole games with their owners, read and written in bulk."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from service.storage import games as one_game
from service.storage import idempotency
from service.storage.database import Database
from service.storage.games import EventRow, GameFilter, GameRow
from service.storage.idempotency import ReceiptRow
from service.storage.players import PlayerRow
from service.storage.tables import events, games, players, receipts

BATCH_GAMES = 500
_BATCH_EVENTS = 20_000


class GameRecord(NamedTuple):
    row: GameRow
    events: Sequence[EventRow]
    receipts: Sequence[ReceiptRow]


def oldest_first(database: Database, wanted: GameFilter) -> Iterator[tuple[PlayerRow, GameRecord]]:
    """Holds one bounded batch at a time, each from a snapshot of its own."""
    query = select(games).where(*wanted.conditions()).order_by(games.c.number).limit(BATCH_GAMES)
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


def _complete(connection: Connection, rows: list[GameRow]) -> list[tuple[PlayerRow, GameRecord]]:
    numbers = [row.number for row in rows]
    histories, kept = defaultdict(list), defaultdict(list)
    history = select(events).where(events.c.game.in_(numbers)).order_by(*events.primary_key)
    for number, version, action, at in connection.execute(history).all():
        histories[number].append(EventRow(version, action, at))
    keys = select(receipts.c.game, *receipts.c[ReceiptRow._fields]).order_by(receipts.c.to_version)
    for number, *receipt in connection.execute(keys.where(receipts.c.game.in_(numbers))):
        kept[number].append(ReceiptRow(*receipt))
    owning = select(players).where(players.c.id.in_({row.player_id for row in rows}))
    owners = {found.id: PlayerRow(*found) for found in connection.execute(owning)}
    return [
        # A game whose owner is missing is damaged, and must still be seen to be reported.
        (
            owners.get(row.player_id, PlayerRow(row.player_id, "", 0)),
            GameRecord(row, histories[row.number], kept[row.number]),
        )
        for row in rows
    ]


def players_without_games(database: Database, only: str | None) -> Iterator[PlayerRow]:
    """In order of id. `only` narrows them to that one."""
    owns_a_game = select(games.c.number).where(games.c.player_id == players.c.id).exists()
    query = select(players).where(~owns_a_game).order_by(players.c.id).limit(BATCH_GAMES)
    if only:
        query = query.where(players.c.id == only)
    after = ""
    while True:
        with database.read() as connection:
            batch = [PlayerRow(*r) for r in connection.execute(query.where(players.c.id > after))]
        if not batch:
            return
        yield from batch
        after = batch[-1].id


def add(connection: Connection, record: GameRecord) -> None:
    """Store a game with its events and receipts."""
    number = one_game.add(connection, record.row).number
    one_game.append_events(connection, number, record.events)
    idempotency.add(connection, number, record.receipts)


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
            removal = delete(games).where(games.c.number.in_(numbers), *conditions)
            removed = connection.execute(removal).rowcount
        yield removed
        after = numbers[-1]
