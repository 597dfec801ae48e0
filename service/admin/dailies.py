"""The admin API for the daily's rules."""

from typing import Any

from flask import Response
from marshmallow import ValidationError, fields

from service.admin import access
from service.api.context import database
from service.api.game_view import AllowSchema, GivenOptions, OptionsSchema, stored_options
from service.api.games import AllowRequestSchema, flattened
from service.api.parsing import Choice, RequestSchema, VariantName
from service.api.replies import Json, ReplySchema, about, always, json_reply
from service.api.routing import Blueprint
from service.engine.errors import Problem
from service.engine.solver import DIFFICULTIES
from service.rows import RANK_BY, RulesRow
from service.usecases import dailies
from service.usecases.challenges import NewChallenge

blueprint = Blueprint(
    "dailies",
    __name__,
    url_prefix="/admin/dailies",
    description="Set the rules of each game's daily, as an admin.",
)
blueprint.before_request(access.check_bearer_token)


class DailyRulesRequestSchema(RequestSchema):
    options = GivenOptions()
    difficulty = Choice(DIFFICULTIES, metadata=about("Left out: `medium`."))
    allow = fields.Nested(AllowRequestSchema)
    rank_by = Choice(RANK_BY, metadata=about("Left out: `moves`."))


class DailyRulesSchema(ReplySchema):
    """The rules of the days that are not dealt yet."""

    options = fields.Nested(OptionsSchema, required=True)
    difficulty = always(fields.String, "How hard each deal is.", enum=list(DIFFICULTIES))
    allow = fields.Nested(AllowSchema, required=True)
    rank_by = always(fields.String, "What the board goes by.", enum=list(RANK_BY))


@blueprint.operation("GET", "/<variant>", DailyRulesSchema, auth="admin")
def admin_get_daily_rules(variant: str) -> Response:
    """Read a daily's rules

    The reply can be changed and put back.
    """
    return json_reply(rules_json(dailies.read_rules(database(), known_variant(variant))))


@blueprint.operation(
    "PUT", "/<variant>", DailyRulesSchema, body=DailyRulesRequestSchema, auth="admin"
)
def admin_set_daily_rules(body: dict[str, Any], variant: str) -> Response:
    """Set a daily's rules

    A field that is left out goes back to its default. A day that is dealt keeps its own rules.
    """
    wanted = NewChallenge(known_variant(variant), **flattened(body))
    return json_reply(rules_json(dailies.set_rules(database(), wanted)))


def known_variant(typed: str) -> str:
    """The id of the variant that a path names. Raises `not_found`."""
    try:
        return VariantName().deserialize(typed)
    except ValidationError as error:
        raise Problem("not_found", " ".join(error.messages)) from None


def rules_json(row: RulesRow) -> Json:
    """As DailyRulesSchema."""
    return {
        "options": stored_options(row),
        "difficulty": row.difficulty,
        "allow": {"undo": row.allow_undo, "hints": row.allow_hints},
        "rank_by": row.rank_by,
    }
