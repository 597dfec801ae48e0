"""The admin pages."""

from functools import partial
from itertools import chain
from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask.wrappers import Response
from flask_wtf.csrf import generate_csrf
from werkzeug.local import LocalProxy

from service import clock
from service.admin import (
    api,
    errors,
    finding,
    formats,
    forms,
    generating,
    links,
    pack_pages,
    sessions,
    variant_pages,
)
from service.admin.challenges import (
    AdminEntrySchema,
    EntriesQuery,
    EventChangeSchema,
    admin_export_entry,
)
from service.admin.formats import csv_chunks
from service.admin.paging import ListQuery, listing
from service.admin.schemas import AdminGamesQuery, PlayerQuery, game_filter
from service.api.challenges import ChallengeSchema
from service.api.context import database, services
from service.api.info import VariantSchema
from service.api.parsing import PageQuery, VersionQuery, load
from service.caller import ADMIN
from service.engine.errors import count_of
from service.engine.game import STATUSES
from service.rows import GameFilter
from service.usecases import admin, boards, days, events, moderation, players, records, stats
from service.usecases.challenges import list_challenges, read_challenge
from service.usecases.games import count_games, every_game, list_games
from service.usecases.integrity import damage_to_deal
from service.usecases.replay import clean_id, known_rules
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
blueprint.add_app_template_filter(formats.goal_in_words)
blueprint.add_app_template_filter(formats.variant_name)
blueprint.add_app_template_filter(formats.player_name)
blueprint.add_app_template_filter(formats.duration)
blueprint.add_app_template_filter(formats.challenge_status)
blueprint.add_app_template_filter(formats.pack_status)
blueprint.add_app_template_filter(count_of)
blueprint.add_app_template_filter(known_rules)
blueprint.add_app_template_filter(damage_to_deal)
blueprint.add_app_template_filter(VariantSchema.show, "variant_json")
blueprint.add_app_template_filter(ChallengeSchema.show, "challenge_json")
blueprint.add_app_template_filter(AdminEntrySchema.show, "listed_json")
blueprint.before_app_request(links.drop_punctuation)
blueprint.before_app_request(errors.adopt_unknown_page)
blueprint.before_request(sessions.require_admin)
blueprint.register_error_handler(Exception, errors.problem_page)
blueprint.add_url_rule("/find", view_func=finding.find)
blueprint.add_url_rule("/find", view_func=finding.condense, methods=["POST"])
blueprint.add_url_rule("/players", view_func=finding.players)
blueprint.add_url_rule("/login", view_func=sessions.sign_in, methods=["GET", "POST"])
blueprint.add_url_rule("/logout", view_func=sessions.sign_out, methods=["POST"])
blueprint.add_url_rule("/variants", view_func=variant_pages.variants)
blueprint.add_url_rule("/variants/<id>", view_func=variant_pages.offer, methods=["POST"])
blueprint.add_url_rule("/new-variant", view_func=variant_pages.new_variant, methods=["GET", "POST"])
blueprint.add_url_rule("/new-variant/preview", view_func=variant_pages.preview, methods=["POST"])
blueprint.add_url_rule("/packs", view_func=pack_pages.packs)
blueprint.add_url_rule("/packs/<id>", view_func=pack_pages.pack, methods=["GET", "POST"])
blueprint.add_url_rule("/new-pack", view_func=pack_pages.new_pack, methods=["GET", "POST"])
blueprint.add_url_rule("/new-pack/level", view_func=generating.generate, methods=["POST"])
blueprint.add_url_rule("/new-pack/preview", view_func=pack_pages.preview_pack, methods=["POST"])
blueprint.add_url_rule("/dailies/<variant>/remove", view_func=forms.remove_rules, methods=["POST"])
for _path, _view in (("/dailies", forms.dailies), ("/new-event", forms.new_event)):
    blueprint.add_url_rule(_path, view_func=_view)
    blueprint.add_url_rule(f"{_path}/<variant>", view_func=_view, methods=["GET", "POST"])


class ChallengesQuery(PlayerQuery, ListQuery):
    pass


class BoardQuery(EntriesQuery, ListQuery):
    pass


@blueprint.after_request
def keep_private(reply: Response) -> Response:
    if request.endpoint != "admin_pages.static":
        reply.headers["Cache-Control"] = "no-store"
    reply.headers["Referrer-Policy"] = "same-origin"
    return reply


@blueprint.context_processor
def shared_names() -> dict[str, Any]:
    return {
        "csrf_token": generate_csrf,
        "variants": LocalProxy(formats.every_variant),
        "statuses": STATUSES,
        "typed": sessions.typed(),
    }


@blueprint.get("/", strict_slashes=False)
def home() -> ResponseReturnValue:
    return redirect(url_for(".games"))


@blueprint.get("/games")
def games() -> str:
    query = links.page_query(forms.GameFormQuery())
    return forms.games_page(
        page=listing(partial(list_games, database(), game_filter(query)), query)
    )


@blueprint.get("/games.csv")
def games_as_csv() -> Response:
    chunks = csv_chunks(every_game(database(), game_filter(links.page_query(AdminGamesQuery()))))
    # The first chunk is made now, so that a database that is down gives an error and not a file.
    reply = Response(chain([next(chunks)], chunks), mimetype="text/csv")
    return _as_download(reply, f"games-{clock.day_of(clock.now())}.csv")


@blueprint.get("/games/<id>")
def game(id: str) -> str:
    stored = admin.inspect_game(database(), id)
    version = links.page_query(VersionQuery()).get("version", stored.last_version or 0)
    entry, rank = admin.entry_of(database(), stored.row) or (None, None)
    return render_template(
        "admin/game.html", stored=stored, row=stored.row, version=version, entry=entry, rank=rank
    )


@blueprint.get("/games/<id>/table")
def table(id: str) -> Response:
    return api.admin_get_game(links.page_query(VersionQuery()), id)


@blueprint.get("/games/<id>/history")
def history(id: str) -> Response:
    return api.admin_get_history(links.page_query(PageQuery()), id)


@blueprint.get("/games/<id>/analysis")
def analysis(id: str) -> Response:
    return api.admin_analyse_game(id)


@blueprint.get("/games/<id>/review")
def review(id: str) -> Response:
    return api.admin_review_game(id)


@blueprint.get("/games/<id>/export")
def export(id: str) -> Response:
    return _as_download(api.admin_export_game(id), f"game-{clean_id(id)}.json")


@blueprint.get("/players/<id>")
def player(id: str) -> str:
    row = players.read_any(database(), id)
    zone = services().settings.daily_time_zone
    own_games = partial(list_games, database(), GameFilter(row.id, unplayed=False))
    return render_template(
        "admin/player.html",
        player=row,
        zone=row.zone(zone),
        streak=days.streak(database(), zone, row),
        best_streak=days.best_streak(database(), row.id),
        mended=days.mended_dates(database(), row.id),
        records=records.all_records(database(), row.id),
        page=listing(own_games, links.page_query(ListQuery())),
    )


@blueprint.get("/players/<id>/export")
def export_player(id: str) -> Response:
    return _as_download(api.admin_export_player(id), f"player-{clean_id(id)}.json")


@blueprint.post("/players/<id>/clear-name")
def clear_name(id: str) -> ResponseReturnValue:
    row = moderation.change_player(database(), id, name=None)
    flash("The name is cleared, on every board too.")
    return redirect(url_for(".player", id=row.id), 303)


@blueprint.post("/players/<id>/<any(mend, unmend):change>")
def change_day(id: str, change: str) -> ResponseReturnValue:
    apply = api.admin_mend_day if change == "mend" else api.admin_unmend_day
    apply(id, request.form.get("date", ""))
    flash("The day counts for their streak." if change == "mend" else "The mending is taken back.")
    return redirect(url_for(".player", id=id), 303)


@blueprint.post("/players/<id>/moderate")
def moderate(id: str) -> ResponseReturnValue:
    # Only the boxes that were changed, so that an old tab undoes nothing that was done since.
    ticked, before = request.form.getlist("ticked"), request.form.getlist("was_ticked")
    changes = {
        name: name in ticked
        for name in ("is_banned", "name_is_locked")
        if (name in ticked) != (name in before)
    }
    row = moderation.change_player(database(), id, **changes)
    ban = "banned" if row.is_banned else "not banned"
    lock = "locked" if row.name_is_locked else "not locked"
    flash(f"The player is {ban}, and their name is {lock}.")
    return redirect(url_for(".player", id=row.id), 303)


@blueprint.route("/players/<id>/delete", methods=["GET", "POST"])
def delete_player(id: str) -> ResponseReturnValue:
    row = players.read_any(database(), id)
    stored = count_games(database(), GameFilter(row.id))
    if request.method != "POST":
        return render_template("admin/delete_player.html", player=row, games=stored)
    players.remove_player(database(), row.id)
    flash(f"Deleted player {row.id} and {count_of(stored, 'game')}.")
    return redirect(url_for(".games"), 303)


@blueprint.get("/challenges")
def challenges() -> str:
    query = links.page_query(ChallengesQuery())
    player_id = query.get("player_id")
    page = listing(partial(list_challenges, database(), player_id), query)
    return render_template("admin/challenges.html", page=page, player_id=player_id)


@blueprint.get("/challenges/<id>")
def challenge(id: str) -> str:
    query, found = links.page_query(BoardQuery()), read_challenge(database(), ADMIN, id)
    flagged = query.get("flagged", False)
    page = listing(partial(boards.list_entries, database(), id, flagged=flagged), query)
    return render_template(
        "admin/challenge.html",
        found=found,
        page=page,
        ranks=admin.ranks_of(database(), found.row.id, page.items),
        flagged=flagged,
        here=links.this_page(),
    )


@blueprint.post("/challenges/<id>/change")
def change_event(id: str) -> ResponseReturnValue:
    # Only what was changed, so that an old tab undoes nothing that was done since.
    form = request.form
    typed = {
        name: form[name] + ending
        for name, ending in (("title", ""), ("closes_at", "Z"))
        if form.get(name) and form[name] != form.get(f"was_{name}")
    }
    events.change_event(database(), id, **load(EventChangeSchema(), typed))
    flash("The event is changed.")
    return redirect(url_for(".challenge", id=id), 303)


@blueprint.route("/challenges/<id>/withdraw", methods=["GET", "POST"])
def withdraw(id: str) -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("admin/withdraw.html", row=read_challenge(database(), ADMIN, id).row)
    events.withdraw_event(database(), id)
    flash("The event is withdrawn.")
    return redirect(url_for(".challenges"), 303)


@blueprint.post("/challenges/<id>/entries/<player_id>/<any(strike, restore):change>")
def change_entry(id: str, player_id: str, change: str) -> ResponseReturnValue:
    moderation.strike(database(), id, player_id, change == "strike")
    owner = players.read_any(database(), player_id)
    done = "struck" if change == "strike" else "restored"
    ban = " The player is banned, so it stays off the board." if owner.is_banned else ""
    flash(f"The entry of {formats.player_name(owner.name, owner.id)} is {done}.{ban}")
    page = links.own_page(request.form.get("next")) or url_for(".challenge", id=id)
    return redirect(f"{page.partition('#')[0]}#entry-{owner.id}", 303)


@blueprint.get("/challenges/<id>/entries/<player_id>/export")
def export_entry(id: str, player_id: str) -> Response:
    return _as_download(admin_export_entry(id, player_id), f"entry-{clean_id(player_id)}.json")


@blueprint.get("/overview")
def overview() -> str:
    player_id = links.page_query(PlayerQuery()).get("player_id")
    found = stats.overview(database(), player_id)
    played = sorted((each for each in found.variants if each[1].games), key=lambda it: -it[1].games)
    return render_template(
        "admin/overview.html",
        played=played,
        days=found.days,
        players=found.players,
        dailies=found.dailies,
        player_id=player_id,
    )


def _as_download(reply: Response, name: str) -> Response:
    reply.headers.set("Content-Disposition", "attachment", filename=name)
    return reply
