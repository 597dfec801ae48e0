"""Routes that create, read, list and delete games."""

from datetime import date, datetime
from typing import Any

from flask import Response
from marshmallow import ValidationError, fields, validate, validates_schema

from service.api import conditions
from service.api.context import database, location, optional_player, player, services
from service.api.game_view import (
    GameSchema,
    GameSummarySchema,
    GivenOptions,
    MoveSchema,
    OptionsSchema,
    PlayedMoveSchema,
    TableSchema,
    listed_games,
    open_setup,
)
from service.api.goals import GoalRequestSchema, GoalSchema
from service.api.moves import MoveRequestSchema
from service.api.parsing import (
    BoundedList,
    Choice,
    Day,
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
    PageSchema,
    ReplySchema,
    about,
    always,
    empty_reply,
    json_reply,
    sometimes,
)
from service.api.routing import Blueprint
from service.engine.cards import MAX_SEED_LENGTH
from service.engine.coach import HINT_MODES
from service.engine.deal_numbers import plain_number
from service.engine.game import MAX_SETUP, STATUSES
from service.engine.history import EVENT_TYPES, MAX_EVENTS, Event, parse_event
from service.engine.moves import MoveRequest
from service.engine.pasted import MAX_TEXT_LENGTH
from service.engine.solver import DIFFICULTIES
from service.games import VARIANTS
from service.hints.positions import read_deal
from service.rows import GameFilter, GameRow
from service.usecases import games, stand_ins
from service.usecases.moves import Conditions, IdempotencyKey
from service.usecases.paging import Page
from service.usecases.replay import DamagedGame, SavedGame, require_open_deal
from service.usecases.variants import read_variant

blueprint = Blueprint("games", "", "Deal, read and delete games.")

_MOST_DEALS = 10


class AllowRequestSchema(RequestSchema):
    undo = Flag("False forbids undo and restart.")
    hints = Choice(HINT_MODES, "`fair` forbids perfect hints and the solution.")


class DealText(Text):
    def __init__(self, description: str) -> None:
        super().__init__(description, validate=validate.Length(max=MAX_TEXT_LENGTH))


class DealNumberSchema(RequestSchema):
    source = Name("`greenfelt`, `pysol` or `microsoft`. More may come.", required=True)
    number = Seed(
        "As that program shows it, such as `4` or `ms123`. For Klondike from `microsoft` it"
        " is the number of up to 68 digits in the game's log file: a short one deals a nearly"
        " unshuffled deck.",
        required=True,
    )


class GivenDeck(BoundedList):
    def __init__(self) -> None:
        said = "The whole pack, in dealing order. Empty is the same as left out."
        # Dart clients send [] for a list that is unset.
        super().__init__(Text(), 0, 200, said, allow_none=True, post_load=lambda it: it or None)


class GivenSetup(BoundedList):
    """A request's `setup`. `flattened` makes it a list of MoveRequest."""

    def __init__(self) -> None:
        said = "Moves made before play, which count for no move or point. Needs `seed` or `deck`."
        super().__init__(fields.Nested(MoveRequestSchema), 0, MAX_SETUP, said)


class RandomDealSchema(RequestSchema):
    variant = VariantName(required=True)
    options = GivenOptions()
    goal = fields.Nested(GoalRequestSchema)
    winnable = Flag("True asks for a random deal that the solver has won.")
    difficulty = Choice(DIFFICULTIES, "How hard a winnable deal is for a person.")
    allow = fields.Nested(AllowRequestSchema)

    @validates_schema
    def check_difficulty(self, body: dict[str, Any], **_: Any) -> None:
        if body.get("difficulty") and body.get("winnable") is False:
            raise ValidationError("Cannot be false: every difficulty is winnable.", "winnable")


class OfflineDealsRequestSchema(RequestSchema):
    deals = BoundedList(
        fields.Nested(RandomDealSchema), 1, _MOST_DEALS, "One for each game.", required=True
    )


class OfflineDealsSchema(ReplySchema):
    """The games."""

    items = always(list[GameSchema], "In the order asked for.", of=None)


class NewGameSchema(RandomDealSchema):
    seed = Seed(
        'The same seed always gives the same deal. The number 42 is read as "42".',
        allow_none=True,
        metadata={"maxLength": MAX_SEED_LENGTH},
    )
    deck = GivenDeck()
    deal_text = DealText("A deal as another program writes it, in place of `deck`.")
    deal_number = fields.Nested(DealNumberSchema)
    setup = GivenSetup()
    offline = Flag("True gives the `deck`, so that the game can be synced later.")
    daily = Day(
        f"With `offline`: deals your stand-in for that date's daily, up to {stand_ins.DAYS_AHEAD} "
        "days ahead. Asked again, it gives the same game. It needs a token."
    )
    moves = BoundedList(
        fields.Nested(MoveRequestSchema),
        0,
        MAX_EVENTS,
        "Moves to play from the deal. Needs `seed` or `deck`.",
    )

    @validates_schema
    def check_stand_in(self, body: dict[str, Any], **_: Any) -> None:
        if "daily" not in body:
            return
        if not body.get("offline"):
            raise ValidationError("Must be true for a stand-in.", "offline")
        for name, value in body.items():
            if value and name not in ("variant", "offline", "daily", "winnable"):
                raise ValidationError("Cannot be given with daily, whose rules decide it.", name)

    @validates_schema
    def check_source_of_deal(self, body: dict[str, Any], **_: Any) -> None:
        given = [
            name
            for name in ("seed", "deck", "deal_text", "deal_number")
            if body.get(name) is not None
        ]
        for name in ("setup", "moves"):
            if body.get(name) and not given:
                raise ValidationError("Needs a seed or a deck to be played on.", name)
        if body.get("difficulty"):
            given.append("difficulty")
        elif body.get("winnable"):
            given.append("winnable")
        if len(given) > 1:
            raise ValidationError(f"Cannot be given together with {given[0]}.", given[1])


class GamesQuery(PageQuery):
    status = Choice(STATUSES, "Only games with this status.")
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
        "`newest` deal first, the default; or the game that changed last first.",
    )


class GamePageSchema(PageSchema):
    """A page of games."""

    items = always(list[GameSummarySchema], "In the order asked for.", of=listed_games)


def _parsed(happening: games.Happening) -> Event:
    row = happening.event
    try:
        return parse_event(row.action)
    except ValueError as error:
        raise DamagedGame(f"Event {row.version} cannot be read: {error}") from error


class EventSchema(ReplySchema):
    version = always(int, "The game's version after this event.", on="event")
    type = always(str, "What happened.", enum=list(EVENT_TYPES), of=lambda it: _parsed(it).type)
    move = always(MoveSchema | None, "The move, for a `move`.", of=lambda it: _parsed(it).move)
    steps = always(
        int | None,
        "The moves covered by an undo, redo or restart.",
        of=lambda it: _parsed(it).steps,
    )
    at = always(datetime, "When it was stored or, if it was synced, played.", on="event")
    played = always(list[PlayedMoveSchema], "The moves that it made or redid, in order.")
    undone = always(list[PlayedMoveSchema], "The moves that it took back, latest first.")


class EventPageSchema(PageSchema):
    """A page of events."""

    items = always(list[EventSchema], "Oldest first, undone moves included.")


class ExportSchema(ReplySchema):
    """A body that `POST /v2/games` accepts."""

    variant = always(str, "Which game.", enum=list(VARIANTS), of="row.variant")
    options = always(OptionsSchema, on="game.deal")
    goal = sometimes(GoalSchema | None, "Present if it has one.", on="game.deal")
    setup = sometimes(list[MoveSchema], "Present if it has one.", of=open_setup)
    seed = sometimes(str, "Present if the game has a seed.", on="row")
    deck = sometimes(
        list[str],
        "Present if it has none.",
        of=lambda it: it.game.deal.deck if it.row.seed is None else None,
    )
    moves = always(list[MoveSchema], "The moves in effect.", on="game.history")


@blueprint.operation(
    "POST",
    "/games",
    GameSchema,
    status=201,
    body=NewGameSchema,
    auth="optional",
    headers=("Idempotency-Key",),
    errors=("illegal_move", "game_over", "history_full", "not_offered"),
)
def create_game(body: dict[str, Any], key: IdempotencyKey | None) -> Response:
    """Deal a game

    The deal is random unless `seed` or `deck` is given; `winnable` asks for a random one that the
    solver has won, and so does `difficulty`. With a seed or a deck, `moves` are played from the
    deal, which imports an export. Without a token this also starts a player, and the reply carries
    its `token`.
    """
    if "daily" in body:
        return _game_created(_stand_in(body["variant"], body["daily"], key))
    moves = [MoveRequest(**move) for move in body.get("moves", ())]
    caller, service = optional_player(), services()
    if "deal_text" in body:
        variant = read_variant(service.database, body["variant"])
        body["deck"] = read_deal(variant, body.get("options", {}), body.pop("deal_text"))
    if "deal_number" in body:
        variant = read_variant(service.database, body["variant"])
        source, number = body["deal_number"]["source"], body["deal_number"]["number"]
        body["deck"] = variant.numbered_deal(source, number)
        body["deal_number"] = f"{source} {plain_number(number)}"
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
    return _game_created(saved, token)


def _stand_in(variant: str, day: date, key: IdempotencyKey | None) -> SavedGame:
    searches, settings = services().searches, services().settings
    zone, quota = settings.daily_time_zone, settings.events_per_player
    return stand_ins.stand_in(database(), searches, zone, player(), variant, day, key, quota)


def _game_created(saved: SavedGame, token: str | None = None) -> Response:
    game = _dealt(saved) | ({"token": token} if token else {})
    path = location(f"/games/{saved.row.id}")
    return json_reply(game, 201, ETag=conditions.etag(saved), Location=path)


def _dealt(saved: SavedGame) -> dict[str, Any]:
    """An offline game brings the solver's win, for the rules module's hints to follow."""
    row, game = saved.row, GameSchema.show(saved)
    is_allowed = row.allow_hints == "all" and "perfect" in services().settings.hint_modes
    if row.is_offline and is_allowed and (win := games.known_win(database(), saved)):
        return game | {"solution": [MoveSchema.show(move) for move in win]}
    return game


@blueprint.operation(
    "POST",
    "/offline-deals",
    OfflineDealsSchema,
    status=201,
    body=OfflineDealsRequestSchema,
    headers=("Idempotency-Key",),
    errors=("history_full", "not_offered"),
)
def take_offline_deals(body: dict[str, Any], key: IdempotencyKey | None) -> Response:
    """Deal several offline games

    Each is as `POST /games` deals it with `offline`. All are dealt, or none. A winnable one takes a
    search, so allow a second or two for each.
    """
    wanted = [games.NewGame(**flattened(deal), offline=True) for deal in body["deals"]]
    searches, quota = services().searches, services().settings.events_per_player
    dealt = games.create_games(database(), searches, player(), wanted, key, quota)
    return json_reply({"items": [_dealt(saved) for saved in dealt]}, 201)


@blueprint.operation("GET", "/games", GamePageSchema, query=OwnGamesQuery)
def list_games(query: dict[str, Any]) -> Page[GameRow]:
    """List your games

    Without their piles. The game to resume is the first with `unfinished=true&order=last_played`.
    """
    limit, cursor = query.pop("limit"), query.pop("cursor", None)
    by_play = query.pop("order", None) == "last_played"
    wanted = GameFilter(**query)
    return games.list_own_games(database(), player(), wanted, by_play, limit, cursor)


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
    return json_reply(TableSchema.show(saved), ETag=tag)


@blueprint.operation("DELETE", "/games/<id>", None, headers=("If-Match",))
def delete_game(id: str) -> None:
    """Delete a game

    Removes it and its history for good, whatever its status.
    """
    games.delete_game(database(), player(), id, Conditions(conditions.expected_versions()))


@blueprint.operation("GET", "/games/<id>/history", EventPageSchema, query=PageQuery)
def get_history(query: dict[str, Any], id: str) -> Page[games.Happening]:
    """Read a game's history

    Every event, oldest first, with what it did. Moves that were undone stay in it. A page ends
    early at about 1 MB, but holds at least one event.
    """
    return games.read_history(database(), player(), id, **query)


@blueprint.operation("GET", "/games/<id>/export", ExportSchema, errors=("deal_is_secret",))
def export_game(id: str) -> SavedGame:
    """Export a game

    The deal and the moves in effect. Post it to `/v2/games` on any server to get the same table.
    """
    saved = games.read_game(database(), player(), id)
    require_open_deal(saved.row)
    return saved


def flattened(body: dict[str, Any]) -> dict[str, Any]:
    """The body with `allow` as `allow_undo` and `allow_hints`, and its `setup` as requests."""
    flat = {name: value for name, value in body.items() if name != "allow"}
    if "setup" in body:
        flat["setup"] = [MoveRequest(**move) for move in body["setup"]]
    return flat | {f"allow_{name}": value for name, value in body.get("allow", {}).items()}
