"""A player's devices: their tokens, and the two ways to get another."""

import secrets
import unicodedata

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from service import clock
from service.caller import Credential, hash_token
from service.engine.errors import Problem
from service.oidc import Identity, Provider
from service.storage import players
from service.storage.database import Database
from service.storage.players import TokenRow
from service.usecases.guesses import count_wrong_guess, require_guesses_left
from service.usecases.paging import Page, page_of, read_place
from service.usecases.players import add_player, add_token, callers_row, require_player

# No character that looks like another: 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G 6 and U V.
CODE_ALPHABET = "ACDEFHJKMNPRTVWXY34679"
CODE_LIFETIME = 600 * clock.SECOND
_CODE_GROUPS = (5, 5)
_CODES_PER_TOKEN = 5


def list_tokens(
    database: Database, player: Credential, limit: int, cursor: str | None = None
) -> Page[TokenRow]:
    """A page of the caller's tokens, oldest first."""
    with database.read() as connection:
        held = players.tokens_of(connection, [require_player(connection, player)])
    after = read_place(cursor) or (-1, "")
    found = [token for token in held if (token.created_at, token.id) > after]
    return page_of(found, limit, lambda token: f"{token.created_at}-{token.id}")


def revoke(
    database: Database, provider: Provider | None, player: Credential, token_id: str
) -> None:
    """Remove one of the caller's tokens, unless that would lock them out."""
    with database.write() as connection:
        row = callers_row(connection, player, lock=True)
        held = {token.id: token for token in players.tokens_of(connection, [row.id])}
        if not (token := held.get(token_id.strip().lower())):
            raise Problem("not_found", "You have no token with that id.")
        if len(held) == 1 and not (provider and provider.is_issuer(row.issuer)):
            detail = "This is your only way in. Link another device or sign in first."
            raise Problem("last_token", detail)
        players.remove_token(connection, token.hash)


def make_link_code(database: Database, player: Credential) -> tuple[str, int]:
    """A code that brings in another device, and when it expires."""
    code = "-".join(
        "".join(secrets.choice(CODE_ALPHABET) for _ in range(length)) for length in _CODE_GROUPS
    )
    now = clock.now()
    with database.write() as connection:
        callers_row(connection, player, lock=True)
        players.add_link_code(
            connection,
            _hash_code(code),
            player.token_hash,
            now,
            now + CODE_LIFETIME,
            _CODES_PER_TOKEN,
        )
    return code, now + CODE_LIFETIME


def _hash_code(typed: str) -> str:
    """Letter case, width, spaces and dashes do not matter."""
    return hash_token("".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper())))


def redeem_link_code(database: Database, code: str, address: str) -> tuple[str, str]:
    """The id of the code's player, and a new token. Raises `unauthorized` or `rate_limited`."""
    guesser = f"link code from {address}"
    with database.write() as connection:
        require_guesses_left(connection, guesser, "wrong link codes")
        if player_id := players.use_link_code(connection, _hash_code(code), clock.now()):
            return player_id, add_token(connection, player_id)
        count_wrong_guess(connection, guesser, secrets.token_hex(8))
    detail = "That code is mistyped, used or expired. Check it, or get another on the first device."
    raise Problem("unauthorized", detail)


def sign_in(
    database: Database, provider: Provider | None, id_token: str, guest: Credential | None
) -> tuple[str, str]:
    """The id of the ID token's player, and a new token. A new identity joins `guest` if it can."""
    if provider is None:
        raise Problem("unauthorized", "This server has no sign-in provider.")
    identity = provider.verify(id_token)
    try:
        with database.write() as connection:
            return _sign_in(connection, identity, guest)
    except IntegrityError:  # A racing first sign-in came first, so the identity is now known.
        with database.write() as connection:
            return _sign_in(connection, identity, guest)


def _sign_in(
    connection: Connection, identity: Identity, guest: Credential | None
) -> tuple[str, str]:
    if known := players.with_identity(connection, identity.issuer, identity.subject):
        players.note_sign_in(connection, known, identity.is_anonymous)
        return known, add_token(connection, known)
    row = callers_row(connection, guest, lock=True) if guest else None
    if row and row.subject is None:
        player_id, token = row.id, add_token(connection, row.id)
    else:
        player_id, token = add_player(connection)
    players.change(connection, player_id, **identity._asdict())
    return player_id, token
