"""What every reply is built from. A reply schema's docstring describes it in the spec."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import orjson
from flask import Response
from marshmallow import EXCLUDE, Schema, fields

from service.engine.messages import Message
from service.usecases.paging import Page

Json = dict[str, Any]


Item = TypeVar("Item")


def about(description: str, **keywords: Any) -> dict[str, Any]:
    """A field's `metadata`: its description, and any further JSON Schema keywords."""
    return {"description": description, **keywords}


class ReplySchema(Schema):
    class Meta:
        unknown = EXCLUDE  # Later releases add fields, so the spec must not forbid more.


def always(kind: Any, description: str, *inner: Any, null: bool = False, **keywords: Any) -> Any:
    """A field that every such reply has."""
    return kind(*inner, required=True, allow_none=null, metadata=about(description, **keywords))


def list_of(item: type[Schema], description: str) -> Any:
    """A list of objects that every such reply has."""
    return always(fields.List, description, fields.Nested(item))


def nullable(schema: type[Schema], description: str) -> Any:
    """An object that every such reply has, or null.

    The spec writes it out, as a nullable reference needs an anyOf, which generators make awkward.
    """
    return always(fields.Raw, description, null=True, type="object", written_out=schema)


def cards(description: str) -> Any:
    """A list of cards that every such reply has."""
    return always(fields.List, description, fields.String())


class PageSchema(ReplySchema):
    next_cursor = always(fields.String, "Pass it as `cursor`. Null on the last page.", null=True)


class MessageSchema(ReplySchema):
    key = always(fields.String, "Names a sentence in `GET /v2/messages`. New keys will come.")
    params = fields.Dict(
        fields.String(), fields.String(), required=True, metadata=about("Each placeholder's value.")
    )


def messages_json(messages: Iterable[Message]) -> list[Json]:
    """Sentences as keys and parameters."""
    return [{"key": message.key, "params": message.params} for message in messages]


def json_reply(body: Json, status: int = 200, **headers: str) -> Response:
    """A JSON reply that no shared cache may keep. One that holds a token is never compressed."""
    headers["Cache-Control"] = "private, no-cache" + (", no-transform" if "token" in body else "")
    return Response(
        orjson.dumps(body, option=orjson.OPT_APPEND_NEWLINE),
        status,
        headers,
        content_type="application/json",
    )


def empty_reply(status: int, **headers: str) -> Response:
    """A reply with no body."""
    reply = Response(None, status, {"Cache-Control": "private, no-cache", **headers})
    del reply.headers["Content-Type"]
    return reply


def page_reply(page: Page[Item], present: Callable[[Item], Json]) -> Response:
    """A page, with each item as `present` gives it."""
    return json_reply({"items": list(map(present, page.items)), "next_cursor": page.next_cursor})
