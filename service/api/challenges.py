"""Routes for challenges, the daily, and their leaderboards."""

import re
from contextlib import suppress
from datetime import date
from typing import Any

from flask import Response
from marshmallow import ValidationError, fields, validates_schema

from service import clock
from service.api import conditions, game_view
from service.api.context import database, location, player, services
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
    Moment,
    PageQuery,
    RequestSchema,
    Text,
    VariantName,
)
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
from service.engine.errors import quote
from service.engine.solver import DIFFICULTIES
from service.games import VARIANTS
from service.rows import RANK_BY, STATES, ChallengeRow, EntryRow, Listed
from service.usecases import attempts, boards, challenges, dailies
from service.usecases.challenges import DEFAULT_DAYS, MAX_DAYS, Challenge, NewChallenge
from service.usecases.moves import IdempotencyKey
from service.usecases.replay import SavedGame, clean_id

blueprint = Blueprint(
    "challenges",
    __name__,
    url_prefix="/challenges",
    description="One deal for many players, with a leaderboard.",
)


class Month(Text):
    """Read as its first day."""

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> date:  # type: ignore[override]
        if found := re.fullmatch(r"(\d{4})[-/.](\d\d?)", super()._deserialize(value)):
            with suppress(ValueError):
                return date(int(found[1]), int(found[2]), 1)
        raise ValidationError("Must be a month with the year first, such as 2026-12.")


class PlayerIds(Text):
    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> set[str]:  # type: ignore[override]
        typed = super()._deserialize(value).replace(",", " ").split()
        ids = set(map(clean_id, typed))
        if "" in ids:
            wrong = next(each for each in typed if not clean_id(each))
            raise ValidationError(f"{quote(wrong)} is no id. Give ids with commas between.")
        if len(ids) > boards.MAX_FRIENDS:
            raise ValidationError(f"Must be at most {boards.MAX_FRIENDS} ids.")
        return ids


class NewChallengeSchema(RequestSchema):
    variant = VariantName()
    options = GivenOptions()
    difficulty = Choice(DIFFICULTIES, metadata=about("Left out: any winnable deal."))
    from_game = Text(
        metadata=about("In place of those three: a game that you won on a random deal of your own.")
    )
    allow = fields.Nested(AllowRequestSchema)
    rank_by = Choice(RANK_BY, metadata=about("Left out: `moves`."))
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


class PracticeRequestSchema(RequestSchema):
    offline = Flag(metadata=about("As for any game. The challenge must have closed."))


class DailyQuery(RequestSchema):
    variant = VariantName(required=True)
    date = Day(metadata=about("Left out: today, in the server's time zone for dailies."))


class CalendarQuery(RequestSchema):
    variant = VariantName(required=True)
    month = Month(metadata=about("Written as 2026-12. Left out: this one."))


class LeaderboardQuery(PageQuery):
    around = Choice(("me",), metadata=about("Start so that your own entry is in the middle."))
    players = PlayerIds(
        metadata=about(f"Only these: up to {boards.MAX_FRIENDS} ids, with commas between.")
    )


class MakerSchema(ReplySchema):
    player_id = always(fields.String, "Their id.")
    name = always(fields.String, "Their name now. Show it as text.", null=True)


class CalendarDaySchema(ReplySchema):
    date = always(fields.Date, "The day of a daily.")
    state = always(
        fields.String,
        "`won` by the attempt, up to two hours after closing; `won_late` later, or by practice.",
        enum=list(STATES),
    )
    game_id = always(
        fields.String, "The attempt, or else a practice game. It may be deleted.", null=True
    )


class CalendarSchema(ReplySchema):
    """The month."""

    items = list_of(CalendarDaySchema, "One for each day up to today, oldest first.")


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
    par = always(
        fields.Integer,
        "The moves in the solver's win: its shortest, unless `rank_by` is `score` and the game has "
        "a search for that. In most games it can be beaten.",
    )
    date = always(fields.Date, "The day of a daily.", null=True)
    title = always(fields.String, "Of an operator's event. Show it as text.", null=True)
    maker = nullable(MakerSchema, "The player who made it, unless they are deleted or banned.")
    opens_at = always(fields.DateTime, "Of an operator's event.", null=True)
    closes_at = always(fields.DateTime, "Only wins before this are ranked.")
    closed = always(fields.Boolean, "Whether that time has come.")
    entrants = always(fields.Integer, "How many have entered, whether or not they won.")
    seed = always(fields.String, "Null until it closes.", null=True)
    my_game_id = always(fields.String, "Your game, if you entered. It may be deleted.", null=True)


class ChallengePageSchema(PageSchema):
    """A page of challenges."""

    items = list_of(ChallengeSchema, "In the order that the route gives.")


class StandingSchema(ReplySchema):
    rank = always(fields.Integer, "From 1. Of two equal results, the earlier stands higher.")
    player_id = always(fields.String, "Whose it is.")
    name = always(fields.String, "Their name now. Show it as text.", null=True)
    moves = always(fields.Integer, "Every move made, redone and taken back ones too.")
    score = always(fields.Integer, "Null in a game without a score.", null=True)
    seconds = always(fields.Integer, "From entering to winning, by the clock.")
    hints_used = always(fields.Integer, "As in the game.", null=True)
    undos_used = always(fields.Integer, "As in the game.")
    extra_help = always(
        fields.Boolean,
        "True for the win that the challenge was made from, if it had hints or undos and the"
        " challenge limits those. Show it beside the rank.",
    )
    finished_at = always(fields.DateTime, "When it was won.")


class LeaderboardSchema(PageSchema):
    """A page of the leaderboard."""

    items = list_of(StandingSchema, "Best first.")
    me = nullable(StandingSchema, "Your own entry, wherever it stands. Null if it is not ranked.")
    previous_cursor = always(
        fields.String, "Pass it as `cursor` for the page above. Null at the top.", null=True
    )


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
    makes that game the first entry. Unless `allow` says otherwise, it has undo and no hints. The
    board marks that entry if it had `extra_help`.
    """
    wanted = NewChallenge(**flattened(body))
    made = challenges.create_challenge(database(), services().searches, player(), wanted, key)
    return json_reply(challenge_json(made), 201, Location=location(f"/challenges/{made.row.id}"))


@blueprint.operation("GET", "", ChallengePageSchema, query=PageQuery)
def list_challenges(query: dict[str, Any]) -> Response:
    """List your challenges

    Those that you made or entered, newest first.
    """
    page = challenges.list_own_challenges(database(), player(), **query)
    return page_reply(page, challenge_json)


@blueprint.operation("GET", "/daily", ChallengeSchema, query=DailyQuery, errors=("not_found",))
def get_daily(query: dict[str, Any]) -> Response:
    """Read a day's challenge

    The same for everyone, and winnable. Unless the operator has chosen otherwise, it is of medium
    difficulty, has undo and no hints, and closes at midnight, UTC.
    """
    searches, zone = services().searches, services().settings.daily_time_zone
    found = dailies.daily(database(), searches, zone, player(), query["variant"], query.get("date"))
    return json_reply(challenge_json(found))


@blueprint.operation("GET", "/calendar", CalendarSchema, query=CalendarQuery)
def get_calendar(query: dict[str, Any]) -> Response:
    """Read your month of dailies

    It deals nothing. To catch up on a day, read its daily and then practise it.
    """
    zone = services().settings.daily_time_zone
    days = dailies.calendar(database(), zone, player(), query["variant"], query.get("month"))
    return json_reply({"items": [day._asdict() for day in days]})


@blueprint.operation("GET", "/featured", ChallengePageSchema, query=PageQuery)
def list_featured(query: dict[str, Any]) -> Response:
    """List the operator's events

    Those that are open now, the first to close first.
    """
    return page_reply(challenges.list_featured(database(), player(), **query), challenge_json)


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
    saved, is_new = attempts.enter(database(), player(), id, services().settings.events_per_player)
    return _game_reply(saved, 201 if is_new else 200)


@blueprint.operation(
    "POST",
    "/<id>/practice",
    GameSchema,
    status=201,
    body=PracticeRequestSchema,
    headers=("Idempotency-Key",),
    errors=("attempt_unfinished", "deal_is_secret", "history_full"),
)
def practise_challenge(body: dict[str, Any], key: IdempotencyKey | None, id: str) -> Response:
    """Practise a challenge

    Deals an unranked game with its deal and its `allow`, as often as you like. While the challenge
    is open, your attempt must be over, and the deal stays secret.
    """
    quota = services().settings.events_per_player
    return _game_reply(attempts.practise(database(), player(), id, key, quota, **body), 201)


def _game_reply(saved: SavedGame, status: int) -> Response:
    headers = {"ETag": conditions.etag(saved), "Location": location(f"/games/{saved.row.id}")}
    return json_reply(game_view.game_json(saved), status, **headers)


@blueprint.operation("GET", "/<id>/leaderboard", LeaderboardSchema, query=LeaderboardQuery)
def get_leaderboard(query: dict[str, Any], id: str) -> Response:
    """Read a leaderboard

    The wins made before the challenge closed. Paging skips and repeats nobody, even while others
    finish. With `players`, each keeps their rank on the whole board.
    """
    challenge, board = boards.read_board(database(), player(), id, **query)
    return json_reply(
        {
            "items": [_standing_json(challenge, *each) for each in board.items],
            "me": _standing_json(challenge, *board.me) if board.me else None,
            "previous_cursor": board.previous_cursor,
            "next_cursor": board.next_cursor,
        }
    )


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
        "title": row.title,
        "maker": challenge.maker._asdict() if challenge.maker else None,
        "opens_at": timestamp(row.opens_at) if row.opens_at else None,
        "closes_at": timestamp(row.closes_at),
        "closed": is_closed,
        "entrants": row.entrants,
        "seed": row.seed if is_closed else None,
        "my_game_id": challenge.my_game_id,
    }


def _standing_json(challenge: ChallengeRow, rank: int, listed: Listed) -> Json:
    entry = listed.entry
    return {
        "rank": rank,
        "player_id": entry.player_id,
        "name": listed.name,
        **_result_json(entry),
        "extra_help": boards.had_extra_help(challenge, entry),
    }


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
        "struck": entry.is_struck_by_admin,
        **_result_json(entry),
    }
