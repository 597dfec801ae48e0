"""Queries on the identities that players sign in with.

Earlier releases keep one identity in the player's own row, and may still be running. So that row
holds a copy of the chief one, and an identity that is found only there counts like any other.
"""

import json
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, func, insert, null, select, union_all, update

from service.storage.tables import identities, players

MAX_SIGN_INS = 200
_LATEST_TIME = 253_402_300_799_000_000  # The end of the year 9999.
_NO_IDENTITY = dict.fromkeys(("issuer", "subject", "is_anonymous"))


class SignIn(NamedTuple):
    """An ID token that a session has shown."""

    digest: str
    session: str
    expires_at: int
    is_revoked: bool = False


def parse_sign_ins(text: str | None) -> list[SignIn]:
    """Raises ValueError if the text is damaged."""
    items = json.loads(text or "[]")
    if not (isinstance(items, list) and all(map(_is_sign_in, items))):
        raise ValueError("Must be a list of [digest, session, expiry, whether it is revoked].")
    return list(map(SignIn._make, items))


def _is_sign_in(item: object) -> bool:
    match item:
        case [str(), str(), int(expires_at), bool()]:
            return 0 <= expires_at <= _LATEST_TIME
    return False


class IdentityRow(NamedTuple):
    issuer: str
    subject: str
    player_id: str
    created_at: int
    is_anonymous: bool | None = None  # None if that was never noted.
    sign_ins: str | None = None
    revoked_through: int | None = None

    @property
    def id(self) -> str:
        return sha256(f"{self.issuer} {self.subject}".encode()).hexdigest()[:24]

    def read_sign_ins(self) -> list[SignIn]:
        """Those that are remembered, the latest last."""
        return parse_sign_ins(self.sign_ins)

    def with_sign_ins(self, sign_ins: Sequence[SignIn]) -> "IdentityRow":
        """A copy that remembers these instead."""
        return self._replace(sign_ins=json.dumps(sign_ins) if sign_ins else None)


def holder(connection: Connection, issuer: str, subject: str) -> str | None:
    """The id of the player who signs in as this. It takes no lock."""
    places = (
        select(column).filter_by(issuer=issuer, subject=subject).scalar_subquery()
        for column in (identities.c.player_id, players.c.id)
    )
    found: str | None = connection.scalar(select(func.coalesce(*places)))
    return found


def of_players(connection: Connection, player_ids: Sequence[str]) -> list[IdentityRow]:
    """Oldest first."""
    listed = select(identities).where(identities.c.player_id.in_(player_ids))
    is_listed = select(identities.c.player_id).where(
        identities.c.issuer == players.c.issuer, identities.c.subject == players.c.subject
    )
    copies = players.c["issuer", "subject", "id", "created_at", "is_anonymous"]
    earlier = select(*copies, null(), null()).where(
        players.c.id.in_(player_ids), players.c.subject.is_not(None), ~is_listed.exists()
    )
    found = map(IdentityRow._make, connection.execute(union_all(listed, earlier)))
    return sorted(found, key=lambda row: (row.created_at, row.id))


def store(connection: Connection, player_id: str, rows: Sequence[IdentityRow]) -> None:
    """Make these a locked player's identities. Raises IntegrityError if one is another's."""
    connection.execute(delete(identities).where(identities.c.player_id == player_id))
    copy: dict[str, Any] = _NO_IDENTITY
    if rows:
        values = [row._replace(player_id=player_id)._asdict() for row in rows]
        connection.execute(insert(identities), values)
        chief = min(rows, key=lambda row: bool(row.is_anonymous))
        copy = {name: getattr(chief, name) for name in _NO_IDENTITY}
        # An earlier release, which saw only the copies, may have started a player for this one.
        stray = update(players).filter_by(issuer=chief.issuer, subject=chief.subject)
        connection.execute(stray.where(players.c.id != player_id).values(_NO_IDENTITY))
    connection.execute(update(players).where(players.c.id == player_id), copy)
