"""The admin's queries and replies. This alone puts face-down cards in a reply."""

from typing import Any

from marshmallow import fields, validate

from service import clock
from service.api import game_view
from service.api.game_view import GameSummarySchema, PileSchema, TableSchema
from service.api.games import GamesQuery
from service.api.parsing import Day, Flag, Name, RequestSchema
from service.api.players import PlayerRecordSchema, ProfileChangeSchema, ProfileSchema, RecordSchema
from service.api.replies import Json, PageSchema, ReplySchema, about, always, cards, list_of
from service.engine.solver import VERDICTS
from service.games import VARIANTS
from service.rows import GameFilter, GameRow
from service.usecases.admin import Analysis
from service.usecases.replay import ID_PATTERN, SavedGame
from service.usecases.stats import OVERVIEW_DAYS, Overview, Totals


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


class AdminGameSummarySchema(GameSummarySchema):
    seed = always(fields.String, "Given even while it is secret. Null for a `deck`.", null=True)
    player_id = always(fields.String, "Its owner.")


class AdminGamePageSchema(PageSchema):
    """A page of every player's games."""

    items = list_of(AdminGameSummarySchema, "Newest first.")


class AdminPileSchema(PileSchema):
    hidden_cards = cards("The face-down cards, bottom first.")


class AdminGameSchema(AdminGameSummarySchema, TableSchema):
    """The game, with nothing hidden."""

    piles = list_of(AdminPileSchema, "Every pile, empty ones too.")
    deck = cards("Every card, in dealing order.")


class AdminProfileChangeSchema(ProfileChangeSchema):
    is_banned = Flag(
        data_key="banned",
        metadata=about("True takes them off every board, now and later. False restores them."),
    )
    name_is_locked = Flag(
        data_key="name_locked", metadata=about("True keeps them from changing their name.")
    )


class AdminPlayerSchema(ProfileSchema):
    """The player, with their records."""

    records = list_of(RecordSchema, "One for each variant and set of options that was played.")


class AnalysisSchema(ReplySchema):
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


class AdminRecordSchema(PlayerRecordSchema):
    games = always(fields.Integer, "Every game, whoever chose its deal. The rest are of these.")
    win_rate = always(fields.Float, "The share that are won.", null=True)
    mean_moves = always(fields.Float, "Their mean `move_count`.", null=True)
    mean_moves_to_win = always(fields.Float, "The same, of those that are won.", null=True)


class DaySchema(ReplySchema):
    date = always(fields.Date, "The day, UTC.")
    variant = always(fields.String, "Which game.", enum=list(VARIANTS))
    games = always(fields.Integer, "How many were dealt.")


class AdminStatsSchema(ReplySchema):
    """The overview."""

    player_id = always(fields.String, "The player asked about. Null for all.", null=True)
    items = list_of(AdminRecordSchema, "One for each variant.")
    days = list_of(DaySchema, f"The last {OVERVIEW_DAYS} days, oldest first.")


def summary_json(row: GameRow) -> Json:
    """As AdminGameSummarySchema."""
    return {**game_view.summary_json(row), "seed": row.seed, "player_id": row.player_id}


def game_json(saved: SavedGame) -> Json:
    """As AdminGameSchema."""
    shown, hidden = game_view.game_json(saved), saved.game.position.hidden_cards()
    piles = [{**pile, "hidden_cards": hidden.get(pile["id"], [])} for pile in shown["piles"]]
    return {**shown, **summary_json(saved.row), "piles": piles, "deck": saved.game.deal.deck}


def analysis_json(analysis: Analysis) -> Json:
    """As AnalysisSchema."""
    return {**analysis._asdict(), "explanation": analysis.explanation}


def overview_json(overview: Overview, player_id: str | None) -> Json:
    """As AdminStatsSchema."""
    return {
        "player_id": player_id,
        "items": [record._asdict() | _totals_json(totals) for record, totals in overview.variants],
        "days": [
            {"date": day, "variant": variant, "games": games}
            for day, dealt in overview.days.items()
            for variant, games in dealt.items()
        ],
    }


def _totals_json(totals: Totals) -> Json:
    return {
        name: value and round(value, 4 if name == "win_rate" else 1)
        for name, value in totals._asdict().items()
    }
