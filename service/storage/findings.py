"""Queries on what searches have established about a game: its findings and its review."""

import re

from sqlalchemy import Connection, bindparam, select, text

from service.rows import FindingsRow
from service.storage.queries import first, put
from service.storage.tables import findings, games, reviews

_FIND = select(*findings.c[FindingsRow._fields]).where(findings.c.game == bindparam("game"))
_HINTS = select(findings.c.hints).where(findings.c.game == bindparam("game"))
_NOTE_HINT = text(
    "INSERT INTO findings (game, win, solved_at, hints) VALUES (:game, '', 0, :hint) "
    "ON CONFLICT (game) DO UPDATE SET hints = replace(findings.hints, :hint, '') || :hint"
)
_FIND_REVIEW = select(reviews.c.review).where(
    reviews.c.game == bindparam("game"), reviews.c.version == bindparam("version")
)


def find(connection: Connection, number: int) -> FindingsRow | None:
    """The findings of the game with this number, if it has any."""
    return first(FindingsRow, connection.execute(_FIND, {"game": number}))


def store(connection: Connection, number: int, row: FindingsRow) -> None:
    """Replace the game's findings. A game that is gone gets none."""
    if _lock(connection, number):
        put(connection, findings, {"game": number, **row._asdict()})


def hints_given(connection: Connection, number: int) -> set[tuple[int, str]]:
    """The version and the move of each hint that was noted. The move is empty if it had none."""
    noted = re.findall(r"(\d+):(\S*);", connection.scalar(_HINTS, {"game": number}) or "")
    return {(int(version), move) for version, move in noted}


def note_hint(connection: Connection, number: int, version: int, move: str) -> None:
    """Add to `hints_given`. The game must be locked."""
    connection.execute(_NOTE_HINT, {"game": number, "hint": f" {version}:{move};"})


def find_review(connection: Connection, number: int, version: int) -> str | None:
    """The review of the game at this version, if it has one."""
    found: str | None = connection.scalar(_FIND_REVIEW, {"game": number, "version": version})
    return found


def store_review(connection: Connection, number: int, version: int, graded: int, body: str) -> None:
    """Replace the game's review, unless another replica has taken it further."""
    if _lock(connection, number):
        row = {"game": number, "version": version, "graded": graded, "review": body}
        is_behind = (reviews.c.version != version) | (reviews.c.graded < graded)
        put(connection, reviews, row, where=is_behind)


def _lock(connection: Connection, number: int) -> bool:
    """Queues other writers. False if the game was deleted during the search."""
    game = select(games.c.number).where(games.c.number == number).with_for_update(key_share=True)
    return connection.scalar(game) is not None
