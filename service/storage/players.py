"""Queries on players, their tokens and their link codes."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from service.caller import Credential
from service.storage.tables import link_codes, players, tokens

_FIND = select(tokens.c.player_id).where(tokens.c.hash == bindparam("token_hash"))
CALLERS_ID = _FIND.scalar_subquery()  # For other tables' queries, which bind it with `naming`.
# FOR NO KEY UPDATE: it queues the player's other changes, but not foreign-key checks.
_LOCK = select(players.c.id).where(players.c.id == CALLERS_ID).with_for_update(key_share=True)
_LOAD = select(players).where(players.c.id == bindparam("id"))


class PlayerRow(NamedTuple):
    id: str
    created_at: int
    name: str | None = None
    issuer: str | None = None
    subject: str | None = None
    is_anonymous: bool | None = None

    @property
    def is_signed_in(self) -> bool:
        """Anyone can have any number of anonymous identities, so those do not count."""
        return self.subject is not None and not self.is_anonymous


class TokenRow(NamedTuple):
    hash: str
    id: str
    player_id: str
    created_at: int


def add(connection: Connection, row: PlayerRow) -> None:
    """Store a new player."""
    connection.execute(insert(players), row._asdict())


def naming(player: Credential) -> dict[str, str]:
    """The parameters that name the caller in a statement."""
    return {"token_hash": player.token_hash}


def find(connection: Connection, player: Credential, *, lock: bool = False) -> str | None:
    """The id of the player who holds the token, if any does."""
    found: str | None = connection.scalar(_LOCK if lock else _FIND, naming(player))
    return found


def load(connection: Connection, player_id: str, *, lock: bool = False) -> PlayerRow | None:
    """The player with this id, if there is one."""
    query = _LOAD.with_for_update(key_share=True) if lock else _LOAD
    found = connection.execute(query, {"id": player_id}).first()
    return PlayerRow._make(found) if found else None


def with_identity(connection: Connection, issuer: str | None, subject: str | None) -> str | None:
    """The id of the player who signs in as this, now locked. A guest is nobody."""
    if subject is None:
        return None
    query = select(players.c.id).where(players.c.issuer == issuer, players.c.subject == subject)
    found: str | None = connection.scalar(query.with_for_update(key_share=True))
    return found


def change(connection: Connection, player_id: str, **values: str | bool | None) -> None:
    """Set the player's name, or their identity."""
    connection.execute(update(players).where(players.c.id == player_id), values)


def note_sign_in(connection: Connection, player_id: str, is_anonymous: bool) -> None:
    """A real sign-in is for good, though the player's anonymous ID tokens may still come."""
    is_open = (players.c.id == player_id) & players.c.is_anonymous.is_distinct_from(False)
    connection.execute(update(players).where(is_open).values(is_anonymous=is_anonymous))


def remove(connection: Connection, player_id: str) -> None:
    """Remove a player, and with them all that is theirs."""
    connection.execute(delete(players).where(players.c.id == player_id))


def add_token(connection: Connection, row: TokenRow) -> None:
    """Store a new token."""
    connection.execute(insert(tokens), row._asdict())


def tokens_of(connection: Connection, player_ids: Sequence[str]) -> list[TokenRow]:
    """Oldest first."""
    query = select(tokens).where(tokens.c.player_id.in_(player_ids))
    found = connection.execute(query.order_by(tokens.c.created_at, tokens.c.id))
    return list(map(TokenRow._make, found))


def remove_token(connection: Connection, token_hash: str) -> None:
    """Remove a token and its link codes."""
    connection.execute(delete(tokens).where(tokens.c.hash == token_hash))


def add_link_code(
    connection: Connection, code_hash: str, token_hash: str, now: int, expires_at: int, keep: int
) -> None:
    """Store a code. Drop those that have expired, and all but the token's `keep` newest."""
    values = {"hash": code_hash, "token_hash": token_hash, "expires_at": expires_at}
    connection.execute(insert(link_codes), values)
    own = select(link_codes.c.hash).where(link_codes.c.token_hash == token_hash)
    surplus = own.order_by(link_codes.c.expires_at.desc()).offset(keep)
    # Another request may be dropping the same expired ones, and is not worth waiting for.
    expired = select(link_codes.c.hash).where(link_codes.c.expires_at <= now)
    for dropped in (surplus, expired.with_for_update(skip_locked=True)):
        connection.execute(delete(link_codes).where(link_codes.c.hash.in_(dropped)))


def use_link_code(connection: Connection, code_hash: str, now: int) -> str | None:
    """Use the code up, and return its player's id, now locked. None if it is no live code."""
    is_live = (link_codes.c.hash == code_hash) & (link_codes.c.expires_at > now)
    token_hash = connection.scalar(select(link_codes.c.token_hash).where(is_live))
    # The player is locked before the code, as in every other change to their tokens.
    player_id = token_hash and find(connection, Credential(token_hash), lock=True)
    if player_id and connection.execute(delete(link_codes).where(is_live)).rowcount:
        return str(player_id)
    return None
