"""Players and their records."""

from typing import Any

from flask import Response

from service.api import headers, replies
from service.api.context import database
from service.api.operation import Blueprint
from service.api.schemas.replies import PlayerSchema, StatsSchema
from service.api.schemas.requests import EmptySchema
from service.play import players, statistics

blueprint = Blueprint("players", __name__, url_prefix="/v1", description="Tokens and records.")


@blueprint.operation(
    "POST",
    "/players",
    PlayerSchema,
    status=201,
    body=EmptySchema,
    auth="none",
    errors=("unavailable",),
)
def create_player(_body: dict[str, Any]) -> Response:
    """Start a player

    Players are anonymous. Keep the token: only its hash is stored, so it cannot be shown again.
    """
    player_id, token = players.start_player(database())
    return replies.json_reply({"id": player_id, "token": token}, 201)


@blueprint.operation("GET", "/stats", StatsSchema)
def get_stats() -> Response:
    """Read your record

    Counts only deals that the server chose, since a seed or a deck can be picked to be easy.
    """
    records = statistics.player_records(database(), headers.bearer_token())
    return replies.json_reply({"items": [record._asdict() for record in records]})
