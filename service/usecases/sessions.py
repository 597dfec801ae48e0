"""What a sign-out ends. A session is one device's tokens, and the sign-ins that it made."""

from collections.abc import Sequence

from service import clock, oidc
from service.rows import IdentityRow, SignIn, TokenRow

MAX_SIGN_INS = 200


def note_sign_in(row: IdentityRow, shown: oidc.Identity, session: str) -> IdentityRow:
    """Remember that the session showed this ID token. Raises `unauthorized` if it is revoked."""
    earlier = row.read_sign_ins()
    is_revoked = any(each.is_revoked and each.digest == shown.digest for each in earlier)
    if is_revoked or shown.issued_at * clock.SECOND <= (row.revoked_through or -1):
        raise oidc.refusal("The ID token is refused: its device was signed out. Get a new one.")
    # An anonymous identity never expires, so its sessions are remembered for good.
    kept = [each for each in earlier if row.is_anonymous or each.expires_at > clock.now()]
    kept.sort(key=lambda each: each.is_revoked)  # These are the last to be pushed out.
    latest = SignIn(shown.digest, session, shown.expires_at * clock.SECOND)
    return row.with_sign_ins([*(each for each in kept if each != latest), latest][-MAX_SIGN_INS:])


def tokens_to_end(token: TokenRow, caller: TokenRow, held: Sequence[TokenRow]) -> list[TokenRow]:
    """The token's session. But a device may throw one of its tokens away, and keep the next."""
    if token == caller:
        held = held[: held.index(token) + 1]
    elif token.session == caller.session:
        return [token]
    return [each for each in held if each.session == token.session]


def with_replaced(
    ended: Sequence[TokenRow], held: Sequence[TokenRow], known_as: Sequence[IdentityRow]
) -> list[TokenRow]:
    """Add the tokens that these seem to have replaced, where no session was stored.

    A guest's token was last used on the day of the sign-in. A wrong guess signs another device
    out, so this is only for players who can sign in again.
    """
    # The token that was made together with a real identity was no guest's.
    firsts = [
        next((each for each in held if 0 <= each.created_at - row.created_at < clock.SECOND), None)
        for row in known_as
        if not row.is_anonymous
    ]
    found = list(ended)
    for old in reversed(held):
        is_open = old.session_id is None and old not in firsts and old not in found
        if is_open and any(_may_have_replaced(new, old) for new in found):
            found += [each for each in held if each.session == old.session]
    return found


def _may_have_replaced(new: TokenRow, old: TokenRow) -> bool:
    return (
        new.session_id is None
        and old.created_at < new.created_at
        and old.last_used_on in (None, str(clock.day_of(new.created_at)))
        and (None in (old.device, new.device) or old.device == new.device)
    )


def revoke_sign_ins(row: IdentityRow, ended: Sequence[TokenRow]) -> IdentityRow:
    """The identity, refusing the ID tokens that these tokens' devices have shown."""
    sessions = {each.session for each in ended}
    # A token with no stored session has no sign-ins noted, so its ID token is known only by age.
    if times := [each.created_at for each in ended if each.session_id is None]:
        row = row._replace(revoked_through=max(*times, row.created_at, row.revoked_through or 0))
    return row.with_sign_ins(
        [
            each._replace(is_revoked=True) if each.session in sessions else each
            for each in row.read_sign_ins()
        ]
    )


def is_key_of(row: IdentityRow, ended: Sequence[TokenRow]) -> bool:
    """Whether it is anonymous and on one of these tokens' devices, which can use it for ever."""
    sessions = {each.session for each in ended}
    return bool(row.is_anonymous) and any(each.session in sessions for each in row.read_sign_ins())
