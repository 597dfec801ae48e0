"""Adds what an admin changed to the request's line in the log, for every route behind a guard."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from flask import Response, after_this_request, request

from service.api.context import log_entry
from service.api.parsing import read_json
from service.engine.errors import Problem
from service.usecases.replay import ID_PATTERN

_PLUMBING = ("csrf_token", "nonce", "next")
# A deal may be secret, and a log outlives a player's name.
_HIDDEN = ("seed", "deck", "setup", "levels", "name")
_LONGEST = 200


def watch() -> None:
    """A guard calls this as it lets a request through. A view named `preview…` changes nothing."""
    view = str(request.endpoint).rpartition(".")[2]
    if request.method in ("GET", "HEAD", "OPTIONS") or view.startswith("preview"):
        return

    @after_this_request
    def note(reply: Response) -> Response:
        if reply.status_code < 400:
            target = _shown(request.view_args or _made(reply))
            action = view.removeprefix("admin_")
            log_entry()["change"] = {"action": action, "target": target, "sent": _shown(_sent())}
        return reply


def _made(reply: Response) -> dict[str, str]:
    """The id of a new thing, from the reply or from the page that it leads to."""
    body = reply.get_json(silent=True) or {}
    if "id" in body:
        return {"id": body["id"]}
    found = ID_PATTERN.search(body.get("page") or reply.location or "")
    return {"id": found[0]} if found else {}


def _sent() -> Mapping[str, Any]:
    # The API reads JSON whatever its Content-Type. A page has read its form, and left no data.
    with suppress(Problem):
        if isinstance(body := read_json(request.get_data()), dict):
            return body
    return {name: " ".join(values) for name, values in request.form.lists()}


def _shown(fields: Mapping[str, Any]) -> dict[str, str]:
    """Each value as short text."""
    shown = {}
    for name, value in fields.items():
        text = value if isinstance(value, str) else json.dumps(value, default=str)
        is_hidden = name in _HIDDEN and value not in (None, "")
        if name not in _PLUMBING:
            shown[name[:_LONGEST]] = "(hidden)" if is_hidden else text[:_LONGEST]
    return shown
