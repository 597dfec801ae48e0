"""Signing in to the pages and out again, and the guard in front of them.

The signed cookie holds a random key and the database its hash, so any replica can end a session.
"""

import secrets

from flask import g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import validate_csrf
from wtforms import ValidationError

from service.admin import access, links
from service.api.context import database
from service.engine.errors import Problem
from service.usecases import admin

_OPEN_TO_ALL = ("admin_pages.sign_in", "admin_pages.sign_out", "admin_pages.static")


def require_admin() -> ResponseReturnValue | None:
    """Send a stranger to sign in, and refuse a forged form."""
    if request.endpoint in _OPEN_TO_ALL:
        return None
    is_change = request.method == "POST"
    if not _is_signed_in():
        # It goes in the link, since a cookie is shared by every tab.
        wanted = request.form.get("next") if is_change else links.this_page()
        return redirect(url_for(".sign_in", next=links.own_page(wanted)))
    if is_change and not _has_csrf_token():
        detail = "This form has expired, and nothing was changed. Go back, reload and try again."
        raise Problem("bad_request", detail)
    return None


def sign_in() -> ResponseReturnValue:
    """The form, and the token that it posts."""
    wanted = links.own_page(request.args.get("next"))
    if request.method != "POST":
        if _is_signed_in() and wanted:
            return redirect(wanted)
        return render_template("admin/sign_in.html")
    if not (session and _is_own_form()):
        raise Problem("bad_request", "This form had expired, or cookies are off. Try again.")
    access.check_typed_token(request.form.get("token", ""))
    _end_session()
    # The CSRF secret stays in the cookie, so that the forms in other tabs go on working.
    session["key"] = key = secrets.token_hex(32)
    admin.start_session(database(), key)
    return redirect(wanted or url_for(".games"), 303)


def sign_out() -> ResponseReturnValue:
    """End the session, in this browser and for any copy of its cookie."""
    if not _is_own_form() and _is_signed_in():
        detail = "That form had expired, so you are still signed in. Press Sign out again."
        raise Problem("bad_request", detail)
    _end_session()
    return redirect(url_for(".sign_in"), 303)


def _is_signed_in() -> bool:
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
