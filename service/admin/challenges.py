"""The admin API for challenges, events and their entries."""

from typing import Any

from flask import Response
from marshmallow import fields

from service.admin import access
from service.api.challenges import (
    ChallengeSchema,
    EntrySchema,
    NewChallengeSchema,
    challenge_json,
    entry_json,
)
from service.api.context import database, location, services
from service.api.game_view import move_json, stored_options
from service.api.games import ExportSchema, flattened
from service.api.parsing import Flag, Moment, PageQuery, RequestSchema, VariantName
from service.api.players import Label
from service.api.replies import (
    Json,
    PageSchema,
    about,
    always,
    empty_reply,
    json_reply,
    list_of,
    page_reply,
)
from service.api.routing import Blueprint
from service.caller import ADMIN
from service.engine.moves import parse_moves
from service.rows import Listed
from service.usecases import boards, challenges, moderation
from service.usecases.challenges import (
    DEFAULT_DAYS,
    MAX_DAYS,
    MAX_DAYS_AHEAD,
    Challenge,
    NewChallenge,
)
from service.usecases.moves import IdempotencyKey

blueprint = Blueprint(
    "referee",
    __name__,
    url_prefix="/admin/challenges",
    description="Hold events and watch over leaderboards, as an admin.",
)
blueprint.before_request(access.check_bearer_token)


class Title(Label):
    longest = 80


class EventRequestSchema(NewChallengeSchema):
    class Meta:
        exclude = ("from_game",)

    variant = VariantName(required=True)
    title = Title.typed("What players see it as.")
    opens_at = Moment(
        metadata=about(f"Within {MAX_DAYS_AHEAD} days. Left out, or past: now.", format="date-time")
    )
    closes_at = Moment(
        metadata=about(
            f"Within {MAX_DAYS} days of opening. Left out: {DEFAULT_DAYS}.", format="date-time"
        )
    )


class EntriesQuery(PageQuery):
    flagged = fields.Boolean(metadata=about("True: only entries that are worth a look."))


class EntryChangeSchema(RequestSchema):
    struck = Flag(required=True, metadata=about("True takes it off the board; false restores it."))


class AdminChallengeSchema(ChallengeSchema):
    """The challenge, with nothing hidden."""

    seed = always(fields.String, "Given even while it is open.")
    maker_id = always(fields.String, "Null for a daily or an event, and once deleted.", null=True)


class AdminChallengePageSchema(PageSchema):
    """A page of every challenge."""

    items = list_of(AdminChallengeSchema, "Newest first.")


class AdminEntrySchema(EntrySchema):
    player_id = always(fields.String, "Whose it is.")
    name = always(fields.String, "Their name.", null=True)
    banned = always(fields.Boolean, "Whether they are banned, which keeps it off the board too.")
    game_is_stored = always(fields.Boolean, "If false, its win can still be exported.")
    flags = always(
        fields.List,
        "Of `too_fast`, `solvers_line` and `copied_line`. More may come.",
        fields.String(),
    )


class AdminEntryPageSchema(PageSchema):
    """A page of entries."""

    items = list_of(AdminEntrySchema, "Wins from the best down, struck ones too; then the rest.")


@blueprint.operation("GET", "", AdminChallengePageSchema, query=PageQuery, auth="admin")
def admin_list_challenges(query: dict[str, Any]) -> Response:
    """List every challenge

    Dailies too.
    """
    page = challenges.list_challenges(database(), None, **query)
    return page_reply(page, _challenge_json)


@blueprint.operation(
    "POST",
    "",
    AdminChallengeSchema,
    status=201,
    body=EventRequestSchema,
    auth="admin",
    headers=("Idempotency-Key",),
)
def admin_create_event(body: dict[str, Any], key: IdempotencyKey | None) -> Response:
    """Make an event

    A challenge that `GET /v2/challenges/featured` lists for all. Until it opens, it is in no
    player's list, and is 404 to them by id.
    """
    title, opens_at = body.pop("title", None), body.pop("opens_at", None)
    wanted, searches = NewChallenge(**flattened(body)), services().searches
    made = challenges.create_event(database(), searches, ADMIN, wanted, title, opens_at, key)
    path = location(f"/admin/challenges/{made.row.id}")
    return json_reply(_challenge_json(made), 201, Location=path)


@blueprint.operation("GET", "/<id>", AdminChallengeSchema, auth="admin")
def admin_get_challenge(id: str) -> Response:
    """Read any challenge

    With its seed and its maker.
    """
    return json_reply(_challenge_json(challenges.read_challenge(database(), ADMIN, id)))


@blueprint.operation("GET", "/<id>/entries", AdminEntryPageSchema, query=EntriesQuery, auth="admin")
def admin_list_entries(query: dict[str, Any], id: str) -> Response:
    """List a challenge's entries

    A flag is a reason to look, and no proof. Replay an entry from `/v2/admin/games/{game_id}`.
    """
    return page_reply(boards.list_entries(database(), id, **query), listed_json)


@blueprint.operation("GET", "/<id>/entries/<player_id>/export", ExportSchema, auth="admin")
def admin_export_entry(id: str, player_id: str) -> Response:
    """Export an entry's win

    A body for `POST /v2/games`, even if its game is deleted. With no win in time it has no moves.
    """
    challenge, entry = boards.read_entry(database(), id, player_id)
    deal = {
        "variant": challenge.variant,
        "options": stored_options(challenge),
        "seed": challenge.seed,
    }
    return json_reply({**deal, "moves": list(map(move_json, parse_moves(entry.line or "")))})


@blueprint.operation(
    "PATCH", "/<id>/entries/<player_id>", None, status=204, body=EntryChangeSchema, auth="admin"
)
def admin_update_entry(body: dict[str, Any], id: str, player_id: str) -> Response:
    """Strike or restore an entry

    A struck entry is off the board and counts for no streak. Its player gets no second attempt.
    """
    moderation.strike(database(), id, player_id, body["struck"])
    return empty_reply(204)


def _challenge_json(challenge: Challenge) -> Json:
    return challenge_json(challenge) | {
        "seed": challenge.row.seed,
        "maker_id": challenge.row.maker_id,
    }


def listed_json(listed: Listed) -> Json:
    """As AdminEntrySchema."""
    entry, name, has_game, flags, is_banned = listed
    return entry_json(entry) | {
        "player_id": entry.player_id,
        "name": name,
        "banned": is_banned,
        "game_is_stored": has_game,
        "flags": flags,
    }
