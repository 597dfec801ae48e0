"""The admin API."""

from typing import Any

from flask import Response

from service.admin import access, schemas
from service.api.context import database, services
from service.api.games import EventPageSchema, ExportSchema, event_json, export_json
from service.api.parsing import PageQuery, VersionQuery
from service.api.players import ProfileSchema, profile_json, record_json
from service.api.problems import problem_reply
from service.api.replies import empty_reply, json_reply, page_reply
from service.api.reviews import ReviewSchema, review_json
from service.api.routing import Blueprint
from service.caller import ADMIN
from service.engine.errors import Problem
from service.usecases import admin, games, moderation, players, records, reviews, stats
from service.usecases.replay import DamagedGame

blueprint = Blueprint(
    "admin",
    __name__,
    url_prefix="/admin",
    description="Inspect any player and their games. 404 unless the server has an admin token.",
)
blueprint.before_request(access.check_bearer_token)
_MAY_BE_DAMAGED: dict[str, Any] = {"auth": "admin", "errors": ("damaged_game",)}


@blueprint.errorhandler(DamagedGame)
def name_the_damage(damage: DamagedGame) -> Response:
    """A player gets a plain 500 for a damaged game. An admin is told the cause."""
    return problem_reply(Problem("damaged_game", str(damage)))


@blueprint.operation(
    "GET", "/games", schemas.AdminGamePageSchema, query=schemas.AdminGamesQuery, auth="admin"
)
def admin_list_games(query: dict[str, Any]) -> Response:
    """List every player's games

    Newest first, without their piles.
    """
    wanted = schemas.game_filter(query)
    page = games.list_games(database(), wanted, query["limit"], query.get("cursor"))
    return page_reply(page, schemas.summary_json)


@blueprint.operation(
    "GET", "/games/<id>", schemas.AdminGameSchema, query=VersionQuery, **_MAY_BE_DAMAGED
)
def admin_get_game(query: dict[str, Any], id: str) -> Response:
    """Read any game

    With its deck and face-down cards, now or at `version`.
    """
    saved = games.read_game(database(), ADMIN, id, query.get("version"))
    return json_reply(schemas.game_json(saved))


@blueprint.operation(
    "GET", "/games/<id>/history", EventPageSchema, query=PageQuery, **_MAY_BE_DAMAGED
)
def admin_get_history(query: dict[str, Any], id: str) -> Response:
    """Read any game's history

    Every event, oldest first. Moves that were undone stay in it.
    """
    page = games.read_history(database(), ADMIN, id, **query)
    return page_reply(page, event_json)


@blueprint.operation("GET", "/games/<id>/export", ExportSchema, **_MAY_BE_DAMAGED)
def admin_export_game(id: str) -> Response:
    """Export any game

    A body for `POST /v2/games`, even while the deal is secret from its player.
    """
    return json_reply(export_json(games.read_game(database(), ADMIN, id)))


@blueprint.operation("GET", "/games/<id>/analysis", schemas.AnalysisSchema, **_MAY_BE_DAMAGED)
def admin_analyse_game(id: str) -> Response:
    """Ask the solver about any game

    Whether the deal can be won, and the move at which the game stopped being winnable.
    """
    service = services()
    analysis = admin.analyse_game(database(), service.searches, ADMIN, service.allowance, id)
    return json_reply(schemas.analysis_json(analysis))


@blueprint.operation("GET", "/games/<id>/review", ReviewSchema, **_MAY_BE_DAMAGED)
def admin_review_game(id: str) -> Response:
    """Review any game

    As for a player, but the game need not be over. Ask again until `complete`.
    """
    service = services()
    reviewed = reviews.review_game(database(), service.searches, ADMIN, service.allowance, id)
    return json_reply(review_json(reviewed))


@blueprint.operation("GET", "/players/<id>", schemas.AdminPlayerSchema, auth="admin")
def admin_get_player(id: str) -> Response:
    """Read any player

    With their records.
    """
    row = players.read_any(database(), id)
    kept = records.all_records(database(), row.id)
    return json_reply({**profile_json(row), "records": list(map(record_json, kept))})


@blueprint.operation(
    "PATCH", "/players/<id>", ProfileSchema, body=schemas.AdminProfileChangeSchema, auth="admin"
)
def admin_update_player(body: dict[str, Any], id: str) -> Response:
    """Rename or ban any player

    Every leaderboard changes at once. A field that is left out stays as it is.
    """
    return json_reply(profile_json(moderation.change_player(database(), id, **body)))


@blueprint.operation("DELETE", "/players/<id>", None, status=204, auth="admin")
def admin_delete_player(id: str) -> Response:
    """Delete any player

    With every token, game, record and entry, for good.
    """
    players.remove_player(database(), players.read_any(database(), id).id)
    return empty_reply(204)


@blueprint.operation(
    "GET", "/stats", schemas.AdminStatsSchema, query=schemas.PlayerQuery, auth="admin"
)
def admin_get_stats(query: dict[str, Any]) -> Response:
    """Read the overview

    Each variant's record as in `/v2/stats`, totals over every game, and the games dealt each day.
    """
    player_id = query.get("player_id")
    overview = stats.overview(database(), player_id)
    return json_reply(schemas.overview_json(overview, player_id))
