"""Routes for players and their records."""

from typing import Any

from flask import Response
from marshmallow import fields

from service.api.context import database, player
from service.api.parsing import EmptySchema
from service.api.replies import ReplySchema, always, json_reply, list_of
from service.api.routing import Blueprint
from service.games import VARIANTS
from service.usecases import players, stats

blueprint = Blueprint("players", __name__, url_prefix="/v1", description="Tokens and records.")


class PlayerSchema(ReplySchema):
    """The new player."""

    id = always(fields.String, "Names the player to an admin. It is no secret.")
    token = always(fields.String, "The bearer token. It is shown only this once.")


class PlayerRecordSchema(ReplySchema):
    variant = always(fields.String, "Which game.", enum=list(VARIANTS))
    played = always(fields.Integer, "Games dealt, finished or not.")
    won = always(fields.Integer, "Games won.")
    best_score = always(fields.Integer, "The highest score that any of them stands at.", null=True)
    fewest_moves = always(fields.Integer, "The shortest win.", null=True)


class StatsSchema(ReplySchema):
    """The player's record."""

    items = list_of(PlayerRecordSchema, "One for each variant.")


@blueprint.operation(
    "POST",
    "/players",
    PlayerSchema,
    status=201,
    body=EmptySchema,
    auth="none",
    errors=("unavailable",),
)
def create_player(body: dict[str, Any]) -> Response:
    """Start a player

    Players are anonymous. Keep the token: only its hash is stored, so it cannot be shown again.
    """
    player_id, token = players.start_player(database())
    return json_reply({"id": player_id, "token": token}, 201)


@blueprint.operation("GET", "/stats", StatsSchema)
def get_stats() -> Response:
    """Read your record

    Counts only deals that the server chose, since a seed or a deck can be picked to be easy.
    """
    records = stats.player_records(database(), player())
    return json_reply({"items": [record._asdict() for record in records]})
