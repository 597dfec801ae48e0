"""The route from which a studio's own server learns what has happened."""

from datetime import datetime
from typing import Any

from service.api.context import database, require_token, services
from service.api.game_view import OptionsSchema
from service.api.goals import GoalSchema
from service.api.parsing import PageQuery
from service.api.replies import Builder, ReplySchema, always, sometimes
from service.api.routing import Blueprint
from service.clock import timestamp
from service.engine.errors import Problem
from service.games import VARIANTS
from service.usecases import feed
from service.usecases.paging import Page

blueprint = Blueprint(
    "feed", "", "For your own server, to award coins and badges. 404 without a read token."
)


@blueprint.before_request
def check_read_token() -> None:
    if not (token := services().settings.read_token):
        raise Problem("not_found", "This server keeps no feed. Set SOLITAIRE_READ_TOKEN.")
    require_token(token, "read")


class NewsSchema(ReplySchema):
    type = always(str, "What happened.", enum=list(feed.TYPES))
    at = always(datetime, "When.")
    player_id = always(str, "Whom it is about, by the id that they had then.")
    into_player_id = sometimes(str, "Of a merge: the player who remains.")
    game_id = sometimes(str, "Of a game or an entry, as are the next two.")
    variant = sometimes(str, "Which game.", enum=list(VARIANTS))
    challenge_id = sometimes(str | None, "The challenge that dealt it.")
    ranked = sometimes(
        bool, "Of an entry, or a game that has ended: whether its result is now on a leaderboard."
    )
    options = sometimes(OptionsSchema)
    goal = sometimes(GoalSchema | None, "Of a game that has one.")
    kind = sometimes(
        str, "Of a game, as are the rest. Who dealt it, and why.", enum=list(feed.KINDS)
    )
    difficulty = sometimes(str | None, "As in the game.")
    daily = sometimes(
        str | None, "The date of the daily that it plays, practises or stands in for."
    )
    pack_id = sometimes(str | None, "Of a level.")
    level = sometimes(int | None, "Its number in the pack.")
    practice = sometimes(bool, "As in the game.")
    counts_for_record = sometimes(
        bool, "False for a deal that the player chose, for a challenge's, and with a goal."
    )
    offline = sometimes(bool, "Whether its deck was handed out for offline play.")
    moves = sometimes(int, "Of a game that has ended, as are the rest. Its `move_count`.")
    score = sometimes(int | None, "As in the game.")
    seconds = sometimes(int, "Its `play_seconds`. Left out unless it is `timed`.")
    hints_used = sometimes(int | None, "As in the game.")
    undos_used = sometimes(int, "As in the game.")
    stars = sometimes(int | None, "What this game of a level earned.")
    ranked_moves = sometimes(int | None, "If `ranked`: the board's `moves`, undone ones too.")
    ranked_seconds = sometimes(int | None, "If `ranked`: the board's `seconds`, by the clock.")

    @classmethod
    def builder(cls) -> Builder:
        """An item is stored as its JSON."""
        return lambda item: {"at": timestamp(item.at), **item.body}


class FeedItemSchema(NewsSchema):
    id = always(str, "Unique, and the same on every reading.")

    @classmethod
    def builder(cls) -> Builder:
        return lambda item: {"id": str(item.position), **NewsSchema.show(item)}


class FeedSchema(ReplySchema):
    """What has happened since the cursor."""

    items = always(list[FeedItemSchema], "Oldest first.")
    next_cursor = always(str, "Keep it, and pass it as `cursor`. It is never null.")


@blueprint.operation(
    "GET", "/feed", FeedSchema, query=PageQuery, auth="reader", errors=("cursor_expired",)
)
def get_feed(query: dict[str, Any]) -> Page[feed.Item]:
    """Read the feed

    A reader that keeps `next_cursor` gets every item exactly once. Items last 30 days. Deleting a
    player leaves only their `player_merged` and `player_deleted` items.
    """
    return feed.read_feed(database(), **query)
