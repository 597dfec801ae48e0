"""Generates a pack for the page that publishes one, a level to each request."""

from flask import Response, request
from marshmallow import fields, validate

from service.admin.challenges import Title
from service.api.context import database, services
from service.api.parsing import RequestSchema, Seed, VariantName, load
from service.api.replies import json_reply
from service.usecases.publishing import MAX_LEVELS, generate_level


class GeneratingSchema(RequestSchema):
    """The command line's options are read by it too, so that both make the same pack."""

    title = Title.typed("What players see it as.")
    variants = fields.List(VariantName(), validate=validate.Length(1, error="Choose a game."))
    count = fields.Integer(required=True, validate=validate.Range(1, MAX_LEVELS))
    seed = Seed(required=True)
    index = fields.Integer(load_default=0, validate=validate.Range(0, MAX_LEVELS - 1))


def generate() -> Response:
    """One level, as it is published."""
    typed = {name: request.form.get(name) for name in ("count", "seed", "index")}
    asked = load(GeneratingSchema(), {**typed, "variants": request.form.getlist("variant")})
    return json_reply(generate_level(database(), services().searches, **asked).written)
