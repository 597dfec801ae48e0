"""Remembers whose each token is, so that limits count players at no cost in queries."""

import threading
import time
from collections import OrderedDict

from service import clock

MAX_TOKENS = 20_000
_REMEMBERED_SECONDS = 300


class Owners:
    """One worker's map of token hashes to player ids. It may be stale, so it only ever counts."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._known: OrderedDict[str, tuple[str, float, int]] = OrderedDict()

    def get(self, token_hash: str) -> str | None:
        """The id of the player who held the token a little earlier today, if that is known."""
        player_id, forget_at, day = self._known.get(token_hash, (None, 0, 0))
        is_fresh = time.monotonic() < forget_at and day == clock.now() // clock.DAY
        return player_id if is_fresh else None

    def remember(self, token_hash: str, player_id: str) -> None:
        """Note a token that the database has just vouched for."""
        with self._lock:
            forget_at = time.monotonic() + _REMEMBERED_SECONDS
            self._known[token_hash] = player_id, forget_at, clock.now() // clock.DAY
            self._known.move_to_end(token_hash)
            if len(self._known) > MAX_TOKENS:
                self._known.popitem(last=False)

    def forget(self, token_hash: str) -> None:
        """A revoked token must not go on spending its player's allowance."""
        with self._lock:
            self._known.pop(token_hash, None)
