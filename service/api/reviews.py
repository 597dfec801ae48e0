"""The route that reviews a finished game."""

from collections.abc import Iterator
from typing import NamedTuple

from service.api.context import database, player, services
from service.api.game_view import EffectSchema, MoveSchema
from service.api.replies import Json, MessageSchema, ReplySchema, always
from service.api.routing import Blueprint
from service.engine.messages import Message, in_english
from service.engine.moves import Move
from service.engine.solver import VERDICTS
from service.hints.review import MAX_MOVES, Remark
from service.usecases import reviews
from service.usecases.replay import deal_is_secret
from service.usecases.reviews import ReviewedGame

blueprint = Blueprint("reviews", "/games", "Learn from a game.")


class GradedMove(NamedTuple):
    version: int
    move: Move
    hinted: bool
    remark: Remark


def _graded_moves(game: ReviewedGame) -> Iterator[GradedMove]:
    for index, remark in enumerate(game.review.remarks):
        yield GradedMove(game.versions[index], game.moves[index], index in game.hinted, remark)


def _is_complete(game: ReviewedGame) -> bool:
    return game.review.is_complete(game.row.move_count)


def _on_accuracy(game: ReviewedGame) -> list[Message]:
    return game.review.messages if _is_complete(game) else []


def _lost_at_version(game: ReviewedGame) -> int | None:
    lost = game.review.losing_move
    return None if lost is None else game.versions[lost]


def _last_winnable_version(game: ReviewedGame) -> int | None:
    turn = game.review.turn
    if not turn or turn.last_winnable < 0:
        return None
    return [0, *game.versions][turn.last_winnable]


class ReviewedMoveSchema(ReplySchema):
    version = always(int, "The game's version after this move.")
    move = always(MoveSchema)
    win_chance = always(
        float | None,
        "The fair hint's, on the table after this move. Null if it has none.",
        on="remark",
    )
    best_chance = always(
        float | None, "`win_chance` plus what the move cost, if it is not `good`.", on="remark"
    )
    hinted = always(bool, "Whether a hint had just given it. It is then `good`.")
    grade = always(str, "`good`, `inaccuracy`, `mistake` or `blunder`. More may come.", on="remark")
    better = always(
        MoveSchema | None,
        "The move to have made. Null for a good one.",
        of=lambda it: next(iter(it.remark.better), None),
    )
    better_line = always(
        list[MoveSchema],
        "From `better` to its point, as a batch to post in place of this move. Empty if good.",
        of="remark.better",
    )
    better_effects = always(
        list[EffectSchema],
        "What `better_line` does, short of showing a new card.",
        of="remark.effects",
    )
    explanation = always(
        str,
        "What it cost, and why `better`. Empty for a good move.",
        of=lambda it: in_english(it.remark.messages),
    )
    messages = always(
        list[MessageSchema], "The explanation as data, one item a sentence.", on="remark"
    )


class ReviewSchema(ReplySchema):
    """The review, as far as it has got."""

    complete = always(bool, "If false, ask again.", of=_is_complete)
    accuracy = always(
        int | None,
        "From 0 to 100. Null until complete, or if there was too little to judge.",
        of=lambda it: it.review.accuracy if _is_complete(it) else None,
    )
    explanation = always(
        str,
        "Why `accuracy` is null, or what lowered it apart from the graded moves. May be empty.",
        of=lambda it: in_english(_on_accuracy(it)),
    )
    messages = always(
        list[MessageSchema], "The explanation as data, one item a sentence.", of=_on_accuracy
    )
    first_win_chance = always(
        float | None,
        "The fair hint's, before the first of `moves`. Null if there is none.",
        of=lambda it: next((remark.before for remark in it.review.remarks), None),
    )
    hints_used = always(int | None, "As in the game.", on="row")
    undos_used = always(int, "As in the game. Moves taken back are not graded.", on="row")
    deal_verdict = always(str, "On the real deal.", enum=list(VERDICTS), on="review")
    lost_at_version = always(
        int | None,
        "The first after which no play could win. Null in an open challenge.",
        of=_lost_at_version,
    )
    last_winnable_version = always(
        int | None,
        "The latest at which the real deal is known to be winnable. Null in an open challenge.",
        of=_last_winnable_version,
    )
    winning_move = always(
        MoveSchema | None,
        "In place of the move at `lost_at_version`, it keeps the real deal winnable.",
        of=lambda it: None if it.review.losing_move is None else it.review.winning_line[0],
    )
    key_moments = always(
        list[int],
        "The versions of up to three faults, the costliest first, each made while the real deal "
        "could still be won. Empty in an open challenge.",
        of=lambda it: [it.versions[index] for index in it.review.key_moments],
    )
    moves = always(
        list[ReviewedMoveSchema],
        f"The moves in effect, up to the first {MAX_MOVES:,}.",
        of=_graded_moves,
    )


@blueprint.operation(
    "GET", "/<id>/review", ReviewSchema, errors=("game_not_over", "hints_disabled")
)
def get_review(id: str) -> Json:
    """Review a game

    Grades each move of a won or resigned game, from only what the player had seen. A request
    works for about one search's budget and keeps what it found, so ask again until `complete`.
    """
    service = services()
    reviewed = reviews.review_game(database(), service.searches, player(), service.allowance, id)
    shown = ReviewSchema.show(reviewed)
    if deal_is_secret(reviewed.row):
        shown |= dict.fromkeys(("lost_at_version", "last_winnable_version", "winning_move"))
        shown |= {"key_moments": [], "deal_verdict": "winnable"}  # As every challenge's deal is.
    return shown
