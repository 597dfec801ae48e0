"""Builds the replies. A player's reply is made from the visible table and nothing else."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import orjson
from flask import Response

from service.engine.history import parse_event
from service.engine.moves import Move
from service.engine.narration import PlayedMove
from service.engine.rules import Variant
from service.engine.solving import Solution
from service.play.clock import timestamp
from service.play.reading import Page
from service.play.saved import DamagedGame, SavedGame, deal_is_secret
from service.storage.games import EventRow, GameRow

Json = dict[str, Any]
Item = TypeVar("Item")


def json_reply(body: Json, status: int = 200, **headers: str) -> Response:
    headers["Cache-Control"] = "private, no-cache"
    return Response(
        orjson.dumps(body, option=orjson.OPT_APPEND_NEWLINE),
        status,
        headers,
        content_type="application/json",
    )


def empty_reply(status: int, **headers: str) -> Response:
    reply = Response(None, status, {"Cache-Control": "private, no-cache", **headers})
    del reply.headers["Content-Type"]
    return reply


def page_reply(page: Page[Item], present: Callable[[Item], Json]) -> Response:
    return json_reply({"items": list(map(present, page.items)), "next_cursor": page.next_cursor})


def etag(saved: SavedGame) -> str:
    return f'"{saved.row.version}"'


def move_json(move: Move) -> Json:
    return {"from": move.source, "to": move.target, "count": move.size}


def summary_json(row: GameRow) -> Json:
    is_secret = deal_is_secret(row)
    return {
        "id": row.id,
        "variant": row.variant,
        "options": stored_options(row),
        "seed": None if is_secret else row.seed,
        "deal_is_secret": is_secret,
        "status": row.status,
        "version": row.version,
        "move_count": row.move_count,
        "score": row.score,
        "redeals_left": row.redeals_left,
        "created_at": timestamp(row.created_at),
        "updated_at": timestamp(row.updated_at),
    }


def stored_options(row: GameRow) -> Any:
    with suppress(orjson.JSONDecodeError):
        if isinstance(options := orjson.loads(row.options), dict):
            return options
    return {}  # One damaged game must not stop a list.


def game_json(saved: SavedGame) -> Json:
    game = saved.game
    is_open = not game.is_over
    return {
        **summary_json(saved.row),
        "can_undo": is_open and bool(game.history.moves),
        "can_redo": is_open and bool(game.history.redoable),
        "can_finish": is_open and bool(game.table.finishing_moves()),
        "piles": [
            {"id": pile_id, "kind": kind, "face_down": face_down, "cards": cards}
            for pile_id, kind, face_down, cards in game.piles()
        ],
        "legal_moves": list(map(move_json, game.legal_moves())),
    }


def changed_json(saved: SavedGame) -> Json:
    return {
        **game_json(saved),
        "played": list(map(_played_json, saved.game.played)),
        "undone": list(map(_played_json, saved.game.undone)),
    }


def _played_json(played: PlayedMove) -> Json:
    return {
        **move_json(played.move),
        "cards": played.cards,
        "turned_up": played.turned_up,
        "pillows": [pillow._asdict() for pillow in played.pillows],
    }


def event_json(row: EventRow) -> Json:
    try:
        event = parse_event(row.action)
    except ValueError as error:
        raise DamagedGame(f"Event {row.version} cannot be read: {error}") from error
    return {
        "version": row.version,
        "type": event.type,
        "move": move_json(event.move) if event.move else None,
        "steps": event.steps,
        "at": timestamp(row.at),
    }


def export_json(saved: SavedGame) -> Json:
    deal, seed = saved.game.deal, saved.row.seed
    return {
        "variant": deal.variant.id,
        "options": deal.options,
        **({"deck": deal.deck} if seed is None else {"seed": seed}),
        "moves": list(map(move_json, saved.game.history.moves)),
    }


def solution_json(solution: Solution) -> Json:
    return {"verdict": solution.verdict, "moves": list(map(move_json, solution.moves))}


def variant_json(variant: Variant[Any]) -> Json:
    return {
        "id": variant.id,
        "name": variant.name,
        "rules": variant.rules,
        "hides_cards": variant.hides_cards,
        "options": [
            {
                "name": option.name,
                "description": option.description,
                "type": option.type,
                "default": option.default,
                "values": [None] * option.nullable + list(option.values),
            }
            for option in variant.options
        ],
        "piles": [{"id": pile_id, "kind": kind} for pile_id, kind in variant.piles.items()],
    }
