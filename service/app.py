"""The application factory."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from service.admin import access
from service.admin import api as admin_api
from service.admin import challenges as admin_challenges
from service.admin import dailies as admin_dailies
from service.admin import packs as admin_packs
from service.admin import pages as admin_pages
from service.admin import variants as admin_variants
from service.api import (
    analysis,
    challenges,
    compression,
    cors,
    feed,
    games,
    hints,
    info,
    limits,
    moves,
    packs,
    players,
    privacy,
    problems,
    reference,
    request_log,
    reviews,
    tokens,
)
from service.api.context import Services
from service.caller import Allowance
from service.hints.queue import SearchQueue
from service.oidc import Providers
from service.settings import Settings
from service.storage.database import Database
from service.web import pages

API_BLUEPRINTS = (
    games.blueprint,
    moves.blueprint,
    hints.blueprint,
    reviews.blueprint,
    analysis.blueprint,
    challenges.blueprint,
    packs.blueprint,
    players.blueprint,
    tokens.blueprint,
    privacy.blueprint,
    feed.blueprint,
    info.blueprint,
)
ADMIN_BLUEPRINTS = (
    admin_api.blueprint,
    admin_challenges.blueprint,
    admin_dailies.blueprint,
    admin_packs.blueprint,
    admin_variants.blueprint,
)


def create_app(settings: Settings | None = None) -> Flask:
    """Build the WSGI application. It does not migrate, and connects only when asked to serve."""
    settings = settings or Settings.from_environment()
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    if proxies := settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1)  # type: ignore[method-assign]
    # In this order, a reply that a limit gives still gets its CORS headers and its log line.
    request_log.install(app, has_metrics=bool(settings.metrics_token), trusts_proxy=proxies > 0)
    problems.install(app)
    cors.install(app, settings.cors_origins)
    compression.install(app)
    allowance = Allowance()
    if settings.limits:
        allowance = limits.Limiter(settings.limits)
        allowance.install(app)
    app.extensions["solitaire"] = Services(
        settings,
        Database(
            settings.database_url,
            serves_requests=True,
            keeps_feed=bool(settings.read_token),
            zone=settings.daily_time_zone,
        ),
        SearchQueue(settings.searches, settings.search_seconds),
        allowance,
        Providers(settings.oidc_audiences),
    )
    for blueprint in (*API_BLUEPRINTS, reference.blueprint, pages.blueprint):
        app.register_blueprint(blueprint)
    if settings.admin_token:
        access.install(app, settings.admin_token)
        for blueprint in (*ADMIN_BLUEPRINTS, admin_pages.blueprint):
            app.register_blueprint(blueprint)
    return app
