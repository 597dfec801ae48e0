"""Idempotency keys.

A receipt holds the versions that a request went from and to. History never changes, so replaying
that span gives the first reply again, and no reply is stored.
"""

from typing import NamedTuple

from sqlalchemy import Connection

from service.engine.errors import InvalidInput
from service.engine.history import parse_event
from service.play.saved import GameRef, SavedGame, fetch, replay, time_of, with_copies
from service.storage import receipts
from service.storage.games import GameRow
from service.storage.receipts import Receipt


class RetryKey(NamedTuple):
    key: str
    fingerprint: str  # Of the request, to tell a retry from a key used twice.


def first_outcome(connection: Connection, scope: str, retry: RetryKey | None) -> SavedGame | None:
    """The game as an earlier request with this key left it, if there was one."""
    if retry is None or (receipt := receipts.find(connection, scope, retry.key)) is None:
        return None
    if receipt.fingerprint != retry.fingerprint:
        message = "This key was used for a different request. Send a new key with each change."
        raise InvalidInput(("Idempotency-Key", message))
    row, actions = fetch(connection, GameRef(receipt.game_id, None))
    game = replay(row, actions[: receipt.from_version])
    for action in actions[receipt.from_version : receipt.to_version]:
        game.apply(parse_event(action))
    return SavedGame(with_copies(row, game, time_of(connection, row, receipt.to_version)), game)


def remember(
    connection: Connection, scope: str, retry: RetryKey | None, row: GameRow, from_version: int
) -> None:
    if retry is not None:
        receipt = Receipt(row.id, retry.fingerprint, from_version, row.version)
        receipts.add(connection, scope, retry.key, row.number, receipt)
