"""The headers that make races and retries safe: ETag, If-Match and Idempotency-Key."""

import json
from hashlib import sha256
from typing import Any

from flask import request
from werkzeug.http import parse_etags

from service.api.parsing import UNSTORABLE
from service.engine.errors import InvalidInput
from service.usecases.moves import IdempotencyKey
from service.usecases.replay import SavedGame

MAX_KEY_LENGTH = 255


def etag(saved: SavedGame) -> str:
    """A game reply is a function of the game's version, so that is its tag."""
    return f'"{saved.row.version}"'


def is_cached(saved: SavedGame) -> bool:
    """Whether If-None-Match names the game's version."""
    versions = _versions_in(request.headers.get("If-None-Match", ""))
    return versions is None or str(saved.row.version) in versions


def expected_versions() -> set[str] | None:
    """The versions in If-Match, weak or strong. None stands for any."""
    return _versions_in(request.headers.get("If-Match") or "*")


def _versions_in(header: str) -> set[str] | None:
    tags = parse_etags(header.strip())
    return None if tags.star_tag else tags.as_set(include_weak=True)


def idempotency_key(body: dict[str, Any]) -> IdempotencyKey | None:
    """The request's key, with a fingerprint that ignores the body's spacing and order of fields.

    Fingerprints are stored. So a route's URL rule, the attribute names and defaults of its schema,
    and this way of hashing them, are all storage format.
    """
    key = request.headers.get("Idempotency-Key", "").strip()
    if not key:
        return None
    if len(key) > MAX_KEY_LENGTH or UNSTORABLE.search(key):
        raise InvalidInput(
            ("Idempotency-Key", f"Must be text of at most {MAX_KEY_LENGTH} characters.")
        )
    described = json.dumps([str(request.url_rule), body], sort_keys=True)
    return IdempotencyKey(key, sha256(described.encode()).hexdigest()[:32])
