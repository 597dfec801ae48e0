"""Routes that add events to a game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response
from marshmallow import Schema, ValidationError, fields, post_load, validates_schema

from service.api import conditions
from service.api.context import database, player, services
from service.api.game_view import GameSchema, TableSchema
from service.api.parsing import (
    BoundedList,
    Choice,
    EmptySchema,
    Flag,
    Moment,
    Name,
    RequestSchema,
    Whole,
    invalid_input,
)
from service.api.replies import json_reply
from service.api.routing import Blueprint, Route, View
from service.engine.history import EVENT_TYPES, MAX_EVENTS
from service.engine.moves import MoveRequest
from service.usecases.moves import Conditions, IdempotencyKey, change_game, play_batch
from service.usecases.offline import SentEvent, sync
from service.usecases.replay import SavedGame

blueprint = Blueprint("moves", "/games", "Play a game.")


class MoveRequestSchema(RequestSchema):
    source = Name("The pile to take cards from.", data_key="from", required=True)
    target = Name(
        "The pile to put them on, or `auto` for where a tap would send them. Where each suit "
        "has a pile, `foundation` is the card's own.",
        data_key="to",
        required=True,
    )
    size = Whole(
        1,
        None,
        "How many cards. Left out: the only legal count, or the whole stack.",
        data_key="count",
        allow_none=True,
    )


class BatchSchema(RequestSchema):
    moves = BoundedList(fields.Nested(MoveRequestSchema), 1, MAX_EVENTS, required=True)


class StepsSchema(RequestSchema):
    steps = Whole(1, None, "How many moves.", load_default=1)


class PlayedEventRequestSchema(RequestSchema):
    type = Choice(EVENT_TYPES, "What the player did.", required=True)
    move = fields.Nested(MoveRequestSchema)
    steps = Whole(
        0, MAX_EVENTS, "The moves that an undo or redo covers; left out, 1. A restart covers all."
    )
    at = Moment(
        "When. It is moved as far as it takes to be in order, and between the deal and now."
        " Left out: now. The game is no longer `timed` if that moves it over 2 s, or if it is"
        " left out of a sync of several new events."
    )
    hinted = Flag("True if the app gave a hint just before it.")

    @validates_schema
    def check_fields_of_type(self, event: dict[str, Any], **_: Any) -> None:
        kind = event["type"]
        if (kind == "move") != ("move" in event):
            raise ValidationError("Must be given with the type move, and with no other.", "move")
        if kind in ("move", "resign") and "steps" in event:
            raise ValidationError("Only an undo, redo or restart has steps.", "steps")
        if kind != "restart" and event.get("steps") == 0:
            raise ValidationError("Must be at least 1.", "steps")

    @post_load
    def as_event(self, event: dict[str, Any], **_: Any) -> SentEvent:
        if "move" in event:
            event["move"] = MoveRequest(**event["move"])
        return SentEvent(**event)


class SyncRequestSchema(RequestSchema):
    from_version = Whole(
        0, MAX_EVENTS + 1, "The game's `version` before the first of these events.", required=True
    )
    events = BoundedList(fields.Nested(PlayedEventRequestSchema), 0, MAX_EVENTS + 1, required=True)

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        """A malformed event is named as an illegal one is."""
        problem, by_index = invalid_input(error), error.messages_dict.get("events")
        if isinstance(by_index, dict):
            problem.extra["index"] = min(by_index)
        raise problem


def _changes_game(action: str, body: type[Schema], *errors: str) -> Callable[[View], Route]:
    return blueprint.operation(
        "POST",
        f"/<id>/{action}",
        GameSchema,
        body=body,
        headers=("If-Match", "Idempotency-Key", "Seconds-Ago"),
        errors=("game_over", *errors),
    )


def _apply(
    game_id: str,
    key: IdempotencyKey | None,
    change: Callable[[SavedGame], None],
    is_undo: bool = False,
    steps: int = 1,
) -> Response:
    required = Conditions(conditions.expected_versions(), key)
    quota = services().settings.events_per_player
    delay = conditions.delay()
    with services().searches.giving_way():
        saved = change_game(
            database(),
            player(),
            game_id,
            required,
            change,
            quota,
            is_undo=is_undo,
            steps=steps,
            delay=delay,
        )
    return json_reply(GameSchema.show(saved), ETag=conditions.etag(saved))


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
    return _apply(
        id, key, lambda saved: saved.game.undo(body["steps"]), is_undo=True, steps=body["steps"]
    )


@_changes_game("redo", StepsSchema, "nothing_to_redo", "history_full")
def redo(body: dict[str, Any], key: IdempotencyKey | None, id: str) -> Response:
    """Redo moves

    Makes undone moves again. A new move clears what could be redone.
    """
    return _apply(id, key, lambda saved: saved.game.redo(body["steps"]), steps=body["steps"])


@_changes_game("restart", EmptySchema, "undo_disabled", "history_full")
def restart(body: dict[str, Any], key: IdempotencyKey | None, id: str) -> Response:
    """Go back to the deal

    Undoes every move. They can be redone.
    """
    return _apply(id, key, lambda saved: saved.game.restart(), is_undo=True, steps=MAX_EVENTS)


@_changes_game("finish", EmptySchema, "cannot_finish", "history_full")
def finish(body: dict[str, Any], key: IdempotencyKey | None, id: str) -> Response:
    """Finish a game

    When `can_finish` is true, no decision is left. This makes the remaining moves, and wins.
    """
    return _apply(id, key, lambda saved: saved.game.finish())


@_changes_game("resign", EmptySchema)
def resign(body: dict[str, Any], key: IdempotencyKey | None, id: str) -> Response:
    """Resign

    Ends the game for good. A secret deal's seed is then shown.
    """
    return _apply(id, key, lambda saved: saved.game.resign())


@blueprint.operation(
    "POST",
    "/<id>/events",
    GameSchema,
    body=SyncRequestSchema,
    errors=(
        "not_offline", "stale_version", "illegal_move", "undo_disabled", "nothing_to_undo",
        "nothing_to_redo", "game_over", "history_full",
    ),
)  # fmt: skip
def sync_events(body: dict[str, Any], id: str) -> Response:
    """Sync an offline game

    Stores events that were played with no network: all of them or none. An error gives the `index`
    of the one that failed. Those that are stored already are passed over, so a sync can be repeated
    or overlap. One that differs from what is stored is `stale_version`, and so is a gap.
    """
    quota = services().settings.events_per_player
    with services().searches.giving_way():
        saved = sync(database(), player(), id, body["from_version"], body["events"], quota)
    return json_reply(TableSchema.show(saved), ETag=conditions.etag(saved))
