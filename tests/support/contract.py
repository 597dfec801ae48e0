"""Holds replies to openapi.yaml."""

import json
import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support.reference import ROOT


@cache
def spec(file=ROOT / "openapi.yaml"):
    return yaml.load(file.read_text(), yaml.CSafeLoader)


@cache
def closed_spec():
    """The spec allows more fields and names, for later releases. This one has only today's."""
    document = json.loads(json.dumps(spec()).replace('"x-known-values":', '"enum":'))
    for schema in document["components"]["schemas"].values():
        schema["additionalProperties"] = False
    return document


@cache
def validator(reference):
    schemas = closed_spec()["components"]["schemas"]
    document = {"$ref": reference, "components": {"schemas": schemas}}
    return jsonschema_rs.Draft202012Validator(document, validate_formats=True)


def example_body(operation):
    content = operation.get("requestBody", {}).get("content", {})
    return content.get("application/json", {}).get("example")


def check_reply(reply):
    path = re.sub(r"/entries/[^/]+", "/entries/{player_id}", reply.request.url.path)
    path = re.sub(r"/dailies/[^/]+", "/dailies/{variant}", path)
    owners = "games|tokens|identities|admin/players|challenges"
    path = re.sub(rf"/({owners})/(?!(daily|calendar|featured)$)[^/]+", r"/\1/{id}", path)
    operation = closed_spec()["paths"].get(path, {}).get(reply.request.method.lower())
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
