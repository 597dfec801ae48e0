"""Signing in to the pages and out again, and the guard in front of them.

The signed cookie holds a random key and the database its hash, so any replica can end a session.
"""

import secrets
from contextlib import suppress
from urllib.parse import parse_qsl, urlencode

from flask import g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import validate_csrf
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import RequestEntityTooLarge
from wtforms import ValidationError

from service.admin import access, audit, links
from service.api.context import database
from service.engine.errors import Problem
from service.usecases import admin

_OPEN_TO_ALL = ("admin_pages.sign_in", "admin_pages.sign_out", "admin_pages.static")
_LONGEST_KEPT = 200  # More than any field takes. A cookie that is too large would be dropped.


def require_admin() -> ResponseReturnValue | None:
    """Send a stranger to sign in, and refuse a forged form. A late one is kept, not acted on."""
    if request.endpoint in _OPEN_TO_ALL:
        return None
    is_admin = is_signed_in()
    if request.endpoint == "admin_pages.condense":  # It reads nothing, and leads to a page.
        return None
    if request.method != "POST":
        if not is_admin:
            # It goes in the link, since a cookie is shared by every tab.
            return redirect(url_for(".sign_in", next=links.own_page(links.this_page())))
        g.unsent = MultiDict(parse_qsl(session.pop("unsent", ""), keep_blank_values=True))
        return None
    if is_admin and _has_csrf_token():
        audit.watch()
        return None
    back = links.own_page(request.form.get("next"))
    if not _is_own_form():
        if not is_admin:
            return redirect(url_for(".sign_in", next=back))
        detail = "This form has expired, and nothing was changed. Go back, reload and try again."
        raise Problem("bad_request", detail)
    fields = request.form.items(multi=True)
    unsent = urlencode([(name, text[:_LONGEST_KEPT]) for name, text in fields])
    if is_admin:  # They have signed in again in another tab.
        return _return_to(back, unsent)
    g.after_sign_in = back, unsent
    raise Problem("unauthorized", "Your sign-in has expired, so that was not done. Sign in again.")


def typed() -> MultiDict[str, str]:
    """The form that was posted, or else the one that an expired sign-in turned away."""
    with suppress(RequestEntityTooLarge):
        return request.form or g.get("unsent") or MultiDict()
    return MultiDict()


def sign_in() -> ResponseReturnValue:
    """The form, and the token that it posts."""
    g.after_sign_in = back, unsent = links.own_page(request.args.get("next")), typed().get("unsent")
    if request.method != "POST":
        if is_signed_in() and back:
            return redirect(back)
        return render_template("admin/sign_in.html")
    if not (session and _is_own_form()):
        raise Problem("bad_request", "This form had expired, or cookies are off. Try again.")
    access.check_typed_token(request.form.get("token", ""))
    _end_session()
    # The CSRF secret stays in the cookie, so that the forms in other tabs go on working.
    session["key"] = key = secrets.token_hex(32)
    admin.start_session(database(), key)
    return _return_to(back, unsent)


def _return_to(page: str | None, unsent: str | None) -> ResponseReturnValue:
    if unsent:
        session["unsent"] = unsent
    return redirect(page or url_for(".games"), 303)


def sign_out() -> ResponseReturnValue:
    """End the session, in this browser and for any copy of its cookie."""
    if not _is_own_form() and is_signed_in():
        detail = "That form had expired, so you are still signed in. Press Sign out again."
        raise Problem("bad_request", detail)
    _end_session()
    return redirect(url_for(".sign_in"), 303)


def is_signed_in() -> bool:
    """It is also noted for the page's header."""
    g.is_admin = "key" in session and admin.has_session(database(), session["key"])
    return bool(g.is_admin)


def _end_session() -> None:
    # The cookie goes first, so that the browser is out even if the database is down.
    if key := session.pop("key", None):
        admin.end_session(database(), key)


def _has_csrf_token() -> bool:
    try:
        validate_csrf(request.form.get("csrf_token"))
    except ValidationError:
        return False
    return True


def _is_own_form() -> bool:
    """A tab may be older than the cookie. Its browser still says where the form came from."""
    return (
        _has_csrf_token()
        or request.headers.get("Sec-Fetch-Site") == "same-origin"
        or request.origin == f"{request.scheme}://{request.host}"
    )
