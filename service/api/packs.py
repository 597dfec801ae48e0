"""Routes for packs of levels."""

from datetime import datetime
from typing import Any

from flask import Response

from service.api.challenges import game_reply
from service.api.context import database, player, services
from service.api.game_view import AllowSchema, GameSchema, OptionsSchema
from service.api.goals import GoalSchema
from service.api.parsing import Flag, PageQuery, RequestSchema
from service.api.replies import PageSchema, ReplySchema, always, stored
from service.api.routing import Blueprint
from service.games import VARIANTS
from service.usecases import packs
from service.usecases.moves import IdempotencyKey
from service.usecases.packs import SeenPack
from service.usecases.paging import Page
from service.usecases.replay import listed_goal, listed_options

blueprint = Blueprint("packs", "/packs", "The operator's levels, and your stars in them.")


class LevelGameRequestSchema(RequestSchema):
    offline = Flag("As for any game. It earns its stars when it is synced.")


class BareLevelSchema(ReplySchema):
    number = stored(int, "From 1.")
    variant = stored(str, "Which game.", enum=list(VARIANTS))
    options = stored(OptionsSchema, of=listed_options)
    goal = stored(GoalSchema | None, "Null if it asks for the whole win.", of=listed_goal)
    allow = always(AllowSchema, of="row")
    par = stored(int, "The moves in the win that proved it. It may be beaten.")


class LevelSchema(BareLevelSchema):
    stars = always(int, "Your best, from 0 to 3.")


class BarePackSchema(ReplySchema):
    id = stored(str, "The pack's.")
    title = stored(str, "Show it as text.")
    opens_at = stored(datetime, "Players see it from then on.")
    level_count = always(int, "How many levels it has.")


class PackSummarySchema(BarePackSchema):
    stars = always(int, "Yours, over all its levels.", of=lambda it: sum(it.earned.values()))
    levels_won = always(
        int, "How many you have won.", of=lambda it: sum(map(bool, it.earned.values()))
    )


class PackSchema(PackSummarySchema):
    """The pack."""

    levels = always(list[LevelSchema], "In order.")


class PackPageSchema(PageSchema):
    """A page of packs."""

    items = always(list[PackSummarySchema], "The first to open comes first.")


@blueprint.operation("GET", "", PackPageSchema, query=PageQuery)
def list_packs(query: dict[str, Any]) -> Page[SeenPack]:
    """List the packs

    Those that are open, with your stars.
    """
    return packs.list_packs(database(), player(), **query)


@blueprint.operation("GET", "/<id>", PackSchema)
def get_pack(id: str) -> SeenPack:
    """Read a pack

    With its levels. One that is withdrawn, or not open yet, is 404.
    """
    return packs.read_pack(database(), player(), id)


@blueprint.operation(
    "POST",
    "/<id>/levels/<number>/games",
    GameSchema,
    status=201,
    body=LevelGameRequestSchema,
    headers=("Idempotency-Key",),
    errors=("history_full",),
)
def play_level(body: dict[str, Any], key: IdempotencyKey | None, id: str, number: str) -> Response:
    """Play a level

    Any level, as often as you like. A win earns one star, two with no hint, and three if its
    `move_count` is also at most 1.2 times `par`. Your best stands, and outlives its game.
    """
    quota = services().settings.events_per_player
    return game_reply(packs.play_level(database(), player(), id, number, key, quota, **body), 201)
