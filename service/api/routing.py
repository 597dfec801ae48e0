"""Declares a route and its place in the spec together, and hands it its checked input."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import flask
from flask import Response, request
from marshmallow import Schema

from service.api.conditions import idempotency_key
from service.api.context import PREFIX, bearer, database, player, recognise, services
from service.api.parsing import load_body, load_query, read_body
from service.api.replies import ReplySchema, empty_reply, json_reply
from service.engine.errors import InvalidInput, Problem
from service.usecases.players import identify

View = Callable[..., Any]
Route = Callable[..., Response]
Auth = Literal["player", "optional", "admin", "reader", "none"]

_BYTES_PER_WORK = 2
_LONG_BODY_BYTES = 20_000
_BAD_INPUT = ("malformed_json", "too_large", "invalid_request")


@dataclass(frozen=True)
class Operation:
    """One method on one path. `service.spec` describes it from these fields."""

    method: str
    rule: str  # Without the prefix.
    is_prefixed: bool
    view: View
    reply: type[ReplySchema] | None
    status: int
    repeat_status: int | None  # When what it makes is there already.
    body: Schema | None
    query: Schema | None
    auth: Auth
    headers: tuple[str, ...]
    errors: tuple[str, ...]

    @property
    def path(self) -> str:
        """The rule that it is served at."""
        return PREFIX + self.rule if self.is_prefixed else self.rule

    @cached_property
    def codes(self) -> list[str]:
        """Every problem code that it may answer with."""
        codes = {*self.errors, "bad_request", "internal_error"}
        if self.body:
            codes.update(_BAD_INPUT)
        if self.method != "GET":
            codes.add("too_large")
        if self.is_prefixed:
            codes.update(("invalid_request", "rate_limited"))
        if "If-Match" in self.headers:
            codes.add("stale_version")
        if "<" in self.rule or self.auth in ("admin", "reader"):
            codes.add("not_found")
        if self.auth != "none":
            codes.update(("unauthorized", "unavailable"))
        return sorted(codes)

    def serve(self, **arguments: Any) -> Response:
        """Call the view with the path's arguments, and the `query`, `body` and `key` it takes."""
        caller = player() if self.auth == "player" else None
        try:
            # Read first, since a client that is still sending would not get a refusal.
            raw = read_body() if self.method != "GET" else b""
            self._charge(raw)
            if self.query:
                arguments["query"] = load_query(self.query)
            elif request.query_string and request.args and self.is_prefixed:
                # `POST .../undo?steps=3` must not quietly undo one move.
                advice = "; put fields in the body" if self.body and self.body.fields else ""
                raise InvalidInput(("query", f"This route takes no query{advice}."))
            if self.body:
                arguments["body"] = body = load_body(self.body, raw)
                if "Idempotency-Key" in self.headers:
                    arguments["key"] = idempotency_key(self.rule, self.body, body)
            return self.respond(**arguments)
        except Problem as problem:
            # Use cases check the token with their own query. Bad input stops short of that.
            if caller and problem.code in _BAD_INPUT:
                identify(database(), caller)
            raise

    def respond(self, *args: Any, **kwargs: Any) -> Response:
        """Call the view. It returns a whole response, JSON, or the source that `reply` shows."""
        result = self.view(*args, **kwargs)
        if isinstance(result, Response):
            return result
        if self.reply is None:
            return empty_reply(self.status)
        body = result if isinstance(result, dict) else self.reply.show(result)
        return json_reply(body, self.status)

    def _charge(self, raw: bytes) -> None:
        caller = bearer() if self.auth in ("player", "optional") else None
        if caller:
            try:
                recognise(caller)
            except Problem as problem:
                # A link code is good even from a device whose old token is not.
                if self.auth == "player" or problem.code != "unauthorized":
                    raise
        services().allowance.spend_work(len(raw) // _BYTES_PER_WORK)
        if caller and len(raw) > _LONG_BODY_BYTES:
            identify(database(), caller)  # A revoked or made-up token must not cost a long parse.


class Blueprint(flask.Blueprint):
    """A group of operations. Its name is their tag in the spec, and so is released."""

    def __init__(self, name: str, path: str, description: str, auth: Auth = "player") -> None:
        super().__init__(name, __name__)
        self.path = path
        self.auth = auth
        self.description = description
        self.operations: list[Operation] = []

    def operation(
        self,
        method: str,
        rule: str,
        reply: type[ReplySchema] | None,
        *,
        status: int = 200,
        repeat_status: int | None = None,
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        auth: Auth | None = None,
        headers: tuple[str, ...] = (),
        errors: tuple[str, ...] = (),
        is_prefixed: bool = True,
    ) -> Callable[[View], Route]:
        """Route to a view. Its name and docstring describe it in the spec.

        `errors` lists the problem codes beyond those that follow from the other arguments.
        """

        def declare(view: View) -> Route:
            operation = Operation(
                method=method,
                rule=self.path + rule,
                is_prefixed=is_prefixed,
                view=view,
                reply=reply,
                status=status if reply else 204,
                repeat_status=repeat_status,
                body=body() if body else None,
                query=query() if query else None,
                auth=auth or self.auth,
                headers=headers,
                errors=errors,
            )
            self.operations.append(operation)
            self.add_url_rule(operation.path, view.__name__, operation.serve, methods=[method])
            return operation.respond

        return declare
