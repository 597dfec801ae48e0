"""The admin API for adding a game, and for choosing which games are offered."""

from typing import Any

from flask import Response

from service.admin import access
from service.admin.dailies import known_variant
from service.api.context import database
from service.api.definitions import DefinitionSchema
from service.api.info import VariantSchema, offer_json
from service.api.parsing import Flag, RequestSchema
from service.api.replies import Json, json_reply
from service.engine.definition import read_definition
from service.usecases import variants

blueprint = access.admin_blueprint(
    "variants", "/admin/variants", "Add games and choose which are offered, as an admin."
)


class VariantChangeSchema(RequestSchema):
    offered = Flag("False stops new deals of the game.", required=True)


@blueprint.operation(
    "POST",
    "",
    VariantSchema,
    status=201,
    repeat_status=200,
    body=DefinitionSchema,
    errors=("variant_exists",),
)
def admin_add_variant(body: dict[str, Any]) -> Response:
    """Add a game

    It can be played at once. A definition is never changed or removed, so other rules need another
    `id`. At most 200 can be added.
    """
    offer, is_new = variants.add_variant(database(), read_definition(body))
    return json_reply(offer_json(offer), 201 if is_new else 200)


@blueprint.operation("PATCH", "/<id>", VariantSchema, body=VariantChangeSchema)
def admin_update_variant(body: dict[str, Any], id: str) -> Json:
    """Offer a game, or stop offering it

    One that is not offered has no new deals, challenges or dailies. Those that it has go on.
    """
    return offer_json(variants.set_offered(database(), known_variant(id), body["offered"]))
