"""The request headers that the API reads."""

import json
from hashlib import sha256

from flask import request

from service.api.parsing import UNSTORABLE
from service.engine.errors import InvalidInput, Problem
from service.play.retries import RetryKey
from service.play.saved import GameRef

MAX_KEY_LENGTH = 255


def optional_token() -> str | None:
    header = request.environ.get("HTTP_AUTHORIZATION", "")
    return bearer_token() if header.strip() else None


def bearer_token() -> str:
    words: list[str] = request.environ.get("HTTP_AUTHORIZATION", "").split()
    if len(words) != 2 or words[0].lower() != "bearer":
        raise Problem(
            "unauthorized", "Send your token in the header `Authorization: Bearer <token>`."
        )
    return words[1]


def own_game(game_id: str) -> GameRef:
    return GameRef(game_id, bearer_token())


def versions_named(header: str) -> set[str] | None:
    """The versions in an If-Match or If-None-Match header, weak or strong. None stands for any."""
    if header.strip() == "*":
        return None
    return {tag.strip().upper().removeprefix("W/").strip('"') for tag in header.split(",")}


def retry_key(content: object) -> RetryKey | None:
    """`content` is the parsed body, so a retry may differ in spacing or in the order of fields."""
    key = request.environ.get("HTTP_IDEMPOTENCY_KEY", "").strip()
    if not key:
        return None
    if len(key) > MAX_KEY_LENGTH or UNSTORABLE.search(key):
        raise InvalidInput(
            ("Idempotency-Key", f"Must be text of at most {MAX_KEY_LENGTH} characters.")
        )
    described = json.dumps([request.url_rule and request.url_rule.rule, content], sort_keys=True)
    return RetryKey(key, sha256(described.encode()).hexdigest()[:32])


def if_match() -> set[str] | None:
    return versions_named(request.environ.get("HTTP_IF_MATCH") or "*")
