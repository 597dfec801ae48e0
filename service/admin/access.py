"""Who is an admin: the token, the limit on wrong guesses, and the pages' cookie."""

import hashlib
import hmac
import secrets
from datetime import timedelta

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface

from service.admin import audit
from service.api.context import client_address, database, player, services
from service.api.routing import Blueprint
from service.caller import hash_token
from service.engine.errors import Problem
from service.usecases.admin import SESSION_HOURS
from service.usecases.guesses import count_wrong_guess, require_guesses_left


class _AdminCookie(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        return super().open_session(app, request) if request.path.startswith("/admin") else None

    def get_cookie_path(self, app: Flask) -> str:
        return f"{request.script_root}/admin"

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def install(app: Flask, token: str) -> None:
    """Set up the signed cookie that the pages use."""
    # Every worker derives the same key, and a new token signs everyone out. The derivation is
    # slow so that a signed cookie is no quick way to test guesses.
    app.secret_key = hashlib.scrypt(token.encode(), salt=b"solitaire admin", n=2**14, r=8, p=1)
    app.session_interface = _AdminCookie()
    app.config.update(
        SESSION_COOKIE_NAME="solitaire_admin",
        SESSION_COOKIE_HTTPONLY=True,
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(hours=SESSION_HOURS),
        WTF_CSRF_TIME_LIMIT=None,
    )


def check_typed_token(typed: str) -> None:
    """Raise a Problem unless the sign-in form holds the admin token."""
    _check(hash_token(typed.strip()), mark=secrets.token_hex(8))


def admin_blueprint(name: str, path: str, description: str) -> Blueprint:
    """A group of operations that all need the admin token."""
    blueprint = Blueprint(name, path, description, auth="admin")
    blueprint.before_request(_check_bearer_token)
    return blueprint


def _check_bearer_token() -> None:
    """Raise a Problem unless the request's bearer token is the admin's."""
    given = player().token_hash
    # A program that repeats one stale token is not guessing, so that counts once.
    _check(given, mark=given[:8])
    audit.watch()


def _check(token_hash: str, mark: str) -> None:
    token = services().settings.admin_token
    with database().write() as connection:
        require_guesses_left(connection, client_address(), "wrong admin tokens")
        if token and hmac.compare_digest(token_hash, hash_token(token)):
            return
        count_wrong_guess(connection, client_address(), mark)
    raise Problem("unauthorized", "That is not the admin token.")
