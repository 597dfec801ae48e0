"""Scratch databases for the benchmarks."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

import click

from service.app import create_app
from service.settings import Settings
from service.storage.migrate import upgrade
from tests.support.processes import Postgres, environment

KINDS = ("sqlite", "postgresql")
database_option = click.option(
    "--database", "kinds", multiple=True, default=KINDS, type=click.Choice(KINDS)
)


@contextmanager
def scratch(kind):
    """A folder, and the URL of an empty database."""
    with tempfile.TemporaryDirectory() as folder:
        if kind == "sqlite":
            yield Path(folder), f"sqlite:///{folder}/games.db"
        else:
            with Postgres() as cluster:
                yield Path(folder), cluster.new_database()


def migrated_app(url, **settings):
    given = environment(database_url=url, rate_limit="off", **settings)
    app = create_app(Settings.from_environment(given))
    upgrade(app.extensions["solitaire"].database)
    return app
