"""Routes for a player: starting one, their name and their records."""

import unicodedata
from typing import Any, Self

import regex
from flask import Response
from marshmallow import ValidationError, fields

from service.api.context import database, player, services
from service.api.game_view import OptionsSchema, stored_options
from service.api.parsing import PageQuery, RequestSchema, Text
from service.api.replies import (
    Json,
    PageSchema,
    ReplySchema,
    about,
    always,
    json_reply,
    list_of,
    page_reply,
)
from service.api.routing import Blueprint
from service.clock import timestamp
from service.engine.messages import translatable
from service.games import VARIANTS
from service.rows import PlayerRow, RecordRow
from service.usecases import dailies, players, records, stats

blueprint = Blueprint("players", __name__, url_prefix="", description="Players and their records.")

# These would turn the text that follows a name around.
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
# Unicode counts the last few as letters or symbols, but they are drawn blank.
_SHOWS_AS_NOTHING = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Zs}\p{Mn}"
    r"\N{BRAILLE PATTERN BLANK}\N{OBJECT REPLACEMENT CHARACTER}\N{MUSICAL SYMBOL NULL NOTEHEAD}"
    r"\U00013441\U00013442]+"  # The Egyptian hieroglyphs FULL BLANK and HALF BLANK.
)


class Label(Text):
    """Composed, and without the spaces around it, so that it is the same however it was typed."""

    longest: int

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> str:
        typed = super()._deserialize(value).strip()
        name = unicodedata.normalize("NFC", typed[: 10 * self.longest])
        if not 1 <= len(name) <= self.longest:
            advice = " Null clears it." if self.allow_none else ""
            error = f"Must be 1 to {self.longest} characters.{advice}"
            raise ValidationError(translatable(error, "name_length", number=self.longest))
        if set(map(unicodedata.category, name)) & {"Cc", "Zl", "Zp"} or any(
            unicodedata.bidirectional(c) in _REORDERING for c in name
        ):
            error = "Must have no control characters."
            raise ValidationError(translatable(error, "name_has_control"))
        return name

    @classmethod
    def typed(cls, description: str, allow_none: bool = False) -> Self:
        """A request's field. An export may hold a name that was stored without its check."""
        metadata = about(description, minLength=1, maxLength=cls.longest)
        return cls(allow_none=allow_none, validate=_can_be_seen, metadata=metadata)


class PlayerName(Label):
    longest = 32


class DeviceName(Label):
    longest = 40


def _can_be_seen(name: str) -> None:
    if _SHOWS_AS_NOTHING.fullmatch(name):
        error = "Must have a character that can be seen."
        raise ValidationError(translatable(error, "name_is_invisible"))


class PlayerRequestSchema(RequestSchema):
    device = DeviceName.typed("A name for the first token's device.")


class ProfileChangeSchema(RequestSchema):
    name = PlayerName.typed("In any script. Null clears it.", allow_none=True)


class ProfileSchema(ReplySchema):
    """The player."""

    id = always(fields.String, "Names the player to an admin. It is no secret.")
    name = always(fields.String, "As they chose it: show it as text. Not unique.", null=True)
    signed_in = always(fields.Boolean, "Whether they have signed in, and not anonymously.")
    daily_streak = always(fields.Integer, "Days in a row, to today or yesterday, with a daily won.")
    banned = always(fields.Boolean, "If so they still play, but stand on no board.")
    name_locked = always(fields.Boolean, "If so only an admin can change their name.")
    created_at = always(fields.DateTime, "When they started.")


class RecordSchema(ReplySchema):
    variant = always(fields.String, "Which game.", enum=list(VARIANTS))
    options = fields.Nested(OptionsSchema, required=True)
    played = always(fields.Integer, "Deals that the server chose for them alone, once moved in.")
    won = always(fields.Integer, "How many of those they won.")
    played_offline = always(fields.Integer, "How many of `played` were offline games.")
    won_offline = always(fields.Integer, "How many of `won` were.")
    won_unassisted = always(fields.Integer, "Wins with no hint and no undo.")
    streak = always(fields.Integer, "Wins in a row, passing over an unfinished newest game.")
    best_streak = always(fields.Integer, "The longest such row.")
    best_score = always(fields.Integer, "Of the wins with no hint.", null=True)
    fewest_moves = always(fields.Integer, "The least `move_count` of those.", null=True)
    best_seconds = always(fields.Integer, "The least `play_seconds` of those.", null=True)


class RecordPageSchema(PageSchema):
    """A page of records."""

    items = list_of(RecordSchema, "One for each variant and set of options that was played.")


class PlayerSchema(ReplySchema):
    """The new player."""

    id = always(fields.String, "Names the player to an admin. It is no secret.")
    token = always(fields.String, "The bearer token. It is shown only this once.")


class PlayerRecordSchema(ReplySchema):
    variant = always(fields.String, "Which game.", enum=list(VARIANTS))
    played = always(fields.Integer, "Games dealt, finished or not; offline ones, once started.")
    won = always(fields.Integer, "Games won.")
    best_score = always(fields.Integer, "The highest score that any of them stands at.", null=True)
    fewest_moves = always(fields.Integer, "The shortest win.", null=True)


class StatsSchema(ReplySchema):
    """The player's record."""

    items = list_of(PlayerRecordSchema, "One for each variant.")


@blueprint.operation(
    "POST",
    "/players",
    PlayerSchema,
    status=201,
    body=PlayerRequestSchema,
    auth="none",
    errors=("unavailable",),
)
def create_player(body: dict[str, Any]) -> Response:
    """Start a player

    They start as a guest. Keep the token: only its hash is stored, so it cannot be shown again.
    """
    player_id, token = players.start_player(database(), **body)
    return json_reply({"id": player_id, "token": token}, 201)


@blueprint.operation("GET", "/players/me", ProfileSchema)
def get_player() -> Response:
    """Read your player

    Whoever holds the token.
    """
    return json_reply(profile_json(players.read_own(database(), player())))


@blueprint.operation("PATCH", "/players/me", ProfileSchema, body=ProfileChangeSchema)
def update_player(body: dict[str, Any]) -> Response:
    """Set or clear your name

    A field that is left out stays as it is. A name that an admin has locked is refused.
    """
    if "name" not in body:
        return get_player()
    return json_reply(profile_json(players.rename(database(), player(), body["name"])))


@blueprint.operation("GET", "/players/me/records", RecordPageSchema, query=PageQuery)
def list_records(query: dict[str, Any]) -> Response:
    """Read your records

    They count deals that the server chose for you alone, from the first move. Deleting a game
    changes none of them.
    """
    player_id = players.identify(database(), player())
    return page_reply(records.list_records(database(), player_id, **query), record_json)


@blueprint.operation("GET", "/stats", StatsSchema)
def get_stats() -> Response:
    """Count your stored games

    Counts only deals that the server chose, since a seed or a deck can be picked to be easy. A
    deleted game leaves these counts; for a record that lasts, read `/v2/players/me/records`.
    """
    found = stats.player_stats(database(), player())
    return json_reply({"items": [each._asdict() for each in found]})


def profile_json(row: PlayerRow) -> Json:
    """As ProfileSchema."""
    zone = services().settings.daily_time_zone
    return {
        "id": row.id,
        "name": row.name,
        "signed_in": row.is_signed_in,
        "daily_streak": dailies.streak(database(), zone, row.id),
        "banned": row.is_banned,
        "name_locked": row.name_is_locked,
        "created_at": timestamp(row.created_at),
    }


def record_json(record: RecordRow) -> Json:
    """As RecordSchema."""
    shown = record._asdict() | {"options": stored_options(record)}
    del shown["player_id"]
    return shown
