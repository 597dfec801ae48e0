"""Declares a route and its place in the spec together."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import flask_smorest
from flask import Response, request
from marshmallow import Schema

from service.api import headers
from service.api.context import database
from service.api.parsing import Parser
from service.engine.errors import InvalidInput, Problem
from service.play.players import identify

View = Callable[..., Response]

_BAD_BODY = ("malformed_json", "too_large", "invalid_request")


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def operation(
        self,
        method: str,
        rule: str,
        reply: type[Schema] | None,
        *,
        status: int = 200,
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        auth: str = "player",
        headers: tuple[str, ...] = (),
        errors: tuple[str, ...] = (),
    ) -> Callable[[View], View]:
        """The view's name is the operation's id, and its docstring the description.

        `auth` is `player`, `optional`, `admin` or `none`. `errors` lists the problem codes beyond
        those that follow from the other arguments.
        """
        is_api = f"{self.url_prefix or ''}{rule}".startswith("/v1/")
        codes = {
            *errors,
            *(_BAD_BODY if body else ()),
            *(("invalid_request", "rate_limited") if is_api else ()),
            *(("stale_version",) if "If-Match" in headers else ()),
            *(("not_found",) if "<" in rule else ()),
            *(("unauthorized", "unavailable") if auth != "none" else ()),
            *(("not_found",) if auth == "admin" else ()),
            "internal_error",
        }

        def declare(view: View) -> View:
            first, *rest = view.__name__.split("_")
            # `service.spec` turns x-needs into parameters, security and error replies.
            documented: View = self.doc(
                operationId=first + "".join(map(str.title, rest)),
                responses={status: _describe(reply)},
                **{"x-needs": {"auth": auth, "headers": list(headers), "errors": sorted(codes)}},
            )(view)
            if body:
                required = any(field.required for field in body().fields.values())
                documented = self.arguments(body(), required=required)(documented)
            if query:
                documented = self.arguments(query(), location="query")(documented)
            elif is_api:
                documented = _refusing_queries(documented)
            if auth == "player":
                documented = _refusing_strangers_first(documented)
            self.route(rule, methods=[method])(documented)
            return view

        return declare


def _describe(reply: type[Schema] | None) -> dict[str, Any]:
    # Views build their replies as plain dicts, for speed. Tests hold them to these schemas.
    if reply is None:
        return {"description": "Done."}
    return {"description": reply.__doc__, "content": {"application/json": {"schema": reply}}}


def _refusing_queries(view: View) -> View:
    """`POST .../undo?steps=3` must not quietly undo one move."""

    @wraps(view)
    def guarded(**arguments: Any) -> Response:
        if request.query_string and request.args:
            raise InvalidInput(("query", "This route takes no query; put any fields in the body."))
        return view(**arguments)

    return guarded


def _refusing_strangers_first(view: View) -> View:
    """Use cases check the token with their own query. Bad input stops short of that."""

    @wraps(view)
    def guarded(**arguments: Any) -> Response:
        token = headers.bearer_token()
        try:
            return view(**arguments)
        except Problem as problem:
            if problem.code in _BAD_BODY:
                identify(database(), token)
            raise

    return guarded
