"""Who is calling: a player or an admin. It is read from the request once, and passed down."""

from dataclasses import dataclass, field
from hashlib import sha256


class Allowance:
    """What a caller may ask of the server. This one has no limit; another raises `rate_limited`."""

    def spend_request(self) -> None:
        """Pay for a request."""

    def spend_search(self) -> None:
        """Pay for a search of the solver's."""

    def spend_fair_hint(self) -> None:
        """Pay for a fair hint."""

    def spend_challenge(self) -> None:
        """Pay for making a challenge."""

    def spend_work(self, work: int) -> None:
        """Pay for work before it is done. Its unit is what replaying one event costs."""


@dataclass(frozen=True)
class Credential:
    """Whoever holds a token. Storage finds out which player that is, in the query that needs it.

    So a read costs one round trip, and no stale cache can let anyone in.
    """

    token_hash: str
    allowance: Allowance = field(default=Allowance(), compare=False)
    last_known_id: str | None = field(default=None, compare=False)  # Never proof of who they are.

    @property
    def counted_as(self) -> str:
        """Their name to limits and queues, which all of a player's tokens share."""
        return self.last_known_id or self.token_hash[:32]


@dataclass(frozen=True)
class Admin:
    """Someone who has shown the admin token, or has the command line. They may open any game."""


Caller = Credential | Admin
ADMIN = Admin()


def hash_token(token: str) -> str:
    """What is stored for a token. It has 256 random bits, so it needs no salt or slow hash."""
    return sha256(token.encode()).hexdigest()
