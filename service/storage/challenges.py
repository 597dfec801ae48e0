"""Queries on challenges."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, Select, delete, select, union, update

from service.rows import ChallengeRow
from service.storage import boards
from service.storage.database import lock_name, upsert
from service.storage.queries import every, first, seek
from service.storage.tables import challenges, entries, games, players

_LOCK_IN_ORDER = select(challenges.c.id).order_by(challenges.c.id).with_for_update(key_share=True)


def add(connection: Connection, row: ChallengeRow) -> bool:
    """Store a challenge with an empty board. False if its id, or its day, has one already."""
    new = upsert(connection, challenges).values(row._replace(entrants=0)._asdict())
    if connection.scalar(new.on_conflict_do_nothing().returning(challenges.c.id)) is None:
        return False
    boards.start(connection, row.id)
    return True


def find(
    connection: Connection, *, lock: bool = False, **columns: str | None
) -> ChallengeRow | None:
    """The challenge with these values. Its lock queues every change to its entries."""
    query = select(challenges).filter_by(**columns)
    return first(
        ChallengeRow, connection.execute(query.with_for_update(key_share=True) if lock else query)
    )


def lock_event(connection: Connection, challenge_id: str) -> None:
    """Keep out new games and other changes. Its row cannot be locked before its games are."""
    lock_name(connection, f"event id {challenge_id}")


def change(connection: Connection, challenge_id: str, **columns: object) -> None:
    """Set these columns of a challenge."""
    connection.execute(update(challenges).filter_by(id=challenge_id).values(columns))


def change_games(connection: Connection, event: ChallengeRow, **columns: object) -> None:
    """Set these columns of its entrants' games in a locked event, practice too."""
    own, entrants = games.alias(), select(entries.c.player_id).filter_by(challenge_id=event.id)
    # By player and closing time, which have an index.
    found = select(own.c.number).filter_by(challenge_id=event.id, secret_until=event.closes_at)
    is_found = games.c.number.in_(found.where(own.c.player_id.in_(entrants)))
    locked = select(games.c.number).where(is_found).order_by(games.c.number)
    connection.execute(locked.with_for_update(key_share=True))
    connection.execute(update(games).where(is_found).values(columns))


def is_players(*player_ids: str, others: Sequence[Select[str]] = ()) -> ColumnElement[bool]:
    """The condition that one of the players made or entered a challenge, or `others` has it."""
    made = challenges.alias()
    return challenges.c.id.in_(
        union(
            select(made.c.id).where(made.c.maker_id.in_(player_ids)),
            select(entries.c.challenge_id).where(entries.c.player_id.in_(player_ids)),
            *others,
        )
    )


def newest_first(
    connection: Connection,
    player_id: str | None,
    place: tuple[int, str] | None,
    limit: int,
    backwards: bool,
) -> list[ChallengeRow]:
    """A page of the player's challenges, or with None of everyone's."""
    order = challenges.c.created_at, challenges.c.id
    query = seek(select(challenges), order, place, descending=not backwards)
    if player_id:
        query = query.where(is_players(player_id))
    return every(ChallengeRow, connection.execute(query.limit(limit)))


def open_events(
    connection: Connection, now: int, place: tuple[int, str] | None, limit: int
) -> list[ChallengeRow]:
    """A page of the operator's events that are open, the first to close first."""
    query = select(challenges).where(
        challenges.c.opens_at.is_not(None),
        challenges.c.opens_at <= now,
        challenges.c.closes_at > now,
    )
    query = seek(query, (challenges.c.closes_at, challenges.c.id), place, descending=False)
    return every(ChallengeRow, connection.execute(query.limit(limit)))


def makers_names(connection: Connection, rows: Sequence[ChallengeRow]) -> dict[str, str | None]:
    """By id, of those who are not banned."""
    if not (ids := {row.maker_id for row in rows if row.maker_id}):
        return {}
    query = select(players.c.id, players.c.name).where(players.c.id.in_(ids), ~players.c.is_banned)
    return {row.id: row.name for row in connection.execute(query)}


def lock_those_of(connection: Connection, player_ids: Sequence[str], *others: Select[str]) -> None:
    """Lock every challenge that one of these players made or entered, and those of these ids."""
    connection.execute(_LOCK_IN_ORDER.where(is_players(*player_ids, others=others)))


def closed_before(connection: Connection, moment: int) -> Sequence[str]:
    """The ids of all but the dailies that closed before then."""
    query = select(challenges.c.id).where(challenges.c.closes_at < moment)
    return connection.scalars(query.where(challenges.c.date.is_(None))).all()


def remove(connection: Connection, challenge_id: str) -> None:
    """Remove a challenge and its entries. Their games stay."""
    connection.execute(delete(challenges).where(challenges.c.id == challenge_id))
