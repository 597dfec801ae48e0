"""The route that reviews a finished game."""

from flask import Response
from marshmallow import fields

from service.api.context import database, player, services
from service.api.game_view import EffectSchema, MoveSchema, effect_json, move_json
from service.api.replies import (
    Json,
    MessageSchema,
    ReplySchema,
    always,
    json_reply,
    list_of,
    messages_json,
    nullable,
)
from service.api.routing import Blueprint
from service.engine.messages import in_english
from service.engine.solver import VERDICTS
from service.hints.review import MAX_MOVES
from service.usecases import reviews
from service.usecases.replay import deal_is_secret
from service.usecases.reviews import ReviewedGame

blueprint = Blueprint("reviews", __name__, url_prefix="/games", description="Learn from a game.")


class ReviewedMoveSchema(ReplySchema):
    version = always(fields.Integer, "The game's version after this move.")
    move = fields.Nested(MoveSchema, required=True)
    win_chance = always(
        fields.Float,
        "After this move, from the cards seen before it. Null if undecided.",
        null=True,
    )
    best_chance = always(fields.Float, "The same after `better_line`, if there is one.", null=True)
    hinted = always(fields.Boolean, "Whether a hint had just given it. It is then `good`.")
    grade = always(fields.String, "`good`, `inaccuracy`, `mistake` or `blunder`. More may come.")
    better = nullable(MoveSchema, "The move to have made. Null for a good one.")
    better_line = list_of(
        MoveSchema,
        "From `better` to its point, as a batch to post in place of this move. Empty if good.",
    )
    better_effects = list_of(EffectSchema, "What `better_line` does, short of showing a new card.")
    explanation = always(fields.String, "What it cost, and why `better`. Empty for a good move.")
    messages = list_of(MessageSchema, "The explanation as data, one item a sentence.")


class ReviewSchema(ReplySchema):
    """The review, as far as it has got."""

    complete = always(fields.Boolean, "If false, ask again.")
    accuracy = always(
        fields.Integer, "From 0 to 100. Null until complete, or if there was no choice.", null=True
    )
    hints_used = always(fields.Integer, "As in the game.", null=True)
    undos_used = always(fields.Integer, "As in the game. Moves taken back are not graded.")
    deal_verdict = always(fields.String, "On the real deal.", enum=list(VERDICTS))
    lost_at_version = always(
        fields.Integer,
        "The first after which no play could win. Null in an open challenge.",
        null=True,
    )
    last_winnable_version = always(
        fields.Integer,
        "The latest at which the real deal is known to be winnable. Null in an open challenge.",
        null=True,
    )
    winning_move = nullable(
        MoveSchema, "In place of the move at `lost_at_version`, it keeps the real deal winnable."
    )
    key_moments = always(
        fields.List,
        "The versions of up to three faults, the costliest first, each made while the real deal "
        "could still be won. Empty in an open challenge.",
        fields.Integer(),
    )
    moves = list_of(ReviewedMoveSchema, f"The moves in effect, up to the first {MAX_MOVES:,}.")


@blueprint.operation(
    "GET", "/<id>/review", ReviewSchema, errors=("game_not_over", "hints_disabled")
)
def get_review(id: str) -> Response:
    """Review a game

    Grades each move of a won or resigned game, from only what the player had seen. A request
    works for about one search's budget and keeps what it found, so ask again until `complete`.
    """
    service = services()
    reviewed = reviews.review_game(database(), service.searches, player(), service.allowance, id)
    kept_back: Json = dict.fromkeys(("lost_at_version", "last_winnable_version", "winning_move"))
    kept_back |= {"key_moments": [], "deal_verdict": "winnable"}  # As every challenge's deal is.
    return json_reply(review_json(reviewed) | (kept_back if deal_is_secret(reviewed.row) else {}))


def review_json(reviewed: ReviewedGame) -> Json:
    """As ReviewSchema."""
    row, moves, versions, hinted, review = reviewed
    is_complete, lost = review.is_complete(row.move_count), review.losing_move
    winnable = review.turn.last_winnable if review.turn else -1
    return {
        "complete": is_complete,
        "accuracy": review.accuracy if is_complete else None,
        "hints_used": row.hints_used,
        "undos_used": row.undos_used,
        "deal_verdict": review.deal_verdict,
        "lost_at_version": None if lost is None else versions[lost],
        "last_winnable_version": [0, *versions][winnable] if winnable >= 0 else None,
        "winning_move": None if lost is None else move_json(review.winning_line[0]),
        "key_moments": [versions[index] for index in review.key_moments],
        "moves": [
            {
                "version": versions[index],
                "move": move_json(moves[index]),
                "win_chance": remark.win_chance,
                "best_chance": remark.best_chance,
                "hinted": index in hinted,
                "grade": remark.grade,
                "better": move_json(remark.better[0]) if remark.better else None,
                "better_line": list(map(move_json, remark.better)),
                "better_effects": list(map(effect_json, remark.effects)),
                "explanation": in_english(remark.messages),
                "messages": messages_json(remark.messages),
            }
            for index, remark in enumerate(review.remarks)
        ],
    }
