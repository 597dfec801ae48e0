"""The prefixes that every route is served under. They differ only in the games that they know."""

import re
from collections.abc import Mapping
from typing import TypeVar

from flask import has_request_context, request

from service.caller import EVERY_VARIANT, Scope

Value = TypeVar("Value")

LATEST = "/v2"
# Clients of `/v1` have closed lists of names, so what it knows never grows.
SCOPES = {"/v1": Scope(("klondike", "sleeping-jacks")), LATEST: EVERY_VARIANT}
_V1_OPTIONS = {"draw", "passes", "scoring", "hard"}

_STARTS = tuple(f"{prefix}/" for prefix in SCOPES)
# A user's own text is always quoted, so a path that no quote follows is the service's.
_OWN_PATH = re.compile(r"""(?<= )/v\d(?=/[^'"]*$)""")


def is_api_request() -> bool:
    """Whether the request's path is under a prefix."""
    return request.path.startswith(_STARTS)


def prefix() -> str:
    """The request's. The pages and the command line have the latest."""
    path = request.path if has_request_context() else ""
    return path[: len(LATEST)] if path.startswith(_STARTS) else LATEST


def scope() -> Scope:
    """The games that exist for this request."""
    return SCOPES[prefix()]


def known_options(by_name: Mapping[str, Value]) -> Mapping[str, Value]:
    """Only the options that exist for this request."""
    if by_name.keys() <= _V1_OPTIONS or prefix() == LATEST:
        return by_name
    return {name: value for name, value in by_name.items() if name in _V1_OPTIONS}


def location(path: str) -> str:
    """A path of the API, as this request's client should ask for it."""
    return f"{request.script_root}{prefix()}{path}"


def with_own_prefix(sentence: str) -> str:
    """The sentence, with any route that it names under the request's prefix."""
    return _OWN_PATH.sub(prefix(), sentence)
