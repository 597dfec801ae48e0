"""The admin API."""

from typing import Any

from flask import Response

from service.admin import access, schemas
from service.admin.dailies import DateQuery
from service.api import privacy
from service.api.context import database, services
from service.api.games import EventPageSchema, ExportSchema
from service.api.parsing import PageQuery, VersionQuery, load
from service.api.players import ProfileSchema
from service.api.problems import problem_reply
from service.api.replies import Json
from service.api.reviews import ReviewSchema
from service.caller import ADMIN, Allowance
from service.engine.errors import Problem
from service.rows import GameRow, PlayerRow
from service.usecases import admin, days, games, moderation, players, reviews, stats
from service.usecases.paging import Page
from service.usecases.replay import DamagedGame, SavedGame

blueprint = access.admin_blueprint(
    "admin",
    "/admin",
    "Inspect any player and their games. 404 unless the server has an admin token.",
)
_DAMAGED = ("damaged_game",)


@blueprint.errorhandler(DamagedGame)
def name_the_damage(damage: DamagedGame) -> Response:
    """A player gets a plain 500 for a damaged game. An admin is told the cause."""
    return problem_reply(Problem("damaged_game", str(damage)))


@blueprint.operation("GET", "/games", schemas.AdminGamePageSchema, query=schemas.AdminGamesQuery)
def admin_list_games(query: dict[str, Any]) -> Page[GameRow]:
    """List every player's games

    Newest first, without their piles.
    """
    wanted = schemas.game_filter(query)
    return games.list_games(database(), wanted, query["limit"], query.get("cursor"))


@blueprint.operation(
    "GET", "/games/<id>", schemas.AdminGameSchema, query=VersionQuery, errors=_DAMAGED
)
def admin_get_game(query: dict[str, Any], id: str) -> SavedGame:
    """Read any game

    With its deck and face-down cards, now or at `version`.
    """
    return games.read_game(database(), ADMIN, id, query.get("version"))


@blueprint.operation(
    "GET", "/games/<id>/history", EventPageSchema, query=PageQuery, errors=_DAMAGED
)
def admin_get_history(query: dict[str, Any], id: str) -> Page[games.Happening]:
    """Read any game's history

    Every event, oldest first. Moves that were undone stay in it.
    """
    return games.read_history(database(), ADMIN, id, **query)


@blueprint.operation("GET", "/games/<id>/export", ExportSchema, errors=_DAMAGED)
def admin_export_game(id: str) -> SavedGame:
    """Export any game

    A body for `POST /v2/games`, even while the deal is secret from its player.
    """
    return games.read_game(database(), ADMIN, id)


@blueprint.operation("GET", "/games/<id>/analysis", schemas.AnalysisSchema, errors=_DAMAGED)
def admin_analyse_game(id: str) -> admin.Analysis:
    """Ask the solver about any game

    Whether the deal can be won, and the move at which the game stopped being winnable.
    """
    service = services()
    return admin.analyse_game(database(), service.searches, ADMIN, service.allowance, id)


@blueprint.operation("GET", "/games/<id>/review", ReviewSchema, errors=_DAMAGED)
def admin_review_game(id: str) -> reviews.ReviewedGame:
    """Review any game

    As for a player, but the game need not be over. Ask again until `complete`.
    """
    service = services()
    return reviews.review_game(database(), service.searches, ADMIN, service.allowance, id)


@blueprint.operation("GET", "/players/<id>", schemas.AdminPlayerSchema)
def admin_get_player(id: str) -> PlayerRow:
    """Read any player

    With their records.
    """
    return players.read_any(database(), id)


@blueprint.operation("GET", "/players/<id>/export", privacy.PlayerExportSchema)
def admin_export_player(id: str) -> Response:
    """Export any player

    What their own export holds, so it is safe to send to them: no token and no secret deal.
    """
    row = players.read_any(database(), id)
    return privacy.download(players.holdings(database(), row, Allowance()))


@blueprint.operation("PATCH", "/players/<id>", ProfileSchema, body=schemas.AdminProfileChangeSchema)
def admin_update_player(body: dict[str, Any], id: str) -> PlayerRow:
    """Rename or ban any player

    Every leaderboard changes at once. A field that is left out stays as it is.
    """
    return moderation.change_player(database(), id, **body)


@blueprint.operation("DELETE", "/players/<id>", None)
def admin_delete_player(id: str) -> None:
    """Delete any player

    With every token, game, record and entry, for good.
    """
    players.remove_player(database(), players.read_any(database(), id).id)


@blueprint.operation("PUT", "/players/<id>/days/<date>", None)
def admin_mend_day(id: str, date: str) -> None:
    """Mend a player's day

    It counts for their streak, and the calendar calls it `mended`. It must have begun for them.
    """
    _mend(id, date, True)


@blueprint.operation("DELETE", "/players/<id>/days/<date>", None)
def admin_unmend_day(id: str, date: str) -> None:
    """Take back a mended day

    A day that the player won stays won.
    """
    _mend(id, date, False)


def _mend(player_id: str, typed: str, is_mended: bool) -> None:
    day = load(DateQuery(), {"date": typed})["date"]
    days.mend(database(), services().settings.daily_time_zone, player_id, day, is_mended)


@blueprint.operation("GET", "/stats", schemas.AdminStatsSchema, query=schemas.PlayerQuery)
def admin_get_stats(query: dict[str, Any]) -> Json:
    """Read the overview

    Each variant's record as in `/v2/stats`, totals over every game, and the games dealt each day.
    """
    player_id = query.get("player_id")
    overview = stats.overview(database(), player_id)
    return schemas.overview_json(overview, player_id)
