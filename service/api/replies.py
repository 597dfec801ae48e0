"""What every reply is built from. A reply schema's docstring describes it in the spec."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache, partial
from types import UnionType
from typing import Any, get_args, get_origin

import orjson
from flask import Response
from marshmallow import EXCLUDE, Schema, fields

from service.clock import timestamp

Json = dict[str, Any]


Reader = Callable[[Any], Any]
Builder = Callable[[Any], Json]


def about(description: str, **keywords: Any) -> dict[str, Any]:
    """A field's `metadata`: its description, and any further JSON Schema keywords."""
    return {"description": description, **keywords}


class ReplySchema(Schema):
    """A shape of reply. Its fields describe it in the spec, and `show` builds it from them."""

    class Meta:
        unknown = EXCLUDE  # Later releases add fields, so the spec must not forbid more.

    @classmethod
    def show(cls, source: Any) -> Json:
        """The source in this shape."""
        return cls.builder()(source)

    @classmethod
    def builder(cls) -> Builder:
        """The function that `show` calls, and so does a shape that holds this one."""
        return _compiled(cls)


def always(
    kind: Any,
    description: str = "",
    *,
    of: str | Reader | None = "",
    on: str = "",
    key: str | None = None,
    **keywords: Any,
) -> Any:
    """A field that every such reply has. Its kind is a type, such as `list[MoveSchema] | None`.

    It is read from the source, or from the part of it that `on` names. By default it is the
    attribute of the same name; `of` gives another, or a function, or None if the route adds it.
    `key` is for a name that Python reserves, and any other keywords are JSON Schema's.
    """
    field, convert = _field_for(kind, keywords)
    field.required, field.data_key = True, key
    described = {"description": description} if description else {}
    field.metadata = {**described, **field.metadata, "reads": (of, on, convert)}
    return field


stored = partial(always, on="row")  # For a source that holds its row.


def sometimes(kind: Any, description: str = "", **keywords: Any) -> Any:
    """As `always`, for a field that is left out if it has no value."""
    field = always(kind, description, **keywords)
    field.required = False
    return field


def _field_for(kind: Any, keywords: Json) -> tuple[Any, Reader | None]:
    """Marshmallow's field for a type, and what turns a value into JSON if it is not that yet."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        field, convert = _field_for(parts[0], keywords)
        if isinstance(field, fields.Nested):
            # Written out, as a nullable reference needs an anyOf, which generators make awkward.
            field = fields.Raw(metadata={"type": "object", "written_out": parts[0]})
        field.allow_none = True
        return field, (lambda value: convert(value) if value else None) if convert else None
    if origin in (list, Iterator):
        item, show = _field_for(parts[0], keywords)
        if show is None:
            return fields.List(item), None
        if origin is Iterator:  # Read an item at a time, as the reply is streamed.
            return fields.List(item), partial(map, show)
        return fields.List(item), lambda items: None if items is None else list(map(show, items))
    if origin is dict:
        return fields.Dict(fields.String(), fields.String()), None
    if issubclass(kind, Schema):
        return fields.Nested(kind), kind.builder() if issubclass(kind, ReplySchema) else None
    field_class = Schema.TYPE_MAPPING.get(kind, fields.Raw)
    return field_class(metadata=keywords), timestamp if kind is datetime else None


@cache
def _compiled(schema: type[Schema]) -> Builder:
    """Writes `lambda source: {"id": source.row.id, ...}`, as dataclasses write their methods.

    A loop over the fields would make every read of a game several per cent slower.
    """
    items, optional = [], set()
    functions: dict[str, Reader] = {}
    for name, field in schema().fields.items():
        of, on, convert = field.metadata["reads"]
        if of is None:
            continue
        value = f"source.{on}" if on else "source"
        if callable(of):
            functions[f"read_{name}"] = of
            value = f"read_{name}({value})"
        else:
            value = f"{value}.{of or name}"
        if convert:
            functions[f"convert_{name}"] = convert
            value = f"convert_{name}({value})"
        key = field.data_key or name
        items.append(f"{key!r}: {value}")
        if not field.required:
            optional.add(key)
    build: Builder = eval(f"lambda source: {{{', '.join(items)}}}", functions)

    def build_without_unset(source: Any) -> Json:
        shown = build(source)
        for key in optional:
            if shown[key] is None:
                del shown[key]
        return shown

    return build_without_unset if optional else build


class PageSchema(ReplySchema):
    next_cursor = always(str | None, "Pass it as `cursor`. Null on the last page.")

    @classmethod
    def show(cls, source: Any) -> Json:
        shown = super().show(source)
        shown["next_cursor"] = shown.pop("next_cursor")  # It follows the items.
        return shown


class MessageSchema(ReplySchema):
    key = always(str, "Names a sentence in `GET /v2/messages`. New keys will come.")
    params = always(dict[str, str], "Each placeholder's value.")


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
