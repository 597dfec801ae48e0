"""Routes that say what the service offers, and whether it is well."""

from typing import Any

from flask import Response
from marshmallow import fields

from service.api.conditions import tagged_reply
from service.api.context import database, services
from service.api.game_view import PileNameSchema
from service.api.replies import Json, ReplySchema, always, json_reply, list_of
from service.api.routing import Blueprint
from service.engine.coach import HINT_MODES
from service.engine.messages import SHARED
from service.engine.variant import Variant
from service.games import VARIANTS
from service.usecases.readiness import require_ready

blueprint = Blueprint(
    "service", __name__, url_prefix="", description="The games on offer, and health checks."
)


_ANY_OPTION_VALUE = ["boolean", "integer", "string"]


class VariantOptionSchema(ReplySchema):
    name = always(fields.String, "Its key in `options`.")
    description = always(fields.String, "What it does.")
    type = always(fields.String, "Its JSON type.", enum=_ANY_OPTION_VALUE)
    default = always(fields.Raw, "Its value when left out.", null=True)
    # Declared as a list, it would crash a Dart client on the null among its items.
    values = always(fields.Raw, "A list of every value it takes, which may include null.")


class PileSlotSchema(PileNameSchema):
    label = always(fields.String, "Its name in English.")
    row = always(fields.Integer, "`y`, rounded down.")
    column = always(fields.Integer, "`x`, rounded down.")
    x = always(fields.Float, "Its left edge, in card widths from 0 at the left.")
    y = always(fields.Float, "Its top edge, in card heights from 0 at the top.")
    covered_by = always(fields.List, "The ids of the piles that lie on it.", fields.String())
    fan = always(
        fields.String,
        "How its cards are spread: `none`, `down`, `right` (the top three) or `centre`.",
    )


class VariantSchema(ReplySchema):
    id = always(fields.String, "The name to use as `variant`.", enum=list(VARIANTS))
    name = always(fields.String, "The name to show.")
    rules = always(fields.List, "The rules in words, a paragraph each.", fields.String())
    hides_cards = always(fields.Boolean, "If false, a fair hint is the same as a perfect one.")
    options = list_of(VariantOptionSchema, "Its options.")
    piles = list_of(PileSlotSchema, "Its piles.")


class VariantsSchema(ReplySchema):
    """The games on offer."""

    items = list_of(VariantSchema, "One for each game.")
    hint_modes = always(
        fields.List,
        "The values of a hint's `mode` that this server gives.",
        fields.String(metadata={"enum": list(HINT_MODES["all"])}),
    )


class MessageParamSchema(ReplySchema):
    name = always(fields.String, "Its name in the template, and in a message's `params`.")
    kind = always(fields.String, "`card`, `rank`, `suit`, `pile` or `number`. More may come.")


class MessageTemplateSchema(ReplySchema):
    key = always(fields.String, "Its meaning and parameters never change.")
    template = always(fields.String, "A whole English sentence, with `{name}` placeholders.")
    params = list_of(MessageParamSchema, "Its placeholders.")


class MessageTermSchema(ReplySchema):
    kind = always(fields.String, "A parameter's kind. Numbers have no terms.")
    value = always(fields.String, "The parameter as a message gives it, such as `TH`.")
    text = always(fields.String, "What stands for it in an English sentence, such as `10♥`.")


class MessagesSchema(ReplySchema):
    """All that there is to translate."""

    items = list_of(MessageTemplateSchema, "One for each key.")
    terms = list_of(MessageTermSchema, "One for each value that a parameter can have.")


class HealthSchema(ReplySchema):
    """All is well."""

    status = always(fields.String, "Always `ok`.")


@blueprint.operation("GET", "/variants", VariantsSchema, auth="none", headers=("If-None-Match",))
def list_variants() -> Response:
    """List the games

    Each game's rules in words, its options with their defaults, and its piles.
    """
    items = list(map(variant_json, VARIANTS.values()))
    return tagged_reply({"items": items, "hint_modes": services().settings.hint_modes})


@blueprint.operation("GET", "/messages", MessagesSchema, auth="none", headers=("If-None-Match",))
def list_messages() -> Response:
    """List the sentences

    Every sentence that a hint, a review or a refusal can hold, in English. To translate them,
    translate each `template`, and the `terms` that fill its placeholders.
    """
    catalogs = [SHARED, *(variant.messages for variant in VARIANTS.values())]
    items = [
        {
            "key": key,
            "template": template.text,
            "params": [{"name": name, "kind": kind} for name, kind in template.kinds.items()],
        }
        for catalog in catalogs
        for key, template in catalog.templates.items()
    ]
    terms = {
        (kind, value): {"kind": kind, "value": value, "text": text}
        for catalog in catalogs
        for kind, texts in catalog.terms.items()
        for value, text in texts.items()
    }
    return tagged_reply({"items": items, "terms": list(terms.values())})


@blueprint.operation("GET", "/healthz", HealthSchema, auth="none", is_prefixed=False)
def check_health() -> Response:
    """Check that the process is up

    Does not touch the database.
    """
    return json_reply({"status": "ok"})


@blueprint.operation(
    "GET", "/readyz", HealthSchema, auth="none", is_prefixed=False, errors=("unavailable",)
)
def check_ready() -> Response:
    """Check that games can be served

    The database must be reachable and migrated.
    """
    require_ready(database())
    return json_reply({"status": "ok"})


def variant_json(variant: Variant[Any]) -> Json:
    """As VariantSchema."""
    return {
        "id": variant.id,
        "name": variant.name,
        "rules": variant.rules,
        "hides_cards": variant.hides_cards,
        "options": [
            {
                "name": option.name,
                "description": option.description,
                "type": option.type,
                "default": option.default,
                "values": [None, *option.values] if option.nullable else list(option.values),
            }
            for option in variant.options
        ],
        "piles": [
            {
                "id": slot.id,
                "kind": slot.kind,
                "label": slot.label,
                "row": int(slot.row),
                "column": int(slot.column),
                "x": slot.column,
                "y": slot.row,
                "fan": slot.fan,
                "covered_by": variant.covers.get(slot.id, ()),
            }
            for slot in variant.layout
        ],
    }
