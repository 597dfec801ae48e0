"""Routes for challenges, the daily, and their leaderboards."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from flask import Response
from marshmallow import ValidationError, fields, validates_schema

from service import clock
from service.api import conditions, game_view
from service.api.context import database, player, services
from service.api.game_view import (
    AllowSchema,
    GameSchema,
    GivenOptions,
    OptionsSchema,
    stored_options,
)
from service.api.games import AllowRequestSchema, flattened
from service.api.parsing import (
    Choice,
    Day,
    EmptySchema,
    Flag,
    PageQuery,
    RequestSchema,
    Text,
    VariantName,
)
from service.api.prefixes import location, scope
from service.api.replies import (
    Json,
    PageSchema,
    ReplySchema,
    about,
    always,
    json_reply,
    list_of,
    nullable,
    page_reply,
)
from service.api.routing import Blueprint
from service.clock import timestamp
from service.engine.solver import DIFFICULTIES
from service.games import VARIANTS
from service.usecases import boards, challenges
from service.usecases.challenges import DEFAULT_DAYS, MAX_DAYS, Challenge, NewChallenge
from service.usecases.moves import IdempotencyKey
from service.usecases.players import identify
from service.usecases.rows import EntryRow, Listed

blueprint = Blueprint(
    "challenges",
    __name__,
    url_prefix="/challenges",
    description="One deal for many players, with a leaderboard.",
)


class Moment(Text):
    """A time with its zone. Without one it would be a different moment to different people."""

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> int:  # type: ignore[override]
        with suppress(ValueError):
            if (
                given := datetime.fromisoformat(super()._deserialize(value).strip().upper())
            ).tzinfo:
                return round(given.timestamp() * clock.SECOND)
        raise ValidationError("Must be a time with its zone, such as 2026-12-31T18:00:00Z.")


class NewChallengeSchema(RequestSchema):
    variant = VariantName()
    options = GivenOptions()
    difficulty = Choice(DIFFICULTIES, metadata=about("Left out: any winnable deal."))
    from_game = Text(
        metadata=about("In place of those three: a game that you won on a random deal of your own.")
    )
    allow = fields.Nested(AllowRequestSchema)
    rank_by = Choice(boards.RANK_BY, metadata=about("Left out: `moves`."))
    closes_at = Moment(
        metadata=about(f"Within {MAX_DAYS} days. Left out: in {DEFAULT_DAYS}.", format="date-time")
    )
    signed_in_only = Flag(metadata=about("True keeps guests out."))

    @validates_schema
    def check_source_of_deal(self, body: dict[str, Any], **_: Any) -> None:
        given = [name for name in ("variant", "options", "difficulty") if body.get(name)]
        if body.get("from_game") and given:
            raise ValidationError("Cannot be given together with from_game.", given[0])
        if not body.get("from_game") and "variant" not in given:
            raise ValidationError("Give a variant, or from_game.", "variant")


class DailyQuery(RequestSchema):
    variant = VariantName(required=True)
    date = Day(metadata=about("Left out: today, in UTC."))


class LeaderboardQuery(PageQuery):
    around = Choice(("me",), metadata=about("Start so that your own entry is in the middle."))


class ChallengeSchema(ReplySchema):
    """The challenge."""

    id = always(fields.String, "It cannot be guessed, and whoever has it may enter.")
    variant = always(fields.String, "Which game.", enum=list(VARIANTS))
    options = fields.Nested(OptionsSchema, required=True)
    difficulty = always(
        fields.String, "`easy`, `medium` or `hard`, if one was asked for.", null=True
    )
    allow = fields.Nested(AllowSchema, required=True)
    rank_by = always(fields.String, "`moves`, `score` or `seconds`.")
    signed_in_only = always(fields.Boolean, "Whether guests are kept out.")
    par = always(fields.Integer, "The moves in the solver's win. It can be beaten.")
    date = always(fields.Date, "The day of a daily, in UTC.", null=True)
    closes_at = always(fields.DateTime, "Only wins before this are ranked.")
    closed = always(fields.Boolean, "Whether that time has come.")
    entrants = always(fields.Integer, "How many have entered, whether or not they won.")
    seed = always(fields.String, "Null until it closes.", null=True)
    my_game_id = always(fields.String, "Your game, if you entered. It may be deleted.", null=True)


class ChallengePageSchema(PageSchema):
    """A page of challenges."""

    items = list_of(ChallengeSchema, "Newest first.")


class StandingSchema(ReplySchema):
    rank = always(fields.Integer, "From 1. Of two equal results, the earlier stands higher.")
    player_id = always(fields.String, "Whose it is.")
    name = always(fields.String, "Their name now. Show it as text.", null=True)
    moves = always(fields.Integer, "Every move made, redone and taken back ones too.")
    score = always(fields.Integer, "Null in a game without a score.", null=True)
    seconds = always(fields.Integer, "From entering to winning, by the clock.")
    hints_used = always(fields.Integer, "As in the game.", null=True)
    undos_used = always(fields.Integer, "As in the game.")
    finished_at = always(fields.DateTime, "When it was won.")


class LeaderboardSchema(PageSchema):
    """A page of the leaderboard."""

    items = list_of(StandingSchema, "Best first.")
    me = nullable(StandingSchema, "Your own entry, wherever it stands. Null if it is not ranked.")


@blueprint.operation(
    "POST",
    "",
    ChallengeSchema,
    status=201,
    body=NewChallengeSchema,
    headers=("Idempotency-Key",),
    errors=("not_found", "sign_in_required"),
)
def create_challenge(body: dict[str, Any], key: IdempotencyKey | None) -> Response:
    """Make a challenge

    On a winnable deal that nobody has seen, or with `from_game` on one that you have won, which
    makes that game the first entry. Unless `allow` says otherwise, it has undo and no hints.
    """
    wanted = NewChallenge(**flattened(body))
    made = challenges.create_challenge(database(), services().searches, player(), wanted, key)
    return json_reply(challenge_json(made), 201, Location=location(f"/challenges/{made.row.id}"))


@blueprint.operation("GET", "", ChallengePageSchema, query=PageQuery)
def list_challenges(query: dict[str, Any]) -> Response:
    """List your challenges

    Those that you made or entered.
    """
    page = challenges.list_challenges(database(), scope(), identify(database(), player()), **query)
    return page_reply(page, challenge_json)


@blueprint.operation("GET", "/daily", ChallengeSchema, query=DailyQuery, errors=("not_found",))
def get_daily(query: dict[str, Any]) -> Response:
    """Read a day's challenge

    The same for everyone: winnable, of medium difficulty, with undo and no hints. It closes at
    midnight, UTC.
    """
    found = challenges.daily(
        database(), services().searches, player(), query["variant"], query.get("date")
    )
    return json_reply(challenge_json(found))


@blueprint.operation("GET", "/<id>", ChallengeSchema)
def get_challenge(id: str) -> Response:
    """Read a challenge

    Any that you have the id of.
    """
    return json_reply(challenge_json(challenges.read_challenge(database(), player(), id)))


@blueprint.operation(
    "POST",
    "/<id>/games",
    GameSchema,
    status=201,
    repeat_status=200,
    body=EmptySchema,
    errors=("already_entered", "challenge_closed", "sign_in_required", "history_full"),
)
def enter_challenge(body: dict[str, Any], id: str) -> Response:
    """Enter a challenge

    Deals your one game and starts your clock. Asked again, it gives the same game with 200.
    """
    saved, is_new = challenges.enter(
        database(), player(), id, services().settings.events_per_player
    )
    headers = {"ETag": conditions.etag(saved), "Location": location(f"/games/{saved.row.id}")}
    return json_reply(game_view.game_json(saved), 201 if is_new else 200, **headers)


@blueprint.operation("GET", "/<id>/leaderboard", LeaderboardSchema, query=LeaderboardQuery)
def get_leaderboard(query: dict[str, Any], id: str) -> Response:
    """Read a leaderboard

    The wins made before the challenge closed. Paging skips and repeats nobody, even while others
    finish.
    """
    page, first_rank, me = boards.read_board(database(), player(), id, **query)
    items = [_standing_json(*each) for each in enumerate(page.items, first_rank)]
    own = _standing_json(*me) if me else None
    return json_reply({"items": items, "me": own, "next_cursor": page.next_cursor})


def challenge_json(challenge: Challenge) -> Json:
    """As ChallengeSchema."""
    row = challenge.row
    is_closed = clock.now() >= row.closes_at
    return {
        "id": row.id,
        "variant": row.variant,
        "options": stored_options(row),
        "difficulty": row.difficulty,
        "allow": {"undo": row.allow_undo, "hints": row.allow_hints},
        "rank_by": row.rank_by,
        "signed_in_only": row.signed_in_only,
        "par": len(row.line.split()),
        "date": row.date,
        "closes_at": timestamp(row.closes_at),
        "closed": is_closed,
        "entrants": row.entrants,
        "seed": row.seed if is_closed else None,
        "my_game_id": challenge.my_game_id,
    }


def _standing_json(rank: int, listed: Listed) -> Json:
    entry = listed.entry
    return {"rank": rank, "player_id": entry.player_id, "name": listed.name, **_result_json(entry)}


def _result_json(entry: EntryRow) -> Json:
    return {
        "moves": entry.moves,
        "score": entry.score,
        "seconds": (entry.at - entry.entered_at) // clock.SECOND if entry.has_won else None,
        "hints_used": entry.hints_used,
        "undos_used": entry.undos_used,
        "finished_at": timestamp(entry.at) if entry.has_won else None,
    }


class EntrySchema(ReplySchema):
    challenge_id = always(fields.String, "The challenge.")
    game_id = always(fields.String, "The game, which may be deleted.")
    entered_at = always(fields.DateTime, "When that was dealt.")
    struck = always(fields.Boolean, "Whether an admin has taken it off the board.")
    moves = always(
        fields.Integer, "As on the board. These are null with no win in time.", null=True
    )
    score = always(fields.Integer, "As on the board.", null=True)
    seconds = always(fields.Integer, "As on the board.", null=True)
    hints_used = always(fields.Integer, "As on the board.", null=True)
    undos_used = always(fields.Integer, "As on the board.", null=True)
    finished_at = always(fields.DateTime, "As on the board.", null=True)


def entry_json(entry: EntryRow) -> Json:
    """As EntrySchema."""
    return {
        "challenge_id": entry.challenge_id,
        "game_id": entry.game_id,
        "entered_at": timestamp(entry.entered_at),
        "struck": entry.is_struck,
        **_result_json(entry),
    }
