"""Rate limits. If their store is down, each worker counts alone until it is back."""

import time
from collections.abc import Callable
from contextlib import suppress

from flask import Flask, Response, request
from flask_limiter import ApplicationLimit, Limiter, RateLimitExceeded
from redis import RedisError

from service.api.context import bearer, client_address
from service.api.problems import problem_reply, rate_limited
from service.settings import RateLimits

_STORE_TIMEOUT_SECONDS = 0.25
_FAIR_HINTS_PER_SEARCH = 5  # Each is a short search, and following them takes one for every move.


def install(app: Flask, limits: RateLimits) -> Callable[[bool], None]:
    """Returns the function to call before each search, with whether it is a fair hint's."""
    by_player = ApplicationLimit(
        f"{limits.requests}/minute",
        scope="requests",
        exempt_when=lambda: not request.path.startswith("/v1/") or request.method == "OPTIONS",
    )
    limiter = Limiter(
        _caller,
        app=app,
        application_limits=[by_player],
        storage_uri=limits.store or "memory://",
        storage_options=dict.fromkeys(
            ("socket_timeout", "socket_connect_timeout"),
            _STORE_TIMEOUT_SECONDS,  # type: ignore[arg-type]
        ),
        in_memory_fallback_enabled=True,
        key_prefix="solitaire",
    )

    # Called by hand, since whether a request searches is not known from its route.
    @limiter.shared_limit(f"{limits.searches}/minute", "searches", override_defaults=False)
    def count_search() -> None:
        return None

    @limiter.shared_limit(
        f"{_FAIR_HINTS_PER_SEARCH * limits.searches}/minute", "fair hints", override_defaults=False
    )
    def count_fair_hint() -> None:
        return None

    @limiter.shared_limit(
        f"{limits.new_players}/minute",
        "new players",
        key_func=client_address,
        override_defaults=False,
    )
    def count_new_player() -> None:
        return None

    @limiter.shared_limit(
        f"{limits.new_players}/minute",
        "unknown tokens",
        key_func=client_address,
        override_defaults=False,
    )
    def count_unknown_token() -> None:
        return None

    @app.before_request
    def limit_new_players() -> None:
        endpoint = request.endpoint if request.method == "POST" else None
        if endpoint == "players.create_player" or (
            endpoint == "games.create_game" and not bearer()
        ):
            count_new_player()

    @app.after_request
    def limit_unknown_tokens(reply: Response) -> Response:
        """Each made-up token has an allowance of its own, so their address is counted too."""
        if reply.status_code == 401 and request.path.startswith("/v1/"):
            try:
                count_unknown_token()
            except RateLimitExceeded as breach:
                return refuse(breach)
        return reply

    @app.errorhandler(RateLimitExceeded)
    def refuse(breach: RateLimitExceeded) -> Response:
        seconds = 60.0
        # The store may have gone down since it counted.
        with suppress(RedisError):
            if limiter.current_limit:
                seconds = min(limiter.current_limit.reset_at - time.time(), seconds)
        return problem_reply(rate_limited(str(breach.limit.scope), seconds))

    return lambda is_fair: count_fair_hint() if is_fair else count_search()


def _caller() -> str:
    found = bearer()
    return found.token_hash[:32] if found else client_address()
