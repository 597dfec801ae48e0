"""Compresses replies with gzip, for clients that ask."""

from functools import lru_cache

from flask import Flask, Response, request
from flask_compress import Compress
from werkzeug.http import parse_accept_header


def install(app: Flask) -> None:
    """Call it after whatever else adds to `Vary`, so that it runs before them."""
    app.config.update(
        COMPRESS_REGISTER=False,
        COMPRESS_ALGORITHM=["gzip"],
        COMPRESS_ALGORITHM_STREAMING=["gzip"],
        COMPRESS_LEVEL=3,
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,  # Each route has done so.
    )
    library = Compress(app)
    library.compress_mimetypes_set.add("application/yaml")

    @app.after_request
    def compress(reply: Response) -> Response:
        # A compressed size can give away a secret that stands beside text of an attacker's.
        # Admin pages hold a CSRF token, and a reply with a bearer token is `no-transform`.
        headers = reply.headers
        if request.path.startswith("/admin") or "no-transform" in headers.get("Cache-Control", ""):
            return reply
        headers.add("Vary", "Accept-Encoding")
        if not _takes_gzip(request.environ.get("HTTP_ACCEPT_ENCODING", "")):
            return reply
        tag = headers.get("ETag")
        if reply.direct_passthrough and tag:
            tag = f"W/{tag}"  # A file is also served in ranges, which must not be joined to this.
        if reply.status_code in (200, 201):
            if reply.direct_passthrough:
                reply.make_sequence()
            library.after_request(reply)
        if tag:
            headers["ETag"] = tag  # The library adds the coding, but clients read it as a version.
        return reply


@lru_cache(maxsize=64)
def _takes_gzip(accept_encoding: str) -> bool:
    """The library would take `gzip;q=0` for a yes."""
    return parse_accept_header(accept_encoding).quality("gzip") > 0
