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
from service.api.replies import Json, MessageSchema, ReplySchema, about, always, sometimes
from service.api.routing import Blueprint
from service.engine.coach import HINT_MODES
from service.engine.moves import Slot
from service.engine.variant import Variant
from service.games import VARIANTS
from service.languages import ENGLISH, Language
from service.languages.source import TEMPLATES, family_name, option_title
from service.usecases.readiness import require_ready
from service.usecases.variants import Offer, list_offers

blueprint = Blueprint("service", "", "The games on offer, and health checks.")


_FAMILIES = dict.fromkeys(variant.family for variant in VARIANTS.values())
_ANY_OPTION_VALUE = ["boolean", "integer", "string"]


class VariantOptionSchema(ReplySchema):
    name = always(str, "Its key in `options`.")
    title = always(str, "Its name to show.", of=lambda it: option_title(it.name))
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
    label = always(str, "Its name to show.")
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


class RuleParagraphSchema(ReplySchema):
    messages = always(list[MessageSchema], "One item a sentence.", of=list)


class VariantSchema(ReplySchema):
    """The game, with its rules."""

    id = always(str, "The name to use as `variant`.", enum=list(VARIANTS))
    name = always(str, "The name to show.")
    offered = always(bool, "If false, it has no new deals.", of=None)
    family = always(str, "The games that it is like, to group a menu by.", enum=list(_FAMILIES))
    family_name = always(str, "That group's name to show.", of=lambda it: family_name(it.family))
    rules = always(list[str], "The rules in words, a paragraph each.")
    rulebook = always(list[RuleParagraphSchema], "The same paragraphs as data.")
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


@lru_cache(maxsize=1024)
def _shown(variant: Variant[Any], language: Language) -> Json:
    shown = VariantSchema.show(variant)
    shown["name"] = language.name_of(variant)
    shown["family_name"] = language.term("family", variant.family).text
    shown["rules"] = list(map(language.write, variant.rulebook))
    for option in shown["options"]:
        option["title"], option["description"] = language.about_option(variant, option["name"])
    for pile in (*shown["piles"], *shown["optional_piles"]):
        pile["label"] = language.label_of(pile["id"])
    return shown


def offer_json(offer: Offer, language: Language = ENGLISH) -> Json:
    """As VariantSchema."""
    return _shown(offer.variant, language) | {"offered": offer.is_offered}


class LanguageQuery(RequestSchema):
    language = fields.String(
        metadata=about(
            "A BCP 47 tag such as `de-CH`, or several with commas, the best first. An unknown "
            "region falls back to its language, and an unknown language to English."
        )
    )


class MessagesQuery(LanguageQuery):
    page = fields.Boolean(metadata=about("True adds the play page's own words."))


class VariantsQuery(LanguageQuery):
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
    template = always(str, "A whole sentence in ICU MessageFormat. English needs only `{name}`.")
    params = always(list[MessageParamSchema], "Its placeholders.")


class MessageTermSchema(ReplySchema):
    kind = always(str, "A parameter's kind, or another kind of name, such as `family`.")
    value = always(str, "The parameter as a message gives it, such as `TH`.")
    text = always(str, "What stands for it in a sentence, such as `10♥`.")
    forms = sometimes(
        dict[str, str],
        "Its cases and gender, by name. A template has the form `gender` of its parameter `card` "
        "as `card_gender`.",
        of=lambda it: it.forms or None,
    )


class MessagesSchema(ReplySchema):
    """All that there is to translate."""

    language = always(str, "The BCP 47 tag of this reply.")
    languages = always(list[str], "The tags of all that this server has.")
    items = always(list[MessageTemplateSchema], "One for each key.")
    terms = always(list[MessageTermSchema], "One for each value that a parameter can have.")
    page = sometimes(dict[str, str], "If asked for: the play page's templates, by their English.")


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
    language = services().settings.languages.best(query.get("language", ""))
    items = [offer_json(each, language) for each in offers if each.is_offered or query.get("all")]
    return tagged_reply({"items": items, "hint_modes": services().settings.hint_modes})


@blueprint.operation(
    "GET", "/messages", MessagesSchema, query=MessagesQuery, auth="none", headers=("If-None-Match",)
)
def list_messages(query: dict[str, Any]) -> Response:
    """List the sentences

    Every sentence that a hint, a review, a refusal, a goal or the rules can hold, and the `terms`
    that fill its placeholders. What a language lacks is in English.
    """
    languages = services().settings.languages
    language = languages.best(query.get("language", ""))
    items = [
        {
            "key": key,
            "template": language.template(key),
            "params": [{"name": name, "kind": kind} for name, kind in english.kinds.items()],
        }
        for key, english in TEMPLATES.items()
    ]
    terms = list(map(MessageTermSchema.show, language.terms))
    body = {"language": language.tag, "languages": languages.tags, "items": items, "terms": terms}
    return tagged_reply(body | ({"page": language.page} if query.get("page") else {}))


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
