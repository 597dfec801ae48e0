"""Errors under `/admin`, as pages and in an admin's words."""

from contextlib import suppress
from typing import Any

from flask import Response, render_template, request
from werkzeug.exceptions import HTTPException
from werkzeug.routing import Rule

from service.admin import api, forms, sessions, variant_pages
from service.api.problems import problem_reply
from service.engine.errors import Problem
from service.usecases.replay import DamagedGame

_IN_PLACE_OF_THE_APIS = {
    404: "There is no such page. Check the link.",
    405: "This address cannot be used that way, and nothing was changed. Use a page's buttons.",
    413: "That is too much text, and nothing was changed. Go back, and send less.",
}


def adopt_unknown_page() -> None:
    """Flask gives a request that matches no route to no blueprint, so it would be given JSON."""
    if request.url_rule is None and f"{request.path}/".startswith("/admin/"):
        request.url_rule = Rule("/admin/<unknown>", endpoint="admin_pages.unknown")
        sessions.is_signed_in()  # For the page's header.


def problem_page(error: Exception) -> Response:
    """A page, unless the viewer's script asked."""
    reply = api.name_the_damage(error) if isinstance(error, DamagedGame) else problem_reply(error)
    if request.accept_mimetypes.best != "application/json":
        problem = reply.get_json()
        if isinstance(error, HTTPException):
            problem["detail"] = _IN_PLACE_OF_THE_APIS.get(reply.status_code, problem["detail"])
        reply.set_data(_page_about(problem))
        reply.content_type = "text/html; charset=utf-8"
    return reply


def _page_about(problem: dict[str, Any]) -> str:
    """A form that was refused is shown again, as it was filled in."""
    page = str(request.endpoint).rpartition(".")[2]
    if page == "sign_in" or problem["code"] == "unauthorized":
        return render_template("admin/sign_in.html", problem=problem)
    if page in ("games", "games_as_csv"):
        return forms.games_page(problem=problem)
    if page in ("dailies", "new_event") and sessions.typed():
        with suppress(Problem):  # The form itself may be past showing.
            return forms.form_page(problem=problem)
    if page == "new_variant" and sessions.typed():
        return variant_pages.editor(problem=problem)
    template = "admin/players.html" if page == "players" else "admin/problem.html"
    return render_template(template, problem=problem)
