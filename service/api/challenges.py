"""Routes for challenges, the daily, and their leaderboards."""

import re
from contextlib import suppress
from datetime import date, datetime
from typing import Any, NamedTuple

from flask import Response
from marshmallow import ValidationError, fields, validates_schema

from service import clock
from service.api import conditions
from service.api.context import database, location, player, services
from service.api.game_view import AllowSchema, GameSchema, GivenOptions, OptionsSchema, TableSchema
from service.api.games import AllowRequestSchema, flattened
from service.api.goals import GoalRequestSchema, GoalSchema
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
from service.api.replies import Json, PageSchema, ReplySchema, always, json_reply, stored
from service.api.routing import Blueprint
from service.engine.errors import quote
from service.engine.solver import DIFFICULTIES
from service.games import VARIANTS
from service.rows import RANK_BY, STATES, EntryRow, Listed
from service.usecases import attempts, boards, challenges, dailies, days
from service.usecases.challenges import DEFAULT_DAYS, MAX_DAYS, Challenge, NewChallenge
from service.usecases.moves import IdempotencyKey
from service.usecases.paging import Page
from service.usecases.replay import SavedGame, clean_id, listed_goal, listed_options

blueprint = Blueprint("challenges", "/challenges", "One deal for many players, with a leaderboard.")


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
    goal = fields.Nested(GoalRequestSchema)
    difficulty = Choice(DIFFICULTIES, "Left out: any winnable deal.")
    from_game = Text("In place of those four: a game that you won on a random deal of your own.")
    allow = fields.Nested(AllowRequestSchema)
    rank_by = Choice(RANK_BY, "Left out: `moves`.")
    closes_at = Moment(f"Within {MAX_DAYS} days. Left out: in {DEFAULT_DAYS}.")
    signed_in_only = Flag("True keeps guests out.")

    @validates_schema
    def check_source_of_deal(self, body: dict[str, Any], **_: Any) -> None:
        given = [name for name in ("variant", "options", "goal", "difficulty") if body.get(name)]
        if body.get("from_game") and given:
            raise ValidationError("Cannot be given together with from_game.", given[0])
        if not body.get("from_game") and "variant" not in given:
            raise ValidationError("Give a variant, or from_game.", "variant")


class PracticeRequestSchema(RequestSchema):
    offline = Flag("As for any game. The challenge's `final_at` must have come.")


class DailyQuery(RequestSchema):
    variant = VariantName(required=True)
    date = Day("Left out: today, in your time zone.")


class CalendarQuery(RequestSchema):
    variant = VariantName(required=True)
    month = Month("Written as 2026-12. Left out: this one.")


class LeaderboardQuery(PageQuery):
    around = Choice(("me",), "Start so that your own entry is in the middle.")
    players = PlayerIds(f"Only these: up to {boards.MAX_FRIENDS} ids, with commas between.")


class MakerSchema(ReplySchema):
    player_id = always(str, "Their id.")
    name = always(str | None, "Their name now. Show it as text.")


class CalendarDaySchema(ReplySchema):
    date = always(date, "The day of a daily.")
    state = always(
        str,
        "`won` by any win in your day or the two hours after it; `won_late` later; `mended` by an "
        "admin, which counts for the streak.",
        enum=list(STATES),
    )
    game_id = always(str | None, "The attempt, practice or stand-in. It may be deleted.")
    offline = always(bool, "Whether a stand-in gave the day its state.")


class CalendarSchema(ReplySchema):
    """The month."""

    items = always(list[CalendarDaySchema], "Oldest first, up to today or the last day won.")


def _closes_at(challenge: Challenge) -> int:
    return challenge.closes_at(services().settings.daily_time_zone)


def _is_closed(challenge: Challenge) -> bool:
    return clock.now() >= _closes_at(challenge)


class ChallengeSchema(ReplySchema):
    """The challenge."""

    id = stored(str, "It cannot be guessed, and whoever has it may enter.")
    variant = stored(str, "Which game.", enum=list(VARIANTS))
    options = stored(OptionsSchema, of=listed_options)
    goal = stored(GoalSchema | None, "Null for the whole win.", of=listed_goal)
    difficulty = stored(str | None, "`easy`, `medium` or `hard`, if one was asked for.")
    allow = always(AllowSchema, of="row")
    rank_by = stored(str, "`moves`, `score` or `seconds`.")
    ranks_resigned = stored(bool, "Whether an attempt that is resigned is ranked too.")
    signed_in_only = stored(bool, "Whether guests are kept out.")
    par = always(
        int,
        "The moves in the solver's win: its shortest, unless `rank_by` is `score` and the game has "
        "a search for that. In most games it can be beaten.",
        of=lambda it: len(it.row.line.split()),
    )
    date = stored(date | None, "The day of a daily.")
    title = stored(str | None, "Of an operator's event. Show it as text.")
    maker = always(MakerSchema | None, "The player who made it, unless they are deleted or banned.")
    opens_at = stored(datetime | None, "Of an operator's event.")
    closes_at = always(
        datetime, "Only what ends before this is ranked. A daily's is your midnight.", of=_closes_at
    )
    closed = always(bool, "Whether that time has come.", of=_is_closed)
    final_at = stored(
        datetime,
        "When it has closed for everyone: the board is final, and the deal no secret.",
        of="closes_at",
    )
    entrants = stored(int, "How many have entered, whether or not they won.")
    seed = always(
        str | None,
        "Null until `final_at`, and for a deck.",
        of=lambda it: it.row.seed if clock.now() >= it.row.closes_at else None,
    )
    my_game_id = always(str | None, "Your game, if you entered. It may be deleted.")


class ChallengePageSchema(PageSchema):
    """A page of challenges."""

    items = always(list[ChallengeSchema], "In the order that the route gives.")


class Standing(NamedTuple):
    rank: int
    entry: EntryRow
    name: str | None
    extra_help: bool


def _finished_at(listed: Listed | Standing) -> int | None:
    return listed.entry.at if listed.entry.has_won else None


def _seconds(listed: Listed | Standing) -> int | None:
    entry = listed.entry
    return (entry.at - entry.entered_at) // clock.SECOND if entry.has_won else None


class StandingSchema(ReplySchema):
    rank = always(int, "From 1. Of two equal results, the earlier stands higher.")
    player_id = always(str, "Whose it is.", on="entry")
    name = always(str | None, "Their name now. Show it as text.")
    moves = always(int, "Every move made, redone and taken back ones too.", on="entry")
    score = always(int | None, "Null in a game without a score.", on="entry")
    seconds = always(int, "From entering to finishing, by the clock.", of=_seconds)
    hints_used = always(int | None, "As in the game.", on="entry")
    undos_used = always(int, "As in the game.", on="entry")
    finished_at = always(datetime, "When it was won or resigned.", of=_finished_at)
    resigned = always(bool, "Only with `ranks_resigned`.", of="entry.is_resigned")
    extra_help = always(
        bool,
        "True for the win that the challenge was made from, if it had hints or undos and the"
        " challenge limits those. Show it beside the rank.",
    )


class LeaderboardSchema(PageSchema):
    """A page of the leaderboard."""

    items = always(list[StandingSchema], "Best first.")
    me = always(
        StandingSchema | None, "Your own entry, wherever it stands. Null if it is not ranked."
    )
    me_struck = always(bool, "Whether an admin has taken your entry off the board.")
    previous_cursor = always(str | None, "Pass it as `cursor` for the page above. Null at the top.")


@blueprint.operation(
    "POST",
    "",
    ChallengeSchema,
    status=201,
    body=NewChallengeSchema,
    headers=("Idempotency-Key",),
    errors=("not_found", "sign_in_required", "not_offered"),
)
def create_challenge(body: dict[str, Any], key: IdempotencyKey | None) -> Response:
    """Make a challenge

    On a winnable deal that nobody has seen, or with `from_game` on one that you have won, which
    makes that game the first entry. Unless `allow` says otherwise, it has undo and no hints. The
    board marks that entry if it had `extra_help`.
    """
    wanted = NewChallenge(**flattened(body))
    made = challenges.create_challenge(database(), services().searches, player(), wanted, key)
    return json_reply(
        ChallengeSchema.show(made), 201, Location=location(f"/challenges/{made.row.id}")
    )


@blueprint.operation("GET", "", ChallengePageSchema, query=PageQuery)
def list_challenges(query: dict[str, Any]) -> Page[Challenge]:
    """List your challenges

    Those that you made or entered, newest first.
    """
    return challenges.list_own_challenges(database(), player(), **query)


@blueprint.operation(
    "GET", "/daily", ChallengeSchema, query=DailyQuery, errors=("not_found", "not_offered")
)
def get_daily(query: dict[str, Any]) -> Challenge:
    """Read a day's challenge

    The same for everyone, and winnable. Unless the operator has chosen otherwise, it is of medium
    difficulty, has undo and no hints, and closes at your midnight.
    """
    searches, zone = services().searches, services().settings.daily_time_zone
    return dailies.daily(database(), searches, zone, player(), query["variant"], query.get("date"))


@blueprint.operation("GET", "/calendar", CalendarSchema, query=CalendarQuery)
def get_calendar(query: dict[str, Any]) -> Json:
    """Read your month of dailies

    It deals nothing. To catch up on a day, read its daily and then practise it.
    """
    zone = services().settings.daily_time_zone
    found = days.calendar(database(), zone, player(), query["variant"], query.get("month"))
    return {"items": list(map(CalendarDaySchema.show, found))}


@blueprint.operation("GET", "/featured", ChallengePageSchema, query=PageQuery)
def list_featured(query: dict[str, Any]) -> Page[Challenge]:
    """List the operator's events

    Those that are open now, the first to close first.
    """
    return challenges.list_featured(database(), player(), **query)


@blueprint.operation("GET", "/<id>", ChallengeSchema)
def get_challenge(id: str) -> Challenge:
    """Read a challenge

    Any that you have the id of.
    """
    return challenges.read_challenge(database(), player(), id)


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
    zone, quota = services().settings.daily_time_zone, services().settings.events_per_player
    saved, is_new = attempts.enter(database(), zone, player(), id, quota)
    return game_reply(saved, 201 if is_new else 200)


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
    is open, your attempt must be over, and the deal stays secret. Practice before a daily's
    `final_at` gives up an attempt that you have not begun.
    """
    zone, quota = services().settings.daily_time_zone, services().settings.events_per_player
    return game_reply(attempts.practise(database(), zone, player(), id, key, quota, **body), 201)


def game_reply(saved: SavedGame, status: int) -> Response:
    """A game on a shared deal, with its tag and its address."""
    headers = {"ETag": conditions.etag(saved), "Location": location(f"/games/{saved.row.id}")}
    return json_reply(TableSchema.show(saved), status, **headers)


@blueprint.operation("GET", "/<id>/leaderboard", LeaderboardSchema, query=LeaderboardQuery)
def get_leaderboard(query: dict[str, Any], id: str) -> Json:
    """Read a leaderboard

    The wins made before the challenge closed. Paging skips and repeats nobody, even while others
    finish. With `players`, each keeps their rank on the whole board.
    """
    challenge, board = boards.read_board(database(), player(), id, **query)

    def standing(rank: int, listed: Listed) -> Json:
        extra_help = boards.had_extra_help(challenge, listed.entry)
        return StandingSchema.show(Standing(rank, listed.entry, listed.name, extra_help))

    return {
        "items": [standing(*each) for each in board.items],
        "me": standing(*board.me) if board.me else None,
        "me_struck": board.is_mine_struck,
        "previous_cursor": board.previous_cursor,
        "next_cursor": board.next_cursor,
    }


class EntrySchema(ReplySchema):
    challenge_id = always(str, "The challenge.", on="entry")
    game_id = always(str, "The game, which may be deleted.", on="entry")
    entered_at = always(datetime, "When that was dealt.", on="entry")
    struck = always(
        bool, "Whether an admin has taken it off the board.", of="entry.is_struck_by_admin"
    )
    moves = always(int | None, "As on the board. These are null with no win in time.", on="entry")
    score = always(int | None, "As on the board.", on="entry")
    seconds = always(int | None, "As on the board.", of=_seconds)
    hints_used = always(int | None, "As on the board.", on="entry")
    undos_used = always(int | None, "As on the board.", on="entry")
    finished_at = always(datetime | None, "As on the board.", of=_finished_at)
    resigned = always(bool, "Whether it is ranked as resigned.", of="entry.is_resigned")
