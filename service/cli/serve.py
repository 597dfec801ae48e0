"""`solitaire serve` and `solitaire migrate`."""

import os
from typing import Any

import click
from flask import Flask
from gunicorn.app.base import BaseApplication

from service.app import create_app
from service.cli.solve import warn_if_uncompiled
from service.hints.searches import threads_held
from service.settings import Settings
from service.storage.database import Database
from service.storage.migrate import upgrade

_THREADS_FOR_PLAY = 4


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: Flask, options: dict[str, Any]) -> None:
        self._app = app
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return self._app


@click.command()
def migrate() -> None:
    """Create the database, or bring it up to date."""
    migrated_database(Settings.from_environment())


@click.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", default=8000, type=click.IntRange(0, 65535), help="The port to listen on.")
@click.option(
    "--workers",
    default=min(os.cpu_count() or 1, 4),
    type=click.IntRange(1, 256),
    help="Worker processes: by default one for each core, up to 4.",
)
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database, then serve with gunicorn."""
    settings = Settings.from_environment()
    migrated_database(settings)
    warn_if_uncompiled()
    options = {
        "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
        "workers": workers,
        # With sync workers, each idle connection would hold a whole process.
        "worker_class": "gthread",
        "threads": _THREADS_FOR_PLAY + threads_held(settings.searches),
        "keepalive": 75,
        "control_socket_disable": True,
    }
    _Gunicorn(create_app(settings), options).run()


def migrated_database(settings: Settings) -> Database:
    database = Database(settings.database_url)
    upgrade(database)
    database.close()
    click.echo(f"Games are stored in {database}", err=True)
    return database
