"""The admin pages."""

from itertools import chain
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask.wrappers import Response
from flask_wtf.csrf import generate_csrf

from service import clock
from service.admin import api, formats, links, sessions
from service.admin.formats import csv_chunks
from service.admin.schemas import AdminGamesQuery, PlayerQuery, game_filter
from service.api.context import database
from service.api.info import variant_json
from service.api.parsing import VersionQuery
from service.api.problems import problem_reply
from service.engine.game import STATUSES
from service.games import VARIANTS
from service.usecases import admin, players, stats
from service.usecases.games import every_game, list_games
from service.usecases.integrity import damage_to_deal
from service.usecases.replay import DamagedGame
from service.web.pages import confine_page

blueprint = Blueprint(
    "admin_pages",
    __name__,
    url_prefix="/admin",
    template_folder="templates",
    static_folder="static",
    static_url_path="/assets",
)
blueprint.after_request(confine_page)
blueprint.add_app_template_filter(formats.moment)
blueprint.add_app_template_filter(formats.event_in_words)
blueprint.add_app_template_filter(formats.options_in_words)
blueprint.add_app_template_filter(variant_json)
blueprint.before_app_request(links.drop_punctuation)
blueprint.before_request(sessions.require_admin)
blueprint.add_url_rule("/login", view_func=sessions.sign_in, methods=["GET", "POST"])
blueprint.add_url_rule("/logout", view_func=sessions.sign_out, methods=["POST"])


@blueprint.after_request
def keep_private(reply: Response) -> Response:
    if request.endpoint != "admin_pages.static":
        reply.headers["Cache-Control"] = "no-store"
    reply.headers["Referrer-Policy"] = "same-origin"
    return reply


@blueprint.context_processor
def shared_names() -> dict[str, Any]:
    return {"csrf_token": generate_csrf, "variants": VARIANTS, "statuses": STATUSES}


@blueprint.errorhandler(Exception)
def problem_page(error: Exception) -> Response:
    reply = api.name_the_damage(error) if isinstance(error, DamagedGame) else problem_reply(error)
    if request.accept_mimetypes.best != "application/json":
        page = "sign_in" if request.endpoint == "admin_pages.sign_in" else "problem"
        reply.set_data(render_template(f"admin/{page}.html", problem=reply.get_json()))
        reply.content_type = "text/html; charset=utf-8"
    return reply


@blueprint.get("/", strict_slashes=False)
def home() -> ResponseReturnValue:
    return redirect(url_for(".games"))


@blueprint.get("/games")
def games() -> str:
    query = links.page_query(AdminGamesQuery())
    cursor = query.pop("cursor", None)
    page = list_games(database(), game_filter(query), query["limit"], cursor)
    damaged = {row.id for row in page.items if damage_to_deal(row)}
    return render_template(
        "admin/games.html", page=page, query=query, cursor=cursor, damaged=damaged
    )


@blueprint.get("/games.csv")
def games_as_csv() -> Response:
    chunks = csv_chunks(every_game(database(), game_filter(links.page_query(AdminGamesQuery()))))
    # The first chunk is made now, so that a database that is down gives an error and not a file.
    reply = Response(chain([next(chunks)], chunks), mimetype="text/csv")
    return _as_download(reply, f"games-{clock.day_of(clock.now())}.csv")


@blueprint.get("/find")
def find() -> ResponseReturnValue:
    wanted = admin.id_within(request.args.get("id", ""))
    if players.find_player(database(), wanted):
        return redirect(url_for(".games", player_id=wanted))
    return redirect(url_for(".game", id=wanted, version=links.step_within(request.args["id"])))


@blueprint.get("/games/<id>")
def game(id: str) -> str:
    stored = admin.inspect_game(database(), id)
    latest = stored.last_version or 0
    version = min(links.page_query(VersionQuery()).get("version", latest), latest)
    in_effect = set(stored.versions_in_effect())
    return render_template(
        "admin/game.html", stored=stored, row=stored.row, version=version, in_effect=in_effect
    )


@blueprint.get("/games/<id>/table")
def table(id: str) -> Response:
    return api.admin_get_game(links.page_query(VersionQuery()), id)


@blueprint.get("/games/<id>/analysis")
def analysis(id: str) -> Response:
    return api.admin_analyse_game(id)


@blueprint.get("/games/<id>/export")
def export(id: str) -> Response:
    return _as_download(api.admin_export_game(id), f"game-{id.strip().lower()}.json")


@blueprint.get("/overview")
def overview() -> str:
    player_id = links.page_query(PlayerQuery()).get("player_id")
    found = stats.overview(database(), player_id)
    return render_template("admin/overview.html", overview=found, player_id=player_id)


def _as_download(reply: Response, name: str) -> Response:
    reply.headers.set("Content-Disposition", "attachment", filename=name)
    return reply
