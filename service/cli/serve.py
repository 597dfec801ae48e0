"""`solitaire serve` and `solitaire migrate`."""

import click
import loky
from tqdm import tqdm

from service.app import create_app
from service.cli import server
from service.cli.solve import warn_if_uncompiled
from service.settings import Settings
from service.storage.database import Database
from service.usecases import feed
from service.usecases.first_pack import add_first_pack
from service.usecases.operators_zone import follow_zone
from service.usecases.readiness import make_ready


@click.command()
def migrate() -> None:
    """Create the database, or bring it up to date."""
    migrated_database(Settings.from_environment())


@click.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", default=8000, type=click.IntRange(0, 65535), help="The port to listen on.")
@click.option(
    "--workers",
    default=min(loky.cpu_count(), 4),
    type=click.IntRange(1, 256),
    help="Worker processes: by default one for each core that it may use, up to 4.",
)
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database, then serve with gunicorn."""
    settings = Settings.from_environment()
    database = migrated_database(settings)
    add_first_pack(database)
    follow_zone(database, settings.daily_time_zone)
    if settings.read_token:
        feed.start(database)
    database.close()
    warn_if_uncompiled()
    server.run(create_app(settings), settings, host, port, workers)


def migrated_database(settings: Settings) -> Database:
    """Bring the database up to date, and say where it is."""
    database = Database(settings.database_url)
    with tqdm(total=100, desc="Migrating", unit="%", delay=5, mininterval=5) as bar:
        make_ready(database, _announce_pause, lambda share: bar.update(int(100 * share) - bar.n))
    database.close()
    click.echo(f"Games are stored in {database}", err=True)
    return database


def _announce_pause(seconds: float) -> None:
    cause = "The migration needs a table that is in use, perhaps by a backup."
    click.echo(f"{cause} Trying again in {seconds:g} s.", err=True)
