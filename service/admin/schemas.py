"""The admin's queries and replies. This alone puts face-down cards in a reply."""

from collections.abc import Iterator
from datetime import date
from types import SimpleNamespace
from typing import Any

from marshmallow import fields, validate

from service import clock
from service.api.context import database
from service.api.game_view import GameSummarySchema, PileSchema, TableSchema, listed_games
from service.api.games import GamesQuery
from service.api.parsing import Day, Flag, Name, RequestSchema
from service.api.players import NameChangeSchema, PlayerRecordSchema, ProfileSchema, RecordSchema
from service.api.replies import Json, PageSchema, Reader, ReplySchema, about, always, stored
from service.engine.solver import VERDICTS
from service.games import VARIANTS
from service.rows import GameFilter
from service.usecases.records import all_records
from service.usecases.replay import ID_PATTERN, SavedGame
from service.usecases.stats import OVERVIEW_DAYS, PLAYER_DAYS, Overview


class PlayerQuery(RequestSchema):
    player_id = Name(
        "Only this player's games.",
        validate=validate.Regexp(f"^{ID_PATTERN.pattern}$", error="Must be 24 hexadecimal digits."),
    )


class AdminGamesQuery(GamesQuery, PlayerQuery):
    since = Day("Only games dealt on or after this day, UTC.")
    until = Day("Only games dealt on or before this day, UTC.")
    include_unplayed = fields.Boolean(
        metadata=about("True: also the offline deals that have had no event.")
    )


def game_filter(query: dict[str, Any]) -> GameFilter:
    """From a loaded AdminGamesQuery."""
    since, until = query.get("since"), query.get("until")
    return GameFilter(
        player_id=query.get("player_id"),
        variant=query.get("variant"),
        status=query.get("status"),
        created_from=clock.start_of(since) if since else None,
        created_before=clock.start_of(until) + clock.DAY if until else None,
        unplayed=None if query.get("include_unplayed") else False,
    )


class AdminGameSummarySchema(GameSummarySchema):
    seed = stored(str | None, "Given even while it is secret. Null for a `deck`.")
    player_id = stored(str, "Its owner.")


class AdminGamePageSchema(PageSchema):
    """A page of every player's games."""

    items = always(list[AdminGameSummarySchema], "Newest first.", of=listed_games)


class AdminPileSchema(PileSchema):
    hidden_cards = always(list[str], "The face-down cards, bottom first.")


def _open_piles(saved: SavedGame) -> Iterator[SimpleNamespace]:
    hidden = saved.game.position.hidden_cards()
    for pile in saved.game.piles():
        yield SimpleNamespace(**pile._asdict(), hidden_cards=hidden.get(pile.id, []))


class AdminGameSchema(AdminGameSummarySchema, TableSchema):
    """The game, with nothing hidden."""

    piles = always(list[AdminPileSchema], "Every pile, empty ones too.", of=_open_piles)
    deck = always(list[str], "Every card, in dealing order.", on="game.deal")


class AdminProfileChangeSchema(NameChangeSchema):
    is_banned = Flag(
        "True takes them off every board, now and later. False restores them.", data_key="banned"
    )
    name_is_locked = Flag("True keeps them from changing their name.", data_key="name_locked")


class AdminPlayerSchema(ProfileSchema):
    """The player, with their records."""

    records = always(
        list[RecordSchema],
        "One for each variant and set of options that was played.",
        of=lambda row: all_records(database(), row.id),
    )


class AnalysisSchema(ReplySchema):
    """What the solver makes of the game."""

    deal_verdict = always(str, "On the deal.", enum=list(VERDICTS))
    verdict = always(str, "On the latest position.", enum=list(VERDICTS))
    last_winnable_move = always(
        int | None, "The most moves after which it is known to be winnable."
    )
    first_lost_move = always(
        int | None, "The fewest moves after which it is known to be unwinnable."
    )
    first_lost_version = always(int | None, "The version that made that move.")
    explanation = always(str, "The same in words.")


def _rounded(name: str, digits: int) -> Reader:
    def read(totals: SimpleNamespace) -> float | None:
        value: float | None = getattr(totals, name)
        return None if value is None else round(value, digits)

    return read


class AdminRecordSchema(PlayerRecordSchema):
    games = always(int, "Every game, whoever chose its deal. The rest are of these.")
    win_rate = always(float | None, "The share that are won.", of=_rounded("win_rate", 4))
    mean_moves = always(
        float | None,
        "The mean `move_count` of those that are won or resigned.",
        of=_rounded("mean_moves", 1),
    )
    mean_moves_to_win = always(
        float | None, "The same, of those that are won.", of=_rounded("mean_moves_to_win", 1)
    )


class DaySchema(ReplySchema):
    date = always(date, "The day, UTC.")
    variant = always(str, "Which game.", enum=list(VARIANTS))
    games = always(int, "How many were dealt.")


def _share(description: str, name: str) -> Any:
    return always(float | None, description, of=_rounded(name, 4))


class PlayerDaySchema(ReplySchema):
    date = always(date, "The day, in each player's own time zone.")
    active = always(int, "Players who made a game's first move, ended a game, or entered a daily.")
    new = always(int, "Those of them who were never active before.")
    return_1 = _share(
        "The share of `new` who were active on the next day. Null until that is over.", "return_1"
    )
    return_7 = _share("The same, on the 7th day after.", "return_7")
    return_30 = _share("The same, on the 30th day after.", "return_30")


class DailyDaySchema(ReplySchema):
    date = always(date, "The daily's date.")
    variant = always(str, "Which game.", enum=list(VARIANTS))
    started = always(int, "Players who entered it.")
    won = always(int, "Those of them who are on its board.")
    start_rate = _share("`started`, as a share of that day's `active`.", "start_rate")
    win_rate = _share("`won`, as a share of `started`.", "win_rate")


class AdminStatsSchema(ReplySchema):
    """The overview."""

    player_id = always(str | None, "The player asked about. Null for all.")
    items = always(list[AdminRecordSchema], "One for each variant.")
    days = always(list[DaySchema], f"The last {OVERVIEW_DAYS} days, oldest first.")
    players = always(
        list[PlayerDaySchema], f"The last {PLAYER_DAYS} days, oldest first. Empty for one player."
    )
    dailies = always(
        list[DailyDaySchema], f"Those of the last {OVERVIEW_DAYS} days. Empty for one player."
    )


def overview_json(overview: Overview, player_id: str | None) -> Json:
    """As AdminStatsSchema."""
    records = [SimpleNamespace(**a._asdict(), **b._asdict()) for a, b in overview.variants]
    return {
        "player_id": player_id,
        "items": list(map(AdminRecordSchema.show, records)),
        "days": [
            {"date": day, "variant": variant, "games": games}
            for day, dealt in overview.days.items()
            for variant, games in dealt.items()
        ],
        "players": list(map(PlayerDaySchema.show, overview.players)),
        "dailies": list(map(DailyDaySchema.show, overview.dailies)),
    }
