"""Routes that create, read, list and delete games."""

from typing import Any

from flask import Response
from marshmallow import ValidationError, fields, validate, validates_schema

from service.api import conditions, game_view
from service.api.context import database, location, optional_player, player, services
from service.api.game_view import (
    GameSchema,
    GameSummarySchema,
    GivenOptions,
    MoveSchema,
    OptionsSchema,
    PlayedMoveSchema,
    move_json,
    played_json,
)
from service.api.moves import MoveRequestSchema
from service.api.parsing import (
    BoundedList,
    Choice,
    Flag,
    Name,
    PageQuery,
    RequestSchema,
    Seed,
    Text,
    VariantName,
    VersionQuery,
)
from service.api.replies import (
    Json,
    PageSchema,
    ReplySchema,
    about,
    always,
    empty_reply,
    json_reply,
    list_of,
    nullable,
    page_reply,
)
from service.api.routing import Blueprint
from service.clock import timestamp
from service.engine.cards import MAX_SEED_LENGTH
from service.engine.coach import HINT_MODES
from service.engine.game import STATUSES
from service.engine.history import EVENT_TYPES, MAX_EVENTS, parse_event
from service.engine.moves import MoveRequest
from service.engine.pasted import MAX_TEXT_LENGTH
from service.engine.solver import DIFFICULTIES
from service.games import VARIANTS
from service.hints.positions import read_deal
from service.rows import GameFilter
from service.usecases import games
from service.usecases.moves import Conditions, IdempotencyKey
from service.usecases.replay import DamagedGame, SavedGame, require_open_deal

blueprint = Blueprint("games", __name__, url_prefix="", description="Deal, read and delete games.")


class AllowRequestSchema(RequestSchema):
    undo = Flag(metadata=about("False forbids undo and restart."))
    hints = Choice(HINT_MODES, metadata=about("`fair` forbids perfect hints and the solution."))


class DealText(Text):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(validate=validate.Length(max=MAX_TEXT_LENGTH), **kwargs)


class DealNumberSchema(RequestSchema):
    source = Name(
        required=True, metadata=about("`greenfelt`, `pysol` or `microsoft`. More may come.")
    )
    number = Seed(
        required=True,
        metadata=about(
            "As that program shows it, such as `4` or `ms123`. For Klondike from `microsoft` it"
            " is the number of up to 68 digits in the game's log file: a short one deals a nearly"
            " unshuffled deck."
        ),
    )


class NewGameSchema(RequestSchema):
    variant = VariantName(required=True)
    options = GivenOptions()
    seed = Seed(
        allow_none=True,
        metadata=about(
            'The same seed always gives the same deal. The number 42 is read as "42".',
            maxLength=MAX_SEED_LENGTH,
        ),
    )
    deck = BoundedList(
        Text(),
        0,
        200,
        allow_none=True,
        post_load=lambda cards: cards or None,  # Dart clients send [] for a list that is unset.
        metadata=about("The whole pack, in dealing order. Empty is the same as left out."),
    )
    deal_text = DealText(metadata=about("A deal as another program writes it, in place of `deck`."))
    deal_number = fields.Nested(DealNumberSchema)
    winnable = Flag(metadata=about("True asks for a random deal that the solver has won."))
    difficulty = Choice(DIFFICULTIES, metadata=about("How hard a winnable deal is for a person."))
    allow = fields.Nested(AllowRequestSchema)
    offline = Flag(metadata=about("True gives the `deck`, so that the game can be synced later."))
    moves = BoundedList(
        fields.Nested(MoveRequestSchema),
        0,
        MAX_EVENTS,
        metadata=about("Moves to play from the deal. Needs `seed` or `deck`."),
    )

    @validates_schema
    def check_source_of_deal(self, body: dict[str, Any], **_: Any) -> None:
        given = [
            name
            for name in ("seed", "deck", "deal_text", "deal_number")
            if body.get(name) is not None
        ]
        if body.get("moves") and not given:
            raise ValidationError("Needs a seed or a deck to be played on.", "moves")
        if body.get("difficulty") and body.get("winnable") is False:
            raise ValidationError("Cannot be false: every difficulty is winnable.", "winnable")
        given += [name for name in ("difficulty", "winnable") if body.get(name)][:1]
        if len(given) > 1:
            raise ValidationError(f"Cannot be given together with {given[0]}.", given[1])


class GamesQuery(PageQuery):
    status = Choice(STATUSES, metadata=about("Only games with this status."))
    variant = VariantName()


class OwnGamesQuery(GamesQuery):
    unfinished = fields.Boolean(
        metadata=about(
            "True: `playing` and `lost`, but no offline deal that is not started. False: `won` and"
            " `resigned`."
        )
    )
    started = fields.Boolean(metadata=about("True: only games with an event. False: the rest."))
    order = Choice(
        ("newest", "last_played"),
        metadata=about("`newest` deal first, the default; or the game that changed last first."),
    )


class GamePageSchema(PageSchema):
    """A page of games."""

    items = list_of(GameSummarySchema, "In the order asked for.")


class EventSchema(ReplySchema):
    version = always(fields.Integer, "The game's version after this event.")
    type = always(fields.String, "What happened.", enum=list(EVENT_TYPES))
    move = nullable(MoveSchema, "The move, for a `move`.")
    steps = always(fields.Integer, "The moves covered by an undo, redo or restart.", null=True)
    at = always(fields.DateTime, "When it was stored or, if it was synced, played.")
    played = list_of(PlayedMoveSchema, "The moves that it made or redid, in order.")
    undone = list_of(PlayedMoveSchema, "The moves that it took back, latest first.")


class EventPageSchema(PageSchema):
    """A page of events."""

    items = list_of(EventSchema, "Oldest first, undone moves included.")


class ExportSchema(ReplySchema):
    """A body that `POST /v2/games` accepts."""

    variant = always(fields.String, "Which game.", enum=list(VARIANTS))
    options = fields.Nested(OptionsSchema, required=True)
    seed = fields.String(metadata=about("Present if the game has a seed."))
    deck = fields.List(fields.String(), metadata=about("Present if it has none."))
    moves = list_of(MoveSchema, "The moves in effect.")


@blueprint.operation(
    "POST",
    "/games",
    GameSchema,
    status=201,
    body=NewGameSchema,
    auth="optional",
    headers=("Idempotency-Key",),
    errors=("illegal_move", "game_over", "history_full"),
)
def create_game(body: dict[str, Any], key: IdempotencyKey | None) -> Response:
    """Deal a game

    The deal is random unless `seed` or `deck` is given; `winnable` asks for a random one that the
    solver has won, and so does `difficulty`. With a seed or a deck, `moves` are played from the
    deal, which imports an export. Without a token this also starts a player, and the reply carries
    its `token`.
    """
    moves = [MoveRequest(**move) for move in body.get("moves", ())]
    caller, service = optional_player(), services()
    variant = VARIANTS[body["variant"]]
    if "deal_text" in body:
        body["deck"] = read_deal(variant, body.get("options", {}), body.pop("deal_text"))
    if "deal_number" in body:
        body["deck"] = variant.numbered_deal(**body.pop("deal_number"))
    wanted = games.NewGame(**{**flattened(body), "moves": moves})
    saved, token = games.create_game(
        service.database,
        service.searches,
        caller,
        service.allowance,
        wanted,
        key,
        service.settings.events_per_player,
    )
    game = game_view.changed_json(saved) | ({"token": token} if token else {})
    path = location(f"/games/{saved.row.id}")
    return json_reply(game, 201, ETag=conditions.etag(saved), Location=path)


@blueprint.operation("GET", "/games", GamePageSchema, query=OwnGamesQuery)
def list_games(query: dict[str, Any]) -> Response:
    """List your games

    Without their piles. The game to resume is the first with `unfinished=true&order=last_played`.
    """
    limit, cursor = query.pop("limit"), query.pop("cursor", None)
    by_play = query.pop("order", None) == "last_played"
    wanted = GameFilter(**query)
    page = games.list_own_games(database(), player(), wanted, by_play, limit, cursor)
    return page_reply(page, game_view.summary_json)


@blueprint.operation(
    "GET", "/games/<id>", GameSchema, query=VersionQuery, headers=("If-None-Match",)
)
def get_game(query: dict[str, Any], id: str) -> Response:
    """Read a game

    The table now or, with `version`, as it was then.
    """
    saved = games.read_game(database(), player(), id, query.get("version"))
    tag = conditions.etag(saved)
    if conditions.is_cached(tag):
        return empty_reply(304, ETag=tag)
    return json_reply(game_view.game_json(saved), ETag=tag)


@blueprint.operation("DELETE", "/games/<id>", None, status=204, headers=("If-Match",))
def delete_game(id: str) -> Response:
    """Delete a game

    Removes it and its history for good, whatever its status.
    """
    games.delete_game(database(), player(), id, Conditions(conditions.expected_versions()))
    return empty_reply(204)


@blueprint.operation("GET", "/games/<id>/history", EventPageSchema, query=PageQuery)
def get_history(query: dict[str, Any], id: str) -> Response:
    """Read a game's history

    Every event, oldest first, with what it did. Moves that were undone stay in it. A page ends
    early at about 1 MB, but holds at least one event.
    """
    page = games.read_history(database(), player(), id, **query)
    return page_reply(page, event_json)


@blueprint.operation("GET", "/games/<id>/export", ExportSchema, errors=("deal_is_secret",))
def export_game(id: str) -> Response:
    """Export a game

    The deal and the moves in effect. Post it to `/v2/games` on any server to get the same table.
    """
    saved = games.read_game(database(), player(), id)
    require_open_deal(saved.row)
    return json_reply(export_json(saved))


def flattened(body: dict[str, Any]) -> dict[str, Any]:
    """The body with `allow` as `allow_undo` and `allow_hints`."""
    allowed = {f"allow_{name}": value for name, value in body.get("allow", {}).items()}
    return {name: value for name, value in body.items() if name != "allow"} | allowed


def event_json(happening: games.Happening) -> Json:
    """As EventSchema. Raises DamagedGame if the event cannot be read."""
    row, played, undone = happening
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
        "played": list(map(played_json, played)),
        "undone": list(map(played_json, undone)),
    }


def export_json(saved: SavedGame) -> Json:
    """As ExportSchema. It gives the deal away."""
    deal, seed = saved.game.deal, saved.row.seed
    return {
        "variant": deal.variant.id,
        "options": deal.options,
        **({"deck": deal.deck} if seed is None else {"seed": seed}),
        "moves": list(map(move_json, saved.game.history.moves)),
    }
