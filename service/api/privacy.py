"""Routes by which a player exports or deletes all that is stored about them."""

from collections.abc import Iterator
from datetime import date, datetime
from itertools import chain

import orjson
from flask import Response, stream_with_context

from service.api.challenges import ChallengeSchema, EntrySchema
from service.api.context import database, player
from service.api.feed import NewsSchema
from service.api.game_view import GameSummarySchema, MoveSchema, OptionsSchema, open_setup
from service.api.players import ProfileSchema, RecordSchema
from service.api.replies import ReplySchema, always, sometimes
from service.api.routing import Blueprint
from service.api.tokens import IdentitySchema, TokenSchema
from service.rows import GAME_STATES, STATES, Listed, chief_identity
from service.usecases import players
from service.usecases.challenges import Challenge, Maker
from service.usecases.replay import deal_is_secret, listed_options

blueprint = Blueprint("privacy", "", "Export or delete all that is stored about you.")


class StoredPlayerSchema(ProfileSchema):
    issuer = always(str | None, "The provider of the first of their `identities`.", of=None)
    subject = always(str | None, "Their id there.", of=None)
    active_days = always(
        list[date], "When they played, for the operator's counts.", of=lambda row: sorted(row.days)
    )


class SignInSchema(ReplySchema):
    session_id = always(
        str, "As in the tokens of the device that showed the ID token.", of="session"
    )
    expires_at = always(datetime, "When the ID token expires.")
    revoked = always(bool, "Whether that device was signed out.", of="is_revoked")


class StoredIdentitySchema(IdentitySchema):
    subject = always(str, "Their id at that provider.")
    anonymous = always(
        bool,
        "Whether it has only ever called them anonymous.",
        of=lambda row: bool(row.is_anonymous),
    )
    sign_ins = always(
        list[SignInSchema],
        "The ID tokens whose hashes are remembered.",
        of=lambda row: row.read_sign_ins(),
    )
    revoked_through = always(datetime | None, "ID tokens issued by then are refused.")


class CalendarMarkSchema(ReplySchema):
    challenge_id = always(str, "The daily.")
    game_id = always(str, "The game, which may be deleted.")
    state = always(str, "As in the calendar.", enum=list(GAME_STATES))
    practised_at = always(datetime | None, "When online practice began, if that came first.")


class StoredDaySchema(ReplySchema):
    date = always(date, "The day.")
    variant = always(str | None, "Null for a mended day.", of=lambda row: row.variant or None)
    game_id = always(str | None, "The stand-in, which may be deleted.")
    state = always(str, "As in the calendar.", enum=list(STATES[1:]))


class StarsSchema(ReplySchema):
    pack_id = always(str, "The pack.")
    level = always(int, "The level's `number`.")
    game_id = always(str, "The game that earned them, which may be deleted.")
    stars = always(int, "0 if it was tried and not won.")


class StoredEventSchema(ReplySchema):
    version = always(int, "The game's version after this event.")
    action = always(str, "Such as `column3>column5*2`, `undo*1` or `resign`.")
    at = always(datetime, "When it was stored or, if it was synced, played.")


# Nothing is replayed or parsed, so a damaged game is given too.
class StoredGameSchema(GameSummarySchema):
    deck = always(
        list[str] | None,
        "In dealing order. Null while it is secret.",
        of=lambda it: None if deal_is_secret(it.row) else it.row.deck.split(),
    )
    setup = sometimes(list[MoveSchema], "Made before play. Not while it is secret.", of=open_setup)
    hinted_versions = always(list[int] | None, "When hints were given.")
    idempotency_keys = always(
        list[str],
        "The one that dealt it, then those of its changes, "
        "of which only the start of a SHA-256 is kept.",
    )
    events = always(list[StoredEventSchema], "Oldest first.")


class ResultSchema(ReplySchema):
    variant = always(str, "Which game.")
    options = always(OptionsSchema, of=listed_options)
    dealt_at = always(datetime, "When it was dealt or, if offline, first moved in.")
    game_id = always(str, "The id that the game had.")
    status = always(str, "`won`, `resigned`, or `playing` if it was not finished.")
    hints_used = always(int | None, "Of a win.")
    undos_used = always(int | None, "Of a win.")
    score = always(int | None, "Of a win.")
    moves = always(int | None, "Of a win.")
    seconds = always(int | None, "Of a win.")
    offline = always(bool, "Whether it was an offline game.")
    difficulty = always(str | None, "Of a win.")


class StoredEntrySchema(EntrySchema):
    line = always(str | None, "The moves of its win, which the board keeps.", on="entry")


def _own_challenges(held: players.Holdings) -> Iterator[Challenge]:
    maker = Maker(held.player.id, held.player.name)
    return (Challenge(row, maker=maker) for row in held.challenges)


class PlayerExportSchema(ReplySchema):
    """All that is stored about the player."""

    player = always(StoredPlayerSchema)
    tokens = always(list[TokenSchema], "Oldest first.")
    identities = always(list[StoredIdentitySchema], "Oldest first.")
    records = always(Iterator[RecordSchema], "One for each variant and set of options.")
    games = always(Iterator[StoredGameSchema], "Oldest first.")
    deleted_games = always(Iterator[ResultSchema], "What the records keep of games that are gone.")
    entries = always(
        Iterator[StoredEntrySchema],
        "In challenges.",
        of=lambda held: (Listed(entry, None) for entry in held.entries),
    )
    challenges = always(
        Iterator[ChallengeSchema],
        "Those that they made. `my_game_id` is left null.",
        of=_own_challenges,
    )
    calendar_marks = always(
        Iterator[CalendarMarkSchema], "Practice at dailies, and wins after closing.", of="marks"
    )
    days = always(Iterator[StoredDaySchema], "Those that had a stand-in, or were mended.")
    stars = always(Iterator[StarsSchema], "The best at each level.")
    feed = always(Iterator[NewsSchema], "What the feed still holds about them.")


@blueprint.operation("GET", "/players/me/export", PlayerExportSchema)
def export_player() -> Response:
    """Export your player

    All that is stored about you, as one streamed document. It holds no token and no secret deal.
    """
    row = players.read_own(database(), player())
    return download(players.holdings(database(), row, player().allowance))


def download(held: players.Holdings) -> Response:
    """A player's export, streamed."""
    document = PlayerExportSchema.show(held)
    chief = chief_identity(held.identities)
    document["player"]["issuer"] = chief.issuer if chief else None
    document["player"]["subject"] = chief.subject if chief else None
    chunks = chain(_streamed(document), [b"\n"])
    reply = Response(stream_with_context(chunks), content_type="application/json")
    reply.headers["Cache-Control"] = "private, no-store"
    reply.headers.set("Content-Disposition", "attachment", filename="solitaire.json")
    return reply


@blueprint.operation("DELETE", "/players/me", None)
def delete_player() -> None:
    """Delete your player

    With every token, game, record and entry, for good. If the request fails, send it again.
    """
    players.remove_own(database(), player())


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
