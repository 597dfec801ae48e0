"""Hints and solutions."""

from typing import Any

from flask import Response

from service.api import headers, replies
from service.api.context import database, services
from service.api.operation import Blueprint
from service.api.schemas.replies import HintSchema, SolutionSchema
from service.api.schemas.requests import HintQuery, VersionQuery
from service.engine.errors import Problem
from service.play import advising
from service.play.players import identify

blueprint = Blueprint("hints", __name__, url_prefix="/v1/games", description="Ask the solver.")


@blueprint.operation("GET", "/<id>/hint", HintSchema, query=HintQuery, errors=("hints_disabled",))
def get_hint(query: dict[str, Any], id: str) -> Response:
    """Ask for a hint

    With the verdict `winnable`, following the hints wins in `moves_to_win` moves. `unwinnable` is
    a proof, and `undos_to_winnable` is then the way back. With `unknown` the move is a best guess.
    A `fair` hint uses only cards that the player has seen, and gives its `win_chance`.
    Asking never changes `version`.
    """
    _require_allowed(query["mode"])
    ref = headers.own_game(id)
    hint, version = advising.give_hint(database(), services().searches, ref, query["mode"])
    move = replies.move_json(hint.move) if hint.move else None
    return replies.json_reply({**hint._asdict(), "move": move, "version": version})


@blueprint.operation(
    "GET",
    "/<id>/solution",
    SolutionSchema,
    query=VersionQuery,
    errors=("deal_is_secret", "hints_disabled"),
)
def get_solution(query: dict[str, Any], id: str) -> Response:
    """Ask for a whole winning line

    From the latest position, or from `version`. A whole line spells the deal out, so this is
    refused while the deal is secret.
    """
    _require_allowed("perfect")
    ref = headers.own_game(id)
    solution = advising.give_solution(database(), services().searches, ref, query.get("version"))
    return replies.json_reply(replies.solution_json(solution))


def _require_allowed(mode: str) -> None:
    if mode not in (allowed := services().settings.hint_modes):
        identify(database(), headers.bearer_token())
        offer = "only fair hints: ask for a hint with mode=fair" if allowed else "no hints"
        raise Problem("hints_disabled", f"This server gives {offer}.")
