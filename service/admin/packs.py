"""The admin API for packs of levels."""

from typing import Any

from flask import Response
from marshmallow import fields

from service.admin import access
from service.admin.challenges import Title
from service.api.context import database, location, services
from service.api.games import NewGameSchema, flattened
from service.api.moves import MoveRequestSchema
from service.api.packs import BareLevelSchema, BarePackSchema
from service.api.parsing import BoundedList, Flag, Moment, PageQuery, RequestSchema
from service.api.replies import PageSchema, always, json_reply, stored
from service.caller import ADMIN
from service.engine.history import MAX_EVENTS
from service.engine.moves import MoveRequest
from service.usecases import packs
from service.usecases.events import MAX_DAYS_AHEAD
from service.usecases.moves import IdempotencyKey
from service.usecases.packs import SeenPack
from service.usecases.paging import Page
from service.usecases.publishing import MAX_LEVELS, NewLevel, publish

blueprint = access.admin_blueprint(
    "publishing", "/admin/packs", "Publish packs of levels, as an admin."
)


class LevelRequestSchema(NewGameSchema):
    class Meta:
        fields = ("variant", "options", "seed", "deck", "setup", "goal", "allow", "solution")

    solution = BoundedList(
        fields.Nested(MoveRequestSchema),
        0,
        MAX_EVENTS,
        "A win from after `setup`, whose length is the `par`. Left out: the solver finds one.",
    )


class PackRequestSchema(RequestSchema):
    title = Title.typed("What players see it as.", required=True)
    opens_at = Moment(f"Within {MAX_DAYS_AHEAD} days. Left out, or past: now.")
    levels = BoundedList(
        fields.Nested(LevelRequestSchema),
        1,
        MAX_LEVELS,
        "Each needs a `seed` or a `deck`.",
        required=True,
    )


class PackChangeSchema(RequestSchema):
    title = Title.typed("What players see it as.")
    is_offered = Flag(
        "False withdraws it. Its games go on, and its stars stay.", data_key="offered"
    )


class AdminLevelSchema(BareLevelSchema):
    seed = stored(str | None, "Null for a `deck`.")
    tried = always(int, "How many players have moved in it, or resigned it.")
    passed = always(int, "How many players have won it.")


class AdminPackSummarySchema(BarePackSchema):
    offered = stored(bool, "False while it is withdrawn.", of="is_offered")


class AdminPackSchema(AdminPackSummarySchema):
    """The pack, and how players fare in it."""

    levels = always(list[AdminLevelSchema], "In order.")


class AdminPackPageSchema(PageSchema):
    """A page of every pack."""

    items = always(list[AdminPackSummarySchema], "The first to open comes first.")


def new_level(loaded: dict[str, Any]) -> NewLevel:
    """From what `LevelRequestSchema` has loaded."""
    flat = flattened(loaded)
    flat["solution"] = [MoveRequest(**move) for move in loaded.get("solution", ())]
    return NewLevel(**flat)


@blueprint.operation("GET", "", AdminPackPageSchema, query=PageQuery)
def admin_list_packs(query: dict[str, Any]) -> Page[SeenPack]:
    """List every pack

    Also those that are withdrawn, or not open yet.
    """
    return packs.list_packs(database(), ADMIN, **query)


@blueprint.operation(
    "POST",
    "",
    AdminPackSchema,
    status=201,
    body=PackRequestSchema,
    headers=("Idempotency-Key",),
    errors=("not_offered",),
)
def admin_create_pack(body: dict[str, Any], key: IdempotencyKey | None) -> Response:
    """Publish a pack

    Each `solution` is replayed, and a level with none takes one search. A level with no win is 422
    with its `index`, and nothing is stored. Once published, the levels never change.
    """
    levels, opens_at = list(map(new_level, body["levels"])), body.get("opens_at")
    pack_id = publish(database(), services().searches, body["title"], levels, opens_at, key)
    made = AdminPackSchema.show(packs.read_pack(database(), ADMIN, pack_id))
    return json_reply(made, 201, Location=location(f"/admin/packs/{pack_id}"))


@blueprint.operation("GET", "/<id>", AdminPackSchema)
def admin_get_pack(id: str) -> SeenPack:
    """Read any pack

    With how many players have tried and passed each level.
    """
    return packs.read_pack(database(), ADMIN, id)


@blueprint.operation("PATCH", "/<id>", AdminPackSchema, body=PackChangeSchema)
def admin_update_pack(body: dict[str, Any], id: str) -> SeenPack:
    """Retitle or withdraw a pack

    A field that is left out stays as it is.
    """
    packs.change_pack(database(), id, **body)
    return packs.read_pack(database(), ADMIN, id)
