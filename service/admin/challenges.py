"""The admin API for challenges, events and their entries."""

from typing import Any

from flask import Response
from marshmallow import ValidationError, fields, validates_schema

from service.admin import access
from service.api.challenges import ChallengeSchema, EntrySchema, NewChallengeSchema
from service.api.context import database, location, services
from service.api.game_view import MoveSchema
from service.api.games import ExportSchema, GivenDeck, GivenSetup, flattened
from service.api.parsing import Flag, Moment, PageQuery, RequestSchema, Seed, VariantName
from service.api.players import Label
from service.api.replies import Json, PageSchema, about, always, json_reply, stored
from service.caller import ADMIN
from service.engine.moves import parse_moves
from service.rows import Listed
from service.usecases import boards, challenges, events, moderation
from service.usecases.challenges import DEFAULT_DAYS, Challenge
from service.usecases.events import MAX_DAYS_AHEAD, MAX_DAYS_OPEN, NewEvent
from service.usecases.moves import IdempotencyKey
from service.usecases.paging import Page
from service.usecases.replay import listed_goal, listed_options, listed_setup

blueprint = access.admin_blueprint(
    "referee", "/admin/challenges", "Hold events and watch over leaderboards, as an admin."
)


class Title(Label):
    longest = 80


class EventRequestSchema(NewChallengeSchema):
    class Meta:
        exclude = ("from_game",)

    variant = VariantName(required=True)
    title = Title.typed("What players see it as.")
    opens_at = Moment(f"Within {MAX_DAYS_AHEAD} days. Left out, or past: now.")
    closes_at = Moment(f"Within {MAX_DAYS_OPEN} days of opening. Left out: {DEFAULT_DAYS}.")
    seed = Seed("A deal of your choice, which the solver must win. Take one that is hard to guess.")
    deck = GivenDeck()
    setup = GivenSetup()
    ranks_resigned = Flag("True ranks a resigned attempt too. Needs `rank_by` to be `score`.")

    @validates_schema
    def check_event(self, body: dict[str, Any], **_: Any) -> None:
        given = [name for name in ("seed", "deck", "difficulty") if body.get(name) is not None]
        if len(given) > 1:
            raise ValidationError(f"Cannot be given together with {given[0]}.", given[1])
        if body.get("setup") and given in ([], ["difficulty"]):
            raise ValidationError("Needs a seed or a deck to be played on.", "setup")
        if body.get("ranks_resigned") and body.get("rank_by") != "score":
            raise ValidationError("Needs the event to be ranked by score.", "ranks_resigned")


class EventChangeSchema(RequestSchema):
    title = Title.typed("What players see it as.")
    closes_at = Moment(f"A time ahead, within {MAX_DAYS_OPEN} days of opening.")


class EntriesQuery(PageQuery):
    flagged = fields.Boolean(metadata=about("True: only entries that are worth a look."))


class EntryChangeSchema(RequestSchema):
    struck = Flag("True takes it off the board; false restores it.", required=True)


class AdminChallengeSchema(ChallengeSchema):
    """The challenge, with nothing hidden."""

    seed = stored(str | None, "Given even while it is open. Null for a deck.")
    maker_id = stored(str | None, "Null for a daily or an event, and once deleted.")


class AdminChallengePageSchema(PageSchema):
    """A page of every challenge."""

    items = always(list[AdminChallengeSchema], "Newest first.")


class AdminEntrySchema(EntrySchema):
    player_id = always(str, "Whose it is.", on="entry")
    name = always(str | None, "Their name.")
    banned = always(
        bool, "Whether they are banned, which keeps it off the board too.", of="is_banned"
    )
    game_is_stored = always(bool, "If false, its win can still be exported.", of="has_game")
    flags = always(list[str], "Of `too_fast`, `solvers_line` and `copied_line`. More may come.")


class AdminEntryPageSchema(PageSchema):
    """A page of entries."""

    items = always(
        list[AdminEntrySchema], "Wins from the best down, struck ones too; then the rest."
    )


@blueprint.operation("GET", "", AdminChallengePageSchema, query=PageQuery)
def admin_list_challenges(query: dict[str, Any]) -> Page[Challenge]:
    """List every challenge

    Dailies too.
    """
    return challenges.list_challenges(database(), None, **query)


@blueprint.operation(
    "POST",
    "",
    AdminChallengeSchema,
    status=201,
    body=EventRequestSchema,
    headers=("Idempotency-Key",),
    errors=("not_offered",),
)
def admin_create_event(body: dict[str, Any], key: IdempotencyKey | None) -> Response:
    """Make an event

    A challenge that `GET /v2/challenges/featured` lists for all. Until it opens, it is in no
    player's list, and is 404 to them by id.
    """
    made = events.create_event(database(), services().searches, NewEvent(**flattened(body)), key)
    path = location(f"/admin/challenges/{made.row.id}")
    return json_reply(AdminChallengeSchema.show(made), 201, Location=path)


@blueprint.operation("GET", "/<id>", AdminChallengeSchema)
def admin_get_challenge(id: str) -> Challenge:
    """Read any challenge

    With its seed and its maker.
    """
    return challenges.read_challenge(database(), ADMIN, id)


@blueprint.operation(
    "PATCH", "/<id>", AdminChallengeSchema, body=EventChangeSchema, errors=("challenge_closed",)
)
def admin_update_event(body: dict[str, Any], id: str) -> Challenge:
    """Change an event

    Its title at any time, and `closes_at` until it has closed.
    """
    return events.change_event(database(), id, **body)


@blueprint.operation("DELETE", "/<id>", None)
def admin_withdraw_event(id: str) -> None:
    """Withdraw an event

    Removes it and its board for good. Its games go on as practice.
    """
    events.withdraw_event(database(), id)


@blueprint.operation("GET", "/<id>/entries", AdminEntryPageSchema, query=EntriesQuery)
def admin_list_entries(query: dict[str, Any], id: str) -> Page[Listed]:
    """List a challenge's entries

    A flag is a reason to look, and no proof. Replay an entry from `/v2/admin/games/{game_id}`.
    """
    return boards.list_entries(database(), id, **query)


@blueprint.operation("GET", "/<id>/entries/<player_id>/export", ExportSchema)
def admin_export_entry(id: str, player_id: str) -> Json:
    """Export an entry's win

    A body for `POST /v2/games`, even if its game is deleted. With no win in time it has no moves.
    """
    challenge, entry = boards.read_entry(database(), id, player_id)
    goal, setup = listed_goal(challenge), listed_setup(challenge)
    return {
        **({"goal": goal.written} if goal else {}),
        **({"setup": list(map(MoveSchema.show, setup))} if setup else {}),
        "variant": challenge.variant,
        "options": listed_options(challenge),
        **(
            {"deck": challenge.deck.split()} if challenge.seed is None else {"seed": challenge.seed}
        ),
        "moves": list(map(MoveSchema.show, parse_moves(entry.line or ""))),
    }


@blueprint.operation("PATCH", "/<id>/entries/<player_id>", None, body=EntryChangeSchema)
def admin_update_entry(body: dict[str, Any], id: str, player_id: str) -> None:
    """Strike or restore an entry

    A struck entry is off the board and counts for no streak. Its player gets no second attempt.
    """
    moderation.strike(database(), id, player_id, body["struck"])
