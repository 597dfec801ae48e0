"""Lets pages on other origins call the player API. Admin routes are never opened to them."""

import re

from flask import Flask, Response
from flask_cors import CORS

_REQUEST_HEADERS = [
    "Authorization",
    "Content-Type",
    "If-Match",
    "If-None-Match",
    "Idempotency-Key",
    "Seconds-Ago",
]
_REPLY_HEADERS = ["ETag", "Location", "Retry-After", "X-Request-ID"]


def install(app: Flask, origins: tuple[str, ...]) -> None:
    """Allow these origins, or any if `*` is among them."""
    is_open = "*" in origins
    if not is_open:
        app.after_request(_vary_by_origin)
    CORS(
        app,
        resources=r"^(?!(/v\d+)?/admin(/|$))",
        # Compiled here, since flask-cors guesses which origins are patterns.
        origins="*" if is_open else [re.compile(re.escape(origin) + "$") for origin in origins],
        send_wildcard=is_open,
        vary_header=False,
        allow_headers=_REQUEST_HEADERS,
        expose_headers=_REPLY_HEADERS,
        methods=["GET", "HEAD", "POST", "PATCH", "DELETE"],
        max_age=7200,
    )


def _vary_by_origin(reply: Response) -> Response:
    """On every reply, or a cache would give a listed origin one that was made for another."""
    reply.vary.add("Origin")
    return reply
