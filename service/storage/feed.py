"""Queries on the feed.

An item gets its `number` before its commit, so a reader that paged by those would pass over a slow
transaction's. Readers page by `position`, which they themselves give to the items that they can
see, one reader at a time. So a later commit always has a later position, and no writer waits.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from service.rows import ItemRow, Stretch
from service.storage.database import lock_name, upsert
from service.storage.queries import every, first, put
from service.storage.tables import challenges, feed, feed_ends

BATCH = 1000  # More than a page.


class Ends(NamedTuple):
    """The feed holds the positions after `expired`, up to `last`. Some may have no item."""

    expired: int = 0
    last: int = 0


class Occasion(NamedTuple):
    """What marks a challenge as a daily or an event. Neither ever changes."""

    date: str | None = None
    opens_at: int | None = None


_MERGE = '"player_merged"'
_ADD = insert(feed).inline()
_ITEMS = select(*feed.c[ItemRow._fields])
_OCCASION = select(*challenges.c[Occasion._fields]).where(challenges.c.id == bindparam("id"))


def add(connection: Connection, at: int, owner_id: str | None, body: str) -> None:
    """Add an item, in the transaction of what it tells."""
    connection.execute(_ADD, {"at": at, "owner_id": owner_id, "body": body})


def occasion(connection: Connection, challenge_id: str) -> Occasion:
    """That of a challenge. One that is pruned or withdrawn has none."""
    return first(Occasion, connection.execute(_OCCASION, {"id": challenge_id})) or Occasion()


def lock(connection: Connection) -> None:
    """Take the lock that every change to a stored item needs."""
    lock_name(connection, "the feed")


def ends(connection: Connection) -> Ends:
    """Where the feed begins and ends."""
    return first(Ends, connection.execute(select(*feed_ends.c[Ends._fields]))) or Ends()


def start(connection: Connection) -> None:
    """Note that this database keeps a feed."""
    new = upsert(connection, feed_ends).values(id=1, **Ends()._asdict())
    connection.execute(new.on_conflict_do_nothing())


def has_started(connection: Connection) -> bool:
    """Whether any server has kept a feed here."""
    return bool(connection.scalar(select(select(feed_ends).exists() | select(feed).exists())))


def unplaced(connection: Connection) -> Sequence[int]:
    """The numbers of a batch of the items that have no position yet, in order."""
    query = select(feed.c.number).where(feed.c.position.is_(None))
    return connection.scalars(query.order_by(feed.c.position, feed.c.number).limit(BATCH)).all()


def place(connection: Connection) -> None:
    """Give positions to a batch of new items. Lock the feed first."""
    if numbers := unplaced(connection):
        before = ends(connection)
        shift = before.last + 1 - numbers[0]
        placed = update(feed).where(feed.c.number.in_(numbers))
        connection.execute(placed.values(position=feed.c.number + shift))
        put(
            connection, feed_ends, {"id": 1, "expired": before.expired, "last": numbers[-1] + shift}
        )


def expire(connection: Connection, moment: int) -> bool:
    """Drop a batch of the first items, if they are from before then. Lock the feed first."""
    if not any(item.at < moment for item in after(connection, 0, 1)):
        return False
    *_, last = takewhile(lambda item: item.at < moment, after(connection, 0, BATCH))
    connection.execute(delete(feed).where(feed.c.position <= last.position))
    connection.execute(update(feed_ends).values(expired=last.position))
    return True


def after(connection: Connection, position: int, limit: int) -> list[ItemRow]:
    """The items that come next."""
    query = _ITEMS.where(feed.c.position > position).order_by(feed.c.position).limit(limit)
    return every(ItemRow, connection.execute(query))


def time_at(connection: Connection, position: int) -> int:
    """The time of the last item up to this position, or 0 if there is none."""
    query = select(feed.c.at).where(feed.c.position <= position)
    return connection.scalar(query.order_by(feed.c.position.desc()).limit(1)) or 0


def hand_over(connection: Connection, owner_id: str, heir_id: str) -> None:
    """Let a merged guest's items be deleted with the account. What they say stays the same."""
    lock(connection)
    connection.execute(update(feed).filter_by(owner_id=owner_id).values(owner_id=heir_id))


def remove_those_of(connection: Connection, owner_id: str) -> None:
    """Remove a player's items, but for their merges, which name nothing but two ids."""
    lock(connection)
    merges = update(feed).filter_by(owner_id=owner_id).where(feed.c.body.contains(_MERGE))
    connection.execute(merges.values(owner_id=None))
    connection.execute(delete(feed).filter_by(owner_id=owner_id))


def restore(connection: Connection, stretch: Stretch) -> None:
    """Store what lies beyond the last position, at the same positions, so that cursors hold."""
    lock(connection)
    before = ends(connection)
    if stretch.through > before.last:
        if new := [item._asdict() for item in stretch.items if item.position > before.last]:
            connection.execute(insert(feed), new)
        expired = before.expired if before.last else stretch.after
        put(connection, feed_ends, {"id": 1, "expired": expired, "last": stretch.through})
