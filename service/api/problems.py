"""Every error as RFC 9457 `application/problem+json`."""

import traceback
from http import HTTPStatus
from typing import Any

from flask import Flask, Response, request
from sqlalchemy.exc import InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from service.api.context import log_entry
from service.api.replies import MessageSchema, ReplySchema, always, json_reply, sometimes
from service.engine.errors import Problem
from service.engine.messages import SHARED, Message

MAX_BODY_BYTES = 1024 * 1024

# Each code's status, and when it is given.
CODES = {
    "malformed_json": (400, "The body is not JSON."),
    "bad_request": (400, "The request is not well-formed HTTP."),
    "unauthorized": (
        401,
        "The token is missing or unknown. With a `reason`, a link code or ID token is refused.",
    ),
    "hints_disabled": (403, "The operator, or the game's `allow`, forbids this kind of hint."),
    "undo_disabled": (403, "The game's `allow` forbids undo and restart."),
    "sign_in_required": (403, "The challenge is only for players who have signed in."),
    "not_found": (404, "There is no such thing, or it is another player's."),
    "method_not_allowed": (405, "The route does not take this method."),
    "illegal_move": (409, "The rules forbid the move; `reason` names the rule."),
    "nothing_to_undo": (409, "Fewer moves are in effect than `steps`."),
    "nothing_to_redo": (409, "Fewer moves were undone than `steps`."),
    "cannot_finish": (409, "`can_finish` is false."),
    "game_over": (409, "The game is won or resigned."),
    "game_not_over": (409, "The game is neither won nor resigned."),
    "not_offered": (409, "The operator has stopped offering this game."),
    "variant_exists": (409, "A game with other rules has this `id`."),
    "not_offline": (409, "The game was not dealt with `offline`."),
    "deal_is_secret": (409, "The reply would give a secret deal away."),
    "history_full": (
        409,
        "The game already holds 10,000 events, or its player all that one may store.",
    ),
    "damaged_game": (409, "What is stored for the game no longer replays. Only admins get this."),
    "already_entered": (409, "The player's one game in this challenge is deleted."),
    "challenge_closed": (409, "The challenge takes no more entries."),
    "attempt_unfinished": (409, "The challenge is open, and the player's attempt is not over."),
    "identity_taken": (409, "Another player signs in with that identity."),
    "not_a_guest": (409, "The player to be merged has signed in."),
    "last_token": (409, "Without this token there would be no way back in."),
    "cursor_expired": (410, "The feed's cursor is over 30 days behind."),
    "stale_version": (412, "`If-Match`, or a sync's events, do not fit the current `version`."),
    "too_large": (413, "The body is over 1 MiB."),
    "invalid_request": (422, "A field is wrong; `errors` names each."),
    "rate_limited": (
        429,
        "Too many requests, too much work, or too many wrong guesses; see `Retry-After`.",
    ),
    "internal_error": (500, "A fault in the service; quote `request_id` to its operator."),
    "unavailable": (
        503,
        "The database or sign-in provider is down, or the solver busy; see `Retry-After`.",
    ),
}
TOO_LARGE = "The body is over 1 MiB. Send fewer moves at a time."
DATABASE_DOWN = "The database cannot be used right now. Try again shortly."
INTERNAL_ERROR = "The service failed. Quote the request id to its operator."


class FieldErrorSchema(ReplySchema):
    field = always(str, "A dotted path, such as `moves.2.to`.")
    message = always(str, "What is wrong with it.")


class ProblemSchema(ReplySchema):
    type = always(str, "Always `about:blank`: use `code`.")
    title = always(str, "The name of the HTTP status.")
    status = always(int, "The HTTP status.")
    code = always(str, "A stable name for the problem.", enum=list(CODES))
    detail = always(str, "A sentence to show to a person.")
    reason = sometimes(
        str,
        "With `illegal_move`: a stable name for the rule. With `unauthorized`: `bad_link_code` "
        "or `bad_id_token`, which say nothing against the bearer token. With `unavailable` or "
        "`invalid_request`: `no_winnable_deal`, if the solver found none. Any shuffle is still "
        "dealt.",
    )
    messages = sometimes(
        list[MessageSchema],
        "With any refusal that a player meets in play: what to tell them, as data.",
    )
    index = sometimes(int, "Of moves or events: the one that failed, from 0.")
    version = sometimes(int, "With `stale_version`: the current version.")
    errors = sometimes(list[FieldErrorSchema], "With `invalid_request`.")
    retry_after = sometimes(int, "With `rate_limited`: the seconds to wait.")
    request_id = sometimes(str, "With `internal_error`: finds it in the log.")


def as_problem(error: Exception) -> Problem:
    """Classify any exception, and log those that are the service's fault."""
    if isinstance(error, Problem):
        if error.code == "unavailable" and error.__cause__:
            log_entry()["error"] = _loggable(f"{error.detail} {error.__cause__!r}")
        return error
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        return Problem("method_not_allowed", f"This route takes {allowed}.")
    if isinstance(error, HTTPException) and error.code == 404:
        if request.path.split("/")[1] == "v1":
            return Problem("not_found", "/v1 is no longer served. Use the same path under /v2.")
        return Problem("not_found", "There is no such route. /docs lists them all.")
    if isinstance(error, HTTPException) and error.code == 413:
        return Problem("too_large", TOO_LARGE)
    if isinstance(error, HTTPException) and (error.code or 500) < 500:
        return Problem("bad_request", str(error.description))
    entry = log_entry()
    # PostgreSQL raises InternalError while it is read-only, as in a failover.
    if isinstance(error, OperationalError | InterfaceError | InternalError | PoolTimeout):
        entry["error"] = _loggable(f"Database: {getattr(error, 'orig', error)}")
        return Problem("unavailable", DATABASE_DOWN)
    entry["error"] = _loggable("".join(traceback.format_exception(error)))
    return Problem("internal_error", INTERNAL_ERROR, request_id=entry["request_id"])


def _loggable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def problem_body(problem: Problem) -> dict[str, Any]:
    """As ProblemSchema."""
    status = CODES[problem.code][0]
    # Python 3.13 renamed these two, and a reply should not depend on the interpreter.
    renamed = {413: "Content Too Large", 422: "Unprocessable Content"}
    body = {
        "type": "about:blank",
        "title": renamed.get(status, HTTPStatus(status).phrase),
        "status": status,
        "code": problem.code,
        "detail": problem.detail,
        **problem.extra,
    }
    if messages := problem.messages or _said_of_any(problem):
        body["messages"] = list(map(MessageSchema.show, messages))
    return body


def _said_of_any(problem: Problem) -> list[Message]:
    """A code that has only one cause has a shared sentence of the same name."""
    if f"game.{problem.code}" not in SHARED.templates:
        return []
    return [SHARED.say(problem.code, number=problem.extra.get("retry_after"))]


def problem_reply(error: Exception) -> Response:
    """The reply to any exception, with the headers that its status needs."""
    body = problem_body(as_problem(error))
    log_entry()["code"] = body["code"]
    reply = json_reply(body, body["status"])
    reply.content_type = "application/problem+json"
    if reply.status_code == 401:
        reply.headers["WWW-Authenticate"] = "Bearer"
    elif reply.status_code in (429, 503):
        reply.headers["Retry-After"] = str(body.get("retry_after", 1))
    elif isinstance(error, MethodNotAllowed):
        reply.allow.update(sorted(error.valid_methods or ()))
    return reply


def install(app: Flask) -> None:
    """Answer every error of the application as a problem."""
    # One byte over, so that a chunked body cut off at the limit is told from one that fits.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES + 1
    app.register_error_handler(Exception, problem_reply)
