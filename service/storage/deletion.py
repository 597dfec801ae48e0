"""The statements that delete a player, in the order of locks.

Their games and results can be too many for one transaction. So a short one removes all else and
flags the player, whose rows every query then passes over, and the rest is swept in batches.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select, tuple_, update

from service.rows import GameFilter
from service.storage import archive, boards, erasure, identities, players, tables
from service.storage.challenges import lock_those_of
from service.storage.database import Database
from service.storage.tables import challenges, days, entries, marks, results, stars, streaks, tokens

_BATCH_RESULTS = 5000


def begin(connection: Connection, player_id: str) -> None:
    """Make a locked player gone for good, to every caller."""
    players.change(connection, player_id, is_deleted=True, name=None)
    identities.store(connection, player_id, [])
    for table in (tokens, marks, days, stars, streaks):
        connection.execute(delete(table).filter_by(player_id=player_id))
    lock_those_of(connection, [player_id])
    boards.remove_all(connection, entries.c.player_id == player_id)
    # A challenge outlives its maker, but their Idempotency-Key is their own text.
    made = update(challenges).filter_by(maker_id=player_id)
    connection.execute(made.values(maker_id=None, key=None, fingerprint=None))
    erasure.schedule(connection)


def unfinished(connection: Connection) -> Sequence[str]:
    """The ids of the deleted players who are not swept yet."""
    return connection.scalars(players.DELETED_IDS).all()


def sweep(database: Database, player_id: str) -> None:
    """Remove what is left of a deleted player. Any number of processes may do so at once."""
    theirs = GameFilter(player_id)
    for _ in archive.remove_in_batches(database, theirs):
        pass
    locked = select(tables.players.c.id).filter_by(id=player_id, is_deleted=True).with_for_update()
    batch = select(*results.primary_key).filter_by(player_id=player_id).limit(_BATCH_RESULTS)
    while True:
        with database.write() as connection:
            if not connection.scalar(locked):
                return
            swept = connection.execute(
                delete(results).where(tuple_(*results.primary_key).in_(batch))
            )
            if swept.rowcount < _BATCH_RESULTS:
                players.remove(connection, player_id)
                erasure.schedule(connection)
                return
