"""Queries on a player's own days: their stand-ins, what those won, and days that were mended."""

from datetime import date

from sqlalchemy import Connection, delete, func, select

from service import clock
from service.engine.game import FINAL_STATUSES
from service.rows import STATES, DayRow, GameRow
from service.storage.queries import every, first, put
from service.storage.tables import challenges, daily_zone, days, games, players, streaks


def of_player(connection: Connection, player_id: str, since: str, until: str) -> list[DayRow]:
    """Those of these dates and the ones between, in any game."""
    query = select(days).filter_by(player_id=player_id).where(days.c.date.between(since, until))
    return every(DayRow, connection.execute(query))


def held(connection: Connection, row: DayRow) -> DayRow | None:
    """What is stored for the same player, date and game."""
    query = select(days).filter_by(player_id=row.player_id, date=row.date, variant=row.variant)
    return first(DayRow, connection.execute(query))


def improves(row: DayRow, other: DayRow | None) -> bool:
    """Whether it is the better of the two."""
    return other is None or STATES.index(row.state) > STATES.index(other.state)


def store(connection: Connection, row: DayRow) -> None:
    """Store a locked player's day, unless they have one that is as good."""
    if improves(row, held(connection, row)):
        put(connection, days, row._asdict())


def unmend(connection: Connection, player_id: str, day: str) -> bool:
    """Take back a mending. False if there was none."""
    removal = delete(days).filter_by(player_id=player_id, date=day, state="mended")
    return bool(connection.execute(removal).rowcount)


def hand_over(connection: Connection, guest_id: str, account_id: str) -> None:
    """Give the account the better of each day. Lock both first."""
    for row in every(DayRow, connection.execute(select(days).filter_by(player_id=guest_id))):
        store(connection, row._replace(player_id=account_id))


def stand_in_id(connection: Connection, player_id: str, variant: str, day: date) -> str | None:
    """The player's stand-in for that daily. Of the two that a merge may leave, the older."""
    query = select(games.c.id).where(
        games.c.player_id == player_id,
        games.c.day_ends_at > clock.start_of(day),  # For the index.
        games.c.variant + "" == variant,  # Or SQLite may prefer the index of kinds.
        games.c.stands_in_for == str(day),
    )
    found: str | None = connection.scalar(query.order_by(games.c.created_at + 0).limit(1))
    return found


def unfinished_games(
    connection: Connection, player_id: str, since: int
) -> list[tuple[GameRow, date]]:
    """Lock the player's dailies and stand-ins whose day ends after then. Each has its date."""
    dated = select(challenges.c.date).where(challenges.c.id == games.c.challenge_id)
    query = select(games, func.coalesce(games.c.stands_in_for, dated.scalar_subquery())).where(
        games.c.player_id == player_id,
        games.c.day_ends_at > since,
        games.c.status.not_in(FINAL_STATUSES),
    )
    found = connection.execute(query.order_by(games.c.number + 0).with_for_update(key_share=True))
    return [(GameRow(*row), date.fromisoformat(day)) for *row, day in found if day]


def move_day(connection: Connection, row: GameRow, starts_at: int | None, ends_at: int) -> None:
    """Set the times of a locked game's day."""
    change = games.update().filter_by(number=row.number)
    connection.execute(change.values(day_starts_at=starts_at, day_ends_at=ends_at))


def operators_zone(connection: Connection) -> str | None:
    """The one that a server last started with."""
    name: str | None = connection.scalar(select(daily_zone.c.name))
    return name


def store_operators_zone(connection: Connection, name: str) -> None:
    """Replace it."""
    put(connection, daily_zone, {"id": 1, "name": name})


def at_stake_with_no_zone(connection: Connection, won_since: date, open_at: int) -> list[str]:
    """In order, such players with a day won since then, or an unfinished game of a day not over."""
    winning = select(streaks.c.player_id).where(streaks.c.last_day >= str(won_since))
    playing = select(games.c.player_id).where(
        games.c.day_ends_at > open_at, games.c.status.not_in(FINAL_STATUSES)
    )
    query = select(players.c.id).where(
        players.c.id.in_(winning.union(playing)), players.c.time_zone.is_(None)
    )
    return list(connection.scalars(query.order_by(players.c.id)))
