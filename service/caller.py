"""Who is calling: a player or an admin. It is read from the request once, and passed down."""

from dataclasses import dataclass
from hashlib import sha256


@dataclass(frozen=True)
class Player:
    """Whoever holds a token. Storage finds out which player that is, in the query that needs it.

    So a read costs one round trip, and there is no cache to go stale.
    """

    token_hash: str


@dataclass(frozen=True)
class Admin:
    """Someone who has shown the admin token, or has the command line. They may open any game."""


Caller = Player | Admin
ADMIN = Admin()


def hash_token(token: str) -> str:
    """What is stored for a token. It has 256 random bits, so it needs no salt or slow hash."""
    return sha256(token.encode()).hexdigest()
