"""Hints."""

from typing import Any

from flask import Response

from service.api import headers, replies
from service.api.context import database
from service.api.operation import Blueprint
from service.api.schemas.replies import HintSchema
from service.api.schemas.requests import HintQuery
from service.play import reading

blueprint = Blueprint("hints", __name__, url_prefix="/v1/games", description="Ask for advice.")


@blueprint.operation("GET", "/<id>/hint", HintSchema, query=HintQuery)
def get_hint(query: dict[str, Any], id: str) -> Response:
    """Ask for a hint

    A sensible move and its reason. Asking never changes `version`.
    """
    game = reading.read_game(database(), headers.own_game(id)).game
    move, explanation = (
        (None, f"This game is {game.status}.")
        if game.is_over
        else game.deal.variant.advise(game.tables())
    )
    return replies.json_reply(
        {
            "move": replies.move_json(move) if move else None,
            "explanation": explanation,
            "verdict": "unknown",
            "moves_to_win": None,
            "undos_to_winnable": None,
            "version": game.history.version,
        }
    )
