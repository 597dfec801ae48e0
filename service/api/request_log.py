"""One log line and a few metrics for each request."""

import logging
import re
import secrets
import sys
import time
from datetime import UTC, datetime
from functools import cache

import orjson
from flask import Flask, Response, request

from service import metrics
from service.api.context import log_entry, require_token, services
from service.usecases.replay import ID_PATTERN

_START = "solitaire.start"
_PROXYS_ID = re.compile(r"[\w=.-]{8,64}", re.ASCII)
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))

log = logging.getLogger("solitaire")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = record.msg if isinstance(record.msg, dict) else {"message": record.getMessage()}
        when = datetime.fromtimestamp(record.created, UTC)
        return orjson.dumps({"time": when, "level": record.levelname.lower(), **fields}).decode()


def log_to_standard_output() -> None:
    """Write every log record as one line of JSON."""
    handler = logging.StreamHandler(sys.stdout)
    handler.setFormatter(_JsonLines())
    logging.getLogger().addHandler(handler)
    log.setLevel(logging.INFO)
    # No line shows its caller or thread. gunicorn's own lines do show their process's id.
    logging._srcfile = None
    logging.logThreads = logging.logMultiprocessing = False


def install(app: Flask, has_metrics: bool, trusts_proxy: bool) -> None:
    """Give each request an id, a line in the log and, if they are on, metrics."""

    @cache  # So that each worker says it once.
    def warn_of_proxy() -> None:
        log.warning(
            "A request came with X-Forwarded-For, but SOLITAIRE_PROXIES is 0. If there is a proxy "
            "in front, set it: until then all clients share one address and its rate limits."
        )

    @app.before_request
    def begin() -> None:
        environ = request.environ
        given = trusts_proxy and _PROXYS_ID.fullmatch(environ.get("HTTP_X_REQUEST_ID", ""))
        log_entry()["request_id"] = given[0] if given else secrets.token_hex(8)
        environ[_START] = time.perf_counter()
        if not trusts_proxy and "HTTP_X_FORWARDED_FOR" in environ:
            warn_of_proxy()

    @app.after_request
    def end(reply: Response) -> Response:
        environ, rule = request.environ, request.url_rule
        entry, seconds = log_entry(), time.perf_counter() - environ[_START]
        # The route's pattern stands for the URL, which could hold anything, a token included.
        route, status = rule.rule if rule else "unknown", reply.status_code
        method = request.method if request.method in _METHODS else "other"
        entry.update(method=method, route=route, status=status, ms=round(1000 * seconds, 2))
        entry["address"] = request.remote_addr
        game_id = (request.view_args or {})["id"] if "/games/<id>" in route else ""
        if ID_PATTERN.fullmatch(game_id):
            entry["game_id"] = game_id
        log.log(logging.ERROR if "error" in entry else logging.INFO, entry)
        if has_metrics:
            metrics.record(metrics.REQUESTS, 1, method, route, status)
            metrics.record(metrics.REQUEST_SECONDS, seconds, method, route)
        reply.headers.add("X-Request-ID", entry["request_id"])
        return reply

    if has_metrics:
        app.get("/metrics")(_show_metrics)


def _show_metrics() -> Response:
    require_token(services().settings.metrics_token, "metrics")
    return Response(metrics.exposition(), content_type="text/plain; version=0.0.4; charset=utf-8")
