"""Assembles the OpenAPI document."""

import inspect
import json
import re
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin, resolver

from service import __version__
from service.api.conditions import MAX_KEY_LENGTH, SECONDS_AGO
from service.api.parsing import Day, VariantName
from service.api.problems import CODES, ProblemSchema
from service.api.replies import Json
from service.api.routing import Operation
from service.app import ADMIN_BLUEPRINTS, API_BLUEPRINTS
from service.spec.examples import Call, Examples, record

# Examples are tried from the top, so hints come before the moves, which end by resigning.
_BLUEPRINTS = sorted(
    (*API_BLUEPRINTS, *ADMIN_BLUEPRINTS), key=lambda group: group.name not in ("games", "hints")
)
_INTRODUCTION = """\
Deals, referees and stores games of solitaire. `GET /v2/variants` lists them.

Start with `POST /v2/games`. With no token it starts a player too; send the `token` from its reply
as `Authorization: Bearer <token>` from then on. Draw `piles`, offer `legal_moves`, and post the
one chosen: a client needs no rules of its own.

Every error is `application/problem+json` with a stable `code` and a `detail` to show to a person.
Send `If-Match` to refuse a change to a game that has moved on, and `Idempotency-Key` to make a
retry safe. In a request, null is the same as left out, unless the field says otherwise.

Any list of names may grow, such as the variants, their options, the kinds of pile and the problem
codes. So each is a plain string here, with today's values in its description.

**To try it at `/docs`:**

1. Open `POST /v2/games` and press **Execute**. Copy `id` and `token` from the reply.
2. Press **Authorize** and paste the token under `playerToken`. This browser keeps it until you
   press **Logout** there.
3. Run the other examples from the top down, with the `id` or `link_code` that an earlier reply
   gave. Leave each `DELETE` until last. `finish` is refused until a game is all but won,
   `events` unless it is offline, and `practice` until the attempt is over. Identities need a real
   ID token, and the feed and the `/v2/admin` routes need the operator's tokens.
"""
_REQUEST_HEADERS: dict[str, tuple[str, dict[str, Any]]] = {
    "If-Match": ("Make the change only if the game is still at this ETag.", {}),
    "If-None-Match": ("Answer 304 if the reply would still have this ETag.", {}),
    "Idempotency-Key": (
        "Any unique text. A request sent again with it is applied once, and gets the first reply.",
        {"maxLength": MAX_KEY_LENGTH},
    ),
    "Seconds-Ago": (
        "How long ago the player made this change. Over 2, the game is no longer `timed`.",
        {"pattern": f"^{SECONDS_AGO.pattern}$", "example": "0"},
    ),
}
_REPLY_HEADERS = {
    "ETag": "For a game, its `version` in quotes, with `-merged` added if a merge made it"
    " practice and `-closed` once its challenge has closed."
    " Otherwise, a hash of the reply. Compression does not change it.",
    "Location": "The path of what was made.",
    "Retry-After": "Seconds to wait before trying again.",
}
_TOKENS = {
    "playerToken": "The `token` in the reply to `POST /v2/games` or `POST /v2/players`.",
    "adminToken": "The server's `SOLITAIRE_ADMIN_TOKEN`. Only `/v2/admin` routes need it.",
    "readToken": "The server's `SOLITAIRE_READ_TOKEN`. It opens the feed, and nothing else.",
}
_SECURITY: dict[str, list[Json]] = {
    "player": [{"playerToken": []}],
    "optional": [{"playerToken": []}, {}],
    "admin": [{"adminToken": []}],
    "reader": [{"readToken": []}],
    "none": [],
}


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)

    def represent_array(self, items: list[Any]) -> yaml.SequenceNode:
        is_flat = not any(isinstance(item, dict | list) or " " in str(item) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=is_flat)

    def represent_object(self, fields: Json) -> yaml.MappingNode:
        is_small = (
            set(fields) == {"from", "to", "count"} or "fan" in fields or "face_down" in fields
        )
        is_example = not any(isinstance(value, dict) for value in fields.values())
        return self.represent_mapping("tag:yaml.org,2002:map", fields, is_small and is_example)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(list, _Dumper.represent_array)
_Dumper.add_representer(dict, _Dumper.represent_object)


def render() -> str:
    """The text of `openapi.yaml`."""
    document = json.loads(json.dumps(_build()))  # Shared objects would become YAML anchors.
    body = yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return "# Generated from the code by `make openapi`. Do not edit.\n" + body


def _build() -> Json:
    examples, plugin = record(), MarshmallowPlugin(_schema_name)
    spec = APISpec("Solitaire", __version__, "3.1.0", plugins=[plugin])
    for function in (_written_out, _open_list, _day_as_text):
        plugin.converter.add_attribute_function(function)  # type: ignore[union-attr]
    spec.components.schema("Problem", schema=ProblemSchema)
    codes = set()
    for blueprint in _BLUEPRINTS:
        spec.tag({"name": blueprint.name, "description": blueprint.description})
        # A link code is made before it is used.
        for operation in sorted(blueprint.operations, key=lambda op: "link-codes" not in op.rule):
            codes.update(operation.codes)
            spec.path(
                _path(operation),
                operations={
                    operation.method.lower(): _describe(operation, blueprint.name, examples)
                },
                parameters=_path_parameters(operation.rule),
            )
    generated = spec.to_dict()
    generated["components"]["schemas"]["Options"]["additionalProperties"] = True  # More will come.
    return {
        "openapi": generated["openapi"],
        "info": {
            **generated["info"],
            "description": _INTRODUCTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "/", "description": "The server that this document came from."}],
        "tags": generated["tags"],
        "paths": generated["paths"],
        "components": {
            "securitySchemes": {
                name: {"type": "http", "scheme": "bearer", "description": description}
                for name, description in _TOKENS.items()
            },
            "schemas": generated["components"]["schemas"],
            "examples": {
                code: {"summary": code, "value": examples.problems[code]}
                for code in CODES
                if code in codes
            },
        },
    }


def _schema_name(schema: Any) -> str:
    """A model named `Result` would hide Swift's own type from the rest of a generated client."""
    name = resolver(schema)
    return "DeletedGame" if name == "Result" else name


def _path(operation: Operation) -> str:
    return operation.path.replace("<", "{").replace(">", "}")


def _path_parameters(rule: str) -> list[Json]:
    return [
        {
            "in": "path",
            "name": name,
            "required": True,
            "schema": {"type": "string", "minLength": 1},
            "description": _describe_parameter(owner, name),
        }
        for owner, name in re.findall(r"(\w+)s/<(\w+)>", rule.replace("ies/", "ys/"))
    ]


def _describe_parameter(owner: str, name: str) -> str:
    if name == "date":
        return "Written as 2026-12-25."
    if name == "number":
        return f"The {owner}'s number, from 1."
    return f"The {owner if name == 'id' else name.removesuffix('_id')}'s id."


def _written_out(converter: Any, field: Any, **_: object) -> Json:
    """The properties of a `nullable` object."""
    schema = field.metadata.get("written_out")
    described = converter.schema2jsonschema(schema()) if schema else {}
    return {name: described[name] for name in ("properties", "required") if name in described}


def _open_list(converter: Any, field: Any, ret: Json) -> Json:
    """No `enum`: a generated client may crash on a value that comes later."""
    if "enum" not in ret:
        return {}
    values = [value for value in ret.pop("enum") if value is not None]
    today = ", ".join(f"`{value}`" for value in values)
    description = f"{ret.get('description', '')} Today: {today}.".strip()
    example = {"examples": values[:1]} if isinstance(field, VariantName) and field.required else {}
    return {"description": description, "x-known-values": values, **example}


def _day_as_text(converter: Any, field: Any, ret: Json) -> Json:
    """No `format: date` in a query, where Dart clients would send a time, moved to UTC."""
    if not isinstance(field, Day):
        return {}
    del ret["format"]
    return {"description": f"{ret['description']} Written as 2026-12-25."}


def _operation_id(operation: Operation) -> str:
    first, *rest = operation.view.__name__.split("_")
    return first + "".join(map(str.title, rest))


def _describe(operation: Operation, tag: str, examples: Examples) -> Json:
    call = examples.calls[_operation_id(operation)]
    summary, description = (inspect.getdoc(operation.view) or "").split("\n\n", 1)
    described: Json = {
        "operationId": _operation_id(operation),
        "summary": summary,
        "description": description,
        "tags": [tag],
        "security": _SECURITY[operation.auth],
    }
    parameters: list[Json] = [{"in": "query", "schema": operation.query}] if operation.query else []
    for header in operation.headers:
        meaning, limits = _REQUEST_HEADERS[header]
        schema = {"type": "string", **limits}
        parameters.append(
            {"in": "header", "name": header, "description": meaning, "schema": schema}
        )
    if parameters:
        described["parameters"] = parameters
    if operation.body:
        described["requestBody"] = {
            "required": any(field.required for field in operation.body.fields.values()),
            "content": {"application/json": {"schema": operation.body, "example": call.body or {}}},
        }
    described["responses"] = _replies(operation, call)
    return described


def _replies(operation: Operation, call: Call) -> Json:
    success: Json = {"description": "Done."}
    if operation.reply:
        content = {"application/json": {"schema": operation.reply, "example": call.reply}}
        success = {"description": operation.reply.__doc__, "content": content}
    success |= _headers(*call.header_names)
    if _operation_id(operation) == "createGame":
        names = [
            _operation_id(other)
            for blueprint in _BLUEPRINTS
            for other in blueprint.operations
            if other.rule.startswith("/games/")
        ]
        parameters = {"id": "$response.body#/id"}
        success["links"] = {name: {"operationId": name, "parameters": parameters} for name in names}
    replies = {str(operation.status): success}
    if operation.repeat_status:
        replies[str(operation.repeat_status)] = success | {"description": "It was there already."}
    if "If-None-Match" in operation.headers:
        replies["304"] = {"description": "It has not changed.", **_headers("ETag")}
    for status in sorted({CODES[code][0] for code in operation.codes}):
        reply = _error_reply([code for code in operation.codes if CODES[code][0] == status])
        replies[str(status)] = reply | _headers("Retry-After") if status in (429, 503) else reply
    return replies


def _headers(*names: str) -> Json:
    described = {
        name: {"description": description, "schema": {"type": "string"}}
        for name, description in _REPLY_HEADERS.items()
        if name in names
    }
    return {"headers": described} if described else {}


def _error_reply(codes: list[str]) -> Json:
    content = {
        "schema": {"$ref": "#/components/schemas/Problem"},
        "examples": {code: {"$ref": f"#/components/examples/{code}"} for code in codes},
    }
    return {
        "description": " ".join(f"`{code}`: {CODES[code][1]}" for code in codes),
        "content": {"application/problem+json": content},
    }
