"""Routes that say what the service offers, and whether it is well."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

from flask import Response
from marshmallow import fields

from service.api.conditions import tagged_reply
from service.api.context import database, services
from service.api.definitions import DefinitionSchema
from service.api.game_view import PileNameSchema
from service.api.parsing import RequestSchema
from service.api.replies import Json, ReplySchema, about, always, sometimes
from service.api.routing import Blueprint
from service.engine.coach import HINT_MODES
from service.engine.messages import SHARED
from service.engine.moves import Slot
from service.engine.variant import Variant
from service.games import VARIANTS
from service.usecases.readiness import require_ready
from service.usecases.variants import Offer, list_offers

blueprint = Blueprint("service", "", "The games on offer, and health checks.")


_FAMILIES = dict.fromkeys(variant.family for variant in VARIANTS.values())
_ANY_OPTION_VALUE = ["boolean", "integer", "string"]


class VariantOptionSchema(ReplySchema):
    name = always(str, "Its key in `options`.")
    description = always(str, "What it does.")
    type = always(str, "Its JSON type.", enum=_ANY_OPTION_VALUE)
    default = always(object | None, "Its value when left out.")
    # Declared as a list, it would crash a Dart client on the null among its items.
    values = always(
        object,
        "A list of every value it takes, which may include null.",
        of=lambda it: [None, *it.values] if it.nullable else list(it.values),
    )


class PileSlotSchema(PileNameSchema):
    label = always(str, "Its name in English.")
    row = always(int, "`y`, rounded down.", of=lambda slot: int(slot.row))
    column = always(int, "`x`, rounded down.", of=lambda slot: int(slot.column))
    x = always(float, "Its left edge, in card widths from 0 at the left.", of="column")
    y = always(float, "Its top edge, in card heights from 0 at the top.", of="row")
    fan = always(
        str, "How its cards are spread: `none`, `down`, `right` (the top three) or `centre`."
    )
    covered_by = always(list[str], "The ids of the piles that lie on it.")


def _slots(variant: Variant[Any], slots: Iterable[Slot]) -> Iterator[SimpleNamespace]:
    for slot in slots:
        yield SimpleNamespace(**slot._asdict(), covered_by=variant.covers.get(slot.id, ()))


def _optional_slots(variant: Variant[Any]) -> list[Slot]:
    most = {it.name: max(it.values) for it in variant.options if it.name == "cells"}
    layout = variant.empty_table(variant.read_options(most)).layout
    return [slot for slot in layout if slot.id not in variant.piles]


class VariantSchema(ReplySchema):
    """The game, with its rules."""

    id = always(str, "The name to use as `variant`.", enum=list(VARIANTS))
    name = always(str, "The name to show.")
    offered = always(bool, "If false, it has no new deals.", of=None)
    family = always(str, "The games that it is like, to group a menu by.", enum=list(_FAMILIES))
    rules = always(list[str], "The rules in words, a paragraph each.")
    hides_cards = always(bool, "If false, a fair hint is the same as a perfect one.")
    options = always(list[VariantOptionSchema], "Its options.")
    piles = always(
        list[PileSlotSchema],
        "Its piles, with the default options.",
        of=lambda it: _slots(it, it.layout),
    )
    optional_piles = always(
        list[PileSlotSchema],
        "The further piles that an option can add. `piles` leaves room for them.",
        of=lambda it: _slots(it, _optional_slots(it)),
    )
    definition = sometimes(DefinitionSchema, of=lambda it: it.definition and it.definition.written)


_shown = lru_cache(maxsize=512)(VariantSchema.show)


def offer_json(offer: Offer) -> Json:
    """As VariantSchema."""
    return _shown(offer.variant) | {"offered": offer.is_offered}


class VariantsQuery(RequestSchema):
    all = fields.Boolean(metadata=about("True adds the games that are not offered."))


class VariantsSchema(ReplySchema):
    """The games on offer."""

    items = always(list[VariantSchema], "One for each game.")
    hint_modes = always(
        list[str],
        "The values of a hint's `mode` that this server gives.",
        enum=list(HINT_MODES["all"]),
    )


class MessageParamSchema(ReplySchema):
    name = always(str, "Its name in the template, and in a message's `params`.")
    kind = always(str, "`card`, `rank`, `suit`, `pile` or `number`. More may come.")


class MessageTemplateSchema(ReplySchema):
    key = always(str, "Its meaning and parameters never change.")
    template = always(str, "A whole English sentence, with `{name}` placeholders.")
    params = always(list[MessageParamSchema], "Its placeholders.")


class MessageTermSchema(ReplySchema):
    kind = always(str, "A parameter's kind. Numbers have no terms.")
    value = always(str, "The parameter as a message gives it, such as `TH`.")
    text = always(str, "What stands for it in an English sentence, such as `10♥`.")


class MessagesSchema(ReplySchema):
    """All that there is to translate."""

    items = always(list[MessageTemplateSchema], "One for each key.")
    terms = always(list[MessageTermSchema], "One for each value that a parameter can have.")


class HealthSchema(ReplySchema):
    """All is well."""

    status = always(str, "Always `ok`.")


@blueprint.operation(
    "GET",
    "/variants",
    VariantsSchema,
    query=VariantsQuery,
    auth="none",
    headers=("If-None-Match",),
    errors=("unavailable",),
)
def list_variants(query: dict[str, Any]) -> Response:
    """List the games

    Each game's rules in words, its options with their defaults, and its piles.
    """
    offers = list_offers(database()).values()
    items = [offer_json(offer) for offer in offers if offer.is_offered or query.get("all")]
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
def check_health() -> Json:
    """Check that the process is up

    Does not touch the database.
    """
    return {"status": "ok"}


@blueprint.operation(
    "GET", "/readyz", HealthSchema, auth="none", is_prefixed=False, errors=("unavailable",)
)
def check_ready() -> Json:
    """Check that games can be served

    The database must be reachable and migrated.
    """
    require_ready(database())
    return {"status": "ok"}
