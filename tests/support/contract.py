"""Holds replies to openapi.yaml."""

import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support.reference import ROOT


@cache
def spec():
    return yaml.load((ROOT / "openapi.yaml").read_text(), yaml.CSafeLoader)


@cache
def validator(reference):
    # The spec allows more fields, for later releases. This one must send only those it names.
    schemas = spec()["components"]["schemas"]
    closed = {name: {**schema, "additionalProperties": False} for name, schema in schemas.items()}
    document = {"$ref": reference, "components": {"schemas": closed}}
    return jsonschema_rs.Draft202012Validator(document, validate_formats=True)


def check_reply(reply):
    path = re.sub(r"/entries/[^/]+", "/entries/{player_id}", reply.request.url.path)
    path = re.sub(r"(/games|/tokens|/admin/players|/challenges)/(?!daily$)[^/]+", r"\1/{id}", path)
    operation = spec()["paths"].get(path, {}).get(reply.request.method.lower())
    if operation is None:
        return
    reply.read()
    described = operation["responses"][str(reply.status_code)]
    assert all(name in reply.headers for name in described.get("headers", ()))
    if "content" not in described:
        assert not reply.content
        return
    content = described["content"][reply.headers["Content-Type"]]
    validator(content["schema"]["$ref"]).validate(reply.json())
    if reply.is_error:
        assert reply.json()["code"] in content["examples"]
