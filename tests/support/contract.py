"""Holds replies to openapi.yaml."""

import json
from functools import cache

import jsonschema_rs
import yaml
from werkzeug.exceptions import MethodNotAllowed, NotFound
from werkzeug.routing import Map, Rule

from service.games import VARIANTS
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
    text = json.dumps(closed_spec()["components"]["schemas"])
    # An operator may add to the variants.
    schemas = json.loads(text.replace(f'"enum": {json.dumps(list(VARIANTS))}', '"minLength": 1'))
    document = {"$ref": reference, "components": {"schemas": schemas}}
    return jsonschema_rs.Draft202012Validator(document, validate_formats=True)


def example_body(operation):
    content = operation.get("requestBody", {}).get("content", {})
    return content.get("application/json", {}).get("example")


@cache
def _routes():
    rules = [
        Rule(path.replace("{", "<").replace("}", ">"), methods=[method], endpoint=(path, method))
        for path, item in spec()["paths"].items()
        for method in item.keys() - {"parameters"}
    ]
    return Map(rules, merge_slashes=False).bind("")


def check_reply(reply):
    path, method = reply.request.url.path, reply.request.method
    if method in ("HEAD", "OPTIONS"):  # Flask answers these for every route.
        return
    try:
        (path, method), _ = _routes().match(path, method)
    except (NotFound, MethodNotAllowed) as refusal:
        if path.startswith("/v2/"):
            assert reply.status_code in (refusal.code, 429), f"The spec lacks {method} {path}."
        return
    operation = closed_spec()["paths"][path][method]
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
