"""The route from which a studio's own server learns what has happened."""

import hmac
from typing import Any

from flask import Response
from marshmallow import fields

from service.api.context import database, player, services
from service.api.game_view import OptionsSchema
from service.api.parsing import PageQuery
from service.api.replies import Json, ReplySchema, about, always, list_of, page_reply
from service.api.routing import Blueprint
from service.caller import hash_token
from service.clock import timestamp
from service.engine.errors import Problem
from service.games import VARIANTS
from service.usecases import feed

blueprint = Blueprint(
    "feed",
    __name__,
    url_prefix="",
    description="For your own server, to award coins and badges. 404 without a read token.",
)


@blueprint.before_request
def check_read_token() -> None:
    if not (token := services().settings.read_token):
        raise Problem("not_found", "This server keeps no feed. Set SOLITAIRE_READ_TOKEN.")
    if not hmac.compare_digest(player().token_hash, hash_token(token)):
        raise Problem("unauthorized", "That is not the read token.")


class NewsSchema(ReplySchema):
    type = always(fields.String, "What happened.", enum=list(feed.TYPES))
    at = always(fields.DateTime, "When.")
    player_id = always(fields.String, "Whom it is about, by the id that they had then.")
    into_player_id = fields.String(metadata=about("Of a merge: the player who remains."))
    game_id = fields.String(metadata=about("Of a game or an entry, as are the next two."))
    variant = fields.String(metadata=about("Which game.", enum=list(VARIANTS)))
    challenge_id = fields.String(allow_none=True, metadata=about("The challenge that dealt it."))
    options = fields.Nested(OptionsSchema)
    practice = fields.Boolean(metadata=about("Of a game, as are the rest. As in the game."))
    counts_for_record = fields.Boolean(
        metadata=about("False for a deal that the player chose, and for a challenge's.")
    )
    offline = fields.Boolean(metadata=about("Whether its deck was handed out for offline play."))
    moves = fields.Integer(metadata=about("Its `move_count`."))
    score = fields.Integer(allow_none=True, metadata=about("As in the game."))
    seconds = fields.Integer(metadata=about("Its `play_seconds`. Left out unless it is `timed`."))
    hints_used = fields.Integer(allow_none=True, metadata=about("As in the game."))
    undos_used = fields.Integer(metadata=about("As in the game."))


class FeedItemSchema(NewsSchema):
    id = always(fields.String, "Unique, and the same on every reading.")


class FeedSchema(ReplySchema):
    """What has happened since the cursor."""

    items = list_of(FeedItemSchema, "Oldest first.")
    next_cursor = always(fields.String, "Keep it, and pass it as `cursor`. It is never null.")


@blueprint.operation(
    "GET", "/feed", FeedSchema, query=PageQuery, auth="reader", errors=("cursor_expired",)
)
def get_feed(query: dict[str, Any]) -> Response:
    """Read the feed

    A reader that keeps `next_cursor` gets every item exactly once. Items last 30 days. Deleting a
    player leaves only their `player_merged` and `player_deleted` items.
    """
    page = feed.read_feed(database(), **query)
    return page_reply(page, lambda item: {"id": str(item.position), **news_json(item)})


def news_json(item: feed.Item) -> Json:
    """As NewsSchema."""
    return {"at": timestamp(item.at), **item.body}
