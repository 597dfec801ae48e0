"""Routes for a player: starting one, their name and their records."""

import unicodedata
from datetime import datetime
from typing import Any, Self

import regex
from marshmallow import ValidationError

from service import clock
from service.api.context import database, player, services
from service.api.game_view import OptionsSchema
from service.api.parsing import PageQuery, RequestSchema, Text
from service.api.replies import Json, PageSchema, ReplySchema, about, always
from service.api.routing import Blueprint
from service.engine.errors import quote
from service.engine.messages import translatable
from service.games import VARIANTS
from service.rows import PlayerRow, RecordRow
from service.usecases import days, players, records, stats
from service.usecases.paging import Page
from service.usecases.replay import listed_options

blueprint = Blueprint("players", "", "Players and their records.")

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
    def typed(cls, description: str, allow_none: bool = False, **kwargs: Any) -> Self:
        """A request's field. An export may hold a name that was stored without its check."""
        metadata = about(description, minLength=1, maxLength=cls.longest)
        return cls(allow_none=allow_none, validate=_can_be_seen, metadata=metadata, **kwargs)


class PlayerName(Label):
    longest = 32


class DeviceName(Label):
    longest = 40


def _can_be_seen(name: str) -> None:
    if _SHOWS_AS_NOTHING.fullmatch(name):
        error = "Must have a character that can be seen."
        raise ValidationError(translatable(error, "name_is_invisible"))


class TimeZone(Text):
    def __init__(self) -> None:
        said = "An IANA name, such as `Asia/Tokyo`, by which days go. Null: the operator's."
        super().__init__(said, allow_none=True)

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> str:
        if zone := clock.zone_named(typed := super()._deserialize(value)):
            return zone.key
        raise ValidationError(f"Must be an IANA time zone, such as Asia/Tokyo, not {quote(typed)}.")


class PlayerRequestSchema(RequestSchema):
    time_zone = TimeZone()
    device = DeviceName.typed("A name for the first token's device.")


class NameChangeSchema(RequestSchema):
    name = PlayerName.typed("In any script. Null clears it.", allow_none=True)


class ProfileChangeSchema(NameChangeSchema):
    time_zone = TimeZone()


def _streak(row: PlayerRow) -> int:
    return days.streak(database(), services().settings.daily_time_zone, row)


class ProfileSchema(ReplySchema):
    """The player."""

    id = always(str, "Names the player to an admin. It is no secret.")
    name = always(str | None, "As they chose it: show it as text. Not unique.")
    signed_in = always(bool, "Whether they have signed in, and not anonymously.", of="is_signed_in")
    daily_streak = always(
        int, "Days in a row, to today or yesterday, with a daily won.", of=_streak
    )
    best_daily_streak = always(
        int, "The longest such row.", of=lambda row: days.best_streak(database(), row.id)
    )
    time_zone = always(str | None, "By which their days go. Null: the operator's.")
    banned = always(bool, "If so they still play, but stand on no board.", of="is_banned")
    name_locked = always(bool, "If so only an admin can change their name.", of="name_is_locked")
    created_at = always(datetime, "When they started.")


def _average_seconds(row: RecordRow) -> int | None:
    return round(row.total_seconds / row.won_timed) if row.won_timed else None


class WinsByDifficultySchema(ReplySchema):
    easy = always(int, "Wins of deals that were asked for by difficulty.", of="won_easy")
    medium = always(int, "As `easy`.", of="won_medium")
    hard = always(int, "As `easy`.", of="won_hard")


class RecordSchema(ReplySchema):
    variant = always(str, "Which game.", enum=list(VARIANTS))
    options = always(OptionsSchema, of=listed_options)
    played = always(int, "Deals that the server chose for them alone, once moved in.")
    won = always(int, "How many of those they won.")
    won_unassisted = always(int, "Wins with no hint and no undo.")
    streak = always(int, "Wins in a row, passing over an unfinished newest game.")
    best_streak = always(int, "The longest such row.")
    best_score = always(int | None, "Of the wins with no hint.")
    fewest_moves = always(int | None, "The least `move_count` of those.")
    best_seconds = always(int | None, "The least `play_seconds` of those.")
    total_seconds = always(int, "The `play_seconds` of all the wins that were timed.")
    average_seconds = always(int | None, "The mean of those.", of=_average_seconds)
    won_by_difficulty = always(WinsByDifficultySchema, of=lambda row: row)
    played_offline = always(int, "How many of `played` were offline games.")
    won_offline = always(int, "How many of `won` were.")


class RecordPageSchema(PageSchema):
    """A page of records."""

    items = always(list[RecordSchema], "One for each variant and set of options that was played.")


class PlayerSchema(ReplySchema):
    """The new player."""

    id = always(str, "Names the player to an admin. It is no secret.")
    token = always(str, "The bearer token. It is shown only this once.")
    time_zone = always(str | None, "By which their days go. Null: the operator's.")


class PlayerRecordSchema(ReplySchema):
    variant = always(str, "Which game.", enum=list(VARIANTS))
    played = always(int, "Games dealt, finished or not; offline ones, once started.")
    won = always(int, "Games won.")
    best_score = always(int | None, "The highest score that any of them stands at.")
    fewest_moves = always(int | None, "The shortest win.")


class StatsSchema(ReplySchema):
    """The player's record."""

    items = always(list[PlayerRecordSchema], "One for each variant.")


@blueprint.operation(
    "POST",
    "/players",
    PlayerSchema,
    status=201,
    body=PlayerRequestSchema,
    auth="none",
    errors=("unavailable",),
)
def create_player(body: dict[str, Any]) -> Json:
    """Start a player

    They start as a guest. Keep the token: only its hash is stored, so it cannot be shown again.
    """
    player_id, token = players.start_player(database(), **body)
    return {"id": player_id, "token": token, "time_zone": body.get("time_zone")}


@blueprint.operation("GET", "/players/me", ProfileSchema)
def get_player() -> PlayerRow:
    """Read your player

    Whoever holds the token.
    """
    return players.read_own(database(), player())


@blueprint.operation("PATCH", "/players/me", ProfileSchema, body=ProfileChangeSchema)
def update_player(body: dict[str, Any]) -> PlayerRow:
    """Set or clear your name and time zone

    A field that is left out stays as it is. A name that an admin has locked is refused.
    """
    if "name" in body:
        players.rename(database(), player(), body["name"])
    if "time_zone" in body:
        zone = services().settings.daily_time_zone
        days.change_zone(database(), zone, player(), body["time_zone"])
    return players.read_own(database(), player())


@blueprint.operation("GET", "/players/me/records", RecordPageSchema, query=PageQuery)
def list_records(query: dict[str, Any]) -> Page[RecordRow]:
    """Read your records

    They count deals that the server chose for you alone, from the first move. Deleting a game
    changes none of them.
    """
    player_id = players.identify(database(), player())
    return records.list_records(database(), player_id, **query)


@blueprint.operation("GET", "/stats", StatsSchema)
def get_stats() -> Json:
    """Count your stored games

    Counts only deals that the server chose, since a seed or a deck can be picked to be easy. A
    deleted game leaves these counts; for a record that lasts, read `/v2/players/me/records`.
    """
    found = stats.player_stats(database(), player())
    return {"items": list(map(PlayerRecordSchema.show, found))}
