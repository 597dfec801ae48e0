"""Routes that add events to a game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response
from marshmallow import Schema, fields, validate

from service.api import conditions, game_view
from service.api.context import database, player, services
from service.api.game_view import GameSchema
from service.api.parsing import (
    BoundedList,
    EmptySchema,
    Name,
    RequestSchema,
)
from service.api.replies import about, json_reply
from service.api.routing import Blueprint, View
from service.engine.history import MAX_EVENTS
from service.engine.moves import MoveRequest
from service.usecases.moves import Conditions, IdempotencyKey, change_game, play_batch
from service.usecases.replay import SavedGame

blueprint = Blueprint("moves", __name__, url_prefix="/games", description="Play a game.")


class MoveRequestSchema(RequestSchema):
    source = Name(data_key="from", required=True, metadata=about("The pile to take cards from."))
    target = Name(
        data_key="to",
        required=True,
        metadata=about(
            "The pile to put them on, or `auto` for where a tap would send them. Where each suit "
            "has a pile, `foundation` is the card's own."
        ),
    )
    size = fields.Integer(
        data_key="count",
        strict=True,
        allow_none=True,
        validate=validate.Range(min=1),
        metadata=about("How many cards. Left out: the only legal count, or the whole stack."),
    )


class BatchSchema(RequestSchema):
    moves = BoundedList(fields.Nested(MoveRequestSchema), 1, MAX_EVENTS, required=True)


class StepsSchema(RequestSchema):
    steps = fields.Integer(
        strict=True,
        load_default=1,
        validate=validate.Range(min=1),
        metadata=about("How many moves."),
    )


def _changes_game(action: str, body: type[Schema], *errors: str) -> Callable[[View], View]:
    return blueprint.operation(
        "POST",
        f"/<id>/{action}",
        GameSchema,
        body=body,
        headers=("If-Match", "Idempotency-Key"),
        errors=("game_over", *errors),
    )


def _apply(
    game_id: str,
    key: IdempotencyKey | None,
    change: Callable[[SavedGame], None],
    is_undo: bool = False,
) -> Response:
    required = Conditions(conditions.expected_versions(), key)
    quota = services().settings.events_per_player
    with services().searches.giving_way():
        saved = change_game(database(), player(), game_id, required, change, quota, is_undo=is_undo)
    return json_reply(game_view.changed_json(saved), ETag=conditions.etag(saved))


@_changes_game("moves", MoveRequestSchema, "illegal_move", "history_full")
def make_move(body: dict[str, Any], key: IdempotencyKey | None, id: str) -> Response:
    """Make a move

    Moves the top `count` cards of one pile to another. Drawing is `stock` to `waste`, and turning
    the waste over is `waste` to `stock`. The move is on disk before the reply is sent.
    """
    return _apply(id, key, lambda saved: saved.game.move(MoveRequest(**body)))


@_changes_game("moves/batch", BatchSchema, "illegal_move", "history_full")
def make_moves(body: dict[str, Any], key: IdempotencyKey | None, id: str) -> Response:
    """Make several moves

    All of them or none. An error gives the `index` of the move that failed. While the deal is
    secret, a move that depends on a card which the batch itself would show for the first time is
    refused, with the reason `unseen_card`.
    """
    moves = [MoveRequest(**move) for move in body["moves"]]
    return _apply(id, key, partial(play_batch, player(), moves))


@_changes_game("undo", StepsSchema, "undo_disabled", "nothing_to_undo", "history_full")
def undo(body: dict[str, Any], key: IdempotencyKey | None, id: str) -> Response:
    """Undo moves

    Takes back whole moves, with their score, turned cards and pillows.
    """
    return _apply(id, key, lambda saved: saved.game.undo(body["steps"]), is_undo=True)


@_changes_game("redo", StepsSchema, "nothing_to_redo", "history_full")
def redo(body: dict[str, Any], key: IdempotencyKey | None, id: str) -> Response:
    """Redo moves

    Makes undone moves again. A new move clears what could be redone.
    """
    return _apply(id, key, lambda saved: saved.game.redo(body["steps"]))


@_changes_game("restart", EmptySchema, "undo_disabled", "history_full")
def restart(body: dict[str, Any], key: IdempotencyKey | None, id: str) -> Response:
    """Go back to the deal

    Undoes every move. They can be redone.
    """
    return _apply(id, key, lambda saved: saved.game.restart(), is_undo=True)


@_changes_game("finish", EmptySchema, "cannot_finish", "history_full")
def finish(body: dict[str, Any], key: IdempotencyKey | None, id: str) -> Response:
    """Finish a game

    When `can_finish` is true, draws as needed, sends every remaining card up and wins.
    """
    return _apply(id, key, lambda saved: saved.game.finish())


@_changes_game("resign", EmptySchema)
def resign(body: dict[str, Any], key: IdempotencyKey | None, id: str) -> Response:
    """Resign

    Ends the game for good. A secret deal's seed is then shown.
    """
    return _apply(id, key, lambda saved: saved.game.resign())
