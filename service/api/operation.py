"""Declares a route and its place in the spec together."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import flask_smorest
from flask import Response, request
from marshmallow import Schema

from service.api import headers
from service.api.context import database
from service.api.parsing import load_body, load_query
from service.engine.errors import InvalidInput, Problem
from service.play.players import identify

View = Callable[..., Response]

_BAD_BODY = ("malformed_json", "too_large", "invalid_request")


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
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
                documented = self.arguments(body, required=required)(documented)
            if query:
                documented = self.arguments(query, location="query")(documented)
            # flask-smorest's wrappers only describe the route; this one takes over their notes.
            served = wraps(documented)(_with_input(view, body, query, is_api, auth))
            self.route(rule, methods=[method])(served)
            return view

        return declare


def _describe(reply: type[Schema] | None) -> dict[str, Any]:
    # Views build their replies as plain dicts, for speed. Tests hold them to these schemas.
    if reply is None:
        return {"description": "Done."}
    return {"description": reply.__doc__, "content": {"application/json": {"schema": reply}}}


def _with_input(
    view: View, body: type[Schema] | None, query: type[Schema] | None, is_api: bool, auth: str
) -> View:
    body_schema, query_schema = body() if body else None, query() if query else None

    def served(**arguments: Any) -> Response:
        token = headers.bearer_token() if auth == "player" else None
        try:
            given = [load_query(query_schema)] if query_schema else []
            if is_api and not query and request.query_string and request.args:
                # `POST .../undo?steps=3` must not quietly undo one move.
                raise InvalidInput(("query", "This route takes no query; put fields in the body."))
            if body_schema:
                given.append(load_body(body_schema))
            return view(*given, **arguments)
        except Problem as problem:
            # Use cases check the token with their own query. Bad input stops short of that.
            if token and problem.code in _BAD_BODY:
                identify(database(), token)
            raise

    return served
