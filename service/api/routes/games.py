"""Creating, reading and deleting games."""

from typing import Any

from flask import Response, request

from service.api import headers, replies
from service.api.context import database, services
from service.api.operation import Blueprint
from service.api.schemas.replies import EventPageSchema, ExportSchema, GamePageSchema, GameSchema
from service.api.schemas.requests import GamesQuery, NewGameSchema, PageQuery, VersionQuery
from service.engine.moves import MoveRequest
from service.play import changes, reading, starting
from service.play.players import identify
from service.play.saved import require_open_deal
from service.storage.listing import GameFilter

blueprint = Blueprint(
    "games", __name__, url_prefix="/v1", description="Deal, read and delete games."
)


@blueprint.operation(
    "POST",
    "/games",
    GameSchema,
    status=201,
    body=NewGameSchema,
    auth="optional",
    headers=("Idempotency-Key",),
    errors=("illegal_move", "game_over"),
)
def create_game(body: dict[str, Any]) -> Response:
    """Deal a game

    The deal is random unless `seed` or `deck` is given; `winnable` asks for a random one that the
    solver has won. With a seed or a deck, `moves` are played from the deal, which imports an
    export. Without a token this also starts a player, and the reply carries its `token`.
    """
    moves = [MoveRequest(**move) for move in body.get("moves", ())]
    order = starting.Order(**{**body, "moves": moves})
    saved, token = starting.start_game(
        database(), services().searches, headers.optional_token(), order, headers.retry_key(body)
    )
    game = replies.changed_json(saved) | ({"token": token} if token else {})
    location = f"{request.script_root}/v1/games/{saved.row.id}"
    return replies.json_reply(game, 201, ETag=replies.etag(saved), Location=location)


@blueprint.operation("GET", "/games", GamePageSchema, query=GamesQuery)
def list_games(query: dict[str, Any]) -> Response:
    """List your games

    Newest first, without their piles.
    """
    limit, cursor = query.pop("limit"), query.pop("cursor", None)
    wanted = GameFilter(player_id=identify(database(), headers.bearer_token()), **query)
    page = reading.list_games(database(), wanted, limit, cursor)
    return replies.page_reply(page, replies.summary_json)


@blueprint.operation(
    "GET", "/games/<id>", GameSchema, query=VersionQuery, headers=("If-None-Match",)
)
def get_game(query: dict[str, Any], id: str) -> Response:
    """Read a game

    The table now or, with `version`, as it was then.
    """
    saved = reading.read_game(database(), headers.own_game(id), query.get("version"))
    cached = headers.versions_named(request.environ.get("HTTP_IF_NONE_MATCH", ""))
    if cached is None or str(saved.row.version) in cached:
        return replies.empty_reply(304, ETag=replies.etag(saved))
    return replies.json_reply(replies.game_json(saved), ETag=replies.etag(saved))


@blueprint.operation("DELETE", "/games/<id>", None, status=204, headers=("If-Match",))
def delete_game(id: str) -> Response:
    """Delete a game

    Removes it and its history for good, whatever its status.
    """
    changes.delete_game(database(), headers.own_game(id), changes.Conditions(headers.if_match()))
    return replies.empty_reply(204)


@blueprint.operation("GET", "/games/<id>/history", EventPageSchema, query=PageQuery)
def get_history(query: dict[str, Any], id: str) -> Response:
    """Read a game's history

    Every event, oldest first. Moves that were undone stay in it.
    """
    page = reading.read_history(
        database(), headers.own_game(id), query["limit"], query.get("cursor")
    )
    return replies.page_reply(page, replies.event_json)


@blueprint.operation("GET", "/games/<id>/export", ExportSchema, errors=("deal_is_secret",))
def export_game(id: str) -> Response:
    """Export a game

    The deal and the moves in effect. Post it to `/v1/games` on any server to get the same table.
    """
    saved = reading.read_game(database(), headers.own_game(id))
    require_open_deal(saved.row)
    return replies.json_reply(replies.export_json(saved))
