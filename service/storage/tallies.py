"""Running counts of all games, so that the admin's overview need not read them.

A count is the sum of the rows that have its key. A writer adds to one that nobody has locked, or
else starts another, so counting never waits and has no place in the order of locks.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Table,
    Update,
    bindparam,
    case,
    func,
    insert,
    select,
    update,
)

from service import clock
from service.engine.game import FINAL_STATUSES
from service.rows import GameRow
from service.storage.queries import every
from service.storage.tables import deal_counts, tallies

_SUMS = ("games", "ended", "ended_moves", "won", "won_moves")
_KEYS = ("day", "variant", "is_usual")


class Tally(NamedTuple):
    """Of one variant's games. The usual ones are those that the server dealt, with no goal."""

    variant: str
    is_usual: bool
    games: int
    ended: int
    ended_moves: int
    won: int
    won_moves: int
    fewest_moves: int | None
    best_score: int | None


def day_number(day: date) -> int:
    """The days since 1970."""
    return clock.start_of(day) // clock.DAY


def total(column: ColumnElement[Any]) -> ColumnElement[int]:
    """Its sum, as an integer."""
    return func.coalesce(func.sum(column), 0).cast(BigInteger)


def add(connection: Connection, table: Table, row: Mapping[str, object]) -> None:
    """Add a whole row of amounts to the count with the same key."""
    given = {f"given_{name}": value for name, value in row.items()}
    if not connection.execute(_adding(table), given).rowcount:
        connection.execute(insert(table), row)


@cache
def _adding(table: Table) -> Update:
    free = select(table.c.number).limit(1).with_for_update(skip_locked=True).correlate(None)
    changes: dict[str, ColumnElement[Any]] = {}
    for name, held in table.c.items():
        given = bindparam(f"given_{name}", type_=held.type)
        if name in _KEYS:
            free = free.where(held == given)
        elif held.nullable:
            is_better = given < held if name == "fewest_moves" else given > held
            changes[name] = case((held.is_(None) | is_better, given), else_=held)
        elif name != "number":
            changes[name] = held + given
    return update(table).where(table.c.number == free.scalar_subquery()).values(changes)


def count_games(
    connection: Connection, added: Iterable[GameRow] = (), removed: Iterable[GameRow] = ()
) -> None:
    """Bring the counts up to date. A game that changes is both removed and added.

    The fewest moves and the best score outlive their games.
    """
    dealt: Counter[tuple[int, str]] = Counter()
    kinds: dict[tuple[str, bool], list[tuple[int, GameRow]]] = defaultdict(list)
    for sign, rows in ((1, added), (-1, removed)):
        for row in rows:
            if row.version or not row.is_offline:
                dealt[row.created_at // clock.DAY, row.variant] += sign
                kinds[row.variant, row.chosen_by == "server" and not row.goal].append((sign, row))
    for (day, variant), games in dealt.items():
        if games:
            add(connection, deal_counts, {"day": day, "variant": variant, "games": games})
    for kind, signed in kinds.items():
        change = _change(*kind, signed)
        if any(getattr(change, name) for name in _SUMS):
            add(connection, tallies, change._asdict())


def _change(variant: str, is_usual: bool, signed: list[tuple[int, GameRow]]) -> Tally:
    ended = [(sign, row) for sign, row in signed if row.status in FINAL_STATUSES]
    won = [(sign, row) for sign, row in ended if row.status == "won"]
    return Tally(
        variant,
        is_usual,
        games=sum(sign for sign, _ in signed),
        ended=sum(sign for sign, _ in ended),
        ended_moves=sum(sign * row.move_count for sign, row in ended),
        won=sum(sign for sign, _ in won),
        won_moves=sum(sign * row.move_count for sign, row in won),
        fewest_moves=min((row.move_count for _, row in won), default=None),
        best_score=max((row.score for _, row in ended if row.score is not None), default=None),
    )


def by_kind(connection: Connection) -> list[Tally]:
    """Only a game that has ended has a score here, since no other move is counted."""
    key = tallies.c["variant", "is_usual"]
    bests = func.min(tallies.c.fewest_moves), func.max(tallies.c.best_score)
    query = select(*key, *map(total, tallies.c[_SUMS]), *bests).group_by(*key)
    return every(Tally, connection.execute(query))


def dealt_since(connection: Connection, since: date) -> Counter[tuple[int, str]]:
    """How many games were dealt, by the number of their day and their variant."""
    day, variant = deal_counts.c.day, deal_counts.c.variant
    query = select(day, variant, total(deal_counts.c.games)).group_by(day, variant)
    found = connection.execute(query.where(day >= day_number(since)))
    return Counter({(number, name): games for number, name, games in found})
