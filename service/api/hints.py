"""Routes for hints and solutions."""

from typing import Any

from service.api.context import database, player, services
from service.api.game_view import MoveSchema
from service.api.parsing import Choice, RequestSchema, VersionQuery
from service.api.replies import Json, MessageSchema, ReplySchema, always
from service.api.routing import Blueprint
from service.engine.solver import VERDICTS, Solution
from service.usecases import hints
from service.usecases.help_rules import require_mode
from service.usecases.players import identify

blueprint = Blueprint("hints", "/games", "Ask the solver.")


class HintQuery(RequestSchema):
    mode = Choice(
        ("perfect", "fair"),
        "`perfect` looks at the real deal; `fair` only at cards the player has seen.",
        load_default="perfect",
    )


class HintSchema(ReplySchema):
    """The hint."""

    move = always(
        MoveSchema | None,
        "The move to make. Null when nothing useful is left, or the game is over or full.",
    )
    messages = always(list[MessageSchema], "The explanation as data, one item a sentence.")
    verdict = always(str, "`unwinnable` is a proof.", enum=list(VERDICTS))
    moves_to_win = always(int | None, "The length of the winning line.")
    undos_to_winnable = always(
        int | None, "The fewest undos back to a position known to be winnable."
    )
    win_chance = always(
        float | None,
        "From 0 to 1: an estimate of winning by this move and then hints of this mode, with no "
        "undo. With no verdict, null for a perfect hint and near the game's limit of events.",
    )
    explanation = always(str, "Why, in a sentence that names no unseen card.")
    version = always(int, "The version of the game that the hint is for.", of=None)


class SolutionSchema(ReplySchema):
    """The solver's answer."""

    verdict = always(str, "`unwinnable` is a proof.", enum=list(VERDICTS))
    moves = always(list[MoveSchema], "With `winnable`, the moves that win. Otherwise empty.")


@blueprint.operation("GET", "/<id>/hint", HintSchema, query=HintQuery, errors=("hints_disabled",))
def get_hint(query: dict[str, Any], id: str) -> Json:
    """Ask for a hint

    With the verdict `winnable`, following the hints wins in `moves_to_win` moves. `unwinnable` is
    a proof, and `undos_to_winnable` is then the way back. With `unknown` the move is a best guess,
    and a game whose losses can seldom be proven gives the way back all the same.
    A `fair` hint uses only cards that the player has seen, and gives its `win_chance`.
    Asking never changes `version`, and counts in `hints_used` from the next version on.
    """
    require_allowed(query["mode"])
    hint, version = hints.give_hint(database(), services().searches, player(), id, query["mode"])
    return HintSchema.show(hint) | {"version": version}


@blueprint.operation(
    "GET",
    "/<id>/solution",
    SolutionSchema,
    query=VersionQuery,
    errors=("deal_is_secret", "hints_disabled"),
)
def get_solution(query: dict[str, Any], id: str) -> Solution:
    """Ask for a whole winning line

    From the latest position, or from `version`. A whole line spells the deal out, so this is
    refused while the deal is secret. It counts as a hint.
    """
    require_allowed("perfect")
    return hints.give_solution(database(), services().searches, player(), id, query.get("version"))


def require_allowed(mode: str) -> None:
    """Raise `hints_disabled` if the operator forbids this mode."""
    if mode not in (allowed := services().settings.hint_modes):
        identify(database(), player())
        require_mode(mode, allowed, "This server gives")
