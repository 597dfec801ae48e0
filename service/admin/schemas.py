"""The admin's queries, and the shapes of the admin's replies."""

import re
from contextlib import suppress
from datetime import date
from typing import Any

from marshmallow import ValidationError, fields, validate

from service.api.schemas import replies
from service.api.schemas.fields import Name, RequestSchema, about
from service.api.schemas.replies import always, cards, list_of
from service.api.schemas.requests import GamesQuery
from service.engine.solving import VERDICTS
from service.games import VARIANTS
from service.play import clock
from service.play.saved import ID_PATTERN
from service.play.statistics import OVERVIEW_DAYS
from service.storage.listing import GameFilter


class Day(fields.Date):
    """Year first. 01/02/2026 is refused, since it means different days to different people."""

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> date:
        if found := re.fullmatch(r"\s*(\d{4})[-/.](\d\d?)[-/.](\d\d?)\s*", value):
            with suppress(ValueError):
                return date(*map(int, found.groups()))
        raise ValidationError("Must be a date with the year first, such as 2026-12-25.")


class PlayerQuery(RequestSchema):
    player_id = Name(
        validate=validate.Regexp(f"^{ID_PATTERN.pattern}$", error="Must be 24 hexadecimal digits."),
        metadata=about("Only this player's games."),
    )


class AdminGamesQuery(GamesQuery, PlayerQuery):
    since = Day(metadata=about("Only games dealt on or after this day, UTC."))
    until = Day(metadata=about("Only games dealt on or before this day, UTC."))


def game_filter(query: dict[str, Any]) -> GameFilter:
    """From a loaded AdminGamesQuery."""
    since, until = query.get("since"), query.get("until")
    return GameFilter(
        player_id=query.get("player_id"),
        variant=query.get("variant"),
        status=query.get("status"),
        created_from=clock.start_of(since) if since else None,
        created_before=clock.start_of(until) + clock.DAY if until else None,
    )


class AdminGameSummarySchema(replies.GameSummarySchema):
    seed = always(fields.String, "Given even while it is secret. Null for a `deck`.", null=True)
    player_id = always(fields.String, "Its owner.")


class AdminGamePageSchema(replies.PageSchema):
    """A page of every player's games."""

    items = list_of(AdminGameSummarySchema, "Newest first.")


class AdminPileSchema(replies.PileSchema):
    hidden_cards = cards("The face-down cards, bottom first.")


class AdminGameSchema(AdminGameSummarySchema, replies.TableSchema):
    """The game, with nothing hidden."""

    piles = list_of(AdminPileSchema, "Every pile, empty ones too.")
    deck = cards("Every card, in dealing order.")


class AnalysisSchema(replies.ReplySchema):
    """What the solver makes of the game."""

    deal_verdict = always(fields.String, "On the deal.", enum=list(VERDICTS))
    verdict = always(fields.String, "On the latest position.", enum=list(VERDICTS))
    last_winnable_move = always(
        fields.Integer, "The most moves after which it is known to be winnable.", null=True
    )
    first_lost_move = always(
        fields.Integer, "The fewest moves after which it is known to be unwinnable.", null=True
    )
    first_lost_version = always(fields.Integer, "The version that made that move.", null=True)
    explanation = always(fields.String, "The same in words.")


class AdminRecordSchema(replies.PlayerRecordSchema):
    games = always(fields.Integer, "Every game, whoever chose its deal. The rest are of these.")
    win_rate = always(fields.Float, "The share that are won.", null=True)
    mean_moves = always(fields.Float, "Their mean `move_count`.", null=True)
    mean_moves_to_win = always(fields.Float, "The same, of those that are won.", null=True)


class DaySchema(replies.ReplySchema):
    date = always(fields.Date, "The day, UTC.")
    variant = always(fields.String, "Which game.", enum=list(VARIANTS))
    games = always(fields.Integer, "How many were dealt.")


class AdminStatsSchema(replies.ReplySchema):
    """The overview."""

    player_id = always(fields.String, "The player asked about. Null for all.", null=True)
    items = list_of(AdminRecordSchema, "One for each variant.")
    days = list_of(DaySchema, f"The last {OVERVIEW_DAYS} days, oldest first.")
