"""Stores games that were exported from another database."""

from sqlalchemy import Connection

from service.engine.errors import InvalidInput
from service.play.verifying import fault_in
from service.storage import games, players, receipts, records
from service.storage.players import PlayerRow
from service.storage.records import GameRecord


def require_sound(record: GameRecord) -> None:
    if fault := fault_in(record.row, record.events):
        raise InvalidInput((f"game {record.row.id}", f"{fault} --keep-damaged stores it as it is."))


def restore(connection: Connection, owner: PlayerRow, record: GameRecord | None) -> bool:
    """Whether anything was new. What is stored already is never changed."""
    holder = players.find(connection, owner.token_hash)
    if holder != owner.id and (holder or players.exists(connection, owner.id)):
        raise InvalidInput((f"player {owner.id}", "Its id or token belongs to another player."))
    is_new_game = record is not None and _is_new(connection, record)
    if holder is None:
        players.add(connection, owner)
    if record and is_new_game:
        records.add(connection, record)
    return holder is None or is_new_game


def _is_new(connection: Connection, record: GameRecord) -> bool:
    row = record.row
    if found := games.load(connection, row.id, None):
        stored, actions = found
        is_same_deal = all(
            getattr(stored, name) == getattr(row, name) for name in ("player_id", "deck", "options")
        )
        if is_same_deal and actions[: len(record.events)] == [e.action for e in record.events]:
            return False
        raise InvalidInput((f"game {row.id}", "It is stored already, with a different history."))
    # A game's own keys cannot clash, but its owner's key for creating it can.
    for kept in record.receipts:
        if kept.scope != row.id and receipts.find(connection, kept.scope, kept.key):
            raise InvalidInput((f"game {row.id}", "Its Idempotency-Key made another game here."))
    return True
