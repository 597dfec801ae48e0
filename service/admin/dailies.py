"""The admin API for the daily's rules."""

from datetime import date
from typing import Any

from marshmallow import ValidationError, fields

from service.admin import access
from service.api.context import database
from service.api.game_view import AllowSchema, GivenOptions, OptionsSchema
from service.api.games import AllowRequestSchema, flattened
from service.api.goals import GoalRequestSchema, GoalSchema
from service.api.parsing import Choice, Day, RequestSchema, VariantName
from service.api.replies import ReplySchema, always, sometimes
from service.engine.errors import Problem
from service.engine.solver import DIFFICULTIES
from service.rows import RANK_BY, RulesRow
from service.usecases import dailies
from service.usecases.challenges import NewChallenge
from service.usecases.replay import listed_goal, listed_options

blueprint = access.admin_blueprint(
    "dailies", "/admin/dailies", "Set the rules of each game's daily, as an admin."
)


class RulesQuery(RequestSchema):
    date = Day("Left out: the usual rules.")


class DateQuery(RequestSchema):
    date = Day("One that is not dealt yet.", required=True)


class DailyRulesRequestSchema(RequestSchema):
    date = Day("For that one day, which must not be dealt yet. Left out: the usual rules.")
    options = GivenOptions()
    goal = fields.Nested(GoalRequestSchema)
    difficulty = Choice(DIFFICULTIES, "Left out: `medium`.")
    allow = fields.Nested(AllowRequestSchema)
    rank_by = Choice(RANK_BY, "Left out: `moves`.")


class DailyRulesSchema(ReplySchema):
    """The rules of one date, or the usual ones."""

    date = sometimes(date, "If they are one date's.", of=lambda row: row.date or None)
    options = always(OptionsSchema, of=listed_options)
    goal = always(GoalSchema | None, "Null for the whole win.", of=listed_goal)
    difficulty = always(str, "How hard each deal is.", enum=list(DIFFICULTIES))
    allow = always(AllowSchema, of=lambda row: row)
    rank_by = always(str, "What the board goes by.", enum=list(RANK_BY))


@blueprint.operation("GET", "/<variant>", DailyRulesSchema, query=RulesQuery)
def admin_get_daily_rules(query: dict[str, Any], variant: str) -> RulesRow:
    """Read a daily's rules

    The reply can be changed and put back.
    """
    return dailies.read_rules(database(), known_variant(variant), query.get("date"))


@blueprint.operation("PUT", "/<variant>", DailyRulesSchema, body=DailyRulesRequestSchema)
def admin_set_daily_rules(body: dict[str, Any], variant: str) -> RulesRow:
    """Set a daily's rules

    A field that is left out goes back to its default. A day that is dealt keeps its own rules.
    """
    day = body.pop("date", None)
    wanted = NewChallenge(known_variant(variant), **flattened(body))
    return dailies.set_rules(database(), wanted, day)


@blueprint.operation("DELETE", "/<variant>", None, query=DateQuery)
def admin_delete_daily_rules(query: dict[str, Any], variant: str) -> None:
    """Remove one date's rules

    It goes back to the usual ones.
    """
    dailies.remove_rules(database(), known_variant(variant), query["date"])


def known_variant(typed: str) -> str:
    """The id of the variant that a path names. Raises `not_found`."""
    try:
        return str(VariantName().deserialize(typed))
    except ValidationError as error:
        raise Problem("not_found", " ".join(error.messages)) from None
