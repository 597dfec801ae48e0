"""A player's devices and identities: their tokens, and the two ways to get another."""

import secrets
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from service import clock
from service.caller import Credential, hash_token
from service.engine.errors import InvalidInput, Problem
from service.engine.messages import SHARED, translatable
from service.oidc import Identity, Providers
from service.rows import IdentityRow, PlayerRow, TokenRow
from service.storage import identities, players
from service.storage.database import Database
from service.usecases import sessions
from service.usecases.guesses import count_wrong_guess, require_guesses_left
from service.usecases.merging import MAX_IDENTITIES, merge
from service.usecases.paging import Page, page_of, read_place
from service.usecases.players import add_player, add_token, callers_row, new_id, require_player

Result = TypeVar("Result")
Held = TypeVar("Held", TokenRow, IdentityRow)

# No character that looks like another: 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G 6 and U V.
CODE_ALPHABET = "ACDEFHJKMNPRTVWXY34679"
CODE_LIFETIME = 600 * clock.SECOND
_CODE_GROUPS = (5, 5)
_TRIES = 10


class TokenRequest(NamedTuple):
    """With a link code, give a `bearer` only to merge them."""

    bearer: Credential | None
    merge_guest: bool = False
    device: str | None = None


class Grant(NamedTuple):
    player_id: str
    token: str
    merged: bool


class _Overtaken(Exception):
    """A merge or a deletion came first, so other players must be locked."""


def list_tokens(
    database: Database, player: Credential, limit: int, cursor: str | None = None
) -> Page[TokenRow]:
    """A page of the caller's tokens, oldest first."""
    with database.snapshot() as connection:
        held = players.tokens_of(connection, [require_player(connection, player)])
    return _page(held, limit, cursor)


def list_identities(
    database: Database, player: Credential, limit: int, cursor: str | None = None
) -> Page[IdentityRow]:
    """A page of the caller's identities, oldest first."""
    with database.snapshot() as connection:
        held = identities.of_players(connection, [require_player(connection, player)])
    return _page(held, limit, cursor)


def _page(held: list[Held], limit: int, cursor: str | None) -> Page[Held]:
    after = read_place(cursor) or (-1, "")
    found = [each for each in held if (each.created_at, each.id) > after]
    return page_of(found, limit, lambda each: f"{each.created_at}-{each.id}")


def _pick(held: list[Held], typed_id: str, what: str) -> Held:
    for each in held:
        if each.id == typed_id.strip().lower():
            return each
    raise Problem("not_found", f"You have no {what} with that id.")


def change_token(
    database: Database, player: Credential, token_id: str, **changes: str | None
) -> TokenRow:
    """Set or clear the `device` of one of the caller's tokens, if it is among the changes."""
    with database.write() as connection:
        row = callers_row(connection, player, lock=True)
        token = _pick(players.tokens_of(connection, [row.id]), token_id, "token")
        if changes:
            players.change_token(connection, token.hash, **changes)
    return token._replace(device=changes.get("device", token.device))


def revoke(database: Database, providers: Providers, player: Credential, token_id: str) -> None:
    """Sign a token's device out, unless that would lock the caller out."""
    with database.write() as connection:
        row = callers_row(connection, player, lock=True)
        held = players.tokens_of(connection, [row.id])
        token = _pick(held, token_id, "token")
        caller = next(each for each in held if each.hash == player.token_hash)
        known_as = identities.of_players(connection, [row.id])
        usable = [each for each in known_as if providers.find(each.issuer)]

        ended = sessions.tokens_to_end(token, caller, held)
        others = [each for each in held if each.session not in (token.session, caller.session)]
        if any(not each.is_anonymous for each in usable):
            ended = sessions.with_replaced(ended, others, known_as)
        if len(ended) == len(held) and not usable:
            detail = "This is your only way in. Link another device or sign in first."
            raise Problem("last_token", detail)
        for each in ended:
            players.remove_token(connection, each.hash)
        if token != caller and token.session == caller.session:
            return  # The device has only thrown a spare token away.

        keys = [each for each in known_as if sessions.is_key_of(each, ended)]
        has_other_device = any(each.session != token.session for each in held if each not in ended)
        if has_other_device or any(each not in keys for each in usable):
            known_as = [each for each in known_as if each not in keys]
        closed = [sessions.revoke_sign_ins(each, ended) for each in known_as]
        identities.store(connection, row.id, closed)


def make_link_code(database: Database, player: Credential) -> tuple[str, int]:
    """A code that brings in another device, and when it expires."""
    code = "-".join(
        "".join(secrets.choice(CODE_ALPHABET) for _ in range(length)) for length in _CODE_GROUPS
    )
    code_hash, expires_at = _hash_code(code), clock.now() + CODE_LIFETIME
    with database.write() as connection:
        callers_row(connection, player, lock=True)
        players.add_link_code(connection, code_hash, player.token_hash, expires_at)
    return code, expires_at


def _hash_code(typed: str) -> str:
    """Letter case, width, spaces and dashes do not matter."""
    return hash_token("".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper())))


def redeem_link_code(database: Database, code: str, address: str, asked: TokenRequest) -> Grant:
    """A new token for the code's player. Raises `unauthorized` or `rate_limited`."""
    guesser, code_hash = f"link code from {address}", _hash_code(code)

    def redeem(connection: Connection) -> Grant | None:
        require_guesses_left(connection, guesser, "wrong link codes")
        find_owner = partial(players.link_codes_player, connection, code_hash, clock.now())
        owner, guest = _lock_both(connection, find_owner, asked.bearer)
        if owner is None:
            count_wrong_guess(connection, guesser, secrets.token_hex(8))
            return None
        _require_guest(guest, owner)
        players.remove_link_code(connection, code_hash)
        session = _session_of(connection, asked.bearer, owner, guest) or new_id()
        return _grant(database, connection, asked, owner, guest, session)

    if granted := _in_transaction(database, redeem):
        return granted
    detail = "That code is mistyped, used or expired. Check it, or get another on the first device."
    raise Problem("unauthorized", detail, [SHARED.say("bad_link_code")], reason="bad_link_code")


def sign_in(database: Database, providers: Providers, id_token: str, asked: TokenRequest) -> Grant:
    """A new token for the ID token's player. A new identity joins a bearer who is a guest."""
    identity = providers.verify(id_token)
    if identity.is_anonymous:
        _in_transaction(database, partial(_drop_if_stray, identity, asked.bearer))

    def find_or_start(connection: Connection) -> Grant:
        find_owner = partial(identities.holder, connection, identity.issuer, identity.subject)
        is_new = find_owner() is None
        bearer = asked.bearer if asked.merge_guest or is_new else None
        owner, guest = _lock_both(connection, find_owner, bearer)
        if is_new != (owner is None):
            raise _Overtaken
        if asked.merge_guest:
            _require_guest(guest, owner)
        if owner:
            session = (
                _session_of(connection, asked.bearer, owner, guest)
                or _anonymous_session(connection, owner.id, identity)
                or new_id()
            )
            _note_identity(connection, owner.id, identity, session)
            return _grant(database, connection, asked, owner, guest, session)
        if guest and (asked.merge_guest or not identities.of_players(connection, [guest.id])):
            player_id, session = guest.id, _session_of(connection, bearer, guest) or new_id()
        else:
            player_id, session = add_player(database, connection), new_id()
        _note_identity(connection, player_id, identity, session)
        token = add_token(connection, player_id, asked.device, session)
        return Grant(player_id, token, merged=False)

    return _in_transaction(database, find_or_start)


def add_identity(
    database: Database, providers: Providers, player: Credential, id_token: str
) -> IdentityRow:
    """Let the caller sign in with this one too. Raises `identity_taken`."""
    identity = providers.verify(id_token)

    def add(connection: Connection) -> IdentityRow:
        row = callers_row(connection, player, lock=True)
        if identities.holder(connection, identity.issuer, identity.subject) not in (None, row.id):
            raise Problem("identity_taken", "Another player signs in with that identity.")
        session = _session_of(connection, player, row) or new_id()
        return _note_identity(connection, row.id, identity, session)

    return _in_transaction(database, add)


def remove_identity(database: Database, player: Credential, identity_id: str) -> None:
    """Remove one of the caller's identities. Their token is still a way in."""
    with database.write() as connection:
        row = callers_row(connection, player, lock=True)
        held = identities.of_players(connection, [row.id])
        held.remove(_pick(held, identity_id, "identity"))
        identities.store(connection, row.id, held)


def _session_of(
    connection: Connection, bearer: Credential | None, *owners: PlayerRow | None
) -> str | None:
    """The bearer's session, if they are one of these players."""
    token = players.load_token(connection, bearer) if bearer else None
    if token and token.player_id in [each.id for each in owners if each]:
        return token.session
    return None


def _stored(connection: Connection, player_id: str, identity: Identity) -> IdentityRow | None:
    held = identities.of_players(connection, [player_id])
    return next((each for each in held if each[:2] == identity[:2]), None)


def _anonymous_session(connection: Connection, player_id: str, identity: Identity) -> str | None:
    """An anonymous identity lives on one device, so its sign-ins continue one session."""
    row = _stored(connection, player_id, identity)
    if row and row.is_anonymous and identity.is_anonymous and row.sign_ins:
        return row.read_sign_ins()[-1].session
    return None


def _drop_if_stray(identity: Identity, bearer: Credential | None, connection: Connection) -> None:
    """Take from an account an anonymous identity with no session, which no sign-out would end."""
    find_owner = partial(identities.holder, connection, identity.issuer, identity.subject)
    owner, _ = _lock_both(connection, find_owner, None)
    if not (owner and owner.is_signed_in) or _session_of(connection, bearer, owner):
        return
    row = _stored(connection, owner.id, identity)
    if row and row.is_anonymous and not row.sign_ins:
        held = identities.of_players(connection, [owner.id])
        identities.store(connection, owner.id, [each for each in held if each != row])


def _note_identity(
    connection: Connection, player_id: str, identity: Identity, session: str
) -> IdentityRow:
    held = {each.id: each for each in identities.of_players(connection, [player_id])}
    row = IdentityRow(identity.issuer, identity.subject, player_id, clock.now())
    row = held.get(row.id, row)
    # A real sign-in is for good, though the same subject's anonymous ID tokens may still come.
    row = row._replace(is_anonymous=identity.is_anonymous and row.is_anonymous is not False)
    held[row.id] = sessions.note_sign_in(row, identity, session)
    if len(held) > MAX_IDENTITIES:
        error = f"A player has at most {MAX_IDENTITIES} identities."
        said = translatable(error, "too_many_identities", number=MAX_IDENTITIES)
        raise InvalidInput(("id_token", said))
    identities.store(connection, player_id, list(held.values()))
    return held[row.id]


def _lock_both(
    connection: Connection, find_owner: Callable[[], str | None], bearer: Credential | None
) -> tuple[PlayerRow | None, PlayerRow | None]:
    """The player that a code or an identity leads to, and the bearer, locked in order of id."""

    def find() -> tuple[str | None, str | None]:
        return find_owner(), require_player(connection, bearer) if bearer else None

    ids = find()
    for player_id in sorted(filter(None, ids)):
        players.load(connection, player_id, lock=True)
    if find() != ids:
        raise _Overtaken
    # Read apart from the lock, so that a sign-in during the wait is seen.
    owner, guest = (players.load(connection, each) if each else None for each in ids)
    return owner, guest


def _require_guest(guest: PlayerRow | None, owner: PlayerRow | None) -> None:
    if guest and guest != owner and guest.is_signed_in:
        detail = "A player who has signed in is never merged into another. Leave merge_guest out."
        raise Problem("not_a_guest", detail)


def _grant(
    database: Database,
    connection: Connection,
    asked: TokenRequest,
    owner: PlayerRow,
    guest: PlayerRow | None,
    session: str,
) -> Grant:
    merged = False
    if asked.bearer and guest and guest != owner:
        merge(database, connection, asked.bearer.allowance, guest, owner)
        merged = True
    return Grant(owner.id, add_token(connection, owner.id, asked.device, session), merged)


def _in_transaction(database: Database, work: Callable[[Connection], Result]) -> Result:
    """Starts again if it is overtaken, as by a racing first sign-in with the same identity."""
    for _ in range(_TRIES):
        try:
            with database.write() as connection:
                return work(connection)
        except (_Overtaken, IntegrityError) as error:
            cause = error
    raise Problem("unavailable", "This player keeps changing. Try again shortly.") from cause
