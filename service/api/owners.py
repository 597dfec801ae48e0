"""Remembers whose each token is, so that limits count players at no cost in queries."""

import threading

from cachetools import FIFOCache

from service import clock

MAX_TOKENS = 20_000
_REMEMBERED = 300 * clock.SECOND


class Owners:
    """One worker's map of token hashes to player ids. It may be stale, so it only ever counts."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        # Every request reads it, which in this kind of cache is quick and needs no lock.
        self._known: FIFOCache[str, tuple[str, int]] = FIFOCache(MAX_TOKENS)

    def get(self, token_hash: str) -> str | None:
        """The id of the player who held the token a little earlier today, if that is known."""
        try:
            player_id, until = self._known[token_hash]
        except KeyError:
            return None
        return player_id if clock.now() < until else None

    def remember(self, token_hash: str, player_id: str) -> None:
        """Until midnight at most, since looking a token up is what notes its use on a day."""
        now = clock.now()
        until = min(now + _REMEMBERED, now - now % clock.DAY + clock.DAY)
        with self._lock:
            self._known[token_hash] = player_id, until

    def forget(self, token_hash: str) -> None:
        """A revoked token must not go on spending its player's allowance."""
        with self._lock:
            self._known.pop(token_hash, None)
