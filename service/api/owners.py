"""Remembers whose each token is, so that limits count players at no cost in queries."""

import threading

from cachetools import TTLCache

from service import clock

MAX_TOKENS = 20_000
_REMEMBERED_SECONDS = 300


class Owners:
    """One worker's map of token hashes to player ids. It may be stale, so it only ever counts."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._known: TTLCache[tuple[str, int], str] = TTLCache(MAX_TOKENS, _REMEMBERED_SECONDS)

    def get(self, token_hash: str) -> str | None:
        """The id of the player who held the token a little earlier today, if that is known."""
        # Every request asks, and the cache's own `get` takes twice as long.
        try:
            with self._lock:
                return self._known[_key(token_hash)]
        except KeyError:
            return None

    def remember(self, token_hash: str, player_id: str) -> None:
        """Note a token that the database has just vouched for."""
        with self._lock:
            self._known[_key(token_hash)] = player_id

    def forget(self, token_hash: str) -> None:
        """A revoked token must not go on spending its player's allowance."""
        with self._lock:
            self._known.pop(_key(token_hash), None)


def _key(token_hash: str) -> tuple[str, int]:
    """With the day, since looking a token up is what notes its use on that day."""
    return token_hash, clock.now() // clock.DAY
