"""Queries on the dailies: their days, the operator's rules, and what a player made of each."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Join, Select, case, delete, func, literal_column, select
from sqlalchemy.dialects import postgresql, sqlite

from service import clock
from service.rows import STATES, UNRANKED, MarkRow, RulesRow
from service.storage.database import upsert
from service.storage.queries import every, first, put
from service.storage.tables import challenges, daily_rules, entries, games, marks
from service.storage.tables import days as own_days

GRACE = 2 * 3600 * clock.SECOND  # For which a day can still be won after it has ended.
IS_STRUCK = entries.c.is_struck & ~entries.c.for_ban  # By an admin.
# Of an entry that is joined to its challenge.
IS_WIN = challenges.c.date.is_not(None) & (entries.c.cost < UNRANKED) & ~IS_STRUCK


def find_rules(connection: Connection, variant: str, day: str = "") -> RulesRow | None:
    """The operator's rules for that date, or their usual ones, if they have set any."""
    query = select(daily_rules).filter_by(variant=variant, date=day)
    return first(RulesRow, connection.execute(query))


def planned(connection: Connection, variant: str) -> list[RulesRow]:
    """The rules of single dates that are not dealt yet, in order."""
    dealt = select(challenges.c.id).filter_by(variant=variant, date=daily_rules.c.date).exists()
    query = select(daily_rules).filter_by(variant=variant).where(daily_rules.c.date != "", ~dealt)
    return every(RulesRow, connection.execute(query.order_by(daily_rules.c.date)))


def remove_rules(connection: Connection, variant: str, day: str) -> None:
    """Remove one date's rules."""
    connection.execute(delete(daily_rules).filter_by(variant=variant, date=day))


def all_rules(connection: Connection) -> list[RulesRow]:
    """Those that the operator has set, by variant and date."""
    return every(
        RulesRow, connection.execute(select(daily_rules).order_by(*daily_rules.primary_key))
    )


def store_rules(connection: Connection, row: RulesRow) -> None:
    """Add or replace a variant's rules."""
    put(connection, daily_rules, row._asdict())


def _calendar_of(player_id: str) -> Join:
    """Each challenge, with the player's entry and mark if they have them."""
    is_entry = (entries.c.challenge_id == challenges.c.id) & (entries.c.player_id == player_id)
    is_mark = (marks.c.challenge_id == challenges.c.id) & (marks.c.player_id == player_id)
    return challenges.outerjoin(entries, is_entry).outerjoin(marks, is_mark)


def days(
    connection: Connection, player_id: str, variant: str, first: str, last: str
) -> list[tuple[str, str, str]]:
    """The date, state and game of each of these dailies that the player has played."""
    state = case(
        (IS_WIN, "won"),
        (IS_STRUCK & (marks.c.game_id == entries.c.game_id), "played"),
        else_=func.coalesce(marks.c.state, "played"),
    )
    game_id = func.coalesce(entries.c.game_id, marks.c.game_id)
    query = (
        select(challenges.c.date, state, game_id)
        .select_from(_calendar_of(player_id))
        .where(challenges.c.variant == variant, challenges.c.date.between(first, last))
        .where(game_id.is_not(None))
    )
    return [(day, state, game_id) for day, state, game_id in connection.execute(query)]


def won_dates(connection: Connection, player_id: str, only: str | None = None) -> Sequence[str]:
    """The dates on which the player's calendar has `won` or `mended`, or `only` that one."""
    dates = select(challenges.c.date)
    struck = select(entries.c.game_id).where(
        entries.c.player_id == player_id, entries.c.challenge_id == marks.c.challenge_id, IS_STRUCK
    )
    ranked = dates.join(entries).where(entries.c.player_id == player_id, IS_WIN)
    marked = dates.join(marks).where(
        marks.c.player_id == player_id,
        marks.c.state == "won",
        marks.c.game_id.is_distinct_from(struck.scalar_subquery()),
    )
    others = select(own_days.c.date).where(
        own_days.c.player_id == player_id, own_days.c.state.in_(("won", "mended"))
    )
    if only:
        others = others.where(own_days.c.date == only)
        # By id, or SQLite reads all of the player's.
        ids = select(challenges.c.id).filter_by(date=only)
        ranked = ranked.where(entries.c.challenge_id.in_(ids))
        marked = marked.where(marks.c.challenge_id.in_(ids))
    return connection.scalars(ranked.union(marked, others)).all()


def find_mark(connection: Connection, player_id: str, challenge_id: str) -> MarkRow | None:
    """The player's mark for this challenge, if they have one."""
    query = select(marks).filter_by(player_id=player_id, challenge_id=challenge_id)
    return first(MarkRow, connection.execute(query))


def store_mark(connection: Connection, mark: MarkRow) -> None:
    """Store a locked player's mark, unless they have a better one or it is for no daily."""
    if connection.scalar(select(challenges.c.date).filter_by(id=mark.challenge_id)):
        connection.execute(_unless_worse(upsert(connection, marks).values(mark._asdict())))


def store_marks(connection: Connection, rows: Select[Any]) -> None:
    """As `store_mark`, for a query's rows. Each must be for another daily or player."""
    connection.execute(_unless_worse(upsert(connection, marks).from_select(MarkRow._fields, rows)))


def _unless_worse(new: sqlite.Insert | postgresql.Insert) -> sqlite.Insert | postgresql.Insert:
    """Of two that are `won`, the attempt's gives way, since an admin can strike that."""
    ranks = {state: rank for rank, state in enumerate(STATES)}
    is_no_worse = case(ranks, value=new.excluded.state) >= case(ranks, value=marks.c.state)
    own = entries.alias()
    attempt = select(own.c.game_id).where(
        *(own.c[name] == literal_column(f"marks.{name}") for name in ("player_id", "challenge_id"))
    )
    gives_way = (marks.c.state != "won") | (marks.c.game_id == attempt.scalar_subquery())
    return new.on_conflict_do_update(
        index_elements=marks.primary_key,
        set_={"game_id": new.excluded.game_id, "state": new.excluded.state},
        where=is_no_worse & gives_way,
    )


def mend_marks(connection: Connection, player_id: str, challenge_ids: Sequence[str]) -> None:
    """Mark the wins that an earlier release's export has too low, from a locked player's games.

    Those are attempts that were won after closing, won practice, and wins that a merge made late.
    """
    is_in_time = games.c.updated_at < challenges.c.closes_at + GRACE
    is_asked = func.coalesce(games.c.practice, "") == "asked"
    is_unranked = (games.c.id == entries.c.game_id) & (entries.c.cost == UNRANKED)
    is_unmarked = (is_asked | is_unranked) & (func.coalesce(marks.c.state, "played") == "played")
    was_made_late = (games.c.practice == "merged") & (marks.c.state == "won_late") & is_in_time
    wins = (
        select(challenges.c.id, games.c.id, case((is_in_time & ~is_asked, "won"), else_="won_late"))
        .join_from(_calendar_of(player_id), games, games.c.challenge_id == challenges.c.id)
        .where(games.c.player_id == player_id, games.c.status + "" == "won")
        .where(games.c.day_ends_at.is_(None))
        .where(challenges.c.id.in_(challenge_ids), is_unmarked | was_made_late)
    )
    for win in connection.execute(wins).all():
        store_mark(connection, MarkRow(player_id, *win))
