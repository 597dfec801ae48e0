"""Assembles the OpenAPI document."""

import json
from typing import Any

import yaml
from flask import Flask
from flask_smorest import Api

from service import __version__
from service.admin import routes as admin_routes
from service.api.headers import MAX_KEY_LENGTH
from service.api.problems import CODES
from service.api.schemas.replies import ProblemSchema
from service.app import API_BLUEPRINTS
from service.spec.examples import Examples, record

Json = dict[str, Any]

_INTRODUCTION = """\
Deals, referees and stores games of Klondike and Sleeping Jacks.

Start with `POST /v1/games`. With no token it starts a player too; send the `token` from its reply
as `Authorization: Bearer <token>` from then on. Draw `piles`, offer `legal_moves`, and post the
one chosen: a client needs no rules of its own.

Every error is `application/problem+json` with a stable `code` and a `detail` to show to a person.
Send `If-Match` to refuse a change to a game that has moved on, and `Idempotency-Key` to make a
retry safe.
"""
_REQUEST_HEADERS = {
    "If-Match": ("Make the change only if the game is still at this ETag.", {}),
    "If-None-Match": ("Answer 304 if the game is still at this ETag.", {}),
    "Idempotency-Key": (
        "Any unique text. A request sent again with it is applied once, and gets the first reply.",
        {"maxLength": MAX_KEY_LENGTH},
    ),
}
_REPLY_HEADERS = {
    "ETag": "The game's `version`, in quotes.",
    "Location": "The new game's path.",
    "Retry-After": "Seconds to wait before trying again.",
}
_SECURITY: dict[str, list[Json]] = {
    "player": [{"playerToken": []}],
    "optional": [{"playerToken": []}, {}],
    "admin": [{"adminToken": []}],
    "none": [],
}


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)

    def represent_array(self, items: list[Any]) -> yaml.SequenceNode:
        is_flat = not any(isinstance(item, dict | list) or " " in str(item) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=is_flat)

    def represent_object(self, fields: Json) -> yaml.MappingNode:
        is_small = set(fields) in ({"from", "to", "count"}, {"id", "kind"}) or "face_down" in fields
        is_example = not any(isinstance(value, dict) for value in fields.values())
        return self.represent_mapping("tag:yaml.org,2002:map", fields, is_small and is_example)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(list, _Dumper.represent_array)
_Dumper.add_representer(dict, _Dumper.represent_object)


def render() -> str:
    body = yaml.dump(build(), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return "# Generated from the code by `make openapi`. Do not edit.\n" + body


def build() -> Json:
    generated, examples = _from_blueprints(), record()
    operations = [
        (path, operation)
        for path, item in generated["paths"].items()
        for method, operation in item.items()
        if method != "parameters"
    ]
    on_one_game = [
        each["operationId"] for path, each in operations if path.startswith("/v1/games/")
    ]
    for _, operation in operations:
        _complete(operation, examples)
        if operation["operationId"] == "createGame":
            operation["responses"]["201"]["links"] = {
                name: {"operationId": name, "parameters": {"id": "$response.body#/id"}}
                for name in on_one_game
            }
    for item in generated["paths"].values():
        for parameter in item.get("parameters", ()):
            parameter["description"] = "The game's id."

    used = json.dumps(generated["paths"])
    return {
        "openapi": generated["openapi"],
        "info": {
            "title": "Solitaire",
            "version": __version__,
            "description": _INTRODUCTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "tags": generated["tags"],
        "paths": generated["paths"],
        "components": {
            "securitySchemes": {
                name: {"type": "http", "scheme": "bearer"} for name in ("playerToken", "adminToken")
            },
            "schemas": generated["components"]["schemas"],
            "examples": {
                code: {"summary": code, "value": examples.problems[code]}
                for code in CODES
                if f'examples/{code}"' in used
            },
        },
    }


def _from_blueprints() -> Json:
    app = Flask(__name__)
    app.config.update(API_TITLE="Solitaire", API_VERSION=__version__, OPENAPI_VERSION="3.1.0")
    api = Api(app)
    api.ma_plugin.converter.add_attribute_function(_required_properties)
    api.DEFAULT_ERROR_RESPONSE_NAME = None
    api.spec.components.schema("Problem", schema=ProblemSchema)
    for blueprint in (*API_BLUEPRINTS, admin_routes.blueprint):
        api.register_blueprint(blueprint)
    generated: Json = json.loads(json.dumps(api.spec.to_dict()))
    for unused in ("Error", "PaginationMetadata"):
        generated["components"]["schemas"].pop(unused, None)
    return generated


def _required_properties(_converter: object, field: Any, **_: object) -> Json:
    """apispec drops `required` from a field's metadata."""
    return {name: field.metadata[name] for name in ("required",) if name in field.metadata}


def _complete(operation: Json, examples: Examples) -> None:
    needs, name = operation.pop("x-needs"), operation["operationId"]
    operation["security"] = _SECURITY[needs["auth"]]
    for header in needs["headers"]:
        description, limits = _REQUEST_HEADERS[header]
        schema = {"type": "string", **limits}
        parameter = {"in": "header", "name": header, "description": description, "schema": schema}
        operation.setdefault("parameters", []).append(parameter)

    call = examples.calls[name]
    if "requestBody" in operation:
        operation["requestBody"]["content"]["application/json"]["example"] = call.body or {}
    success = operation["responses"][str(call.status)]
    if call.reply is not None:
        success["content"]["application/json"]["example"] = call.reply
    replies = {str(call.status): success | _headers(*call.header_names)}
    if "If-None-Match" in needs["headers"]:
        replies["304"] = {"description": "The game has not changed.", **_headers("ETag")}
    for status in sorted({CODES[code][0] for code in needs["errors"]}):
        codes = [code for code in needs["errors"] if CODES[code][0] == status]
        replies[str(status)] = _error_reply(codes) | _headers(
            *["Retry-After"] * (status in (429, 503))
        )
    operation["responses"] = replies

    order = (
        "operationId",
        "summary",
        "description",
        "tags",
        "security",
        "parameters",
        "requestBody",
    )
    for key in (*order, "responses"):
        if key in operation:
            operation[key] = operation.pop(key)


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
