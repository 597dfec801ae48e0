"""The headers that make races and retries safe: ETag, If-Match, Idempotency-Key, Seconds-Ago."""

import re
from typing import Any

from flask import Response, request
from marshmallow import Schema
from werkzeug.http import parse_etags, quote_header_value, unquote_header_value

from service import clock
from service.api.fingerprints import fingerprint
from service.api.parsing import UNSTORABLE
from service.api.replies import Json, empty_reply, json_reply
from service.engine.errors import InvalidInput
from service.usecases.moves import IdempotencyKey
from service.usecases.replay import SavedGame

MAX_KEY_LENGTH = 255
SECONDS_AGO = re.compile(r"-?[0-9]{1,12}(\.[0-9]+)?")
_CLOSED = "-closed"
_DEMOTED = ("merged", "withdrawn")
_STATE = re.compile(f"(-({'|'.join(_DEMOTED)}))?({_CLOSED})?$")
_CODING = re.compile(r"-(gzip|br|zstd|deflate)$")


def etag(saved: SavedGame) -> str:
    """A game reply is a function of its version, and of two things that happen to challenges.

    One may close, and a merge or a withdrawal may turn an attempt at it into practice.
    """
    has_closed = saved.row.challenge_id and not saved.is_secret
    demoted = f"-{saved.row.practice}" if saved.row.practice in _DEMOTED else ""
    return f'"{saved.row.version}{demoted}{_CLOSED if has_closed else ""}"'


def is_cached(tag: str) -> bool:
    """Whether If-None-Match names this tag."""
    tags = _tags_in(request.headers.get("If-None-Match", ""))
    return tags is None or tag.strip('"') in tags


def tagged_reply(body: Json) -> Response:
    """The reply with a hash of its content as its tag, or 304 if the client has that already."""
    reply = json_reply(body)
    reply.add_etag()
    tag = reply.headers["ETag"]
    return empty_reply(304, ETag=tag) if is_cached(tag) else reply


def expected_versions() -> set[str] | None:
    """The versions in If-Match, weak or strong. None stands for any."""
    tags = _tags_in(request.headers.get("If-Match") or "*")
    if tags is None:
        return None
    return {_STATE.sub("", tag) for tag in tags}


def _tags_in(header: str) -> set[str] | None:
    tags = parse_etags(header.strip())
    if tags.star_tag:
        return None
    # A proxy that compresses a reply may add the coding to its tag, as in "7-gzip".
    return {_CODING.sub("", tag) for tag in tags.as_set(include_weak=True) if tag}


def delay() -> int:
    """How long ago the player made this change. A header, since it grows with each retry."""
    sent = request.headers.get("Seconds-Ago", "").strip() or "0"
    if not SECONDS_AGO.fullmatch(sent):
        raise InvalidInput(("Seconds-Ago", "Must be a number of seconds, such as 0 or 12.5."))
    # Below zero, the device's clock was set back, and the delay is not known.
    return round(abs(float(sent)) * clock.SECOND)


def idempotency_key(rule: str, schema: Schema, body: dict[str, Any]) -> IdempotencyKey | None:
    """The request's key, if it has one, with the request's fingerprint."""
    sent = request.headers.get("Idempotency-Key", "").strip()
    if not sent:
        return None
    key = unquote_header_value(sent) or sent
    if len(key) > MAX_KEY_LENGTH or UNSTORABLE.search(key):
        raise InvalidInput(
            ("Idempotency-Key", f"Must be text of at most {MAX_KEY_LENGTH} characters.")
        )
    # The first release stored a key with its quotes, so each spelling is looked up.
    spellings = (sent, key, quote_header_value(key, allow_token=False))
    return IdempotencyKey(key, fingerprint(rule, schema, body), spellings)
