"""The request headers that the API reads."""

import json
from contextlib import suppress
from hashlib import sha256
from ipaddress import IPv6Address, IPv6Network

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


def client_address() -> str:
    """An IPv6 client owns a whole /64, so that is its address."""
    address = request.remote_addr or ""
    if ":" in address:
        with suppress(ValueError):
            parsed = IPv6Address(address)
            return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    # Some proxies add the client's port.
    return address.rpartition(":")[0] or address
