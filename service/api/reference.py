"""Serves the spec, and the interactive page that reads it."""

from functools import cache
from pathlib import Path

import flask_swagger_ui
import orjson
import yaml
from flask import Blueprint, Response, render_template

# A link to the file at the top of the checkout; a copy of it in a wheel.
SPEC_FILE = Path(__file__).with_name("openapi.yaml")

blueprint = Blueprint(
    "reference",
    __name__,
    template_folder="templates",
    static_folder=Path(flask_swagger_ui.__file__).with_name("dist"),
    static_url_path="/docs/assets",
)


@blueprint.get("/openapi.yaml")
def spec_as_yaml() -> Response:
    return Response(SPEC_FILE.read_bytes(), content_type="application/yaml")


@blueprint.get("/openapi.json")
def spec_as_json() -> Response:
    return Response(_converted_spec(), content_type="application/json")


@blueprint.get("/docs", strict_slashes=False)
def interactive_page() -> str:
    return render_template("reference.html")


@cache
def _converted_spec() -> bytes:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # The plain one takes seconds.
    return orjson.dumps(yaml.load(SPEC_FILE.read_bytes(), loader))
