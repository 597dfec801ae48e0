"""What the service offers, and whether it is well."""

from flask import Response

from service.api import replies
from service.api.context import database, services
from service.api.operation import Blueprint
from service.api.schemas.replies import HealthSchema, VariantsSchema
from service.engine.errors import Problem
from service.games import VARIANTS
from service.storage.migrate import is_migrated

blueprint = Blueprint("service", __name__, description="The games on offer, and health checks.")


@blueprint.operation("GET", "/v1/variants", VariantsSchema, auth="none")
def list_variants() -> Response:
    """List the games

    Each game's rules in words, its options with their defaults, and its piles.
    """
    items = list(map(replies.variant_json, VARIANTS.values()))
    return replies.json_reply({"items": items, "hint_modes": services().settings.hint_modes})


@blueprint.operation("GET", "/healthz", HealthSchema, auth="none")
def check_health() -> Response:
    """Check that the process is up

    Does not touch the database.
    """
    return replies.json_reply({"status": "ok"})


@blueprint.operation("GET", "/readyz", HealthSchema, auth="none", errors=("unavailable",))
def check_ready() -> Response:
    """Check that games can be served

    The database must be reachable and migrated.
    """
    if not is_migrated(database()):
        raise Problem("unavailable", "The database is not migrated. Run `solitaire migrate`.")
    return replies.json_reply({"status": "ok"})
