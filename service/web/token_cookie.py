"""Keeps a copy of the play page's token in a cookie, since Safari erases what scripts store.

No other route reads the cookie, so it signs no request in.
"""

import re
from datetime import timedelta
from hashlib import sha256
from typing import Any

from flask import Blueprint, Response, abort, jsonify, request

_LIFETIME = timedelta(days=400)  # The most that browsers allow. Each visit renews it.

blueprint = Blueprint("token_cookie", __name__, url_prefix="/device/token")


@blueprint.before_request
def require_own_page() -> None:
    # SameSite would let a sibling subdomain in. Browsers send this header only to secure origins;
    # elsewhere, another origin still cannot name this one's cookie.
    if request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin" or not request.origin:
        abort(400, "Only the play page may call this.")


@blueprint.post("")
def recall() -> Response:
    """A POST, since browsers leave `Origin` out of a page's own GET."""
    reply = jsonify(token=request.cookies.get(_cookie()["key"]))
    reply.cache_control.no_store = True
    return reply


@blueprint.put("")
def store() -> Response:
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    if not re.fullmatch(r"[\w-]{1,255}", token, re.ASCII):
        abort(400, "Send the token in the header `Authorization: Bearer <token>`.")
    reply = Response(status=204)
    reply.set_cookie(value=token, max_age=_LIFETIME, **_cookie())
    return reply


@blueprint.delete("")
def clear() -> Response:
    reply = Response(status=204)
    reply.delete_cookie(**_cookie())
    return reply


def _cookie() -> dict[str, Any]:
    """From `Origin`, which is true behind any proxy. A host's ports share their cookies."""
    origin = request.origin or ""
    name = f"solitaire-{sha256(origin.encode()).hexdigest()[:12]}"
    guarded = {"httponly": True, "samesite": "Strict"}
    if origin.startswith("http://"):
        # With no path, the browser takes this route's folder, under any prefix.
        return {"key": name, "path": None, **guarded}
    # No other host can set a cookie with this prefix.
    return {"key": f"__Host-{name}", "path": "/", "secure": True, **guarded}
