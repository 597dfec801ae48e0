"""Routes by which a player exports or deletes all that is stored about them."""

from collections.abc import Iterator
from itertools import chain

import orjson
from flask import Response, stream_with_context
from marshmallow import fields

from service.api.challenges import ChallengeSchema, EntrySchema, challenge_json, entry_json
from service.api.context import database, player
from service.api.feed import NewsSchema, news_json
from service.api.game_view import GameSummarySchema, OptionsSchema, stored_options, summary_json
from service.api.players import ProfileSchema, RecordSchema, profile_json, record_json
from service.api.replies import Json, ReplySchema, always, empty_reply, list_of
from service.api.routing import Blueprint
from service.api.tokens import IdentitySchema, TokenSchema, identity_json, token_json
from service.clock import timestamp
from service.rows import STATES, IdentityRow, ResultRow, WholeGame, chief_identity
from service.usecases import players
from service.usecases.challenges import Challenge, Maker
from service.usecases.replay import deal_is_secret

blueprint = Blueprint(
    "privacy",
    __name__,
    url_prefix="",
    description="Export or delete all that is stored about you.",
)


class StoredPlayerSchema(ProfileSchema):
    issuer = always(fields.String, "The provider of the first of their `identities`.", null=True)
    subject = always(fields.String, "Their id there.", null=True)


class SignInSchema(ReplySchema):
    session_id = always(fields.String, "As in the tokens of the device that showed the ID token.")
    expires_at = always(fields.DateTime, "When the ID token expires.")
    revoked = always(fields.Boolean, "Whether that device was signed out.")


class StoredIdentitySchema(IdentitySchema):
    subject = always(fields.String, "Their id at that provider.")
    anonymous = always(fields.Boolean, "Whether it has only ever called them anonymous.")
    sign_ins = list_of(SignInSchema, "The ID tokens whose hashes are remembered.")
    revoked_through = always(fields.DateTime, "ID tokens issued by then are refused.", null=True)


class CalendarMarkSchema(ReplySchema):
    challenge_id = always(fields.String, "The daily.")
    game_id = always(fields.String, "The game, which may be deleted.")
    state = always(fields.String, "As in the calendar.", enum=list(STATES[1:]))


class StoredEventSchema(ReplySchema):
    version = always(fields.Integer, "The game's version after this event.")
    action = always(fields.String, "Such as `column3>column5*2`, `undo*1` or `resign`.")
    at = always(fields.DateTime, "When it was stored or, if it was synced, played.")


class StoredGameSchema(GameSummarySchema):
    deck = always(
        fields.List, "In dealing order. Null while it is secret.", fields.String(), null=True
    )
    hinted_versions = always(fields.List, "When hints were given.", fields.Integer(), null=True)
    idempotency_keys = always(
        fields.List,
        "The one that dealt it, then those of its changes, "
        "of which only the start of a SHA-256 is kept.",
        fields.String(),
    )
    events = list_of(StoredEventSchema, "Oldest first.")


class ResultSchema(ReplySchema):
    game_id = always(fields.String, "The id that the game had.")
    variant = always(fields.String, "Which game.")
    options = fields.Nested(OptionsSchema, required=True)
    dealt_at = always(fields.DateTime, "When it was dealt or, if offline, first moved in.")
    offline = always(fields.Boolean, "Whether it was an offline game.")
    status = always(fields.String, "`won`, `resigned`, or `playing` if it was not finished.")
    hints_used = always(fields.Integer, "Of a win.", null=True)
    undos_used = always(fields.Integer, "Of a win.", null=True)
    score = always(fields.Integer, "Of a win.", null=True)
    moves = always(fields.Integer, "Of a win.", null=True)
    seconds = always(fields.Integer, "Of a win.", null=True)


class StoredEntrySchema(EntrySchema):
    line = always(fields.String, "The moves of its win, which the board keeps.", null=True)


class PlayerExportSchema(ReplySchema):
    """All that is stored about the player."""

    player = fields.Nested(StoredPlayerSchema, required=True)
    tokens = list_of(TokenSchema, "Oldest first.")
    identities = list_of(StoredIdentitySchema, "Oldest first.")
    records = list_of(RecordSchema, "One for each variant and set of options.")
    games = list_of(StoredGameSchema, "Oldest first.")
    deleted_games = list_of(ResultSchema, "What the records keep of games that are gone.")
    entries = list_of(StoredEntrySchema, "In challenges.")
    challenges = list_of(ChallengeSchema, "Those that they made. `my_game_id` is left null.")
    calendar_marks = list_of(CalendarMarkSchema, "Practice at dailies, and wins after closing.")
    feed = list_of(NewsSchema, "What the feed still holds about them.")


@blueprint.operation("GET", "/players/me/export", PlayerExportSchema)
def export_player() -> Response:
    """Export your player

    All that is stored about you, as one streamed document. It holds no token and no secret deal.
    """
    held = players.holdings(database(), player())
    chief = chief_identity(held.identities)
    profile = profile_json(held.player) | {
        "issuer": chief.issuer if chief else None,
        "subject": chief.subject if chief else None,
    }
    tokens = list(map(token_json, held.tokens))
    identities = list(map(_identity_json, held.identities))
    document: Json = {"player": profile, "tokens": tokens, "identities": identities}
    document |= _played_json(held)
    chunks = chain(_streamed(document), [b"\n"])
    reply = Response(stream_with_context(chunks), content_type="application/json")
    reply.headers["Cache-Control"] = "private, no-store"
    reply.headers.set("Content-Disposition", "attachment", filename="solitaire.json")
    return reply


@blueprint.operation("DELETE", "/players/me", None, status=204)
def delete_player() -> Response:
    """Delete your player

    With every token, game, record and entry, for good. If the request fails, send it again.
    """
    players.remove_own(database(), player())
    return empty_reply(204)


def _identity_json(row: IdentityRow) -> Json:
    return identity_json(row) | {
        "subject": row.subject,
        "anonymous": bool(row.is_anonymous),
        "sign_ins": [
            {
                "session_id": each.session,
                "expires_at": timestamp(each.expires_at),
                "revoked": each.is_revoked,
            }
            for each in row.read_sign_ins()
        ],
        "revoked_through": timestamp(row.revoked_through) if row.revoked_through else None,
    }


def _played_json(played: players.Holdings) -> Json:
    maker = Maker(played.player.id, played.player.name)
    return {
        "records": map(record_json, played.records),
        "games": map(_game_json, played.games),
        "deleted_games": map(_result_json, played.deleted_games),
        "entries": (entry_json(entry) | {"line": entry.line} for entry in played.entries),
        "challenges": (challenge_json(Challenge(row, maker=maker)) for row in played.challenges),
        "calendar_marks": (
            {"challenge_id": mark.challenge_id, "game_id": mark.game_id, "state": mark.state}
            for mark in played.marks
        ),
        "feed": map(news_json, played.feed),
    }


def _streamed(value: object) -> Iterator[bytes]:
    """As JSON, in which an iterator is a list that is written an item at a time."""
    if isinstance(value, dict):
        for index, (name, inner) in enumerate(value.items()):
            yield (b",\n" if index else b"{") + orjson.dumps(name) + b":"
            yield from _streamed(inner)
        yield b"}"
    elif isinstance(value, Iterator):
        yield b"["
        for index, item in enumerate(value):
            yield (b",\n" if index else b"\n") + orjson.dumps(item)
        yield b"]"
    else:
        yield orjson.dumps(value)


def _game_json(game: WholeGame) -> Json:
    """Nothing is replayed or parsed, so a damaged game is given too."""
    return {
        **summary_json(game.row),
        "deck": None if deal_is_secret(game.row) else game.row.deck.split(),
        "hinted_versions": game.hinted_versions,
        "idempotency_keys": game.idempotency_keys,
        "events": [
            {"version": event.version, "action": event.action, "at": timestamp(event.at)}
            for event in game.events
        ],
    }


def _result_json(result: ResultRow) -> Json:
    shown = result._asdict() | {
        "options": stored_options(result),
        "dealt_at": timestamp(result.dealt_at),
    }
    del shown["player_id"]
    return shown
