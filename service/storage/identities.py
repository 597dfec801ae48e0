"""Queries on the identities that players sign in with."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select

from service.rows import IdentityRow
from service.storage.queries import every
from service.storage.tables import identities


def holder(connection: Connection, issuer: str, subject: str) -> str | None:
    """The id of the player who signs in as this. It takes no lock."""
    query = select(identities.c.player_id).filter_by(issuer=issuer, subject=subject)
    found: str | None = connection.scalar(query)
    return found


def of_players(connection: Connection, player_ids: Sequence[str]) -> list[IdentityRow]:
    """Oldest first."""
    found = connection.execute(select(identities).where(identities.c.player_id.in_(player_ids)))
    return sorted(every(IdentityRow, found), key=lambda row: (row.created_at, row.id))


def store(connection: Connection, player_id: str, rows: Sequence[IdentityRow]) -> None:
    """Make these a locked player's identities. Raises IntegrityError if one is another's."""
    connection.execute(delete(identities).where(identities.c.player_id == player_id))
    if rows:
        values = [row._replace(player_id=player_id)._asdict() for row in rows]
        connection.execute(insert(identities), values)
