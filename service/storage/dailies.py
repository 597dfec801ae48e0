"""Queries on the dailies: their days, the operator's rules, and what a player made of each."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, Table, case, select, update

from service.caller import Scope
from service.storage.boards import UNRANKED
from service.storage.database import upsert
from service.storage.games import within
from service.storage.tables import challenges, daily_rules, entries, games, marks

STATES = ("none", "played", "won_late", "won")  # Of a day, from the worst up.


class RulesRow(NamedTuple):
    variant: str
    options: str
    difficulty: str = "medium"
    allow_undo: bool = True
    allow_hints: str = "none"
    rank_by: str = "moves"


class MarkRow(NamedTuple):
    """The best that a player has done with a daily's deal, off its board. It outlives the game."""

    player_id: str
    challenge_id: str
    game_id: str
    state: str


class Attempt(NamedTuple):
    date: str
    closes_at: int
    game_id: str
    is_struck: bool  # By an admin.
    won_at: int | None  # As the board has it, or else the game, if that is stored.


def latest(
    connection: Connection, variants: Sequence[str], first: str, last: str
) -> tuple[str, int] | None:
    """The latest date from `first` to `last` that has a daily, and when its first one closes."""
    query = select(challenges.c.date, challenges.c.closes_at).where(
        challenges.c.variant.in_(variants), challenges.c.date.between(first, last)
    )
    query = query.order_by(challenges.c.date.desc(), challenges.c.created_at + 0).limit(1)
    found = connection.execute(query).first()
    return (found.date, found.closes_at) if found else None


def find_rules(connection: Connection, variant: str) -> RulesRow | None:
    """The operator's rules, if they have set any."""
    found = connection.execute(select(daily_rules).filter_by(variant=variant)).first()
    return RulesRow._make(found) if found else None


def all_rules(connection: Connection) -> list[RulesRow]:
    """Those that the operator has set, by variant."""
    return sorted(map(RulesRow._make, connection.execute(select(daily_rules))))


def store_rules(connection: Connection, row: RulesRow) -> None:
    """Add or replace a variant's rules."""
    new = upsert(connection, daily_rules).values(row._asdict())
    connection.execute(new.on_conflict_do_update(index_elements=["variant"], set_=row._asdict()))


def attempts(connection: Connection, scope: Scope, player_id: str) -> dict[str, Attempt]:
    """The player's attempts at dailies, by challenge."""
    is_its_win = (games.c.id == entries.c.game_id) & (games.c.status + "" == "won")
    won_at = case(
        (entries.c.cost < UNRANKED, entries.c.at),
        else_=select(games.c.updated_at).where(is_its_win).scalar_subquery(),
    )
    query = _of_dailies(entries, scope, player_id).add_columns(
        challenges.c.closes_at, entries.c.game_id, entries.c.is_struck & ~entries.c.for_ban, won_at
    )
    return {row[0]: Attempt._make(row[1:]) for row in connection.execute(query)}


def dated_marks(
    connection: Connection, scope: Scope, player_id: str
) -> dict[str, tuple[str, MarkRow]]:
    """The player's marks and their dates, by challenge."""
    query = _of_dailies(marks, scope, player_id).add_columns(marks)
    return {row[0]: (row[1], MarkRow._make(row[2:])) for row in connection.execute(query)}


def _of_dailies(table: Table, scope: Scope, player_id: str) -> Select[Any]:
    return (
        select(challenges.c.id, challenges.c.date)
        .join_from(table, challenges)
        .where(table.c.player_id == player_id, challenges.c.date.is_not(None))
        .where(*within(scope, challenges.c.variant + ""))
    )


def find_mark(connection: Connection, player_id: str, challenge_id: str) -> MarkRow | None:
    """The player's mark for this challenge, if they have one."""
    query = select(marks).filter_by(player_id=player_id, challenge_id=challenge_id)
    found = connection.execute(query).first()
    return MarkRow._make(found) if found else None


def store_mark(connection: Connection, mark: MarkRow) -> None:
    """Store a locked player's mark, unless they have a better one or it is for no daily."""
    if connection.scalar(select(challenges.c.date).filter_by(id=mark.challenge_id)):
        new = upsert(connection, marks).values(mark._asdict())
        connection.execute(
            new.on_conflict_do_update(
                index_elements=marks.primary_key,
                set_={"game_id": mark.game_id, "state": mark.state},
                where=marks.c.state.in_(STATES[: STATES.index(mark.state) + 1]),
            )
        )


def make_late(connection: Connection, player_id: str, challenge_id: str) -> None:
    """Turn a mark of `won` into `won_late`, as its game is no longer the attempt."""
    mark = update(marks).filter_by(player_id=player_id, challenge_id=challenge_id, state="won")
    connection.execute(mark.values(state="won_late"))
