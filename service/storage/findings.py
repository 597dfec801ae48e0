"""Queries on what searches have established about a game: its findings and its review."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, tuple_

from service.storage.database import upsert
from service.storage.tables import findings, games, reviews


class FindingsRow(NamedTuple):
    win: str
    solved_at: int
    loss: str | None
    best: str | None
    best_at: int


_FIND = select(*findings.c[FindingsRow._fields]).where(findings.c.game == bindparam("game"))
_FIND_REVIEW = select(reviews.c.review).where(
    reviews.c.game == bindparam("game"), reviews.c.version == bindparam("version")
)


def find(connection: Connection, number: int) -> FindingsRow | None:
    """The findings of the game with this number, if it has any."""
    found = connection.execute(_FIND, {"game": number}).first()
    return FindingsRow._make(found) if found else None


def store(connection: Connection, number: int, row: FindingsRow) -> None:
    """Replace the game's findings. A game that is gone gets none."""
    if _lock(connection, number):
        connection.execute(delete(findings).where(findings.c.game == number))
        connection.execute(insert(findings), {"game": number, **row._asdict()})


def find_review(connection: Connection, number: int, version: int) -> str | None:
    """The review of the game at this version, if it has one."""
    found: str | None = connection.scalar(_FIND_REVIEW, {"game": number, "version": version})
    return found


def store_review(connection: Connection, number: int, version: int, graded: int, text: str) -> None:
    """Replace the game's review, unless another replica has taken it further."""
    if _lock(connection, number):
        values = {"version": version, "graded": graded, "review": text}
        is_behind = tuple_(reviews.c.version, reviews.c.graded) < (version, graded)
        new = upsert(connection, reviews).values(game=number, **values)
        connection.execute(
            new.on_conflict_do_update(index_elements=["game"], set_=values, where=is_behind)
        )


def _lock(connection: Connection, number: int) -> bool:
    """Queues other writers. False if the game was deleted during the search."""
    game = select(games.c.number).where(games.c.number == number).with_for_update(key_share=True)
    return connection.scalar(game) is not None
