"""Rate limits. While their store is down, each worker counts alone."""

import threading
import time
from collections import OrderedDict

from flask import Flask, Response, request
from limits import RateLimitItemPerMinute
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from service.api.context import PREFIX, bearer, client_address, log_entry, services
from service.api.problems import MAX_BODY_BYTES, problem_reply
from service.caller import Allowance
from service.engine.errors import Problem, rate_limited
from service.settings import RateLimits

_MINUTE, _HOUR = 60, 3600
_STORE_TIMEOUT_SECONDS = 0.25
_STORE_RETRY_SECONDS = 2
_FAIR_HINTS_PER_SEARCH = 5  # Each is a short search, and following them takes one for every move.
# A request this small is paid for by the limit on requests, and a game of normal length is.
_FREE_WORK = 1000
_PLAYERS_WORK_PER_ADDRESS = 4  # Or a client could multiply its allowance by starting players.
# Even a refused body must be read, so a client that ignores Retry-After is slowed down instead.
_PAUSE_SECONDS_PER_BYTE = 1e-6
_PAUSED_AT_ONCE = 16


class _OwnCounts:
    """One worker's fixed windows. The library's memory store is not safe between threads."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._lock = threading.Lock()
        # Each window's end and its count, with the first to end first. A library's expiring
        # cache here makes every request about 2% slower.
        self._windows: OrderedDict[tuple[str, str], tuple[float, int]] = OrderedDict()

    def add(self, what: str, whose: str, cost: int) -> tuple[int, float]:
        """The new count, and the seconds until it starts again."""
        with self._lock:
            now, windows = time.monotonic(), self._windows
            while windows and next(iter(windows.values()))[0] <= now:
                windows.popitem(last=False)
            ends_at, count = windows.get((what, whose), (now + self._seconds, 0))
            windows[what, whose] = ends_at, count + cost
        return count + cost, ends_at - now


class Limiter(Allowance):
    """Charges the caller of the current request."""

    def __init__(self, limits: RateLimits) -> None:
        self._limits = limits
        self._own = {seconds: _OwnCounts(seconds) for seconds in (_MINUTE, _HOUR)}
        self._pauses = threading.Semaphore(_PAUSED_AT_ONCE)
        self._shared = None
        self._shared_is_down_until = 0.0
        if limits.store:
            store = RedisStorage(
                limits.store,
                key_prefix="solitaire",
                socket_timeout=_STORE_TIMEOUT_SECONDS,
                socket_connect_timeout=_STORE_TIMEOUT_SECONDS,
            )
            self._shared = FixedWindowRateLimiter(store)

    def install(self, app: Flask) -> None:
        """Count every API request, new player and unknown token."""
        app.before_request(self._count_request)
        app.after_request(self._pause_refusal)
        app.after_request(self._count_unknown_token)

    def spend_request(self) -> None:
        self._count("requests", _caller(), self._limits.requests)

    def spend_search(self) -> None:
        self._count("searches", _caller(), self._limits.searches)

    def spend_fair_hint(self) -> None:
        self._count("fair hints", _caller(), _FAIR_HINTS_PER_SEARCH * self._limits.searches)

    def spend_challenge(self) -> None:
        self._count("new challenges", _caller(), self._limits.challenges)

    def spend_work(self, work: int) -> None:
        if work > _FREE_WORK:
            # Capped, so that the longest game can be imported however low the limit is set.
            limit, what = self._limits.work, "long games and lists of moves"
            cost = min(work - _FREE_WORK, limit)
            self._count(what, _caller(), limit, cost)
            self._count(what, f"all at {client_address()}", _PLAYERS_WORK_PER_ADDRESS * limit, cost)
            if work - _FREE_WORK > limit:
                # Its full price counts by the hour, or it could be had again every minute.
                self._count(what, _caller(), 60 * limit, min(work - _FREE_WORK, 60 * limit), _HOUR)

    def _count_request(self) -> None:
        if not request.path.startswith(f"{PREFIX}/") or request.method == "OPTIONS":
            return
        self.spend_request()
        if request.endpoint in ("players.create_player", "tokens.create_token") or (
            request.endpoint == "games.create_game" and not bearer()
        ):
            self._count("new players", client_address(), self._limits.new_players)

    def _count_unknown_token(self, reply: Response) -> Response:
        """Each made-up token has an allowance of its own, so their address is counted too."""
        if reply.status_code == 401 and request.path.startswith(f"{PREFIX}/"):
            # With a `reason`, it is a link code or an ID token that was refused.
            if (refused := bearer()) and "reason" not in (reply.get_json() or {}):
                services().owners.forget(refused.token_hash)
            try:
                self._count("unknown tokens", client_address(), self._limits.new_players)
            except Problem as refusal:
                return problem_reply(refusal)
        return reply

    def _pause_refusal(self, reply: Response) -> Response:
        if reply.status_code == 429 and self._pauses.acquire(blocking=False):
            time.sleep(min(request.content_length or 0, MAX_BODY_BYTES) * _PAUSE_SECONDS_PER_BYTE)
            self._pauses.release()
        return reply

    def _count(
        self, what: str, whose: str, limit: int, cost: int = 1, seconds: int = _MINUTE
    ) -> None:
        """Raise `rate_limited` if this takes the count over its limit."""
        if self._shared and time.monotonic() > self._shared_is_down_until:
            window = RateLimitItemPerMinute(limit, seconds // _MINUTE)
            try:
                if self._shared.hit(window, what, whose, cost=cost):
                    return
                reset_at = self._shared.get_window_stats(window, what, whose).reset_time
                raise rate_limited(what, min(reset_at - time.time(), seconds))
            except RedisError as error:
                self._shared_is_down_until = time.monotonic() + _STORE_RETRY_SECONDS
                log_entry()["error"] = f"Rate limit store: {error}"
        count, seconds_left = self._own[seconds].add(what, whose, cost)
        if count > limit:
            raise rate_limited(what, min(seconds_left, seconds))


def _caller() -> str:
    found = bearer()
    return found.counted_as if found else client_address()
