"""Queries on findings: what the solver has established about a game's deal."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from service.storage.tables import findings, games

_FIND = select(findings.c.win, findings.c.solved_at, findings.c.loss).where(
    findings.c.game == bindparam("game")
)


class FindingsRow(NamedTuple):
    win: str
    solved_at: int
    loss: str | None


def find(connection: Connection, number: int) -> FindingsRow | None:
    """The findings of the game with this number, if it has any."""
    found = connection.execute(_FIND, {"game": number}).first()
    return FindingsRow._make(found) if found else None


def store(connection: Connection, number: int, row: FindingsRow) -> None:
    """Replace the game's findings. A game that is gone gets none."""
    # The lock queues other writers of this row. The game may have been deleted during the search.
    game = select(games.c.number).where(games.c.number == number).with_for_update(key_share=True)
    if connection.scalar(game) is not None:
        connection.execute(delete(findings).where(findings.c.game == number))
        connection.execute(insert(findings), {"game": number, **row._asdict()})
